# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-4-1"
    input: {tasks: ["A"], n: 0}
    output: 1
  - name: "every-4-2"
    input: {tasks: ["A"], n: 1}
    output: 1
  - name: "every-4-3"
    input: {tasks: ["B"], n: 0}
    output: 1
  - name: "every-4-4"
    input: {tasks: ["B"], n: 1}
    output: 1
  - name: "every-4-5"
    input: {tasks: ["A"], n: 2}
    output: 1
  - name: "every-4-6"
    input: {tasks: ["B"], n: 2}
    output: 1
  - name: "every-4-7"
    input: {tasks: ["C"], n: 0}
    output: 1
  - name: "every-4-8"
    input: {tasks: ["C"], n: 1}
    output: 1
  - name: "every-4-9"
    input: {tasks: ["C"], n: 2}
    output: 1
  - name: "every-4-10"
    input: {tasks: ["A", "A"], n: 0}
    output: 2
  - name: "every-4-11"
    input: {tasks: ["A", "A"], n: 1}
    output: 3
  - name: "every-4-12"
    input: {tasks: ["A", "A"], n: 2}
    output: 4
  - name: "every-4-13"
    input: {tasks: ["A", "B"], n: 0}
    output: 2
  - name: "every-4-14"
    input: {tasks: ["A", "B"], n: 1}
    output: 2
  - name: "every-4-15"
    input: {tasks: ["A", "B"], n: 2}
    output: 2
  - name: "every-4-16"
    input: {tasks: ["A", "C"], n: 0}
    output: 2
  - name: "every-4-17"
    input: {tasks: ["A", "C"], n: 1}
    output: 2
  - name: "every-4-18"
    input: {tasks: ["A", "C"], n: 2}
    output: 2
  - name: "every-4-19"
    input: {tasks: ["B", "A"], n: 0}
    output: 2
  - name: "every-4-20"
    input: {tasks: ["B", "A"], n: 1}
    output: 2
  - name: "every-4-21"
    input: {tasks: ["B", "A"], n: 2}
    output: 2
  - name: "every-4-22"
    input: {tasks: ["B", "B"], n: 0}
    output: 2
  - name: "every-4-23"
    input: {tasks: ["B", "B"], n: 1}
    output: 3
  - name: "every-4-24"
    input: {tasks: ["B", "B"], n: 2}
    output: 4
  - name: "every-4-25"
    input: {tasks: ["B", "C"], n: 0}
    output: 2
  - name: "every-4-26"
    input: {tasks: ["B", "C"], n: 1}
    output: 2
  - name: "every-4-27"
    input: {tasks: ["B", "C"], n: 2}
    output: 2
  - name: "every-4-28"
    input: {tasks: ["C", "A"], n: 0}
    output: 2
  - name: "every-4-29"
    input: {tasks: ["C", "A"], n: 1}
    output: 2
  - name: "every-4-30"
    input: {tasks: ["C", "A"], n: 2}
    output: 2
  - name: "every-4-31"
    input: {tasks: ["C", "B"], n: 0}
    output: 2
  - name: "every-4-32"
    input: {tasks: ["C", "B"], n: 1}
    output: 2
  - name: "every-4-33"
    input: {tasks: ["C", "B"], n: 2}
    output: 2
  - name: "every-4-34"
    input: {tasks: ["C", "C"], n: 0}
    output: 2
  - name: "every-4-35"
    input: {tasks: ["C", "C"], n: 1}
    output: 3
  - name: "every-4-36"
    input: {tasks: ["C", "C"], n: 2}
    output: 4
  - name: "every-4-37"
    input: {tasks: ["A"], n: 3}
    output: 1
  - name: "every-4-38"
    input: {tasks: ["B"], n: 3}
    output: 1
  - name: "every-4-39"
    input: {tasks: ["C"], n: 3}
    output: 1
  - name: "every-4-40"
    input: {tasks: ["A", "A"], n: 3}
    output: 5
  - name: "every-4-41"
    input: {tasks: ["A", "B"], n: 3}
    output: 2
  - name: "every-4-42"
    input: {tasks: ["A", "C"], n: 3}
    output: 2
  - name: "every-4-43"
    input: {tasks: ["B", "A"], n: 3}
    output: 2
  - name: "every-4-44"
    input: {tasks: ["B", "B"], n: 3}
    output: 5
  - name: "every-4-45"
    input: {tasks: ["B", "C"], n: 3}
    output: 2
  - name: "every-4-46"
    input: {tasks: ["C", "A"], n: 3}
    output: 2
  - name: "every-4-47"
    input: {tasks: ["C", "B"], n: 3}
    output: 2
  - name: "every-4-48"
    input: {tasks: ["C", "C"], n: 3}
    output: 5
  - name: "every-4-49"
    input: {tasks: ["A", "A", "A"], n: 1}
    output: 5
  - name: "every-4-50"
    input: {tasks: ["A", "A", "A"], n: 2}
    output: 7
  - name: "every-4-51"
    input: {tasks: ["A", "A", "A"], n: 3}
    output: 9
  - name: "every-4-52"
    input: {tasks: ["A", "A", "B"], n: 0}
    output: 3
  - name: "every-4-53"
    input: {tasks: ["A", "A", "B"], n: 1}
    output: 3
  - name: "every-4-54"
    input: {tasks: ["A", "A", "B"], n: 2}
    output: 4
  - name: "every-4-55"
    input: {tasks: ["A", "A", "B"], n: 3}
    output: 5
  - name: "every-4-56"
    input: {tasks: ["A", "A", "C"], n: 0}
    output: 3
  - name: "every-4-57"
    input: {tasks: ["A", "A", "C"], n: 1}
    output: 3
  - name: "every-4-58"
    input: {tasks: ["A", "A", "C"], n: 2}
    output: 4
  - name: "every-4-59"
    input: {tasks: ["A", "A", "C"], n: 3}
    output: 5
  - name: "every-4-60"
    input: {tasks: ["A", "B", "A"], n: 0}
    output: 3
  - name: "every-4-61"
    input: {tasks: ["A", "B", "A"], n: 1}
    output: 3
  - name: "every-4-62"
    input: {tasks: ["A", "B", "A"], n: 2}
    output: 4
  - name: "every-4-63"
    input: {tasks: ["A", "B", "A"], n: 3}
    output: 5
  - name: "every-4-64"
    input: {tasks: ["A", "B", "B"], n: 0}
    output: 3
  - name: "every-4-65"
    input: {tasks: ["A", "B", "B"], n: 1}
    output: 3
  - name: "every-4-66"
    input: {tasks: ["A", "B", "B"], n: 2}
    output: 4
  - name: "every-4-67"
    input: {tasks: ["A", "B", "B"], n: 3}
    output: 5
  - name: "every-4-68"
    input: {tasks: ["A", "B", "C"], n: 0}
    output: 3
  - name: "every-4-69"
    input: {tasks: ["A", "B", "C"], n: 1}
    output: 3
  - name: "every-4-70"
    input: {tasks: ["A", "B", "C"], n: 2}
    output: 3
  - name: "dense-8-1"
    input: {tasks: ["Q", "L", "I", "V"], n: 3}
    output: 4
  - name: "dense-8-2"
    input: {tasks: ["A", "A", "A", "B"], n: 19}
    output: 41
  - name: "dense-8-3"
    input: {tasks: ["B", "B", "B", "A", "B", "E", "E"], n: 4}
    output: 16
  - name: "dense-8-4"
    input: {tasks: ["Z", "Z", "B", "A", "Z"], n: 3}
    output: 9
  - name: "dense-8-5"
    input: {tasks: ["B", "I", "H", "G", "A", "F"], n: 5}
    output: 6
  - name: "dense-8-6"
    input: {tasks: ["H", "X", "B", "J", "V", "B"], n: 5}
    output: 7
  - name: "dense-8-7"
    input: {tasks: ["X", "Y"], n: 1}
    output: 2
  - name: "dense-8-8"
    input: {tasks: ["B", "B", "B", "A", "A", "A"], n: 3}
    output: 10
  - name: "dense-8-9"
    input: {tasks: ["A", "A", "D", "D", "B", "A"], n: 1}
    output: 6
  - name: "dense-8-10"
    input: {tasks: ["B", "A", "A", "O", "Q"], n: 4}
    output: 6
  - name: "dense-8-11"
    input: {tasks: ["W", "W", "W", "O"], n: 19}
    output: 41
  - name: "dense-8-12"
    input: {tasks: ["B", "B", "B", "B", "B", "W"], n: 0}
    output: 6
  - name: "dense-8-13"
    input: {tasks: ["C", "A", "B", "B", "D", "D", "C", "A"], n: 3}
    output: 8
  - name: "dense-8-14"
    input: {tasks: ["V", "H", "G", "Y", "S", "W", "Z", "I"], n: 4}
    output: 8
  - name: "dense-8-15"
    input: {tasks: ["I", "Z", "C", "K", "W"], n: 5}
    output: 5
  - name: "dense-8-16"
    input: {tasks: ["A", "A", "B", "A", "M", "A", "A"], n: 1}
    output: 9
  - name: "dense-8-17"
    input: {tasks: ["U", "R", "U", "U", "R", "U"], n: 25}
    output: 79
  - name: "dense-8-18"
    input: {tasks: ["E", "B", "E", "B", "E", "B"], n: 0}
    output: 6
  - name: "dense-8-19"
    input: {tasks: ["C", "C", "C", "C"], n: 8}
    output: 28
  - name: "dense-8-20"
    input: {tasks: ["E", "G", "G", "D", "D", "B", "E", "C"], n: 21}
    output: 25
  - name: "dense-8-21"
    input: {tasks: ["F", "E", "C", "E", "B", "E", "E", "E"], n: 2}
    output: 13
  - name: "dense-8-22"
    input: {tasks: ["C", "S", "S", "P", "N", "N", "C", "N"], n: 10}
    output: 23
  - name: "dense-8-23"
    input: {tasks: ["M", "E", "V", "E", "R", "G", "E", "Q"], n: 5}
    output: 13
  - name: "dense-8-24"
    input: {tasks: ["O", "O", "V", "B"], n: 6}
    output: 8
  - name: "dense-8-25"
    input: {tasks: ["A", "A", "A", "C", "E", "F"], n: 3}
    output: 9
  - name: "dense-8-26"
    input: {tasks: ["R", "R", "B", "A", "B", "B", "A", "P"], n: 1}
    output: 8
  - name: "dense-8-27"
    input: {tasks: ["C", "C", "C", "C", "C", "B"], n: 0}
    output: 6
  - name: "dense-8-28"
    input: {tasks: ["I", "J"], n: 2}
    output: 2
  - name: "dense-8-29"
    input: {tasks: ["E", "T", "S", "H", "J", "S", "T"], n: 10}
    output: 13
  - name: "dense-8-30"
    input: {tasks: ["N", "Q", "R", "O", "L", "S", "T"], n: 1}
    output: 7
  - name: "dense-8-31"
    input: {tasks: ["F"], n: 0}
    output: 1
  - name: "dense-8-32"
    input: {tasks: ["B", "B", "B", "B", "B"], n: 0}
    output: 5
  - name: "dense-8-33"
    input: {tasks: ["B", "B", "B", "B", "B", "B", "B", "B"], n: 1}
    output: 15
  - name: "dense-8-34"
    input: {tasks: ["F", "N", "P", "H", "J", "M", "K", "O"], n: 1}
    output: 8
  - name: "dense-8-35"
    input: {tasks: ["R", "R", "J", "Z"], n: 8}
    output: 10
  - name: "dense-8-36"
    input: {tasks: ["P", "P", "P", "P", "B", "A"], n: 1}
    output: 7
  - name: "dense-8-37"
    input: {tasks: ["C", "C", "C", "B"], n: 1}
    output: 5
  - name: "dense-8-38"
    input: {tasks: ["N", "N", "N"], n: 2}
    output: 7
  - name: "dense-8-39"
    input: {tasks: ["B", "C", "C", "A", "B", "C", "C", "B"], n: 0}
    output: 8
  - name: "dense-8-40"
    input: {tasks: ["Z", "Z", "Z", "Z", "Z"], n: 6}
    output: 29
  - name: "dense-8-41"
    input: {tasks: ["H", "J", "R", "T", "T", "T", "C", "Z"], n: 49}
    output: 101
  - name: "dense-8-42"
    input: {tasks: ["C", "F", "G", "H"], n: 1}
    output: 4
  - name: "dense-8-43"
    input: {tasks: ["Z", "V", "S", "S", "R", "Q", "L", "H"], n: 0}
    output: 8
  - name: "dense-8-44"
    input: {tasks: ["I", "H", "C", "J", "G", "E", "B"], n: 1}
    output: 7
  - name: "dense-8-45"
    input: {tasks: ["A", "A", "B", "C", "B", "C", "G", "G"], n: 1}
    output: 8
  - name: "dense-8-46"
    input: {tasks: ["A", "B", "C", "D", "E"], n: 2}
    output: 5
  - name: "dense-8-47"
    input: {tasks: ["B", "A", "C", "H", "H", "C", "A", "B"], n: 1}
    output: 8
  - name: "dense-8-48"
    input: {tasks: ["A", "B", "C", "C"], n: 2}
    output: 4
  - name: "dense-8-49"
    input: {tasks: ["C", "J", "Q", "P", "O"], n: 5}
    output: 5
  - name: "dense-8-50"
    input: {tasks: ["B", "B", "B", "B", "B"], n: 1}
    output: 9
  - name: "dense-8-51"
    input: {tasks: ["O", "D", "H"], n: 12}
    output: 3
  - name: "dense-8-52"
    input: {tasks: ["D", "B", "B", "B", "B"], n: 5}
    output: 19
  - name: "dense-8-53"
    input: {tasks: ["W", "A", "W", "W", "W"], n: 43}
    output: 133
  - name: "dense-8-54"
    input: {tasks: ["A", "A", "A", "A", "A", "A", "A", "A"], n: 8}
    output: 64
  - name: "dense-8-55"
    input: {tasks: ["U", "U", "O", "M", "F"], n: 30}
    output: 32
  - name: "dense-8-56"
    input: {tasks: ["B", "G", "H", "J", "L", "M", "O", "X"], n: 15}
    output: 8
  - name: "dense-8-57"
    input: {tasks: ["A", "A", "A", "A", "A", "A", "A"], n: 1}
    output: 13
  - name: "dense-8-58"
    input: {tasks: ["D", "A", "A", "C", "A", "D", "C", "A"], n: 2}
    output: 10
  - name: "dense-8-59"
    input: {tasks: ["A", "B", "C", "D", "E", "F", "G", "H"], n: 2}
    output: 8
  - name: "dense-8-60"
    input: {tasks: ["B", "D", "E"], n: 5}
    output: 3
  - name: "dense-8-61"
    input: {tasks: ["I"], n: 1}
    output: 1
  - name: "dense-8-62"
    input: {tasks: ["A", "B", "B", "A", "B", "A"], n: 1}
    output: 6
  - name: "dense-8-63"
    input: {tasks: ["W", "J", "J", "J", "J", "J"], n: 11}
    output: 49
  - name: "dense-8-64"
    input: {tasks: ["T", "M", "A", "C", "X", "X", "R"], n: 8}
    output: 10
  - name: "dense-8-65"
    input: {tasks: ["A", "B", "B", "A", "B", "A", "A"], n: 1}
    output: 7
  - name: "dense-8-66"
    input: {tasks: ["A", "C", "A", "C", "C", "C", "D", "B"], n: 2}
    output: 10
  - name: "dense-8-67"
    input: {tasks: ["B", "B", "B", "B", "B", "I"], n: 14}
    output: 61
  - name: "dense-8-68"
    input: {tasks: ["A", "A", "A", "A", "A", "A"], n: 0}
    output: 6
  - name: "dense-8-69"
    input: {tasks: ["A", "A", "A", "B", "B", "B", "S", "S"], n: 2}
    output: 8
  - name: "dense-8-70"
    input: {tasks: ["B", "W", "S", "B", "Y", "C"], n: 24}
    output: 26
  - name: "dense-8-71"
    input: {tasks: ["Y", "B", "J", "Y", "F", "G", "Z", "C"], n: 4}
    output: 8
  - name: "dense-8-72"
    input: {tasks: ["D", "D", "D", "D", "D", "D", "D", "M"], n: 9}
    output: 61
  - name: "dense-8-73"
    input: {tasks: ["D", "D", "D", "D", "D"], n: 1}
    output: 9
  - name: "dense-8-74"
    input: {tasks: ["A", "B", "B", "A", "B", "A"], n: 2}
    output: 8
  - name: "dense-8-75"
    input: {tasks: ["B", "E", "E", "E", "E", "A", "B", "A"], n: 2}
    output: 10
  - name: "dense-8-76"
    input: {tasks: ["E", "E", "E", "E", "E", "E", "A"], n: 3}
    output: 21
  - name: "dense-8-77"
    input: {tasks: ["B", "A", "B", "B", "K", "B", "B"], n: 4}
    output: 21
  - name: "dense-8-78"
    input: {tasks: ["B", "B", "B", "A", "B", "A", "A"], n: 0}
    output: 7
  - name: "dense-8-79"
    input: {tasks: ["W", "V", "N", "N", "G", "C", "B", "A"], n: 2}
    output: 8
  - name: "dense-8-80"
    input: {tasks: ["K", "V", "P", "E", "M", "N", "E"], n: 30}
    output: 32
  - name: "dense-8-81"
    input: {tasks: ["O", "E", "Y", "D", "F", "O"], n: 14}
    output: 16
  - name: "dense-8-82"
    input: {tasks: ["B", "N", "Z", "Z"], n: 5}
    output: 7
  - name: "dense-8-83"
    input: {tasks: ["C", "C", "C", "C", "C", "C", "C"], n: 0}
    output: 7
  - name: "dense-8-84"
    input: {tasks: ["B", "A", "A", "B", "A", "B", "B", "A"], n: 0}
    output: 8
  - name: "dense-8-85"
    input: {tasks: ["O", "K", "O", "D", "T", "D"], n: 54}
    output: 57
  - name: "dense-8-86"
    input: {tasks: ["W", "B", "B", "B", "A", "K", "B"], n: 0}
    output: 7
  - name: "dense-8-87"
    input: {tasks: ["A", "B", "C", "D", "E", "F", "G", "H"], n: 1}
    output: 8
  - name: "dense-8-88"
    input: {tasks: ["D", "L", "O", "R", "I", "T", "C"], n: 2}
    output: 7
  - name: "dense-8-89"
    input: {tasks: ["D", "E", "I", "G", "B", "A", "H"], n: 1}
    output: 7
  - name: "dense-8-90"
    input: {tasks: ["A", "X", "A", "Y", "B", "Y", "Y"], n: 0}
    output: 7
  - name: "dense-8-91"
    input: {tasks: ["C", "B", "C", "C", "D", "E", "E", "E"], n: 5}
    output: 14
  - name: "dense-8-92"
    input: {tasks: ["A", "A", "W", "D", "A", "D"], n: 2}
    output: 7
  - name: "dense-8-93"
    input: {tasks: ["A", "B", "C", "D", "E", "F"], n: 2}
    output: 6
  - name: "dense-8-94"
    input: {tasks: ["U", "U", "U", "K", "U", "U", "K", "U"], n: 3}
    output: 21
  - name: "dense-8-95"
    input: {tasks: ["Z", "Y", "X", "T", "P", "M", "C"], n: 27}
    output: 7
  - name: "dense-8-96"
    input: {tasks: ["O", "O", "X", "O", "O", "X"], n: 5}
    output: 19
  - name: "dense-8-97"
    input: {tasks: ["X", "X", "I", "D", "D", "D"], n: 28}
    output: 59
  - name: "dense-8-98"
    input: {tasks: ["T", "V", "Q", "O", "S", "M", "U", "N"], n: 0}
    output: 8
  - name: "dense-8-99"
    input: {tasks: ["A", "B", "B", "C", "C", "D"], n: 6}
    output: 9
  - name: "dense-8-100"
    input: {tasks: ["J", "A", "J", "A", "J", "A", "B"], n: 1}
    output: 7
  - name: "dense-8-101"
    input: {tasks: ["C", "C", "A", "D"], n: 22}
    output: 24
  - name: "dense-8-102"
    input: {tasks: ["A", "A", "O", "R", "X", "P", "F"], n: 20}
    output: 22
  - name: "dense-8-103"
    input: {tasks: ["B", "A", "A", "B", "A", "B"], n: 2}
    output: 8
  - name: "dense-8-104"
    input: {tasks: ["N", "U", "N", "Q", "B", "A", "U", "A"], n: 5}
    output: 9
  - name: "dense-8-105"
    input: {tasks: ["D", "D", "C", "C", "A", "A", "A"], n: 2}
    output: 7
  - name: "dense-8-106"
    input: {tasks: ["A", "A", "A", "B", "R", "R", "W", "W"], n: 2}
    output: 8
  - name: "dense-8-107"
    input: {tasks: ["C", "A", "C", "F", "F", "E"], n: 1}
    output: 6
  - name: "dense-8-108"
    input: {tasks: ["A", "B", "J", "J", "J", "J"], n: 0}
    output: 6
  - name: "dense-8-109"
    input: {tasks: ["A", "A", "B", "B", "C", "C", "C"], n: 2}
    output: 7
  - name: "dense-8-110"
    input: {tasks: ["V", "V", "V"], n: 1}
    output: 5
  - name: "edges-8-1"
    input: {tasks: ["Q", "L", "I", "V"], n: 0}
    output: 4
  - name: "edges-8-2"
    input: {tasks: ["Z", "J", "J", "J"], n: 99}
    output: 201
  - name: "edges-8-3"
    input: {tasks: ["G", "G", "Z", "A", "Z", "G", "G"], n: 100}
    output: 304
  - name: "edges-8-4"
    input: {tasks: ["Z", "Z", "A", "S", "Q"], n: 0}
    output: 5
  - name: "edges-8-5"
    input: {tasks: ["X", "X", "X", "Y", "Z", "A"], n: 1}
    output: 6
  - name: "edges-8-6"
    input: {tasks: ["H", "X", "B", "J", "V", "B"], n: 0}
    output: 6
  - name: "edges-8-7"
    input: {tasks: ["X", "Y"], n: 99}
    output: 2
  - name: "edges-8-8"
    input: {tasks: ["A", "A", "A", "A", "A", "A"], n: 100}
    output: 506
  - name: "edges-8-9"
    input: {tasks: ["A", "B", "B", "A", "B", "A"], n: 50}
    output: 104
  - name: "edges-8-10"
    input: {tasks: ["Z", "R", "P", "P", "Z"], n: 7}
    output: 10
  - name: "edges-8-11"
    input: {tasks: ["W", "W", "W", "O"], n: 51}
    output: 105
  - name: "edges-8-12"
    input: {tasks: ["X", "X", "X", "X", "X", "Z"], n: 98}
    output: 397
  - name: "edges-8-13"
    input: {tasks: ["O", "Q", "Z", "Q", "Z", "A", "Z", "P"], n: 64}
    output: 131
  - name: "edges-8-14"
    input: {tasks: ["V", "H", "G", "Y", "S", "W", "Z", "I"], n: 17}
    output: 8
  - name: "edges-8-15"
    input: {tasks: ["I", "Z", "C", "K", "W"], n: 0}
    output: 5
  - name: "edges-8-16"
    input: {tasks: ["A", "A", "A", "A", "A", "L", "M"], n: 100}
    output: 405
  - name: "edges-8-17"
    input: {tasks: ["U", "R", "U", "U", "R", "U"], n: 0}
    output: 6
  - name: "edges-8-18"
    input: {tasks: ["Z", "Z", "Z", "F", "Z", "F"], n: 51}
    output: 157
  - name: "edges-8-19"
    input: {tasks: ["Z", "A", "U", "A"], n: 1}
    output: 4
  - name: "edges-8-20"
    input: {tasks: ["E", "G", "G", "D", "D", "B", "E", "C"], n: 0}
    output: 8
  - name: "edges-8-21"
    input: {tasks: ["A", "A", "Z", "Z", "A", "Z", "Z", "W"], n: 0}
    output: 8
  - name: "edges-8-22"
    input: {tasks: ["C", "S", "S", "P", "N", "N", "C", "N"], n: 4}
    output: 11
  - name: "edges-8-23"
    input: {tasks: ["M", "E", "V", "E", "R", "G", "E", "Q"], n: 10}
    output: 23
  - name: "edges-8-24"
    input: {tasks: ["O", "O", "V", "B"], n: 99}
    output: 101
  - name: "edges-8-25"
    input: {tasks: ["B", "B", "B", "B", "B", "B"], n: 9}
    output: 51
  - name: "edges-8-26"
    input: {tasks: ["R", "A", "A", "S", "Q", "S", "S", "Q"], n: 2}
    output: 8
  - name: "edges-8-27"
    input: {tasks: ["Z", "Z", "Y", "W", "W", "A"], n: 100}
    output: 103
  - name: "edges-8-28"
    input: {tasks: ["E", "T", "S", "H", "J", "S", "T"], n: 99}
    output: 102
  - name: "edges-8-29"
    input: {tasks: ["U", "X", "Y", "V", "S", "Z", "Z"], n: 99}
    output: 101
  - name: "edges-8-30"
    input: {tasks: ["V"], n: 0}
    output: 1
  - name: "edges-8-31"
    input: {tasks: ["F", "F", "F", "F", "F"], n: 100}
    output: 405
  - name: "edges-8-32"
    input: {tasks: ["X", "Z", "A", "A", "Z", "Z", "Z", "Z"], n: 100}
    output: 405
  - name: "edges-8-33"
    input: {tasks: ["Q", "Z", "Z", "Q", "R", "A", "Q", "A"], n: 0}
    output: 8
  - name: "edges-8-34"
    input: {tasks: ["R", "R", "J", "Z"], n: 1}
    output: 4
  - name: "edges-8-35"
    input: {tasks: ["Z", "P", "P", "A", "A", "A"], n: 0}
    output: 6
  - name: "edges-8-36"
    input: {tasks: ["Z", "A", "V", "Z"], n: 99}
    output: 101
  - name: "edges-8-37"
    input: {tasks: ["A", "K", "Z"], n: 0}
    output: 3
  - name: "edges-8-38"
    input: {tasks: ["Z", "L", "Z", "Z", "K", "L", "M", "Z"], n: 50}
    output: 154
  - name: "edges-8-39"
    input: {tasks: ["Z", "Z", "Z", "Z", "Z"], n: 9}
    output: 41
  - name: "edges-8-40"
    input: {tasks: ["H", "J", "R", "T", "T", "T", "C", "Z"], n: 51}
    output: 105
  - name: "dense-20-1"
    input: {tasks: ["F", "Y", "F", "B", "A", "Y", "A", "A", "B", "W", "Y", "Y", "W", "W", "W", "W", "F", "W", "B"], n: 55}
    output: 281
  - name: "dense-20-2"
    input: {tasks: ["I", "A", "L", "E", "D", "B", "E", "I", "L", "G"], n: 9}
    output: 13
  - name: "dense-20-3"
    input: {tasks: ["T", "T", "T", "A", "A", "B", "T", "T", "A", "T", "T", "T", "B", "B", "T"], n: 0}
    output: 15
  - name: "dense-20-4"
    input: {tasks: ["A", "A", "B", "C", "C", "C", "B", "A", "B", "A", "B", "A", "B", "B", "D", "A", "B"], n: 2}
    output: 19
  - name: "dense-20-5"
    input: {tasks: ["S", "S", "S", "S", "L", "L", "L", "L", "E", "B", "B", "B", "B", "B", "B", "A", "A", "A"], n: 1}
    output: 18
  - name: "dense-20-6"
    input: {tasks: ["B", "B", "B", "B", "B", "B", "B", "B", "B", "B", "B", "B", "B", "B", "B", "B", "B", "B", "B"], n: 2}
    output: 55
  - name: "dense-20-7"
    input: {tasks: ["A", "B", "C", "D", "E", "F", "G", "H", "I"], n: 0}
    output: 9
  - name: "dense-20-8"
    input: {tasks: ["P", "P", "P", "P", "P", "P", "P", "P", "P", "P", "P", "P", "P", "P", "P", "P", "P", "P", "P", "K"], n: 43}
    output: 793
  - name: "dense-20-9"
    input: {tasks: ["B", "Q", "B", "B", "Q", "X", "Q", "B", "X", "B", "Q", "Q", "X", "A", "X", "X", "B", "B", "Q", "X"], n: 1}
    output: 20
  - name: "dense-20-10"
    input: {tasks: ["C", "C", "C", "C", "C", "C", "B", "B", "B", "B", "B", "A", "A", "A", "A", "A"], n: 0}
    output: 16
  - name: "dense-20-11"
    input: {tasks: ["W", "B", "A", "B", "B", "A", "B", "W"], n: 0}
    output: 8
  - name: "dense-20-12"
    input: {tasks: ["A", "A", "A", "C", "A", "C", "B", "C", "B", "B", "A", "B", "A", "C", "A", "A", "A", "B"], n: 1}
    output: 18
  - name: "dense-20-13"
    input: {tasks: ["B", "B", "B", "B", "B", "B", "B", "B", "B", "B", "B", "B", "B", "B", "B", "O"], n: 52}
    output: 743
  - name: "dense-20-14"
    input: {tasks: ["L", "X", "B", "Q", "N", "Y", "C", "E", "H", "R", "T", "P"], n: 43}
    output: 12
  - name: "dense-20-15"
    input: {tasks: ["A", "A", "A", "A", "A", "B", "B", "B", "Q", "R", "R", "T", "T", "Y", "B", "Y", "Y", "Y"], n: 0}
    output: 18
  - name: "dense-20-16"
    input: {tasks: ["A", "A", "A", "A", "A", "A", "A", "A", "A", "A", "A", "A", "A", "A", "A", "A", "A"], n: 0}
    output: 17
  - name: "dense-20-17"
    input: {tasks: ["D", "D", "D", "D", "M", "D", "D", "D", "D", "D", "D", "M", "D", "M", "M", "M"], n: 36}
    output: 371
  - name: "dense-20-18"
    input: {tasks: ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P"], n: 4}
    output: 16
  - name: "dense-20-19"
    input: {tasks: ["C", "A", "C", "C", "C", "C", "A", "B", "A", "A", "B", "C", "A"], n: 0}
    output: 13
  - name: "dense-20-20"
    input: {tasks: ["H", "H", "C", "C", "D", "G", "D", "K", "K", "G", "D", "J", "B", "H", "C", "D", "G", "H"], n: 10}
    output: 35
  - name: "dense-20-21"
    input: {tasks: ["P", "F", "T", "Z", "I", "T", "T", "S", "D", "B", "I", "C", "E", "C", "T", "S", "Z"], n: 4}
    output: 17
  - name: "dense-20-22"
    input: {tasks: ["D", "B", "C", "C", "C", "B", "B", "B", "A", "A", "C"], n: 1}
    output: 11
  - name: "dense-20-23"
    input: {tasks: ["W", "W", "W", "O", "O", "O", "O", "O", "O", "B", "B", "B", "B", "B", "B", "B", "A", "A"], n: 2}
    output: 19
  - name: "dense-20-24"
    input: {tasks: ["A", "A", "A", "A", "B", "A", "A", "A", "B", "B", "B", "A", "A", "A", "B", "A", "A", "A", "A"], n: 1}
    output: 27
  - name: "dense-20-25"
    input: {tasks: ["B", "A", "A", "K", "B", "K", "B", "K", "A"], n: 1}
    output: 9
  - name: "dense-20-26"
    input: {tasks: ["D", "Q", "N", "S", "F", "C", "H", "A", "P", "M", "P", "T", "E"], n: 0}
    output: 13
  - name: "dense-20-27"
    input: {tasks: ["T", "S", "S", "E", "B", "B", "B", "B", "B", "B", "A", "A", "A", "A", "A", "A"], n: 7}
    output: 42
  - name: "dense-20-28"
    input: {tasks: ["R", "R", "R", "R", "R", "R", "R", "R", "R", "R", "R", "F"], n: 12}
    output: 131
  - name: "dense-20-29"
    input: {tasks: ["I", "B", "B", "B", "A"], n: 2}
    output: 7
  - name: "dense-20-30"
    input: {tasks: ["B", "C", "A", "A", "B", "C", "A", "A", "B", "A", "C", "B"], n: 0}
    output: 12
  - name: "dense-20-31"
    input: {tasks: ["L", "L", "L", "L", "L", "L", "L", "L", "L"], n: 2}
    output: 25
  - name: "dense-20-32"
    input: {tasks: ["T", "A", "R", "A", "G", "A", "J", "W"], n: 19}
    output: 41
  - name: "dense-20-33"
    input: {tasks: ["K", "K", "K", "K", "K", "K", "K", "B", "B", "B", "B", "A", "A"], n: 1}
    output: 13
  - name: "dense-20-34"
    input: {tasks: ["C", "A", "D", "E", "A"], n: 83}
    output: 85
  - name: "dense-20-35"
    input: {tasks: ["S", "M", "X", "M", "L", "F", "C", "U", "Z", "F", "Z", "Z", "B", "S", "T"], n: 57}
    output: 117
  - name: "dense-20-36"
    input: {tasks: ["C", "A", "J", "I", "H", "D", "K", "B"], n: 2}
    output: 8
  - name: "dense-20-37"
    input: {tasks: ["A", "A", "A", "A", "A", "A", "A", "A", "A", "A", "A"], n: 8}
    output: 91
  - name: "dense-20-38"
    input: {tasks: ["I", "I", "I", "I", "I", "I", "K", "K", "K", "H", "H", "H", "I", "I", "I", "I", "I"], n: 0}
    output: 17
  - name: "dense-20-39"
    input: {tasks: ["A", "B", "B", "A", "B", "A", "A", "B", "B", "A", "A", "B", "A", "B", "B", "A", "B", "A", "A"], n: 2}
    output: 28
  - name: "dense-20-40"
    input: {tasks: ["T", "F", "X", "X", "S", "M", "X", "A", "S", "J", "Z", "J"], n: 0}
    output: 12
  - name: "dense-20-41"
    input: {tasks: ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R", "S"], n: 5}
    output: 19
  - name: "dense-20-42"
    input: {tasks: ["B", "D", "D", "A", "B", "C", "D", "D", "A", "A", "C"], n: 2}
    output: 11
  - name: "dense-20-43"
    input: {tasks: ["B", "E", "A", "E", "E", "A", "E", "X", "E", "B", "Q", "B", "A", "Q"], n: 1}
    output: 14
  - name: "dense-20-44"
    input: {tasks: ["X", "X", "X", "U", "U", "X", "X", "X", "U", "X", "X", "X", "U", "X", "U", "X"], n: 17}
    output: 181
  - name: "dense-20-45"
    input: {tasks: ["K", "K", "K", "W", "X", "X", "X", "X", "X", "F", "F", "F", "F", "F", "K", "K", "K", "F", "F"], n: 13}
    output: 85
  - name: "dense-20-46"
    input: {tasks: ["Z", "K", "T", "B", "B", "T", "K", "Z"], n: 3}
    output: 8
  - name: "dense-20-47"
    input: {tasks: ["B", "B", "B", "B", "B", "B", "B", "B", "B", "B", "B", "B", "B", "B", "B"], n: 2}
    output: 43
  - name: "dense-20-48"
    input: {tasks: ["D", "C"], n: 36}
    output: 2
  - name: "dense-20-49"
    input: {tasks: ["D", "D", "D", "D", "D", "D", "D", "B", "B", "B", "B", "A", "A", "A", "A", "A", "A", "A", "A", "A"], n: 0}
    output: 20
  - name: "dense-20-50"
    input: {tasks: ["A", "A", "A", "A", "A", "A", "A", "A", "A", "A", "A", "A", "A", "A", "A", "A", "A", "A"], n: 0}
    output: 18
  - name: "dense-20-51"
    input: {tasks: ["K", "T", "W", "F"], n: 0}
    output: 4
  - name: "dense-20-52"
    input: {tasks: ["A", "B", "B", "A", "B", "A", "B", "C"], n: 1}
    output: 8
  - name: "dense-20-53"
    input: {tasks: ["E", "U", "U", "U", "U", "U", "R", "R", "R", "R", "R", "R", "R", "R"], n: 51}
    output: 365
  - name: "dense-20-54"
    input: {tasks: ["A", "B", "B", "A", "B", "A", "A", "B", "B", "A", "A", "B", "A", "B", "B", "A", "B", "A", "A"], n: 6}
    output: 64
  - name: "dense-20-55"
    input: {tasks: ["A", "A", "A", "W", "B", "B", "B", "W", "W", "W", "W"], n: 21}
    output: 89
  - name: "dense-20-56"
    input: {tasks: ["B", "A", "A", "B", "A", "C", "A", "C", "C", "C", "B", "C"], n: 0}
    output: 12
  - name: "dense-20-57"
    input: {tasks: ["B", "A", "B", "N", "B", "B", "B"], n: 1}
    output: 9
  - name: "dense-20-58"
    input: {tasks: ["C", "F", "E", "B", "I", "E", "B", "K", "J", "L", "E", "I", "B"], n: 20}
    output: 44
  - name: "dense-20-59"
    input: {tasks: ["B", "B", "B", "B", "B", "B", "B", "B", "B", "B", "B", "B", "B", "B"], n: 1}
    output: 27
  - name: "dense-20-60"
    input: {tasks: ["A", "A", "B", "C", "D", "D", "E", "E", "F", "F", "J", "G", "G", "H", "I", "I", "J", "J", "K", "L"], n: 8}
    output: 20
  - name: "dense-20-61"
    input: {tasks: ["A", "A", "C", "C", "C", "C", "B", "C", "B", "C", "C", "C", "B", "C", "A", "C", "B", "B", "C"], n: 1}
    output: 21
  - name: "dense-20-62"
    input: {tasks: ["B", "B", "B", "B", "B", "B", "B", "B", "B", "B", "B", "B", "B", "B", "B", "B", "B", "B", "A"], n: 1}
    output: 35
  - name: "dense-20-63"
    input: {tasks: ["B", "B", "B", "P", "B", "A", "P", "P", "P", "B", "P"], n: 0}
    output: 11
  - name: "dense-20-64"
    input: {tasks: ["B", "U", "U", "U", "U", "U", "B", "U", "U", "B", "U", "U", "U", "U", "U", "U", "U"], n: 0}
    output: 17
  - name: "dense-20-65"
    input: {tasks: ["D", "D", "D", "D", "C", "A", "D", "A", "D", "D", "C", "C", "C", "C", "B"], n: 2}
    output: 19
  - name: "dense-20-66"
    input: {tasks: ["O", "B", "O", "H", "O", "O", "H", "O", "O", "H", "O", "B", "O"], n: 16}
    output: 120
  - name: "dense-20-67"
    input: {tasks: ["A", "A", "A", "A", "A", "A", "A", "A", "A", "A", "A", "A", "A", "A", "A", "A", "A"], n: 1}
    output: 33
  - name: "dense-20-68"
    input: {tasks: ["X", "A", "X", "A", "X", "A", "X", "A", "X", "A", "X", "A", "X", "A", "X", "A", "X", "A", "X"], n: 0}
    output: 19
  - name: "dense-20-69"
    input: {tasks: ["A", "C", "B", "D", "C", "B", "D", "C", "A", "C", "D", "C", "A", "A", "B", "B", "D", "C", "A", "B"], n: 0}
    output: 20
  - name: "dense-20-70"
    input: {tasks: ["B", "A", "B", "B", "B", "B", "B", "P", "A", "B", "B", "P", "U", "A", "B", "P", "B", "B", "B"], n: 4}
    output: 56
  - name: "dense-20-71"
    input: {tasks: ["U", "I", "I", "P", "L", "A", "Y", "T"], n: 55}
    output: 57
  - name: "dense-20-72"
    input: {tasks: ["U", "U", "U", "U", "U", "U", "B", "B", "A", "A"], n: 0}
    output: 10
  - name: "dense-20-73"
    input: {tasks: ["B", "A", "B", "C", "A", "C", "C", "A", "C", "A", "B", "C", "C", "A", "C", "C", "C", "B"], n: 1}
    output: 18
  - name: "dense-20-74"
    input: {tasks: ["B", "G", "G", "B", "B", "B", "B", "B", "B", "G", "G"], n: 0}
    output: 11
  - name: "dense-20-75"
    input: {tasks: ["I", "Y", "Y", "S", "F", "T", "R", "D", "T", "P", "O", "M", "W", "Y", "G", "B"], n: 0}
    output: 16
  - name: "dense-20-76"
    input: {tasks: ["T", "T", "T", "T", "T", "T", "T", "T", "T", "T", "T", "T", "T", "T", "T", "T", "T", "O"], n: 0}
    output: 18
  - name: "dense-20-77"
    input: {tasks: ["B", "A", "A", "A", "A", "B", "A", "A"], n: 1}
    output: 11
  - name: "dense-20-78"
    input: {tasks: ["W", "W", "W", "S", "N", "B", "B", "B", "B", "B", "A", "A", "A", "A", "A"], n: 2}
    output: 15
  - name: "dense-20-79"
    input: {tasks: ["A", "A", "A", "B", "A", "A", "A", "B", "B", "B", "B", "B", "B", "B", "B", "B", "B", "B"], n: 1}
    output: 23
  - name: "dense-20-80"
    input: {tasks: ["E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R", "S", "T", "U"], n: 16}
    output: 17
  - name: "largest-10000-1"
    generate: {with: largest, size: 10000, seed: 10000001, digest: 142ea86537bb4d4334e8ee9452cc0196}
    output: 44845
  - name: "largest-10000-2"
    generate: {with: largest, size: 10000, seed: 10000002, digest: 22d8986b06116734af20c4e8a8db8b7a}
    output: 509950
  - name: "largest-10000-3"
    generate: {with: largest, size: 10000, seed: 10000003, digest: 7715a38a6814c48ba6d357b25b9f84e2}
    output: 39340
  - name: "largest-10000-4"
    generate: {with: largest, size: 10000, seed: 10000004, digest: ada9dac0afe0bf8b2523ab58997b9f4d}
    output: 44401
  - name: "largest-10000-5"
    generate: {with: largest, size: 10000, seed: 10000005, digest: 055aa360ef54d9ead348066aa36d0b9c}
    output: 10000
