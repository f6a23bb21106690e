# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-6-1"
    input: {maxChoosableInteger: 4, desiredTotal: 8}
    output: true
  - name: "generate-6-2"
    input: {maxChoosableInteger: 3, desiredTotal: 3}
    output: true
  - name: "generate-6-3"
    input: {maxChoosableInteger: 5, desiredTotal: 10}
    output: true
  - name: "generate-6-4"
    input: {maxChoosableInteger: 6, desiredTotal: 18}
    output: false
  - name: "generate-6-5"
    input: {maxChoosableInteger: 2, desiredTotal: 2}
    output: true
  - name: "generate-6-6"
    input: {maxChoosableInteger: 6, desiredTotal: 19}
    output: false
  - name: "generate-6-7"
    input: {maxChoosableInteger: 6, desiredTotal: 7}
    output: false
  - name: "generate-6-8"
    input: {maxChoosableInteger: 5, desiredTotal: 9}
    output: true
  - name: "generate-6-9"
    input: {maxChoosableInteger: 6, desiredTotal: 15}
    output: true
  - name: "generate-6-10"
    input: {maxChoosableInteger: 3, desiredTotal: 6}
    output: true
  - name: "generate-6-11"
    input: {maxChoosableInteger: 6, desiredTotal: 48}
    output: false
  - name: "generate-6-12"
    input: {maxChoosableInteger: 5, desiredTotal: 5}
    output: true
  - name: "generate-6-13"
    input: {maxChoosableInteger: 2, desiredTotal: 257}
    output: false
  - name: "generate-6-14"
    input: {maxChoosableInteger: 3, desiredTotal: 5}
    output: true
  - name: "generate-6-15"
    input: {maxChoosableInteger: 5, desiredTotal: 230}
    output: false
  - name: "generate-6-16"
    input: {maxChoosableInteger: 4, desiredTotal: 4}
    output: true
  - name: "generate-6-17"
    input: {maxChoosableInteger: 4, desiredTotal: 11}
    output: false
  - name: "generate-6-18"
    input: {maxChoosableInteger: 5, desiredTotal: 13}
    output: true
  - name: "generate-6-19"
    input: {maxChoosableInteger: 2, desiredTotal: 4}
    output: false
  - name: "generate-6-20"
    input: {maxChoosableInteger: 4, desiredTotal: 7}
    output: true
  - name: "generate-6-21"
    input: {maxChoosableInteger: 5, desiredTotal: 11}
    output: false
  - name: "generate-6-22"
    input: {maxChoosableInteger: 6, desiredTotal: 167}
    output: false
  - name: "generate-6-23"
    input: {maxChoosableInteger: 5, desiredTotal: 6}
    output: false
  - name: "generate-6-24"
    input: {maxChoosableInteger: 6, desiredTotal: 8}
    output: true
  - name: "generate-6-25"
    input: {maxChoosableInteger: 4, desiredTotal: 10}
    output: false
  - name: "generate-11-1"
    input: {maxChoosableInteger: 7, desiredTotal: 25}
    output: true
  - name: "generate-11-2"
    input: {maxChoosableInteger: 10, desiredTotal: 23}
    output: true
  - name: "generate-11-3"
    input: {maxChoosableInteger: 11, desiredTotal: 17}
    output: true
  - name: "generate-11-4"
    input: {maxChoosableInteger: 11, desiredTotal: 13}
    output: true
  - name: "generate-11-5"
    input: {maxChoosableInteger: 10, desiredTotal: 10}
    output: true
  - name: "generate-11-6"
    input: {maxChoosableInteger: 11, desiredTotal: 57}
    output: true
  - name: "generate-11-7"
    input: {maxChoosableInteger: 11, desiredTotal: 36}
    output: false
  - name: "generate-11-8"
    input: {maxChoosableInteger: 9, desiredTotal: 14}
    output: true
  - name: "generate-11-9"
    input: {maxChoosableInteger: 8, desiredTotal: 37}
    output: false
  - name: "generate-11-10"
    input: {maxChoosableInteger: 11, desiredTotal: 30}
    output: true
  - name: "generate-11-11"
    input: {maxChoosableInteger: 11, desiredTotal: 11}
    output: true
  - name: "generate-11-12"
    input: {maxChoosableInteger: 9, desiredTotal: 9}
    output: true
  - name: "generate-11-13"
    input: {maxChoosableInteger: 8, desiredTotal: 9}
    output: false
  - name: "generate-11-14"
    input: {maxChoosableInteger: 11, desiredTotal: 48}
    output: true
  - name: "generate-11-15"
    input: {maxChoosableInteger: 9, desiredTotal: 35}
    output: true
  - name: "generate-11-16"
    input: {maxChoosableInteger: 9, desiredTotal: 41}
    output: true
  - name: "generate-11-17"
    input: {maxChoosableInteger: 6, desiredTotal: 9}
    output: true
  - name: "generate-11-18"
    input: {maxChoosableInteger: 9, desiredTotal: 43}
    output: true
  - name: "generate-11-19"
    input: {maxChoosableInteger: 11, desiredTotal: 50}
    output: true
  - name: "generate-11-20"
    input: {maxChoosableInteger: 11, desiredTotal: 33}
    output: true
  - name: "generate-11-21"
    input: {maxChoosableInteger: 8, desiredTotal: 27}
    output: false
  - name: "generate-11-22"
    input: {maxChoosableInteger: 9, desiredTotal: 36}
    output: true
  - name: "generate-11-23"
    input: {maxChoosableInteger: 10, desiredTotal: 56}
    output: false
  - name: "generate-11-24"
    input: {maxChoosableInteger: 11, desiredTotal: 66}
    output: true
  - name: "generate-11-25"
    input: {maxChoosableInteger: 11, desiredTotal: 0}
    output: true
  - name: "generate-11-26"
    input: {maxChoosableInteger: 9, desiredTotal: 33}
    output: true
  - name: "generate-11-27"
    input: {maxChoosableInteger: 3, desiredTotal: 4}
    output: false
  - name: "generate-11-28"
    input: {maxChoosableInteger: 11, desiredTotal: 67}
    output: false
  - name: "generate-11-29"
    input: {maxChoosableInteger: 10, desiredTotal: 51}
    output: false
  - name: "generate-11-30"
    input: {maxChoosableInteger: 8, desiredTotal: 8}
    output: true
  - name: "generate-11-31"
    input: {maxChoosableInteger: 11, desiredTotal: 12}
    output: false
  - name: "generate-11-32"
    input: {maxChoosableInteger: 8, desiredTotal: 21}
    output: true
  - name: "generate-11-33"
    input: {maxChoosableInteger: 8, desiredTotal: 0}
    output: true
  - name: "generate-11-34"
    input: {maxChoosableInteger: 10, desiredTotal: 50}
    output: false
  - name: "generate-11-35"
    input: {maxChoosableInteger: 7, desiredTotal: 11}
    output: true
  - name: "generate-11-36"
    input: {maxChoosableInteger: 7, desiredTotal: 26}
    output: true
  - name: "generate-11-37"
    input: {maxChoosableInteger: 9, desiredTotal: 281}
    output: false
  - name: "generate-11-38"
    input: {maxChoosableInteger: 8, desiredTotal: 33}
    output: false
  - name: "generate-11-39"
    input: {maxChoosableInteger: 8, desiredTotal: 31}
    output: false
  - name: "generate-11-40"
    input: {maxChoosableInteger: 6, desiredTotal: 16}
    output: true
  - name: "generate-16-1"
    input: {maxChoosableInteger: 14, desiredTotal: 106}
    output: false
  - name: "generate-16-2"
    input: {maxChoosableInteger: 12, desiredTotal: 50}
    output: true
  - name: "generate-16-3"
    input: {maxChoosableInteger: 12, desiredTotal: 65}
    output: false
  - name: "generate-16-4"
    input: {maxChoosableInteger: 12, desiredTotal: 29}
    output: true
  - name: "generate-16-5"
    input: {maxChoosableInteger: 9, desiredTotal: 10}
    output: false
  - name: "generate-16-6"
    input: {maxChoosableInteger: 10, desiredTotal: 40}
    output: false
  - name: "generate-16-7"
    input: {maxChoosableInteger: 8, desiredTotal: 30}
    output: true
  - name: "generate-16-8"
    input: {maxChoosableInteger: 14, desiredTotal: 45}
    output: false
  - name: "generate-16-9"
    input: {maxChoosableInteger: 13, desiredTotal: 16}
    output: true
  - name: "generate-16-10"
    input: {maxChoosableInteger: 12, desiredTotal: 56}
    output: false
  - name: "generate-16-11"
    input: {maxChoosableInteger: 10, desiredTotal: 55}
    output: false
  - name: "generate-16-12"
    input: {maxChoosableInteger: 13, desiredTotal: 85}
    output: true
  - name: "generate-16-13"
    input: {maxChoosableInteger: 13, desiredTotal: 36}
    output: true
  - name: "generate-16-14"
    input: {maxChoosableInteger: 8, desiredTotal: 17}
    output: true
  - name: "generate-16-15"
    input: {maxChoosableInteger: 9, desiredTotal: 29}
    output: true
  - name: "generate-9-1"
    input: {maxChoosableInteger: 5, desiredTotal: 8}
    output: true
  - name: "generate-9-2"
    input: {maxChoosableInteger: 8, desiredTotal: 24}
    output: true
  - name: "generate-9-3"
    input: {maxChoosableInteger: 7, desiredTotal: 16}
    output: true
  - name: "generate-9-4"
    input: {maxChoosableInteger: 9, desiredTotal: 37}
    output: false
  - name: "generate-9-5"
    input: {maxChoosableInteger: 8, desiredTotal: 32}
    output: false
  - name: "generate-9-6"
    input: {maxChoosableInteger: 7, desiredTotal: 29}
    output: false
  - name: "generate-9-7"
    input: {maxChoosableInteger: 6, desiredTotal: 6}
    output: true
  - name: "generate-9-8"
    input: {maxChoosableInteger: 9, desiredTotal: 27}
    output: true
  - name: "generate-9-9"
    input: {maxChoosableInteger: 7, desiredTotal: 27}
    output: true
  - name: "generate-9-10"
    input: {maxChoosableInteger: 7, desiredTotal: 9}
    output: true
  - name: "generate-9-11"
    input: {maxChoosableInteger: 9, desiredTotal: 39}
    output: true
  - name: "generate-9-12"
    input: {maxChoosableInteger: 9, desiredTotal: 13}
    output: true
  - name: "generate-9-13"
    input: {maxChoosableInteger: 9, desiredTotal: 282}
    output: false
  - name: "generate-9-14"
    input: {maxChoosableInteger: 9, desiredTotal: 15}
    output: true
  - name: "generate-9-15"
    input: {maxChoosableInteger: 6, desiredTotal: 10}
    output: true
  - name: "generate-9-16"
    input: {maxChoosableInteger: 7, desiredTotal: 0}
    output: true
  - name: "generate-9-17"
    input: {maxChoosableInteger: 8, desiredTotal: 15}
    output: true
  - name: "generate-9-18"
    input: {maxChoosableInteger: 7, desiredTotal: 22}
    output: false
  - name: "generate-9-19"
    input: {maxChoosableInteger: 8, desiredTotal: 18}
    output: false
  - name: "generate-9-20"
    input: {maxChoosableInteger: 8, desiredTotal: 35}
    output: false
  - name: "generate-9-21"
    input: {maxChoosableInteger: 7, desiredTotal: 18}
    output: true
  - name: "generate-9-22"
    input: {maxChoosableInteger: 9, desiredTotal: 38}
    output: true
  - name: "generate-9-23"
    input: {maxChoosableInteger: 9, desiredTotal: 34}
    output: true
  - name: "generate-9-24"
    input: {maxChoosableInteger: 4, desiredTotal: 0}
    output: true
  - name: "generate-9-25"
    input: {maxChoosableInteger: 9, desiredTotal: 19}
    output: false
  - name: "generate-9-26"
    input: {maxChoosableInteger: 9, desiredTotal: 18}
    output: true
  - name: "generate-9-27"
    input: {maxChoosableInteger: 7, desiredTotal: 17}
    output: true
  - name: "generate-9-28"
    input: {maxChoosableInteger: 9, desiredTotal: 23}
    output: true
  - name: "generate-9-29"
    input: {maxChoosableInteger: 9, desiredTotal: 24}
    output: true
  - name: "generate-9-30"
    input: {maxChoosableInteger: 8, desiredTotal: 26}
    output: true
  - name: "generate-9-31"
    input: {maxChoosableInteger: 6, desiredTotal: 11}
    output: true
  - name: "generate-9-32"
    input: {maxChoosableInteger: 8, desiredTotal: 12}
    output: true
  - name: "generate-9-33"
    input: {maxChoosableInteger: 8, desiredTotal: 29}
    output: true
  - name: "generate-9-34"
    input: {maxChoosableInteger: 7, desiredTotal: 13}
    output: true
  - name: "generate-9-35"
    input: {maxChoosableInteger: 7, desiredTotal: 8}
    output: false
  - name: "generate-9-36"
    input: {maxChoosableInteger: 4, desiredTotal: 29}
    output: false
  - name: "generate-9-37"
    input: {maxChoosableInteger: 7, desiredTotal: 46}
    output: false
  - name: "generate-9-38"
    input: {maxChoosableInteger: 9, desiredTotal: 26}
    output: false
  - name: "generate-9-39"
    input: {maxChoosableInteger: 9, desiredTotal: 45}
    output: true
  - name: "generate-9-40"
    input: {maxChoosableInteger: 6, desiredTotal: 86}
    output: false
  - name: "generate-9-41"
    input: {maxChoosableInteger: 8, desiredTotal: 36}
    output: false
  - name: "generate-9-42"
    input: {maxChoosableInteger: 6, desiredTotal: 68}
    output: false
  - name: "generate-9-43"
    input: {maxChoosableInteger: 6, desiredTotal: 285}
    output: false
  - name: "generate-9-44"
    input: {maxChoosableInteger: 8, desiredTotal: 23}
    output: true
  - name: "generate-9-45"
    input: {maxChoosableInteger: 7, desiredTotal: 20}
    output: true
  - name: "generate-9-46"
    input: {maxChoosableInteger: 7, desiredTotal: 7}
    output: true
  - name: "generate-9-47"
    input: {maxChoosableInteger: 7, desiredTotal: 15}
    output: false
  - name: "generate-9-48"
    input: {maxChoosableInteger: 7, desiredTotal: 28}
    output: true
  - name: "generate-9-49"
    input: {maxChoosableInteger: 6, desiredTotal: 0}
    output: true
  - name: "generate-9-50"
    input: {maxChoosableInteger: 8, desiredTotal: 10}
    output: true
  - name: "generate-9-51"
    input: {maxChoosableInteger: 7, desiredTotal: 19}
    output: true
  - name: "generate-9-52"
    input: {maxChoosableInteger: 7, desiredTotal: 24}
    output: true
  - name: "generate-9-53"
    input: {maxChoosableInteger: 9, desiredTotal: 31}
    output: true
  - name: "generate-9-54"
    input: {maxChoosableInteger: 7, desiredTotal: 68}
    output: false
  - name: "generate-9-55"
    input: {maxChoosableInteger: 6, desiredTotal: 20}
    output: false
  - name: "generate-9-56"
    input: {maxChoosableInteger: 8, desiredTotal: 22}
    output: false
  - name: "generate-9-57"
    input: {maxChoosableInteger: 9, desiredTotal: 17}
    output: true
  - name: "generate-9-58"
    input: {maxChoosableInteger: 6, desiredTotal: 12}
    output: true
  - name: "generate-9-59"
    input: {maxChoosableInteger: 8, desiredTotal: 19}
    output: true
  - name: "generate-9-60"
    input: {maxChoosableInteger: 9, desiredTotal: 28}
    output: false
  - name: "generate-9-61"
    input: {maxChoosableInteger: 8, desiredTotal: 28}
    output: true
  - name: "generate-9-62"
    input: {maxChoosableInteger: 5, desiredTotal: 0}
    output: true
  - name: "generate-9-63"
    input: {maxChoosableInteger: 9, desiredTotal: 0}
    output: true
  - name: "generate-9-64"
    input: {maxChoosableInteger: 8, desiredTotal: 20}
    output: true
  - name: "generate-9-65"
    input: {maxChoosableInteger: 7, desiredTotal: 279}
    output: false
  - name: "generate-9-66"
    input: {maxChoosableInteger: 4, desiredTotal: 71}
    output: false
  - name: "generate-9-67"
    input: {maxChoosableInteger: 8, desiredTotal: 130}
    output: false
  - name: "generate-9-68"
    input: {maxChoosableInteger: 8, desiredTotal: 16}
    output: true
  - name: "generate-9-69"
    input: {maxChoosableInteger: 9, desiredTotal: 42}
    output: true
  - name: "generate-9-70"
    input: {maxChoosableInteger: 8, desiredTotal: 11}
    output: true
  - name: "generate-9-71"
    input: {maxChoosableInteger: 9, desiredTotal: 16}
    output: true
  - name: "generate-9-72"
    input: {maxChoosableInteger: 3, desiredTotal: 0}
    output: true
  - name: "generate-9-73"
    input: {maxChoosableInteger: 6, desiredTotal: 22}
    output: false
  - name: "generate-9-74"
    input: {maxChoosableInteger: 4, desiredTotal: 282}
    output: false
  - name: "generate-9-75"
    input: {maxChoosableInteger: 9, desiredTotal: 46}
    output: false
  - name: "generate-9-76"
    input: {maxChoosableInteger: 8, desiredTotal: 25}
    output: false
  - name: "generate-9-77"
    input: {maxChoosableInteger: 8, desiredTotal: 14}
    output: true
  - name: "generate-9-78"
    input: {maxChoosableInteger: 9, desiredTotal: 21}
    output: true
  - name: "generate-9-79"
    input: {maxChoosableInteger: 2, desiredTotal: 283}
    output: false
  - name: "generate-9-80"
    input: {maxChoosableInteger: 5, desiredTotal: 7}
    output: true
  - name: "generate-12-1"
    input: {maxChoosableInteger: 10, desiredTotal: 42}
    output: false
  - name: "generate-12-2"
    input: {maxChoosableInteger: 12, desiredTotal: 280}
    output: false
  - name: "generate-12-3"
    input: {maxChoosableInteger: 12, desiredTotal: 69}
    output: false
  - name: "generate-12-4"
    input: {maxChoosableInteger: 11, desiredTotal: 32}
    output: true
  - name: "generate-12-5"
    input: {maxChoosableInteger: 11, desiredTotal: 31}
    output: true
  - name: "generate-12-6"
    input: {maxChoosableInteger: 11, desiredTotal: 21}
    output: true
  - name: "generate-12-7"
    input: {maxChoosableInteger: 10, desiredTotal: 47}
    output: true
  - name: "generate-12-8"
    input: {maxChoosableInteger: 11, desiredTotal: 16}
    output: true
  - name: "generate-12-9"
    input: {maxChoosableInteger: 12, desiredTotal: 54}
    output: true
  - name: "generate-12-10"
    input: {maxChoosableInteger: 12, desiredTotal: 27}
    output: true
  - name: "generate-12-11"
    input: {maxChoosableInteger: 12, desiredTotal: 12}
    output: true
  - name: "generate-12-12"
    input: {maxChoosableInteger: 9, desiredTotal: 30}
    output: true
  - name: "generate-12-13"
    input: {maxChoosableInteger: 11, desiredTotal: 25}
    output: true
  - name: "generate-12-14"
    input: {maxChoosableInteger: 12, desiredTotal: 78}
    output: false
  - name: "generate-12-15"
    input: {maxChoosableInteger: 12, desiredTotal: 39}
    output: false
  - name: "generate-12-16"
    input: {maxChoosableInteger: 11, desiredTotal: 28}
    output: false
  - name: "generate-12-17"
    input: {maxChoosableInteger: 10, desiredTotal: 43}
    output: true
  - name: "generate-12-18"
    input: {maxChoosableInteger: 10, desiredTotal: 26}
    output: true
  - name: "generate-12-19"
    input: {maxChoosableInteger: 10, desiredTotal: 11}
    output: false
  - name: "generate-12-20"
    input: {maxChoosableInteger: 11, desiredTotal: 55}
    output: true
  - name: "generate-12-21"
    input: {maxChoosableInteger: 10, desiredTotal: 22}
    output: false
  - name: "generate-12-22"
    input: {maxChoosableInteger: 11, desiredTotal: 41}
    output: false
  - name: "generate-12-23"
    input: {maxChoosableInteger: 11, desiredTotal: 60}
    output: true
  - name: "generate-12-24"
    input: {maxChoosableInteger: 12, desiredTotal: 28}
    output: true
  - name: "generate-12-25"
    input: {maxChoosableInteger: 12, desiredTotal: 23}
    output: true
  - name: "generate-12-26"
    input: {maxChoosableInteger: 11, desiredTotal: 43}
    output: false
  - name: "generate-12-27"
    input: {maxChoosableInteger: 12, desiredTotal: 32}
    output: true
  - name: "generate-12-28"
    input: {maxChoosableInteger: 11, desiredTotal: 58}
    output: true
  - name: "generate-12-29"
    input: {maxChoosableInteger: 12, desiredTotal: 13}
    output: false
  - name: "generate-12-30"
    input: {maxChoosableInteger: 10, desiredTotal: 17}
    output: true
  - name: "generate-12-31"
    input: {maxChoosableInteger: 12, desiredTotal: 18}
    output: true
  - name: "generate-12-32"
    input: {maxChoosableInteger: 12, desiredTotal: 70}
    output: false
  - name: "generate-12-33"
    input: {maxChoosableInteger: 11, desiredTotal: 273}
    output: false
  - name: "generate-12-34"
    input: {maxChoosableInteger: 10, desiredTotal: 261}
    output: false
  - name: "generate-12-35"
    input: {maxChoosableInteger: 12, desiredTotal: 31}
    output: true
  - name: "generate-12-36"
    input: {maxChoosableInteger: 12, desiredTotal: 68}
    output: true
  - name: "generate-12-37"
    input: {maxChoosableInteger: 10, desiredTotal: 45}
    output: true
  - name: "generate-12-38"
    input: {maxChoosableInteger: 11, desiredTotal: 61}
    output: true
  - name: "generate-12-39"
    input: {maxChoosableInteger: 12, desiredTotal: 42}
    output: false
  - name: "generate-12-40"
    input: {maxChoosableInteger: 9, desiredTotal: 11}
    output: true
  - name: "generate-12-41"
    input: {maxChoosableInteger: 10, desiredTotal: 18}
    output: true
  - name: "generate-12-42"
    input: {maxChoosableInteger: 12, desiredTotal: 66}
    output: true
  - name: "generate-12-43"
    input: {maxChoosableInteger: 11, desiredTotal: 47}
    output: true
  - name: "generate-12-44"
    input: {maxChoosableInteger: 12, desiredTotal: 24}
    output: true
  - name: "generate-12-45"
    input: {maxChoosableInteger: 12, desiredTotal: 62}
    output: true
  - name: "generate-12-46"
    input: {maxChoosableInteger: 2, desiredTotal: 22}
    output: false
  - name: "generate-12-47"
    input: {maxChoosableInteger: 12, desiredTotal: 41}
    output: true
  - name: "generate-12-48"
    input: {maxChoosableInteger: 11, desiredTotal: 24}
    output: false
  - name: "generate-12-49"
    input: {maxChoosableInteger: 9, desiredTotal: 22}
    output: true
  - name: "generate-12-50"
    input: {maxChoosableInteger: 9, desiredTotal: 44}
    output: true
  - name: "generate-12-51"
    input: {maxChoosableInteger: 5, desiredTotal: 14}
    output: true
  - name: "generate-12-52"
    input: {maxChoosableInteger: 12, desiredTotal: 0}
    output: true
  - name: "generate-12-53"
    input: {maxChoosableInteger: 6, desiredTotal: 148}
    output: false
  - name: "generate-12-54"
    input: {maxChoosableInteger: 1, desiredTotal: 93}
    output: false
  - name: "generate-12-55"
    input: {maxChoosableInteger: 12, desiredTotal: 61}
    output: false
  - name: "generate-12-56"
    input: {maxChoosableInteger: 10, desiredTotal: 31}
    output: true
  - name: "generate-12-57"
    input: {maxChoosableInteger: 12, desiredTotal: 25}
    output: false
  - name: "generate-12-58"
    input: {maxChoosableInteger: 12, desiredTotal: 35}
    output: true
  - name: "generate-12-59"
    input: {maxChoosableInteger: 12, desiredTotal: 14}
    output: true
  - name: "generate-12-60"
    input: {maxChoosableInteger: 10, desiredTotal: 38}
    output: true
  - name: "generate-12-61"
    input: {maxChoosableInteger: 12, desiredTotal: 79}
    output: false
  - name: "generate-12-62"
    input: {maxChoosableInteger: 4, desiredTotal: 280}
    output: false
  - name: "generate-12-63"
    input: {maxChoosableInteger: 10, desiredTotal: 37}
    output: false
  - name: "generate-12-64"
    input: {maxChoosableInteger: 11, desiredTotal: 53}
    output: true
  - name: "generate-12-65"
    input: {maxChoosableInteger: 7, desiredTotal: 92}
    output: false
  - name: "generate-12-66"
    input: {maxChoosableInteger: 10, desiredTotal: 71}
    output: false
  - name: "generate-12-67"
    input: {maxChoosableInteger: 12, desiredTotal: 45}
    output: false
  - name: "generate-12-68"
    input: {maxChoosableInteger: 10, desiredTotal: 16}
    output: true
  - name: "generate-12-69"
    input: {maxChoosableInteger: 7, desiredTotal: 201}
    output: false
  - name: "generate-12-70"
    input: {maxChoosableInteger: 12, desiredTotal: 47}
    output: true
  - name: "generate-12-71"
    input: {maxChoosableInteger: 7, desiredTotal: 23}
    output: true
  - name: "generate-12-72"
    input: {maxChoosableInteger: 11, desiredTotal: 49}
    output: true
  - name: "generate-12-73"
    input: {maxChoosableInteger: 12, desiredTotal: 55}
    output: true
  - name: "generate-12-74"
    input: {maxChoosableInteger: 12, desiredTotal: 20}
    output: true
  - name: "generate-12-75"
    input: {maxChoosableInteger: 10, desiredTotal: 15}
    output: true
  - name: "generate-12-76"
    input: {maxChoosableInteger: 11, desiredTotal: 56}
    output: false
  - name: "generate-12-77"
    input: {maxChoosableInteger: 11, desiredTotal: 26}
    output: true
  - name: "generate-12-78"
    input: {maxChoosableInteger: 6, desiredTotal: 17}
    output: true
  - name: "generate-12-79"
    input: {maxChoosableInteger: 10, desiredTotal: 205}
    output: false
  - name: "generate-12-80"
    input: {maxChoosableInteger: 11, desiredTotal: 52}
    output: true
  - name: "generate-12-81"
    input: {maxChoosableInteger: 10, desiredTotal: 30}
    output: true
  - name: "generate-12-82"
    input: {maxChoosableInteger: 10, desiredTotal: 33}
    output: false
  - name: "generate-12-83"
    input: {maxChoosableInteger: 11, desiredTotal: 63}
    output: true
  - name: "generate-12-84"
    input: {maxChoosableInteger: 12, desiredTotal: 43}
    output: true
  - name: "generate-12-85"
    input: {maxChoosableInteger: 12, desiredTotal: 37}
    output: true
  - name: "generate-12-86"
    input: {maxChoosableInteger: 12, desiredTotal: 40}
    output: true
  - name: "generate-12-87"
    input: {maxChoosableInteger: 11, desiredTotal: 22}
    output: true
  - name: "generate-12-88"
    input: {maxChoosableInteger: 11, desiredTotal: 38}
    output: true
  - name: "generate-12-89"
    input: {maxChoosableInteger: 12, desiredTotal: 63}
    output: false
  - name: "generate-12-90"
    input: {maxChoosableInteger: 10, desiredTotal: 25}
    output: true
  - name: "generate-12-91"
    input: {maxChoosableInteger: 11, desiredTotal: 62}
    output: true
  - name: "generate-12-92"
    input: {maxChoosableInteger: 9, desiredTotal: 20}
    output: true
  - name: "generate-12-93"
    input: {maxChoosableInteger: 12, desiredTotal: 22}
    output: true
  - name: "generate-12-94"
    input: {maxChoosableInteger: 12, desiredTotal: 51}
    output: true
  - name: "generate-12-95"
    input: {maxChoosableInteger: 10, desiredTotal: 0}
    output: true
  - name: "generate-12-96"
    input: {maxChoosableInteger: 11, desiredTotal: 44}
    output: true
  - name: "generate-12-97"
    input: {maxChoosableInteger: 7, desiredTotal: 14}
    output: true
  - name: "generate-12-98"
    input: {maxChoosableInteger: 9, desiredTotal: 180}
    output: false
  - name: "generate-12-99"
    input: {maxChoosableInteger: 11, desiredTotal: 15}
    output: true
  - name: "generate-12-100"
    input: {maxChoosableInteger: 11, desiredTotal: 34}
    output: false
  - name: "generate-12-101"
    input: {maxChoosableInteger: 11, desiredTotal: 77}
    output: false
  - name: "generate-12-102"
    input: {maxChoosableInteger: 12, desiredTotal: 60}
    output: false
  - name: "generate-12-103"
    input: {maxChoosableInteger: 8, desiredTotal: 128}
    output: false
  - name: "generate-12-104"
    input: {maxChoosableInteger: 12, desiredTotal: 151}
    output: false
  - name: "generate-12-105"
    input: {maxChoosableInteger: 5, desiredTotal: 261}
    output: false
  - name: "generate-12-106"
    input: {maxChoosableInteger: 11, desiredTotal: 37}
    output: true
  - name: "generate-12-107"
    input: {maxChoosableInteger: 12, desiredTotal: 75}
    output: false
  - name: "generate-12-108"
    input: {maxChoosableInteger: 12, desiredTotal: 46}
    output: true
  - name: "generate-12-109"
    input: {maxChoosableInteger: 10, desiredTotal: 36}
    output: true
  - name: "generate-12-110"
    input: {maxChoosableInteger: 12, desiredTotal: 251}
    output: false
  - name: "generate-13-1"
    input: {maxChoosableInteger: 6, desiredTotal: 275}
    output: false
  - name: "generate-13-2"
    input: {maxChoosableInteger: 13, desiredTotal: 38}
    output: true
  - name: "generate-13-3"
    input: {maxChoosableInteger: 10, desiredTotal: 283}
    output: false
  - name: "generate-13-4"
    input: {maxChoosableInteger: 12, desiredTotal: 114}
    output: false
  - name: "generate-13-5"
    input: {maxChoosableInteger: 13, desiredTotal: 225}
    output: false
  - name: "generate-13-6"
    input: {maxChoosableInteger: 13, desiredTotal: 71}
    output: true
  - name: "generate-13-7"
    input: {maxChoosableInteger: 9, desiredTotal: 236}
    output: false
  - name: "generate-13-8"
    input: {maxChoosableInteger: 13, desiredTotal: 60}
    output: true
  - name: "generate-13-9"
    input: {maxChoosableInteger: 12, desiredTotal: 67}
    output: true
  - name: "generate-13-10"
    input: {maxChoosableInteger: 13, desiredTotal: 73}
    output: true
  - name: "generate-13-11"
    input: {maxChoosableInteger: 13, desiredTotal: 0}
    output: true
  - name: "generate-13-12"
    input: {maxChoosableInteger: 13, desiredTotal: 64}
    output: false
  - name: "generate-13-13"
    input: {maxChoosableInteger: 11, desiredTotal: 68}
    output: false
  - name: "generate-13-14"
    input: {maxChoosableInteger: 13, desiredTotal: 42}
    output: true
  - name: "generate-13-15"
    input: {maxChoosableInteger: 13, desiredTotal: 24}
    output: true
  - name: "generate-13-16"
    input: {maxChoosableInteger: 12, desiredTotal: 73}
    output: false
  - name: "generate-13-17"
    input: {maxChoosableInteger: 10, desiredTotal: 54}
    output: false
  - name: "generate-13-18"
    input: {maxChoosableInteger: 11, desiredTotal: 27}
    output: true
  - name: "generate-13-19"
    input: {maxChoosableInteger: 12, desiredTotal: 77}
    output: false
  - name: "generate-13-20"
    input: {maxChoosableInteger: 13, desiredTotal: 41}
    output: true
  - name: "generate-13-21"
    input: {maxChoosableInteger: 9, desiredTotal: 89}
    output: false
  - name: "generate-13-22"
    input: {maxChoosableInteger: 13, desiredTotal: 92}
    output: false
  - name: "generate-13-23"
    input: {maxChoosableInteger: 10, desiredTotal: 32}
    output: true
  - name: "generate-13-24"
    input: {maxChoosableInteger: 13, desiredTotal: 15}
    output: true
  - name: "generate-13-25"
    input: {maxChoosableInteger: 10, desiredTotal: 24}
    output: true
  - name: "generate-13-26"
    input: {maxChoosableInteger: 11, desiredTotal: 252}
    output: false
  - name: "generate-13-27"
    input: {maxChoosableInteger: 9, desiredTotal: 12}
    output: true
  - name: "generate-13-28"
    input: {maxChoosableInteger: 13, desiredTotal: 54}
    output: true
  - name: "generate-13-29"
    input: {maxChoosableInteger: 13, desiredTotal: 31}
    output: true
  - name: "generate-13-30"
    input: {maxChoosableInteger: 13, desiredTotal: 91}
    output: true
  - name: "generate-13-31"
    input: {maxChoosableInteger: 12, desiredTotal: 74}
    output: false
  - name: "generate-13-32"
    input: {maxChoosableInteger: 13, desiredTotal: 13}
    output: true
  - name: "generate-13-33"
    input: {maxChoosableInteger: 7, desiredTotal: 85}
    output: false
  - name: "generate-13-34"
    input: {maxChoosableInteger: 10, desiredTotal: 27}
    output: false
  - name: "generate-13-35"
    input: {maxChoosableInteger: 13, desiredTotal: 53}
    output: false
  - name: "generate-13-36"
    input: {maxChoosableInteger: 13, desiredTotal: 28}
    output: true
  - name: "generate-13-37"
    input: {maxChoosableInteger: 13, desiredTotal: 48}
    output: true
  - name: "generate-13-38"
    input: {maxChoosableInteger: 13, desiredTotal: 35}
    output: true
  - name: "generate-13-39"
    input: {maxChoosableInteger: 7, desiredTotal: 170}
    output: false
  - name: "generate-13-40"
    input: {maxChoosableInteger: 10, desiredTotal: 85}
    output: false
