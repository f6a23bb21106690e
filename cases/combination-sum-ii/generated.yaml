# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-4-1"
    input: {candidates: [1], target: 2}
    output: []
  - name: "every-4-2"
    input: {candidates: [2], target: 1}
    output: []
  - name: "every-4-3"
    input: {candidates: [2], target: 2}
    output: [[2]]
  - name: "every-4-4"
    input: {candidates: [1], target: 3}
    output: []
  - name: "every-4-5"
    input: {candidates: [2], target: 3}
    output: []
  - name: "every-4-6"
    input: {candidates: [3], target: 1}
    output: []
  - name: "every-4-7"
    input: {candidates: [3], target: 2}
    output: []
  - name: "every-4-8"
    input: {candidates: [3], target: 3}
    output: [[3]]
  - name: "every-4-9"
    input: {candidates: [1, 1], target: 1}
    output: [[1]]
  - name: "every-4-10"
    input: {candidates: [1, 1], target: 2}
    output: [[1, 1]]
  - name: "every-4-11"
    input: {candidates: [1, 1], target: 3}
    output: []
  - name: "every-4-12"
    input: {candidates: [1, 2], target: 1}
    output: [[1]]
  - name: "every-4-13"
    input: {candidates: [1, 2], target: 2}
    output: [[2]]
  - name: "every-4-14"
    input: {candidates: [1, 2], target: 3}
    output: [[1, 2]]
  - name: "every-4-15"
    input: {candidates: [1, 3], target: 1}
    output: [[1]]
  - name: "every-4-16"
    input: {candidates: [1, 3], target: 2}
    output: []
  - name: "every-4-17"
    input: {candidates: [1, 3], target: 3}
    output: [[3]]
  - name: "every-4-18"
    input: {candidates: [2, 1], target: 1}
    output: [[1]]
  - name: "every-4-19"
    input: {candidates: [2, 1], target: 2}
    output: [[2]]
  - name: "every-4-20"
    input: {candidates: [2, 1], target: 3}
    output: [[1, 2]]
  - name: "every-4-21"
    input: {candidates: [2, 2], target: 1}
    output: []
  - name: "every-4-22"
    input: {candidates: [2, 2], target: 2}
    output: [[2]]
  - name: "every-4-23"
    input: {candidates: [2, 2], target: 3}
    output: []
  - name: "every-4-24"
    input: {candidates: [2, 3], target: 1}
    output: []
  - name: "every-4-25"
    input: {candidates: [2, 3], target: 2}
    output: [[2]]
  - name: "every-4-26"
    input: {candidates: [2, 3], target: 3}
    output: [[3]]
  - name: "every-4-27"
    input: {candidates: [3, 1], target: 1}
    output: [[1]]
  - name: "every-4-28"
    input: {candidates: [3, 1], target: 2}
    output: []
  - name: "every-4-29"
    input: {candidates: [3, 1], target: 3}
    output: [[3]]
  - name: "every-4-30"
    input: {candidates: [3, 2], target: 1}
    output: []
  - name: "every-4-31"
    input: {candidates: [3, 2], target: 2}
    output: [[2]]
  - name: "every-4-32"
    input: {candidates: [3, 2], target: 3}
    output: [[3]]
  - name: "every-4-33"
    input: {candidates: [3, 3], target: 1}
    output: []
  - name: "every-4-34"
    input: {candidates: [3, 3], target: 2}
    output: []
  - name: "every-4-35"
    input: {candidates: [3, 3], target: 3}
    output: [[3]]
  - name: "every-4-36"
    input: {candidates: [1], target: 4}
    output: []
  - name: "every-4-37"
    input: {candidates: [2], target: 4}
    output: []
  - name: "every-4-38"
    input: {candidates: [3], target: 4}
    output: []
  - name: "every-4-39"
    input: {candidates: [1, 1], target: 4}
    output: []
  - name: "every-4-40"
    input: {candidates: [1, 2], target: 4}
    output: []
  - name: "every-4-41"
    input: {candidates: [1, 3], target: 4}
    output: [[1, 3]]
  - name: "every-4-42"
    input: {candidates: [2, 1], target: 4}
    output: []
  - name: "every-4-43"
    input: {candidates: [2, 2], target: 4}
    output: [[2, 2]]
  - name: "every-4-44"
    input: {candidates: [2, 3], target: 4}
    output: []
  - name: "every-4-45"
    input: {candidates: [3, 1], target: 4}
    output: [[1, 3]]
  - name: "every-4-46"
    input: {candidates: [3, 2], target: 4}
    output: []
  - name: "every-4-47"
    input: {candidates: [3, 3], target: 4}
    output: []
  - name: "every-4-48"
    input: {candidates: [1, 1, 1], target: 1}
    output: [[1]]
  - name: "every-4-49"
    input: {candidates: [1, 1, 1], target: 2}
    output: [[1, 1]]
  - name: "every-4-50"
    input: {candidates: [1, 1, 1], target: 3}
    output: [[1, 1, 1]]
  - name: "edges-6-1"
    input: {candidates: [5, 28, 9], target: 5}
    output: [[5]]
  - name: "edges-6-2"
    input: {candidates: [2, 9, 9], target: 5}
    output: []
  - name: "edges-6-3"
    input: {candidates: [42, 43, 32, 41, 26], target: 30}
    output: []
  - name: "edges-6-4"
    input: {candidates: [26, 49, 27, 26], target: 15}
    output: []
  - name: "edges-6-5"
    input: {candidates: [49, 49, 49, 49, 48, 49], target: 29}
    output: []
  - name: "edges-6-6"
    input: {candidates: [26, 50, 50, 50], target: 26}
    output: [[26]]
  - name: "edges-6-7"
    input: {candidates: [2, 1, 1, 50], target: 3}
    output: [[1, 2]]
  - name: "edges-6-8"
    input: {candidates: [1, 10], target: 10}
    output: [[10]]
  - name: "edges-6-9"
    input: {candidates: [2, 2, 2, 2], target: 1}
    output: []
  - name: "edges-6-10"
    input: {candidates: [2, 2, 2, 50, 1], target: 2}
    output: [[2]]
  - name: "edges-6-11"
    input: {candidates: [47, 48, 46, 50], target: 1}
    output: []
  - name: "edges-6-12"
    input: {candidates: [50, 50, 50, 50, 50], target: 1}
    output: []
  - name: "edges-6-13"
    input: {candidates: [50, 50, 50, 1], target: 30}
    output: []
  - name: "edges-6-14"
    input: {candidates: [50, 1, 3, 3, 9], target: 2}
    output: []
  - name: "edges-6-15"
    input: {candidates: [49, 49, 49, 26], target: 3}
    output: []
  - name: "edges-6-16"
    input: {candidates: [2, 9, 47, 41, 9, 9], target: 2}
    output: [[2]]
  - name: "edges-6-17"
    input: {candidates: [1, 25, 1, 1], target: 25}
    output: [[25]]
  - name: "edges-6-18"
    input: {candidates: [49, 49, 49, 49, 49, 26], target: 30}
    output: []
  - name: "edges-6-19"
    input: {candidates: [50, 50, 2, 50, 1, 1], target: 30}
    output: []
  - name: "edges-6-20"
    input: {candidates: [50, 48, 32, 32], target: 2}
    output: []
  - name: "edges-6-21"
    input: {candidates: [50, 50, 1, 1], target: 2}
    output: [[1, 1]]
  - name: "edges-6-22"
    input: {candidates: [1, 2, 25, 25, 25], target: 11}
    output: []
  - name: "edges-6-23"
    input: {candidates: [49, 50], target: 30}
    output: []
  - name: "edges-6-24"
    input: {candidates: [1, 1, 1, 3, 3], target: 2}
    output: [[1, 1]]
  - name: "edges-6-25"
    input: {candidates: [25, 25, 46], target: 2}
    output: []
  - name: "edges-6-26"
    input: {candidates: [40, 47], target: 15}
    output: []
  - name: "edges-6-27"
    input: {candidates: [49, 49, 2], target: 2}
    output: [[2]]
  - name: "edges-6-28"
    input: {candidates: [1, 9, 17, 25, 33], target: 7}
    output: []
  - name: "edges-6-29"
    input: {candidates: [1, 1, 1, 1, 25], target: 2}
    output: [[1, 1]]
  - name: "edges-6-30"
    input: {candidates: [25, 2, 1, 1, 1], target: 5}
    output: [[1, 1, 1, 2]]
  - name: "edges-6-31"
    input: {candidates: [1, 6, 26], target: 2}
    output: []
  - name: "edges-6-32"
    input: {candidates: [32, 32, 32, 2, 2, 1], target: 1}
    output: [[1]]
  - name: "edges-6-33"
    input: {candidates: [1, 1, 1, 1, 1, 1], target: 1}
    output: [[1]]
  - name: "edges-6-34"
    input: {candidates: [5, 9, 9, 15, 28], target: 29}
    output: [[5, 9, 15]]
  - name: "edges-6-35"
    input: {candidates: [3, 50, 2, 3, 26, 1], target: 1}
    output: [[1]]
  - name: "edges-6-36"
    input: {candidates: [50, 1, 1, 1, 1, 50], target: 2}
    output: [[1, 1]]
  - name: "edges-6-37"
    input: {candidates: [2, 1, 2], target: 4}
    output: [[2, 2]]
  - name: "edges-6-38"
    input: {candidates: [50, 50, 1, 25], target: 1}
    output: [[1]]
  - name: "edges-6-39"
    input: {candidates: [50, 50, 50, 48], target: 16}
    output: []
  - name: "edges-6-40"
    input: {candidates: [1, 1, 3, 2], target: 3}
    output: [[1, 2], [3]]
  - name: "generate-6-1"
    input: {candidates: [2, 3, 3, 1], target: 1}
    output: [[1]]
  - name: "generate-6-2"
    input: {candidates: [3, 1, 6], target: 6}
    output: [[6]]
  - name: "generate-6-3"
    input: {candidates: [1, 14, 11, 13], target: 27}
    output: [[13, 14]]
  - name: "generate-6-4"
    input: {candidates: [4, 4, 3, 3, 2], target: 10}
    output: [[2, 4, 4], [3, 3, 4]]
  - name: "generate-6-5"
    input: {candidates: [4], target: 4}
    output: [[4]]
  - name: "generate-6-6"
    input: {candidates: [6, 9, 2, 6, 8, 9], target: 23}
    output: [[2, 6, 6, 9], [6, 8, 9]]
  - name: "generate-6-7"
    input: {candidates: [5, 6], target: 5}
    output: [[5]]
  - name: "generate-6-8"
    input: {candidates: [6, 8, 7, 3, 6, 10], target: 10}
    output: [[3, 7], [10]]
  - name: "generate-6-9"
    input: {candidates: [5, 6, 5], target: 10}
    output: [[5, 5]]
  - name: "generate-6-10"
    input: {candidates: [4, 1, 5, 2, 1, 3], target: 5}
    output: [[1, 1, 3], [1, 4], [2, 3], [5]]
  - name: "generate-6-11"
    input: {candidates: [7, 20, 4, 7, 3, 9], target: 16}
    output: [[3, 4, 9], [7, 9]]
  - name: "generate-6-12"
    input: {candidates: [2, 1, 3, 1, 2, 3], target: 11}
    output: [[1, 2, 2, 3, 3]]
  - name: "generate-6-13"
    input: {candidates: [5, 1], target: 6}
    output: [[1, 5]]
  - name: "generate-6-14"
    input: {candidates: [3, 4, 6, 4, 9], target: 7}
    output: [[3, 4]]
  - name: "generate-6-15"
    input: {candidates: [11, 12, 5, 19], target: 24}
    output: [[5, 19]]
  - name: "generate-6-16"
    input: {candidates: [2, 3, 2], target: 3}
    output: [[3]]
  - name: "generate-6-17"
    input: {candidates: [6, 1, 6, 2, 2, 1], target: 10}
    output: [[1, 1, 2, 6], [2, 2, 6]]
  - name: "generate-6-18"
    input: {candidates: [2, 3, 3], target: 3}
    output: [[3]]
  - name: "generate-6-19"
    input: {candidates: [12, 2, 10, 9, 9], target: 24}
    output: [[2, 10, 12]]
  - name: "generate-6-20"
    input: {candidates: [3, 3], target: 6}
    output: [[3, 3]]
  - name: "generate-6-21"
    input: {candidates: [2, 2, 2, 3], target: 2}
    output: [[2]]
  - name: "generate-6-22"
    input: {candidates: [1, 2, 2, 1], target: 3}
    output: [[1, 2]]
  - name: "generate-6-23"
    input: {candidates: [2, 4], target: 17}
    output: []
  - name: "generate-6-24"
    input: {candidates: [5, 6, 4, 5, 5], target: 5}
    output: [[5]]
  - name: "generate-6-25"
    input: {candidates: [3, 5, 8, 5, 8], target: 21}
    output: [[3, 5, 5, 8], [5, 8, 8]]
  - name: "generate-6-26"
    input: {candidates: [2, 1, 5, 3, 5], target: 1}
    output: [[1]]
  - name: "generate-6-27"
    input: {candidates: [3, 2, 4, 1], target: 5}
    output: [[1, 4], [2, 3]]
  - name: "generate-6-28"
    input: {candidates: [3, 2, 1], target: 6}
    output: [[1, 2, 3]]
  - name: "generate-6-29"
    input: {candidates: [3, 3, 3, 1, 1], target: 2}
    output: [[1, 1]]
  - name: "generate-6-30"
    input: {candidates: [8, 2, 7, 10], target: 10}
    output: [[2, 8], [10]]
  - name: "generate-6-31"
    input: {candidates: [10, 7, 8], target: 7}
    output: [[7]]
  - name: "generate-6-32"
    input: {candidates: [1, 1], target: 23}
    output: []
  - name: "generate-6-33"
    input: {candidates: [4, 10, 5, 3, 4, 7], target: 20}
    output: [[3, 7, 10], [4, 4, 5, 7]]
  - name: "generate-6-34"
    input: {candidates: [2], target: 10}
    output: []
  - name: "generate-6-35"
    input: {candidates: [4, 2], target: 4}
    output: [[4]]
  - name: "generate-6-36"
    input: {candidates: [4, 8], target: 18}
    output: []
  - name: "generate-6-37"
    input: {candidates: [8, 10], target: 11}
    output: []
  - name: "generate-6-38"
    input: {candidates: [6, 1, 6], target: 6}
    output: [[6]]
  - name: "generate-6-39"
    input: {candidates: [4, 4, 4], target: 8}
    output: [[4, 4]]
  - name: "generate-6-40"
    input: {candidates: [2, 4], target: 2}
    output: [[2]]
  - name: "generate-6-41"
    input: {candidates: [17], target: 17}
    output: [[17]]
  - name: "generate-6-42"
    input: {candidates: [5, 13], target: 5}
    output: [[5]]
  - name: "generate-6-43"
    input: {candidates: [2, 1, 4], target: 2}
    output: [[2]]
  - name: "generate-6-44"
    input: {candidates: [2], target: 16}
    output: []
  - name: "generate-6-45"
    input: {candidates: [3, 2, 3, 1, 3, 2], target: 5}
    output: [[1, 2, 2], [2, 3]]
  - name: "generate-6-46"
    input: {candidates: [1, 6, 1, 6, 4, 6], target: 8}
    output: [[1, 1, 6]]
  - name: "generate-6-47"
    input: {candidates: [2, 1, 1, 2], target: 3}
    output: [[1, 2]]
  - name: "generate-6-48"
    input: {candidates: [1, 4, 6], target: 5}
    output: [[1, 4]]
  - name: "generate-6-49"
    input: {candidates: [2], target: 24}
    output: []
  - name: "generate-6-50"
    input: {candidates: [6, 2, 2, 9, 2], target: 8}
    output: [[2, 6]]
  - name: "generate-6-51"
    input: {candidates: [4, 1, 3, 4, 1, 5], target: 12}
    output: [[1, 3, 4, 4], [3, 4, 5]]
  - name: "generate-6-52"
    input: {candidates: [1, 9, 1], target: 10}
    output: [[1, 9]]
  - name: "generate-6-53"
    input: {candidates: [7, 8, 1, 10, 6, 10], target: 18}
    output: [[1, 7, 10], [8, 10]]
  - name: "generate-6-54"
    input: {candidates: [1, 2, 3, 2, 2], target: 7}
    output: [[1, 2, 2, 2], [2, 2, 3]]
  - name: "generate-6-55"
    input: {candidates: [7, 12, 4], target: 11}
    output: [[4, 7]]
  - name: "generate-6-56"
    input: {candidates: [5, 3, 3], target: 21}
    output: []
  - name: "generate-6-57"
    input: {candidates: [5, 4, 2, 1, 4], target: 6}
    output: [[1, 5], [2, 4]]
  - name: "generate-6-58"
    input: {candidates: [1, 3, 2], target: 3}
    output: [[1, 2], [3]]
  - name: "generate-6-59"
    input: {candidates: [12, 4, 7], target: 23}
    output: [[4, 7, 12]]
  - name: "generate-6-60"
    input: {candidates: [3, 4], target: 7}
    output: [[3, 4]]
  - name: "generate-6-61"
    input: {candidates: [2, 5, 3], target: 2}
    output: [[2]]
  - name: "generate-6-62"
    input: {candidates: [2, 3, 5, 4, 4, 1], target: 5}
    output: [[1, 4], [2, 3], [5]]
  - name: "generate-6-63"
    input: {candidates: [3], target: 11}
    output: []
  - name: "generate-6-64"
    input: {candidates: [2, 2, 1, 3, 1, 3], target: 5}
    output: [[1, 1, 3], [1, 2, 2], [2, 3]]
  - name: "generate-6-65"
    input: {candidates: [9, 7, 1, 5], target: 5}
    output: [[5]]
  - name: "generate-6-66"
    input: {candidates: [10, 1, 10], target: 21}
    output: [[1, 10, 10]]
  - name: "generate-6-67"
    input: {candidates: [13, 6, 17], target: 19}
    output: [[6, 13]]
  - name: "generate-6-68"
    input: {candidates: [2, 3, 1, 2, 1], target: 3}
    output: [[1, 2], [3]]
  - name: "generate-6-69"
    input: {candidates: [1, 1], target: 29}
    output: []
  - name: "generate-6-70"
    input: {candidates: [11], target: 1}
    output: []
  - name: "generate-6-71"
    input: {candidates: [5, 3], target: 5}
    output: [[5]]
  - name: "generate-6-72"
    input: {candidates: [8, 2, 14, 9, 16], target: 11}
    output: [[2, 9]]
  - name: "generate-6-73"
    input: {candidates: [2, 1, 1, 1], target: 3}
    output: [[1, 1, 1], [1, 2]]
  - name: "generate-6-74"
    input: {candidates: [8, 3, 4], target: 3}
    output: [[3]]
  - name: "generate-6-75"
    input: {candidates: [3, 9, 14, 7, 16, 6], target: 30}
    output: [[3, 6, 7, 14], [7, 9, 14], [14, 16]]
  - name: "generate-6-76"
    input: {candidates: [2, 3, 3], target: 2}
    output: [[2]]
  - name: "generate-6-77"
    input: {candidates: [2, 6, 2], target: 6}
    output: [[6]]
  - name: "generate-6-78"
    input: {candidates: [3, 7, 4], target: 14}
    output: [[3, 4, 7]]
  - name: "generate-6-79"
    input: {candidates: [4, 5, 4, 1, 2, 5], target: 17}
    output: [[1, 2, 4, 5, 5]]
  - name: "generate-6-80"
    input: {candidates: [2, 3], target: 5}
    output: [[2, 3]]
  - name: "generate-6-81"
    input: {candidates: [1, 1, 3, 2], target: 6}
    output: [[1, 2, 3]]
  - name: "generate-6-82"
    input: {candidates: [3, 2, 3, 3], target: 3}
    output: [[3]]
  - name: "generate-6-83"
    input: {candidates: [4, 6, 8], target: 12}
    output: [[4, 8]]
  - name: "generate-6-84"
    input: {candidates: [4, 5, 5], target: 5}
    output: [[5]]
  - name: "generate-6-85"
    input: {candidates: [1, 1, 3, 2, 2, 2], target: 4}
    output: [[1, 1, 2], [1, 3], [2, 2]]
  - name: "generate-6-86"
    input: {candidates: [2, 3], target: 14}
    output: []
  - name: "generate-6-87"
    input: {candidates: [3, 6, 3, 5, 1], target: 10}
    output: [[1, 3, 6]]
  - name: "generate-6-88"
    input: {candidates: [8], target: 30}
    output: []
  - name: "generate-6-89"
    input: {candidates: [3, 1, 3, 3], target: 4}
    output: [[1, 3]]
  - name: "generate-6-90"
    input: {candidates: [5], target: 29}
    output: []
  - name: "generate-6-91"
    input: {candidates: [10, 6, 9], target: 10}
    output: [[10]]
  - name: "generate-6-92"
    input: {candidates: [10, 6, 10, 5, 4, 9], target: 3}
    output: []
  - name: "generate-6-93"
    input: {candidates: [9, 4, 1, 2, 5], target: 4}
    output: [[4]]
  - name: "generate-6-94"
    input: {candidates: [1, 2, 2, 2, 1], target: 5}
    output: [[1, 2, 2]]
  - name: "generate-6-95"
    input: {candidates: [10, 20, 9, 2, 6], target: 30}
    output: [[10, 20]]
  - name: "generate-6-96"
    input: {candidates: [20, 15, 7], target: 17}
    output: []
  - name: "generate-6-97"
    input: {candidates: [14], target: 16}
    output: []
  - name: "generate-6-98"
    input: {candidates: [4, 3, 6, 5, 2], target: 14}
    output: [[2, 3, 4, 5], [3, 5, 6]]
  - name: "generate-6-99"
    input: {candidates: [2, 3, 1], target: 1}
    output: [[1]]
  - name: "generate-6-100"
    input: {candidates: [1], target: 18}
    output: []
  - name: "generate-12-1"
    input: {candidates: [2, 2, 1, 2, 3, 2, 3], target: 5}
    output: [[1, 2, 2], [2, 3]]
  - name: "generate-12-2"
    input: {candidates: [2, 8, 2, 4], target: 6}
    output: [[2, 4]]
  - name: "generate-12-3"
    input: {candidates: [2, 2, 1, 2], target: 3}
    output: [[1, 2]]
  - name: "generate-12-4"
    input: {candidates: [2, 2, 3, 1, 2, 1, 2, 3], target: 11}
    output: [[1, 1, 2, 2, 2, 3], [1, 2, 2, 3, 3], [2, 2, 2, 2, 3]]
  - name: "generate-12-5"
    input: {candidates: [13, 15, 12, 18, 2, 4], target: 30}
    output: [[2, 13, 15], [12, 18]]
  - name: "generate-12-6"
    input: {candidates: [1, 2, 3, 5, 2, 5, 6, 2], target: 10}
    output: [[1, 2, 2, 2, 3], [1, 2, 2, 5], [1, 3, 6], [2, 2, 6], [2, 3, 5], [5, 5]]
  - name: "generate-12-7"
    input: {candidates: [5, 3], target: 17}
    output: []
  - name: "generate-12-8"
    input: {candidates: [5, 6, 6, 5, 2, 4, 4, 4, 4, 5, 2, 1], target: 14}
    output: [[1, 2, 2, 4, 5], [1, 2, 5, 6], [1, 4, 4, 5], [2, 2, 4, 6], [2, 2, 5, 5], [2, 4, 4, 4], [2, 6, 6], [4, 4, 6], [4, 5, 5]]
  - name: "generate-12-9"
    input: {candidates: [14, 18, 14, 2, 11, 19, 1, 11, 3, 14, 12], target: 6}
    output: [[1, 2, 3]]
  - name: "generate-12-10"
    input: {candidates: [2, 8, 6, 10, 14, 15, 15, 5, 5], target: 11}
    output: [[5, 6]]
  - name: "generate-12-11"
    input: {candidates: [11, 8, 4, 16], target: 23}
    output: [[4, 8, 11]]
  - name: "generate-12-12"
    input: {candidates: [1, 2, 3, 6, 6, 2, 1, 1, 1], target: 7}
    output: [[1, 1, 1, 1, 3], [1, 1, 1, 2, 2], [1, 1, 2, 3], [1, 6], [2, 2, 3]]
  - name: "generate-12-13"
    input: {candidates: [11, 1, 2, 14], target: 11}
    output: [[11]]
  - name: "generate-12-14"
    input: {candidates: [7, 2, 1, 1, 3, 4, 10, 9, 10, 3, 5], target: 22}
    output: [[1, 1, 2, 3, 3, 5, 7], [1, 1, 2, 3, 5, 10], [1, 1, 2, 4, 5, 9], [1, 1, 3, 3, 4, 10], [1, 1, 3, 3, 5, 9], [1, 1, 3, 7, 10], [1, 1, 4, 7, 9], [1, 1, 10, 10], [1, 2, 3, 3, 4, 9], [1, 2, 3, 4, 5, 7], [1, 2, 3, 7, 9], [1, 2, 4, 5, 10], [1, 2, 9, 10], [1, 3, 3, 5, 10], [1, 3, 4, 5, 9], [1, 4, 7, 10], [1, 5, 7, 9], [2, 3, 3, 4, 10], [2, 3, 3, 5, 9], [2, 3, 7, 10], [2, 4, 7, 9], [2, 10, 10], [3, 3, 4, 5, 7], [3, 3, 7, 9], [3, 4, 5, 10], [3, 9, 10], [5, 7, 10]]
  - name: "generate-12-15"
    input: {candidates: [9, 8], target: 8}
    output: [[8]]
  - name: "generate-12-16"
    input: {candidates: [7, 12, 6, 13, 14, 2, 17, 19], target: 27}
    output: [[2, 6, 7, 12], [2, 6, 19], [2, 12, 13], [6, 7, 14], [13, 14]]
  - name: "generate-12-17"
    input: {candidates: [1, 2, 9, 3, 4, 3], target: 19}
    output: [[1, 2, 3, 4, 9], [3, 3, 4, 9]]
  - name: "generate-12-18"
    input: {candidates: [3, 1, 1, 3, 2], target: 8}
    output: [[1, 1, 3, 3], [2, 3, 3]]
  - name: "generate-12-19"
    input: {candidates: [1, 3, 2, 3, 2, 1], target: 1}
    output: [[1]]
  - name: "generate-12-20"
    input: {candidates: [1, 2, 2, 1, 2, 1, 1], target: 5}
    output: [[1, 1, 1, 2], [1, 2, 2]]
  - name: "generate-12-21"
    input: {candidates: [9, 9, 6, 1, 4, 6, 9, 1, 7], target: 27}
    output: [[1, 1, 4, 6, 6, 9], [1, 1, 7, 9, 9], [1, 4, 6, 7, 9], [9, 9, 9]]
  - name: "generate-12-22"
    input: {candidates: [3, 5, 6, 1, 5, 6, 1, 3, 6, 5], target: 23}
    output: [[1, 1, 3, 3, 5, 5, 5], [1, 1, 3, 6, 6, 6], [1, 1, 5, 5, 5, 6], [1, 3, 3, 5, 5, 6], [1, 5, 5, 6, 6], [3, 3, 5, 6, 6], [5, 6, 6, 6]]
  - name: "generate-12-23"
    input: {candidates: [2, 1, 1, 4, 6, 6, 2, 6, 2, 3, 2], target: 21}
    output: [[1, 1, 2, 2, 2, 3, 4, 6], [1, 1, 2, 2, 3, 6, 6], [1, 1, 3, 4, 6, 6], [1, 2, 2, 2, 2, 6, 6], [1, 2, 2, 4, 6, 6], [1, 2, 6, 6, 6], [2, 2, 2, 2, 3, 4, 6], [2, 2, 2, 3, 6, 6], [2, 3, 4, 6, 6], [3, 6, 6, 6]]
  - name: "generate-12-24"
    input: {candidates: [6, 10, 2, 9, 7, 3], target: 10}
    output: [[3, 7], [10]]
  - name: "generate-12-25"
    input: {candidates: [6, 13, 10], target: 13}
    output: [[13]]
  - name: "generate-12-26"
    input: {candidates: [6, 2, 5, 1, 3, 2, 4, 3, 6, 4], target: 22}
    output: [[1, 2, 2, 3, 3, 5, 6], [1, 2, 2, 3, 4, 4, 6], [1, 2, 2, 5, 6, 6], [1, 2, 3, 3, 4, 4, 5], [1, 2, 3, 4, 6, 6], [1, 2, 4, 4, 5, 6], [1, 3, 3, 4, 5, 6], [1, 4, 5, 6, 6], [2, 2, 3, 3, 6, 6], [2, 2, 3, 4, 5, 6], [2, 3, 3, 4, 4, 6], [2, 3, 5, 6, 6], [2, 4, 4, 6, 6], [3, 3, 4, 6, 6], [3, 4, 4, 5, 6]]
  - name: "generate-12-27"
    input: {candidates: [2, 3, 10, 6, 10, 10, 8, 4, 1, 2, 5, 5], target: 22}
    output: [[1, 2, 2, 3, 4, 5, 5], [1, 2, 2, 3, 4, 10], [1, 2, 2, 3, 6, 8], [1, 2, 2, 4, 5, 8], [1, 2, 3, 5, 5, 6], [1, 2, 3, 6, 10], [1, 2, 4, 5, 10], [1, 2, 5, 6, 8], [1, 3, 4, 6, 8], [1, 3, 5, 5, 8], [1, 3, 8, 10], [1, 5, 6, 10], [2, 2, 3, 4, 5, 6], [2, 2, 3, 5, 10], [2, 2, 4, 6, 8], [2, 2, 5, 5, 8], [2, 2, 8, 10], [2, 3, 4, 5, 8], [2, 4, 5, 5, 6], [2, 4, 6, 10], [2, 5, 5, 10], [2, 10, 10], [3, 4, 5, 10], [3, 5, 6, 8], [4, 5, 5, 8], [4, 8, 10]]
  - name: "generate-12-28"
    input: {candidates: [10, 5, 3, 3, 1, 10, 4, 6, 4, 2, 9, 5], target: 8}
    output: [[1, 2, 5], [1, 3, 4], [2, 3, 3], [2, 6], [3, 5], [4, 4]]
  - name: "generate-12-29"
    input: {candidates: [1, 1, 1, 3, 4, 6, 4, 6], target: 20}
    output: [[1, 1, 1, 3, 4, 4, 6], [1, 3, 4, 6, 6], [4, 4, 6, 6]]
  - name: "generate-12-30"
    input: {candidates: [2, 2, 2, 3, 2, 1, 2, 2, 2], target: 6}
    output: [[1, 2, 3], [2, 2, 2]]
  - name: "generate-12-31"
    input: {candidates: [7, 2, 3, 7, 8], target: 9}
    output: [[2, 7]]
  - name: "generate-12-32"
    input: {candidates: [15, 6, 6, 9, 6, 2, 15, 8, 12, 16, 4], target: 5}
    output: []
  - name: "generate-12-33"
    input: {candidates: [1, 4, 4, 3], target: 24}
    output: []
  - name: "generate-12-34"
    input: {candidates: [6, 3, 4, 6, 1, 4, 5, 1, 2, 3, 4, 3], target: 11}
    output: [[1, 1, 2, 3, 4], [1, 1, 3, 3, 3], [1, 1, 3, 6], [1, 1, 4, 5], [1, 2, 3, 5], [1, 2, 4, 4], [1, 3, 3, 4], [1, 4, 6], [2, 3, 3, 3], [2, 3, 6], [2, 4, 5], [3, 3, 5], [3, 4, 4], [5, 6]]
  - name: "generate-12-35"
    input: {candidates: [3, 2, 1, 1, 2, 3, 2, 3, 1, 1], target: 9}
    output: [[1, 1, 1, 1, 2, 3], [1, 1, 1, 2, 2, 2], [1, 1, 1, 3, 3], [1, 1, 2, 2, 3], [1, 2, 3, 3], [2, 2, 2, 3], [3, 3, 3]]
  - name: "generate-12-36"
    input: {candidates: [11, 9, 2, 12, 14], target: 22}
    output: [[2, 9, 11]]
  - name: "generate-12-37"
    input: {candidates: [4, 1, 3, 2, 6], target: 6}
    output: [[1, 2, 3], [2, 4], [6]]
  - name: "generate-12-38"
    input: {candidates: [5, 7, 13, 2, 20], target: 18}
    output: [[5, 13]]
  - name: "generate-12-39"
    input: {candidates: [1, 15, 16, 1, 15, 16, 8, 11, 12, 1], target: 11}
    output: [[1, 1, 1, 8], [11]]
  - name: "generate-12-40"
    input: {candidates: [2, 3, 2, 1, 3, 3, 2, 3, 3], target: 7}
    output: [[1, 2, 2, 2], [1, 3, 3], [2, 2, 3]]
  - name: "generate-12-41"
    input: {candidates: [7, 1], target: 4}
    output: []
  - name: "generate-12-42"
    input: {candidates: [15, 8, 19], target: 24}
    output: []
  - name: "generate-12-43"
    input: {candidates: [3, 5], target: 7}
    output: []
  - name: "generate-12-44"
    input: {candidates: [6, 4, 3, 6, 6, 2, 2, 6, 1, 5], target: 25}
    output: [[1, 2, 2, 3, 5, 6, 6], [1, 2, 4, 6, 6, 6], [1, 3, 4, 5, 6, 6], [1, 6, 6, 6, 6], [2, 2, 3, 6, 6, 6], [2, 2, 4, 5, 6, 6], [2, 5, 6, 6, 6], [3, 4, 6, 6, 6]]
  - name: "generate-12-45"
    input: {candidates: [12], target: 12}
    output: [[12]]
  - name: "generate-12-46"
    input: {candidates: [4, 5, 1, 6, 1, 5, 1, 3, 1, 2, 3], target: 17}
    output: [[1, 1, 1, 1, 2, 3, 3, 5], [1, 1, 1, 1, 2, 5, 6], [1, 1, 1, 1, 3, 4, 6], [1, 1, 1, 1, 3, 5, 5], [1, 1, 1, 2, 3, 3, 6], [1, 1, 1, 2, 3, 4, 5], [1, 1, 1, 3, 5, 6], [1, 1, 1, 4, 5, 5], [1, 1, 2, 3, 4, 6], [1, 1, 2, 3, 5, 5], [1, 1, 3, 3, 4, 5], [1, 1, 4, 5, 6], [1, 2, 3, 5, 6], [1, 2, 4, 5, 5], [1, 3, 3, 4, 6], [1, 3, 3, 5, 5], [1, 5, 5, 6], [2, 3, 3, 4, 5], [2, 4, 5, 6], [3, 3, 5, 6], [3, 4, 5, 5]]
  - name: "generate-12-47"
    input: {candidates: [7, 5, 4, 1, 2, 7, 3, 6, 2], target: 11}
    output: [[1, 2, 2, 6], [1, 2, 3, 5], [1, 3, 7], [1, 4, 6], [2, 2, 3, 4], [2, 2, 7], [2, 3, 6], [2, 4, 5], [4, 7], [5, 6]]
  - name: "generate-12-48"
    input: {candidates: [3, 1, 4, 3, 6, 3, 1, 9, 2, 2], target: 10}
    output: [[1, 1, 2, 2, 4], [1, 1, 2, 3, 3], [1, 1, 2, 6], [1, 2, 3, 4], [1, 3, 3, 3], [1, 3, 6], [1, 9], [2, 2, 3, 3], [2, 2, 6], [3, 3, 4], [4, 6]]
  - name: "generate-12-49"
    input: {candidates: [1, 3, 1, 8, 1, 7, 6, 6, 9, 1], target: 17}
    output: [[1, 1, 1, 1, 6, 7], [1, 1, 1, 6, 8], [1, 1, 3, 6, 6], [1, 1, 6, 9], [1, 1, 7, 8], [1, 3, 6, 7], [1, 7, 9], [3, 6, 8], [8, 9]]
  - name: "generate-12-50"
    input: {candidates: [4, 11, 16, 6, 2, 18, 3, 3, 19, 17], target: 21}
    output: [[2, 3, 16], [2, 19], [3, 3, 4, 11], [3, 18], [4, 6, 11], [4, 17]]
  - name: "generate-12-51"
    input: {candidates: [1, 18, 13, 2, 1, 8, 12, 14, 17, 3, 7], target: 30}
    output: [[1, 1, 2, 8, 18], [1, 1, 2, 12, 14], [1, 1, 3, 7, 18], [1, 1, 3, 8, 17], [1, 1, 3, 12, 13], [1, 1, 7, 8, 13], [1, 2, 3, 7, 17], [1, 2, 7, 8, 12], [1, 2, 13, 14], [1, 3, 8, 18], [1, 3, 12, 14], [1, 7, 8, 14], [1, 12, 17], [2, 3, 7, 18], [2, 3, 8, 17], [2, 3, 12, 13], [2, 7, 8, 13], [3, 7, 8, 12], [3, 13, 14], [12, 18], [13, 17]]
  - name: "generate-12-52"
    input: {candidates: [4, 2, 5, 4, 4, 2, 1, 4, 3, 4, 6, 3], target: 15}
    output: [[1, 2, 2, 3, 3, 4], [1, 2, 2, 4, 6], [1, 2, 3, 3, 6], [1, 2, 3, 4, 5], [1, 2, 4, 4, 4], [1, 3, 3, 4, 4], [1, 3, 5, 6], [1, 4, 4, 6], [2, 2, 3, 3, 5], [2, 2, 3, 4, 4], [2, 2, 5, 6], [2, 3, 4, 6], [2, 4, 4, 5], [3, 3, 4, 5], [3, 4, 4, 4], [4, 5, 6]]
  - name: "generate-12-53"
    input: {candidates: [3, 3, 1, 1, 3, 1, 1, 2], target: 11}
    output: [[1, 1, 1, 2, 3, 3], [1, 1, 3, 3, 3], [2, 3, 3, 3]]
  - name: "generate-12-54"
    input: {candidates: [3, 18, 10, 5, 4, 8, 11], target: 10}
    output: [[10]]
  - name: "generate-12-55"
    input: {candidates: [2], target: 5}
    output: []
  - name: "generate-12-56"
    input: {candidates: [4, 10, 1, 3, 7, 1, 2, 10, 9, 7, 6], target: 29}
    output: [[1, 1, 2, 3, 6, 7, 9], [1, 1, 2, 6, 9, 10], [1, 1, 3, 4, 6, 7, 7], [1, 1, 3, 4, 10, 10], [1, 1, 3, 7, 7, 10], [1, 1, 4, 6, 7, 10], [1, 1, 4, 7, 7, 9], [1, 1, 7, 10, 10], [1, 2, 3, 4, 9, 10], [1, 2, 3, 6, 7, 10], [1, 2, 3, 7, 7, 9], [1, 2, 4, 6, 7, 9], [1, 2, 6, 10, 10], [1, 2, 7, 9, 10], [1, 3, 6, 9, 10], [1, 4, 7, 7, 10], [2, 3, 4, 6, 7, 7], [2, 3, 4, 10, 10], [2, 3, 7, 7, 10], [2, 4, 6, 7, 10], [2, 4, 7, 7, 9], [2, 7, 10, 10], [3, 4, 6, 7, 9], [3, 6, 10, 10], [3, 7, 9, 10], [4, 6, 9, 10], [6, 7, 7, 9], [9, 10, 10]]
  - name: "generate-12-57"
    input: {candidates: [1, 1, 3, 1, 2, 2, 2, 1, 2, 2, 3, 2], target: 9}
    output: [[1, 1, 1, 1, 2, 3], [1, 1, 1, 2, 2, 2], [1, 1, 1, 3, 3], [1, 1, 2, 2, 3], [1, 2, 2, 2, 2], [1, 2, 3, 3], [2, 2, 2, 3]]
  - name: "generate-12-58"
    input: {candidates: [3, 3, 1, 3, 3, 2, 2, 1, 1, 1, 3], target: 6}
    output: [[1, 1, 1, 1, 2], [1, 1, 1, 3], [1, 1, 2, 2], [1, 2, 3], [3, 3]]
  - name: "generate-12-59"
    input: {candidates: [2, 2, 1, 2], target: 2}
    output: [[2]]
  - name: "generate-12-60"
    input: {candidates: [7, 2, 4, 10, 8, 6, 4, 9, 8, 10, 10, 3], target: 12}
    output: [[2, 3, 7], [2, 4, 6], [2, 10], [3, 9], [4, 8]]
  - name: "generate-12-61"
    input: {candidates: [1, 3, 3, 2, 1, 2, 1, 2], target: 11}
    output: [[1, 1, 1, 2, 3, 3], [1, 1, 2, 2, 2, 3], [1, 2, 2, 3, 3]]
  - name: "generate-12-62"
    input: {candidates: [4, 4, 5, 2, 4, 4, 3, 5, 4, 1, 6], target: 18}
    output: [[1, 2, 3, 4, 4, 4], [1, 2, 4, 5, 6], [1, 3, 4, 4, 6], [1, 3, 4, 5, 5], [1, 4, 4, 4, 5], [2, 3, 4, 4, 5], [2, 4, 4, 4, 4], [2, 5, 5, 6], [3, 4, 5, 6], [4, 4, 4, 6], [4, 4, 5, 5]]
  - name: "generate-12-63"
    input: {candidates: [5, 7, 11, 16, 16, 9, 13, 2, 5, 14, 12, 8], target: 11}
    output: [[2, 9], [11]]
  - name: "generate-12-64"
    input: {candidates: [8, 17, 5, 2, 10], target: 24}
    output: [[2, 5, 17]]
  - name: "generate-12-65"
    input: {candidates: [2], target: 17}
    output: []
  - name: "generate-12-66"
    input: {candidates: [3, 2, 1, 1, 2], target: 6}
    output: [[1, 1, 2, 2], [1, 2, 3]]
  - name: "generate-12-67"
    input: {candidates: [11, 1, 14, 17, 20, 15, 20, 1, 15], target: 30}
    output: [[1, 1, 11, 17], [1, 14, 15], [15, 15]]
  - name: "generate-12-68"
    input: {candidates: [6, 4, 4, 5, 4, 5, 1, 1], target: 14}
    output: [[1, 1, 4, 4, 4], [1, 4, 4, 5], [4, 4, 6], [4, 5, 5]]
  - name: "generate-12-69"
    input: {candidates: [1, 1, 2, 2, 1, 2, 3, 2, 2], target: 8}
    output: [[1, 1, 1, 2, 3], [1, 1, 2, 2, 2], [1, 2, 2, 3], [2, 2, 2, 2]]
  - name: "generate-12-70"
    input: {candidates: [2, 2, 3, 1, 2, 3, 1, 3, 1, 3, 1], target: 12}
    output: [[1, 1, 1, 1, 2, 3, 3], [1, 1, 1, 2, 2, 2, 3], [1, 1, 1, 3, 3, 3], [1, 1, 2, 2, 3, 3], [1, 2, 3, 3, 3], [2, 2, 2, 3, 3], [3, 3, 3, 3]]
  - name: "generate-12-71"
    input: {candidates: [2, 4, 5, 3, 3], target: 15}
    output: [[3, 3, 4, 5]]
  - name: "generate-12-72"
    input: {candidates: [10, 4], target: 14}
    output: [[4, 10]]
  - name: "generate-12-73"
    input: {candidates: [3, 2, 5, 10, 5, 8, 3, 3, 7, 4, 6, 10], target: 14}
    output: [[2, 3, 3, 6], [2, 3, 4, 5], [2, 4, 8], [2, 5, 7], [3, 3, 3, 5], [3, 3, 8], [3, 4, 7], [3, 5, 6], [4, 5, 5], [4, 10], [6, 8]]
  - name: "generate-12-74"
    input: {candidates: [2, 1, 3, 3, 3], target: 9}
    output: [[1, 2, 3, 3], [3, 3, 3]]
  - name: "generate-12-75"
    input: {candidates: [9, 10, 2, 7, 4, 2, 7, 1], target: 26}
    output: [[1, 2, 2, 4, 7, 10], [1, 2, 4, 9, 10], [1, 2, 7, 7, 9], [2, 7, 7, 10], [7, 9, 10]]
  - name: "generate-12-76"
    input: {candidates: [5, 6, 5, 5], target: 15}
    output: [[5, 5, 5]]
  - name: "generate-12-77"
    input: {candidates: [4, 18, 16, 19], target: 4}
    output: [[4]]
  - name: "generate-12-78"
    input: {candidates: [4, 3, 5, 5, 9, 9, 3, 6, 9, 6, 2], target: 7}
    output: [[2, 5], [3, 4]]
  - name: "generate-12-79"
    input: {candidates: [13, 17, 17, 2, 20, 1], target: 5}
    output: []
  - name: "generate-12-80"
    input: {candidates: [7, 8, 9, 10, 4, 6, 9, 3], target: 13}
    output: [[3, 4, 6], [3, 10], [4, 9], [6, 7]]
  - name: "generate-12-81"
    input: {candidates: [5, 6, 6, 1, 6, 4, 2, 5, 6, 6, 6], target: 29}
    output: [[1, 2, 4, 5, 5, 6, 6], [1, 4, 6, 6, 6, 6], [1, 5, 5, 6, 6, 6], [2, 4, 5, 6, 6, 6], [5, 6, 6, 6, 6]]
  - name: "generate-12-82"
    input: {candidates: [5, 6, 1, 5], target: 2}
    output: []
  - name: "generate-12-83"
    input: {candidates: [4, 3, 4, 5, 2], target: 2}
    output: [[2]]
  - name: "generate-12-84"
    input: {candidates: [18, 17, 19, 16, 13, 7, 18, 2, 18], target: 9}
    output: [[2, 7]]
  - name: "generate-12-85"
    input: {candidates: [1, 5, 1, 3, 6, 4, 1, 6], target: 9}
    output: [[1, 1, 1, 6], [1, 1, 3, 4], [1, 3, 5], [3, 6], [4, 5]]
  - name: "generate-12-86"
    input: {candidates: [1, 1, 9, 7, 2, 5, 6, 4, 5, 10, 3], target: 8}
    output: [[1, 1, 2, 4], [1, 1, 6], [1, 2, 5], [1, 3, 4], [1, 7], [2, 6], [3, 5]]
  - name: "generate-12-87"
    input: {candidates: [6], target: 24}
    output: []
  - name: "generate-12-88"
    input: {candidates: [1, 4, 4, 9, 8, 8, 1, 4], target: 25}
    output: [[1, 4, 4, 8, 8], [4, 4, 8, 9], [8, 8, 9]]
  - name: "generate-12-89"
    input: {candidates: [9, 2, 5, 9, 8, 7, 1, 1, 7], target: 23}
    output: [[1, 1, 2, 5, 7, 7], [1, 1, 5, 7, 9], [1, 2, 5, 7, 8], [1, 5, 8, 9], [1, 7, 7, 8], [2, 5, 7, 9], [5, 9, 9], [7, 7, 9]]
  - name: "generate-12-90"
    input: {candidates: [15, 6, 3, 18, 13], target: 19}
    output: [[6, 13]]
  - name: "generate-12-91"
    input: {candidates: [1, 2, 2, 2, 1, 3, 2, 2, 1, 1, 3], target: 11}
    output: [[1, 1, 1, 1, 2, 2, 3], [1, 1, 1, 2, 2, 2, 2], [1, 1, 1, 2, 3, 3], [1, 1, 2, 2, 2, 3], [1, 2, 2, 2, 2, 2], [1, 2, 2, 3, 3], [2, 2, 2, 2, 3]]
  - name: "generate-12-92"
    input: {candidates: [10, 10, 4, 7, 4, 3, 6, 7, 8, 3], target: 15}
    output: [[3, 4, 8], [4, 4, 7], [7, 8]]
  - name: "generate-12-93"
    input: {candidates: [19, 13, 16, 12, 2, 3, 14, 3, 14, 14, 11], target: 3}
    output: [[3]]
  - name: "generate-12-94"
    input: {candidates: [3, 1, 1], target: 4}
    output: [[1, 3]]
  - name: "generate-12-95"
    input: {candidates: [2, 3, 1, 2, 1, 3, 3, 3, 3, 3, 2, 2], target: 14}
    output: [[1, 1, 2, 2, 2, 3, 3], [1, 1, 3, 3, 3, 3], [1, 2, 2, 3, 3, 3], [2, 2, 2, 2, 3, 3], [2, 3, 3, 3, 3]]
  - name: "generate-12-96"
    input: {candidates: [1, 6, 5, 6, 5, 6], target: 18}
    output: [[1, 5, 6, 6], [6, 6, 6]]
  - name: "generate-12-97"
    input: {candidates: [1, 3, 1, 2, 3, 3, 3, 3, 1], target: 11}
    output: [[1, 1, 1, 2, 3, 3], [1, 1, 3, 3, 3], [2, 3, 3, 3]]
  - name: "generate-12-98"
    input: {candidates: [1, 1, 2], target: 1}
    output: [[1]]
  - name: "generate-12-99"
    input: {candidates: [2, 9], target: 7}
    output: []
  - name: "generate-12-100"
    input: {candidates: [7, 16], target: 7}
    output: [[7]]
  - name: "generate-12-101"
    input: {candidates: [8, 2, 2], target: 2}
    output: [[2]]
  - name: "generate-12-102"
    input: {candidates: [7, 19, 11, 10, 10], target: 15}
    output: []
  - name: "generate-12-103"
    input: {candidates: [2, 1, 2, 2, 3, 2, 1, 1, 2], target: 8}
    output: [[1, 1, 1, 2, 3], [1, 1, 2, 2, 2], [1, 2, 2, 3], [2, 2, 2, 2]]
  - name: "generate-12-104"
    input: {candidates: [9, 8, 7, 2, 3, 10, 3], target: 21}
    output: [[2, 3, 7, 9], [2, 9, 10], [3, 3, 7, 8], [3, 8, 10]]
  - name: "generate-12-105"
    input: {candidates: [1, 1], target: 7}
    output: []
  - name: "generate-12-106"
    input: {candidates: [9, 10, 10, 7, 7, 9, 8, 16], target: 11}
    output: []
  - name: "generate-12-107"
    input: {candidates: [5, 3, 3], target: 11}
    output: [[3, 3, 5]]
  - name: "generate-12-108"
    input: {candidates: [2, 2, 1], target: 4}
    output: [[2, 2]]
  - name: "generate-12-109"
    input: {candidates: [3, 2, 1, 4, 5, 2, 1, 2, 5], target: 11}
    output: [[1, 1, 2, 2, 2, 3], [1, 1, 2, 2, 5], [1, 1, 2, 3, 4], [1, 1, 4, 5], [1, 2, 2, 2, 4], [1, 2, 3, 5], [1, 5, 5], [2, 2, 2, 5], [2, 2, 3, 4], [2, 4, 5]]
  - name: "generate-12-110"
    input: {candidates: [3, 1, 1, 1, 1, 1, 2, 2, 1], target: 4}
    output: [[1, 1, 1, 1], [1, 1, 2], [1, 3], [2, 2]]
  - name: "worst-100-1"
    input: {candidates: [28, 2, 37, 12, 20, 47, 28, 21, 21, 48, 20, 30, 9, 21, 5, 13, 30, 28, 17, 14, 25, 25, 1, 20, 1, 27, 19, 11, 26, 35, 26, 28, 40, 8, 15, 5, 7, 30, 45, 49, 29, 7, 31, 13, 15, 19, 2, 25, 39, 36, 6, 10, 42, 3, 28, 41, 17, 12, 49, 12, 33, 21, 15, 19, 35, 1, 45, 17, 36, 11, 17, 16, 38, 46, 35, 14, 11, 9, 46, 19, 4, 17, 17, 32, 35, 36, 35, 19, 3, 8, 3, 40, 25, 40, 39, 9, 11, 1, 20, 8], target: 30}
    output_digest: "a03f1cc52ecb79f91d62ee6c8d81a5b2"
  - name: "worst-100-2"
    input: {candidates: [17, 12, 5, 32, 33, 21, 49, 26, 46, 17, 27, 10, 48, 11, 3, 12, 25, 42, 35, 5, 42, 9, 33, 48, 43, 11, 2, 39, 5, 24, 1, 22, 19, 31, 12, 1, 1, 25, 3, 29, 16, 7, 16, 5, 26, 9, 45, 19, 49, 17, 12, 33, 32, 41, 8, 15, 37, 32, 9, 24, 10, 41, 2, 19, 46, 13, 13, 15, 15, 42, 43, 41, 18, 40, 15, 18, 13, 45, 16, 36, 24, 37, 4, 10, 15, 31, 33, 16, 34, 25, 19, 37, 49, 11, 35, 30, 38, 40, 13, 9], target: 30}
    output_digest: "19d11f39fa39d427e9b02a6b9f71cb2a"
  - name: "ones-100-1"
    input: {candidates: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], target: 30}
    output: [[1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]]
