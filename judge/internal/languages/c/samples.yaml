build: '${CC:-cc} -std=gnu17 -O1 -pthread chalkboard_main.c -o program -lm'
run: ./program
