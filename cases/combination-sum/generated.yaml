# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-3-1"
    input: {candidates: [2], target: 1}
    output: []
  - name: "every-3-2"
    input: {candidates: [2], target: 2}
    output: [[2]]
  - name: "every-3-3"
    input: {candidates: [3], target: 1}
    output: []
  - name: "every-3-4"
    input: {candidates: [3], target: 2}
    output: []
  - name: "every-3-5"
    input: {candidates: [2], target: 3}
    output: []
  - name: "every-3-6"
    input: {candidates: [3], target: 3}
    output: [[3]]
  - name: "every-3-7"
    input: {candidates: [4], target: 1}
    output: []
  - name: "every-3-8"
    input: {candidates: [4], target: 2}
    output: []
  - name: "every-3-9"
    input: {candidates: [4], target: 3}
    output: []
  - name: "every-3-10"
    input: {candidates: [2, 4], target: 1}
    output: []
  - name: "every-3-11"
    input: {candidates: [2, 4], target: 2}
    output: [[2]]
  - name: "every-3-12"
    input: {candidates: [2, 4], target: 3}
    output: []
  - name: "every-3-13"
    input: {candidates: [2, 3], target: 1}
    output: []
  - name: "every-3-14"
    input: {candidates: [2, 3], target: 2}
    output: [[2]]
  - name: "every-3-15"
    input: {candidates: [2, 3], target: 3}
    output: [[3]]
  - name: "every-3-16"
    input: {candidates: [3, 2], target: 1}
    output: []
  - name: "every-3-17"
    input: {candidates: [3, 2], target: 2}
    output: [[2]]
  - name: "every-3-18"
    input: {candidates: [3, 2], target: 3}
    output: [[3]]
  - name: "every-3-19"
    input: {candidates: [3, 4], target: 3}
    output: [[3]]
  - name: "every-3-20"
    input: {candidates: [3, 4], target: 1}
    output: []
  - name: "every-3-21"
    input: {candidates: [3, 4], target: 2}
    output: []
  - name: "every-3-22"
    input: {candidates: [4, 2], target: 1}
    output: []
  - name: "every-3-23"
    input: {candidates: [4, 2], target: 2}
    output: [[2]]
  - name: "every-3-24"
    input: {candidates: [4, 2], target: 3}
    output: []
  - name: "every-3-25"
    input: {candidates: [4, 3], target: 1}
    output: []
  - name: "every-3-26"
    input: {candidates: [4, 3], target: 2}
    output: []
  - name: "every-3-27"
    input: {candidates: [4, 3], target: 3}
    output: [[3]]
  - name: "every-3-28"
    input: {candidates: [2], target: 4}
    output: [[2, 2]]
  - name: "every-3-29"
    input: {candidates: [3], target: 4}
    output: []
  - name: "every-3-30"
    input: {candidates: [4], target: 4}
    output: [[4]]
  - name: "edges-5-1"
    input: {candidates: [21, 2, 22], target: 1}
    output: []
  - name: "edges-5-2"
    input: {candidates: [21, 3, 2, 40], target: 2}
    output: [[2]]
  - name: "edges-5-3"
    input: {candidates: [3, 4, 21, 2, 40], target: 40}
    output_digest: "1eae6dcfd7e0f2984d74c8836a5c6a84"
  - name: "edges-5-4"
    input: {candidates: [16, 33, 21, 40], target: 21}
    output: [[21]]
  - name: "edges-5-5"
    input: {candidates: [4, 2, 40, 21, 3], target: 1}
    output: []
  - name: "edges-5-6"
    input: {candidates: [40, 39], target: 40}
    output: [[40]]
  - name: "edges-5-7"
    input: {candidates: [2, 3, 5, 4], target: 2}
    output: [[2]]
  - name: "edges-5-8"
    input: {candidates: [2, 40, 39, 3], target: 16}
    output: [[2, 2, 2, 2, 2, 2, 2, 2], [2, 2, 2, 2, 2, 3, 3], [2, 2, 3, 3, 3, 3]]
  - name: "edges-5-9"
    input: {candidates: [40, 9, 2, 39, 38], target: 40}
    output: [[2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2], [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 9, 9], [2, 2, 9, 9, 9, 9], [2, 38], [40]]
  - name: "edges-5-10"
    input: {candidates: [40, 3], target: 3}
    output: [[3]]
  - name: "edges-5-11"
    input: {candidates: [2, 3, 38, 40, 39], target: 17}
    output: [[2, 2, 2, 2, 2, 2, 2, 3], [2, 2, 2, 2, 3, 3, 3], [2, 3, 3, 3, 3, 3]]
  - name: "edges-5-12"
    input: {candidates: [22, 20], target: 2}
    output: []
  - name: "edges-5-13"
    input: {candidates: [30, 25], target: 29}
    output: []
  - name: "edges-5-14"
    input: {candidates: [2, 40, 4, 3, 5], target: 3}
    output: [[3]]
  - name: "edges-5-15"
    input: {candidates: [4, 39, 3], target: 40}
    output: [[3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 4], [3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4], [3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4], [4, 4, 4, 4, 4, 4, 4, 4, 4, 4]]
  - name: "edges-5-16"
    input: {candidates: [2, 3, 9, 4], target: 3}
    output: [[3]]
  - name: "edges-5-17"
    input: {candidates: [2, 21, 3, 9, 4], target: 9}
    output: [[2, 2, 2, 3], [2, 3, 4], [3, 3, 3], [9]]
  - name: "edges-5-18"
    input: {candidates: [2, 3, 4, 40, 5], target: 2}
    output: [[2]]
  - name: "edges-5-19"
    input: {candidates: [39, 40, 21], target: 40}
    output: [[40]]
  - name: "edges-5-20"
    input: {candidates: [21, 39, 30, 15, 23], target: 1}
    output: []
  - name: "edges-5-21"
    input: {candidates: [40, 39, 9, 38], target: 18}
    output: [[9, 9]]
  - name: "edges-5-22"
    input: {candidates: [32, 39, 40], target: 31}
    output: []
  - name: "edges-5-23"
    input: {candidates: [3, 4, 5, 2, 6], target: 3}
    output: [[3]]
  - name: "edges-5-24"
    input: {candidates: [40, 38, 39, 2, 3], target: 40}
    output: [[2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2], [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3], [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3], [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3], [2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3], [2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3], [2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3], [2, 38], [40]]
  - name: "edges-5-25"
    input: {candidates: [37, 38, 39], target: 38}
    output: [[38]]
  - name: "edges-5-26"
    input: {candidates: [40, 21, 20], target: 20}
    output: [[20]]
  - name: "edges-5-27"
    input: {candidates: [21, 8, 2, 39], target: 1}
    output: []
  - name: "edges-5-28"
    input: {candidates: [32, 39], target: 31}
    output: []
  - name: "edges-5-29"
    input: {candidates: [40, 2, 10], target: 7}
    output: []
  - name: "edges-5-30"
    input: {candidates: [40], target: 14}
    output: []
  - name: "edges-5-31"
    input: {candidates: [40, 32, 39, 10], target: 4}
    output: []
  - name: "edges-5-32"
    input: {candidates: [2, 21, 10], target: 40}
    output: [[2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2], [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 10], [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 10, 10], [2, 2, 2, 2, 2, 10, 10, 10], [10, 10, 10, 10]]
  - name: "edges-5-33"
    input: {candidates: [40, 39, 2], target: 1}
    output: []
  - name: "edges-5-34"
    input: {candidates: [2, 3, 4, 40, 5], target: 1}
    output: []
  - name: "edges-5-35"
    input: {candidates: [2, 40, 3, 4, 32], target: 6}
    output: [[2, 2, 2], [2, 4], [3, 3]]
  - name: "edges-5-36"
    input: {candidates: [3, 4, 5, 6, 40], target: 6}
    output: [[3, 3], [6]]
  - name: "edges-5-37"
    input: {candidates: [40, 38, 4], target: 7}
    output: []
  - name: "edges-5-38"
    input: {candidates: [39, 37, 38, 40], target: 40}
    output: [[40]]
  - name: "edges-5-39"
    input: {candidates: [9, 21, 10, 11], target: 18}
    output: [[9, 9]]
  - name: "edges-5-40"
    input: {candidates: [21, 2], target: 7}
    output: []
  - name: "generate-4-1"
    input: {candidates: [11, 2, 9], target: 9}
    output: [[9]]
  - name: "generate-4-2"
    input: {candidates: [11, 7], target: 16}
    output: []
  - name: "generate-4-3"
    input: {candidates: [6, 3], target: 1}
    output: []
  - name: "generate-4-4"
    input: {candidates: [7, 2, 4, 5], target: 10}
    output: [[2, 2, 2, 2, 2], [2, 2, 2, 4], [2, 4, 4], [5, 5]]
  - name: "generate-4-5"
    input: {candidates: [11, 7, 6, 5], target: 8}
    output: []
  - name: "generate-4-6"
    input: {candidates: [2], target: 10}
    output: [[2, 2, 2, 2, 2]]
  - name: "generate-4-7"
    input: {candidates: [3, 2, 4, 5], target: 19}
    output: [[2, 2, 2, 2, 2, 2, 2, 2, 3], [2, 2, 2, 2, 2, 2, 2, 5], [2, 2, 2, 2, 2, 2, 3, 4], [2, 2, 2, 2, 2, 3, 3, 3], [2, 2, 2, 2, 2, 4, 5], [2, 2, 2, 2, 3, 3, 5], [2, 2, 2, 2, 3, 4, 4], [2, 2, 2, 3, 3, 3, 4], [2, 2, 2, 3, 5, 5], [2, 2, 2, 4, 4, 5], [2, 2, 3, 3, 3, 3, 3], [2, 2, 3, 3, 4, 5], [2, 2, 3, 4, 4, 4], [2, 2, 5, 5, 5], [2, 3, 3, 3, 3, 5], [2, 3, 3, 3, 4, 4], [2, 3, 4, 5, 5], [2, 4, 4, 4, 5], [3, 3, 3, 3, 3, 4], [3, 3, 3, 5, 5], [3, 3, 4, 4, 5], [3, 4, 4, 4, 4], [4, 5, 5, 5]]
  - name: "generate-4-8"
    input: {candidates: [6, 7, 2, 8], target: 13}
    output: [[2, 2, 2, 7], [6, 7]]
  - name: "generate-4-9"
    input: {candidates: [2], target: 9}
    output: []
  - name: "generate-4-10"
    input: {candidates: [9], target: 9}
    output: [[9]]
  - name: "generate-4-11"
    input: {candidates: [6, 2, 10], target: 3}
    output: []
  - name: "generate-4-12"
    input: {candidates: [4, 5, 7, 6], target: 15}
    output: [[4, 4, 7], [4, 5, 6], [5, 5, 5]]
  - name: "generate-4-13"
    input: {candidates: [5], target: 6}
    output: []
  - name: "generate-4-14"
    input: {candidates: [4, 7], target: 7}
    output: [[7]]
  - name: "generate-4-15"
    input: {candidates: [6], target: 10}
    output: []
  - name: "generate-4-16"
    input: {candidates: [4, 8, 11], target: 8}
    output: [[4, 4], [8]]
  - name: "generate-4-17"
    input: {candidates: [10, 6, 2, 9], target: 18}
    output: [[2, 2, 2, 2, 2, 2, 2, 2, 2], [2, 2, 2, 2, 2, 2, 6], [2, 2, 2, 2, 10], [2, 2, 2, 6, 6], [2, 6, 10], [6, 6, 6], [9, 9]]
  - name: "generate-4-18"
    input: {candidates: [3], target: 5}
    output: []
  - name: "generate-4-19"
    input: {candidates: [8, 9, 4, 11], target: 13}
    output: [[4, 9]]
  - name: "generate-4-20"
    input: {candidates: [6, 5, 3, 11], target: 17}
    output: [[3, 3, 3, 3, 5], [3, 3, 5, 6], [3, 3, 11], [5, 6, 6], [6, 11]]
  - name: "generate-4-21"
    input: {candidates: [6, 11, 7], target: 14}
    output: [[7, 7]]
  - name: "generate-4-22"
    input: {candidates: [8, 5, 10], target: 6}
    output: []
  - name: "generate-4-23"
    input: {candidates: [11, 3], target: 10}
    output: []
  - name: "generate-4-24"
    input: {candidates: [6], target: 12}
    output: [[6, 6]]
  - name: "generate-4-25"
    input: {candidates: [5, 2, 8, 11], target: 8}
    output: [[2, 2, 2, 2], [8]]
  - name: "generate-4-26"
    input: {candidates: [3, 11], target: 1}
    output: []
  - name: "generate-4-27"
    input: {candidates: [3, 10], target: 3}
    output: [[3]]
  - name: "generate-4-28"
    input: {candidates: [8, 6, 10], target: 18}
    output: [[6, 6, 6], [8, 10]]
  - name: "generate-4-29"
    input: {candidates: [7], target: 2}
    output: []
  - name: "generate-4-30"
    input: {candidates: [5, 6, 8, 2], target: 11}
    output: [[2, 2, 2, 5], [5, 6]]
  - name: "generate-4-31"
    input: {candidates: [3, 2], target: 9}
    output: [[2, 2, 2, 3], [3, 3, 3]]
  - name: "generate-4-32"
    input: {candidates: [11, 7], target: 8}
    output: []
  - name: "generate-4-33"
    input: {candidates: [6, 4, 11, 7], target: 1}
    output: []
  - name: "generate-4-34"
    input: {candidates: [3], target: 6}
    output: [[3, 3]]
  - name: "generate-4-35"
    input: {candidates: [8], target: 15}
    output: []
  - name: "generate-4-36"
    input: {candidates: [8], target: 11}
    output: []
  - name: "generate-4-37"
    input: {candidates: [5, 11, 2], target: 19}
    output: [[2, 2, 2, 2, 2, 2, 2, 5], [2, 2, 2, 2, 11], [2, 2, 5, 5, 5]]
  - name: "generate-4-38"
    input: {candidates: [10, 3, 11, 2], target: 6}
    output: [[2, 2, 2], [3, 3]]
  - name: "generate-4-39"
    input: {candidates: [9, 8], target: 2}
    output: []
  - name: "generate-4-40"
    input: {candidates: [5, 6], target: 19}
    output: []
  - name: "generate-4-41"
    input: {candidates: [3, 7, 2], target: 7}
    output: [[2, 2, 3], [7]]
  - name: "generate-4-42"
    input: {candidates: [6], target: 4}
    output: []
  - name: "generate-4-43"
    input: {candidates: [10], target: 3}
    output: []
  - name: "generate-4-44"
    input: {candidates: [8, 4, 9], target: 7}
    output: []
  - name: "generate-4-45"
    input: {candidates: [3, 4, 5], target: 12}
    output: [[3, 3, 3, 3], [3, 4, 5], [4, 4, 4]]
  - name: "generate-4-46"
    input: {candidates: [4], target: 6}
    output: []
  - name: "generate-4-47"
    input: {candidates: [7, 3], target: 13}
    output: [[3, 3, 7]]
  - name: "generate-4-48"
    input: {candidates: [2], target: 14}
    output: [[2, 2, 2, 2, 2, 2, 2]]
  - name: "generate-4-49"
    input: {candidates: [11, 2], target: 6}
    output: [[2, 2, 2]]
  - name: "generate-4-50"
    input: {candidates: [7, 8, 5, 9], target: 2}
    output: []
  - name: "generate-4-51"
    input: {candidates: [5, 9, 8, 10], target: 15}
    output: [[5, 5, 5], [5, 10]]
  - name: "generate-4-52"
    input: {candidates: [3, 8], target: 8}
    output: [[8]]
  - name: "generate-4-53"
    input: {candidates: [7, 10, 11], target: 16}
    output: []
  - name: "generate-4-54"
    input: {candidates: [11, 8, 4, 2], target: 19}
    output: [[2, 2, 2, 2, 11], [2, 2, 4, 11], [4, 4, 11], [8, 11]]
  - name: "generate-4-55"
    input: {candidates: [5, 4, 10], target: 3}
    output: []
  - name: "generate-4-56"
    input: {candidates: [6, 4, 11], target: 6}
    output: [[6]]
  - name: "generate-4-57"
    input: {candidates: [5, 2], target: 10}
    output: [[2, 2, 2, 2, 2], [5, 5]]
  - name: "generate-4-58"
    input: {candidates: [5, 11], target: 4}
    output: []
  - name: "generate-4-59"
    input: {candidates: [7, 4, 3], target: 2}
    output: []
  - name: "generate-4-60"
    input: {candidates: [4, 9, 11, 8], target: 7}
    output: []
  - name: "generate-4-61"
    input: {candidates: [5, 10, 2, 8], target: 11}
    output: [[2, 2, 2, 5]]
  - name: "generate-4-62"
    input: {candidates: [8, 3, 11, 2], target: 11}
    output: [[2, 2, 2, 2, 3], [2, 3, 3, 3], [3, 8], [11]]
  - name: "generate-4-63"
    input: {candidates: [2, 10, 8, 7], target: 19}
    output: [[2, 2, 2, 2, 2, 2, 7], [2, 2, 7, 8], [2, 7, 10]]
  - name: "generate-4-64"
    input: {candidates: [2, 4, 10, 7], target: 6}
    output: [[2, 2, 2], [2, 4]]
  - name: "generate-4-65"
    input: {candidates: [2], target: 5}
    output: []
  - name: "generate-4-66"
    input: {candidates: [2, 7, 10], target: 4}
    output: [[2, 2]]
  - name: "generate-4-67"
    input: {candidates: [6, 9], target: 10}
    output: []
  - name: "generate-4-68"
    input: {candidates: [11, 6], target: 7}
    output: []
  - name: "generate-4-69"
    input: {candidates: [10, 7, 2], target: 3}
    output: []
  - name: "generate-4-70"
    input: {candidates: [5, 10], target: 16}
    output: []
  - name: "generate-4-71"
    input: {candidates: [3, 9], target: 5}
    output: []
  - name: "generate-4-72"
    input: {candidates: [5, 4], target: 17}
    output: [[4, 4, 4, 5]]
  - name: "generate-4-73"
    input: {candidates: [8], target: 10}
    output: []
  - name: "generate-4-74"
    input: {candidates: [7, 6], target: 17}
    output: []
  - name: "generate-4-75"
    input: {candidates: [6, 10, 4], target: 6}
    output: [[6]]
  - name: "generate-4-76"
    input: {candidates: [6, 10], target: 7}
    output: []
  - name: "generate-4-77"
    input: {candidates: [3, 9], target: 14}
    output: []
  - name: "generate-4-78"
    input: {candidates: [10, 9], target: 1}
    output: []
  - name: "generate-4-79"
    input: {candidates: [2, 4, 8], target: 18}
    output: [[2, 2, 2, 2, 2, 2, 2, 2, 2], [2, 2, 2, 2, 2, 2, 2, 4], [2, 2, 2, 2, 2, 4, 4], [2, 2, 2, 2, 2, 8], [2, 2, 2, 4, 4, 4], [2, 2, 2, 4, 8], [2, 4, 4, 4, 4], [2, 4, 4, 8], [2, 8, 8]]
  - name: "generate-4-80"
    input: {candidates: [3, 2, 7], target: 4}
    output: [[2, 2]]
  - name: "generate-4-81"
    input: {candidates: [7], target: 3}
    output: []
  - name: "generate-4-82"
    input: {candidates: [2], target: 16}
    output: [[2, 2, 2, 2, 2, 2, 2, 2]]
  - name: "generate-4-83"
    input: {candidates: [6, 2], target: 11}
    output: []
  - name: "generate-4-84"
    input: {candidates: [11, 5, 4], target: 1}
    output: []
  - name: "generate-4-85"
    input: {candidates: [3, 6, 10], target: 10}
    output: [[10]]
  - name: "generate-4-86"
    input: {candidates: [5, 8, 4, 3], target: 10}
    output: [[3, 3, 4], [5, 5]]
  - name: "generate-4-87"
    input: {candidates: [2, 10, 7], target: 3}
    output: []
  - name: "generate-4-88"
    input: {candidates: [5, 11], target: 5}
    output: [[5]]
  - name: "generate-4-89"
    input: {candidates: [5, 8, 9, 7], target: 3}
    output: []
  - name: "generate-4-90"
    input: {candidates: [2, 4, 8, 11], target: 18}
    output: [[2, 2, 2, 2, 2, 2, 2, 2, 2], [2, 2, 2, 2, 2, 2, 2, 4], [2, 2, 2, 2, 2, 4, 4], [2, 2, 2, 2, 2, 8], [2, 2, 2, 4, 4, 4], [2, 2, 2, 4, 8], [2, 4, 4, 4, 4], [2, 4, 4, 8], [2, 8, 8]]
  - name: "generate-4-91"
    input: {candidates: [3, 8], target: 4}
    output: []
  - name: "generate-4-92"
    input: {candidates: [3, 7], target: 9}
    output: [[3, 3, 3]]
  - name: "generate-4-93"
    input: {candidates: [9, 7], target: 12}
    output: []
  - name: "generate-4-94"
    input: {candidates: [8, 7, 2, 11], target: 13}
    output: [[2, 2, 2, 7], [2, 11]]
  - name: "generate-4-95"
    input: {candidates: [2], target: 12}
    output: [[2, 2, 2, 2, 2, 2]]
  - name: "generate-4-96"
    input: {candidates: [11], target: 4}
    output: []
  - name: "generate-4-97"
    input: {candidates: [5, 3], target: 19}
    output: [[3, 3, 3, 5, 5]]
  - name: "generate-4-98"
    input: {candidates: [11, 5, 2], target: 9}
    output: [[2, 2, 5]]
  - name: "generate-4-99"
    input: {candidates: [6], target: 3}
    output: []
  - name: "generate-4-100"
    input: {candidates: [10, 9, 2], target: 18}
    output: [[2, 2, 2, 2, 2, 2, 2, 2, 2], [2, 2, 2, 2, 10], [9, 9]]
  - name: "generate-9-1"
    input: {candidates: [12, 10, 8], target: 30}
    output: [[8, 10, 12], [10, 10, 10]]
  - name: "generate-9-2"
    input: {candidates: [8, 6], target: 17}
    output: []
  - name: "generate-9-3"
    input: {candidates: [19, 6, 14, 20, 2, 21, 16], target: 31}
    output: [[2, 2, 2, 2, 2, 2, 19], [2, 2, 2, 2, 2, 21], [2, 2, 2, 6, 19], [2, 2, 6, 21], [6, 6, 19]]
  - name: "generate-9-4"
    input: {candidates: [6, 9, 12, 18, 11, 10], target: 18}
    output: [[6, 6, 6], [6, 12], [9, 9], [18]]
  - name: "generate-9-5"
    input: {candidates: [5, 4, 19, 14, 20, 11], target: 29}
    output: [[4, 4, 4, 4, 4, 4, 5], [4, 4, 5, 5, 11], [4, 5, 5, 5, 5, 5], [4, 5, 20], [4, 11, 14], [5, 5, 5, 14], [5, 5, 19]]
  - name: "generate-9-6"
    input: {candidates: [15, 5, 17, 7, 9, 4, 12, 21], target: 6}
    output: []
  - name: "generate-9-7"
    input: {candidates: [19, 20], target: 19}
    output: [[19]]
  - name: "generate-9-8"
    input: {candidates: [14, 9, 18, 19, 5, 2, 15, 13], target: 1}
    output: []
  - name: "generate-9-9"
    input: {candidates: [21, 2], target: 31}
    output: [[2, 2, 2, 2, 2, 21]]
  - name: "generate-9-10"
    input: {candidates: [18, 19], target: 22}
    output: []
  - name: "generate-9-11"
    input: {candidates: [10, 4, 9, 16, 6, 14, 21], target: 23}
    output: [[4, 4, 6, 9], [4, 9, 10], [9, 14]]
  - name: "generate-9-12"
    input: {candidates: [15, 20], target: 22}
    output: []
  - name: "generate-9-13"
    input: {candidates: [4, 9, 17, 7, 5, 18], target: 4}
    output: [[4]]
  - name: "generate-9-14"
    input: {candidates: [2, 3, 12, 15, 20], target: 32}
    output: [[2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2], [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3], [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3], [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 12], [2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3], [2, 2, 2, 2, 2, 2, 2, 3, 3, 12], [2, 2, 2, 2, 2, 2, 2, 3, 15], [2, 2, 2, 2, 2, 2, 20], [2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3], [2, 2, 2, 2, 3, 3, 3, 3, 12], [2, 2, 2, 2, 3, 3, 3, 15], [2, 2, 2, 2, 12, 12], [2, 2, 2, 3, 3, 20], [2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3], [2, 3, 3, 3, 3, 3, 3, 12], [2, 3, 3, 3, 3, 3, 15], [2, 3, 3, 12, 12], [2, 3, 12, 15], [2, 15, 15], [3, 3, 3, 3, 20], [12, 20]]
  - name: "generate-9-15"
    input: {candidates: [15, 19], target: 17}
    output: []
  - name: "generate-9-16"
    input: {candidates: [2, 12], target: 28}
    output: [[2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2], [2, 2, 2, 2, 2, 2, 2, 2, 12], [2, 2, 12, 12]]
  - name: "generate-9-17"
    input: {candidates: [2, 16, 6, 8], target: 26}
    output: [[2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2], [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 6], [2, 2, 2, 2, 2, 2, 2, 2, 2, 8], [2, 2, 2, 2, 2, 2, 2, 6, 6], [2, 2, 2, 2, 2, 2, 6, 8], [2, 2, 2, 2, 2, 8, 8], [2, 2, 2, 2, 2, 16], [2, 2, 2, 2, 6, 6, 6], [2, 2, 2, 6, 6, 8], [2, 2, 6, 8, 8], [2, 2, 6, 16], [2, 6, 6, 6, 6], [2, 8, 8, 8], [2, 8, 16], [6, 6, 6, 8]]
  - name: "generate-9-18"
    input: {candidates: [21, 6, 13, 9, 16, 19, 18], target: 2}
    output: []
  - name: "generate-9-19"
    input: {candidates: [12, 13], target: 32}
    output: []
  - name: "generate-9-20"
    input: {candidates: [2, 16, 6, 15, 19, 9, 14, 13], target: 28}
    output: [[2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2], [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 6], [2, 2, 2, 2, 2, 2, 2, 2, 6, 6], [2, 2, 2, 2, 2, 2, 2, 14], [2, 2, 2, 2, 2, 2, 16], [2, 2, 2, 2, 2, 6, 6, 6], [2, 2, 2, 2, 2, 9, 9], [2, 2, 2, 2, 6, 14], [2, 2, 2, 6, 16], [2, 2, 2, 9, 13], [2, 2, 6, 6, 6, 6], [2, 2, 6, 9, 9], [2, 2, 9, 15], [2, 6, 6, 14], [2, 13, 13], [6, 6, 16], [6, 9, 13], [9, 19], [13, 15], [14, 14]]
  - name: "generate-9-21"
    input: {candidates: [16, 6, 20, 21, 11, 10], target: 6}
    output: [[6]]
  - name: "generate-9-22"
    input: {candidates: [12], target: 32}
    output: []
  - name: "generate-9-23"
    input: {candidates: [3, 20], target: 30}
    output: [[3, 3, 3, 3, 3, 3, 3, 3, 3, 3]]
  - name: "generate-9-24"
    input: {candidates: [5, 9, 6, 4, 11, 21, 2], target: 3}
    output: []
  - name: "generate-9-25"
    input: {candidates: [6], target: 5}
    output: []
  - name: "generate-9-26"
    input: {candidates: [10, 9, 12], target: 17}
    output: []
  - name: "generate-9-27"
    input: {candidates: [5, 2], target: 1}
    output: []
  - name: "generate-9-28"
    input: {candidates: [17, 20, 5, 11, 10], target: 16}
    output: [[5, 11]]
  - name: "generate-9-29"
    input: {candidates: [4, 7, 18, 13, 21, 6, 12, 15], target: 27}
    output: [[4, 4, 4, 4, 4, 7], [4, 4, 4, 15], [4, 4, 6, 6, 7], [4, 4, 6, 13], [4, 4, 7, 12], [6, 6, 15], [6, 7, 7, 7], [6, 21], [7, 7, 13], [12, 15]]
  - name: "generate-9-30"
    input: {candidates: [9, 20, 13, 2, 8], target: 13}
    output: [[2, 2, 9], [13]]
  - name: "generate-9-31"
    input: {candidates: [18, 5, 6, 14, 10, 8, 17, 4], target: 19}
    output: [[4, 4, 5, 6], [4, 5, 5, 5], [4, 5, 10], [5, 6, 8], [5, 14]]
  - name: "generate-9-32"
    input: {candidates: [20, 2, 3, 4, 15, 10, 11], target: 27}
    output: [[2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3], [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 4], [2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3], [2, 2, 2, 2, 2, 2, 2, 2, 3, 4, 4], [2, 2, 2, 2, 2, 2, 2, 2, 11], [2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 4], [2, 2, 2, 2, 2, 2, 2, 3, 10], [2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3], [2, 2, 2, 2, 2, 2, 3, 4, 4, 4], [2, 2, 2, 2, 2, 2, 4, 11], [2, 2, 2, 2, 2, 2, 15], [2, 2, 2, 2, 2, 3, 3, 3, 4, 4], [2, 2, 2, 2, 2, 3, 3, 11], [2, 2, 2, 2, 2, 3, 4, 10], [2, 2, 2, 2, 3, 3, 3, 3, 3, 4], [2, 2, 2, 2, 3, 3, 3, 10], [2, 2, 2, 2, 3, 4, 4, 4, 4], [2, 2, 2, 2, 4, 4, 11], [2, 2, 2, 2, 4, 15], [2, 2, 2, 3, 3, 3, 3, 3, 3, 3], [2, 2, 2, 3, 3, 3, 4, 4, 4], [2, 2, 2, 3, 3, 4, 11], [2, 2, 2, 3, 3, 15], [2, 2, 2, 3, 4, 4, 10], [2, 2, 2, 10, 11], [2, 2, 3, 3, 3, 3, 3, 4, 4], [2, 2, 3, 3, 3, 3, 11], [2, 2, 3, 3, 3, 4, 10], [2, 2, 3, 4, 4, 4, 4, 4], [2, 2, 3, 10, 10], [2, 2, 3, 20], [2, 2, 4, 4, 4, 11], [2, 2, 4, 4, 15], [2, 3, 3, 3, 3, 3, 3, 3, 4], [2, 3, 3, 3, 3, 3, 10], [2, 3, 3, 3, 4, 4, 4, 4], [2, 3, 3, 4, 4, 11], [2, 3, 3, 4, 15], [2, 3, 4, 4, 4, 10], [2, 3, 11, 11], [2, 4, 10, 11], [2, 10, 15], [3, 3, 3, 3, 3, 3, 3, 3, 3], [3, 3, 3, 3, 3, 4, 4, 4], [3, 3, 3, 3, 4, 11], [3, 3, 3, 3, 15], [3, 3, 3, 4, 4, 10], [3, 3, 10, 11], [3, 4, 4, 4, 4, 4, 4], [3, 4, 10, 10], [3, 4, 20], [4, 4, 4, 4, 11], [4, 4, 4, 15]]
  - name: "generate-9-33"
    input: {candidates: [10, 8, 6, 16, 4, 3, 7, 13], target: 19}
    output: [[3, 3, 3, 3, 3, 4], [3, 3, 3, 3, 7], [3, 3, 3, 4, 6], [3, 3, 3, 10], [3, 3, 6, 7], [3, 3, 13], [3, 4, 4, 4, 4], [3, 4, 4, 8], [3, 4, 6, 6], [3, 6, 10], [3, 8, 8], [3, 16], [4, 4, 4, 7], [4, 7, 8], [6, 6, 7], [6, 13]]
  - name: "generate-9-34"
    input: {candidates: [10, 14, 17, 13], target: 12}
    output: []
  - name: "generate-9-35"
    input: {candidates: [14], target: 26}
    output: []
  - name: "generate-9-36"
    input: {candidates: [7, 13, 4, 14, 17], target: 1}
    output: []
  - name: "generate-9-37"
    input: {candidates: [2, 19, 18, 8, 7, 12], target: 26}
    output: [[2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2], [2, 2, 2, 2, 2, 2, 2, 2, 2, 8], [2, 2, 2, 2, 2, 2, 2, 12], [2, 2, 2, 2, 2, 2, 7, 7], [2, 2, 2, 2, 2, 8, 8], [2, 2, 2, 2, 18], [2, 2, 2, 8, 12], [2, 2, 7, 7, 8], [2, 8, 8, 8], [2, 12, 12], [7, 7, 12], [7, 19], [8, 18]]
  - name: "generate-9-38"
    input: {candidates: [19, 2, 13, 11, 18, 15, 14], target: 24}
    output: [[2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2], [2, 2, 2, 2, 2, 14], [2, 2, 2, 18], [2, 11, 11], [11, 13]]
  - name: "generate-9-39"
    input: {candidates: [5], target: 14}
    output: []
  - name: "generate-9-40"
    input: {candidates: [16, 17, 5, 6], target: 22}
    output: [[5, 5, 6, 6], [5, 17], [6, 16]]
  - name: "generate-9-41"
    input: {candidates: [12, 20, 18, 10, 2], target: 13}
    output: []
  - name: "generate-9-42"
    input: {candidates: [9, 17], target: 2}
    output: []
  - name: "generate-9-43"
    input: {candidates: [13, 18], target: 23}
    output: []
  - name: "generate-9-44"
    input: {candidates: [12, 19, 15, 2, 8, 4], target: 24}
    output: [[2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2], [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 4], [2, 2, 2, 2, 2, 2, 2, 2, 4, 4], [2, 2, 2, 2, 2, 2, 2, 2, 8], [2, 2, 2, 2, 2, 2, 4, 4, 4], [2, 2, 2, 2, 2, 2, 4, 8], [2, 2, 2, 2, 2, 2, 12], [2, 2, 2, 2, 4, 4, 4, 4], [2, 2, 2, 2, 4, 4, 8], [2, 2, 2, 2, 4, 12], [2, 2, 2, 2, 8, 8], [2, 2, 4, 4, 4, 4, 4], [2, 2, 4, 4, 4, 8], [2, 2, 4, 4, 12], [2, 2, 4, 8, 8], [2, 2, 8, 12], [4, 4, 4, 4, 4, 4], [4, 4, 4, 4, 8], [4, 4, 4, 12], [4, 4, 8, 8], [4, 8, 12], [8, 8, 8], [12, 12]]
  - name: "generate-9-45"
    input: {candidates: [9, 6], target: 23}
    output: []
  - name: "generate-9-46"
    input: {candidates: [11], target: 12}
    output: []
  - name: "generate-9-47"
    input: {candidates: [3, 15, 4, 5, 21], target: 1}
    output: []
  - name: "generate-9-48"
    input: {candidates: [11, 20, 9, 16, 3, 21], target: 6}
    output: [[3, 3]]
  - name: "generate-9-49"
    input: {candidates: [11, 7, 8, 20, 21, 16, 9], target: 1}
    output: []
  - name: "generate-9-50"
    input: {candidates: [2, 15, 4, 10, 3, 7, 18], target: 32}
    output_digest: "bb5b4f331d2d12f5021e25e00ed5d298"
  - name: "generate-9-51"
    input: {candidates: [11, 5, 16, 18, 21, 9], target: 19}
    output: [[5, 5, 9]]
  - name: "generate-9-52"
    input: {candidates: [7, 13, 10, 14, 6, 18, 16], target: 9}
    output: []
  - name: "generate-9-53"
    input: {candidates: [19, 9], target: 30}
    output: []
  - name: "generate-9-54"
    input: {candidates: [17, 3, 20, 5, 2, 15, 9], target: 2}
    output: [[2]]
  - name: "generate-9-55"
    input: {candidates: [17, 9, 20, 16, 2, 12, 5], target: 15}
    output: [[2, 2, 2, 2, 2, 5], [2, 2, 2, 9], [5, 5, 5]]
  - name: "generate-9-56"
    input: {candidates: [15, 2, 13, 21, 18], target: 13}
    output: [[13]]
  - name: "generate-9-57"
    input: {candidates: [21, 5, 18, 3, 4], target: 19}
    output: [[3, 3, 3, 3, 3, 4], [3, 3, 3, 5, 5], [3, 3, 4, 4, 5], [3, 4, 4, 4, 4], [4, 5, 5, 5]]
  - name: "generate-9-58"
    input: {candidates: [12, 6, 20, 19, 17, 16], target: 29}
    output: [[6, 6, 17], [12, 17]]
  - name: "generate-9-59"
    input: {candidates: [13, 14, 15, 5, 20], target: 20}
    output: [[5, 5, 5, 5], [5, 15], [20]]
  - name: "generate-9-60"
    input: {candidates: [2, 11, 17], target: 1}
    output: []
  - name: "generate-9-61"
    input: {candidates: [16, 15, 2, 5, 7, 17, 6, 9], target: 34}
    output_digest: "ed096bdafb0c0e019f5c2bd492771750"
  - name: "generate-9-62"
    input: {candidates: [9, 18, 8], target: 1}
    output: []
  - name: "generate-9-63"
    input: {candidates: [21, 3], target: 10}
    output: []
  - name: "generate-9-64"
    input: {candidates: [9], target: 19}
    output: []
  - name: "generate-9-65"
    input: {candidates: [7, 18, 2, 11], target: 6}
    output: [[2, 2, 2]]
  - name: "generate-9-66"
    input: {candidates: [15, 14, 8, 18, 6, 5, 9, 11], target: 28}
    output: [[5, 5, 5, 5, 8], [5, 5, 6, 6, 6], [5, 5, 9, 9], [5, 5, 18], [5, 6, 6, 11], [5, 6, 8, 9], [5, 8, 15], [5, 9, 14], [6, 6, 8, 8], [6, 8, 14], [6, 11, 11], [8, 9, 11], [14, 14]]
  - name: "generate-9-67"
    input: {candidates: [17, 4, 12, 11, 16, 19], target: 27}
    output: [[4, 4, 4, 4, 11], [4, 4, 19], [4, 11, 12], [11, 16]]
  - name: "generate-9-68"
    input: {candidates: [21, 11, 10, 2], target: 6}
    output: [[2, 2, 2]]
  - name: "generate-9-69"
    input: {candidates: [8, 20, 17], target: 2}
    output: []
  - name: "generate-9-70"
    input: {candidates: [3, 11, 16, 17, 21, 19, 15], target: 28}
    output: [[3, 3, 3, 3, 16], [3, 3, 3, 19], [3, 3, 11, 11], [11, 17]]
  - name: "generate-9-71"
    input: {candidates: [20, 11, 6, 12, 9, 19, 2, 16], target: 24}
    output: [[2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2], [2, 2, 2, 2, 2, 2, 2, 2, 2, 6], [2, 2, 2, 2, 2, 2, 6, 6], [2, 2, 2, 2, 2, 2, 12], [2, 2, 2, 2, 16], [2, 2, 2, 6, 6, 6], [2, 2, 2, 6, 12], [2, 2, 2, 9, 9], [2, 2, 9, 11], [2, 2, 20], [2, 6, 16], [2, 11, 11], [6, 6, 6, 6], [6, 6, 12], [6, 9, 9], [12, 12]]
  - name: "generate-9-72"
    input: {candidates: [10], target: 10}
    output: [[10]]
  - name: "generate-9-73"
    input: {candidates: [21], target: 13}
    output: []
  - name: "generate-9-74"
    input: {candidates: [9, 13, 11, 16, 3, 5, 6, 18], target: 30}
    output: [[3, 3, 3, 3, 3, 3, 3, 3, 3, 3], [3, 3, 3, 3, 3, 3, 3, 3, 6], [3, 3, 3, 3, 3, 3, 3, 9], [3, 3, 3, 3, 3, 3, 6, 6], [3, 3, 3, 3, 3, 5, 5, 5], [3, 3, 3, 3, 3, 6, 9], [3, 3, 3, 3, 5, 13], [3, 3, 3, 3, 6, 6, 6], [3, 3, 3, 3, 9, 9], [3, 3, 3, 3, 18], [3, 3, 3, 5, 5, 5, 6], [3, 3, 3, 5, 5, 11], [3, 3, 3, 5, 16], [3, 3, 3, 6, 6, 9], [3, 3, 5, 5, 5, 9], [3, 3, 5, 6, 13], [3, 3, 6, 6, 6, 6], [3, 3, 6, 9, 9], [3, 3, 6, 18], [3, 3, 11, 13], [3, 5, 5, 5, 6, 6], [3, 5, 5, 6, 11], [3, 5, 6, 16], [3, 5, 9, 13], [3, 5, 11, 11], [3, 6, 6, 6, 9], [3, 9, 9, 9], [3, 9, 18], [3, 11, 16], [5, 5, 5, 5, 5, 5], [5, 5, 5, 6, 9], [5, 5, 9, 11], [5, 6, 6, 13], [5, 9, 16], [6, 6, 6, 6, 6], [6, 6, 9, 9], [6, 6, 18], [6, 11, 13]]
  - name: "generate-9-75"
    input: {candidates: [8, 11, 15, 6, 21, 16, 5], target: 10}
    output: [[5, 5]]
  - name: "generate-9-76"
    input: {candidates: [10, 3, 20], target: 13}
    output: [[3, 10]]
  - name: "generate-9-77"
    input: {candidates: [11, 14, 17, 4, 7], target: 8}
    output: [[4, 4]]
  - name: "generate-9-78"
    input: {candidates: [2], target: 6}
    output: [[2, 2, 2]]
  - name: "generate-9-79"
    input: {candidates: [10, 16, 14, 18, 12], target: 9}
    output: []
  - name: "generate-9-80"
    input: {candidates: [16, 19, 8, 11, 3, 12, 13, 9], target: 9}
    output: [[3, 3, 3], [9]]
  - name: "generate-9-81"
    input: {candidates: [12, 13, 7, 14, 21, 5], target: 12}
    output: [[5, 7], [12]]
  - name: "generate-9-82"
    input: {candidates: [10, 20, 19, 15], target: 28}
    output: []
  - name: "generate-9-83"
    input: {candidates: [5, 12, 10, 20, 4, 15], target: 7}
    output: []
  - name: "generate-9-84"
    input: {candidates: [17, 7, 6], target: 10}
    output: []
  - name: "generate-9-85"
    input: {candidates: [21, 20, 19, 9, 15, 17, 18, 12], target: 10}
    output: []
  - name: "generate-9-86"
    input: {candidates: [3, 19, 15], target: 23}
    output: []
  - name: "generate-9-87"
    input: {candidates: [10, 6, 16], target: 22}
    output: [[6, 6, 10], [6, 16]]
  - name: "generate-9-88"
    input: {candidates: [19, 3, 14, 13, 12, 18, 9], target: 31}
    output: [[3, 3, 3, 3, 3, 3, 13], [3, 3, 3, 3, 19], [3, 3, 3, 9, 13], [3, 3, 12, 13], [3, 9, 19], [3, 14, 14], [9, 9, 13], [12, 19], [13, 18]]
  - name: "generate-9-89"
    input: {candidates: [16, 12, 2], target: 18}
    output: [[2, 2, 2, 2, 2, 2, 2, 2, 2], [2, 2, 2, 12], [2, 16]]
  - name: "generate-9-90"
    input: {candidates: [12, 15, 2, 16, 11, 9], target: 6}
    output: [[2, 2, 2]]
  - name: "generate-9-91"
    input: {candidates: [8], target: 21}
    output: []
  - name: "generate-9-92"
    input: {candidates: [7], target: 23}
    output: []
  - name: "generate-9-93"
    input: {candidates: [10, 20, 19, 5, 2, 21], target: 12}
    output: [[2, 2, 2, 2, 2, 2], [2, 5, 5], [2, 10]]
  - name: "generate-9-94"
    input: {candidates: [7, 17, 3, 20, 21, 12, 4, 15], target: 12}
    output: [[3, 3, 3, 3], [4, 4, 4], [12]]
  - name: "generate-9-95"
    input: {candidates: [12, 14, 9, 13, 3, 5], target: 34}
    output: [[3, 3, 3, 3, 3, 3, 3, 3, 5, 5], [3, 3, 3, 3, 3, 3, 3, 13], [3, 3, 3, 3, 3, 5, 5, 9], [3, 3, 3, 3, 3, 5, 14], [3, 3, 3, 3, 5, 5, 12], [3, 3, 3, 3, 9, 13], [3, 3, 3, 5, 5, 5, 5, 5], [3, 3, 3, 12, 13], [3, 3, 5, 5, 5, 13], [3, 3, 5, 5, 9, 9], [3, 3, 5, 9, 14], [3, 3, 14, 14], [3, 5, 5, 9, 12], [3, 5, 12, 14], [3, 5, 13, 13], [3, 9, 9, 13], [5, 5, 5, 5, 5, 9], [5, 5, 5, 5, 14], [5, 5, 12, 12], [9, 12, 13]]
  - name: "generate-9-96"
    input: {candidates: [14, 5, 3, 9, 10, 2], target: 20}
    output: [[2, 2, 2, 2, 2, 2, 2, 2, 2, 2], [2, 2, 2, 2, 2, 2, 2, 3, 3], [2, 2, 2, 2, 2, 2, 3, 5], [2, 2, 2, 2, 2, 5, 5], [2, 2, 2, 2, 2, 10], [2, 2, 2, 2, 3, 3, 3, 3], [2, 2, 2, 2, 3, 9], [2, 2, 2, 3, 3, 3, 5], [2, 2, 2, 5, 9], [2, 2, 2, 14], [2, 2, 3, 3, 5, 5], [2, 2, 3, 3, 10], [2, 3, 3, 3, 3, 3, 3], [2, 3, 3, 3, 9], [2, 3, 5, 5, 5], [2, 3, 5, 10], [2, 9, 9], [3, 3, 3, 3, 3, 5], [3, 3, 5, 9], [3, 3, 14], [5, 5, 5, 5], [5, 5, 10], [10, 10]]
  - name: "generate-9-97"
    input: {candidates: [8, 3, 21, 11, 5, 10], target: 31}
    output: [[3, 3, 3, 3, 3, 3, 3, 5, 5], [3, 3, 3, 3, 3, 3, 3, 10], [3, 3, 3, 3, 3, 3, 5, 8], [3, 3, 3, 3, 3, 5, 11], [3, 3, 3, 3, 3, 8, 8], [3, 3, 3, 3, 8, 11], [3, 3, 3, 11, 11], [3, 3, 5, 5, 5, 5, 5], [3, 3, 5, 5, 5, 10], [3, 3, 5, 10, 10], [3, 5, 5, 5, 5, 8], [3, 5, 5, 8, 10], [3, 8, 10, 10], [5, 5, 5, 5, 11], [5, 5, 5, 8, 8], [5, 5, 10, 11], [5, 5, 21], [5, 8, 8, 10], [10, 10, 11], [10, 21]]
  - name: "generate-9-98"
    input: {candidates: [3, 17, 18, 12, 16, 13], target: 17}
    output: [[17]]
  - name: "generate-9-99"
    input: {candidates: [10, 3, 14, 8, 21], target: 2}
    output: []
  - name: "generate-9-100"
    input: {candidates: [9, 20, 5, 21], target: 5}
    output: [[5]]
  - name: "generate-9-101"
    input: {candidates: [2, 20, 18, 17, 11], target: 8}
    output: [[2, 2, 2, 2]]
  - name: "generate-9-102"
    input: {candidates: [7, 20, 5, 21, 15, 14], target: 8}
    output: []
  - name: "generate-9-103"
    input: {candidates: [7, 13, 12, 3, 14, 9, 8, 17], target: 16}
    output: [[3, 3, 3, 7], [3, 13], [7, 9], [8, 8]]
  - name: "generate-9-104"
    input: {candidates: [10, 21, 3, 16, 13], target: 3}
    output: [[3]]
  - name: "generate-9-105"
    input: {candidates: [21], target: 4}
    output: []
  - name: "generate-9-106"
    input: {candidates: [6, 19, 8, 20, 5], target: 33}
    output: [[5, 5, 5, 5, 5, 8], [5, 5, 5, 6, 6, 6], [5, 6, 6, 8, 8], [5, 8, 20], [6, 8, 19]]
  - name: "generate-9-107"
    input: {candidates: [21, 14, 17, 7], target: 34}
    output: [[17, 17]]
  - name: "generate-9-108"
    input: {candidates: [9, 4, 18, 2, 10, 15, 16], target: 15}
    output: [[2, 2, 2, 9], [2, 4, 9], [15]]
  - name: "generate-9-109"
    input: {candidates: [12, 21, 15], target: 7}
    output: []
  - name: "generate-9-110"
    input: {candidates: [20, 4], target: 6}
    output: []
  - name: "generate-30-1"
    input: {candidates: [28, 6, 20], target: 12}
    output: [[6, 6]]
  - name: "generate-30-2"
    input: {candidates: [9, 25, 31, 6], target: 24}
    output: [[6, 6, 6, 6], [6, 9, 9]]
  - name: "generate-30-3"
    input: {candidates: [40, 16], target: 17}
    output: []
  - name: "generate-30-4"
    input: {candidates: [2, 22, 40], target: 39}
    output: []
  - name: "generate-30-5"
    input: {candidates: [3, 5, 32, 22, 30], target: 23}
    output: [[3, 3, 3, 3, 3, 3, 5], [3, 5, 5, 5, 5]]
  - name: "generate-30-6"
    input: {candidates: [8, 32], target: 16}
    output: [[8, 8]]
  - name: "generate-30-7"
    input: {candidates: [16, 25, 20, 13, 9, 7, 38, 37], target: 25}
    output: [[7, 9, 9], [9, 16], [25]]
  - name: "generate-30-8"
    input: {candidates: [25, 6, 5, 15, 22, 4], target: 26}
    output: [[4, 4, 4, 4, 4, 6], [4, 4, 4, 4, 5, 5], [4, 4, 6, 6, 6], [4, 5, 5, 6, 6], [4, 22], [5, 5, 5, 5, 6], [5, 6, 15]]
  - name: "generate-30-9"
    input: {candidates: [22, 3, 17], target: 11}
    output: []
  - name: "generate-30-10"
    input: {candidates: [24, 33, 35, 38, 40], target: 13}
    output: []
  - name: "generate-30-11"
    input: {candidates: [12, 36, 16, 5, 38], target: 35}
    output: [[5, 5, 5, 5, 5, 5, 5]]
  - name: "generate-30-12"
    input: {candidates: [24, 6, 2, 3], target: 23}
    output: [[2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3], [2, 2, 2, 2, 2, 2, 2, 3, 3, 3], [2, 2, 2, 2, 2, 2, 2, 3, 6], [2, 2, 2, 2, 3, 3, 3, 3, 3], [2, 2, 2, 2, 3, 3, 3, 6], [2, 2, 2, 2, 3, 6, 6], [2, 3, 3, 3, 3, 3, 3, 3], [2, 3, 3, 3, 3, 3, 6], [2, 3, 3, 3, 6, 6], [2, 3, 6, 6, 6]]
  - name: "generate-30-13"
    input: {candidates: [28, 14], target: 24}
    output: []
  - name: "generate-30-14"
    input: {candidates: [16, 27, 26, 36], target: 5}
    output: []
  - name: "generate-30-15"
    input: {candidates: [20, 17, 31, 3, 19, 22], target: 20}
    output: [[3, 17], [20]]
  - name: "generate-30-16"
    input: {candidates: [37], target: 3}
    output: []
  - name: "generate-30-17"
    input: {candidates: [38, 36], target: 13}
    output: []
  - name: "generate-30-18"
    input: {candidates: [6, 33, 15, 8, 19, 28, 5, 7], target: 17}
    output: [[5, 5, 7], [5, 6, 6]]
  - name: "generate-30-19"
    input: {candidates: [23], target: 28}
    output: []
  - name: "generate-30-20"
    input: {candidates: [40, 14, 32, 33, 17, 6, 7, 4], target: 13}
    output: [[6, 7]]
  - name: "worst-30-1"
    input: {candidates: [19, 30, 12, 24, 20, 40, 21, 9, 39, 16, 27, 13, 10, 34, 33, 32, 35, 11, 38, 29, 22, 8, 23, 25, 26, 17, 36, 37, 15, 28], target: 40}
    output: [[8, 8, 8, 8, 8], [8, 8, 8, 16], [8, 8, 9, 15], [8, 8, 11, 13], [8, 8, 12, 12], [8, 8, 24], [8, 9, 10, 13], [8, 9, 11, 12], [8, 9, 23], [8, 10, 10, 12], [8, 10, 11, 11], [8, 10, 22], [8, 11, 21], [8, 12, 20], [8, 13, 19], [8, 15, 17], [8, 16, 16], [8, 32], [9, 9, 9, 13], [9, 9, 10, 12], [9, 9, 11, 11], [9, 9, 22], [9, 10, 10, 11], [9, 10, 21], [9, 11, 20], [9, 12, 19], [9, 15, 16], [10, 10, 10, 10], [10, 10, 20], [10, 11, 19], [10, 13, 17], [10, 15, 15], [10, 30], [11, 12, 17], [11, 13, 16], [11, 29], [12, 12, 16], [12, 13, 15], [12, 28], [13, 27], [15, 25], [16, 24], [17, 23], [19, 21], [20, 20], [40]]
  - name: "worst-30-2"
    input: {candidates: [23, 15, 28, 33, 13, 29, 35, 8, 38, 39, 24, 34, 40, 31, 21, 12, 27, 14, 20, 22, 16, 26, 18, 11, 9, 37, 32, 19, 36, 10], target: 40}
    output: [[8, 8, 8, 8, 8], [8, 8, 8, 16], [8, 8, 9, 15], [8, 8, 10, 14], [8, 8, 11, 13], [8, 8, 12, 12], [8, 8, 24], [8, 9, 9, 14], [8, 9, 10, 13], [8, 9, 11, 12], [8, 9, 23], [8, 10, 10, 12], [8, 10, 11, 11], [8, 10, 22], [8, 11, 21], [8, 12, 20], [8, 13, 19], [8, 14, 18], [8, 16, 16], [8, 32], [9, 9, 9, 13], [9, 9, 10, 12], [9, 9, 11, 11], [9, 9, 22], [9, 10, 10, 11], [9, 10, 21], [9, 11, 20], [9, 12, 19], [9, 13, 18], [9, 15, 16], [9, 31], [10, 10, 10, 10], [10, 10, 20], [10, 11, 19], [10, 12, 18], [10, 14, 16], [10, 15, 15], [11, 11, 18], [11, 13, 16], [11, 14, 15], [11, 29], [12, 12, 16], [12, 13, 15], [12, 14, 14], [12, 28], [13, 13, 14], [13, 27], [14, 26], [16, 24], [18, 22], [19, 21], [20, 20], [40]]
  - name: "worst-30-3"
    input: {candidates: [13, 40, 20, 23, 28, 10, 30, 38, 24, 26, 14, 16, 8, 29, 25, 32, 11, 33, 36, 34, 35, 17, 9, 39, 21, 31, 22, 12, 19, 27], target: 36}
    output: [[8, 8, 8, 12], [8, 8, 9, 11], [8, 8, 10, 10], [8, 8, 20], [8, 9, 9, 10], [8, 9, 19], [8, 11, 17], [8, 12, 16], [8, 14, 14], [8, 28], [9, 9, 9, 9], [9, 10, 17], [9, 11, 16], [9, 13, 14], [9, 27], [10, 10, 16], [10, 12, 14], [10, 13, 13], [10, 26], [11, 11, 14], [11, 12, 13], [11, 25], [12, 12, 12], [12, 24], [13, 23], [14, 22], [16, 20], [17, 19], [36]]
  - name: "worst-30-4"
    input: {candidates: [18, 9, 25, 40, 11, 22, 39, 15, 38, 26, 34, 20, 31, 27, 8, 16, 36, 32, 13, 28, 12, 33, 35, 24, 37, 30, 21, 17, 19, 14], target: 37}
    output: [[8, 8, 8, 13], [8, 8, 9, 12], [8, 8, 21], [8, 9, 9, 11], [8, 9, 20], [8, 11, 18], [8, 12, 17], [8, 13, 16], [8, 14, 15], [9, 9, 19], [9, 11, 17], [9, 12, 16], [9, 13, 15], [9, 14, 14], [9, 28], [11, 11, 15], [11, 12, 14], [11, 13, 13], [11, 26], [12, 12, 13], [12, 25], [13, 24], [15, 22], [16, 21], [17, 20], [18, 19], [37]]
