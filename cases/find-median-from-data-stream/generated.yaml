# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "dense-6-1"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian"], args: [[], [0], [], []]}
    output: [null, null, 0.0, 0.0]
  - name: "dense-6-2"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian"], args: [[], [-1], [], []]}
    output: [null, null, -1.0, -1.0]
  - name: "dense-6-3"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "findMedian", "addNum"], args: [[], [0], [], [], [], [1]]}
    output: [null, null, 0.0, 0.0, 0.0, null]
  - name: "dense-6-4"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "addNum"], args: [[], [-10], [], [-8], [-16]]}
    output: [null, null, -10.0, null, null]
  - name: "dense-6-5"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "findMedian", "findMedian"], args: [[], [1], [2], [0], [1], [], []]}
    output: [null, null, null, null, null, 1.0, 1.0]
  - name: "dense-6-6"
    input: {calls: ["MedianFinder", "addNum"], args: [[], [0]]}
    output: [null, null]
  - name: "dense-6-7"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum"], args: [[], [-19], [3], [4], [-4]]}
    output: [null, null, null, null, null]
  - name: "dense-6-8"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "addNum"], args: [[], [-2], [], [], [-2]]}
    output: [null, null, -2.0, -2.0, null]
  - name: "dense-6-9"
    input: {calls: ["MedianFinder", "addNum", "findMedian"], args: [[], [-1], []]}
    output: [null, null, -1.0]
  - name: "dense-6-10"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "addNum"], args: [[], [-23], [], [], [9]]}
    output: [null, null, -23.0, -23.0, null]
  - name: "dense-6-11"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "addNum", "addNum"], args: [[], [0], [], [], [0], [1]]}
    output: [null, null, 0.0, 0.0, null, null]
  - name: "dense-6-12"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "findMedian"], args: [[], [16], [], [], []]}
    output: [null, null, 16.0, 16.0, 16.0]
  - name: "dense-6-13"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "findMedian", "addNum"], args: [[], [19], [10], [-13], [], [19]]}
    output: [null, null, null, null, 10.0, null]
  - name: "dense-6-14"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "findMedian"], args: [[], [-24], [], [], []]}
    output: [null, null, -24.0, -24.0, -24.0]
  - name: "dense-6-15"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "findMedian", "findMedian"], args: [[], [-1], [], [], [], []]}
    output: [null, null, -1.0, -1.0, -1.0, -1.0]
  - name: "dense-6-16"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum"], args: [[], [-6], [-16], [-6], [-6]]}
    output: [null, null, null, null, null]
  - name: "dense-6-17"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum"], args: [[], [-4], [-4], [-8], [], [-3], [-3]]}
    output: [null, null, null, null, -4.0, null, null]
  - name: "dense-6-18"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "findMedian"], args: [[], [0], [-1], [0], []]}
    output: [null, null, null, null, 0.0]
  - name: "dense-6-19"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "addNum"], args: [[], [-1], [], [], [], [], [-7]]}
    output: [null, null, -1.0, -1.0, -1.0, -1.0, null]
  - name: "dense-6-20"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian"], args: [[], [22], [], [], [], [], []]}
    output: [null, null, 22.0, 22.0, 22.0, 22.0, 22.0]
  - name: "dense-6-21"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum"], args: [[], [0], [0], [0], [0]]}
    output: [null, null, null, null, null]
  - name: "dense-6-22"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "addNum"], args: [[], [1], [], [1], [1]]}
    output: [null, null, 1.0, null, null]
  - name: "dense-6-23"
    input: {calls: ["MedianFinder", "addNum", "addNum"], args: [[], [-2], [-2]]}
    output: [null, null, null]
  - name: "dense-6-24"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "findMedian", "findMedian"], args: [[], [-4], [], [], [], []]}
    output: [null, null, -4.0, -4.0, -4.0, -4.0]
  - name: "dense-6-25"
    input: {calls: ["MedianFinder", "addNum", "findMedian"], args: [[], [19], []]}
    output: [null, null, 19.0]
  - name: "dense-6-26"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "addNum", "addNum"], args: [[], [5], [], [-2], [-1], [2]]}
    output: [null, null, 5.0, null, null, null]
  - name: "dense-6-27"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum"], args: [[], [3], [6], [3]]}
    output: [null, null, null, null]
  - name: "dense-6-28"
    input: {calls: ["MedianFinder", "addNum", "addNum"], args: [[], [-3], [-3]]}
    output: [null, null, null]
  - name: "dense-6-29"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum"], args: [[], [-2], [-2], [0]]}
    output: [null, null, null, null]
  - name: "dense-6-30"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "findMedian", "addNum"], args: [[], [3], [3], [1], [], [3]]}
    output: [null, null, null, null, 3.0, null]
  - name: "dense-6-31"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "addNum", "findMedian"], args: [[], [-16], [], [], [-4], []]}
    output: [null, null, -16.0, -16.0, null, -10.0]
  - name: "dense-6-32"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "findMedian", "findMedian"], args: [[], [12], [], [0], [], []]}
    output: [null, null, 12.0, null, 6.0, 6.0]
  - name: "dense-6-33"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum"], args: [[], [-2], [-1], [-1]]}
    output: [null, null, null, null]
  - name: "dense-6-34"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "findMedian", "addNum", "addNum"], args: [[], [3], [], [4], [], [18], [2]]}
    output: [null, null, 3.0, null, 3.5, null, null]
  - name: "dense-6-35"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "findMedian"], args: [[], [2], [-1], [], [], [], []]}
    output: [null, null, null, 0.5, 0.5, 0.5, 0.5]
  - name: "dense-6-36"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "findMedian", "findMedian"], args: [[], [4], [1], [3], [], []]}
    output: [null, null, null, null, 3.0, 3.0]
  - name: "dense-6-37"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum"], args: [[], [-14], [], [2], [1], [2], [0]]}
    output: [null, null, -14.0, null, null, null, null]
  - name: "dense-6-38"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "findMedian", "addNum", "findMedian"], args: [[], [3], [3], [], [], [1], []]}
    output: [null, null, null, 3.0, 3.0, null, 3.0]
  - name: "dense-6-39"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian"], args: [[], [-2], [-2], []]}
    output: [null, null, null, -2.0]
  - name: "dense-6-40"
    input: {calls: ["MedianFinder", "addNum", "findMedian"], args: [[], [-2], []]}
    output: [null, null, -2.0]
  - name: "dense-6-41"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "findMedian"], args: [[], [-12], [], [-11], []]}
    output: [null, null, -12.0, null, -11.5]
  - name: "dense-6-42"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "findMedian"], args: [[], [-1], [], [0], []]}
    output: [null, null, -1.0, null, -0.5]
  - name: "dense-6-43"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "addNum"], args: [[], [1], [], [], [0]]}
    output: [null, null, 1.0, 1.0, null]
  - name: "dense-6-44"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "findMedian", "addNum"], args: [[], [-1], [-1], [-1], [], [-1]]}
    output: [null, null, null, null, -1.0, null]
  - name: "dense-6-45"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum"], args: [[], [30], [13], [26], [0], [], [13]]}
    output: [null, null, null, null, null, 19.5, null]
  - name: "dense-6-46"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "findMedian"], args: [[], [2], [0], [], []]}
    output: [null, null, null, 1.0, 1.0]
  - name: "dense-6-47"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "findMedian"], args: [[], [-1], [], [], []]}
    output: [null, null, -1.0, -1.0, -1.0]
  - name: "dense-6-48"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum"], args: [[], [-10], [-10], [-10], [], [0], [-23]]}
    output: [null, null, null, null, -10.0, null, null]
  - name: "dense-6-49"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "findMedian"], args: [[], [2], [], [], []]}
    output: [null, null, 2.0, 2.0, 2.0]
  - name: "dense-6-50"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "addNum", "addNum", "findMedian"], args: [[], [-6], [], [-1], [-1], [0], []]}
    output: [null, null, -6.0, null, null, null, -1.0]
  - name: "dense-6-51"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum"], args: [[], [-24], [-24], [-24], [0]]}
    output: [null, null, null, null, null]
  - name: "dense-6-52"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "addNum", "addNum"], args: [[], [1], [], [24], [25], [-2]]}
    output: [null, null, 1.0, null, null, null]
  - name: "dense-6-53"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian"], args: [[], [0], [1], []]}
    output: [null, null, null, 0.5]
  - name: "dense-6-54"
    input: {calls: ["MedianFinder", "addNum", "addNum"], args: [[], [0], [0]]}
    output: [null, null, null]
  - name: "dense-6-55"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "addNum", "findMedian", "findMedian"], args: [[], [18], [18], [], [18], [], []]}
    output: [null, null, null, 18.0, null, 18.0, 18.0]
  - name: "dense-6-56"
    input: {calls: ["MedianFinder", "addNum", "addNum"], args: [[], [-15], [-15]]}
    output: [null, null, null]
  - name: "dense-6-57"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "addNum"], args: [[], [2], [], [3], [2]]}
    output: [null, null, 2.0, null, null]
  - name: "dense-6-58"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "addNum", "findMedian"], args: [[], [0], [], [], [0], []]}
    output: [null, null, 0.0, 0.0, null, 0.0]
  - name: "dense-6-59"
    input: {calls: ["MedianFinder", "addNum", "findMedian"], args: [[], [3], []]}
    output: [null, null, 3.0]
  - name: "dense-6-60"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "findMedian"], args: [[], [0], [], [], []]}
    output: [null, null, 0.0, 0.0, 0.0]
  - name: "dense-6-61"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "addNum", "addNum"], args: [[], [0], [], [-6], [0], [-6]]}
    output: [null, null, 0.0, null, null, null]
  - name: "dense-6-62"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "findMedian"], args: [[], [-15], [], [], []]}
    output: [null, null, -15.0, -15.0, -15.0]
  - name: "dense-6-63"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "findMedian"], args: [[], [-1], [17], [0], []]}
    output: [null, null, null, null, 0.0]
  - name: "dense-6-64"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "addNum"], args: [[], [18], [19], [-14], [-9], [-3]]}
    output: [null, null, null, null, null, null]
  - name: "dense-6-65"
    input: {calls: ["MedianFinder", "addNum", "findMedian"], args: [[], [-6], []]}
    output: [null, null, -6.0]
  - name: "dense-6-66"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian"], args: [[], [-6], [2], [-6], [-23], [2], []]}
    output: [null, null, null, null, null, null, -6.0]
  - name: "dense-6-67"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "findMedian", "addNum", "addNum"], args: [[], [1], [], [13], [], [3], [3]]}
    output: [null, null, 1.0, null, 7.0, null, null]
  - name: "dense-6-68"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "findMedian"], args: [[], [-3], [-12], [-12], [-12], []]}
    output: [null, null, null, null, null, -12.0]
  - name: "dense-6-69"
    input: {calls: ["MedianFinder", "addNum", "addNum"], args: [[], [1], [-2]]}
    output: [null, null, null]
  - name: "dense-6-70"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "findMedian", "addNum"], args: [[], [3], [], [], [], [3]]}
    output: [null, null, 3.0, 3.0, 3.0, null]
  - name: "dense-14-1"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "addNum", "addNum", "addNum", "addNum", "findMedian"], args: [[], [-2], [], [-4], [], [], [], [], [], [-3], [0], [-7], [-17], []]}
    output: [null, null, -2.0, null, -3.0, -3.0, -3.0, -3.0, -3.0, null, null, null, null, -3.5]
  - name: "dense-14-2"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "addNum", "addNum"], args: [[], [0], [], [-4], [0], [-4]]}
    output: [null, null, 0.0, null, null, null]
  - name: "dense-14-3"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "addNum", "findMedian", "findMedian", "findMedian", "addNum", "findMedian", "addNum"], args: [[], [17], [16], [], [], [], [1], [], [], [], [16], [], [0]]}
    output: [null, null, null, 16.5, 16.5, 16.5, null, 16.0, 16.0, 16.0, null, 16.0, null]
  - name: "dense-14-4"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum"], args: [[], [-2], [-3], [], [-1], [-3], [-1], [4], [-2], [-1], [], [4], [-3]]}
    output: [null, null, null, -2.5, null, null, null, null, null, null, -1.5, null, null]
  - name: "dense-14-5"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "addNum", "findMedian", "findMedian", "addNum", "findMedian", "findMedian", "findMedian"], args: [[], [1], [], [1], [1], [], [], [1], [], [], []]}
    output: [null, null, 1.0, null, null, 1.0, 1.0, null, 1.0, 1.0, 1.0]
  - name: "dense-14-6"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "findMedian", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum", "findMedian", "addNum"], args: [[], [-4], [], [-4], [], [-4], [-6], [], [-8], [-23], [-23], [], [-3]]}
    output: [null, null, -4.0, null, -4.0, null, null, -4.0, null, null, null, -6.0, null]
  - name: "dense-14-7"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "addNum", "addNum"], args: [[], [-1], [0], [-1], [], [-2], [0], [], [], [], [], [0], [-2]]}
    output: [null, null, null, null, -1.0, null, null, -1.0, -1.0, -1.0, -1.0, null, null]
  - name: "dense-14-8"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "addNum", "findMedian", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "addNum", "addNum"], args: [[], [0], [], [], [3], [], [7], [], [], [], [], [-3], [3]]}
    output: [null, null, 0.0, 0.0, null, 1.5, null, 3.0, 3.0, 3.0, 3.0, null, null]
  - name: "dense-14-9"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum", "findMedian", "findMedian", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "addNum"], args: [[], [16], [4], [-13], [-12], [], [1], [], [], [0], [], [], [], [], [-14]]}
    output: [null, null, null, null, null, -4.0, null, 1.0, 1.0, null, 0.5, 0.5, 0.5, 0.5, null]
  - name: "dense-14-10"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "findMedian", "addNum"], args: [[], [-1], [], [-1], [], [3]]}
    output: [null, null, -1.0, null, -1.0, null]
  - name: "dense-14-11"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum", "addNum"], args: [[], [-2], [-2], [], [0], [1], [-2], [0], [-3]]}
    output: [null, null, null, -2.0, null, null, null, null, null]
  - name: "dense-14-12"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum", "findMedian", "findMedian", "findMedian"], args: [[], [6], [12], [6], [], [6], [-4], [-8], [], [], []]}
    output: [null, null, null, null, 6.0, null, null, null, 6.0, 6.0, 6.0]
  - name: "dense-14-13"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "findMedian", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum", "findMedian", "addNum", "addNum", "findMedian"], args: [[], [1], [], [2], [], [0], [1], [1], [], [1], [2], [], [23], [2], []]}
    output: [null, null, 1.0, null, 1.5, null, null, null, 1.0, null, null, 1.0, null, null, 1.0]
  - name: "dense-14-14"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum"], args: [[], [-20], [-21], [], [-1], [-22], [-2]]}
    output: [null, null, null, -20.5, null, null, null]
  - name: "dense-14-15"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "addNum", "addNum", "addNum", "findMedian", "addNum", "findMedian", "findMedian", "findMedian", "findMedian"], args: [[], [-1], [-2], [], [], [], [-3], [-3], [-10], [], [0], [], [], [], []]}
    output: [null, null, null, -1.5, -1.5, -1.5, null, null, null, -3.0, null, -2.5, -2.5, -2.5, -2.5]
  - name: "dense-14-16"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum"], args: [[], [-6], [2], [1], [1], [], [2], [-6], [1], [1], [-5], [0], [0]]}
    output: [null, null, null, null, null, 1.0, null, null, null, null, null, null, null]
  - name: "dense-14-17"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian"], args: [[], [11], [], [], [], [], [], [], [], [], [], [], []]}
    output: [null, null, 11.0, 11.0, 11.0, 11.0, 11.0, 11.0, 11.0, 11.0, 11.0, 11.0, 11.0]
  - name: "dense-14-18"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum", "findMedian", "addNum", "findMedian"], args: [[], [2], [], [2], [1], [1], [1], [1], [], [-3], [2], [], [0], []]}
    output: [null, null, 2.0, null, null, null, null, null, 1.0, null, null, 1.0, null, 1.0]
  - name: "dense-14-19"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum", "findMedian", "addNum"], args: [[], [-14], [-28], [-22], [14], [-36], [], [0], [], [-21]]}
    output: [null, null, null, null, null, null, -22.0, null, -18.0, null]
  - name: "dense-14-20"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum", "findMedian", "addNum", "findMedian", "addNum", "findMedian", "addNum"], args: [[], [-3], [], [-6], [-7], [-8], [], [-9], [-8], [], [3], [], [-6], [], [-7]]}
    output: [null, null, -3.0, null, null, null, -6.5, null, null, -7.5, null, -7.0, null, -6.5, null]
  - name: "dense-14-21"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "addNum", "findMedian", "addNum", "findMedian", "addNum", "findMedian", "addNum", "addNum", "addNum", "findMedian", "findMedian"], args: [[], [-4], [4], [], [1], [], [0], [], [0], [], [0], [-1], [-5], [], []]}
    output: [null, null, null, 0.0, null, 1.0, null, 0.5, null, 0.0, null, null, null, 0.0, 0.0]
  - name: "dense-14-22"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "findMedian", "findMedian"], args: [[], [-18], [8], [], [], []]}
    output: [null, null, null, -5.0, -5.0, -5.0]
  - name: "dense-14-23"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum"], args: [[], [4], [-1], [], [-3], [0], [], [-3], [-1], [-1], [-4]]}
    output: [null, null, null, 1.5, null, null, -0.5, null, null, null, null]
  - name: "dense-14-24"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "findMedian"], args: [[], [-3], [], [], [], [], [], [], [], [-7], [-6], [], [], [], []]}
    output: [null, null, -3.0, -3.0, -3.0, -3.0, -3.0, -3.0, -3.0, null, null, -6.0, -6.0, -6.0, -6.0]
  - name: "dense-14-25"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "addNum", "findMedian"], args: [[], [0], [], [0], [-3], [], [], [], [], [-4], []]}
    output: [null, null, 0.0, null, null, 0.0, 0.0, 0.0, 0.0, null, -1.5]
  - name: "dense-14-26"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "findMedian", "findMedian", "findMedian", "addNum", "findMedian", "addNum", "findMedian", "addNum"], args: [[], [17], [], [-1], [], [], [], [-1], [], [18], [], [15]]}
    output: [null, null, 17.0, null, 8.0, 8.0, 8.0, null, -1.0, null, 8.0, null]
  - name: "dense-14-27"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "addNum", "addNum", "findMedian"], args: [[], [-19], [], [], [], [], [-22], [-19], []]}
    output: [null, null, -19.0, -19.0, -19.0, -19.0, null, null, -19.0]
  - name: "dense-14-28"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian"], args: [[], [17], [17], [], [], [], [], []]}
    output: [null, null, null, 17.0, 17.0, 17.0, 17.0, 17.0]
  - name: "dense-14-29"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "addNum", "findMedian", "addNum", "findMedian", "findMedian", "findMedian", "addNum", "findMedian", "findMedian"], args: [[], [-2], [], [], [-1], [], [-20], [], [], [], [-21], [], []]}
    output: [null, null, -2.0, -2.0, null, -1.5, null, -2.0, -2.0, -2.0, null, -11.0, -11.0]
  - name: "dense-14-30"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian"], args: [[], [0], [], [0], [0], [0], [0], [], [-1], [-1], [-1], [1], [0], [0], []]}
    output: [null, null, 0.0, null, null, null, null, 0.0, null, null, null, null, null, null, 0.0]
  - name: "dense-14-31"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "findMedian", "findMedian", "findMedian"], args: [[], [-5], [], [-5], [], [], []]}
    output: [null, null, -5.0, null, -5.0, -5.0, -5.0]
  - name: "dense-14-32"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum"], args: [[], [-2], [-2], [-1], [0], [-1], [0], [], [-2], [0], [-2], [1], [-1], [2], [-1]]}
    output: [null, null, null, null, null, null, null, -1.0, null, null, null, null, null, null, null]
  - name: "dense-14-33"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum", "findMedian"], args: [[], [5], [2], [1], [-6], [0], [-1], [0], [], [5], [2], [2], [3], []]}
    output: [null, null, null, null, null, null, null, null, 0.0, null, null, null, null, 2.0]
  - name: "dense-14-34"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "addNum", "findMedian", "addNum", "findMedian", "findMedian", "findMedian"], args: [[], [1], [-2], [], [], [], [2], [], [-2], [], [], []]}
    output: [null, null, null, -0.5, -0.5, -0.5, null, 1.0, null, -0.5, -0.5, -0.5]
  - name: "dense-14-35"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum"], args: [[], [0], [0], [0], [1], [2], [-4], [3], [1], [2], [4], [-3]]}
    output: [null, null, null, null, null, null, null, null, null, null, null, null]
  - name: "dense-14-36"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum", "findMedian", "addNum", "addNum"], args: [[], [-1], [0], [], [0], [0], [-1], [-2], [], [1], [-1], [], [-1], [1]]}
    output: [null, null, null, -0.5, null, null, null, null, -0.5, null, null, -0.5, null, null]
  - name: "dense-14-37"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "addNum", "addNum", "findMedian", "addNum", "findMedian"], args: [[], [2], [], [], [], [], [4], [-18], [], [-1], []]}
    output: [null, null, 2.0, 2.0, 2.0, 2.0, null, null, 2.0, null, 0.5]
  - name: "dense-14-38"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "addNum", "findMedian", "findMedian"], args: [[], [14], [3], [], [3], [], []]}
    output: [null, null, null, 8.5, null, 3.0, 3.0]
  - name: "dense-14-39"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "addNum", "findMedian"], args: [[], [-6], [], [], [-6], []]}
    output: [null, null, -6.0, -6.0, null, -6.0]
  - name: "dense-14-40"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "findMedian", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "addNum"], args: [[], [-6], [-6], [1], [], [-5], [], [], [], [], [-4]]}
    output: [null, null, null, null, -6.0, null, -5.5, -5.5, -5.5, -5.5, null]
  - name: "dense-14-41"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "findMedian", "findMedian", "findMedian", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum"], args: [[], [2], [], [4], [], [], [], [5], [3], [-1], [3], [2], [-17], [2]]}
    output: [null, null, 2.0, null, 3.0, 3.0, 3.0, null, null, null, null, null, null, null]
  - name: "dense-14-42"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum"], args: [[], [0], [0], [0], [0], [], [2], [-2], [-1], [], [3], [2], [-1], [0]]}
    output: [null, null, null, null, null, 0.0, null, null, null, 0.0, null, null, null, null]
  - name: "dense-14-43"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian"], args: [[], [0], [], [], [], [], [], [], [], [], [], []]}
    output: [null, null, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
  - name: "dense-14-44"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "addNum", "findMedian", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "addNum"], args: [[], [0], [0], [], [0], [], [-1], [], [], [], [], [], [-4]]}
    output: [null, null, null, 0.0, null, 0.0, null, 0.0, 0.0, 0.0, 0.0, 0.0, null]
  - name: "dense-14-45"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian"], args: [[], [6], [], [], [6], [-4], [3], [], [1], [5], [], [], [], [], []]}
    output: [null, null, 6.0, 6.0, null, null, null, 4.5, null, null, 4.0, 4.0, 4.0, 4.0, 4.0]
  - name: "dense-14-46"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "addNum"], args: [[], [-5], [-4], [], [], [], [], [-5], [-11], [], [], [], [-11]]}
    output: [null, null, null, -4.5, -4.5, -4.5, -4.5, null, null, -5.0, -5.0, -5.0, null]
  - name: "dense-14-47"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum", "findMedian", "findMedian"], args: [[], [5], [-6], [8], [7], [-1], [3], [], [6], [], []]}
    output: [null, null, null, null, null, null, null, 4.0, null, 5.0, 5.0]
  - name: "dense-14-48"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "addNum", "findMedian", "findMedian", "findMedian"], args: [[], [-7], [-14], [], [21], [], [], []]}
    output: [null, null, null, -10.5, null, -7.0, -7.0, -7.0]
  - name: "dense-14-49"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "findMedian", "addNum", "addNum", "addNum", "findMedian", "findMedian", "addNum", "findMedian", "addNum", "findMedian", "addNum"], args: [[], [15], [], [17], [], [-5], [-24], [21], [], [], [16], [], [-23], [], [-5]]}
    output: [null, null, 15.0, null, 16.0, null, null, null, 15.0, 15.0, null, 15.5, null, 15.0, null]
  - name: "dense-14-50"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum"], args: [[], [0], [-1], [-1], [], [0], [1], [0], [-1], [-1], [0], [-2], [0], [], [-1]]}
    output: [null, null, null, null, -1.0, null, null, null, null, null, null, null, null, 0.0, null]
  - name: "dense-14-51"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian"], args: [[], [1], [1], [0], [20], [-2], [], [3], [1], [1], [-1], [-2], []]}
    output: [null, null, null, null, null, null, 1.0, null, null, null, null, null, 1.0]
  - name: "dense-14-52"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "findMedian", "addNum", "findMedian", "addNum", "findMedian", "findMedian", "addNum", "addNum", "addNum", "addNum", "findMedian"], args: [[], [2], [], [3], [], [3], [], [-1], [], [], [-2], [3], [-3], [-5], []]}
    output: [null, null, 2.0, null, 2.5, null, 3.0, null, 2.5, 2.5, null, null, null, null, 0.5]
  - name: "dense-14-53"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "addNum"], args: [[], [-2], [-3], [-2], [-1], [-1]]}
    output: [null, null, null, null, null, null]
  - name: "dense-14-54"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "addNum", "findMedian"], args: [[], [-22], [-22], [], [], [], [], [1], []]}
    output: [null, null, null, -22.0, -22.0, -22.0, -22.0, null, -22.0]
  - name: "dense-14-55"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum", "findMedian", "addNum"], args: [[], [-34], [0], [], [0], [3], [0], [], [0]]}
    output: [null, null, null, -17.0, null, null, null, 0.0, null]
  - name: "dense-14-56"
    input: {calls: ["MedianFinder", "addNum", "findMedian"], args: [[], [1], []]}
    output: [null, null, 1.0]
  - name: "dense-14-57"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "findMedian", "findMedian", "findMedian", "findMedian"], args: [[], [-12], [], [-8], [], [], [], []]}
    output: [null, null, -12.0, null, -10.0, -10.0, -10.0, -10.0]
  - name: "dense-14-58"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum"], args: [[], [-2], [-2], [-4], [1], [1], [2], [2]]}
    output: [null, null, null, null, null, null, null, null]
  - name: "dense-14-59"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "addNum", "findMedian", "addNum", "findMedian", "findMedian", "addNum"], args: [[], [22], [], [22], [-11], [], [-5], [], [], [4]]}
    output: [null, null, 22.0, null, null, 22.0, null, 8.5, 8.5, null]
  - name: "dense-14-60"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "findMedian", "addNum", "addNum", "findMedian", "addNum", "findMedian"], args: [[], [-3], [], [], [], [-3], [-2], [], [-4], []]}
    output: [null, null, -3.0, -3.0, -3.0, null, null, -3.0, null, -3.0]
  - name: "dense-14-61"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "addNum"], args: [[], [-2], [-4], [], [1], [-4], [], [], [], [], [], [-5]]}
    output: [null, null, null, -3.0, null, null, -3.0, -3.0, -3.0, -3.0, -3.0, null]
  - name: "dense-14-62"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "addNum", "findMedian", "findMedian", "addNum", "findMedian", "findMedian", "addNum", "findMedian"], args: [[], [-1], [], [], [1], [], [], [-1], [], [], [0], []]}
    output: [null, null, -1.0, -1.0, null, 0.0, 0.0, null, -1.0, -1.0, null, -0.5]
  - name: "dense-14-63"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian"], args: [[], [1], [0], [1], [1], [1], [1], [-1], [1], [1], [-1], [1], [0], [1], []]}
    output: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, 1.0]
  - name: "dense-14-64"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "findMedian", "findMedian"], args: [[], [-1], [0], [], [], []]}
    output: [null, null, null, -0.5, -0.5, -0.5]
  - name: "dense-14-65"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "findMedian", "addNum", "findMedian", "findMedian", "findMedian"], args: [[], [-3], [-4], [2], [], [-2], [], [], []]}
    output: [null, null, null, null, -3.0, null, -2.5, -2.5, -2.5]
  - name: "dense-14-66"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "addNum", "findMedian", "findMedian", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum"], args: [[], [2], [2], [], [-20], [], [], [-20], [-20], [2], [-3], [5], [2], [2], [3]]}
    output: [null, null, null, 2.0, null, 2.0, 2.0, null, null, null, null, null, null, null, null]
  - name: "dense-14-67"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "addNum", "findMedian", "addNum"], args: [[], [1], [1], [2], [], [], [], [], [], [-4], [], [-3]]}
    output: [null, null, null, null, 1.0, 1.0, 1.0, 1.0, 1.0, null, 1.0, null]
  - name: "dense-14-68"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "addNum", "findMedian"], args: [[], [-11], [-8], [24], [-4], [24], [], [], [], [], [], [], [24], []]}
    output: [null, null, null, null, null, null, -4.0, -4.0, -4.0, -4.0, -4.0, -4.0, null, 10.0]
  - name: "dense-14-69"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "addNum"], args: [[], [0], [-1], [-1], [], [], [], [-1], [], [], [], [], [-1]]}
    output: [null, null, null, null, -1.0, -1.0, -1.0, null, -1.0, -1.0, -1.0, -1.0, null]
  - name: "dense-14-70"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum", "addNum"], args: [[], [4], [4], [3], [8], [4], [4], [8], [], [3], [1], [3], [1], [-16]]}
    output: [null, null, null, null, null, null, null, null, 4.0, null, null, null, null, null]
  - name: "dense-14-71"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "addNum", "addNum", "findMedian", "addNum", "addNum"], args: [[], [10], [], [21], [10], [-6], [], [], [], [-19], [20], [], [18], [23]]}
    output: [null, null, 10.0, null, null, null, 10.0, 10.0, 10.0, null, null, 10.0, null, null]
  - name: "dense-14-72"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "addNum", "findMedian", "addNum", "addNum"], args: [[], [-2], [], [4], [4], [], [-2], [3]]}
    output: [null, null, -2.0, null, null, 4.0, null, null]
  - name: "dense-14-73"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "addNum", "findMedian", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum", "findMedian"], args: [[], [4], [], [3], [4], [], [4], [], [3], [0], [-1], [3], []]}
    output: [null, null, 4.0, null, null, 4.0, null, 4.0, null, null, null, null, 3.0]
  - name: "dense-14-74"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "addNum", "findMedian"], args: [[], [0], [], [], [1], []]}
    output: [null, null, 0.0, 0.0, null, 0.5]
  - name: "dense-14-75"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "addNum", "findMedian", "addNum"], args: [[], [-15], [], [], [-3], [], [-3]]}
    output: [null, null, -15.0, -15.0, null, -9.0, null]
  - name: "dense-14-76"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum", "findMedian", "addNum", "addNum", "addNum"], args: [[], [-11], [-11], [-11], [1], [], [3], [], [-8], [-7], [-18]]}
    output: [null, null, null, null, null, -11.0, null, -11.0, null, null, null]
  - name: "dense-14-77"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "addNum", "findMedian", "addNum", "findMedian", "addNum", "addNum", "findMedian", "addNum", "addNum", "findMedian"], args: [[], [-2], [], [-2], [21], [], [-4], [], [-23], [20], [], [-24], [-28], []]}
    output: [null, null, -2.0, null, null, -2.0, null, -2.0, null, null, -2.0, null, null, -3.0]
  - name: "dense-14-78"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "addNum", "findMedian", "addNum", "findMedian", "addNum", "findMedian", "addNum", "addNum", "addNum"], args: [[], [-3], [], [-2], [-3], [], [-2], [], [-1], [], [-2], [-2], [1]]}
    output: [null, null, -3.0, null, null, -3.0, null, -2.5, null, -2.0, null, null, null]
  - name: "dense-14-79"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "addNum", "addNum", "addNum", "findMedian", "addNum", "findMedian", "findMedian", "findMedian", "addNum"], args: [[], [0], [], [], [-2], [-2], [0], [], [0], [], [], [], [1]]}
    output: [null, null, 0.0, 0.0, null, null, null, -1.0, null, 0.0, 0.0, 0.0, null]
  - name: "dense-14-80"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum"], args: [[], [-24], [], [], [-1], [-24], [-1], [-1], [-25], [5], [-1], [-25], [], [5]]}
    output: [null, null, -24.0, -24.0, null, null, null, null, null, null, null, null, -1.0, null]
  - name: "dense-14-81"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian"], args: [[], [-1], [], [], [], [], []]}
    output: [null, null, -1.0, -1.0, -1.0, -1.0, -1.0]
  - name: "dense-14-82"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum", "findMedian", "addNum", "findMedian", "findMedian", "findMedian", "findMedian"], args: [[], [24], [48], [23], [], [-11], [-11], [25], [], [-2], [], [], [], []]}
    output: [null, null, null, null, 24.0, null, null, null, 23.5, null, 23.0, 23.0, 23.0, 23.0]
  - name: "dense-14-83"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "addNum", "findMedian", "findMedian", "findMedian", "addNum", "findMedian", "findMedian"], args: [[], [1], [], [], [], [], [-1], [], [], [], [0], [], []]}
    output: [null, null, 1.0, 1.0, 1.0, 1.0, null, 0.0, 0.0, 0.0, null, 0.0, 0.0]
  - name: "dense-14-84"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "findMedian", "addNum", "addNum"], args: [[], [-2], [-2], [], [], [-1], [0]]}
    output: [null, null, null, -2.0, -2.0, null, null]
  - name: "dense-14-85"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum"], args: [[], [0], [], [0], [], [1], [3], [0], [1], [-1], [0], [1], [-4], [0], [-1]]}
    output: [null, null, 0.0, null, 0.0, null, null, null, null, null, null, null, null, null, null]
  - name: "dense-14-86"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "addNum", "addNum", "findMedian", "findMedian"], args: [[], [-9], [], [-8], [-8], [-16], [], []]}
    output: [null, null, -9.0, null, null, null, -8.5, -8.5]
  - name: "dense-14-87"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum"], args: [[], [1], [1], [], [0], [1], [1], [2]]}
    output: [null, null, null, 1.0, null, null, null, null]
  - name: "dense-14-88"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "addNum", "addNum", "findMedian"], args: [[], [1], [], [], [1], [2], []]}
    output: [null, null, 1.0, 1.0, null, null, 1.0]
  - name: "dense-14-89"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "addNum", "findMedian", "findMedian", "addNum", "findMedian"], args: [[], [1], [2], [2], [], [], [], [], [2], [], [], [12], []]}
    output: [null, null, null, null, 2.0, 2.0, 2.0, 2.0, null, 2.0, 2.0, null, 2.0]
  - name: "dense-14-90"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "findMedian", "addNum", "findMedian", "addNum", "findMedian", "findMedian", "addNum", "addNum", "findMedian"], args: [[], [-12], [-24], [], [], [17], [], [-24], [], [], [-7], [-13], []]}
    output: [null, null, null, -18.0, -18.0, null, -12.0, null, -18.0, -18.0, null, null, -12.5]
  - name: "dense-14-91"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum", "findMedian", "findMedian", "addNum", "addNum"], args: [[], [14], [], [], [2], [3], [3], [], [0], [2], [], [], [0], [-2]]}
    output: [null, null, 14.0, 14.0, null, null, null, 3.0, null, null, 2.5, 2.5, null, null]
  - name: "dense-14-92"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum", "findMedian", "findMedian"], args: [[], [-1], [], [], [13], [-11], [-22], [-11], [], [-2], [], []]}
    output: [null, null, -1.0, -1.0, null, null, null, null, -11.0, null, -6.5, -6.5]
  - name: "dense-14-93"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum"], args: [[], [-1], [-2], [-2], [3], [2], [-1], [2], [-3], [-3], [], [3]]}
    output: [null, null, null, null, null, null, null, null, null, null, -1.0, null]
  - name: "dense-14-94"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian", "findMedian", "addNum", "addNum", "findMedian"], args: [[], [34], [], [2], [-2], [-3], [3], [-3], [], [], [-6], [4], []]}
    output: [null, null, 34.0, null, null, null, null, null, 0.0, 0.0, null, null, 0.0]
  - name: "dense-14-95"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian"], args: [[], [-2], [], [-2], [], [], [], [], [], []]}
    output: [null, null, -2.0, null, -2.0, -2.0, -2.0, -2.0, -2.0, -2.0]
  - name: "dense-14-96"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "findMedian", "findMedian", "findMedian", "addNum", "findMedian", "addNum"], args: [[], [4], [], [3], [], [], [], [8], [], [9]]}
    output: [null, null, 4.0, null, 3.5, 3.5, 3.5, null, 4.0, null]
  - name: "dense-14-97"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "addNum", "findMedian", "findMedian", "addNum", "findMedian", "addNum", "findMedian", "addNum", "findMedian"], args: [[], [0], [-1], [], [], [], [1], [], [], [0], [], [1], [], [0], []]}
    output: [null, null, null, -0.5, -0.5, -0.5, null, 0.0, 0.0, null, 0.0, null, 0.0, null, 0.0]
  - name: "dense-14-98"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum"], args: [[], [0], [], [0], [1], [1], [1], [0], [-1], [], [-1], [-2]]}
    output: [null, null, 0.0, null, null, null, null, null, null, 0.0, null, null]
  - name: "dense-14-99"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "findMedian"], args: [[], [0], [0], [], []]}
    output: [null, null, null, 0.0, 0.0]
  - name: "dense-14-100"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "findMedian", "findMedian", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum"], args: [[], [2], [3], [-1], [1], [], [], [2], [2], [-2], [3], [1], [], [-14], [-3]]}
    output: [null, null, null, null, null, 1.5, 1.5, null, null, null, null, null, 2.0, null, null]
  - name: "dense-14-101"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "addNum", "findMedian", "addNum", "addNum", "findMedian", "addNum", "addNum"], args: [[], [4], [], [3], [3], [], [3], [-4], [], [0], [1]]}
    output: [null, null, 4.0, null, null, 3.0, null, null, 3.0, null, null]
  - name: "dense-14-102"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "findMedian", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum"], args: [[], [3], [3], [], [], [2], [-1], [11], [-1], [-13], [0], [0], [3], [], [24]]}
    output: [null, null, null, 3.0, 3.0, null, null, null, null, null, null, null, null, 1.0, null]
  - name: "dense-14-103"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "findMedian"], args: [[], [7], [], [7], []]}
    output: [null, null, 7.0, null, 7.0]
  - name: "dense-14-104"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "addNum", "addNum", "findMedian"], args: [[], [-35], [11], [4], [-6], [], [], [], [], [], [], [-24], [-23], []]}
    output: [null, null, null, null, null, -1.0, -1.0, -1.0, -1.0, -1.0, -1.0, null, null, -14.5]
  - name: "dense-14-105"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "addNum", "addNum"], args: [[], [-3], [-22], [], [-22], [-4]]}
    output: [null, null, null, -12.5, null, null]
  - name: "dense-14-106"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "addNum", "addNum", "findMedian", "addNum", "findMedian", "addNum", "addNum", "findMedian", "addNum"], args: [[], [4], [], [], [0], [3], [], [-8], [], [-8], [4], [], [0]]}
    output: [null, null, 4.0, 4.0, null, null, 3.0, null, 1.5, null, null, 1.5, null]
  - name: "dense-14-107"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum"], args: [[], [-2], [1], [3], [], [3], [3], [4], [14], [-1], [], [-2], [3]]}
    output: [null, null, null, null, 1.0, null, null, null, null, null, 3.0, null, null]
  - name: "dense-14-108"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "addNum", "findMedian", "addNum", "findMedian", "findMedian"], args: [[], [16], [-9], [], [], [], [-9], [], [-18], [], []]}
    output: [null, null, null, 3.5, 3.5, 3.5, null, -9.0, null, -9.0, -9.0]
  - name: "dense-14-109"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "addNum", "findMedian", "findMedian", "addNum", "findMedian", "findMedian", "addNum", "addNum", "findMedian"], args: [[], [-3], [], [], [-3], [], [], [-2], [], [], [-4], [-3], []]}
    output: [null, null, -3.0, -3.0, null, -3.0, -3.0, null, -3.0, -3.0, null, null, -3.0]
  - name: "dense-14-110"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum", "findMedian"], args: [[], [-3], [], [15], [-2], [1], [1], []]}
    output: [null, null, -3.0, null, null, null, null, 1.0]
  - name: "edges-10-1"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "findMedian", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian"], args: [[], [100000], [], [], [], [-57579], [-57579], [42421], [7315], [100000], []]}
    output: [null, null, 100000.0, 100000.0, 100000.0, null, null, null, null, null, 24868.0]
  - name: "edges-10-2"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "findMedian", "addNum", "findMedian"], args: [[], [-53615], [], [], [], [-724], []]}
    output: [null, null, -53615.0, -53615.0, -53615.0, null, -27169.5]
  - name: "edges-10-3"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian"], args: [[], [99998], [99998], [100000], [99999], [0], [100000], [99998], [99998], []]}
    output: [null, null, null, null, null, null, null, null, null, 99998.0]
  - name: "edges-10-4"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "findMedian", "addNum", "addNum", "addNum"], args: [[], [-20265], [], [-20265], [], [16302], [100000], [-805]]}
    output: [null, null, -20265.0, null, -20265.0, null, null, null]
  - name: "edges-10-5"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "findMedian"], args: [[], [826], [826], [-6], [826], []]}
    output: [null, null, null, null, null, 826.0]
  - name: "edges-10-6"
    input: {calls: ["MedianFinder", "addNum", "addNum"], args: [[], [16078], [16077]]}
    output: [null, null, null]
  - name: "edges-10-7"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "addNum", "findMedian", "addNum", "findMedian", "addNum", "addNum"], args: [[], [-99999], [], [59], [2], [], [3], [], [1], [1]]}
    output: [null, null, -99999.0, null, null, 2.0, null, 2.5, null, null]
  - name: "edges-10-8"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "findMedian", "addNum", "findMedian", "findMedian"], args: [[], [55061], [], [55060], [], [1116], [], []]}
    output: [null, null, 55061.0, null, 55060.5, null, 55060.0, 55060.0]
  - name: "edges-10-9"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian"], args: [[], [7240], [], []]}
    output: [null, null, 7240.0, 7240.0]
  - name: "edges-10-10"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "addNum", "findMedian", "findMedian"], args: [[], [99], [], [198], [-99999], [], []]}
    output: [null, null, 99.0, null, null, 99.0, 99.0]
  - name: "edges-10-11"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian"], args: [[], [2], [], [2], [], [], [], [], [], []]}
    output: [null, null, 2.0, null, 2.0, 2.0, 2.0, 2.0, 2.0, 2.0]
  - name: "edges-10-12"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "addNum"], args: [[], [46341], [], [-256], [46085]]}
    output: [null, null, 46341.0, null, null]
  - name: "edges-10-13"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "addNum"], args: [[], [-1], [-1], [], [9]]}
    output: [null, null, null, -1.0, null]
  - name: "edges-10-14"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum"], args: [[], [-1], [], [9]]}
    output: [null, null, -1.0, null]
  - name: "edges-10-15"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "addNum", "addNum", "findMedian"], args: [[], [65490], [65490], [], [-2], [65490], []]}
    output: [null, null, null, 65490.0, null, null, 65490.0]
  - name: "edges-10-16"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "findMedian", "findMedian"], args: [[], [-2], [], [], [], []]}
    output: [null, null, -2.0, -2.0, -2.0, -2.0]
  - name: "edges-10-17"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum", "findMedian", "addNum"], args: [[], [65536], [65536], [65536], [], [65536], [2175], [-5], [], [-1602]]}
    output: [null, null, null, null, 65536.0, null, null, null, 65536.0, null]
  - name: "edges-10-18"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum"], args: [[], [-100000], [], [-100000], [100000], [-99999], [-100000], [], [-99999], [-99999]]}
    output: [null, null, -100000.0, null, null, null, null, -100000.0, null, null]
  - name: "edges-10-19"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum", "findMedian", "findMedian", "addNum"], args: [[], [-10000], [], [-9999], [-10000], [-21202], [-9999], [], [], [-9998]]}
    output: [null, null, -10000.0, null, null, null, null, -10000.0, -10000.0, null]
  - name: "edges-10-20"
    input: {calls: ["MedianFinder", "addNum", "addNum"], args: [[], [2], [-24195]]}
    output: [null, null, null]
  - name: "edges-10-21"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian"], args: [[], [0], [], [], [], [], []]}
    output: [null, null, 0.0, 0.0, 0.0, 0.0, 0.0]
  - name: "edges-10-22"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian", "findMedian"], args: [[], [-32767], [-32767], [-32767], [-32768], [99], [-32767], [52], [999], [], []]}
    output: [null, null, null, null, null, null, null, null, null, -32767.0, -32767.0]
  - name: "edges-10-23"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "addNum", "findMedian", "addNum", "addNum", "addNum", "findMedian", "findMedian"], args: [[], [1], [], [], [1], [], [1], [-100000], [49968], [], []]}
    output: [null, null, 1.0, 1.0, null, 1.0, null, null, null, 1.0, 1.0]
  - name: "edges-10-24"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian"], args: [[], [-256], [49250], [-147], [-911], [17], []]}
    output: [null, null, null, null, null, null, -147.0]
  - name: "edges-10-25"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian"], args: [[], [135], [], [], [], [], [], []]}
    output: [null, null, 135.0, 135.0, 135.0, 135.0, 135.0, 135.0]
  - name: "edges-10-26"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "findMedian"], args: [[], [0], [0], [-1], [0], []]}
    output: [null, null, null, null, null, 0.0]
  - name: "edges-10-27"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "findMedian"], args: [[], [-100000], [-100000], [], [], [], []]}
    output: [null, null, null, -100000.0, -100000.0, -100000.0, -100000.0]
  - name: "edges-10-28"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum", "findMedian"], args: [[], [-1647], [], [-1647], [-1647], [50001], [50002], []]}
    output: [null, null, -1647.0, null, null, null, null, -1647.0]
  - name: "edges-10-29"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "findMedian", "addNum", "findMedian"], args: [[], [99999], [99999], [], [], [99999], []]}
    output: [null, null, null, 99999.0, 99999.0, null, 99999.0]
  - name: "edges-10-30"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "addNum"], args: [[], [-1], [], [], [], [], [], [-1]]}
    output: [null, null, -1.0, -1.0, -1.0, -1.0, -1.0, null]
  - name: "edges-10-31"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "addNum", "addNum", "findMedian", "findMedian"], args: [[], [-77961], [], [], [-17164], [-77961], [], []]}
    output: [null, null, -77961.0, -77961.0, null, null, -77961.0, -77961.0]
  - name: "edges-10-32"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "addNum", "findMedian", "addNum", "findMedian"], args: [[], [101], [], [], [], [], [202], [], [-65536], []]}
    output: [null, null, 101.0, 101.0, 101.0, 101.0, null, 151.5, null, 101.0]
  - name: "edges-10-33"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "findMedian", "findMedian", "addNum", "addNum", "findMedian"], args: [[], [-10], [111], [-10], [111], [], [], [-10], [112], []]}
    output: [null, null, null, null, null, 50.5, 50.5, null, null, 50.5]
  - name: "edges-10-34"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum", "findMedian", "findMedian", "addNum"], args: [[], [100000], [], [100000], [100000], [8], [-4], [], [], [-100000]]}
    output: [null, null, 100000.0, null, null, null, null, 100000.0, 100000.0, null]
  - name: "edges-10-35"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "findMedian"], args: [[], [256], [256], [257], [513], []]}
    output: [null, null, null, null, null, 256.5]
  - name: "edges-10-36"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "findMedian", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "addNum"], args: [[], [-2], [], [], [], [-4], [-2], [], [], [], [305]]}
    output: [null, null, -2.0, -2.0, -2.0, null, null, -2.0, -2.0, -2.0, null]
  - name: "edges-10-37"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum", "findMedian", "findMedian"], args: [[], [0], [1], [-32768], [-32768], [], [100000], [], []]}
    output: [null, null, null, null, null, -16384.0, null, 0.0, 0.0]
  - name: "edges-10-38"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "findMedian", "findMedian"], args: [[], [-100], [], [], [], []]}
    output: [null, null, -100.0, -100.0, -100.0, -100.0]
  - name: "edges-10-39"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum"], args: [[], [-70], [-70], [-69], [-69], [255], [], [-70]]}
    output: [null, null, null, null, null, null, -69.0, null]
  - name: "edges-10-40"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum", "findMedian", "addNum", "findMedian", "findMedian"], args: [[], [-423], [-102], [-424], [], [-19], [-425], [], [-425], [], []]}
    output: [null, null, null, null, -423.0, null, null, -423.0, null, -423.5, -423.5]
  - name: "edges-10-41"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "addNum", "findMedian", "addNum", "addNum"], args: [[], [0], [1], [], [], [], [], [-99], [], [2], [2]]}
    output: [null, null, null, 0.5, 0.5, 0.5, 0.5, null, 0.0, null, null]
  - name: "edges-10-42"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "findMedian", "findMedian", "addNum", "addNum", "addNum"], args: [[], [100000], [], [99999], [], [], [99998], [99998], [100000]]}
    output: [null, null, 100000.0, null, 99999.5, 99999.5, null, null, null]
  - name: "edges-10-43"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "findMedian", "findMedian", "addNum", "addNum", "addNum"], args: [[], [2920], [], [2920], [], [], [5840], [-22], [2898]]}
    output: [null, null, 2920.0, null, 2920.0, 2920.0, null, null, null]
  - name: "edges-10-44"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian"], args: [[], [100000], [], []]}
    output: [null, null, 100000.0, 100000.0]
  - name: "edges-10-45"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum"], args: [[], [15], [11], [15], [30], [], [15]]}
    output: [null, null, null, null, null, 15.0, null]
  - name: "edges-10-46"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "findMedian"], args: [[], [22563], [22563], [], []]}
    output: [null, null, null, 22563.0, 22563.0]
  - name: "edges-10-47"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum"], args: [[], [100000], [], [100000]]}
    output: [null, null, 100000.0, null]
  - name: "edges-10-48"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "addNum", "addNum", "findMedian", "findMedian"], args: [[], [-1], [], [], [], [], [], [10642], [-1], [], []]}
    output: [null, null, -1.0, -1.0, -1.0, -1.0, -1.0, null, null, -1.0, -1.0]
  - name: "edges-10-49"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "findMedian", "addNum", "findMedian", "addNum", "addNum", "findMedian", "findMedian"], args: [[], [1000], [1000], [], [], [1000], [], [1001], [1000], [], []]}
    output: [null, null, null, 1000.0, 1000.0, null, 1000.0, null, null, 1000.0, 1000.0]
  - name: "edges-10-50"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum", "findMedian"], args: [[], [99999], [200], [100000], [99999], [99999], [99999], [], [100000], [99998], []]}
    output: [null, null, null, null, null, null, null, 99999.0, null, null, 99999.0]
  - name: "dense-40-1"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "addNum", "findMedian", "findMedian", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "addNum", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "addNum", "findMedian"], args: [[], [-1], [], [-1], [-3], [], [], [0], [13], [], [], [], [], [0], [-1], [-1], [], [], [], [], [], [], [-4], []]}
    output: [null, null, -1.0, null, null, -1.0, -1.0, null, null, -1.0, -1.0, -1.0, -1.0, null, null, null, -1.0, -1.0, -1.0, -1.0, -1.0, -1.0, null, -1.0]
  - name: "dense-40-2"
    input: {calls: ["MedianFinder", "addNum", "addNum"], args: [[], [1], [1]]}
    output: [null, null, null]
  - name: "dense-40-3"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum"], args: [[], [4], [], [4], [8], [], [8], [5], [3], [2], [6], [6], [7], [6], [], [], [], [8], [6], [], [6], [16], [5], [8], [12], [4], [6], [8], [7], [10], [15], [6], [], [1], [6], [16], [], [6], [6], [6], [-7]]}
    output: [null, null, 4.0, null, null, 4.0, null, null, null, null, null, null, null, null, 6.0, 6.0, 6.0, null, null, 6.0, null, null, null, null, null, null, null, null, null, null, null, null, 6.0, null, null, null, 6.0, null, null, null, null]
  - name: "dense-40-4"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "addNum", "findMedian", "addNum", "findMedian", "findMedian", "findMedian", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "addNum", "findMedian", "findMedian", "addNum", "addNum", "findMedian", "addNum"], args: [[], [0], [], [], [5], [], [2], [], [], [], [2], [], [], [], [], [], [2], [], [], [2], [-3], [], [2]]}
    output: [null, null, 0.0, 0.0, null, 2.5, null, 2.0, 2.0, 2.0, null, 2.0, 2.0, 2.0, 2.0, 2.0, null, 2.0, 2.0, null, null, 2.0, null]
  - name: "dense-40-5"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "addNum", "findMedian", "addNum", "addNum", "findMedian", "addNum", "findMedian", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum", "findMedian", "addNum", "findMedian", "addNum", "findMedian", "findMedian", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum"], args: [[], [1], [2], [2], [], [], [], [], [-2], [], [1], [-2], [], [1], [], [1], [0], [-2], [], [-3], [-3], [6], [], [-1], [5], [-1], [], [-4], [], [-2], [], [], [10], [3], [2], [0], [-3], [4]]}
    output: [null, null, null, null, 2.0, 2.0, 2.0, 2.0, null, 1.5, null, null, 1.0, null, 1.0, null, null, null, 1.0, null, null, null, 1.0, null, null, null, 0.5, null, 0.0, null, -0.5, -0.5, null, null, null, null, null, null]
  - name: "dense-40-6"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "addNum", "findMedian", "findMedian", "findMedian", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "addNum", "addNum", "findMedian", "addNum", "findMedian", "findMedian", "addNum", "findMedian"], args: [[], [-5], [], [], [], [], [-4], [], [], [], [-4], [-6], [], [], [], [], [-12], [-5], [], [1], [], [], [-2], []]}
    output: [null, null, -5.0, -5.0, -5.0, -5.0, null, -4.5, -4.5, -4.5, null, null, -4.5, -4.5, -4.5, -4.5, null, null, -5.0, null, -5.0, -5.0, null, -4.5]
  - name: "dense-40-7"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "addNum", "findMedian", "findMedian", "addNum", "findMedian", "findMedian", "findMedian", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "addNum", "findMedian", "findMedian", "addNum", "findMedian"], args: [[], [11], [], [], [1], [], [], [10], [], [], [], [0], [], [], [], [], [0], [], [], [9], []]}
    output: [null, null, 11.0, 11.0, null, 6.0, 6.0, null, 10.0, 10.0, 10.0, null, 5.5, 5.5, 5.5, 5.5, null, 1.0, 1.0, null, 5.0]
  - name: "dense-40-8"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "findMedian", "addNum", "addNum", "findMedian", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum", "findMedian", "findMedian", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum", "findMedian", "addNum", "addNum"], args: [[], [-1], [-2], [], [], [-1], [1], [], [0], [], [1], [-1], [-1], [-1], [], [-1], [], [0], [1], [0], [-1], [], [], [0], [-1], [], [-1], [-1], [-1], [], [-1], [0], [], [1], [-2]]}
    output: [null, null, null, -1.5, -1.5, null, null, -1.0, null, -1.0, null, null, null, null, -1.0, null, -1.0, null, null, null, null, -1.0, -1.0, null, null, -1.0, null, null, null, -1.0, null, null, -1.0, null, null]
  - name: "dense-40-9"
    input: {calls: ["MedianFinder", "addNum", "addNum", "findMedian", "findMedian", "findMedian"], args: [[], [0], [-12], [], [], []]}
    output: [null, null, null, -6.0, -6.0, -6.0]
  - name: "dense-40-10"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum", "findMedian", "findMedian", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "addNum", "addNum", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "addNum", "findMedian", "findMedian", "findMedian", "addNum"], args: [[], [0], [0], [0], [0], [], [3], [], [], [3], [0], [0], [0], [-1], [], [], [], [], [0], [-14], [-1], [-2], [], [], [], [], [-3], [-1], [], [], [], [], [-1], [], [], [], [-8]]}
    output: [null, null, null, null, null, 0.0, null, 0.0, 0.0, null, null, null, null, null, 0.0, 0.0, 0.0, 0.0, null, null, null, null, 0.0, 0.0, 0.0, 0.0, null, null, 0.0, 0.0, 0.0, 0.0, null, 0.0, 0.0, 0.0, null]
  - name: "dense-40-11"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "addNum", "findMedian", "addNum", "addNum", "findMedian", "addNum", "findMedian"], args: [[], [-19], [], [], [-5], [], [-18], [-4], [], [-18], []]}
    output: [null, null, -19.0, -19.0, null, -12.0, null, null, -11.5, null, -18.0]
  - name: "dense-40-12"
    generate: {with: dense, size: 40, seed: 40012, digest: ba631622151d1c8b113f8b5684b3daca}
    output: "[null,null,-2.0,-2.0,null,0.0,null,null,2.0,2.0,null,null,2.0,2.0,null,2.0,2.0,null,null,2.0,2.0,null,2.0,null,2.0,2.0,2.0,2.0,2.0,null,null,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0]\n"
  - name: "dense-40-13"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "addNum", "addNum", "findMedian", "addNum", "findMedian", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum", "findMedian", "findMedian", "addNum", "findMedian"], args: [[], [25], [1], [24], [], [], [], [], [], [], [0], [-1], [], [1], [], [-1], [0], [], [24], [1], [1], [1], [], [], [49], []]}
    output: [null, null, null, null, 24.0, 24.0, 24.0, 24.0, 24.0, 24.0, null, null, 1.0, null, 1.0, null, null, 0.5, null, null, null, null, 1.0, 1.0, null, 1.0]
  - name: "dense-40-14"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum"], args: [[], [-4], [-3], [-12], [-12], [-3], [], [-3], [-11], [-3], [], [-8], [-8], [], [], [], [], [], [], [], [], [-11], [6], [], [8], [1], [-2], [6], [], [0]]}
    output: [null, null, null, null, null, null, -4.0, null, null, null, -3.5, null, null, -6.0, -6.0, -6.0, -6.0, -6.0, -6.0, -6.0, -6.0, null, null, -6.0, null, null, null, null, -3.0, null]
  - name: "dense-40-15"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "addNum", "findMedian", "findMedian", "addNum", "findMedian"], args: [[], [-3], [], [], [], [], [], [], [], [], [], [], [], [], [], [2], [], [], [3], []]}
    output: [null, null, -3.0, -3.0, -3.0, -3.0, -3.0, -3.0, -3.0, -3.0, -3.0, -3.0, -3.0, -3.0, -3.0, null, -0.5, -0.5, null, 2.0]
  - name: "dense-40-16"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum", "findMedian", "findMedian", "findMedian", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian", "findMedian", "addNum", "addNum", "findMedian", "findMedian", "addNum", "addNum", "findMedian", "findMedian", "addNum", "findMedian", "findMedian", "addNum", "findMedian", "addNum", "addNum", "findMedian", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "addNum", "findMedian"], args: [[], [7], [7], [0], [3], [], [7], [], [], [], [7], [18], [7], [-7], [6], [], [], [17], [-6], [], [], [7], [17], [], [], [-7], [], [], [3], [], [6], [7], [], [-5], [], [], [], [], [8], []]}
    output: [null, null, null, null, null, 5.0, null, 7.0, 7.0, 7.0, null, null, null, null, null, 7.0, 7.0, null, null, 7.0, 7.0, null, null, 7.0, 7.0, null, 7.0, 7.0, null, 7.0, null, null, 7.0, null, 7.0, 7.0, 7.0, 7.0, null, 7.0]
  - name: "dense-40-17"
    generate: {with: dense, size: 40, seed: 40017, digest: 10791433cff39002fd207a3b429a3732}
    output: "[null,null,0.0,0.0,0.0,null,2.5,2.5,2.5,2.5,2.5,2.5,2.5,2.5,2.5,2.5,2.5,2.5,null,5.0,5.0,5.0,5.0,5.0,5.0,5.0,5.0,5.0,5.0,5.0,5.0,null,5.5,5.5,null,5.0,5.0,5.0,null,5.0]\n"
  - name: "dense-40-18"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "findMedian", "addNum", "findMedian", "findMedian", "addNum", "addNum"], args: [[], [0], [], [], [], [0], [], [], [0], [-1]]}
    output: [null, null, 0.0, 0.0, 0.0, null, 0.0, 0.0, null, null]
  - name: "dense-40-19"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "addNum", "findMedian", "findMedian", "addNum", "findMedian", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "addNum", "findMedian", "findMedian", "findMedian", "findMedian", "findMedian", "addNum", "findMedian", "findMedian"], args: [[], [-16], [], [], [-15], [], [], [23], [], [-16], [-6], [], [], [], [], [], [], [-5], [-18], [], [], [], [], [-19], [], [], [], [], [12], [], [], [], [], [], [-16], [], []]}
    output: [null, null, -16.0, -16.0, null, -15.5, -15.5, null, -15.0, null, null, -15.0, -15.0, -15.0, -15.0, -15.0, -15.0, null, null, -15.0, -15.0, -15.0, -15.0, null, -15.5, -15.5, -15.5, -15.5, null, -15.0, -15.0, -15.0, -15.0, -15.0, null, -15.5, -15.5]
  - name: "dense-40-20"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "addNum", "addNum", "findMedian", "findMedian", "addNum", "addNum", "findMedian", "addNum", "findMedian", "findMedian", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "addNum", "addNum", "addNum", "addNum", "addNum"], args: [[], [-1], [], [], [1], [-23], [], [], [-2], [-1], [], [1], [], [], [1], [0], [0], [-2], [1], [], [], [], [-3], [-22], [0], [-1], [-1]]}
    output: [null, null, -1.0, -1.0, null, null, -1.0, -1.0, null, null, -1.0, null, -1.0, -1.0, null, null, null, null, null, 0.0, 0.0, 0.0, null, null, null, null, null]
  - name: "dense-40-21"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "findMedian", "findMedian", "findMedian", "addNum", "findMedian", "addNum", "findMedian", "findMedian", "findMedian", "addNum", "findMedian", "addNum", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "addNum", "findMedian", "findMedian", "addNum", "addNum", "findMedian", "findMedian"], args: [[], [2], [], [1], [], [], [], [-23], [], [1], [], [], [], [2], [], [1], [17], [-22], [], [], [], [3], [], [], [1], [1], [], []]}
    output: [null, null, 2.0, null, 1.5, 1.5, 1.5, null, 1.0, null, 1.0, 1.0, 1.0, null, 1.0, null, null, null, 1.0, 1.0, 1.0, null, 1.0, 1.0, null, null, 1.0, 1.0]
  - name: "dense-40-22"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum"], args: [[], [24], [], [2], [0], [-1], [-4], [], [10], [4], [], [2], [1], [2], [12], [3], [-1], [], [-4], [1], [-22], [-1], [11], [], [0], [2], [0], [2], [-4], [1], [-3], [1], [-4]]}
    output: [null, null, 24.0, null, null, null, null, 0.0, null, null, 2.0, null, null, null, null, null, null, 2.0, null, null, null, null, null, 1.5, null, null, null, null, null, null, null, null, null]
  - name: "dense-40-23"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "findMedian", "findMedian", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian", "findMedian", "addNum", "findMedian", "addNum", "addNum", "findMedian", "findMedian", "findMedian", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum", "findMedian"], args: [[], [3], [4], [-2], [], [], [-1], [-1], [20], [3], [-2], [], [], [-2], [], [2], [-1], [], [], [], [-22], [3], [], [3], [-21], [3], [-2], [], [4], [-23], [4], [2], [], [3], []]}
    output: [null, null, null, null, 3.0, 3.0, null, null, null, null, null, 1.0, 1.0, null, -1.0, null, null, -1.0, -1.0, -1.0, null, null, -1.0, null, null, null, null, -1.0, null, null, null, null, 2.0, null, 2.0]
  - name: "dense-40-24"
    input: {calls: ["MedianFinder", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum", "findMedian", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum", "findMedian", "addNum", "addNum", "addNum", "findMedian", "addNum", "findMedian"], args: [[], [-5], [-6], [-2], [-2], [3], [-2], [-17], [], [4], [], [11], [-1], [3], [], [-1], [-5], [4], [4], [0], [-18], [5], [-6], [-5], [-11], [], [-1], [], [12], [4], [3], [], [3], []]}
    output: [null, null, null, null, null, null, null, null, -2.0, null, -2.0, null, null, null, -2.0, null, null, null, null, null, null, null, null, null, null, -2.0, null, -1.5, null, null, null, -1.0, null, -1.0]
  - name: "dense-40-25"
    input: {calls: ["MedianFinder", "addNum", "findMedian", "findMedian", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "findMedian", "findMedian", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum", "addNum"], args: [[], [12], [], [], [14], [-13], [-16], [9], [1], [23], [17], [9], [32], [-14], [-14], [10], [17], [22], [-14], [-14], [-18], [], [10], [19], [-4], [12], [1], [-24], [], [], [21], [-4], [14], [9], [-1], [13], [2], [15], [16]]}
    output: [null, null, 12.0, 12.0, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 9.0, null, null, null, null, null, null, 9.0, 9.0, null, null, null, null, null, null, null, null, null]
  - name: "worst-50000-1"
    generate: {with: worst, size: 50000, seed: 50000001, digest: b702b975ec585089908e5514f79263c3}
    output_digest: "be51a979052d34c898ed25afb7f90157"
  - name: "rising-50000-1"
    generate: {with: rising, size: 50000, seed: 50000001, digest: acdabd158e3b1d32f2af4f93cedf8f55}
    output_digest: "e9727d4f96a290e084abd4307edfdf2b"
  - name: "falling-50000-1"
    generate: {with: falling, size: 50000, seed: 50000001, digest: bc69a6536d8996367aaaa0773fd6e8fb}
    output_digest: "5da6d9a79be1de115fce07a1180253d4"
