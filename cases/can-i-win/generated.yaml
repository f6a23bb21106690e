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
