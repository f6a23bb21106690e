# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-3-1"
    input: {intervals: [], newInterval: [0, 0]}
    output: [[0, 0]]
  - name: "every-3-2"
    input: {intervals: [], newInterval: [0, 1]}
    output: [[0, 1]]
  - name: "every-3-3"
    input: {intervals: [], newInterval: [1, 1]}
    output: [[1, 1]]
  - name: "every-3-4"
    input: {intervals: [[0, 0]], newInterval: [0, 0]}
    output: [[0, 0]]
  - name: "every-3-5"
    input: {intervals: [[0, 0]], newInterval: [0, 1]}
    output: [[0, 1]]
  - name: "every-3-6"
    input: {intervals: [[0, 0]], newInterval: [1, 1]}
    output: [[0, 0], [1, 1]]
  - name: "every-3-7"
    input: {intervals: [[0, 1]], newInterval: [0, 0]}
    output: [[0, 1]]
  - name: "every-3-8"
    input: {intervals: [[0, 1]], newInterval: [0, 1]}
    output: [[0, 1]]
  - name: "every-3-9"
    input: {intervals: [[0, 1]], newInterval: [1, 1]}
    output: [[0, 1]]
  - name: "every-3-10"
    input: {intervals: [[1, 1]], newInterval: [0, 0]}
    output: [[0, 0], [1, 1]]
  - name: "every-3-11"
    input: {intervals: [[1, 1]], newInterval: [0, 1]}
    output: [[0, 1]]
  - name: "every-3-12"
    input: {intervals: [[1, 1]], newInterval: [1, 1]}
    output: [[1, 1]]
  - name: "every-3-13"
    input: {intervals: [], newInterval: [0, 2]}
    output: [[0, 2]]
  - name: "every-3-14"
    input: {intervals: [], newInterval: [1, 2]}
    output: [[1, 2]]
  - name: "every-3-15"
    input: {intervals: [], newInterval: [2, 2]}
    output: [[2, 2]]
  - name: "every-3-16"
    input: {intervals: [[0, 0]], newInterval: [0, 2]}
    output: [[0, 2]]
  - name: "every-3-17"
    input: {intervals: [[0, 0]], newInterval: [1, 2]}
    output: [[0, 0], [1, 2]]
  - name: "every-3-18"
    input: {intervals: [[0, 0]], newInterval: [2, 2]}
    output: [[0, 0], [2, 2]]
  - name: "every-3-19"
    input: {intervals: [[0, 1]], newInterval: [0, 2]}
    output: [[0, 2]]
  - name: "every-3-20"
    input: {intervals: [[0, 1]], newInterval: [1, 2]}
    output: [[0, 2]]
  - name: "every-3-21"
    input: {intervals: [[0, 1]], newInterval: [2, 2]}
    output: [[0, 1], [2, 2]]
  - name: "every-3-22"
    input: {intervals: [[0, 2]], newInterval: [0, 0]}
    output: [[0, 2]]
  - name: "every-3-23"
    input: {intervals: [[0, 2]], newInterval: [0, 1]}
    output: [[0, 2]]
  - name: "every-3-24"
    input: {intervals: [[0, 2]], newInterval: [0, 2]}
    output: [[0, 2]]
  - name: "every-3-25"
    input: {intervals: [[0, 2]], newInterval: [1, 1]}
    output: [[0, 2]]
  - name: "every-3-26"
    input: {intervals: [[0, 2]], newInterval: [1, 2]}
    output: [[0, 2]]
  - name: "every-3-27"
    input: {intervals: [[0, 2]], newInterval: [2, 2]}
    output: [[0, 2]]
  - name: "every-3-28"
    input: {intervals: [[1, 1]], newInterval: [0, 2]}
    output: [[0, 2]]
  - name: "every-3-29"
    input: {intervals: [[1, 1]], newInterval: [1, 2]}
    output: [[1, 2]]
  - name: "every-3-30"
    input: {intervals: [[1, 1]], newInterval: [2, 2]}
    output: [[1, 1], [2, 2]]
  - name: "every-3-31"
    input: {intervals: [[1, 2]], newInterval: [0, 0]}
    output: [[0, 0], [1, 2]]
  - name: "every-3-32"
    input: {intervals: [[1, 2]], newInterval: [0, 1]}
    output: [[0, 2]]
  - name: "every-3-33"
    input: {intervals: [[1, 2]], newInterval: [0, 2]}
    output: [[0, 2]]
  - name: "every-3-34"
    input: {intervals: [[1, 2]], newInterval: [1, 1]}
    output: [[1, 2]]
  - name: "every-3-35"
    input: {intervals: [[1, 2]], newInterval: [1, 2]}
    output: [[1, 2]]
  - name: "every-3-36"
    input: {intervals: [[1, 2]], newInterval: [2, 2]}
    output: [[1, 2]]
  - name: "every-3-37"
    input: {intervals: [[2, 2]], newInterval: [0, 0]}
    output: [[0, 0], [2, 2]]
  - name: "every-3-38"
    input: {intervals: [[2, 2]], newInterval: [0, 1]}
    output: [[0, 1], [2, 2]]
  - name: "every-3-39"
    input: {intervals: [[2, 2]], newInterval: [0, 2]}
    output: [[0, 2]]
  - name: "every-3-40"
    input: {intervals: [[2, 2]], newInterval: [1, 1]}
    output: [[1, 1], [2, 2]]
  - name: "every-3-41"
    input: {intervals: [[2, 2]], newInterval: [1, 2]}
    output: [[1, 2]]
  - name: "every-3-42"
    input: {intervals: [[2, 2]], newInterval: [2, 2]}
    output: [[2, 2]]
  - name: "every-3-43"
    input: {intervals: [[0, 1], [99998, 100000]], newInterval: [0, 0]}
    output: [[0, 1], [99998, 100000]]
  - name: "every-3-44"
    input: {intervals: [[0, 50000], [99998, 99998]], newInterval: [0, 1]}
    output: [[0, 50000], [99998, 99998]]
  - name: "every-3-45"
    input: {intervals: [[0, 10], [99998, 99998]], newInterval: [0, 2]}
    output: [[0, 10], [99998, 99998]]
  - name: "every-3-46"
    input: {intervals: [[0, 1], [2, 2]], newInterval: [0, 1]}
    output: [[0, 1], [2, 2]]
  - name: "every-3-47"
    input: {intervals: [[0, 99], [99999, 100000]], newInterval: [1, 1]}
    output: [[0, 99], [99999, 100000]]
  - name: "every-3-48"
    input: {intervals: [[0, 1], [99998, 99999]], newInterval: [1, 2]}
    output: [[0, 2], [99998, 99999]]
  - name: "every-3-49"
    input: {intervals: [[0, 1], [99999, 100000]], newInterval: [0, 2]}
    output: [[0, 2], [99999, 100000]]
  - name: "every-3-50"
    input: {intervals: [[0, 1], [99998, 99998]], newInterval: [1, 2]}
    output: [[0, 2], [99998, 99998]]
  - name: "dense-5-1"
    input: {intervals: [[0, 0], [2, 3], [4, 4]], newInterval: [2, 3]}
    output: [[0, 0], [2, 3], [4, 4]]
  - name: "dense-5-2"
    input: {intervals: [[0, 1], [2, 3], [4, 5], [6, 6]], newInterval: [0, 0]}
    output: [[0, 1], [2, 3], [4, 5], [6, 6]]
  - name: "dense-5-3"
    input: {intervals: [[0, 1], [2, 3], [4, 5], [6, 7], [8, 9]], newInterval: [0, 1]}
    output: [[0, 1], [2, 3], [4, 5], [6, 7], [8, 9]]
  - name: "dense-5-4"
    input: {intervals: [[0, 1], [2, 3], [4, 4], [6, 7], [8, 9]], newInterval: [2, 2]}
    output: [[0, 1], [2, 3], [4, 4], [6, 7], [8, 9]]
  - name: "dense-5-5"
    input: {intervals: [[9, 14]], newInterval: [9, 14]}
    output: [[9, 14]]
  - name: "dense-5-6"
    input: {intervals: [[0, 0], [2, 3], [4, 5], [6, 7]], newInterval: [0, 0]}
    output: [[0, 0], [2, 3], [4, 5], [6, 7]]
  - name: "dense-5-7"
    input: {intervals: [[0, 1], [2, 3], [4, 5], [6, 7]], newInterval: [5, 5]}
    output: [[0, 1], [2, 3], [4, 5], [6, 7]]
  - name: "dense-5-8"
    input: {intervals: [[1, 1], [6, 7], [8, 11], [15, 16], [19, 21]], newInterval: [6, 21]}
    output: [[1, 1], [6, 21]]
  - name: "dense-5-9"
    input: {intervals: [[3, 3]], newInterval: [3, 3]}
    output: [[3, 3]]
  - name: "dense-5-10"
    input: {intervals: [[0, 1], [2, 3], [4, 5], [6, 7], [8, 9]], newInterval: [7, 7]}
    output: [[0, 1], [2, 3], [4, 5], [6, 7], [8, 9]]
  - name: "dense-5-11"
    input: {intervals: [[0, 3], [4, 7]], newInterval: [4, 5]}
    output: [[0, 3], [4, 7]]
  - name: "dense-5-12"
    input: {intervals: [[0, 0], [2, 2]], newInterval: [0, 0]}
    output: [[0, 0], [2, 2]]
  - name: "dense-5-13"
    input: {intervals: [[0, 1], [2, 3], [4, 4], [6, 6], [8, 9]], newInterval: [1, 2]}
    output: [[0, 3], [4, 4], [6, 6], [8, 9]]
  - name: "dense-5-14"
    input: {intervals: [[2, 2], [5, 6]], newInterval: [2, 2]}
    output: [[2, 2], [5, 6]]
  - name: "dense-5-15"
    input: {intervals: [[0, 1], [2, 3], [4, 5], [6, 7]], newInterval: [1, 2]}
    output: [[0, 3], [4, 5], [6, 7]]
  - name: "dense-5-16"
    input: {intervals: [[0, 0], [2, 3], [4, 4], [6, 7], [8, 8]], newInterval: [1, 2]}
    output: [[0, 0], [1, 3], [4, 4], [6, 7], [8, 8]]
  - name: "dense-5-17"
    input: {intervals: [[0, 1], [2, 3], [4, 16384], [32768, 49152]], newInterval: [0, 16384]}
    output: [[0, 16384], [32768, 49152]]
  - name: "dense-5-18"
    input: {intervals: [[0, 0], [2, 3], [4, 5]], newInterval: [0, 1]}
    output: [[0, 1], [2, 3], [4, 5]]
  - name: "dense-5-19"
    input: {intervals: [[0, 1], [2, 3], [4, 5], [6, 7], [8, 9]], newInterval: [1, 2]}
    output: [[0, 3], [4, 5], [6, 7], [8, 9]]
  - name: "dense-5-20"
    input: {intervals: [[0, 0], [2, 3], [4, 15], [17, 20]], newInterval: [11, 12]}
    output: [[0, 0], [2, 3], [4, 15], [17, 20]]
  - name: "dense-5-21"
    input: {intervals: [[3, 4], [5, 6]], newInterval: [3, 5]}
    output: [[3, 6]]
  - name: "dense-5-22"
    input: {intervals: [[0, 1], [2, 3], [4, 5], [6, 7], [8, 8]], newInterval: [1, 2]}
    output: [[0, 3], [4, 5], [6, 7], [8, 8]]
  - name: "dense-5-23"
    input: {intervals: [[0, 0], [2, 3], [4, 5], [6, 7], [8, 9]], newInterval: [0, 2]}
    output: [[0, 3], [4, 5], [6, 7], [8, 9]]
  - name: "dense-5-24"
    input: {intervals: [[0, 8], [11, 15]], newInterval: [12, 17]}
    output: [[0, 8], [11, 17]]
  - name: "dense-5-25"
    input: {intervals: [[0, 1], [2, 3], [4, 5]], newInterval: [0, 2]}
    output: [[0, 3], [4, 5]]
  - name: "dense-5-26"
    input: {intervals: [[0, 1], [2, 3], [4, 4]], newInterval: [0, 0]}
    output: [[0, 1], [2, 3], [4, 4]]
  - name: "dense-5-27"
    input: {intervals: [[1, 1], [2, 2]], newInterval: [1, 2]}
    output: [[1, 2]]
  - name: "dense-5-28"
    input: {intervals: [[0, 0], [2, 3], [32768, 65536]], newInterval: [32768, 65536]}
    output: [[0, 0], [2, 3], [32768, 65536]]
  - name: "dense-5-29"
    input: {intervals: [], newInterval: [3, 19]}
    output: [[3, 19]]
  - name: "dense-5-30"
    input: {intervals: [[3, 4], [5, 14], [16, 17]], newInterval: [16, 17]}
    output: [[3, 4], [5, 14], [16, 17]]
  - name: "dense-5-31"
    input: {intervals: [[12, 12], [14, 16], [18, 18]], newInterval: [1, 7]}
    output: [[1, 7], [12, 12], [14, 16], [18, 18]]
  - name: "dense-5-32"
    input: {intervals: [[3, 9], [11, 12], [15, 15]], newInterval: [2, 12]}
    output: [[2, 12], [15, 15]]
  - name: "dense-5-33"
    input: {intervals: [[0, 1], [2, 3], [4, 5], [6, 7], [8, 9]], newInterval: [0, 0]}
    output: [[0, 1], [2, 3], [4, 5], [6, 7], [8, 9]]
  - name: "dense-5-34"
    input: {intervals: [[1, 2], [3, 5], [6, 10], [11, 13], [15, 21]], newInterval: [7, 7]}
    output: [[1, 2], [3, 5], [6, 10], [11, 13], [15, 21]]
  - name: "dense-5-35"
    input: {intervals: [[0, 0], [2, 2], [4, 5], [6, 7]], newInterval: [0, 1]}
    output: [[0, 1], [2, 2], [4, 5], [6, 7]]
  - name: "dense-5-36"
    input: {intervals: [[0, 0], [2, 2]], newInterval: [1, 2]}
    output: [[0, 0], [1, 2]]
  - name: "dense-5-37"
    input: {intervals: [[0, 1], [2, 3], [4, 5], [6, 7]], newInterval: [0, 1]}
    output: [[0, 1], [2, 3], [4, 5], [6, 7]]
  - name: "dense-5-38"
    input: {intervals: [[0, 1], [2, 3], [4, 5], [6, 7]], newInterval: [0, 4]}
    output: [[0, 5], [6, 7]]
  - name: "dense-5-39"
    input: {intervals: [[0, 0]], newInterval: [5, 5]}
    output: [[0, 0], [5, 5]]
  - name: "dense-5-40"
    input: {intervals: [[0, 0], [2, 3], [4, 5], [6, 7]], newInterval: [1, 1]}
    output: [[0, 0], [1, 1], [2, 3], [4, 5], [6, 7]]
  - name: "dense-5-41"
    input: {intervals: [[0, 0], [2, 2], [4, 5], [6, 7], [8, 9]], newInterval: [5, 5]}
    output: [[0, 0], [2, 2], [4, 5], [6, 7], [8, 9]]
  - name: "dense-5-42"
    input: {intervals: [[0, 1], [2, 3], [4, 5]], newInterval: [3, 3]}
    output: [[0, 1], [2, 3], [4, 5]]
  - name: "dense-5-43"
    input: {intervals: [[0, 1], [2, 3], [4, 5], [6, 7]], newInterval: [0, 2]}
    output: [[0, 3], [4, 5], [6, 7]]
  - name: "dense-5-44"
    input: {intervals: [[0, 1], [2, 2], [4, 5], [6, 7], [8, 9]], newInterval: [0, 0]}
    output: [[0, 1], [2, 2], [4, 5], [6, 7], [8, 9]]
  - name: "dense-5-45"
    input: {intervals: [[0, 1], [2, 3], [4, 4], [6, 6], [8, 9]], newInterval: [0, 1]}
    output: [[0, 1], [2, 3], [4, 4], [6, 6], [8, 9]]
  - name: "dense-5-46"
    input: {intervals: [[0, 1], [2, 2], [4, 5], [6, 7]], newInterval: [2, 3]}
    output: [[0, 1], [2, 3], [4, 5], [6, 7]]
  - name: "dense-5-47"
    input: {intervals: [[0, 1], [2, 2], [4, 5], [6, 7], [8, 9]], newInterval: [3, 4]}
    output: [[0, 1], [2, 2], [3, 5], [6, 7], [8, 9]]
  - name: "dense-5-48"
    input: {intervals: [[0, 1], [2, 3], [4, 5], [6, 6], [8, 9]], newInterval: [0, 1]}
    output: [[0, 1], [2, 3], [4, 5], [6, 6], [8, 9]]
  - name: "dense-5-49"
    input: {intervals: [[0, 1], [2, 3], [4, 5], [6, 7]], newInterval: [0, 0]}
    output: [[0, 1], [2, 3], [4, 5], [6, 7]]
  - name: "dense-5-50"
    input: {intervals: [[0, 1], [2, 3], [4, 5], [6, 7], [8, 9]], newInterval: [1, 1]}
    output: [[0, 1], [2, 3], [4, 5], [6, 7], [8, 9]]
  - name: "edges-4-1"
    input: {intervals: [[100, 255], [256, 257], [10000, 10001], [65535, 65536]], newInterval: [128, 46340]}
    output: [[100, 46340], [65535, 65536]]
  - name: "edges-4-2"
    input: {intervals: [[99998, 99998]], newInterval: [99998, 99999]}
    output: [[99998, 99999]]
  - name: "edges-4-3"
    input: {intervals: [[0, 0], [255, 16384], [32768, 49152], [50001, 100000]], newInterval: [2, 32768]}
    output: [[0, 0], [2, 49152], [50001, 100000]]
  - name: "edges-4-4"
    input: {intervals: [[0, 0], [32768, 32768]], newInterval: [0, 32768]}
    output: [[0, 32768]]
  - name: "edges-4-5"
    input: {intervals: [[1, 128], [254, 65536]], newInterval: [1, 128]}
    output: [[1, 128], [254, 65536]]
  - name: "edges-4-6"
    input: {intervals: [[0, 1], [99995, 99996], [99997, 99998], [99999, 100000]], newInterval: [100000, 100000]}
    output: [[0, 1], [99995, 99996], [99997, 99998], [99999, 100000]]
  - name: "edges-4-7"
    input: {intervals: [[99968, 99998], [99999, 99999]], newInterval: [99968, 99999]}
    output: [[99968, 99999]]
  - name: "edges-4-8"
    input: {intervals: [], newInterval: [100000, 100000]}
    output: [[100000, 100000]]
  - name: "edges-4-9"
    input: {intervals: [[0, 1], [99999, 100000]], newInterval: [46341, 100000]}
    output: [[0, 1], [46341, 100000]]
  - name: "edges-4-10"
    input: {intervals: [], newInterval: [99999, 100000]}
    output: [[99999, 100000]]
  - name: "edges-4-11"
    input: {intervals: [[0, 127], [32768, 99998]], newInterval: [99998, 99999]}
    output: [[0, 127], [32768, 99999]]
  - name: "edges-4-12"
    input: {intervals: [[999, 99996], [99997, 99998], [99999, 100000]], newInterval: [99998, 100000]}
    output: [[999, 99996], [99997, 100000]]
  - name: "edges-4-13"
    input: {intervals: [[9, 46339], [46341, 46341]], newInterval: [10, 65536]}
    output: [[9, 65536]]
  - name: "edges-4-14"
    input: {intervals: [[100, 100]], newInterval: [100, 100]}
    output: [[100, 100]]
  - name: "edges-4-15"
    input: {intervals: [[0, 99998]], newInterval: [127, 127]}
    output: [[0, 99998]]
  - name: "edges-4-16"
    input: {intervals: [[0, 1], [2, 3]], newInterval: [0, 1]}
    output: [[0, 1], [2, 3]]
  - name: "edges-4-17"
    input: {intervals: [[0, 1], [2, 2]], newInterval: [50000, 50000]}
    output: [[0, 1], [2, 2], [50000, 50000]]
  - name: "edges-4-18"
    input: {intervals: [[1, 2], [65504, 65535]], newInterval: [0, 10000]}
    output: [[0, 10000], [65504, 65535]]
  - name: "edges-4-19"
    input: {intervals: [[0, 1000], [99995, 99996], [99997, 99997], [99999, 100000]], newInterval: [65536, 100000]}
    output: [[0, 1000], [65536, 100000]]
  - name: "edges-4-20"
    input: {intervals: [[9999, 9999]], newInterval: [2, 100000]}
    output: [[2, 100000]]
  - name: "edges-4-21"
    input: {intervals: [[0, 0], [99997, 99998], [99999, 100000]], newInterval: [0, 100000]}
    output: [[0, 100000]]
  - name: "edges-4-22"
    input: {intervals: [[0, 10], [11, 100000]], newInterval: [100000, 100000]}
    output: [[0, 10], [11, 100000]]
  - name: "edges-4-23"
    input: {intervals: [[1, 99], [100, 32767], [32768, 49999], [50000, 50001]], newInterval: [1, 32767]}
    output: [[1, 32767], [32768, 49999], [50000, 50001]]
  - name: "edges-4-24"
    input: {intervals: [[1, 10], [5103, 10000], [36619, 80730]], newInterval: [16365, 16365]}
    output: [[1, 10], [5103, 10000], [16365, 16365], [36619, 80730]]
  - name: "edges-4-25"
    input: {intervals: [[0, 1], [2, 3], [4, 16384], [32768, 49152]], newInterval: [256, 100000]}
    output: [[0, 1], [2, 3], [4, 100000]]
  - name: "edges-4-26"
    input: {intervals: [[99997, 99998], [99999, 100000]], newInterval: [99998, 100000]}
    output: [[99997, 100000]]
  - name: "edges-4-27"
    input: {intervals: [[99999, 100000]], newInterval: [100, 100000]}
    output: [[100, 100000]]
  - name: "edges-4-28"
    input: {intervals: [[0, 1], [2, 2], [4, 4], [6, 128]], newInterval: [2, 2]}
    output: [[0, 1], [2, 2], [4, 4], [6, 128]]
  - name: "edges-4-29"
    input: {intervals: [[0, 1], [2, 3], [4, 4], [6, 6]], newInterval: [999, 100000]}
    output: [[0, 1], [2, 3], [4, 4], [6, 6], [999, 100000]]
  - name: "edges-4-30"
    input: {intervals: [[0, 0], [1799, 50048], [65535, 66802]], newInterval: [17106, 32768]}
    output: [[0, 0], [1799, 50048], [65535, 66802]]
  - name: "edges-4-31"
    input: {intervals: [[0, 10000], [99998, 99999]], newInterval: [99999, 99999]}
    output: [[0, 10000], [99998, 99999]]
  - name: "edges-4-32"
    input: {intervals: [[0, 127], [50000, 100000]], newInterval: [50000, 100000]}
    output: [[0, 127], [50000, 100000]]
  - name: "edges-4-33"
    input: {intervals: [[0, 1], [2, 3], [4, 5], [10, 10]], newInterval: [99998, 99999]}
    output: [[0, 1], [2, 3], [4, 5], [10, 10], [99998, 99999]]
  - name: "edges-4-34"
    input: {intervals: [[10, 32768], [99999, 100000]], newInterval: [10000, 100000]}
    output: [[10, 100000]]
  - name: "edges-4-35"
    input: {intervals: [[99999, 99999]], newInterval: [65536, 99999]}
    output: [[65536, 99999]]
  - name: "edges-4-36"
    input: {intervals: [[100, 255], [65536, 99998], [99999, 100000]], newInterval: [99999, 100000]}
    output: [[100, 255], [65536, 99998], [99999, 100000]]
  - name: "edges-4-37"
    input: {intervals: [[1, 1], [3, 65535], [99999, 100000]], newInterval: [50001, 99998]}
    output: [[1, 1], [3, 99998], [99999, 100000]]
  - name: "edges-4-38"
    input: {intervals: [[0, 0], [128, 11800], [29063, 33722], [41029, 69284]], newInterval: [0, 24025]}
    output: [[0, 24025], [29063, 33722], [41029, 69284]]
  - name: "edges-4-39"
    input: {intervals: [[0, 1], [2, 46341], [49999, 50001], [65536, 100000]], newInterval: [0, 0]}
    output: [[0, 1], [2, 46341], [49999, 50001], [65536, 100000]]
  - name: "edges-4-40"
    input: {intervals: [[0, 1], [9, 65536], [65537, 65537]], newInterval: [0, 65536]}
    output: [[0, 65536], [65537, 65537]]
  - name: "generate-4-1"
    input: {intervals: [[3, 6], [9, 10], [13, 13]], newInterval: [11, 23]}
    output: [[3, 6], [9, 10], [11, 23]]
  - name: "generate-4-2"
    input: {intervals: [[3, 5], [9, 9]], newInterval: [2, 9]}
    output: [[2, 9]]
  - name: "generate-4-3"
    input: {intervals: [[1, 1], [2, 4]], newInterval: [2, 4]}
    output: [[1, 1], [2, 4]]
  - name: "generate-4-4"
    input: {intervals: [[2, 3], [4, 4], [7, 10], [14, 16]], newInterval: [10, 21]}
    output: [[2, 3], [4, 4], [7, 21]]
  - name: "generate-4-5"
    input: {intervals: [[3, 4], [6, 6], [8, 9], [13, 13]], newInterval: [6, 7]}
    output: [[3, 4], [6, 7], [8, 9], [13, 13]]
  - name: "generate-4-6"
    input: {intervals: [[0, 0], [1, 1], [5, 7], [11, 12]], newInterval: [9, 10]}
    output: [[0, 0], [1, 1], [5, 7], [9, 10], [11, 12]]
  - name: "generate-4-7"
    input: {intervals: [[1, 2], [4, 5], [8, 9], [12, 12]], newInterval: [2, 10]}
    output: [[1, 10], [12, 12]]
  - name: "generate-4-8"
    input: {intervals: [[1, 2], [6, 6], [8, 11]], newInterval: [12, 13]}
    output: [[1, 2], [6, 6], [8, 11], [12, 13]]
  - name: "generate-4-9"
    input: {intervals: [[1, 1], [3, 3], [7, 8]], newInterval: [9, 10]}
    output: [[1, 1], [3, 3], [7, 8], [9, 10]]
  - name: "generate-4-10"
    input: {intervals: [[1, 2], [4, 6]], newInterval: [3, 7]}
    output: [[1, 2], [3, 7]]
  - name: "generate-4-11"
    input: {intervals: [[1, 3], [7, 8], [10, 12]], newInterval: [5, 8]}
    output: [[1, 3], [5, 8], [10, 12]]
  - name: "generate-4-12"
    input: {intervals: [[3, 4], [8, 10], [14, 15], [16, 16]], newInterval: [11, 14]}
    output: [[3, 4], [8, 10], [11, 15], [16, 16]]
  - name: "generate-4-13"
    input: {intervals: [[2, 4], [5, 8], [11, 12], [13, 13]], newInterval: [9, 11]}
    output: [[2, 4], [5, 8], [9, 12], [13, 13]]
  - name: "generate-4-14"
    input: {intervals: [[1, 2], [3, 6], [10, 12], [14, 15]], newInterval: [13, 13]}
    output: [[1, 2], [3, 6], [10, 12], [13, 13], [14, 15]]
  - name: "generate-4-15"
    input: {intervals: [[1, 4], [6, 8], [9, 10]], newInterval: [3, 9]}
    output: [[1, 10]]
  - name: "generate-4-16"
    input: {intervals: [[2, 3], [7, 8]], newInterval: [3, 12]}
    output: [[2, 12]]
  - name: "generate-4-17"
    input: {intervals: [[3, 3]], newInterval: [4, 7]}
    output: [[3, 3], [4, 7]]
  - name: "generate-4-18"
    input: {intervals: [[1, 2], [5, 8], [10, 11], [13, 15]], newInterval: [7, 9]}
    output: [[1, 2], [5, 9], [10, 11], [13, 15]]
  - name: "generate-4-19"
    input: {intervals: [[0, 3]], newInterval: [0, 2]}
    output: [[0, 3]]
  - name: "generate-4-20"
    input: {intervals: [[0, 3], [4, 6]], newInterval: [4, 5]}
    output: [[0, 3], [4, 6]]
  - name: "generate-4-21"
    input: {intervals: [[2, 3], [7, 10]], newInterval: [6, 7]}
    output: [[2, 3], [6, 10]]
  - name: "generate-4-22"
    input: {intervals: [[1, 2], [5, 5], [8, 10], [14, 15]], newInterval: [14, 17]}
    output: [[1, 2], [5, 5], [8, 10], [14, 17]]
  - name: "generate-4-23"
    input: {intervals: [[3, 4]], newInterval: [0, 3]}
    output: [[0, 4]]
  - name: "generate-4-24"
    input: {intervals: [[1, 1], [5, 6], [7, 9], [13, 16]], newInterval: [18, 19]}
    output: [[1, 1], [5, 6], [7, 9], [13, 16], [18, 19]]
  - name: "generate-4-25"
    input: {intervals: [], newInterval: [2, 3]}
    output: [[2, 3]]
  - name: "generate-4-26"
    input: {intervals: [[1, 4], [5, 8]], newInterval: [0, 3]}
    output: [[0, 4], [5, 8]]
  - name: "generate-4-27"
    input: {intervals: [[3, 3], [7, 10], [12, 13]], newInterval: [10, 10]}
    output: [[3, 3], [7, 10], [12, 13]]
  - name: "generate-4-28"
    input: {intervals: [[3, 5]], newInterval: [6, 11]}
    output: [[3, 5], [6, 11]]
  - name: "generate-4-29"
    input: {intervals: [[1, 2]], newInterval: [6, 9]}
    output: [[1, 2], [6, 9]]
  - name: "generate-4-30"
    input: {intervals: [[0, 2], [4, 5]], newInterval: [6, 13]}
    output: [[0, 2], [4, 5], [6, 13]]
  - name: "generate-4-31"
    input: {intervals: [], newInterval: [0, 3]}
    output: [[0, 3]]
  - name: "generate-4-32"
    input: {intervals: [[3, 3]], newInterval: [3, 5]}
    output: [[3, 5]]
  - name: "generate-4-33"
    input: {intervals: [[2, 2], [5, 6], [10, 11]], newInterval: [10, 12]}
    output: [[2, 2], [5, 6], [10, 12]]
  - name: "generate-4-34"
    input: {intervals: [[0, 0], [1, 3], [7, 7]], newInterval: [0, 2]}
    output: [[0, 3], [7, 7]]
  - name: "generate-4-35"
    input: {intervals: [[3, 6]], newInterval: [1, 1]}
    output: [[1, 1], [3, 6]]
  - name: "generate-4-36"
    input: {intervals: [[2, 4], [5, 7], [8, 11]], newInterval: [12, 20]}
    output: [[2, 4], [5, 7], [8, 11], [12, 20]]
  - name: "generate-4-37"
    input: {intervals: [[1, 3], [6, 8], [12, 12], [16, 16]], newInterval: [11, 12]}
    output: [[1, 3], [6, 8], [11, 12], [16, 16]]
  - name: "generate-4-38"
    input: {intervals: [[0, 2], [4, 6]], newInterval: [2, 4]}
    output: [[0, 6]]
  - name: "generate-4-39"
    input: {intervals: [[2, 5], [9, 12], [15, 15]], newInterval: [15, 18]}
    output: [[2, 5], [9, 12], [15, 18]]
  - name: "generate-4-40"
    input: {intervals: [[3, 5], [6, 9], [13, 13], [15, 17]], newInterval: [6, 16]}
    output: [[3, 5], [6, 17]]
  - name: "generate-4-41"
    input: {intervals: [[1, 1], [5, 5]], newInterval: [4, 6]}
    output: [[1, 1], [4, 6]]
  - name: "generate-4-42"
    input: {intervals: [[1, 1], [5, 6]], newInterval: [8, 10]}
    output: [[1, 1], [5, 6], [8, 10]]
  - name: "generate-4-43"
    input: {intervals: [[1, 2]], newInterval: [4, 5]}
    output: [[1, 2], [4, 5]]
  - name: "generate-4-44"
    input: {intervals: [[1, 4]], newInterval: [5, 7]}
    output: [[1, 4], [5, 7]]
  - name: "generate-4-45"
    input: {intervals: [[2, 2], [3, 3]], newInterval: [6, 8]}
    output: [[2, 2], [3, 3], [6, 8]]
  - name: "generate-4-46"
    input: {intervals: [[1, 3], [7, 9], [11, 13], [16, 19]], newInterval: [0, 0]}
    output: [[0, 0], [1, 3], [7, 9], [11, 13], [16, 19]]
  - name: "generate-4-47"
    input: {intervals: [[1, 4], [5, 7], [10, 13], [16, 16]], newInterval: [10, 28]}
    output: [[1, 4], [5, 7], [10, 28]]
  - name: "generate-4-48"
    input: {intervals: [[2, 2], [6, 8], [11, 13]], newInterval: [8, 9]}
    output: [[2, 2], [6, 9], [11, 13]]
  - name: "generate-4-49"
    input: {intervals: [[0, 3], [6, 7], [11, 14], [17, 20]], newInterval: [6, 7]}
    output: [[0, 3], [6, 7], [11, 14], [17, 20]]
  - name: "generate-4-50"
    input: {intervals: [[0, 0], [4, 5], [7, 8], [9, 10]], newInterval: [11, 11]}
    output: [[0, 0], [4, 5], [7, 8], [9, 10], [11, 11]]
  - name: "generate-4-51"
    input: {intervals: [[0, 1], [5, 5], [8, 10]], newInterval: [0, 1]}
    output: [[0, 1], [5, 5], [8, 10]]
  - name: "generate-4-52"
    input: {intervals: [[1, 4]], newInterval: [3, 5]}
    output: [[1, 5]]
  - name: "generate-4-53"
    input: {intervals: [[3, 4]], newInterval: [4, 4]}
    output: [[3, 4]]
  - name: "generate-4-54"
    input: {intervals: [[3, 4], [8, 8], [10, 11]], newInterval: [4, 5]}
    output: [[3, 5], [8, 8], [10, 11]]
  - name: "generate-4-55"
    input: {intervals: [[1, 4]], newInterval: [8, 10]}
    output: [[1, 4], [8, 10]]
  - name: "generate-4-56"
    input: {intervals: [[0, 3]], newInterval: [4, 8]}
    output: [[0, 3], [4, 8]]
  - name: "generate-4-57"
    input: {intervals: [[1, 1]], newInterval: [1, 3]}
    output: [[1, 3]]
  - name: "generate-4-58"
    input: {intervals: [], newInterval: [1, 4]}
    output: [[1, 4]]
  - name: "generate-4-59"
    input: {intervals: [[2, 3]], newInterval: [0, 0]}
    output: [[0, 0], [2, 3]]
  - name: "generate-4-60"
    input: {intervals: [[1, 4], [5, 6]], newInterval: [0, 3]}
    output: [[0, 4], [5, 6]]
  - name: "generate-4-61"
    input: {intervals: [[0, 2], [5, 5]], newInterval: [4, 4]}
    output: [[0, 2], [4, 4], [5, 5]]
  - name: "generate-4-62"
    input: {intervals: [[3, 5]], newInterval: [2, 3]}
    output: [[2, 5]]
  - name: "generate-4-63"
    input: {intervals: [[0, 0], [3, 6]], newInterval: [2, 5]}
    output: [[0, 0], [2, 6]]
  - name: "generate-4-64"
    input: {intervals: [[0, 0], [2, 2], [6, 8]], newInterval: [5, 8]}
    output: [[0, 0], [2, 2], [5, 8]]
  - name: "generate-4-65"
    input: {intervals: [[1, 2], [5, 8]], newInterval: [1, 1]}
    output: [[1, 2], [5, 8]]
  - name: "generate-4-66"
    input: {intervals: [[3, 4], [5, 5], [6, 8]], newInterval: [7, 16]}
    output: [[3, 4], [5, 5], [6, 16]]
  - name: "generate-4-67"
    input: {intervals: [[0, 1], [5, 6]], newInterval: [3, 4]}
    output: [[0, 1], [3, 4], [5, 6]]
  - name: "generate-4-68"
    input: {intervals: [[1, 3], [4, 5], [7, 10], [11, 13]], newInterval: [0, 1]}
    output: [[0, 3], [4, 5], [7, 10], [11, 13]]
  - name: "generate-4-69"
    input: {intervals: [[0, 3], [5, 5], [8, 10]], newInterval: [2, 7]}
    output: [[0, 7], [8, 10]]
  - name: "generate-4-70"
    input: {intervals: [[1, 4], [5, 7]], newInterval: [1, 10]}
    output: [[1, 10]]
  - name: "generate-4-71"
    input: {intervals: [[1, 3], [6, 7], [8, 9]], newInterval: [2, 3]}
    output: [[1, 3], [6, 7], [8, 9]]
  - name: "generate-4-72"
    input: {intervals: [[0, 0], [3, 6], [10, 12], [15, 16]], newInterval: [13, 15]}
    output: [[0, 0], [3, 6], [10, 12], [13, 16]]
  - name: "generate-4-73"
    input: {intervals: [[0, 2], [3, 3]], newInterval: [2, 4]}
    output: [[0, 4]]
  - name: "generate-4-74"
    input: {intervals: [[0, 2], [4, 6]], newInterval: [4, 11]}
    output: [[0, 2], [4, 11]]
  - name: "generate-4-75"
    input: {intervals: [[2, 4], [7, 8]], newInterval: [1, 12]}
    output: [[1, 12]]
  - name: "generate-4-76"
    input: {intervals: [[2, 3], [6, 9], [12, 15], [19, 20]], newInterval: [17, 33]}
    output: [[2, 3], [6, 9], [12, 15], [17, 33]]
  - name: "generate-4-77"
    input: {intervals: [[1, 1], [5, 7]], newInterval: [2, 3]}
    output: [[1, 1], [2, 3], [5, 7]]
  - name: "generate-4-78"
    input: {intervals: [[3, 4], [8, 9]], newInterval: [8, 9]}
    output: [[3, 4], [8, 9]]
  - name: "generate-4-79"
    input: {intervals: [[3, 5], [9, 12]], newInterval: [5, 5]}
    output: [[3, 5], [9, 12]]
  - name: "generate-4-80"
    input: {intervals: [[1, 3], [7, 8], [9, 11]], newInterval: [2, 2]}
    output: [[1, 3], [7, 8], [9, 11]]
  - name: "generate-4-81"
    input: {intervals: [[3, 6], [8, 8]], newInterval: [0, 1]}
    output: [[0, 1], [3, 6], [8, 8]]
  - name: "generate-4-82"
    input: {intervals: [[0, 0]], newInterval: [2, 3]}
    output: [[0, 0], [2, 3]]
  - name: "generate-4-83"
    input: {intervals: [[0, 2], [3, 4]], newInterval: [0, 2]}
    output: [[0, 2], [3, 4]]
  - name: "generate-4-84"
    input: {intervals: [[2, 4], [7, 8]], newInterval: [1, 8]}
    output: [[1, 8]]
  - name: "generate-4-85"
    input: {intervals: [[0, 3], [6, 7], [10, 13]], newInterval: [1, 1]}
    output: [[0, 3], [6, 7], [10, 13]]
  - name: "generate-4-86"
    input: {intervals: [[2, 4], [7, 7], [11, 12], [13, 13]], newInterval: [13, 14]}
    output: [[2, 4], [7, 7], [11, 12], [13, 14]]
  - name: "generate-4-87"
    input: {intervals: [[2, 3], [5, 8], [9, 12], [14, 17]], newInterval: [0, 3]}
    output: [[0, 3], [5, 8], [9, 12], [14, 17]]
  - name: "generate-4-88"
    input: {intervals: [], newInterval: [3, 4]}
    output: [[3, 4]]
  - name: "generate-4-89"
    input: {intervals: [[3, 4]], newInterval: [1, 2]}
    output: [[1, 2], [3, 4]]
  - name: "generate-4-90"
    input: {intervals: [[1, 2], [5, 8]], newInterval: [9, 11]}
    output: [[1, 2], [5, 8], [9, 11]]
  - name: "generate-9-1"
    input: {intervals: [[2, 3], [5, 8]], newInterval: [2, 4]}
    output: [[2, 4], [5, 8]]
  - name: "generate-9-2"
    input: {intervals: [[3, 3], [6, 9], [13, 16], [19, 22], [25, 27], [28, 29], [33, 35], [36, 38]], newInterval: [15, 21]}
    output: [[3, 3], [6, 9], [13, 22], [25, 27], [28, 29], [33, 35], [36, 38]]
  - name: "generate-9-3"
    input: {intervals: [[0, 1], [3, 6], [8, 8], [11, 13], [16, 19], [23, 23], [25, 28]], newInterval: [30, 47]}
    output: [[0, 1], [3, 6], [8, 8], [11, 13], [16, 19], [23, 23], [25, 28], [30, 47]]
  - name: "generate-9-4"
    input: {intervals: [[0, 0], [4, 6], [10, 11], [15, 18], [20, 22], [24, 25], [28, 29]], newInterval: [5, 11]}
    output: [[0, 0], [4, 11], [15, 18], [20, 22], [24, 25], [28, 29]]
  - name: "generate-9-5"
    input: {intervals: [[2, 2], [6, 6], [7, 9], [11, 14], [15, 17], [18, 19], [21, 23], [27, 27], [28, 28]], newInterval: [12, 14]}
    output: [[2, 2], [6, 6], [7, 9], [11, 14], [15, 17], [18, 19], [21, 23], [27, 27], [28, 28]]
  - name: "generate-9-6"
    input: {intervals: [[3, 6]], newInterval: [7, 14]}
    output: [[3, 6], [7, 14]]
  - name: "generate-9-7"
    input: {intervals: [[2, 3], [7, 10], [14, 16], [19, 20], [21, 24], [26, 26], [27, 27], [30, 32]], newInterval: [30, 47]}
    output: [[2, 3], [7, 10], [14, 16], [19, 20], [21, 24], [26, 26], [27, 27], [30, 47]]
  - name: "generate-9-8"
    input: {intervals: [[3, 6]], newInterval: [4, 4]}
    output: [[3, 6]]
  - name: "generate-9-9"
    input: {intervals: [[3, 6]], newInterval: [4, 6]}
    output: [[3, 6]]
  - name: "generate-9-10"
    input: {intervals: [[1, 1], [3, 5], [6, 8], [12, 14], [15, 17], [19, 21], [24, 25], [28, 31]], newInterval: [15, 18]}
    output: [[1, 1], [3, 5], [6, 8], [12, 14], [15, 18], [19, 21], [24, 25], [28, 31]]
  - name: "generate-9-11"
    input: {intervals: [[2, 5], [8, 11]], newInterval: [15, 17]}
    output: [[2, 5], [8, 11], [15, 17]]
  - name: "generate-9-12"
    input: {intervals: [[0, 1], [5, 5], [6, 9], [10, 12], [15, 17], [21, 24]], newInterval: [4, 4]}
    output: [[0, 1], [4, 4], [5, 5], [6, 9], [10, 12], [15, 17], [21, 24]]
  - name: "generate-9-13"
    input: {intervals: [[0, 0], [2, 4], [8, 11], [12, 12], [15, 18]], newInterval: [21, 21]}
    output: [[0, 0], [2, 4], [8, 11], [12, 12], [15, 18], [21, 21]]
  - name: "generate-9-14"
    input: {intervals: [[2, 5], [7, 7]], newInterval: [5, 9]}
    output: [[2, 9]]
  - name: "generate-9-15"
    input: {intervals: [[0, 2], [6, 8]], newInterval: [0, 0]}
    output: [[0, 2], [6, 8]]
  - name: "generate-9-16"
    input: {intervals: [[0, 2], [3, 3], [6, 8], [10, 13]], newInterval: [3, 15]}
    output: [[0, 2], [3, 15]]
  - name: "generate-9-17"
    input: {intervals: [[3, 3], [6, 7], [10, 13], [17, 17], [18, 21], [25, 25], [28, 31], [35, 38]], newInterval: [4, 4]}
    output: [[3, 3], [4, 4], [6, 7], [10, 13], [17, 17], [18, 21], [25, 25], [28, 31], [35, 38]]
  - name: "generate-9-18"
    input: {intervals: [[2, 4], [8, 9]], newInterval: [8, 11]}
    output: [[2, 4], [8, 11]]
  - name: "generate-9-19"
    input: {intervals: [[0, 2], [3, 5], [9, 9], [11, 12], [16, 18], [22, 25], [29, 29], [31, 33]], newInterval: [8, 38]}
    output: [[0, 2], [3, 5], [8, 38]]
  - name: "generate-9-20"
    input: {intervals: [[2, 2], [6, 9], [11, 12], [13, 14], [16, 17], [21, 23]], newInterval: [14, 18]}
    output: [[2, 2], [6, 9], [11, 12], [13, 18], [21, 23]]
  - name: "generate-9-21"
    input: {intervals: [[0, 3], [7, 10]], newInterval: [3, 4]}
    output: [[0, 4], [7, 10]]
  - name: "generate-9-22"
    input: {intervals: [[0, 1], [2, 2], [4, 7], [8, 8], [11, 11], [13, 16], [20, 22]], newInterval: [8, 23]}
    output: [[0, 1], [2, 2], [4, 7], [8, 23]]
  - name: "generate-9-23"
    input: {intervals: [[1, 2], [4, 5]], newInterval: [6, 8]}
    output: [[1, 2], [4, 5], [6, 8]]
  - name: "generate-9-24"
    input: {intervals: [[3, 6], [7, 8], [10, 11], [13, 14], [16, 16], [18, 20]], newInterval: [21, 21]}
    output: [[3, 6], [7, 8], [10, 11], [13, 14], [16, 16], [18, 20], [21, 21]]
  - name: "generate-9-25"
    input: {intervals: [[0, 1], [5, 6], [10, 13], [15, 17], [21, 21], [25, 27], [29, 31], [34, 35], [38, 38]], newInterval: [6, 6]}
    output: [[0, 1], [5, 6], [10, 13], [15, 17], [21, 21], [25, 27], [29, 31], [34, 35], [38, 38]]
  - name: "generate-9-26"
    input: {intervals: [[1, 4], [7, 8], [9, 10], [12, 14], [17, 20]], newInterval: [1, 10]}
    output: [[1, 10], [12, 14], [17, 20]]
  - name: "generate-9-27"
    input: {intervals: [[3, 3], [4, 6], [8, 8], [11, 11], [14, 14], [17, 17], [18, 18], [22, 22], [23, 26]], newInterval: [5, 6]}
    output: [[3, 3], [4, 6], [8, 8], [11, 11], [14, 14], [17, 17], [18, 18], [22, 22], [23, 26]]
  - name: "generate-9-28"
    input: {intervals: [[3, 6], [10, 13], [16, 16], [18, 21], [24, 25], [29, 32], [33, 33]], newInterval: [30, 44]}
    output: [[3, 6], [10, 13], [16, 16], [18, 21], [24, 25], [29, 44]]
  - name: "generate-9-29"
    input: {intervals: [[1, 2], [3, 5], [6, 6], [7, 8], [11, 14], [17, 17], [19, 19], [21, 21], [24, 26]], newInterval: [21, 29]}
    output: [[1, 2], [3, 5], [6, 6], [7, 8], [11, 14], [17, 17], [19, 19], [21, 29]]
  - name: "generate-9-30"
    input: {intervals: [[1, 3], [6, 8], [10, 10], [14, 16]], newInterval: [11, 23]}
    output: [[1, 3], [6, 8], [10, 10], [11, 23]]
  - name: "generate-9-31"
    input: {intervals: [], newInterval: [2, 5]}
    output: [[2, 5]]
  - name: "generate-9-32"
    input: {intervals: [[1, 3], [4, 6], [9, 9], [10, 10], [14, 16]], newInterval: [6, 7]}
    output: [[1, 3], [4, 7], [9, 9], [10, 10], [14, 16]]
  - name: "generate-9-33"
    input: {intervals: [[0, 3], [7, 7], [8, 9], [12, 13], [17, 18], [22, 24]], newInterval: [13, 13]}
    output: [[0, 3], [7, 7], [8, 9], [12, 13], [17, 18], [22, 24]]
  - name: "generate-9-34"
    input: {intervals: [[3, 6], [9, 10], [14, 16], [18, 20], [21, 22], [23, 23], [27, 29], [33, 34]], newInterval: [22, 25]}
    output: [[3, 6], [9, 10], [14, 16], [18, 20], [21, 25], [27, 29], [33, 34]]
  - name: "generate-9-35"
    input: {intervals: [[2, 5], [6, 6], [9, 11], [12, 15]], newInterval: [7, 8]}
    output: [[2, 5], [6, 6], [7, 8], [9, 11], [12, 15]]
  - name: "generate-9-36"
    input: {intervals: [[2, 5], [9, 10], [12, 13], [15, 15], [19, 19]], newInterval: [3, 6]}
    output: [[2, 6], [9, 10], [12, 13], [15, 15], [19, 19]]
  - name: "generate-9-37"
    input: {intervals: [[1, 4]], newInterval: [3, 4]}
    output: [[1, 4]]
  - name: "generate-9-38"
    input: {intervals: [[2, 5]], newInterval: [3, 6]}
    output: [[2, 6]]
  - name: "generate-9-39"
    input: {intervals: [[2, 5], [8, 9], [10, 12], [15, 16], [17, 19], [20, 20]], newInterval: [11, 14]}
    output: [[2, 5], [8, 9], [10, 14], [15, 16], [17, 19], [20, 20]]
  - name: "generate-9-40"
    input: {intervals: [[1, 1]], newInterval: [4, 7]}
    output: [[1, 1], [4, 7]]
  - name: "generate-9-41"
    input: {intervals: [[1, 2]], newInterval: [2, 3]}
    output: [[1, 3]]
  - name: "generate-9-42"
    input: {intervals: [[0, 2], [3, 3], [7, 7], [9, 9], [13, 14]], newInterval: [1, 1]}
    output: [[0, 2], [3, 3], [7, 7], [9, 9], [13, 14]]
  - name: "generate-9-43"
    input: {intervals: [[1, 4], [6, 8], [12, 15], [16, 18], [21, 24], [27, 28]], newInterval: [25, 54]}
    output: [[1, 4], [6, 8], [12, 15], [16, 18], [21, 24], [25, 54]]
  - name: "generate-9-44"
    input: {intervals: [[1, 1], [3, 6], [10, 12], [13, 13], [17, 17], [19, 22], [25, 28]], newInterval: [21, 40]}
    output: [[1, 1], [3, 6], [10, 12], [13, 13], [17, 17], [19, 40]]
  - name: "generate-9-45"
    input: {intervals: [[0, 2], [3, 4], [7, 7], [10, 13], [16, 17], [18, 20], [24, 27], [31, 34]], newInterval: [34, 50]}
    output: [[0, 2], [3, 4], [7, 7], [10, 13], [16, 17], [18, 20], [24, 27], [31, 50]]
  - name: "generate-9-46"
    input: {intervals: [[1, 1], [4, 7], [11, 11], [14, 15], [16, 17], [19, 21]], newInterval: [9, 9]}
    output: [[1, 1], [4, 7], [9, 9], [11, 11], [14, 15], [16, 17], [19, 21]]
  - name: "generate-9-47"
    input: {intervals: [[1, 3], [5, 7], [8, 11], [14, 14], [15, 16], [18, 18], [19, 20], [22, 25]], newInterval: [9, 27]}
    output: [[1, 3], [5, 7], [8, 27]]
  - name: "generate-9-48"
    input: {intervals: [[3, 4], [8, 11]], newInterval: [12, 18]}
    output: [[3, 4], [8, 11], [12, 18]]
  - name: "generate-9-49"
    input: {intervals: [[3, 3], [7, 7], [10, 12], [13, 13], [16, 19], [22, 24], [26, 28], [32, 32]], newInterval: [18, 21]}
    output: [[3, 3], [7, 7], [10, 12], [13, 13], [16, 21], [22, 24], [26, 28], [32, 32]]
  - name: "generate-9-50"
    input: {intervals: [[3, 4], [8, 10], [13, 14], [17, 18], [19, 19], [23, 26], [28, 30], [34, 37]], newInterval: [39, 60]}
    output: [[3, 4], [8, 10], [13, 14], [17, 18], [19, 19], [23, 26], [28, 30], [34, 37], [39, 60]]
  - name: "generate-9-51"
    input: {intervals: [[2, 4], [7, 10], [14, 15], [19, 21], [22, 25]], newInterval: [22, 23]}
    output: [[2, 4], [7, 10], [14, 15], [19, 21], [22, 25]]
  - name: "generate-9-52"
    input: {intervals: [[3, 3], [7, 7], [11, 13], [17, 19], [21, 23]], newInterval: [24, 25]}
    output: [[3, 3], [7, 7], [11, 13], [17, 19], [21, 23], [24, 25]]
  - name: "generate-9-53"
    input: {intervals: [[2, 2], [6, 9], [12, 14], [18, 20], [23, 23], [26, 28], [30, 30]], newInterval: [24, 30]}
    output: [[2, 2], [6, 9], [12, 14], [18, 20], [23, 23], [24, 30]]
  - name: "generate-9-54"
    input: {intervals: [[2, 4], [7, 7], [11, 13], [16, 18], [21, 21]], newInterval: [18, 21]}
    output: [[2, 4], [7, 7], [11, 13], [16, 21]]
  - name: "generate-9-55"
    input: {intervals: [[0, 1], [5, 5]], newInterval: [0, 6]}
    output: [[0, 6]]
  - name: "generate-9-56"
    input: {intervals: [[2, 4], [7, 7], [8, 10], [13, 13], [17, 20], [21, 21], [24, 24], [25, 27], [29, 32]], newInterval: [17, 18]}
    output: [[2, 4], [7, 7], [8, 10], [13, 13], [17, 20], [21, 21], [24, 24], [25, 27], [29, 32]]
  - name: "generate-9-57"
    input: {intervals: [[1, 4], [5, 5], [8, 11]], newInterval: [5, 6]}
    output: [[1, 4], [5, 6], [8, 11]]
  - name: "generate-9-58"
    input: {intervals: [[3, 3], [5, 7]], newInterval: [5, 6]}
    output: [[3, 3], [5, 7]]
  - name: "generate-9-59"
    input: {intervals: [[1, 4], [5, 6], [7, 9], [12, 14]], newInterval: [6, 8]}
    output: [[1, 4], [5, 9], [12, 14]]
  - name: "generate-9-60"
    input: {intervals: [[2, 4], [6, 9], [10, 12], [13, 13], [17, 17], [21, 21], [22, 25], [26, 29], [31, 33]], newInterval: [11, 14]}
    output: [[2, 4], [6, 9], [10, 14], [17, 17], [21, 21], [22, 25], [26, 29], [31, 33]]
  - name: "generate-9-61"
    input: {intervals: [[3, 3], [5, 6], [9, 12], [16, 17], [18, 18], [19, 19]], newInterval: [21, 21]}
    output: [[3, 3], [5, 6], [9, 12], [16, 17], [18, 18], [19, 19], [21, 21]]
  - name: "generate-9-62"
    input: {intervals: [[3, 4], [6, 9], [10, 12], [16, 16]], newInterval: [8, 18]}
    output: [[3, 4], [6, 18]]
  - name: "generate-9-63"
    input: {intervals: [[1, 4], [7, 7], [9, 11]], newInterval: [2, 4]}
    output: [[1, 4], [7, 7], [9, 11]]
  - name: "generate-9-64"
    input: {intervals: [[0, 1], [4, 7], [11, 14], [17, 20], [24, 24], [25, 25], [27, 27]], newInterval: [22, 22]}
    output: [[0, 1], [4, 7], [11, 14], [17, 20], [22, 22], [24, 24], [25, 25], [27, 27]]
  - name: "generate-9-65"
    input: {intervals: [[3, 4], [5, 6], [7, 10], [14, 16], [19, 19], [23, 25], [28, 30], [32, 35], [37, 37]], newInterval: [7, 10]}
    output: [[3, 4], [5, 6], [7, 10], [14, 16], [19, 19], [23, 25], [28, 30], [32, 35], [37, 37]]
  - name: "generate-9-66"
    input: {intervals: [], newInterval: [1, 3]}
    output: [[1, 3]]
  - name: "generate-9-67"
    input: {intervals: [[1, 3], [5, 7], [9, 11], [13, 15], [19, 19], [21, 24], [27, 29], [31, 34], [37, 37]], newInterval: [0, 24]}
    output: [[0, 24], [27, 29], [31, 34], [37, 37]]
  - name: "generate-9-68"
    input: {intervals: [[1, 2], [5, 5], [9, 11], [15, 16], [18, 18], [21, 23], [26, 26], [29, 32]], newInterval: [27, 29]}
    output: [[1, 2], [5, 5], [9, 11], [15, 16], [18, 18], [21, 23], [26, 26], [27, 32]]
  - name: "generate-9-69"
    input: {intervals: [[1, 1], [5, 6]], newInterval: [7, 9]}
    output: [[1, 1], [5, 6], [7, 9]]
  - name: "generate-9-70"
    input: {intervals: [[1, 3], [6, 8], [9, 9], [11, 12], [15, 15]], newInterval: [3, 6]}
    output: [[1, 8], [9, 9], [11, 12], [15, 15]]
  - name: "largest-10000-1"
    generate: {with: largest, size: 10000, seed: 10000001, digest: 4bcadb4e197ab62a8183c744d08b6dcc}
    output_digest: "2b289686aed0d87bb3b50361809b04bb"
  - name: "largest-10000-2"
    generate: {with: largest, size: 10000, seed: 10000002, digest: 3ae199164072e9e4ee067f38fbd3706f}
    output_digest: "0f13ca4427ab4964b934e59868066d5d"
  - name: "worst-10000-1"
    generate: {with: worst, size: 10000, seed: 10000001, digest: 7e7630131569faae0d618b3307f1190b}
    output_digest: "a5073008424fbeb433d164fda7583dcd"
  - name: "worst-10000-2"
    generate: {with: worst, size: 10000, seed: 10000002, digest: 7fd7e88b556664af6a5de33de0b1e572}
    output_digest: "f909ad8092e9dc4bb77aabc9e9a92cbc"
