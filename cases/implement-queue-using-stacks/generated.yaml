# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-6-1"
    input: {calls: ["MyQueue", "push", "empty", "pop", "empty", "push"], args: [[], [1], [], [], [], [1]]}
    output: [null, null, false, 1, true, null]
  - name: "generate-6-2"
    input: {calls: ["MyQueue", "push", "empty", "push", "peek"], args: [[], [2], [], [1], []]}
    output: [null, null, false, null, 2]
  - name: "generate-6-3"
    input: {calls: ["MyQueue", "empty", "push", "pop", "push", "pop"], args: [[], [], [5], [], [8], []]}
    output: [null, true, null, 5, null, 8]
  - name: "generate-6-4"
    input: {calls: ["MyQueue", "push", "pop", "push", "push", "push"], args: [[], [3], [], [6], [9], [2]]}
    output: [null, null, 3, null, null, null]
  - name: "generate-6-5"
    input: {calls: ["MyQueue", "empty", "push", "pop"], args: [[], [], [4], []]}
    output: [null, true, null, 4]
  - name: "generate-6-6"
    input: {calls: ["MyQueue", "push", "push", "empty"], args: [[], [3], [9], []]}
    output: [null, null, null, false]
  - name: "generate-6-7"
    input: {calls: ["MyQueue", "push", "empty", "pop", "push", "empty", "pop"], args: [[], [8], [], [], [7], [], []]}
    output: [null, null, false, 8, null, false, 7]
  - name: "generate-6-8"
    input: {calls: ["MyQueue", "push", "empty", "pop", "empty"], args: [[], [3], [], [], []]}
    output: [null, null, false, 3, true]
  - name: "generate-6-9"
    input: {calls: ["MyQueue", "push", "push", "push"], args: [[], [8], [8], [7]]}
    output: [null, null, null, null]
  - name: "generate-6-10"
    input: {calls: ["MyQueue", "push", "empty", "pop", "push", "push", "pop"], args: [[], [9], [], [], [7], [6], []]}
    output: [null, null, false, 9, null, null, 7]
  - name: "generate-6-11"
    input: {calls: ["MyQueue", "push", "pop", "empty", "empty"], args: [[], [8], [], [], []]}
    output: [null, null, 8, true, true]
  - name: "generate-6-12"
    input: {calls: ["MyQueue", "push", "empty", "push", "pop", "push", "push"], args: [[], [4], [], [9], [], [8], [5]]}
    output: [null, null, false, null, 4, null, null]
  - name: "generate-6-13"
    input: {calls: ["MyQueue", "empty", "push", "peek", "push", "push", "push"], args: [[], [], [4], [], [2], [5], [2]]}
    output: [null, true, null, 4, null, null, null]
  - name: "generate-6-14"
    input: {calls: ["MyQueue", "push", "empty", "push", "pop", "push", "pop"], args: [[], [9], [], [5], [], [8], []]}
    output: [null, null, false, null, 9, null, 5]
  - name: "generate-6-15"
    input: {calls: ["MyQueue", "push", "pop", "push"], args: [[], [8], [], [9]]}
    output: [null, null, 8, null]
  - name: "generate-6-16"
    input: {calls: ["MyQueue", "push", "push", "push", "empty", "push", "pop"], args: [[], [8], [2], [4], [], [8], []]}
    output: [null, null, null, null, false, null, 8]
  - name: "generate-6-17"
    input: {calls: ["MyQueue", "empty", "push", "pop", "push", "peek"], args: [[], [], [3], [], [1], []]}
    output: [null, true, null, 3, null, 1]
  - name: "generate-6-18"
    input: {calls: ["MyQueue", "push", "empty", "peek", "pop"], args: [[], [4], [], [], []]}
    output: [null, null, false, 4, 4]
  - name: "generate-6-19"
    input: {calls: ["MyQueue", "push", "pop", "push"], args: [[], [5], [], [4]]}
    output: [null, null, 5, null]
  - name: "generate-6-20"
    input: {calls: ["MyQueue", "push", "peek", "push", "peek", "push", "push"], args: [[], [2], [], [2], [], [5], [9]]}
    output: [null, null, 2, null, 2, null, null]
  - name: "generate-6-21"
    input: {calls: ["MyQueue", "push", "empty", "empty"], args: [[], [2], [], []]}
    output: [null, null, false, false]
  - name: "generate-6-22"
    input: {calls: ["MyQueue", "push", "empty", "peek", "peek"], args: [[], [1], [], [], []]}
    output: [null, null, false, 1, 1]
  - name: "generate-6-23"
    input: {calls: ["MyQueue", "push", "push", "push"], args: [[], [6], [9], [5]]}
    output: [null, null, null, null]
  - name: "generate-6-24"
    input: {calls: ["MyQueue", "empty", "push", "push", "empty", "push"], args: [[], [], [5], [6], [], [5]]}
    output: [null, true, null, null, false, null]
  - name: "generate-6-25"
    input: {calls: ["MyQueue", "push", "push", "empty"], args: [[], [8], [9], []]}
    output: [null, null, null, false]
  - name: "generate-6-26"
    input: {calls: ["MyQueue", "push", "pop", "empty", "empty"], args: [[], [5], [], [], []]}
    output: [null, null, 5, true, true]
  - name: "generate-6-27"
    input: {calls: ["MyQueue", "push", "push", "push", "empty", "peek"], args: [[], [6], [4], [1], [], []]}
    output: [null, null, null, null, false, 6]
  - name: "generate-6-28"
    input: {calls: ["MyQueue", "push", "push", "pop", "pop", "push"], args: [[], [1], [8], [], [], [3]]}
    output: [null, null, null, 1, 8, null]
  - name: "generate-6-29"
    input: {calls: ["MyQueue", "push", "push", "empty", "push"], args: [[], [4], [6], [], [8]]}
    output: [null, null, null, false, null]
  - name: "generate-6-30"
    input: {calls: ["MyQueue", "push", "pop", "empty", "push", "pop", "push"], args: [[], [4], [], [], [1], [], [2]]}
    output: [null, null, 4, true, null, 1, null]
  - name: "generate-6-31"
    input: {calls: ["MyQueue", "push", "push", "empty", "pop", "push"], args: [[], [7], [4], [], [], [4]]}
    output: [null, null, null, false, 7, null]
  - name: "generate-6-32"
    input: {calls: ["MyQueue", "push", "push", "push", "empty", "push", "push"], args: [[], [3], [8], [1], [], [5], [1]]}
    output: [null, null, null, null, false, null, null]
  - name: "generate-6-33"
    input: {calls: ["MyQueue", "push", "empty", "push", "empty", "push"], args: [[], [6], [], [7], [], [3]]}
    output: [null, null, false, null, false, null]
  - name: "generate-6-34"
    input: {calls: ["MyQueue", "push", "peek", "push", "push"], args: [[], [6], [], [6], [8]]}
    output: [null, null, 6, null, null]
  - name: "generate-6-35"
    input: {calls: ["MyQueue", "push", "peek", "pop", "empty", "push", "push"], args: [[], [2], [], [], [], [1], [2]]}
    output: [null, null, 2, 2, true, null, null]
  - name: "generate-6-36"
    input: {calls: ["MyQueue", "push", "pop", "push", "pop", "empty"], args: [[], [9], [], [6], [], []]}
    output: [null, null, 9, null, 6, true]
  - name: "generate-6-37"
    input: {calls: ["MyQueue", "push", "peek", "pop"], args: [[], [6], [], []]}
    output: [null, null, 6, 6]
  - name: "generate-6-38"
    input: {calls: ["MyQueue", "push", "peek", "pop", "push"], args: [[], [3], [], [], [9]]}
    output: [null, null, 3, 3, null]
  - name: "generate-6-39"
    input: {calls: ["MyQueue", "push", "push", "push"], args: [[], [5], [3], [7]]}
    output: [null, null, null, null]
  - name: "generate-6-40"
    input: {calls: ["MyQueue", "push", "push", "peek", "pop"], args: [[], [9], [6], [], []]}
    output: [null, null, null, 9, 9]
  - name: "generate-6-41"
    input: {calls: ["MyQueue", "push", "push", "peek", "empty", "push", "push"], args: [[], [7], [8], [], [], [5], [5]]}
    output: [null, null, null, 7, false, null, null]
  - name: "generate-6-42"
    input: {calls: ["MyQueue", "push", "pop", "push"], args: [[], [3], [], [2]]}
    output: [null, null, 3, null]
  - name: "generate-6-43"
    input: {calls: ["MyQueue", "push", "push", "push", "push"], args: [[], [3], [2], [3], [7]]}
    output: [null, null, null, null, null]
  - name: "generate-6-44"
    input: {calls: ["MyQueue", "push", "push", "pop", "push"], args: [[], [2], [6], [], [8]]}
    output: [null, null, null, 2, null]
  - name: "generate-6-45"
    input: {calls: ["MyQueue", "empty", "push", "empty", "push"], args: [[], [], [1], [], [4]]}
    output: [null, true, null, false, null]
  - name: "generate-6-46"
    input: {calls: ["MyQueue", "push", "empty", "push", "empty"], args: [[], [9], [], [2], []]}
    output: [null, null, false, null, false]
  - name: "generate-6-47"
    input: {calls: ["MyQueue", "push", "push", "push", "push"], args: [[], [4], [9], [6], [5]]}
    output: [null, null, null, null, null]
  - name: "generate-6-48"
    input: {calls: ["MyQueue", "push", "peek", "pop", "empty"], args: [[], [9], [], [], []]}
    output: [null, null, 9, 9, true]
  - name: "generate-6-49"
    input: {calls: ["MyQueue", "push", "push", "push"], args: [[], [5], [3], [2]]}
    output: [null, null, null, null]
  - name: "generate-6-50"
    input: {calls: ["MyQueue", "empty", "empty", "empty"], args: [[], [], [], []]}
    output: [null, true, true, true]
  - name: "generate-6-51"
    input: {calls: ["MyQueue", "push", "push", "empty"], args: [[], [3], [6], []]}
    output: [null, null, null, false]
  - name: "generate-6-52"
    input: {calls: ["MyQueue", "empty", "push", "pop"], args: [[], [], [7], []]}
    output: [null, true, null, 7]
  - name: "generate-6-53"
    input: {calls: ["MyQueue", "push", "push", "push", "pop"], args: [[], [9], [3], [1], []]}
    output: [null, null, null, null, 9]
  - name: "generate-6-54"
    input: {calls: ["MyQueue", "push", "push", "push"], args: [[], [5], [6], [1]]}
    output: [null, null, null, null]
  - name: "generate-6-55"
    input: {calls: ["MyQueue", "push", "peek", "empty", "peek", "push", "pop"], args: [[], [4], [], [], [], [3], []]}
    output: [null, null, 4, false, 4, null, 4]
  - name: "generate-6-56"
    input: {calls: ["MyQueue", "push", "push", "pop", "push", "peek", "pop"], args: [[], [8], [8], [], [1], [], []]}
    output: [null, null, null, 8, null, 8, 8]
  - name: "generate-6-57"
    input: {calls: ["MyQueue", "push", "empty", "push", "push", "empty"], args: [[], [5], [], [5], [6], []]}
    output: [null, null, false, null, null, false]
  - name: "generate-6-58"
    input: {calls: ["MyQueue", "push", "push", "pop"], args: [[], [6], [8], []]}
    output: [null, null, null, 6]
  - name: "generate-6-59"
    input: {calls: ["MyQueue", "push", "push", "pop", "peek"], args: [[], [4], [5], [], []]}
    output: [null, null, null, 4, 5]
  - name: "generate-6-60"
    input: {calls: ["MyQueue", "push", "push", "push"], args: [[], [8], [1], [1]]}
    output: [null, null, null, null]
  - name: "generate-6-61"
    input: {calls: ["MyQueue", "push", "empty", "push", "push", "peek"], args: [[], [1], [], [9], [1], []]}
    output: [null, null, false, null, null, 1]
  - name: "generate-6-62"
    input: {calls: ["MyQueue", "push", "empty", "push", "push", "pop", "push"], args: [[], [7], [], [8], [5], [], [6]]}
    output: [null, null, false, null, null, 7, null]
  - name: "generate-6-63"
    input: {calls: ["MyQueue", "push", "push", "peek", "push"], args: [[], [4], [9], [], [6]]}
    output: [null, null, null, 4, null]
  - name: "generate-6-64"
    input: {calls: ["MyQueue", "push", "pop", "empty", "push", "peek", "pop"], args: [[], [9], [], [], [4], [], []]}
    output: [null, null, 9, true, null, 4, 4]
  - name: "generate-6-65"
    input: {calls: ["MyQueue", "push", "push", "pop", "peek", "empty"], args: [[], [6], [2], [], [], []]}
    output: [null, null, null, 6, 2, false]
  - name: "generate-6-66"
    input: {calls: ["MyQueue", "push", "push", "push", "push"], args: [[], [6], [1], [8], [7]]}
    output: [null, null, null, null, null]
  - name: "generate-6-67"
    input: {calls: ["MyQueue", "empty", "push", "pop", "push"], args: [[], [], [7], [], [3]]}
    output: [null, true, null, 7, null]
  - name: "generate-6-68"
    input: {calls: ["MyQueue", "empty", "push", "push", "push"], args: [[], [], [1], [3], [2]]}
    output: [null, true, null, null, null]
  - name: "generate-6-69"
    input: {calls: ["MyQueue", "push", "pop", "push", "push", "push", "empty"], args: [[], [7], [], [2], [5], [7], []]}
    output: [null, null, 7, null, null, null, false]
  - name: "generate-6-70"
    input: {calls: ["MyQueue", "push", "push", "peek", "empty"], args: [[], [2], [9], [], []]}
    output: [null, null, null, 2, false]
  - name: "generate-10-1"
    input: {calls: ["MyQueue", "push", "peek", "push", "push", "push", "push", "push", "push", "empty", "push"], args: [[], [1], [], [7], [7], [6], [2], [2], [9], [], [8]]}
    output: [null, null, 1, null, null, null, null, null, null, false, null]
  - name: "generate-10-2"
    input: {calls: ["MyQueue", "push", "push", "push", "pop", "pop", "pop", "push", "push", "push", "peek"], args: [[], [7], [7], [6], [], [], [], [8], [2], [3], []]}
    output: [null, null, null, null, 7, 7, 6, null, null, null, 8]
  - name: "generate-10-3"
    input: {calls: ["MyQueue", "empty", "empty", "push", "peek", "push"], args: [[], [], [], [5], [], [2]]}
    output: [null, true, true, null, 5, null]
  - name: "generate-10-4"
    input: {calls: ["MyQueue", "push", "push", "push", "push", "push"], args: [[], [6], [1], [8], [3], [1]]}
    output: [null, null, null, null, null, null]
  - name: "generate-10-5"
    input: {calls: ["MyQueue", "push", "empty", "peek", "empty", "push", "push", "push"], args: [[], [9], [], [], [], [4], [3], [6]]}
    output: [null, null, false, 9, false, null, null, null]
  - name: "generate-10-6"
    input: {calls: ["MyQueue", "push", "push", "push", "peek", "push", "peek", "empty"], args: [[], [1], [2], [8], [], [3], [], []]}
    output: [null, null, null, null, 1, null, 1, false]
  - name: "generate-10-7"
    input: {calls: ["MyQueue", "push", "pop", "push", "push", "push", "pop"], args: [[], [2], [], [3], [9], [4], []]}
    output: [null, null, 2, null, null, null, 3]
  - name: "generate-10-8"
    input: {calls: ["MyQueue", "push", "push", "pop", "push", "pop", "pop", "empty", "empty"], args: [[], [7], [5], [], [6], [], [], [], []]}
    output: [null, null, null, 7, null, 5, 6, true, true]
  - name: "generate-10-9"
    input: {calls: ["MyQueue", "push", "push", "push", "empty", "pop", "pop", "push", "pop"], args: [[], [6], [5], [9], [], [], [], [8], []]}
    output: [null, null, null, null, false, 6, 5, null, 9]
  - name: "generate-10-10"
    input: {calls: ["MyQueue", "push", "push", "pop", "empty", "empty", "push"], args: [[], [7], [3], [], [], [], [7]]}
    output: [null, null, null, 7, false, false, null]
  - name: "generate-10-11"
    input: {calls: ["MyQueue", "empty", "push", "push", "pop", "push", "pop"], args: [[], [], [9], [1], [], [3], []]}
    output: [null, true, null, null, 9, null, 1]
  - name: "generate-10-12"
    input: {calls: ["MyQueue", "push", "push", "push", "push", "empty", "pop"], args: [[], [6], [1], [5], [8], [], []]}
    output: [null, null, null, null, null, false, 6]
  - name: "generate-10-13"
    input: {calls: ["MyQueue", "push", "push", "pop", "push", "push", "pop", "push"], args: [[], [5], [8], [], [4], [7], [], [2]]}
    output: [null, null, null, 5, null, null, 8, null]
  - name: "generate-10-14"
    input: {calls: ["MyQueue", "push", "push", "empty", "push", "push", "push", "empty", "push", "push"], args: [[], [1], [6], [], [7], [2], [3], [], [4], [1]]}
    output: [null, null, null, false, null, null, null, false, null, null]
  - name: "generate-10-15"
    input: {calls: ["MyQueue", "push", "empty", "push", "pop", "peek", "push"], args: [[], [1], [], [7], [], [], [8]]}
    output: [null, null, false, null, 1, 7, null]
  - name: "generate-10-16"
    input: {calls: ["MyQueue", "push", "push", "push", "empty", "push", "pop", "pop"], args: [[], [3], [7], [3], [], [6], [], []]}
    output: [null, null, null, null, false, null, 3, 7]
  - name: "generate-10-17"
    input: {calls: ["MyQueue", "push", "pop", "push", "peek", "pop", "empty", "push", "pop"], args: [[], [3], [], [5], [], [], [], [7], []]}
    output: [null, null, 3, null, 5, 5, true, null, 7]
  - name: "generate-10-18"
    input: {calls: ["MyQueue", "empty", "push", "push", "empty", "pop", "empty"], args: [[], [], [1], [1], [], [], []]}
    output: [null, true, null, null, false, 1, false]
  - name: "generate-10-19"
    input: {calls: ["MyQueue", "push", "peek", "pop", "push", "pop", "push", "push", "empty", "pop"], args: [[], [8], [], [], [4], [], [8], [3], [], []]}
    output: [null, null, 8, 8, null, 4, null, null, false, 8]
  - name: "generate-10-20"
    input: {calls: ["MyQueue", "push", "push", "peek", "pop", "empty", "push", "push"], args: [[], [3], [3], [], [], [], [4], [5]]}
    output: [null, null, null, 3, 3, false, null, null]
  - name: "generate-10-21"
    input: {calls: ["MyQueue", "push", "push", "push", "pop", "push", "peek", "empty"], args: [[], [3], [5], [1], [], [1], [], []]}
    output: [null, null, null, null, 3, null, 5, false]
  - name: "generate-10-22"
    input: {calls: ["MyQueue", "empty", "push", "pop", "empty", "push", "empty", "pop", "empty", "push"], args: [[], [], [3], [], [], [4], [], [], [], [1]]}
    output: [null, true, null, 3, true, null, false, 4, true, null]
  - name: "generate-10-23"
    input: {calls: ["MyQueue", "empty", "push", "push", "push", "empty", "push", "push"], args: [[], [], [7], [6], [2], [], [6], [5]]}
    output: [null, true, null, null, null, false, null, null]
  - name: "generate-10-24"
    input: {calls: ["MyQueue", "push", "pop", "push", "pop", "push", "peek", "push"], args: [[], [2], [], [9], [], [6], [], [6]]}
    output: [null, null, 2, null, 9, null, 6, null]
  - name: "generate-10-25"
    input: {calls: ["MyQueue", "push", "empty", "push", "empty", "push", "pop", "pop", "empty", "push"], args: [[], [2], [], [5], [], [2], [], [], [], [7]]}
    output: [null, null, false, null, false, null, 2, 5, false, null]
  - name: "generate-10-26"
    input: {calls: ["MyQueue", "push", "push", "push", "empty", "push", "push", "push", "pop", "pop"], args: [[], [9], [2], [2], [], [7], [6], [9], [], []]}
    output: [null, null, null, null, false, null, null, null, 9, 2]
  - name: "generate-10-27"
    input: {calls: ["MyQueue", "push", "push", "push", "pop", "push", "push", "peek", "push", "empty", "pop"], args: [[], [1], [1], [5], [], [9], [2], [], [7], [], []]}
    output: [null, null, null, null, 1, null, null, 1, null, false, 1]
  - name: "generate-10-28"
    input: {calls: ["MyQueue", "push", "pop", "push", "push", "push", "push", "push", "peek", "push"], args: [[], [3], [], [6], [9], [8], [2], [7], [], [1]]}
    output: [null, null, 3, null, null, null, null, null, 6, null]
  - name: "generate-10-29"
    input: {calls: ["MyQueue", "push", "pop", "push", "pop", "empty"], args: [[], [2], [], [4], [], []]}
    output: [null, null, 2, null, 4, true]
  - name: "generate-10-30"
    input: {calls: ["MyQueue", "push", "pop", "push", "pop", "push", "peek", "pop", "push", "push"], args: [[], [2], [], [6], [], [6], [], [], [7], [8]]}
    output: [null, null, 2, null, 6, null, 6, 6, null, null]
  - name: "generate-10-31"
    input: {calls: ["MyQueue", "push", "push", "push", "pop", "pop", "peek", "pop", "push"], args: [[], [4], [9], [2], [], [], [], [], [9]]}
    output: [null, null, null, null, 4, 9, 2, 2, null]
  - name: "generate-10-32"
    input: {calls: ["MyQueue", "empty", "push", "push", "push", "peek", "empty", "pop", "pop", "push"], args: [[], [], [2], [4], [2], [], [], [], [], [8]]}
    output: [null, true, null, null, null, 2, false, 2, 4, null]
  - name: "generate-10-33"
    input: {calls: ["MyQueue", "empty", "push", "peek", "pop", "push", "push", "push", "pop"], args: [[], [], [6], [], [], [9], [7], [6], []]}
    output: [null, true, null, 6, 6, null, null, null, 9]
  - name: "generate-10-34"
    input: {calls: ["MyQueue", "empty", "push", "empty", "push", "pop", "empty", "push", "push", "pop", "push"], args: [[], [], [7], [], [7], [], [], [1], [5], [], [5]]}
    output: [null, true, null, false, null, 7, false, null, null, 7, null]
  - name: "generate-10-35"
    input: {calls: ["MyQueue", "push", "push", "pop", "push", "empty", "empty", "push", "push", "empty", "pop"], args: [[], [9], [1], [], [7], [], [], [9], [9], [], []]}
    output: [null, null, null, 9, null, false, false, null, null, false, 1]
  - name: "generate-10-36"
    input: {calls: ["MyQueue", "push", "peek", "push", "push", "push", "push", "empty", "pop", "pop"], args: [[], [9], [], [9], [3], [2], [1], [], [], []]}
    output: [null, null, 9, null, null, null, null, false, 9, 9]
  - name: "generate-10-37"
    input: {calls: ["MyQueue", "empty", "push", "peek", "peek", "pop", "push", "peek", "empty", "push"], args: [[], [], [9], [], [], [], [8], [], [], [6]]}
    output: [null, true, null, 9, 9, 9, null, 8, false, null]
  - name: "generate-10-38"
    input: {calls: ["MyQueue", "push", "push", "pop", "peek", "push", "push"], args: [[], [5], [3], [], [], [7], [8]]}
    output: [null, null, null, 5, 3, null, null]
  - name: "generate-10-39"
    input: {calls: ["MyQueue", "push", "pop", "push", "pop", "empty"], args: [[], [6], [], [2], [], []]}
    output: [null, null, 6, null, 2, true]
  - name: "generate-10-40"
    input: {calls: ["MyQueue", "push", "peek", "pop", "push", "peek"], args: [[], [7], [], [], [6], []]}
    output: [null, null, 7, 7, null, 6]
  - name: "generate-10-41"
    input: {calls: ["MyQueue", "push", "peek", "empty", "push", "push", "peek", "empty", "pop", "empty"], args: [[], [8], [], [], [7], [2], [], [], [], []]}
    output: [null, null, 8, false, null, null, 8, false, 8, false]
  - name: "generate-10-42"
    input: {calls: ["MyQueue", "empty", "push", "empty", "pop", "push", "push", "pop", "pop", "push", "push"], args: [[], [], [8], [], [], [2], [1], [], [], [5], [4]]}
    output: [null, true, null, false, 8, null, null, 2, 1, null, null]
  - name: "generate-10-43"
    input: {calls: ["MyQueue", "empty", "push", "pop", "empty", "push", "push", "pop", "empty"], args: [[], [], [4], [], [], [1], [8], [], []]}
    output: [null, true, null, 4, true, null, null, 1, false]
  - name: "generate-10-44"
    input: {calls: ["MyQueue", "push", "push", "push", "push", "peek", "push", "empty", "push", "peek", "empty"], args: [[], [4], [7], [6], [3], [], [1], [], [5], [], []]}
    output: [null, null, null, null, null, 4, null, false, null, 4, false]
  - name: "generate-10-45"
    input: {calls: ["MyQueue", "push", "pop", "push", "empty", "push", "push", "push", "pop", "push"], args: [[], [3], [], [3], [], [5], [3], [3], [], [3]]}
    output: [null, null, 3, null, false, null, null, null, 3, null]
  - name: "generate-10-46"
    input: {calls: ["MyQueue", "push", "push", "push", "pop", "push", "push"], args: [[], [3], [4], [1], [], [8], [4]]}
    output: [null, null, null, null, 3, null, null]
  - name: "generate-10-47"
    input: {calls: ["MyQueue", "push", "push", "empty", "push", "push", "push", "pop", "empty", "pop", "pop"], args: [[], [4], [6], [], [5], [5], [6], [], [], [], []]}
    output: [null, null, null, false, null, null, null, 4, false, 6, 5]
  - name: "generate-10-48"
    input: {calls: ["MyQueue", "push", "peek", "push", "peek", "pop", "push", "peek", "push", "push"], args: [[], [2], [], [1], [], [], [1], [], [8], [6]]}
    output: [null, null, 2, null, 2, 2, null, 1, null, null]
  - name: "generate-10-49"
    input: {calls: ["MyQueue", "empty", "empty", "push", "pop", "push", "pop", "empty", "push", "pop"], args: [[], [], [], [3], [], [9], [], [], [6], []]}
    output: [null, true, true, null, 3, null, 9, true, null, 6]
  - name: "generate-10-50"
    input: {calls: ["MyQueue", "push", "peek", "empty", "peek", "peek"], args: [[], [9], [], [], [], []]}
    output: [null, null, 9, false, 9, 9]
  - name: "generate-10-51"
    input: {calls: ["MyQueue", "empty", "push", "push", "push", "push", "push", "pop", "pop", "peek", "peek"], args: [[], [], [9], [4], [2], [9], [9], [], [], [], []]}
    output: [null, true, null, null, null, null, null, 9, 4, 2, 2]
  - name: "generate-10-52"
    input: {calls: ["MyQueue", "push", "push", "push", "pop", "empty", "peek"], args: [[], [9], [7], [1], [], [], []]}
    output: [null, null, null, null, 9, false, 7]
  - name: "generate-10-53"
    input: {calls: ["MyQueue", "push", "pop", "push", "empty", "push", "peek", "push", "pop", "pop"], args: [[], [5], [], [8], [], [3], [], [5], [], []]}
    output: [null, null, 5, null, false, null, 8, null, 8, 3]
  - name: "generate-10-54"
    input: {calls: ["MyQueue", "push", "peek", "push", "pop", "push", "push"], args: [[], [6], [], [3], [], [5], [2]]}
    output: [null, null, 6, null, 6, null, null]
  - name: "generate-10-55"
    input: {calls: ["MyQueue", "empty", "push", "push", "push", "push", "push", "pop", "push", "empty"], args: [[], [], [5], [4], [6], [9], [4], [], [5], []]}
    output: [null, true, null, null, null, null, null, 5, null, false]
  - name: "generate-10-56"
    input: {calls: ["MyQueue", "push", "push", "push", "push", "push", "push", "empty", "pop"], args: [[], [4], [4], [3], [3], [6], [1], [], []]}
    output: [null, null, null, null, null, null, null, false, 4]
  - name: "generate-10-57"
    input: {calls: ["MyQueue", "push", "push", "push", "push", "push", "push"], args: [[], [8], [1], [7], [7], [9], [1]]}
    output: [null, null, null, null, null, null, null]
  - name: "generate-10-58"
    input: {calls: ["MyQueue", "push", "empty", "push", "peek", "push"], args: [[], [2], [], [5], [], [2]]}
    output: [null, null, false, null, 2, null]
  - name: "generate-10-59"
    input: {calls: ["MyQueue", "push", "push", "pop", "pop", "push", "push"], args: [[], [9], [7], [], [], [9], [6]]}
    output: [null, null, null, 9, 7, null, null]
  - name: "generate-10-60"
    input: {calls: ["MyQueue", "push", "pop", "push", "empty", "push"], args: [[], [1], [], [1], [], [2]]}
    output: [null, null, 1, null, false, null]
  - name: "generate-10-61"
    input: {calls: ["MyQueue", "push", "peek", "empty", "pop", "push", "empty"], args: [[], [1], [], [], [], [2], []]}
    output: [null, null, 1, false, 1, null, false]
  - name: "generate-10-62"
    input: {calls: ["MyQueue", "push", "push", "push", "pop", "push", "empty", "push", "push", "push"], args: [[], [7], [2], [5], [], [2], [], [7], [1], [8]]}
    output: [null, null, null, null, 7, null, false, null, null, null]
  - name: "generate-10-63"
    input: {calls: ["MyQueue", "push", "empty", "pop", "push", "push", "peek", "empty", "push", "pop", "push"], args: [[], [8], [], [], [3], [7], [], [], [8], [], [7]]}
    output: [null, null, false, 8, null, null, 3, false, null, 3, null]
  - name: "generate-10-64"
    input: {calls: ["MyQueue", "push", "empty", "pop", "empty", "push", "peek", "pop"], args: [[], [8], [], [], [], [5], [], []]}
    output: [null, null, false, 8, true, null, 5, 5]
  - name: "generate-10-65"
    input: {calls: ["MyQueue", "empty", "empty", "empty", "push", "push", "push", "push", "pop"], args: [[], [], [], [], [7], [7], [8], [3], []]}
    output: [null, true, true, true, null, null, null, null, 7]
  - name: "generate-10-66"
    input: {calls: ["MyQueue", "push", "push", "peek", "push", "pop", "push", "push", "pop"], args: [[], [3], [8], [], [9], [], [9], [9], []]}
    output: [null, null, null, 3, null, 3, null, null, 8]
  - name: "generate-10-67"
    input: {calls: ["MyQueue", "push", "push", "push", "peek", "pop"], args: [[], [1], [9], [5], [], []]}
    output: [null, null, null, null, 1, 1]
  - name: "generate-10-68"
    input: {calls: ["MyQueue", "push", "peek", "push", "push", "pop"], args: [[], [7], [], [7], [2], []]}
    output: [null, null, 7, null, null, 7]
  - name: "generate-10-69"
    input: {calls: ["MyQueue", "push", "push", "empty", "pop", "empty"], args: [[], [8], [2], [], [], []]}
    output: [null, null, null, false, 8, false]
  - name: "generate-10-70"
    input: {calls: ["MyQueue", "push", "peek", "pop", "push", "push", "pop"], args: [[], [7], [], [], [6], [3], []]}
    output: [null, null, 7, 7, null, null, 6]
  - name: "generate-10-71"
    input: {calls: ["MyQueue", "empty", "push", "push", "pop", "push"], args: [[], [], [9], [6], [], [1]]}
    output: [null, true, null, null, 9, null]
  - name: "generate-10-72"
    input: {calls: ["MyQueue", "empty", "push", "push", "empty", "peek", "push"], args: [[], [], [2], [1], [], [], [7]]}
    output: [null, true, null, null, false, 2, null]
  - name: "generate-10-73"
    input: {calls: ["MyQueue", "push", "pop", "push", "empty", "push", "empty", "empty"], args: [[], [1], [], [7], [], [4], [], []]}
    output: [null, null, 1, null, false, null, false, false]
  - name: "generate-10-74"
    input: {calls: ["MyQueue", "push", "pop", "push", "push", "peek", "pop"], args: [[], [2], [], [1], [6], [], []]}
    output: [null, null, 2, null, null, 1, 1]
  - name: "generate-10-75"
    input: {calls: ["MyQueue", "push", "peek", "push", "push", "push", "empty", "empty", "pop", "push", "push"], args: [[], [3], [], [7], [7], [9], [], [], [], [7], [3]]}
    output: [null, null, 3, null, null, null, false, false, 3, null, null]
  - name: "generate-10-76"
    input: {calls: ["MyQueue", "push", "push", "pop", "pop", "empty", "push", "peek", "pop", "push", "pop"], args: [[], [1], [7], [], [], [], [1], [], [], [7], []]}
    output: [null, null, null, 1, 7, true, null, 1, 1, null, 7]
  - name: "generate-10-77"
    input: {calls: ["MyQueue", "push", "push", "pop", "push", "pop", "pop"], args: [[], [9], [6], [], [8], [], []]}
    output: [null, null, null, 9, null, 6, 8]
  - name: "generate-10-78"
    input: {calls: ["MyQueue", "push", "empty", "pop", "empty", "push"], args: [[], [9], [], [], [], [8]]}
    output: [null, null, false, 9, true, null]
  - name: "generate-10-79"
    input: {calls: ["MyQueue", "push", "push", "empty", "empty", "pop", "pop", "push", "pop", "push", "push"], args: [[], [8], [2], [], [], [], [], [6], [], [9], [8]]}
    output: [null, null, null, false, false, 8, 2, null, 6, null, null]
  - name: "generate-10-80"
    input: {calls: ["MyQueue", "empty", "push", "push", "empty", "push", "empty", "push", "peek", "empty"], args: [[], [], [9], [3], [], [1], [], [1], [], []]}
    output: [null, true, null, null, false, null, false, null, 9, false]
  - name: "generate-10-81"
    input: {calls: ["MyQueue", "push", "push", "empty", "pop", "push", "push"], args: [[], [1], [3], [], [], [9], [4]]}
    output: [null, null, null, false, 1, null, null]
  - name: "generate-10-82"
    input: {calls: ["MyQueue", "push", "pop", "empty", "push", "push", "push"], args: [[], [5], [], [], [3], [6], [4]]}
    output: [null, null, 5, true, null, null, null]
  - name: "generate-10-83"
    input: {calls: ["MyQueue", "push", "push", "pop", "peek", "push", "push"], args: [[], [7], [9], [], [], [8], [6]]}
    output: [null, null, null, 7, 9, null, null]
  - name: "generate-10-84"
    input: {calls: ["MyQueue", "push", "peek", "peek", "push", "pop"], args: [[], [3], [], [], [8], []]}
    output: [null, null, 3, 3, null, 3]
  - name: "generate-10-85"
    input: {calls: ["MyQueue", "empty", "push", "push", "push", "pop", "push", "pop", "pop", "pop"], args: [[], [], [6], [2], [7], [], [2], [], [], []]}
    output: [null, true, null, null, null, 6, null, 2, 7, 2]
  - name: "generate-10-86"
    input: {calls: ["MyQueue", "push", "push", "peek", "push", "push"], args: [[], [2], [6], [], [9], [6]]}
    output: [null, null, null, 2, null, null]
  - name: "generate-10-87"
    input: {calls: ["MyQueue", "empty", "push", "push", "push", "push"], args: [[], [], [2], [1], [3], [6]]}
    output: [null, true, null, null, null, null]
  - name: "generate-10-88"
    input: {calls: ["MyQueue", "push", "push", "push", "push", "push", "peek", "pop"], args: [[], [5], [5], [9], [1], [1], [], []]}
    output: [null, null, null, null, null, null, 5, 5]
  - name: "generate-10-89"
    input: {calls: ["MyQueue", "push", "push", "push", "push", "push", "push", "peek", "push"], args: [[], [6], [6], [8], [3], [4], [1], [], [8]]}
    output: [null, null, null, null, null, null, null, 6, null]
  - name: "generate-10-90"
    input: {calls: ["MyQueue", "push", "pop", "push", "push", "empty", "peek"], args: [[], [5], [], [1], [4], [], []]}
    output: [null, null, 5, null, null, false, 1]
  - name: "generate-10-91"
    input: {calls: ["MyQueue", "push", "push", "peek", "push", "peek", "pop"], args: [[], [9], [4], [], [9], [], []]}
    output: [null, null, null, 9, null, 9, 9]
  - name: "generate-10-92"
    input: {calls: ["MyQueue", "empty", "push", "peek", "peek", "push", "push", "push"], args: [[], [], [3], [], [], [3], [3], [8]]}
    output: [null, true, null, 3, 3, null, null, null]
  - name: "generate-10-93"
    input: {calls: ["MyQueue", "push", "peek", "push", "empty", "pop", "pop", "empty", "push"], args: [[], [1], [], [9], [], [], [], [], [9]]}
    output: [null, null, 1, null, false, 1, 9, true, null]
  - name: "generate-10-94"
    input: {calls: ["MyQueue", "push", "empty", "push", "push", "pop"], args: [[], [5], [], [6], [1], []]}
    output: [null, null, false, null, null, 5]
  - name: "generate-10-95"
    input: {calls: ["MyQueue", "push", "peek", "pop", "push", "pop"], args: [[], [4], [], [], [9], []]}
    output: [null, null, 4, 4, null, 9]
  - name: "generate-10-96"
    input: {calls: ["MyQueue", "push", "push", "pop", "push", "peek", "push", "push", "pop", "push"], args: [[], [8], [6], [], [1], [], [2], [3], [], [5]]}
    output: [null, null, null, 8, null, 6, null, null, 6, null]
  - name: "generate-10-97"
    input: {calls: ["MyQueue", "push", "pop", "push", "push", "pop", "pop", "empty"], args: [[], [2], [], [9], [6], [], [], []]}
    output: [null, null, 2, null, null, 9, 6, true]
  - name: "generate-10-98"
    input: {calls: ["MyQueue", "push", "push", "push", "empty", "empty", "pop", "push", "pop"], args: [[], [5], [3], [7], [], [], [], [2], []]}
    output: [null, null, null, null, false, false, 5, null, 3]
  - name: "generate-10-99"
    input: {calls: ["MyQueue", "empty", "push", "pop", "push", "push", "push", "empty"], args: [[], [], [5], [], [6], [4], [7], []]}
    output: [null, true, null, 5, null, null, null, false]
  - name: "generate-10-100"
    input: {calls: ["MyQueue", "push", "push", "push", "push", "empty", "pop", "pop", "peek", "empty", "push"], args: [[], [2], [8], [3], [7], [], [], [], [], [], [2]]}
    output: [null, null, null, null, null, false, 2, 8, 3, false, null]
  - name: "generate-10-101"
    input: {calls: ["MyQueue", "push", "peek", "pop", "push", "push", "peek", "pop", "push", "pop"], args: [[], [8], [], [], [3], [8], [], [], [7], []]}
    output: [null, null, 8, 8, null, null, 3, 3, null, 8]
  - name: "generate-10-102"
    input: {calls: ["MyQueue", "empty", "push", "pop", "push", "empty", "peek"], args: [[], [], [5], [], [5], [], []]}
    output: [null, true, null, 5, null, false, 5]
  - name: "generate-10-103"
    input: {calls: ["MyQueue", "push", "push", "push", "peek", "push", "pop", "push", "push"], args: [[], [9], [9], [3], [], [8], [], [8], [8]]}
    output: [null, null, null, null, 9, null, 9, null, null]
  - name: "generate-10-104"
    input: {calls: ["MyQueue", "push", "peek", "push", "push", "peek", "empty", "peek", "pop"], args: [[], [7], [], [8], [6], [], [], [], []]}
    output: [null, null, 7, null, null, 7, false, 7, 7]
  - name: "generate-10-105"
    input: {calls: ["MyQueue", "empty", "empty", "push", "pop", "push"], args: [[], [], [], [7], [], [7]]}
    output: [null, true, true, null, 7, null]
  - name: "generate-10-106"
    input: {calls: ["MyQueue", "push", "push", "push", "push", "empty", "pop", "pop"], args: [[], [5], [4], [7], [3], [], [], []]}
    output: [null, null, null, null, null, false, 5, 4]
  - name: "generate-10-107"
    input: {calls: ["MyQueue", "empty", "empty", "push", "push", "push", "push", "push"], args: [[], [], [], [7], [6], [8], [5], [8]]}
    output: [null, true, true, null, null, null, null, null]
  - name: "generate-10-108"
    input: {calls: ["MyQueue", "push", "empty", "pop", "empty", "push", "pop", "push", "push", "pop"], args: [[], [6], [], [], [], [7], [], [7], [9], []]}
    output: [null, null, false, 6, true, null, 7, null, null, 7]
  - name: "generate-10-109"
    input: {calls: ["MyQueue", "push", "pop", "empty", "empty", "push", "peek", "push", "push", "empty"], args: [[], [5], [], [], [], [1], [], [9], [8], []]}
    output: [null, null, 5, true, true, null, 1, null, null, false]
  - name: "generate-10-110"
    input: {calls: ["MyQueue", "push", "empty", "peek", "push", "empty", "pop", "peek"], args: [[], [7], [], [], [3], [], [], []]}
    output: [null, null, false, 7, null, false, 7, 3]
  - name: "generate-10-111"
    input: {calls: ["MyQueue", "empty", "push", "push", "push", "push", "peek", "peek"], args: [[], [], [8], [6], [9], [3], [], []]}
    output: [null, true, null, null, null, null, 8, 8]
  - name: "generate-10-112"
    input: {calls: ["MyQueue", "push", "empty", "pop", "push", "empty", "empty", "push"], args: [[], [7], [], [], [8], [], [], [9]]}
    output: [null, null, false, 7, null, false, false, null]
  - name: "generate-10-113"
    input: {calls: ["MyQueue", "empty", "empty", "empty", "empty", "push", "pop", "push"], args: [[], [], [], [], [], [2], [], [2]]}
    output: [null, true, true, true, true, null, 2, null]
  - name: "generate-10-114"
    input: {calls: ["MyQueue", "push", "empty", "peek", "pop", "push", "push"], args: [[], [1], [], [], [], [1], [5]]}
    output: [null, null, false, 1, 1, null, null]
  - name: "generate-10-115"
    input: {calls: ["MyQueue", "empty", "push", "empty", "pop", "push", "pop", "push", "pop", "push", "push"], args: [[], [], [3], [], [], [7], [], [6], [], [1], [8]]}
    output: [null, true, null, false, 3, null, 7, null, 6, null, null]
  - name: "generate-10-116"
    input: {calls: ["MyQueue", "push", "pop", "push", "pop", "push", "peek"], args: [[], [8], [], [2], [], [6], []]}
    output: [null, null, 8, null, 2, null, 6]
  - name: "generate-10-117"
    input: {calls: ["MyQueue", "push", "peek", "push", "pop", "pop", "push", "push", "push", "pop"], args: [[], [3], [], [7], [], [], [7], [5], [3], []]}
    output: [null, null, 3, null, 3, 7, null, null, null, 7]
  - name: "generate-10-118"
    input: {calls: ["MyQueue", "push", "push", "push", "push", "push", "pop", "peek", "push"], args: [[], [9], [9], [3], [9], [3], [], [], [1]]}
    output: [null, null, null, null, null, null, 9, 9, null]
  - name: "generate-10-119"
    input: {calls: ["MyQueue", "push", "pop", "push", "push", "empty", "push", "push", "push", "push"], args: [[], [7], [], [6], [9], [], [5], [1], [4], [9]]}
    output: [null, null, 7, null, null, false, null, null, null, null]
  - name: "generate-10-120"
    input: {calls: ["MyQueue", "push", "push", "push", "empty", "push", "pop", "push"], args: [[], [5], [2], [4], [], [4], [], [6]]}
    output: [null, null, null, null, false, null, 5, null]
  - name: "generate-10-121"
    input: {calls: ["MyQueue", "push", "push", "push", "pop", "peek", "pop", "pop", "push"], args: [[], [8], [7], [9], [], [], [], [], [4]]}
    output: [null, null, null, null, 8, 7, 7, 9, null]
  - name: "generate-10-122"
    input: {calls: ["MyQueue", "empty", "push", "pop", "push", "empty", "push", "push", "pop"], args: [[], [], [2], [], [3], [], [3], [7], []]}
    output: [null, true, null, 2, null, false, null, null, 3]
  - name: "generate-10-123"
    input: {calls: ["MyQueue", "push", "push", "push", "push", "pop", "empty", "push"], args: [[], [8], [7], [5], [6], [], [], [1]]}
    output: [null, null, null, null, null, 8, false, null]
  - name: "generate-10-124"
    input: {calls: ["MyQueue", "push", "push", "pop", "push", "pop", "peek", "push", "peek", "pop", "peek"], args: [[], [9], [3], [], [2], [], [], [5], [], [], []]}
    output: [null, null, null, 9, null, 3, 2, null, 2, 2, 5]
  - name: "generate-10-125"
    input: {calls: ["MyQueue", "empty", "empty", "push", "peek", "empty", "pop"], args: [[], [], [], [8], [], [], []]}
    output: [null, true, true, null, 8, false, 8]
  - name: "generate-10-126"
    input: {calls: ["MyQueue", "push", "pop", "push", "peek", "pop", "push", "pop"], args: [[], [8], [], [9], [], [], [3], []]}
    output: [null, null, 8, null, 9, 9, null, 3]
  - name: "generate-10-127"
    input: {calls: ["MyQueue", "push", "push", "pop", "empty", "pop", "empty", "empty", "push"], args: [[], [9], [6], [], [], [], [], [], [1]]}
    output: [null, null, null, 9, false, 6, true, true, null]
  - name: "generate-10-128"
    input: {calls: ["MyQueue", "empty", "push", "empty", "pop", "push", "pop", "push", "peek", "pop"], args: [[], [], [6], [], [], [3], [], [3], [], []]}
    output: [null, true, null, false, 6, null, 3, null, 3, 3]
  - name: "generate-10-129"
    input: {calls: ["MyQueue", "push", "push", "pop", "empty", "pop", "empty", "push", "push", "push", "pop"], args: [[], [9], [8], [], [], [], [], [2], [2], [3], []]}
    output: [null, null, null, 9, false, 8, true, null, null, null, 2]
  - name: "generate-10-130"
    input: {calls: ["MyQueue", "push", "push", "pop", "peek", "pop", "push", "peek"], args: [[], [8], [4], [], [], [], [8], []]}
    output: [null, null, null, 8, 4, 4, null, 8]
  - name: "generate-20-1"
    input: {calls: ["MyQueue", "push", "push", "pop", "push", "pop", "empty", "peek", "push", "pop", "empty"], args: [[], [5], [5], [], [9], [], [], [], [4], [], []]}
    output: [null, null, null, 5, null, 5, false, 9, null, 9, false]
  - name: "generate-20-2"
    input: {calls: ["MyQueue", "empty", "push", "push", "peek", "peek", "peek", "peek", "push", "pop", "pop", "pop", "push", "push", "pop", "push", "push", "peek"], args: [[], [], [9], [2], [], [], [], [], [1], [], [], [], [3], [1], [], [2], [9], []]}
    output: [null, true, null, null, 9, 9, 9, 9, null, 9, 2, 1, null, null, 3, null, null, 1]
  - name: "generate-20-3"
    input: {calls: ["MyQueue", "push", "push", "pop", "push", "peek", "push", "push", "push", "push", "pop", "peek", "pop", "peek", "pop", "pop", "push"], args: [[], [8], [5], [], [4], [], [9], [9], [4], [7], [], [], [], [], [], [], [7]]}
    output: [null, null, null, 8, null, 5, null, null, null, null, 5, 4, 4, 9, 9, 9, null]
  - name: "generate-20-4"
    input: {calls: ["MyQueue", "push", "pop", "push", "pop", "empty", "empty", "empty", "empty", "empty", "push", "push", "push"], args: [[], [3], [], [3], [], [], [], [], [], [], [4], [8], [7]]}
    output: [null, null, 3, null, 3, true, true, true, true, true, null, null, null]
  - name: "generate-20-5"
    input: {calls: ["MyQueue", "empty", "push", "push", "push", "push", "pop", "pop", "pop", "push", "push", "empty", "push", "push", "push"], args: [[], [], [3], [3], [9], [1], [], [], [], [4], [1], [], [1], [7], [1]]}
    output: [null, true, null, null, null, null, 3, 3, 9, null, null, false, null, null, null]
  - name: "generate-20-6"
    input: {calls: ["MyQueue", "push", "peek", "pop", "push", "push", "peek", "push", "pop", "push", "push", "empty", "push", "pop", "push"], args: [[], [9], [], [], [5], [9], [], [1], [], [9], [3], [], [6], [], [8]]}
    output: [null, null, 9, 9, null, null, 5, null, 5, null, null, false, null, 9, null]
  - name: "generate-20-7"
    input: {calls: ["MyQueue", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "push", "peek", "push", "pop", "push"], args: [[], [], [], [], [], [], [], [], [1], [], [3], [], [7]]}
    output: [null, true, true, true, true, true, true, true, null, 1, null, 1, null]
  - name: "generate-20-8"
    input: {calls: ["MyQueue", "push", "push", "empty", "push", "pop", "push", "pop", "push", "push", "peek"], args: [[], [9], [8], [], [4], [], [9], [], [5], [6], []]}
    output: [null, null, null, false, null, 9, null, 8, null, null, 4]
  - name: "generate-20-9"
    input: {calls: ["MyQueue", "empty", "push", "pop", "push", "push", "push", "push", "pop", "pop", "pop", "push", "push", "push", "push", "push", "push", "peek", "push", "pop"], args: [[], [], [6], [], [6], [4], [2], [3], [], [], [], [6], [4], [5], [8], [5], [2], [], [1], []]}
    output: [null, true, null, 6, null, null, null, null, 6, 4, 2, null, null, null, null, null, null, 3, null, 3]
  - name: "generate-20-10"
    input: {calls: ["MyQueue", "empty", "push", "peek", "pop", "push", "pop", "empty", "empty", "push", "pop", "push", "pop", "push"], args: [[], [], [5], [], [], [9], [], [], [], [1], [], [5], [], [5]]}
    output: [null, true, null, 5, 5, null, 9, true, true, null, 1, null, 5, null]
  - name: "generate-20-11"
    input: {calls: ["MyQueue", "empty", "push", "empty", "empty", "peek", "push", "pop", "push", "pop", "peek", "pop", "push"], args: [[], [], [2], [], [], [], [9], [], [3], [], [], [], [5]]}
    output: [null, true, null, false, false, 2, null, 2, null, 9, 3, 3, null]
  - name: "generate-20-12"
    input: {calls: ["MyQueue", "push", "push", "peek", "pop", "push", "pop", "push", "push", "pop", "empty", "push", "push", "peek", "peek", "push"], args: [[], [2], [9], [], [], [4], [], [3], [5], [], [], [4], [4], [], [], [3]]}
    output: [null, null, null, 2, 2, null, 9, null, null, 4, false, null, null, 3, 3, null]
  - name: "generate-20-13"
    input: {calls: ["MyQueue", "empty", "push", "push", "push", "push", "pop", "push", "peek", "push", "peek", "empty", "push"], args: [[], [], [2], [4], [1], [9], [], [3], [], [3], [], [], [3]]}
    output: [null, true, null, null, null, null, 2, null, 4, null, 4, false, null]
  - name: "generate-20-14"
    input: {calls: ["MyQueue", "empty", "empty", "push", "push", "push", "pop", "push", "pop", "push", "push", "peek", "pop", "push", "empty", "empty", "pop", "pop", "empty", "push", "push"], args: [[], [], [], [8], [1], [4], [], [2], [], [7], [5], [], [], [4], [], [], [], [], [], [3], [5]]}
    output: [null, true, true, null, null, null, 8, null, 1, null, null, 4, 4, null, false, false, 2, 7, false, null, null]
  - name: "generate-20-15"
    input: {calls: ["MyQueue", "push", "empty", "empty", "peek", "push", "pop", "empty", "peek", "push", "push", "push", "pop", "pop", "pop", "pop", "push", "empty", "push"], args: [[], [8], [], [], [], [3], [], [], [], [7], [9], [3], [], [], [], [], [2], [], [9]]}
    output: [null, null, false, false, 8, null, 8, false, 3, null, null, null, 3, 7, 9, 3, null, false, null]
  - name: "generate-20-16"
    input: {calls: ["MyQueue", "empty", "push", "pop", "push", "pop", "empty", "push", "push", "push", "push", "push", "pop", "push", "push", "pop", "push"], args: [[], [], [5], [], [4], [], [], [6], [8], [6], [9], [3], [], [4], [9], [], [2]]}
    output: [null, true, null, 5, null, 4, true, null, null, null, null, null, 6, null, null, 8, null]
  - name: "generate-20-17"
    input: {calls: ["MyQueue", "push", "pop", "push", "pop", "empty", "push", "empty", "pop", "push", "peek", "pop"], args: [[], [9], [], [5], [], [], [9], [], [], [6], [], []]}
    output: [null, null, 9, null, 5, true, null, false, 9, null, 6, 6]
  - name: "generate-20-18"
    input: {calls: ["MyQueue", "push", "pop", "push", "push", "pop", "push", "empty", "empty", "push", "empty", "empty", "push", "peek", "push", "push", "push", "pop", "push", "empty", "pop"], args: [[], [5], [], [5], [7], [], [2], [], [], [6], [], [], [7], [], [9], [6], [8], [], [5], [], []]}
    output: [null, null, 5, null, null, 5, null, false, false, null, false, false, null, 7, null, null, null, 7, null, false, 2]
  - name: "generate-20-19"
    input: {calls: ["MyQueue", "empty", "push", "push", "push", "empty", "pop", "pop", "push", "empty", "push", "push", "pop", "peek", "empty", "push", "peek"], args: [[], [], [3], [1], [5], [], [], [], [9], [], [4], [1], [], [], [], [3], []]}
    output: [null, true, null, null, null, false, 3, 1, null, false, null, null, 5, 9, false, null, 9]
  - name: "generate-20-20"
    input: {calls: ["MyQueue", "push", "empty", "push", "pop", "push", "empty", "push", "peek", "peek", "empty", "push"], args: [[], [8], [], [2], [], [7], [], [8], [], [], [], [5]]}
    output: [null, null, false, null, 8, null, false, null, 2, 2, false, null]
  - name: "generate-20-21"
    input: {calls: ["MyQueue", "empty", "push", "pop", "push", "push", "push", "push", "empty", "push", "peek", "peek", "empty", "push", "pop", "push"], args: [[], [], [6], [], [2], [3], [5], [6], [], [6], [], [], [], [2], [], [8]]}
    output: [null, true, null, 6, null, null, null, null, false, null, 2, 2, false, null, 2, null]
  - name: "generate-20-22"
    input: {calls: ["MyQueue", "push", "pop", "push", "push", "pop", "peek", "push", "pop", "pop", "push", "push", "push", "push", "push", "push", "push", "pop", "pop", "peek", "pop"], args: [[], [2], [], [1], [1], [], [], [2], [], [], [6], [3], [3], [1], [8], [7], [6], [], [], [], []]}
    output: [null, null, 2, null, null, 1, 1, null, 1, 2, null, null, null, null, null, null, null, 6, 3, 3, 3]
  - name: "generate-20-23"
    input: {calls: ["MyQueue", "push", "empty", "peek", "push", "empty", "peek", "pop", "push", "push", "pop", "push", "push", "pop", "push"], args: [[], [2], [], [], [8], [], [], [], [6], [1], [], [8], [7], [], [2]]}
    output: [null, null, false, 2, null, false, 2, 2, null, null, 8, null, null, 6, null]
  - name: "generate-20-24"
    input: {calls: ["MyQueue", "empty", "push", "peek", "empty", "pop", "push", "empty", "pop", "push", "pop", "push", "empty"], args: [[], [], [9], [], [], [], [2], [], [], [9], [], [2], []]}
    output: [null, true, null, 9, false, 9, null, false, 2, null, 9, null, false]
  - name: "generate-20-25"
    input: {calls: ["MyQueue", "empty", "push", "push", "push", "push", "push", "pop", "push", "push", "push"], args: [[], [], [6], [6], [4], [2], [4], [], [7], [1], [4]]}
    output: [null, true, null, null, null, null, null, 6, null, null, null]
  - name: "generate-20-26"
    input: {calls: ["MyQueue", "push", "push", "push", "push", "peek", "push", "push", "push", "push", "pop"], args: [[], [4], [4], [9], [5], [], [8], [4], [7], [9], []]}
    output: [null, null, null, null, null, 4, null, null, null, null, 4]
  - name: "generate-20-27"
    input: {calls: ["MyQueue", "push", "pop", "push", "pop", "push", "pop", "push", "push", "push", "push", "pop", "empty", "pop", "pop", "push", "pop", "empty"], args: [[], [1], [], [9], [], [4], [], [5], [8], [2], [2], [], [], [], [], [2], [], []]}
    output: [null, null, 1, null, 9, null, 4, null, null, null, null, 5, false, 8, 2, null, 2, false]
  - name: "generate-20-28"
    input: {calls: ["MyQueue", "empty", "push", "empty", "pop", "push", "pop", "push", "peek", "pop", "push", "push", "peek", "push", "empty", "push"], args: [[], [], [2], [], [], [1], [], [1], [], [], [1], [8], [], [1], [], [1]]}
    output: [null, true, null, false, 2, null, 1, null, 1, 1, null, null, 1, null, false, null]
  - name: "generate-20-29"
    input: {calls: ["MyQueue", "push", "push", "pop", "peek", "empty", "push", "peek", "push", "pop", "pop", "peek", "peek", "push", "push", "push", "push", "empty"], args: [[], [8], [3], [], [], [], [1], [], [9], [], [], [], [], [7], [4], [5], [9], []]}
    output: [null, null, null, 8, 3, false, null, 3, null, 3, 1, 9, 9, null, null, null, null, false]
  - name: "generate-20-30"
    input: {calls: ["MyQueue", "push", "push", "push", "pop", "push", "empty", "pop", "push", "push", "push", "peek", "push", "pop", "push"], args: [[], [9], [2], [6], [], [7], [], [], [6], [7], [7], [], [4], [], [1]]}
    output: [null, null, null, null, 9, null, false, 2, null, null, null, 6, null, 6, null]
  - name: "generate-20-31"
    input: {calls: ["MyQueue", "push", "pop", "push", "pop", "push", "push", "empty", "pop", "push", "push", "push", "push", "pop"], args: [[], [6], [], [9], [], [9], [2], [], [], [5], [8], [5], [4], []]}
    output: [null, null, 6, null, 9, null, null, false, 9, null, null, null, null, 2]
  - name: "generate-20-32"
    input: {calls: ["MyQueue", "push", "empty", "peek", "empty", "empty", "peek", "pop", "push", "pop", "push", "pop", "push", "push"], args: [[], [4], [], [], [], [], [], [], [9], [], [4], [], [8], [9]]}
    output: [null, null, false, 4, false, false, 4, 4, null, 9, null, 4, null, null]
  - name: "generate-20-33"
    input: {calls: ["MyQueue", "push", "push", "pop", "push", "pop", "push", "push", "push", "push", "pop", "pop", "push", "peek", "pop", "pop", "push", "peek"], args: [[], [4], [9], [], [3], [], [1], [4], [4], [3], [], [], [2], [], [], [], [1], []]}
    output: [null, null, null, 4, null, 9, null, null, null, null, 3, 1, null, 4, 4, 4, null, 3]
  - name: "generate-20-34"
    input: {calls: ["MyQueue", "push", "pop", "push", "peek", "pop", "push", "push", "peek", "push", "push", "pop"], args: [[], [9], [], [9], [], [], [7], [4], [], [3], [7], []]}
    output: [null, null, 9, null, 9, 9, null, null, 7, null, null, 7]
  - name: "generate-20-35"
    input: {calls: ["MyQueue", "push", "push", "push", "push", "push", "push", "push", "peek", "push", "pop", "pop", "pop", "push", "empty", "push"], args: [[], [7], [1], [9], [4], [7], [8], [9], [], [9], [], [], [], [7], [], [6]]}
    output: [null, null, null, null, null, null, null, null, 7, null, 7, 1, 9, null, false, null]
  - name: "generate-20-36"
    input: {calls: ["MyQueue", "push", "pop", "push", "empty", "peek", "empty", "push", "push", "push", "pop", "peek", "push", "peek", "peek", "push", "pop", "pop", "pop", "push"], args: [[], [8], [], [9], [], [], [], [2], [2], [7], [], [], [7], [], [], [4], [], [], [], [5]]}
    output: [null, null, 8, null, false, 9, false, null, null, null, 9, 2, null, 2, 2, null, 2, 2, 7, null]
  - name: "generate-20-37"
    input: {calls: ["MyQueue", "push", "push", "push", "pop", "empty", "pop", "pop", "empty", "push", "pop", "push", "push", "push"], args: [[], [8], [7], [6], [], [], [], [], [], [6], [], [9], [7], [8]]}
    output: [null, null, null, null, 8, false, 7, 6, true, null, 6, null, null, null]
  - name: "generate-20-38"
    input: {calls: ["MyQueue", "push", "empty", "push", "pop", "empty", "push", "push", "push", "peek", "push", "pop", "push", "pop", "pop", "peek"], args: [[], [6], [], [8], [], [], [3], [3], [4], [], [3], [], [6], [], [], []]}
    output: [null, null, false, null, 6, false, null, null, null, 8, null, 8, null, 3, 3, 4]
  - name: "generate-20-39"
    input: {calls: ["MyQueue", "push", "pop", "push", "pop", "push", "push", "push", "push", "peek", "push", "peek", "pop", "peek", "push", "pop", "push", "pop"], args: [[], [7], [], [9], [], [3], [4], [4], [6], [], [3], [], [], [], [4], [], [1], []]}
    output: [null, null, 7, null, 9, null, null, null, null, 3, null, 3, 3, 4, null, 4, null, 4]
  - name: "generate-20-40"
    input: {calls: ["MyQueue", "push", "peek", "push", "empty", "peek", "pop", "pop", "push", "push", "pop", "peek", "push", "empty"], args: [[], [8], [], [6], [], [], [], [], [2], [5], [], [], [1], []]}
    output: [null, null, 8, null, false, 8, 8, 6, null, null, 2, 5, null, false]
  - name: "generate-20-41"
    input: {calls: ["MyQueue", "push", "push", "pop", "push", "peek", "peek", "pop", "empty", "peek", "push", "pop", "push", "peek", "push", "peek", "empty", "push", "push"], args: [[], [3], [4], [], [5], [], [], [], [], [], [9], [], [2], [], [1], [], [], [9], [3]]}
    output: [null, null, null, 3, null, 4, 4, 4, false, 5, null, 5, null, 9, null, 9, false, null, null]
  - name: "generate-20-42"
    input: {calls: ["MyQueue", "empty", "push", "push", "push", "push", "empty", "push", "empty", "push", "pop", "push", "pop", "push", "push", "push", "pop", "empty", "empty"], args: [[], [], [4], [2], [2], [4], [], [7], [], [3], [], [2], [], [1], [5], [2], [], [], []]}
    output: [null, true, null, null, null, null, false, null, false, null, 4, null, 2, null, null, null, 2, false, false]
  - name: "generate-20-43"
    input: {calls: ["MyQueue", "push", "push", "push", "peek", "pop", "push", "push", "pop", "peek", "pop", "push", "push", "pop", "pop", "push"], args: [[], [7], [4], [8], [], [], [6], [8], [], [], [], [1], [6], [], [], [9]]}
    output: [null, null, null, null, 7, 7, null, null, 4, 8, 8, null, null, 6, 8, null]
  - name: "generate-20-44"
    input: {calls: ["MyQueue", "push", "empty", "pop", "push", "peek", "empty", "pop", "empty", "push", "push", "push", "peek", "pop", "pop"], args: [[], [5], [], [], [5], [], [], [], [], [5], [9], [6], [], [], []]}
    output: [null, null, false, 5, null, 5, false, 5, true, null, null, null, 5, 5, 9]
  - name: "generate-20-45"
    input: {calls: ["MyQueue", "empty", "push", "pop", "push", "pop", "push", "push", "empty", "pop", "pop", "push", "empty", "peek", "pop", "empty", "empty", "empty"], args: [[], [], [9], [], [5], [], [7], [4], [], [], [], [4], [], [], [], [], [], []]}
    output: [null, true, null, 9, null, 5, null, null, false, 7, 4, null, false, 4, 4, true, true, true]
  - name: "generate-20-46"
    input: {calls: ["MyQueue", "empty", "push", "push", "peek", "peek", "peek", "peek", "pop", "pop", "empty", "push", "push", "pop", "pop", "push", "pop", "push", "peek"], args: [[], [], [7], [2], [], [], [], [], [], [], [], [6], [3], [], [], [4], [], [1], []]}
    output: [null, true, null, null, 7, 7, 7, 7, 7, 2, true, null, null, 6, 3, null, 4, null, 1]
  - name: "generate-20-47"
    input: {calls: ["MyQueue", "push", "push", "peek", "push", "pop", "push", "push", "push", "pop", "push", "push", "pop", "push", "push", "empty", "pop", "empty"], args: [[], [4], [8], [], [5], [], [1], [3], [4], [], [8], [7], [], [9], [8], [], [], []]}
    output: [null, null, null, 4, null, 4, null, null, null, 8, null, null, 5, null, null, false, 1, false]
  - name: "generate-20-48"
    input: {calls: ["MyQueue", "push", "pop", "empty", "push", "push", "empty", "push", "push", "empty", "empty", "push", "peek"], args: [[], [8], [], [], [4], [9], [], [2], [7], [], [], [5], []]}
    output: [null, null, 8, true, null, null, false, null, null, false, false, null, 4]
  - name: "generate-20-49"
    input: {calls: ["MyQueue", "push", "push", "pop", "pop", "push", "empty", "empty", "push", "peek", "push", "peek", "empty", "push", "pop", "pop"], args: [[], [7], [2], [], [], [3], [], [], [8], [], [2], [], [], [1], [], []]}
    output: [null, null, null, 7, 2, null, false, false, null, 3, null, 3, false, null, 3, 8]
  - name: "generate-20-50"
    input: {calls: ["MyQueue", "empty", "push", "push", "push", "push", "pop", "pop", "empty", "push", "push"], args: [[], [], [4], [7], [5], [7], [], [], [], [3], [8]]}
    output: [null, true, null, null, null, null, 4, 7, false, null, null]
  - name: "generate-20-51"
    input: {calls: ["MyQueue", "empty", "empty", "push", "push", "push", "pop", "pop", "push", "pop", "push", "pop", "empty", "push"], args: [[], [], [], [8], [3], [9], [], [], [5], [], [4], [], [], [3]]}
    output: [null, true, true, null, null, null, 8, 3, null, 9, null, 5, false, null]
  - name: "generate-20-52"
    input: {calls: ["MyQueue", "push", "push", "push", "pop", "peek", "push", "pop", "peek", "push", "empty", "peek", "pop", "push", "pop", "pop", "push", "push"], args: [[], [2], [9], [6], [], [], [8], [], [], [3], [], [], [], [2], [], [], [5], [3]]}
    output: [null, null, null, null, 2, 9, null, 9, 6, null, false, 6, 6, null, 8, 3, null, null]
  - name: "generate-20-53"
    input: {calls: ["MyQueue", "push", "push", "push", "empty", "empty", "push", "push", "push", "pop", "peek", "peek"], args: [[], [8], [4], [4], [], [], [8], [6], [1], [], [], []]}
    output: [null, null, null, null, false, false, null, null, null, 8, 4, 4]
  - name: "generate-20-54"
    input: {calls: ["MyQueue", "push", "push", "push", "pop", "push", "pop", "push", "push", "pop", "push", "pop", "peek", "empty", "empty", "peek", "push", "push", "pop", "pop"], args: [[], [6], [2], [6], [], [4], [], [9], [2], [], [5], [], [], [], [], [], [2], [4], [], []]}
    output: [null, null, null, null, 6, null, 2, null, null, 6, null, 4, 9, false, false, 9, null, null, 9, 2]
  - name: "generate-20-55"
    input: {calls: ["MyQueue", "empty", "push", "push", "empty", "push", "peek", "pop", "peek", "push", "push", "push", "peek", "empty", "push", "push", "pop", "push", "peek"], args: [[], [], [2], [1], [], [7], [], [], [], [3], [5], [2], [], [], [3], [1], [], [7], []]}
    output: [null, true, null, null, false, null, 2, 2, 1, null, null, null, 1, false, null, null, 1, null, 7]
  - name: "generate-20-56"
    input: {calls: ["MyQueue", "push", "push", "pop", "peek", "push", "push", "push", "pop", "push", "peek", "pop", "empty", "pop"], args: [[], [6], [2], [], [], [1], [7], [1], [], [2], [], [], [], []]}
    output: [null, null, null, 6, 2, null, null, null, 2, null, 1, 1, false, 7]
  - name: "generate-20-57"
    input: {calls: ["MyQueue", "push", "empty", "pop", "push", "push", "push", "push", "pop", "push", "peek", "peek", "peek"], args: [[], [6], [], [], [9], [9], [2], [2], [], [3], [], [], []]}
    output: [null, null, false, 6, null, null, null, null, 9, null, 9, 9, 9]
  - name: "generate-20-58"
    input: {calls: ["MyQueue", "push", "push", "push", "pop", "empty", "push", "pop", "push", "push", "push", "pop", "pop", "pop", "empty"], args: [[], [7], [1], [7], [], [], [4], [], [8], [6], [8], [], [], [], []]}
    output: [null, null, null, null, 7, false, null, 1, null, null, null, 7, 4, 8, false]
  - name: "generate-20-59"
    input: {calls: ["MyQueue", "push", "push", "push", "push", "push", "push", "pop", "push", "push", "peek", "pop", "peek", "push", "pop", "push", "pop", "push"], args: [[], [2], [5], [6], [1], [8], [1], [], [8], [9], [], [], [], [1], [], [8], [], [9]]}
    output: [null, null, null, null, null, null, null, 2, null, null, 5, 5, 6, null, 6, null, 1, null]
  - name: "generate-20-60"
    input: {calls: ["MyQueue", "push", "pop", "push", "push", "pop", "peek", "empty", "pop", "push", "push", "push"], args: [[], [3], [], [4], [1], [], [], [], [], [2], [4], [9]]}
    output: [null, null, 3, null, null, 4, 1, false, 1, null, null, null]
  - name: "generate-20-61"
    input: {calls: ["MyQueue", "push", "peek", "empty", "pop", "push", "push", "pop", "pop", "push", "pop", "push", "push", "peek", "push", "empty", "push", "push"], args: [[], [5], [], [], [], [9], [3], [], [], [5], [], [1], [5], [], [5], [], [8], [6]]}
    output: [null, null, 5, false, 5, null, null, 9, 3, null, 5, null, null, 1, null, false, null, null]
  - name: "generate-20-62"
    input: {calls: ["MyQueue", "push", "peek", "push", "push", "push", "push", "push", "pop", "empty", "pop"], args: [[], [6], [], [9], [8], [5], [1], [4], [], [], []]}
    output: [null, null, 6, null, null, null, null, null, 6, false, 9]
  - name: "generate-20-63"
    input: {calls: ["MyQueue", "push", "peek", "pop", "empty", "push", "peek", "pop", "push", "empty", "push", "pop"], args: [[], [4], [], [], [], [8], [], [], [1], [], [3], []]}
    output: [null, null, 4, 4, true, null, 8, 8, null, false, null, 1]
  - name: "generate-20-64"
    input: {calls: ["MyQueue", "push", "push", "pop", "push", "pop", "push", "pop", "empty", "peek", "pop", "push"], args: [[], [5], [7], [], [4], [], [5], [], [], [], [], [6]]}
    output: [null, null, null, 5, null, 7, null, 4, false, 5, 5, null]
  - name: "generate-20-65"
    input: {calls: ["MyQueue", "push", "push", "push", "push", "pop", "empty", "empty", "empty", "pop", "pop", "push"], args: [[], [9], [8], [7], [3], [], [], [], [], [], [], [4]]}
    output: [null, null, null, null, null, 9, false, false, false, 8, 7, null]
  - name: "generate-20-66"
    input: {calls: ["MyQueue", "push", "pop", "empty", "push", "push", "peek", "empty", "pop", "push", "empty", "push", "peek"], args: [[], [8], [], [], [2], [7], [], [], [], [5], [], [6], []]}
    output: [null, null, 8, true, null, null, 2, false, 2, null, false, null, 7]
  - name: "generate-20-67"
    input: {calls: ["MyQueue", "push", "pop", "empty", "empty", "empty", "empty", "push", "push", "peek", "push", "peek", "pop", "pop", "empty"], args: [[], [6], [], [], [], [], [], [5], [3], [], [6], [], [], [], []]}
    output: [null, null, 6, true, true, true, true, null, null, 5, null, 5, 5, 3, false]
  - name: "generate-20-68"
    input: {calls: ["MyQueue", "push", "pop", "push", "push", "empty", "peek", "pop", "push", "pop", "peek", "pop", "empty", "push", "pop"], args: [[], [9], [], [9], [9], [], [], [], [7], [], [], [], [], [5], []]}
    output: [null, null, 9, null, null, false, 9, 9, null, 9, 7, 7, true, null, 5]
  - name: "generate-20-69"
    input: {calls: ["MyQueue", "empty", "push", "push", "peek", "push", "push", "push", "pop", "pop", "push", "pop", "peek", "pop"], args: [[], [], [9], [9], [], [8], [7], [6], [], [], [3], [], [], []]}
    output: [null, true, null, null, 9, null, null, null, 9, 9, null, 8, 7, 7]
  - name: "generate-20-70"
    input: {calls: ["MyQueue", "empty", "empty", "empty", "push", "push", "pop", "push", "peek", "pop", "pop", "push", "empty", "pop", "push"], args: [[], [], [], [], [4], [5], [], [5], [], [], [], [3], [], [], [9]]}
    output: [null, true, true, true, null, null, 4, null, 5, 5, 5, null, false, 3, null]
  - name: "generate-100-1"
    generate: {with: generate, size: 100, seed: 100001, digest: 79ba17bdca21206e0073bf64263d2566}
    output: "[null,null,4,null,null,1,false,null,null,1,null,1,null,null,null,null,3,false,null,null,false,false,null,null,null,false,null,null,false,3,false,false,6,null,null,null,null,7,7,7,7,null,7,null,null,null,null,false,4,1,null,null,2,null,false,1,null,null,8,null,8,null,null,null,5,null,8,null,8,null,null,null,8,2,2,null,null,null,2]\n"
  - name: "generate-100-2"
    generate: {with: generate, size: 100, seed: 100002, digest: 25d0fdf93b0982f767f68f7729be7c0e}
    output: "[null,null,null,3,3,null,8,false,8,null,false,null,8,null,null,null,false,8,8,null,8,null,4,8,8,null,null,3,null,false,null,false,null,4,null,null,null,false,null,false,null,null,null,null,false,null,3,null,3,null,null,3,9,3,null,null,7,5,null,false,null,7,null,null,1,null,null]\n"
  - name: "generate-100-3"
    generate: {with: generate, size: 100, seed: 100003, digest: 970b43c8fafb11bb99b13857af909481}
    output: "[null,true,null,false,null,null,3,3,2,2,2,2,null,5,false,null,null,null,5,null,false,null,null,7,7,null,false,5,1,1,null,7,7,2,2,null,9,null,null,null,null,null,2,2,2,1,null,1,9,null,null,3,null,null,8,false,null,6,null,8,8,null,null,null,null]\n"
  - name: "worst-101-1"
    generate: {with: worst, size: 101, seed: 101001, digest: 7f1a684ae00829ee16f64d2abd694942}
    output: "[null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,8,null,9,null,2,null,9,null,5,null,1,null,4,null,5,null,9,null,9,null,4,null,3,null,1,null,9,null,6,null,2,null,4,null,3,null,4,null,6,null,4,null,1,null,5,null,2,null,7,null]\n"
