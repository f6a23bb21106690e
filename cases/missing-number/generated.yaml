# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-4-1"
    input: {nums: [0, 2]}
    output: 1
  - name: "every-4-2"
    input: {nums: [0, 1]}
    output: 2
  - name: "every-4-3"
    input: {nums: [1, 0]}
    output: 2
  - name: "every-4-4"
    input: {nums: [1, 2]}
    output: 0
  - name: "every-4-5"
    input: {nums: [2, 0]}
    output: 1
  - name: "every-4-6"
    input: {nums: [2, 1]}
    output: 0
  - name: "every-4-7"
    input: {nums: [0, 2, 1]}
    output: 3
  - name: "every-4-8"
    input: {nums: [0, 1, 2]}
    output: 3
  - name: "every-4-9"
    input: {nums: [0, 1, 3]}
    output: 2
  - name: "every-4-10"
    input: {nums: [0, 2, 3]}
    output: 1
  - name: "every-4-11"
    input: {nums: [0, 3, 2]}
    output: 1
  - name: "every-4-12"
    input: {nums: [0, 3, 1]}
    output: 2
  - name: "every-4-13"
    input: {nums: [1, 0, 2]}
    output: 3
  - name: "every-4-14"
    input: {nums: [1, 0, 3]}
    output: 2
  - name: "every-4-15"
    input: {nums: [1, 2, 0]}
    output: 3
  - name: "every-4-16"
    input: {nums: [1, 2, 3]}
    output: 0
  - name: "every-4-17"
    input: {nums: [1, 3, 0]}
    output: 2
  - name: "every-4-18"
    input: {nums: [1, 3, 2]}
    output: 0
  - name: "every-4-19"
    input: {nums: [2, 0, 3]}
    output: 1
  - name: "every-4-20"
    input: {nums: [2, 1, 0]}
    output: 3
  - name: "every-4-21"
    input: {nums: [2, 1, 3]}
    output: 0
  - name: "every-4-22"
    input: {nums: [2, 3, 0]}
    output: 1
  - name: "every-4-23"
    input: {nums: [2, 3, 1]}
    output: 0
  - name: "every-4-24"
    input: {nums: [3, 0, 2]}
    output: 1
  - name: "every-4-25"
    input: {nums: [3, 0, 1]}
    output: 2
  - name: "every-4-26"
    input: {nums: [3, 1, 0]}
    output: 2
  - name: "every-4-27"
    input: {nums: [3, 2, 0]}
    output: 1
  - name: "every-4-28"
    input: {nums: [3, 2, 1]}
    output: 0
  - name: "every-4-29"
    input: {nums: [0, 2, 3, 1]}
    output: 4
  - name: "every-4-30"
    input: {nums: [0, 1, 3, 2]}
    output: 4
  - name: "generate-8-1"
    input: {nums: [3, 4, 6, 5, 0, 8, 1, 7]}
    output: 2
  - name: "generate-8-2"
    input: {nums: [5, 4, 3, 2, 1]}
    output: 0
  - name: "generate-8-3"
    input: {nums: [2, 3, 1, 4]}
    output: 0
  - name: "generate-8-4"
    input: {nums: [1, 4, 5, 3, 2]}
    output: 0
  - name: "generate-8-5"
    input: {nums: [1, 5, 3, 6, 4, 0]}
    output: 2
  - name: "generate-8-6"
    input: {nums: [0, 2, 8, 1, 3, 4, 6, 7]}
    output: 5
  - name: "generate-8-7"
    input: {nums: [3, 4, 2, 5, 1]}
    output: 0
  - name: "generate-8-8"
    input: {nums: [1, 3, 2, 0]}
    output: 4
  - name: "generate-8-9"
    input: {nums: [3, 1, 6, 0, 2, 4]}
    output: 5
  - name: "generate-8-10"
    input: {nums: [4, 2, 3, 1]}
    output: 0
  - name: "generate-8-11"
    input: {nums: [6, 5, 0, 4, 3, 2]}
    output: 1
  - name: "generate-8-12"
    input: {nums: [1, 4, 3, 6, 0, 5]}
    output: 2
  - name: "generate-8-13"
    input: {nums: [5, 4, 6, 2, 0, 3, 1]}
    output: 7
  - name: "generate-8-14"
    input: {nums: [4, 2, 3, 0, 1]}
    output: 5
  - name: "generate-8-15"
    input: {nums: [6, 8, 3, 4, 7, 5, 0, 2]}
    output: 1
  - name: "generate-8-16"
    input: {nums: [2, 5, 1, 0, 4]}
    output: 3
  - name: "generate-8-17"
    input: {nums: [0, 6, 2, 5, 1, 4]}
    output: 3
  - name: "generate-8-18"
    input: {nums: [5, 7, 4, 3, 1, 0, 2]}
    output: 6
  - name: "generate-8-19"
    input: {nums: [2, 3, 4, 1, 6, 5]}
    output: 0
  - name: "generate-8-20"
    input: {nums: [0, 4, 2, 3, 1]}
    output: 5
  - name: "generate-8-21"
    input: {nums: [1, 4, 0, 3]}
    output: 2
  - name: "generate-8-22"
    input: {nums: [1, 0, 4, 3, 5, 2, 6]}
    output: 7
  - name: "generate-8-23"
    input: {nums: [1, 7, 3, 0, 2, 6, 4, 8]}
    output: 5
  - name: "generate-8-24"
    input: {nums: [0, 1, 5, 3, 4]}
    output: 2
  - name: "generate-8-25"
    input: {nums: [1, 4, 3, 2]}
    output: 0
  - name: "generate-8-26"
    input: {nums: [3, 2, 5, 7, 1, 0, 6]}
    output: 4
  - name: "generate-8-27"
    input: {nums: [3, 4, 1, 6, 5, 2]}
    output: 0
  - name: "generate-8-28"
    input: {nums: [3, 7, 1, 2, 5, 0, 4]}
    output: 6
  - name: "generate-8-29"
    input: {nums: [6, 5, 0, 4, 2, 3]}
    output: 1
  - name: "generate-8-30"
    input: {nums: [0, 5, 4, 1, 6, 2]}
    output: 3
  - name: "generate-8-31"
    input: {nums: [0, 3, 2, 1]}
    output: 4
  - name: "generate-8-32"
    input: {nums: [6, 0, 3, 2, 4, 5]}
    output: 1
  - name: "generate-8-33"
    input: {nums: [5, 3, 2, 0, 7, 4, 1, 8]}
    output: 6
  - name: "generate-8-34"
    input: {nums: [1, 3, 6, 0, 5, 2, 7, 4]}
    output: 8
  - name: "generate-8-35"
    input: {nums: [3, 1, 4, 2, 5]}
    output: 0
  - name: "generate-8-36"
    input: {nums: [4, 2, 1, 7, 3, 5, 0]}
    output: 6
  - name: "generate-8-37"
    input: {nums: [4, 6, 2, 3, 1, 5]}
    output: 0
  - name: "generate-8-38"
    input: {nums: [0, 5, 7, 6, 1, 3, 8, 2]}
    output: 4
  - name: "generate-8-39"
    input: {nums: [5, 7, 4, 1, 0, 6, 2]}
    output: 3
  - name: "generate-8-40"
    input: {nums: [2, 4, 1, 3]}
    output: 0
  - name: "generate-8-41"
    input: {nums: [1, 2, 3, 6, 0, 4]}
    output: 5
  - name: "generate-8-42"
    input: {nums: [0, 1, 3, 6, 2, 5]}
    output: 4
  - name: "generate-8-43"
    input: {nums: [3, 1, 2, 4]}
    output: 0
  - name: "generate-8-44"
    input: {nums: [4, 0, 6, 1, 5, 2]}
    output: 3
  - name: "generate-8-45"
    input: {nums: [5, 3, 0, 4, 1, 2]}
    output: 6
  - name: "generate-8-46"
    input: {nums: [4, 0, 2, 1]}
    output: 3
  - name: "generate-8-47"
    input: {nums: [3, 0, 2, 1]}
    output: 4
  - name: "generate-8-48"
    input: {nums: [2, 6, 0, 8, 7, 5, 3, 4]}
    output: 1
  - name: "generate-8-49"
    input: {nums: [1, 7, 0, 3, 5, 2, 6]}
    output: 4
  - name: "generate-8-50"
    input: {nums: [1, 6, 2, 4, 5, 3]}
    output: 0
  - name: "generate-8-51"
    input: {nums: [4, 1, 3, 2, 0]}
    output: 5
  - name: "generate-8-52"
    input: {nums: [1, 5, 0, 3, 4]}
    output: 2
  - name: "generate-8-53"
    input: {nums: [6, 5, 2, 0, 3, 1]}
    output: 4
  - name: "generate-8-54"
    input: {nums: [2, 6, 0, 5, 4, 1]}
    output: 3
  - name: "generate-8-55"
    input: {nums: [7, 0, 4, 1, 3, 5, 2, 8]}
    output: 6
  - name: "generate-8-56"
    input: {nums: [5, 0, 1, 4, 8, 2, 6, 3]}
    output: 7
  - name: "generate-8-57"
    input: {nums: [2, 1, 3, 4, 5]}
    output: 0
  - name: "generate-8-58"
    input: {nums: [4, 2, 3, 0]}
    output: 1
  - name: "generate-8-59"
    input: {nums: [2, 6, 5, 0, 1, 3, 8, 7]}
    output: 4
  - name: "generate-8-60"
    input: {nums: [5, 1, 0, 4, 3]}
    output: 2
  - name: "generate-8-61"
    input: {nums: [6, 4, 2, 5, 0, 7, 1]}
    output: 3
  - name: "generate-8-62"
    input: {nums: [0, 2, 4, 3, 5]}
    output: 1
  - name: "generate-8-63"
    input: {nums: [5, 1, 3, 2, 4]}
    output: 0
  - name: "generate-8-64"
    input: {nums: [2, 3, 4, 1]}
    output: 0
  - name: "generate-8-65"
    input: {nums: [4, 3, 2, 0, 5, 1]}
    output: 6
  - name: "generate-8-66"
    input: {nums: [6, 4, 3, 2, 5, 0]}
    output: 1
  - name: "generate-8-67"
    input: {nums: [7, 2, 8, 1, 6, 5, 3, 4]}
    output: 0
  - name: "generate-8-68"
    input: {nums: [4, 6, 5, 1, 8, 7, 0, 2]}
    output: 3
  - name: "generate-8-69"
    input: {nums: [1, 6, 8, 0, 5, 4, 3, 7]}
    output: 2
  - name: "generate-8-70"
    input: {nums: [2, 1, 3, 4]}
    output: 0
  - name: "generate-8-71"
    input: {nums: [0, 6, 2, 3, 1, 7, 5]}
    output: 4
  - name: "generate-8-72"
    input: {nums: [5, 0, 1, 4, 2]}
    output: 3
  - name: "generate-8-73"
    input: {nums: [3, 2, 1, 4]}
    output: 0
  - name: "generate-8-74"
    input: {nums: [4, 3, 0, 2]}
    output: 1
  - name: "generate-8-75"
    input: {nums: [2, 4, 3, 0, 1]}
    output: 5
  - name: "generate-8-76"
    input: {nums: [3, 0, 1, 2]}
    output: 4
  - name: "generate-8-77"
    input: {nums: [0, 1, 3, 4, 2, 5]}
    output: 6
  - name: "generate-8-78"
    input: {nums: [6, 2, 5, 7, 3, 0, 1]}
    output: 4
  - name: "generate-8-79"
    input: {nums: [5, 6, 0, 1, 3, 2, 4]}
    output: 7
  - name: "generate-8-80"
    input: {nums: [8, 3, 1, 5, 0, 6, 7, 2]}
    output: 4
  - name: "generate-8-81"
    input: {nums: [3, 2, 1, 6, 5, 4]}
    output: 0
  - name: "generate-8-82"
    input: {nums: [4, 1, 2, 0]}
    output: 3
  - name: "generate-8-83"
    input: {nums: [0, 4, 3, 1]}
    output: 2
  - name: "generate-8-84"
    input: {nums: [7, 1, 3, 5, 4, 0, 8, 2]}
    output: 6
  - name: "generate-8-85"
    input: {nums: [4, 0, 3, 2]}
    output: 1
  - name: "generate-8-86"
    input: {nums: [4, 1, 2, 3]}
    output: 0
  - name: "generate-8-87"
    input: {nums: [1, 2, 4, 5, 3]}
    output: 0
  - name: "generate-8-88"
    input: {nums: [3, 0, 1, 4]}
    output: 2
  - name: "generate-8-89"
    input: {nums: [7, 1, 0, 4, 2, 5, 3]}
    output: 6
  - name: "generate-8-90"
    input: {nums: [2, 4, 0, 6, 5, 1]}
    output: 3
  - name: "generate-8-91"
    input: {nums: [5, 1, 2, 3, 6, 8, 0, 7]}
    output: 4
  - name: "generate-8-92"
    input: {nums: [0, 2, 5, 3, 1]}
    output: 4
  - name: "generate-8-93"
    input: {nums: [2, 5, 1, 3, 4]}
    output: 0
  - name: "generate-8-94"
    input: {nums: [5, 1, 2, 6, 7, 3, 4]}
    output: 0
  - name: "generate-8-95"
    input: {nums: [0, 4, 1, 2]}
    output: 3
  - name: "generate-8-96"
    input: {nums: [6, 8, 1, 4, 7, 5, 2, 0]}
    output: 3
  - name: "generate-8-97"
    input: {nums: [6, 0, 1, 3, 2, 4, 7]}
    output: 5
  - name: "generate-8-98"
    input: {nums: [1, 2, 3, 0]}
    output: 4
  - name: "generate-8-99"
    input: {nums: [3, 6, 0, 4, 2, 5]}
    output: 1
  - name: "generate-8-100"
    input: {nums: [5, 0, 3, 4, 2, 6]}
    output: 1
  - name: "generate-8-101"
    input: {nums: [2, 1, 3, 4, 6, 5]}
    output: 0
  - name: "generate-8-102"
    input: {nums: [4, 3, 0, 1]}
    output: 2
  - name: "generate-8-103"
    input: {nums: [2, 1, 3, 0]}
    output: 4
  - name: "generate-8-104"
    input: {nums: [6, 4, 7, 1, 0, 2, 5]}
    output: 3
  - name: "generate-8-105"
    input: {nums: [2, 1, 4, 3]}
    output: 0
  - name: "generate-8-106"
    input: {nums: [3, 1, 0, 2]}
    output: 4
  - name: "generate-8-107"
    input: {nums: [1, 4, 0, 5, 6, 2]}
    output: 3
  - name: "generate-8-108"
    input: {nums: [2, 5, 4, 3, 0, 7, 1]}
    output: 6
  - name: "generate-8-109"
    input: {nums: [8, 5, 7, 0, 4, 3, 2, 1]}
    output: 6
  - name: "generate-8-110"
    input: {nums: [4, 1, 0, 3]}
    output: 2
  - name: "generate-8-111"
    input: {nums: [7, 6, 3, 0, 4, 5, 8, 1]}
    output: 2
  - name: "generate-8-112"
    input: {nums: [0, 1, 6, 4, 2, 3]}
    output: 5
  - name: "generate-8-113"
    input: {nums: [5, 3, 1, 2, 0]}
    output: 4
  - name: "generate-8-114"
    input: {nums: [2, 1, 6, 4, 3, 0]}
    output: 5
  - name: "generate-8-115"
    input: {nums: [0, 4, 1, 5, 2]}
    output: 3
  - name: "generate-8-116"
    input: {nums: [2, 1, 4, 6, 5, 0]}
    output: 3
  - name: "generate-8-117"
    input: {nums: [0, 3, 2, 4, 1]}
    output: 5
  - name: "generate-8-118"
    input: {nums: [2, 1, 5, 0, 4]}
    output: 3
  - name: "generate-8-119"
    input: {nums: [2, 3, 4, 1, 0, 5]}
    output: 6
  - name: "generate-8-120"
    input: {nums: [3, 0, 1, 4, 2]}
    output: 5
  - name: "generate-8-121"
    input: {nums: [7, 5, 6, 0, 3, 4, 2]}
    output: 1
  - name: "generate-8-122"
    input: {nums: [0, 2, 3, 5, 4]}
    output: 1
  - name: "generate-8-123"
    input: {nums: [2, 0, 7, 6, 3, 5, 1, 4]}
    output: 8
  - name: "generate-8-124"
    input: {nums: [3, 7, 1, 6, 0, 2, 5]}
    output: 4
  - name: "generate-8-125"
    input: {nums: [2, 4, 3, 0, 1, 6]}
    output: 5
  - name: "generate-8-126"
    input: {nums: [5, 7, 8, 6, 2, 1, 3, 0]}
    output: 4
  - name: "generate-8-127"
    input: {nums: [8, 2, 0, 3, 4, 5, 1, 7]}
    output: 6
  - name: "generate-8-128"
    input: {nums: [3, 2, 7, 6, 0, 4, 1]}
    output: 5
  - name: "generate-8-129"
    input: {nums: [4, 1, 0, 2]}
    output: 3
  - name: "generate-8-130"
    input: {nums: [1, 5, 2, 7, 3, 4, 0]}
    output: 6
  - name: "generate-8-131"
    input: {nums: [0, 4, 6, 7, 5, 1, 2]}
    output: 3
  - name: "generate-8-132"
    input: {nums: [4, 2, 0, 3, 1, 6]}
    output: 5
  - name: "generate-8-133"
    input: {nums: [4, 0, 1, 3, 5]}
    output: 2
  - name: "generate-8-134"
    input: {nums: [7, 8, 6, 4, 0, 5, 3, 1]}
    output: 2
  - name: "generate-8-135"
    input: {nums: [0, 1, 8, 7, 4, 6, 2, 5]}
    output: 3
  - name: "generate-8-136"
    input: {nums: [4, 3, 6, 7, 5, 2, 1, 8]}
    output: 0
  - name: "generate-8-137"
    input: {nums: [2, 0, 3, 4]}
    output: 1
  - name: "generate-8-138"
    input: {nums: [6, 4, 0, 2, 1, 3]}
    output: 5
  - name: "generate-8-139"
    input: {nums: [1, 6, 5, 3, 4, 0, 7]}
    output: 2
  - name: "generate-8-140"
    input: {nums: [2, 0, 1, 6, 4, 8, 3, 5]}
    output: 7
  - name: "generate-33-1"
    input: {nums: [14, 11, 6, 10, 19, 24, 4, 17, 0, 16, 5, 18, 13, 2, 22, 23, 21, 20, 12, 1, 3, 8, 15, 9]}
    output: 7
  - name: "generate-33-2"
    input: {nums: [15, 16, 6, 13, 8, 1, 10, 7, 18, 3, 17, 5, 0, 12, 2, 19, 9, 4, 11]}
    output: 14
  - name: "generate-33-3"
    input: {nums: [10, 11, 4, 5, 6, 8, 0, 2, 1, 9, 3]}
    output: 7
  - name: "generate-33-4"
    input: {nums: [10, 16, 5, 14, 9, 1, 28, 0, 12, 15, 22, 19, 2, 23, 6, 8, 7, 26, 11, 13, 17, 21, 24, 4, 3, 29, 20, 25, 27]}
    output: 18
  - name: "generate-33-5"
    input: {nums: [13, 30, 2, 26, 17, 1, 19, 7, 15, 9, 22, 4, 0, 16, 28, 11, 12, 25, 14, 6, 31, 23, 24, 21, 3, 5, 29, 10, 20, 18, 8]}
    output: 27
  - name: "generate-33-6"
    input: {nums: [4, 9, 5, 8, 7, 6, 0, 2, 3]}
    output: 1
  - name: "generate-33-7"
    input: {nums: [5, 7, 6, 9, 8, 2, 1, 0, 10, 4]}
    output: 3
  - name: "generate-33-8"
    input: {nums: [9, 21, 22, 23, 25, 17, 15, 27, 12, 16, 28, 7, 20, 18, 24, 6, 3, 11, 0, 19, 2, 14, 26, 1, 10, 4, 5, 13]}
    output: 8
  - name: "generate-33-9"
    input: {nums: [5, 0, 12, 17, 1, 4, 7, 13, 16, 2, 22, 11, 15, 18, 21, 3, 14, 8, 9, 19, 20, 10]}
    output: 6
  - name: "generate-33-10"
    input: {nums: [8, 4, 10, 15, 12, 7, 0, 5, 14, 1, 6, 3, 9, 13, 16, 2]}
    output: 11
  - name: "generate-33-11"
    input: {nums: [17, 8, 14, 7, 4, 2, 5, 10, 0, 19, 11, 9, 21, 15, 22, 1, 6, 13, 20, 18, 12, 16]}
    output: 3
  - name: "generate-33-12"
    input: {nums: [15, 14, 20, 11, 21, 6, 0, 4, 12, 19, 10, 24, 8, 9, 18, 16, 7, 1, 13, 17, 2, 25, 5, 22, 3, 26]}
    output: 23
  - name: "generate-33-13"
    input: {nums: [3, 8, 4, 9, 10, 5, 1, 2, 6, 7]}
    output: 0
  - name: "generate-33-14"
    input: {nums: [22, 2, 13, 16, 0, 11, 5, 24, 15, 21, 10, 19, 9, 18, 3, 6, 25, 7, 12, 8, 4, 20, 23, 1, 14]}
    output: 17
  - name: "generate-33-15"
    input: {nums: [3, 11, 1, 10, 0, 5, 4, 12, 9, 8, 7, 6]}
    output: 2
  - name: "generate-33-16"
    input: {nums: [13, 6, 12, 11, 10, 9, 3, 5, 0, 7, 2, 8, 1]}
    output: 4
  - name: "generate-33-17"
    input: {nums: [2, 9, 20, 8, 7, 14, 19, 18, 12, 24, 16, 27, 11, 0, 10, 23, 1, 13, 26, 15, 25, 17, 4, 21, 5, 6, 3]}
    output: 22
  - name: "generate-33-18"
    input: {nums: [11, 17, 2, 20, 7, 12, 16, 19, 1, 5, 8, 22, 10, 4, 26, 9, 28, 25, 14, 21, 24, 0, 6, 27, 3, 15, 23, 18]}
    output: 13
  - name: "generate-33-19"
    input: {nums: [17, 4, 11, 14, 10, 16, 3, 8, 12, 0, 6, 7, 18, 15, 5, 13, 9, 1]}
    output: 2
  - name: "generate-33-20"
    input: {nums: [2, 6, 19, 20, 21, 3, 7, 8, 18, 16, 1, 14, 9, 13, 11, 12, 5, 10, 22, 0, 4, 15]}
    output: 17
  - name: "generate-33-21"
    input: {nums: [10, 7, 12, 9, 13, 0, 4, 3, 5, 6, 8, 1, 14, 11]}
    output: 2
  - name: "generate-33-22"
    input: {nums: [15, 13, 19, 9, 21, 26, 25, 20, 22, 4, 24, 17, 8, 18, 0, 10, 11, 2, 16, 12, 14, 7, 1, 5, 23, 6]}
    output: 3
  - name: "generate-33-23"
    input: {nums: [5, 16, 12, 17, 2, 6, 0, 3, 7, 10, 1, 8, 13, 4, 11, 15, 9]}
    output: 14
  - name: "generate-33-24"
    input: {nums: [13, 14, 1, 15, 4, 16, 21, 9, 12, 30, 25, 7, 28, 27, 26, 8, 20, 3, 24, 17, 0, 23, 19, 18, 29, 11, 5, 6, 31, 2, 10]}
    output: 22
  - name: "generate-33-25"
    input: {nums: [3, 33, 10, 6, 26, 5, 4, 29, 0, 27, 30, 12, 32, 21, 14, 22, 24, 28, 16, 7, 31, 15, 23, 25, 1, 17, 18, 13, 11, 8, 2, 20, 19]}
    output: 9
  - name: "generate-33-26"
    input: {nums: [6, 8, 9, 5, 1, 10, 11, 3, 0, 2, 7]}
    output: 4
  - name: "generate-33-27"
    input: {nums: [18, 10, 11, 6, 21, 16, 22, 3, 23, 20, 1, 8, 0, 4, 14, 12, 2, 17, 9, 15, 7, 19, 5]}
    output: 13
  - name: "generate-33-28"
    input: {nums: [1, 5, 12, 14, 10, 3, 0, 6, 11, 9, 2, 4, 7, 13]}
    output: 8
  - name: "generate-33-29"
    input: {nums: [26, 12, 7, 28, 24, 5, 16, 20, 22, 27, 29, 17, 11, 14, 18, 21, 6, 4, 23, 2, 8, 25, 0, 9, 15, 1, 3, 10, 13]}
    output: 19
  - name: "generate-33-30"
    input: {nums: [2, 21, 1, 4, 15, 9, 29, 16, 19, 3, 11, 31, 17, 14, 22, 10, 8, 0, 27, 12, 25, 24, 32, 6, 7, 20, 28, 13, 30, 5, 26, 23]}
    output: 18
  - name: "generate-33-31"
    input: {nums: [8, 0, 5, 7, 3, 4, 2, 6, 1, 11, 9]}
    output: 10
  - name: "generate-33-32"
    input: {nums: [4, 22, 26, 10, 18, 14, 6, 20, 24, 16, 3, 9, 17, 5, 1, 2, 0, 19, 7, 15, 25, 23, 13, 11, 8, 21]}
    output: 12
  - name: "generate-33-33"
    input: {nums: [25, 3, 28, 10, 26, 14, 30, 11, 2, 29, 8, 24, 22, 17, 13, 19, 23, 7, 20, 12, 5, 1, 9, 0, 18, 6, 16, 4, 15, 27]}
    output: 21
  - name: "generate-33-34"
    input: {nums: [12, 2, 5, 1, 3, 11, 9, 7, 4, 0, 14, 13, 10, 6, 8]}
    output: 15
  - name: "generate-33-35"
    input: {nums: [8, 13, 4, 0, 5, 16, 6, 10, 15, 1, 3, 7, 17, 12, 11, 14, 18, 9]}
    output: 2
  - name: "generate-33-36"
    input: {nums: [14, 18, 2, 19, 16, 10, 4, 9, 12, 3, 8, 7, 15, 11, 1, 17, 13, 6, 20, 5]}
    output: 0
  - name: "generate-33-37"
    input: {nums: [16, 5, 3, 6, 1, 12, 13, 14, 15, 2, 9, 0, 4, 7, 8, 11]}
    output: 10
  - name: "generate-33-38"
    input: {nums: [16, 1, 0, 23, 21, 20, 13, 15, 19, 24, 3, 14, 25, 22, 8, 26, 7, 18, 4, 9, 10, 27, 12, 2, 6, 5, 17]}
    output: 11
  - name: "generate-33-39"
    input: {nums: [1, 9, 4, 21, 6, 17, 8, 14, 23, 2, 13, 7, 15, 22, 24, 19, 16, 20, 11, 25, 3, 10, 5, 12, 18]}
    output: 0
  - name: "generate-33-40"
    input: {nums: [23, 16, 20, 18, 8, 5, 14, 3, 22, 19, 21, 17, 10, 11, 9, 7, 0, 6, 2, 4, 12, 13, 15]}
    output: 1
  - name: "generate-33-41"
    input: {nums: [2, 9, 12, 8, 11, 3, 10, 5, 0, 1, 7, 13, 4]}
    output: 6
  - name: "generate-33-42"
    input: {nums: [4, 3, 1, 0]}
    output: 2
  - name: "generate-33-43"
    input: {nums: [15, 5, 11, 18, 1, 12, 6, 9, 17, 7, 0, 20, 3, 8, 19, 14, 10, 13, 16, 21, 2]}
    output: 4
  - name: "generate-33-44"
    input: {nums: [19, 5, 22, 9, 11, 8, 17, 13, 4, 10, 20, 21, 14, 16, 23, 0, 1, 18, 6, 12, 2, 15, 3]}
    output: 7
  - name: "generate-33-45"
    input: {nums: [20, 13, 2, 7, 12, 18, 9, 10, 5, 11, 4, 17, 1, 16, 3, 14, 19, 8, 6, 0]}
    output: 15
  - name: "generate-33-46"
    input: {nums: [28, 6, 19, 27, 31, 7, 4, 12, 1, 22, 10, 13, 5, 3, 30, 8, 9, 11, 16, 0, 17, 18, 14, 2, 33, 24, 15, 20, 25, 26, 29, 32, 21]}
    output: 23
  - name: "generate-33-47"
    input: {nums: [19, 8, 6, 9, 1, 28, 17, 21, 23, 22, 16, 5, 24, 31, 0, 29, 3, 12, 30, 11, 13, 27, 14, 25, 2, 15, 26, 7, 10, 18, 4]}
    output: 20
  - name: "generate-33-48"
    input: {nums: [1, 11, 8, 0, 6, 3, 13, 9, 5, 2, 12, 4, 7]}
    output: 10
  - name: "generate-33-49"
    input: {nums: [5, 27, 10, 25, 30, 3, 2, 9, 20, 0, 13, 16, 18, 26, 15, 21, 12, 4, 1, 17, 29, 7, 24, 6, 28, 11, 22, 14, 8, 19]}
    output: 23
  - name: "generate-33-50"
    input: {nums: [12, 11, 5, 6, 10, 3, 8, 9, 4, 2, 1, 0]}
    output: 7
  - name: "generate-33-51"
    input: {nums: [1, 2, 8, 5, 4, 0, 10, 6, 3, 9, 11]}
    output: 7
  - name: "generate-33-52"
    input: {nums: [16, 18, 15, 9, 11, 5, 8, 6, 20, 14, 4, 19, 7, 13, 0, 3, 12, 2, 17, 10]}
    output: 1
  - name: "generate-33-53"
    input: {nums: [4, 3, 13, 12, 7, 2, 11, 9, 5, 0, 6, 8, 1]}
    output: 10
  - name: "generate-33-54"
    input: {nums: [4, 9, 8, 1, 3, 0, 2, 6, 7]}
    output: 5
  - name: "generate-33-55"
    input: {nums: [5, 19, 21, 11, 9, 8, 1, 15, 7, 16, 2, 14, 17, 13, 0, 3, 10, 6, 20, 4, 12]}
    output: 18
  - name: "generate-33-56"
    input: {nums: [3, 6, 1, 2, 5, 4, 7]}
    output: 0
  - name: "generate-33-57"
    input: {nums: [4, 17, 3, 8, 21, 12, 23, 0, 19, 10, 2, 18, 15, 13, 1, 16, 22, 24, 7, 14, 25, 6, 20, 11, 5]}
    output: 9
  - name: "generate-33-58"
    input: {nums: [4, 6, 11, 19, 21, 5, 23, 12, 22, 13, 8, 20, 3, 25, 9, 26, 10, 16, 15, 17, 2, 7, 24, 0, 1, 18]}
    output: 14
  - name: "generate-33-59"
    input: {nums: [3, 5, 11, 14, 4, 10, 9, 15, 7, 13, 12, 2, 8, 0, 1]}
    output: 6
  - name: "generate-33-60"
    input: {nums: [10, 22, 12, 20, 19, 9, 26, 14, 15, 24, 23, 8, 27, 16, 5, 29, 0, 6, 11, 3, 13, 4, 25, 21, 17, 1, 18, 7, 28]}
    output: 2
  - name: "generate-33-61"
    input: {nums: [4, 9, 1, 0, 10, 3, 7, 8, 5, 11, 2]}
    output: 6
  - name: "generate-33-62"
    input: {nums: [7, 4, 0, 2, 8, 3, 6, 5]}
    output: 1
  - name: "generate-33-63"
    input: {nums: [4, 3, 7, 17, 16, 1, 9, 12, 0, 5, 13, 6, 2, 14, 21, 20, 19, 15, 8, 18, 11]}
    output: 10
  - name: "generate-33-64"
    input: {nums: [6, 9, 12, 10, 2, 7, 8, 11, 0, 1, 3, 4]}
    output: 5
  - name: "generate-33-65"
    input: {nums: [16, 20, 8, 5, 9, 14, 18, 3, 11, 12, 13, 4, 7, 0, 17, 1, 6, 15, 19, 10]}
    output: 2
  - name: "generate-33-66"
    input: {nums: [1, 6, 7, 4, 5, 0, 2, 8]}
    output: 3
  - name: "generate-33-67"
    input: {nums: [5, 2, 13, 10, 4, 6, 3, 12, 14, 0, 8, 1, 7, 11, 9]}
    output: 15
  - name: "generate-33-68"
    input: {nums: [9, 1, 3, 0, 6, 2, 8, 7, 4]}
    output: 5
  - name: "generate-33-69"
    input: {nums: [6, 5, 2, 8, 7, 3, 1, 4]}
    output: 0
  - name: "generate-33-70"
    input: {nums: [10, 15, 7, 5, 16, 2, 8, 11, 21, 1, 20, 25, 9, 23, 14, 17, 0, 12, 13, 4, 6, 19, 24, 18, 22]}
    output: 3
  - name: "generate-33-71"
    input: {nums: [18, 17, 15, 27, 26, 29, 23, 4, 24, 28, 8, 12, 10, 3, 21, 20, 14, 31, 19, 1, 2, 13, 16, 30, 5, 25, 0, 9, 6, 7, 11]}
    output: 22
  - name: "generate-33-72"
    input: {nums: [11, 25, 8, 19, 28, 20, 9, 2, 22, 1, 17, 12, 14, 27, 6, 4, 26, 18, 23, 15, 21, 24, 7, 10, 5, 3, 0, 16]}
    output: 13
  - name: "generate-33-73"
    input: {nums: [0, 4, 19, 11, 15, 17, 10, 14, 20, 22, 16, 23, 3, 21, 7, 2, 12, 9, 8, 26, 1, 25, 13, 24, 6, 5]}
    output: 18
  - name: "generate-33-74"
    input: {nums: [10, 11, 15, 8, 0, 5, 14, 2, 3, 4, 16, 1, 6, 13, 7, 12]}
    output: 9
  - name: "generate-33-75"
    input: {nums: [2, 25, 24, 16, 22, 12, 14, 6, 20, 9, 4, 27, 8, 3, 10, 1, 18, 19, 15, 21, 26, 5, 13, 7, 23, 17, 28, 11]}
    output: 0
  - name: "generate-33-76"
    input: {nums: [3, 14, 2, 0, 15, 8, 10, 18, 5, 11, 13, 21, 19, 1, 12, 16, 7, 4, 17, 9, 6]}
    output: 20
  - name: "generate-33-77"
    input: {nums: [28, 2, 27, 17, 10, 20, 14, 19, 26, 6, 13, 9, 4, 11, 3, 12, 21, 1, 15, 7, 0, 5, 22, 8, 23, 16, 29, 24, 18, 25]}
    output: 30
  - name: "generate-33-78"
    input: {nums: [9, 23, 2, 4, 16, 20, 18, 3, 6, 7, 12, 21, 11, 14, 8, 17, 5, 0, 13, 10, 1, 15, 22]}
    output: 19
  - name: "generate-33-79"
    input: {nums: [17, 10, 4, 5, 0, 7, 18, 14, 15, 1, 9, 12, 16, 21, 20, 3, 8, 6, 13, 2, 11]}
    output: 19
  - name: "generate-33-80"
    input: {nums: [23, 15, 2, 25, 21, 5, 13, 22, 24, 14, 12, 16, 3, 29, 10, 0, 9, 4, 19, 7, 11, 20, 27, 6, 28, 8, 18, 26, 17]}
    output: 1
  - name: "generate-33-81"
    input: {nums: [9, 11, 30, 0, 26, 13, 21, 18, 25, 22, 10, 8, 7, 14, 17, 28, 24, 6, 5, 1, 2, 29, 4, 23, 19, 16, 27, 3, 20, 15]}
    output: 12
  - name: "generate-33-82"
    input: {nums: [4, 0, 7, 3, 8, 6, 5, 9, 1]}
    output: 2
  - name: "generate-33-83"
    input: {nums: [3, 13, 30, 29, 7, 10, 16, 4, 27, 23, 15, 1, 18, 17, 5, 26, 20, 32, 12, 2, 19, 14, 21, 28, 0, 24, 6, 22, 25, 11, 8, 9]}
    output: 31
  - name: "generate-33-84"
    input: {nums: [2, 14, 3, 12, 6, 15, 8, 13, 5, 7, 1, 10, 0, 4, 9]}
    output: 11
  - name: "generate-33-85"
    input: {nums: [13, 8, 11, 15, 1, 2, 4, 6, 19, 3, 0, 14, 22, 20, 10, 18, 5, 12, 16, 17, 9, 7]}
    output: 21
  - name: "generate-33-86"
    input: {nums: [17, 2, 26, 28, 6, 21, 18, 3, 23, 27, 22, 14, 8, 10, 1, 15, 11, 24, 0, 13, 19, 9, 4, 20, 12, 25, 16, 7]}
    output: 5
  - name: "generate-33-87"
    input: {nums: [3, 10, 5, 6, 8, 11, 0, 9, 4, 13, 14, 7, 12, 1, 15]}
    output: 2
  - name: "generate-33-88"
    input: {nums: [2, 8, 10, 7, 18, 15, 6, 14, 13, 0, 3, 11, 12, 9, 19, 5, 17, 1, 16]}
    output: 4
  - name: "generate-33-89"
    input: {nums: [5, 13, 21, 20, 9, 0, 17, 8, 6, 15, 1, 10, 7, 19, 3, 16, 4, 2, 14, 11, 12]}
    output: 18
  - name: "generate-33-90"
    input: {nums: [27, 22, 5, 17, 11, 9, 12, 8, 23, 28, 21, 16, 4, 14, 25, 30, 19, 24, 6, 10, 3, 18, 26, 15, 7, 1, 0, 13, 2, 29]}
    output: 20
  - name: "generate-33-91"
    input: {nums: [7, 19, 10, 9, 17, 21, 1, 18, 16, 0, 11, 12, 22, 20, 5, 14, 23, 13, 24, 3, 8, 15, 4, 6]}
    output: 2
  - name: "generate-33-92"
    input: {nums: [3, 0, 6, 2, 1, 7, 5]}
    output: 4
  - name: "generate-33-93"
    input: {nums: [26, 5, 23, 11, 2, 13, 0, 3, 17, 27, 9, 29, 14, 1, 18, 20, 7, 22, 19, 6, 4, 10, 12, 25, 21, 16, 24, 15, 28]}
    output: 8
  - name: "generate-33-94"
    input: {nums: [0, 8, 3, 4, 1, 2, 6, 7, 9, 10]}
    output: 5
  - name: "generate-33-95"
    input: {nums: [9, 10, 11, 12, 8, 4, 0, 2, 3, 1, 5, 6]}
    output: 7
  - name: "generate-33-96"
    input: {nums: [8, 3, 10, 9, 6, 13, 1, 12, 0, 11, 2, 14, 5, 7]}
    output: 4
  - name: "generate-33-97"
    input: {nums: [9, 7, 2, 5, 4, 14, 10, 3, 12, 13, 8, 1, 17, 16, 6, 11, 15]}
    output: 0
  - name: "generate-33-98"
    input: {nums: [13, 4, 8, 6, 15, 2, 14, 12, 7, 5, 11, 0, 3, 10, 9]}
    output: 1
  - name: "generate-33-99"
    input: {nums: [2, 0, 3, 5, 1]}
    output: 4
  - name: "generate-33-100"
    input: {nums: [1, 9, 18, 19, 27, 13, 21, 6, 7, 11, 15, 8, 4, 22, 23, 14, 5, 12, 16, 17, 25, 0, 20, 24, 26, 28, 3, 2]}
    output: 10
  - name: "worst-10000-1"
    generate: {with: worst, size: 10000, seed: 10000001, digest: 25d64a7a89d23171031dcd1948cd044e}
    output: 8217
  - name: "worst-10000-2"
    generate: {with: worst, size: 10000, seed: 10000002, digest: d942d0617637083469418a5aae84e10e}
    output: 4707
  - name: "worst-10000-3"
    generate: {with: worst, size: 10000, seed: 10000003, digest: 4d53cc2b3faeff4664f55f974dc8bc74}
    output: 3257
