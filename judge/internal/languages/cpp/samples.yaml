support: {bits/stdc++.h: stdc++.h}
build: '${CXX:-c++} -std=gnu++2a -pthread -I. chalkboard_main.cpp -o program'
