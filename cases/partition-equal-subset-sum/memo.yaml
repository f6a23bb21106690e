# On each of these, a memo goes wrong if its key confuses two states of the recursion.
cases:
  - name: states that look alike 1
    input: {nums: [5, 6, 20, 17, 1, 7, 17, 7]}
    output: true
  - name: states that look alike 2
    input: {nums: [1, 2, 2, 1, 2, 2, 1, 2, 1]}
    output: true
  - name: states that look alike 3
    input: {nums: [3, 4, 4, 3, 4, 4, 3, 4, 3]}
    output: true
  - name: states that look alike 4
    input: {nums: [2, 1, 46, 10, 58, 30, 10, 6, 17]}
    output: true
  - name: states that look alike 5
    input: {nums: [5, 1, 1, 1, 5, 5, 1, 1, 1, 1, 5, 1]}
    output: true
  - name: states that look alike 6
    input: {nums: [2, 7, 2, 9, 9, 7, 7, 9, 7, 9, 2, 2, 2]}
    output: true
  - name: states that look alike 7
    input: {nums: [15, 15, 4, 4, 4, 4, 15, 18, 18, 15, 15, 15]}
    output: true
  - name: states that look alike 8
    input: {nums: [89, 89, 89, 100, 89, 100, 89, 100, 89, 100]}
    output: true
  - name: states that look alike 9
    input: {nums: [6, 8, 32, 8, 80, 8, 8, 40, 40, 6, 9, 3, 12]}
    output: true
  - name: states that look alike 10
    input: {nums: [6, 8, 5, 6, 3, 6, 9, 81, 1, 3, 6, 9, 22, 3]}
    output: true
  - name: states that look alike 11
    input: {nums: [91, 81, 81, 81, 91, 91, 91, 91, 81, 91, 81, 81]}
    output: true
  - name: states that look alike 12
    input: {nums: [4, 4, 2, 4, 2, 1, 1, 4, 2, 4, 4, 4, 2, 2, 4, 2]}
    output: true
  - name: states that look alike 13
    input: {nums: [6, 3, 7, 6, 7, 6, 3, 3, 3, 6, 7, 6, 6, 7, 6, 6, 6]}
    output: true
  - name: states that look alike 14
    input: {nums: [2, 3, 2, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
    output: true
  - name: states that look alike 15
    input: {nums: [3, 3, 3, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 2, 2, 2]}
    output: true
  - name: states that look alike 16
    input: {nums: [88, 9, 93, 44, 44, 77, 44, 88, 44, 77, 32, 44, 9, 93]}
    output: true
  - name: states that look alike 17
    input: {nums: [11, 1, 1, 3, 3, 11, 11, 11, 11, 1, 1, 1, 3, 1, 11, 11]}
    output: true
  - name: states that look alike 18
    input: {nums: [31, 40, 16, 40, 25, 46, 46, 46, 25, 40, 27, 25, 25, 40]}
    output: true
  - name: states that look alike 19
    input: {nums: [90, 71, 55, 71, 90, 75, 75, 90, 26, 75, 71, 55, 75, 71]}
    output: true
  - name: states that look alike 20
    input: {nums: [29, 65, 97, 69, 80, 97, 21, 53, 53, 29, 21, 82, 53, 29]}
    output: true
  - name: states that look alike 21
    input: {nums: [91, 3, 83, 46, 46, 46, 3, 97, 33, 97, 83, 83, 91, 83, 3]}
    output: true
  - name: states that look alike 22
    input: {nums: [80, 80, 80, 82, 94, 94, 80, 93, 80, 82, 93, 94, 80, 82, 94]}
    output: true
  - name: states that look alike 23
    input: {nums: [64, 64, 31, 64, 64, 64, 64, 64, 64, 64, 31, 31, 64, 64, 31, 64]}
    output: true
  - name: states that look alike 24
    input: {nums: [98, 12, 98, 12, 14, 32, 37, 37, 98, 14, 12, 12, 32, 14, 12, 64]}
    output: true
  - name: states that look alike 25
    input: {nums: [8, 10, 10, 10, 10, 10, 10, 10, 8, 5, 10, 93, 5, 10, 10, 11, 10]}
    output: true
  - name: states that look alike 26
    input: {nums: [4, 79, 2, 11, 52, 25, 11, 2, 22, 11, 2, 42, 97, 54, 11, 92, 4, 5]}
    output: true
  - name: states that look alike 27
    input: {nums: [99, 12, 47, 4, 98, 99, 98, 17, 12, 99, 27, 95, 98, 99, 99, 99, 100]}
    output: true
  - name: states that look alike 28
    input: {nums: [93, 93, 72, 27, 93, 93, 72, 40, 93, 72, 72, 72, 40, 72, 27, 72, 27, 40]}
    output: true
  - name: states that look alike 29
    input: {nums: [78, 90, 28, 28, 28, 59, 78, 28, 78, 28, 78, 78, 78, 59, 28, 90, 90, 28]}
    output: true
  - name: states that look alike 30
    input: {nums: [5, 99, 99, 99, 99, 99, 100, 1, 99, 100, 9, 99, 99, 31, 6, 66, 54, 99, 99, 72]}
    output: true
  - name: states that look alike 31
    input: {nums: [5, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 6, 4, 4, 4, 4, 5, 4, 4, 4, 4, 4]}
    output: true
  - name: states that look alike 32
    input: {nums: [8, 8, 8, 15, 8, 8, 8, 8, 8, 8, 4, 8, 8, 8, 8, 8, 8, 8, 5, 8, 3, 8, 1, 8, 8, 8]}
    output: true
  - name: states that look alike 33
    input: {nums: [3, 3, 3, 3, 3, 3, 3, 5, 3, 3, 3, 14, 3, 3, 3, 3, 3, 3, 3, 3, 78, 3, 3, 3, 3, 3]}
    output: true
  - name: states that look alike 34
    input: {nums: [27, 9, 36, 27, 5, 45, 2, 9, 18, 36, 9, 9, 27, 27, 9, 18, 27, 7, 8, 25, 9, 36, 45, 18]}
    output: true
  - name: states that look alike 35
    input: {nums: [10, 20, 84, 60, 40, 60, 16, 72, 60, 40, 8, 36, 52, 36, 28, 76, 20, 16, 52, 44, 56, 5, 15]}
    output: true
  - name: states that look alike 36
    input: {nums: [10, 30, 30, 4, 20, 20, 5, 25, 15, 15, 20, 30, 99, 10, 5, 15, 25, 9, 5, 3, 4, 20, 15, 5, 5]}
    output: true
  - name: states that look alike 37
    input: {nums: [90, 90, 15, 61, 75, 90, 60, 60, 60, 96, 30, 8, 15, 30, 15, 15, 90, 10, 15, 75, 60, 30, 90, 8, 30]}
    output: true
  - name: states that look alike 38
    input: {nums: [30, 30, 97, 98, 98, 100, 100, 98, 99, 98, 98, 99, 100, 99, 97, 97, 97, 98, 97, 99, 97, 97, 98, 97]}
    output: true
  - name: states that look alike 39
    input: {nums: [99, 98, 96, 98, 98, 23, 96, 100, 7, 95, 99, 95, 8, 23, 95, 8, 10, 99, 99, 95, 100, 98, 95, 97, 100, 1]}
    output: true
  - name: states that look alike 40
    input: {nums: [96, 94, 99, 94, 96, 99, 99, 7, 100, 99, 63, 100, 10, 99, 99, 98, 94, 94, 95, 95, 98, 99, 4, 95, 97, 99]}
    output: true
  - name: states that look alike 41
    input: {nums: [100, 100, 99, 99, 7, 3, 99, 99, 99, 99, 100, 100, 100, 15, 100, 99, 100, 52, 99, 2, 100, 99, 10, 100, 99, 99, 100]}
    output: true
  - name: states that look alike 42
    input: {nums: [5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 3, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 11, 8, 5, 5, 5, 11, 5, 5, 5, 5, 5, 5, 5, 5, 5]}
    output: true
  - name: states that look alike 43
    input: {nums: [99, 94, 96, 100, 95, 97, 97, 96, 95, 98, 94, 95, 96, 99, 95, 100, 97, 97, 45, 99, 99, 96, 95, 99, 100, 100, 99, 99, 96, 100, 97, 94]}
    output: true
  - name: states that look alike 44
    input: {nums: [6, 12, 18, 6, 18, 18, 6, 18, 18, 6, 18, 18, 6, 12, 6, 12, 6, 18, 21, 18, 6, 6, 6, 18, 67, 12, 18, 18, 18, 8, 18, 6, 18, 6, 44, 12, 12, 12, 12, 18]}
    output: true
  - name: states that look alike 45
    input: {nums: [18, 18, 18, 9, 18, 35, 9, 18, 18, 34, 9, 9, 18, 8, 9, 30, 18, 8, 18, 18, 9, 9, 18, 9, 18, 18, 18, 9, 18, 18, 18, 9, 18, 18, 18, 9, 8, 9, 9, 18, 18, 9, 9]}
    output: true
  - name: states that look alike 46
    input: {nums: [12, 12, 12, 12, 24, 24, 12, 24, 12, 12, 91, 24, 12, 12, 12, 24, 12, 62, 24, 12, 12, 12, 12, 71, 12, 11, 24, 24, 12, 12, 95, 12, 24, 12, 24, 12, 24, 24, 12]}
    output: true
  - name: states that look alike 47
    input: {nums: [36, 18, 36, 72, 54, 36, 72, 18, 36, 54, 1, 72, 54, 18, 54, 70, 18, 18, 86, 72, 54, 54, 10, 36, 72, 18, 72, 56, 36, 54, 54, 54, 72, 72, 72, 36, 18, 54, 75, 18, 18]}
    output: true
  - name: states that look alike 48
    input: {nums: [78, 14, 21, 7, 21, 7, 7, 11, 35, 28, 28, 14, 28, 7, 35, 7, 28, 28, 28, 7, 7, 21, 7, 63, 21, 7, 7, 21, 7, 58, 35, 21, 21, 35, 52, 21, 28, 14, 14, 14, 28, 14, 14, 21]}
    output: true
  - name: states that look alike 49
    input: {nums: [5, 99, 100, 98, 8, 24, 98, 98, 100, 99, 100, 100, 40, 100, 8, 99, 98, 99, 100, 98, 100, 32, 98, 8, 98, 100, 100, 100, 8, 98, 98, 99, 100, 100, 24, 100, 98, 99, 99, 16]}
    output: true
  - name: states that look alike 50
    input: {nums: [11, 49, 20, 10, 20, 20, 10, 10, 10, 20, 10, 10, 20, 10, 20, 10, 10, 20, 10, 10, 20, 10, 1, 10, 20, 20, 20, 20, 10, 10, 7, 64, 10, 10, 10, 20, 10, 20, 10, 10, 10, 10, 20, 10]}
    output: true
  - name: states that look alike 51
    input: {nums: [40, 40, 50, 80, 60, 30, 80, 90, 90, 10, 90, 80, 60, 10, 9, 60, 50, 30, 100, 40, 30, 70, 20, 60, 80, 40, 40, 50, 20, 70, 7, 10, 16, 74, 90, 74, 60, 80, 70, 8, 70, 90, 50, 40, 50, 50]}
    output: true
  - name: states that look alike 52
    input: {nums: [100, 100, 100, 100, 100, 100, 100, 100, 41, 30, 100, 54, 100, 100, 100, 100, 100, 12, 100, 100, 2, 4, 100, 100, 100, 100, 100, 100, 79, 8, 100, 100, 100, 100, 100, 100, 100, 12, 100]}
    output: true
  - name: states that look alike 53
    input: {nums: [99, 10, 99, 100, 99, 100, 100, 99, 99, 99, 99, 99, 99, 99, 100, 99, 100, 99, 100, 99, 99, 100, 100, 100, 100, 100, 99, 99, 100, 99, 100, 99, 100, 99, 100, 99, 11, 99, 99, 100, 100, 99]}
    output: true
  - name: states that look alike 54
    input: {nums: [6, 100, 14, 4, 100, 100, 22, 67, 100, 100, 100, 100, 100, 100, 100, 100, 100, 14, 38, 100, 100, 100, 100, 100, 100, 100, 100, 100, 7, 100, 100, 100, 8, 6, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100]}
    output: true
