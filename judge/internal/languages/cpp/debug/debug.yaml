files: [{from: support/stdc++.h, to: include/bits/stdc++.h}]
