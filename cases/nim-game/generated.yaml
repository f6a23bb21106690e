# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-20-1"
    input: {n: 12}
    output: false
  - name: "generate-20-2"
    input: {n: 13}
    output: true
  - name: "generate-20-3"
    input: {n: 9}
    output: true
  - name: "generate-20-4"
    input: {n: 16}
    output: false
  - name: "generate-20-5"
    input: {n: 20}
    output: false
  - name: "generate-20-6"
    input: {n: 15}
    output: true
  - name: "generate-20-7"
    input: {n: 19}
    output: true
  - name: "generate-20-8"
    input: {n: 14}
    output: true
  - name: "generate-20-9"
    input: {n: 11}
    output: true
  - name: "generate-20-10"
    input: {n: 17}
    output: true
  - name: "generate-20-11"
    input: {n: 18}
    output: true
  - name: "generate-1000-1"
    input: {n: 900}
    output: false
  - name: "generate-1000-2"
    input: {n: 54}
    output: true
  - name: "generate-1000-3"
    input: {n: 354}
    output: true
  - name: "generate-1000-4"
    input: {n: 645}
    output: true
  - name: "generate-1000-5"
    input: {n: 78}
    output: true
  - name: "generate-1000-6"
    input: {n: 114}
    output: true
  - name: "generate-1000-7"
    input: {n: 120}
    output: false
  - name: "generate-1000-8"
    input: {n: 885}
    output: true
  - name: "generate-1000-9"
    input: {n: 180}
    output: false
  - name: "generate-1000-10"
    input: {n: 361}
    output: true
  - name: "generate-1000-11"
    input: {n: 496}
    output: false
  - name: "generate-1000-12"
    input: {n: 368}
    output: false
  - name: "generate-1000-13"
    input: {n: 697}
    output: true
  - name: "generate-1000-14"
    input: {n: 58}
    output: true
  - name: "generate-1000-15"
    input: {n: 305}
    output: true
  - name: "generate-1000-16"
    input: {n: 559}
    output: true
  - name: "generate-1000-17"
    input: {n: 60}
    output: false
  - name: "generate-1000-18"
    input: {n: 96}
    output: false
  - name: "generate-1000-19"
    input: {n: 617}
    output: true
  - name: "generate-1000-20"
    input: {n: 268}
    output: false
  - name: "generate-2147483647-1"
    input: {n: 1381887124}
    output: false
  - name: "generate-2147483647-2"
    input: {n: 1025727752}
    output: false
  - name: "generate-2147483647-3"
    input: {n: 1288487152}
    output: false
  - name: "generate-2147483647-4"
    input: {n: 1071450665}
    output: true
  - name: "generate-2147483647-5"
    input: {n: 2043560902}
    output: true
  - name: "generate-2147483647-6"
    input: {n: 2115056676}
    output: false
  - name: "generate-2147483647-7"
    input: {n: 1044655821}
    output: true
  - name: "generate-2147483647-8"
    input: {n: 1716516745}
    output: true
  - name: "generate-2147483647-9"
    input: {n: 726837509}
    output: true
  - name: "generate-2147483647-10"
    input: {n: 1711359379}
    output: true
  - name: "generate-2147483647-11"
    input: {n: 1945035013}
    output: true
  - name: "generate-2147483647-12"
    input: {n: 1319575872}
    output: false
  - name: "generate-2147483647-13"
    input: {n: 839185531}
    output: true
  - name: "generate-2147483647-14"
    input: {n: 739741093}
    output: true
  - name: "generate-2147483647-15"
    input: {n: 2112374328}
    output: false
  - name: "generate-2147483647-16"
    input: {n: 1314936373}
    output: true
  - name: "generate-2147483647-17"
    input: {n: 177990872}
    output: false
  - name: "generate-2147483647-18"
    input: {n: 1493447659}
    output: true
  - name: "generate-2147483647-19"
    input: {n: 199844184}
    output: false
  - name: "generate-2147483647-20"
    input: {n: 1456599180}
    output: false
  - name: "generate-2147483647-21"
    input: {n: 2001633580}
    output: false
  - name: "generate-2147483647-22"
    input: {n: 1612448327}
    output: true
  - name: "generate-2147483647-23"
    input: {n: 786899149}
    output: true
  - name: "generate-2147483647-24"
    input: {n: 1594667356}
    output: false
