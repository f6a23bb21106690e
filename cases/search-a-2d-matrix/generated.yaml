# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-3-1"
    input: {matrix: [[9984, 9987, 9988], [9990, 9992, 9994]], target: 9989}
    output: false
  - name: "generate-3-2"
    input: {matrix: [[-9997, -9994], [-9991, -9988], [-9985, -9985]], target: -9990}
    output: false
  - name: "generate-3-3"
    input: {matrix: [[9993], [9996], [9997]], target: 9995}
    output: false
  - name: "generate-3-4"
    input: {matrix: [[-9999], [-9998]], target: -9997}
    output: false
  - name: "generate-3-5"
    input: {matrix: [[1, 4], [5, 6]], target: 4}
    output: true
  - name: "generate-3-6"
    input: {matrix: [[1]], target: 1}
    output: true
  - name: "generate-3-7"
    input: {matrix: [[-9999, -9996, -9993], [-9991, -9988, -9986]], target: -9998}
    output: false
  - name: "generate-3-8"
    input: {matrix: [[-9998], [-9996]], target: -9995}
    output: false
  - name: "generate-3-9"
    input: {matrix: [[9994, 9995, 9995]], target: 9994}
    output: true
  - name: "generate-3-10"
    input: {matrix: [[-9998]], target: -9998}
    output: true
  - name: "generate-3-11"
    input: {matrix: [[0], [3]], target: 3}
    output: true
  - name: "generate-3-12"
    input: {matrix: [[0], [2]], target: -1}
    output: false
  - name: "generate-3-13"
    input: {matrix: [[-9997], [-9996], [-9995]], target: -9998}
    output: false
  - name: "generate-3-14"
    input: {matrix: [[-3, -2, 0], [3, 6, 8], [9, 11, 13]], target: 9}
    output: true
  - name: "generate-3-15"
    input: {matrix: [[-9998, -9998, -9997]], target: -9998}
    output: true
  - name: "generate-3-16"
    input: {matrix: [[-9997, -9996, -9995], [-9993, -9991, -9989]], target: -9996}
    output: true
  - name: "generate-3-17"
    input: {matrix: [[9984, 9985], [9986, 9987], [9988, 9991]], target: 9983}
    output: false
  - name: "generate-3-18"
    input: {matrix: [[-2, 1], [2, 2], [4, 7]], target: -1}
    output: false
  - name: "generate-3-19"
    input: {matrix: [[-9999, -9998, -9996], [-9994, -9994, -9993]], target: -9992}
    output: false
  - name: "generate-3-20"
    input: {matrix: [[9994, 9997, 9999]], target: 9995}
    output: false
  - name: "generate-3-21"
    input: {matrix: [[9993, 9994, 9994]], target: 9993}
    output: true
  - name: "generate-3-22"
    input: {matrix: [[-3, -2, 0], [2, 4, 7], [8, 9, 12]], target: 8}
    output: true
  - name: "generate-3-23"
    input: {matrix: [[-9997, -9997], [-9994, -9991], [-9990, -9989]], target: -9990}
    output: true
  - name: "generate-3-24"
    input: {matrix: [[2, 3]], target: 2}
    output: true
  - name: "generate-3-25"
    input: {matrix: [[-9998, -9997, -9996], [-9994, -9992, -9990]], target: -9994}
    output: true
  - name: "generate-3-26"
    input: {matrix: [[-9998, -9996, -9994], [-9993, -9991, -9989], [-9988, -9985, -9982]], target: -9992}
    output: false
  - name: "generate-3-27"
    input: {matrix: [[9994], [9996], [9999]], target: 9998}
    output: false
  - name: "generate-3-28"
    input: {matrix: [[0], [1], [3]], target: 2}
    output: false
  - name: "generate-3-29"
    input: {matrix: [[-9998, -9995, -9994]], target: -9993}
    output: false
  - name: "generate-3-30"
    input: {matrix: [[-4, -3, -2], [-1, 0, 2], [5, 7, 10]], target: -1}
    output: true
  - name: "generate-3-31"
    input: {matrix: [[0, 3], [5, 8]], target: 5}
    output: true
  - name: "generate-3-32"
    input: {matrix: [[-9999, -9997, -9994]], target: -9995}
    output: false
  - name: "generate-3-33"
    input: {matrix: [[-1], [0], [1]], target: 0}
    output: true
  - name: "generate-3-34"
    input: {matrix: [[9996], [9998]], target: 9998}
    output: true
  - name: "generate-3-35"
    input: {matrix: [[-9999], [-9998], [-9997]], target: -10000}
    output: false
  - name: "generate-3-36"
    input: {matrix: [[-2, 1, 2], [4, 6, 8]], target: 7}
    output: false
  - name: "generate-3-37"
    input: {matrix: [[9990, 9992], [9994, 9996]], target: 9989}
    output: false
  - name: "generate-3-38"
    input: {matrix: [[9984, 9986, 9989], [9990, 9990, 9993]], target: 9991}
    output: false
  - name: "generate-3-39"
    input: {matrix: [[2, 5]], target: 3}
    output: false
  - name: "generate-3-40"
    input: {matrix: [[1, 4]], target: 4}
    output: true
  - name: "generate-3-41"
    input: {matrix: [[-1], [2], [4]], target: -1}
    output: true
  - name: "generate-3-42"
    input: {matrix: [[-9997, -9996]], target: -9995}
    output: false
  - name: "generate-3-43"
    input: {matrix: [[9994, 9997, 9999]], target: 10000}
    output: false
  - name: "generate-3-44"
    input: {matrix: [[-1, 0], [3, 4]], target: -2}
    output: false
  - name: "generate-3-45"
    input: {matrix: [[-9999], [-9998], [-9997]], target: -9999}
    output: true
  - name: "generate-3-46"
    input: {matrix: [[9996], [9997]], target: 9997}
    output: true
  - name: "generate-3-47"
    input: {matrix: [[-2, -2, -1], [1, 2, 2], [3, 3, 4]], target: 2}
    output: true
  - name: "generate-3-48"
    input: {matrix: [[9996, 9996]], target: 9995}
    output: false
  - name: "generate-3-49"
    input: {matrix: [[-9999], [-9998], [-9996]], target: -9996}
    output: true
  - name: "generate-3-50"
    input: {matrix: [[-9998, -9995, -9995], [-9993, -9991, -9990]], target: -9998}
    output: true
  - name: "generate-3-51"
    input: {matrix: [[9994], [9997], [9999]], target: 9993}
    output: false
  - name: "generate-3-52"
    input: {matrix: [[9991, 9992], [9993, 9995]], target: 9992}
    output: true
  - name: "generate-3-53"
    input: {matrix: [[-9997, -9995, -9993]], target: -9997}
    output: true
  - name: "generate-3-54"
    input: {matrix: [[9992, 9992, 9993]], target: 9991}
    output: false
  - name: "generate-3-55"
    input: {matrix: [[0, 3], [6, 8]], target: 4}
    output: false
  - name: "generate-3-56"
    input: {matrix: [[-9998, -9996, -9995], [-9993, -9992, -9991]], target: -9990}
    output: false
  - name: "generate-3-57"
    input: {matrix: [[9975, 9978, 9981], [9984, 9984, 9985], [9987, 9990, 9993]], target: 9986}
    output: false
  - name: "generate-3-58"
    input: {matrix: [[1, 2], [3, 6]], target: 5}
    output: false
  - name: "generate-3-59"
    input: {matrix: [[-9999]], target: -9998}
    output: false
  - name: "generate-3-60"
    input: {matrix: [[9974, 9976, 9978], [9981, 9983, 9985], [9988, 9991, 9993]], target: 9978}
    output: true
  - name: "generate-3-61"
    input: {matrix: [[1, 4, 7]], target: 2}
    output: false
  - name: "generate-3-62"
    input: {matrix: [[-9998]], target: -9999}
    output: false
  - name: "generate-3-63"
    input: {matrix: [[-9998]], target: -9997}
    output: false
  - name: "generate-3-64"
    input: {matrix: [[-9997, -9994]], target: -9995}
    output: false
  - name: "generate-3-65"
    input: {matrix: [[9993, 9996, 9998]], target: 9995}
    output: false
  - name: "generate-3-66"
    input: {matrix: [[0], [3]], target: -1}
    output: false
  - name: "generate-3-67"
    input: {matrix: [[1, 1, 2]], target: 0}
    output: false
  - name: "generate-3-68"
    input: {matrix: [[-9997, -9995, -9992], [-9991, -9990, -9988], [-9985, -9983, -9980]], target: -9991}
    output: true
  - name: "generate-3-69"
    input: {matrix: [[-9999, -9998, -9996]], target: -9995}
    output: false
  - name: "generate-3-70"
    input: {matrix: [[9994, 9994, 9995]], target: 9994}
    output: true
  - name: "generate-3-71"
    input: {matrix: [[-9999], [-9998], [-9997]], target: -9998}
    output: true
  - name: "generate-3-72"
    input: {matrix: [[1, 2, 4]], target: 5}
    output: false
  - name: "generate-3-73"
    input: {matrix: [[-9999, -9996], [-9993, -9992]], target: -9993}
    output: true
  - name: "generate-3-74"
    input: {matrix: [[-9998, -9995]], target: -9996}
    output: false
  - name: "generate-3-75"
    input: {matrix: [[1], [4]], target: 3}
    output: false
  - name: "generate-3-76"
    input: {matrix: [[-1, 1, 4]], target: 0}
    output: false
  - name: "generate-3-77"
    input: {matrix: [[-9997, -9995, -9995]], target: -9994}
    output: false
  - name: "generate-3-78"
    input: {matrix: [[-9999, -9996, -9993], [-9990, -9989, -9987], [-9985, -9983, -9981]], target: -9991}
    output: false
  - name: "generate-3-79"
    input: {matrix: [[0], [1]], target: 0}
    output: true
  - name: "generate-3-80"
    input: {matrix: [[-1], [1], [3]], target: 0}
    output: false
  - name: "generate-3-81"
    input: {matrix: [[9984, 9987, 9989], [9990, 9990, 9992]], target: 9992}
    output: true
  - name: "generate-3-82"
    input: {matrix: [[9985, 9987, 9989], [9991, 9994, 9997]], target: 9992}
    output: false
  - name: "generate-3-83"
    input: {matrix: [[9999]], target: 10000}
    output: false
  - name: "generate-3-84"
    input: {matrix: [[-9999, -9997], [-9995, -9993], [-9990, -9989]], target: -9992}
    output: false
  - name: "generate-3-85"
    input: {matrix: [[-9999], [-9997], [-9994]], target: -9998}
    output: false
  - name: "generate-3-86"
    input: {matrix: [[-1, 1, 3], [4, 5, 7]], target: 3}
    output: true
  - name: "generate-3-87"
    input: {matrix: [[-9997, -9996, -9993], [-9991, -9989, -9987], [-9986, -9985, -9983]], target: -9990}
    output: false
  - name: "generate-3-88"
    input: {matrix: [[-9999, -9998], [-9995, -9993], [-9991, -9988]], target: -9990}
    output: false
  - name: "generate-3-89"
    input: {matrix: [[9983, 9985], [9988, 9991], [9992, 9993]], target: 9991}
    output: true
  - name: "generate-3-90"
    input: {matrix: [[-3, -1, 2], [4, 6, 7], [10, 13, 15]], target: 4}
    output: true
  - name: "generate-3-91"
    input: {matrix: [[-9998, -9997, -9995], [-9993, -9991, -9989], [-9988, -9986, -9983]], target: -9997}
    output: true
  - name: "generate-3-92"
    input: {matrix: [[-1, 1], [4, 5], [6, 7]], target: 7}
    output: true
  - name: "generate-3-93"
    input: {matrix: [[0], [2]], target: 1}
    output: false
  - name: "generate-3-94"
    input: {matrix: [[9993, 9994, 9997]], target: 9992}
    output: false
  - name: "generate-3-95"
    input: {matrix: [[-9997]], target: -9996}
    output: false
  - name: "generate-3-96"
    input: {matrix: [[9997, 10000]], target: 9998}
    output: false
  - name: "generate-3-97"
    input: {matrix: [[-9998, -9995]], target: -9999}
    output: false
  - name: "generate-3-98"
    input: {matrix: [[1, 1, 4]], target: 2}
    output: false
  - name: "generate-3-99"
    input: {matrix: [[1, 4], [5, 8]], target: 7}
    output: false
  - name: "generate-3-100"
    input: {matrix: [[9996, 9997]], target: 9995}
    output: false
  - name: "generate-3-101"
    input: {matrix: [[1], [2], [5]], target: 2}
    output: true
  - name: "generate-3-102"
    input: {matrix: [[-1, 2, 2]], target: 3}
    output: false
  - name: "generate-3-103"
    input: {matrix: [[-1, 1], [2, 2]], target: 3}
    output: false
  - name: "generate-3-104"
    input: {matrix: [[9995], [9997]], target: 9998}
    output: false
  - name: "generate-3-105"
    input: {matrix: [[9999]], target: 9999}
    output: true
  - name: "generate-3-106"
    input: {matrix: [[-1, -1], [0, 0]], target: -1}
    output: true
  - name: "generate-3-107"
    input: {matrix: [[-9997, -9994, -9993], [-9990, -9987, -9986]], target: -9993}
    output: true
  - name: "generate-3-108"
    input: {matrix: [[-1, 2], [3, 6]], target: 4}
    output: false
  - name: "generate-3-109"
    input: {matrix: [[-2, 1, 4], [7, 8, 11], [13, 14, 16]], target: -1}
    output: false
  - name: "generate-3-110"
    input: {matrix: [[-9999, -9997, -9996], [-9993, -9992, -9990], [-9988, -9987, -9985]], target: -9993}
    output: true
  - name: "generate-3-111"
    input: {matrix: [[-9998, -9997]], target: -9998}
    output: true
  - name: "generate-3-112"
    input: {matrix: [[-9998], [-9997], [-9995]], target: -9995}
    output: true
  - name: "generate-3-113"
    input: {matrix: [[9989, 9992], [9993, 9996]], target: 9988}
    output: false
  - name: "generate-3-114"
    input: {matrix: [[9997], [9999]], target: 9998}
    output: false
  - name: "generate-3-115"
    input: {matrix: [[-2, 0, 2], [4, 7, 9]], target: 10}
    output: false
  - name: "generate-3-116"
    input: {matrix: [[9997, 9998]], target: 9996}
    output: false
  - name: "generate-3-117"
    input: {matrix: [[9997], [9998]], target: 9996}
    output: false
  - name: "generate-3-118"
    input: {matrix: [[1, 4, 4]], target: 3}
    output: false
  - name: "generate-3-119"
    input: {matrix: [[9997], [9998]], target: 9997}
    output: true
  - name: "generate-3-120"
    input: {matrix: [[1, 3]], target: 2}
    output: false
  - name: "generate-3-121"
    input: {matrix: [[1]], target: 0}
    output: false
  - name: "generate-3-122"
    input: {matrix: [[1, 3, 6]], target: 6}
    output: true
  - name: "generate-3-123"
    input: {matrix: [[-9999, -9997, -9994], [-9991, -9991, -9988], [-9986, -9984, -9981]], target: -9981}
    output: true
  - name: "generate-3-124"
    input: {matrix: [[9989, 9992], [9994, 9994]], target: 9995}
    output: false
  - name: "generate-3-125"
    input: {matrix: [[9997], [10000]], target: 10000}
    output: true
  - name: "generate-3-126"
    input: {matrix: [[-9999, -9997], [-9995, -9993], [-9991, -9990]], target: -9999}
    output: true
  - name: "generate-3-127"
    input: {matrix: [[-9998, -9997], [-9996, -9993]], target: -9993}
    output: true
  - name: "generate-3-128"
    input: {matrix: [[9984, 9984, 9986], [9989, 9989, 9991]], target: 9983}
    output: false
  - name: "generate-3-129"
    input: {matrix: [[-9997], [-9996]], target: -9996}
    output: true
  - name: "generate-3-130"
    input: {matrix: [[-9997]], target: -9998}
    output: false
  - name: "generate-3-131"
    input: {matrix: [[9993], [9995], [9996]], target: 9992}
    output: false
  - name: "generate-3-132"
    input: {matrix: [[9994], [9995], [9998]], target: 9996}
    output: false
  - name: "generate-3-133"
    input: {matrix: [[-9998, -9997]], target: -9997}
    output: true
  - name: "generate-3-134"
    input: {matrix: [[9991, 9993], [9995, 9998]], target: 9996}
    output: false
  - name: "generate-3-135"
    input: {matrix: [[0]], target: -1}
    output: false
  - name: "generate-3-136"
    input: {matrix: [[-9999], [-9998], [-9997]], target: -9997}
    output: true
  - name: "generate-3-137"
    input: {matrix: [[-9998, -9996, -9995], [-9993, -9990, -9988], [-9985, -9984, -9984]], target: -9984}
    output: true
  - name: "generate-3-138"
    input: {matrix: [[9996], [9999]], target: 9995}
    output: false
  - name: "generate-3-139"
    input: {matrix: [[0, 3], [6, 8]], target: 7}
    output: false
  - name: "generate-3-140"
    input: {matrix: [[9997, 10000]], target: 10000}
    output: true
  - name: "generate-3-141"
    input: {matrix: [[9997], [9999]], target: 10000}
    output: false
  - name: "generate-3-142"
    input: {matrix: [[1], [3], [6]], target: 5}
    output: false
  - name: "generate-3-143"
    input: {matrix: [[-9999, -9996, -9994], [-9993, -9991, -9989], [-9987, -9986, -9984]], target: -9991}
    output: true
  - name: "generate-3-144"
    input: {matrix: [[9989, 9989], [9992, 9993]], target: 9990}
    output: false
  - name: "generate-3-145"
    input: {matrix: [[9983, 9984, 9987], [9990, 9991, 9992]], target: 9990}
    output: true
  - name: "generate-3-146"
    input: {matrix: [[-9998, -9998, -9997]], target: -9997}
    output: true
  - name: "generate-3-147"
    input: {matrix: [[9993, 9996, 9998]], target: 9999}
    output: false
  - name: "generate-3-148"
    input: {matrix: [[9989, 9991], [9993, 9996]], target: 9990}
    output: false
  - name: "generate-3-149"
    input: {matrix: [[-9998, -9995, -9994]], target: -9998}
    output: true
  - name: "generate-3-150"
    input: {matrix: [[0, 2]], target: 0}
    output: true
  - name: "generate-6-1"
    input: {matrix: [[9991], [9992], [9993], [9994]], target: 9992}
    output: true
  - name: "generate-6-2"
    input: {matrix: [[-9997, -9997, -9997], [-9995, -9992, -9990], [-9987, -9985, -9982]], target: -9997}
    output: true
  - name: "generate-6-3"
    input: {matrix: [[-8, -6, -5, -2, -2], [1, 4, 6, 6, 9], [11, 13, 16, 19, 19], [20, 22, 22, 24, 24]], target: 11}
    output: true
  - name: "generate-6-4"
    input: {matrix: [[-6, -4, -3], [-1, 2, 3], [4, 7, 8], [10, 13, 15], [17, 19, 20]], target: 19}
    output: true
  - name: "generate-6-5"
    input: {matrix: [[9984, 9984, 9987, 9989, 9990, 9992]], target: 9993}
    output: false
  - name: "generate-6-6"
    input: {matrix: [[9929, 9931, 9934, 9937], [9940, 9942, 9943, 9944], [9946, 9948, 9950, 9953], [9954, 9955, 9957, 9958], [9960, 9961, 9962, 9964], [9967, 9969, 9971, 9974]], target: 9933}
    output: false
  - name: "generate-6-7"
    input: {matrix: [[-1, 0, 1, 3], [5, 7, 7, 7]], target: 7}
    output: true
  - name: "generate-6-8"
    input: {matrix: [[2], [5]], target: 6}
    output: false
  - name: "generate-6-9"
    input: {matrix: [[9930, 9931, 9933, 9936], [9939, 9941, 9943, 9944], [9945, 9948, 9949, 9950], [9951, 9954, 9957, 9960], [9963, 9966, 9969, 9972], [9974, 9975, 9976, 9979]], target: 9951}
    output: true
  - name: "generate-6-10"
    input: {matrix: [[9976, 9979, 9981], [9983, 9984, 9987], [9990, 9991, 9993]], target: 9983}
    output: true
  - name: "generate-6-11"
    input: {matrix: [[-9997, -9996, -9995], [-9993, -9990, -9987], [-9985, -9983, -9982], [-9981, -9979, -9978], [-9977, -9976, -9974], [-9973, -9972, -9971]], target: -9996}
    output: true
  - name: "generate-6-12"
    input: {matrix: [[9911, 9912, 9912, 9913, 9913], [9915, 9915, 9917, 9917, 9920], [9923, 9924, 9926, 9926, 9927], [9928, 9930, 9933, 9935, 9938], [9941, 9944, 9944, 9945, 9948], [9950, 9952, 9954, 9955, 9955]], target: 9930}
    output: true
  - name: "generate-6-13"
    input: {matrix: [[-9997, -9996], [-9994, -9991], [-9989, -9986], [-9984, -9983], [-9980, -9977], [-9976, -9973]], target: -9977}
    output: true
  - name: "generate-6-14"
    input: {matrix: [[-9997, -9994, -9992], [-9990, -9988, -9987]], target: -9991}
    output: false
  - name: "generate-6-15"
    input: {matrix: [[-8, -7, -4, -1], [0, 1, 4, 5], [8, 9, 9, 10], [11, 14, 14, 17], [18, 19, 22, 24]], target: 19}
    output: true
  - name: "generate-6-16"
    input: {matrix: [[-11, -8, -7, -6, -3, -1], [1, 4, 6, 9, 12, 15], [17, 20, 23, 26, 27, 28], [31, 32, 35, 36, 39, 42]], target: 2}
    output: false
  - name: "generate-6-17"
    input: {matrix: [[9984, 9986], [9988, 9989], [9991, 9994]], target: 9984}
    output: true
  - name: "generate-6-18"
    input: {matrix: [[-9997, -9996, -9995], [-9994, -9993, -9991], [-9988, -9985, -9982], [-9980, -9977, -9976], [-9973, -9972, -9970], [-9967, -9966, -9964]], target: -9966}
    output: true
  - name: "generate-6-19"
    input: {matrix: [[0, 2]], target: 1}
    output: false
  - name: "generate-6-20"
    input: {matrix: [[9994], [9995], [9998]], target: 9995}
    output: true
  - name: "generate-6-21"
    input: {matrix: [[-9998, -9995], [-9993, -9990]], target: -9992}
    output: false
  - name: "generate-6-22"
    input: {matrix: [[-9998, -9996, -9994, -9992, -9990], [-9988, -9987, -9986, -9983, -9981], [-9979, -9976, -9974, -9972, -9969], [-9968, -9966, -9965, -9963, -9962], [-9959, -9957, -9955, -9954, -9951]], target: -9952}
    output: false
  - name: "generate-6-23"
    input: {matrix: [[2, 5]], target: 1}
    output: false
  - name: "generate-6-24"
    input: {matrix: [[9997], [9999]], target: 9999}
    output: true
  - name: "generate-6-25"
    input: {matrix: [[-2, 1], [3, 4], [5, 6], [7, 10]], target: 6}
    output: true
  - name: "generate-6-26"
    input: {matrix: [[0], [1], [2], [5]], target: 1}
    output: true
  - name: "generate-6-27"
    input: {matrix: [[-2, -1, 1], [4, 4, 6]], target: 4}
    output: true
  - name: "generate-6-28"
    input: {matrix: [[9957, 9960, 9963], [9965, 9966, 9967], [9969, 9972, 9974], [9976, 9977, 9978], [9979, 9980, 9983]], target: 9956}
    output: false
  - name: "generate-6-29"
    input: {matrix: [[-10, -9, -7, -6, -5], [-2, 1, 4, 5, 5], [8, 10, 10, 11, 12], [15, 16, 16, 18, 19], [22, 22, 23, 25, 25]], target: -10}
    output: true
  - name: "generate-6-30"
    input: {matrix: [[-9998, -9998, -9997, -9996, -9993], [-9992, -9991, -9991, -9990, -9989], [-9986, -9984, -9984, -9982, -9982], [-9979, -9978, -9976, -9973, -9972], [-9970, -9970, -9970, -9969, -9967]], target: -9992}
    output: true
  - name: "generate-6-31"
    input: {matrix: [[-9998, -9998], [-9996, -9994], [-9993, -9993], [-9991, -9991]], target: -9992}
    output: false
  - name: "generate-6-32"
    input: {matrix: [[-1], [1], [3]], target: 4}
    output: false
  - name: "generate-6-33"
    input: {matrix: [[9973, 9974], [9975, 9976], [9977, 9978], [9980, 9982], [9985, 9988]], target: 9984}
    output: false
  - name: "generate-6-34"
    input: {matrix: [[-9998, -9995, -9992, -9990], [-9988, -9987, -9986, -9984], [-9983, -9982, -9981, -9980], [-9978, -9976, -9974, -9971]], target: -9983}
    output: true
  - name: "generate-6-35"
    input: {matrix: [[1], [2]], target: 1}
    output: true
  - name: "generate-6-36"
    input: {matrix: [[9967, 9968, 9971, 9973], [9974, 9975, 9977, 9979], [9982, 9983, 9985, 9986]], target: 9982}
    output: true
  - name: "generate-6-37"
    input: {matrix: [[-9998, -9998, -9995], [-9992, -9992, -9992]], target: -9991}
    output: false
  - name: "generate-6-38"
    input: {matrix: [[9991, 9994], [9996, 9998]], target: 9995}
    output: false
  - name: "generate-6-39"
    input: {matrix: [[9930, 9931, 9932, 9934], [9937, 9938, 9940, 9940], [9943, 9945, 9948, 9949], [9950, 9950, 9952, 9952], [9955, 9956, 9958, 9958], [9961, 9963, 9963, 9963]], target: 9950}
    output: true
  - name: "generate-6-40"
    input: {matrix: [[-9999, -9998, -9998, -9998], [-9995, -9992, -9992, -9992]], target: -9999}
    output: true
  - name: "generate-6-41"
    input: {matrix: [[9971, 9971, 9973, 9976, 9977], [9978, 9980, 9980, 9982, 9985]], target: 9980}
    output: true
  - name: "generate-6-42"
    input: {matrix: [[-5, -5, -4, -3, -2, -1], [0, 2, 5, 7, 10, 12]], target: -4}
    output: true
  - name: "generate-6-43"
    input: {matrix: [[-9998, -9995, -9994, -9993], [-9991, -9990, -9989, -9988], [-9986, -9984, -9983, -9982]], target: -9985}
    output: false
  - name: "generate-6-44"
    input: {matrix: [[-5, -4, -1, 1], [3, 5, 8, 10], [11, 12, 15, 18]], target: 1}
    output: true
  - name: "generate-6-45"
    input: {matrix: [[9997], [10000]], target: 9999}
    output: false
  - name: "generate-6-46"
    input: {matrix: [[-9998, -9997, -9997, -9996], [-9994, -9991, -9989, -9989]], target: -9997}
    output: true
  - name: "generate-6-47"
    input: {matrix: [[9984, 9985, 9987, 9989, 9992, 9994]], target: 9993}
    output: false
  - name: "generate-6-48"
    input: {matrix: [[-1, 1, 1, 2]], target: -1}
    output: true
  - name: "generate-6-49"
    input: {matrix: [[-2, -1, 2, 2, 5], [6, 7, 8, 8, 11]], target: 4}
    output: false
  - name: "generate-6-50"
    input: {matrix: [[-9998, -9995, -9994], [-9993, -9993, -9993], [-9992, -9989, -9986]], target: -9992}
    output: true
  - name: "generate-6-51"
    input: {matrix: [[-9998, -9996]], target: -9998}
    output: true
  - name: "generate-6-52"
    input: {matrix: [[-3, -2], [1, 3], [4, 6], [7, 9], [11, 14], [16, 19]], target: 10}
    output: false
  - name: "generate-6-53"
    input: {matrix: [[9965, 9968], [9970, 9973], [9976, 9976], [9979, 9982], [9983, 9983], [9985, 9988]], target: 9985}
    output: true
  - name: "generate-6-54"
    input: {matrix: [[-9999, -9997], [-9995, -9993], [-9991, -9990], [-9987, -9986]], target: -9987}
    output: true
  - name: "generate-6-55"
    input: {matrix: [[-1, 2, 5, 7, 10]], target: 10}
    output: true
  - name: "generate-6-56"
    input: {matrix: [[0, 1], [3, 3], [4, 6]], target: 7}
    output: false
  - name: "generate-6-57"
    input: {matrix: [[-9997, -9997, -9997, -9997]], target: -9996}
    output: false
  - name: "generate-6-58"
    input: {matrix: [[-9999, -9996, -9995, -9992, -9991], [-9988, -9987, -9986, -9983, -9982], [-9981, -9980, -9978, -9975, -9972], [-9970, -9968, -9967, -9966, -9964], [-9963, -9960, -9959, -9958, -9957]], target: -9999}
    output: true
  - name: "generate-6-59"
    input: {matrix: [[-9998, -9996], [-9995, -9992], [-9989, -9987], [-9985, -9983], [-9980, -9979], [-9977, -9976]], target: -9995}
    output: true
  - name: "generate-6-60"
    input: {matrix: [[9965, 9966, 9969, 9971], [9974, 9975, 9976, 9977], [9978, 9978, 9981, 9984]], target: 9978}
    output: true
  - name: "generate-6-61"
    input: {matrix: [[9929, 9932, 9934, 9937], [9939, 9941, 9943, 9946], [9948, 9951, 9953, 9954], [9957, 9959, 9961, 9964], [9966, 9967, 9969, 9971], [9972, 9975, 9977, 9980]], target: 9947}
    output: false
  - name: "generate-6-62"
    input: {matrix: [[0], [2], [4], [5], [6]], target: 6}
    output: true
  - name: "generate-6-63"
    input: {matrix: [[-1, 1, 1], [4, 6, 9]], target: 6}
    output: true
  - name: "generate-6-64"
    input: {matrix: [[-8, -6, -5, -3, -2, -2], [0, 1, 3, 4, 7, 8], [10, 11, 14, 16, 17, 18]], target: 11}
    output: true
  - name: "generate-6-65"
    input: {matrix: [[-9999, -9999, -9998, -9998, -9996, -9995], [-9993, -9992, -9989, -9988, -9987, -9986], [-9985, -9984, -9983, -9981, -9979, -9977]], target: -9982}
    output: false
  - name: "generate-6-66"
    input: {matrix: [[-4, -3], [-1, 2], [3, 5], [8, 9], [12, 14]], target: 6}
    output: false
  - name: "generate-6-67"
    input: {matrix: [[9984, 9984], [9987, 9988], [9989, 9990]], target: 9991}
    output: false
  - name: "generate-6-68"
    input: {matrix: [[-9999, -9997, -9994, -9991, -9989], [-9986, -9983, -9982, -9979, -9977], [-9975, -9972, -9970, -9969, -9967]], target: -9976}
    output: false
  - name: "generate-6-69"
    input: {matrix: [[-1, 1, 4], [7, 7, 7]], target: 8}
    output: false
  - name: "generate-6-70"
    input: {matrix: [[9975, 9977, 9978], [9979, 9979, 9980], [9981, 9981, 9981]], target: 9981}
    output: true
  - name: "generate-6-71"
    input: {matrix: [[-6, -4, -2], [-1, 0, 0], [3, 3, 3], [5, 5, 5], [7, 8, 9], [10, 12, 14]], target: 4}
    output: false
  - name: "generate-6-72"
    input: {matrix: [[-9998, -9997, -9997]], target: -9998}
    output: true
  - name: "generate-6-73"
    input: {matrix: [[-2], [1], [2], [5], [7], [8]], target: 8}
    output: true
  - name: "generate-6-74"
    input: {matrix: [[-9, -7, -6, -4, -3], [-1, 1, 2, 4, 5], [7, 10, 12, 15, 16], [18, 19, 22, 23, 24]], target: 24}
    output: true
  - name: "generate-6-75"
    input: {matrix: [[-9997, -9994, -9991, -9988], [-9986, -9984, -9982, -9981], [-9978, -9976, -9975, -9973]], target: -9997}
    output: true
  - name: "generate-6-76"
    input: {matrix: [[-9997, -9994, -9992, -9991, -9989, -9988], [-9987, -9985, -9982, -9979, -9978, -9975], [-9973, -9971, -9969, -9967, -9966, -9965]], target: -9988}
    output: true
  - name: "generate-6-77"
    input: {matrix: [[9986], [9988], [9989], [9990], [9992]], target: 9987}
    output: false
  - name: "generate-6-78"
    input: {matrix: [[-9999, -9999], [-9996, -9996]], target: -9998}
    output: false
  - name: "generate-6-79"
    input: {matrix: [[-9999, -9996, -9993, -9990, -9988, -9986]], target: -10000}
    output: false
  - name: "generate-6-80"
    input: {matrix: [[9998]], target: 9999}
    output: false
  - name: "generate-6-81"
    input: {matrix: [[-9997, -9997, -9994, -9992], [-9990, -9989, -9987, -9987]], target: -9993}
    output: false
  - name: "generate-6-82"
    input: {matrix: [[-9997, -9996, -9993, -9992, -9989], [-9988, -9985, -9984, -9982, -9981], [-9979, -9976, -9975, -9975, -9974], [-9973, -9971, -9969, -9969, -9968], [-9967, -9965, -9964, -9961, -9960]], target: -9974}
    output: true
  - name: "generate-6-83"
    input: {matrix: [[-9999], [-9998], [-9996], [-9995]], target: -9995}
    output: true
  - name: "generate-6-84"
    input: {matrix: [[-9998, -9996, -9993, -9991], [-9988, -9986, -9985, -9984], [-9983, -9981, -9979, -9978]], target: -9990}
    output: false
  - name: "generate-6-85"
    input: {matrix: [[-16, -15, -12, -11, -8, -8], [-5, -3, -3, -1, -1, -1], [1, 3, 4, 7, 7, 10], [13, 13, 15, 18, 20, 22], [23, 25, 27, 30, 30, 30], [33, 36, 39, 39, 41, 41]], target: -13}
    output: false
  - name: "generate-6-86"
    input: {matrix: [[9994], [9996], [9997]], target: 9995}
    output: false
  - name: "generate-6-87"
    input: {matrix: [[-5, -5, -2, -1], [2, 4, 5, 5], [6, 8, 8, 10]], target: -1}
    output: true
  - name: "generate-6-88"
    input: {matrix: [[0, 1], [3, 6]], target: 0}
    output: true
  - name: "generate-6-89"
    input: {matrix: [[9966, 9968, 9970, 9972], [9974, 9974, 9974, 9977], [9980, 9982, 9985, 9988]], target: 9971}
    output: false
  - name: "generate-6-90"
    input: {matrix: [[9966, 9967], [9968, 9971], [9974, 9977], [9978, 9981], [9984, 9986], [9987, 9989]], target: 9983}
    output: false
  - name: "generate-6-91"
    input: {matrix: [[-9998, -9995, -9992, -9991, -9990], [-9988, -9987, -9986, -9986, -9986]], target: -9988}
    output: true
  - name: "generate-6-92"
    input: {matrix: [[-9997, -9995], [-9994, -9992], [-9989, -9986], [-9985, -9985]], target: -9996}
    output: false
  - name: "generate-6-93"
    input: {matrix: [[-1, 2], [3, 4], [5, 8], [10, 11]], target: 2}
    output: true
  - name: "generate-6-94"
    input: {matrix: [[-9998, -9995, -9995, -9993, -9991, -9990], [-9989, -9988, -9986, -9985, -9982, -9982], [-9979, -9979, -9977, -9974, -9971, -9968]], target: -9988}
    output: true
  - name: "generate-6-95"
    input: {matrix: [[9985, 9986], [9988, 9989], [9991, 9994]], target: 9985}
    output: true
  - name: "generate-6-96"
    input: {matrix: [[-9997, -9995], [-9993, -9992], [-9990, -9989], [-9988, -9988], [-9985, -9982], [-9981, -9980]], target: -9994}
    output: false
  - name: "generate-6-97"
    input: {matrix: [[-2, -2, -1], [2, 4, 5]], target: 5}
    output: true
  - name: "generate-6-98"
    input: {matrix: [[9972, 9975], [9976, 9979], [9981, 9981], [9983, 9986], [9987, 9988]], target: 9981}
    output: true
  - name: "generate-6-99"
    input: {matrix: [[-9997, -9996, -9995, -9992]], target: -9992}
    output: true
  - name: "generate-6-100"
    input: {matrix: [[0, 1]], target: -1}
    output: false
  - name: "generate-6-101"
    input: {matrix: [[-9997, -9994], [-9993, -9990], [-9989, -9986], [-9984, -9983]], target: -9992}
    output: false
  - name: "generate-6-102"
    input: {matrix: [[-9997, -9996, -9993, -9990, -9987]], target: -9998}
    output: false
  - name: "generate-6-103"
    input: {matrix: [[-3, -1, 0, 1], [2, 4, 5, 6], [9, 12, 13, 14]], target: 7}
    output: false
  - name: "generate-6-104"
    input: {matrix: [[-9, -7, -5, -2], [1, 4, 6, 8], [10, 13, 14, 16], [18, 19, 21, 23], [25, 26, 27, 28], [30, 32, 34, 35]], target: 35}
    output: true
  - name: "generate-6-105"
    input: {matrix: [[-9, -8, -6, -5], [-4, -2, 0, 2], [3, 6, 7, 8], [9, 12, 15, 16], [18, 19, 21, 22]], target: 21}
    output: true
  - name: "generate-6-106"
    input: {matrix: [[-9999, -9999], [-9998, -9997], [-9996, -9993], [-9990, -9987], [-9984, -9984]], target: -9998}
    output: true
  - name: "generate-6-107"
    input: {matrix: [[9927, 9927, 9928, 9930, 9932], [9934, 9935, 9935, 9938, 9938], [9941, 9942, 9943, 9945, 9948], [9949, 9952, 9953, 9956, 9959], [9961, 9961, 9962, 9962, 9965]], target: 9938}
    output: true
  - name: "generate-6-108"
    input: {matrix: [[9948, 9951, 9954, 9955, 9957, 9958], [9961, 9962, 9965, 9967, 9969, 9972], [9974, 9976, 9979, 9980, 9983, 9986]], target: 9948}
    output: true
  - name: "generate-6-109"
    input: {matrix: [[-9998, -9996, -9995, -9994, -9991, -9989]], target: -9999}
    output: false
  - name: "generate-6-110"
    input: {matrix: [[-9998, -9997, -9997, -9995, -9993], [-9992, -9989, -9986, -9983, -9983], [-9982, -9980, -9980, -9977, -9976], [-9974, -9971, -9968, -9968, -9965], [-9962, -9960, -9959, -9958, -9957]], target: -9998}
    output: true
  - name: "generate-6-111"
    input: {matrix: [[-9999, -9999, -9998, -9995, -9994], [-9992, -9991, -9989, -9987, -9987], [-9986, -9983, -9982, -9980, -9979]], target: -9999}
    output: true
  - name: "generate-6-112"
    input: {matrix: [[1, 1]], target: 2}
    output: false
  - name: "generate-6-113"
    input: {matrix: [[-9999, -9998, -9996, -9993, -9991]], target: -9998}
    output: true
  - name: "generate-6-114"
    input: {matrix: [[-9997, -9994, -9992, -9991, -9990, -9989]], target: -9998}
    output: false
  - name: "generate-6-115"
    input: {matrix: [[-3, -1, 0, 3], [6, 9, 9, 10]], target: -2}
    output: false
  - name: "generate-6-116"
    input: {matrix: [[-1, 0, 2, 3, 4]], target: -1}
    output: true
  - name: "generate-6-117"
    input: {matrix: [[-9997, -9996, -9993, -9991, -9991, -9989], [-9986, -9984, -9983, -9982, -9981, -9979], [-9978, -9976, -9975, -9973, -9971, -9970], [-9968, -9965, -9963, -9962, -9961, -9960], [-9959, -9958, -9957, -9955, -9952, -9950], [-9948, -9947, -9946, -9945, -9943, -9943]], target: -9983}
    output: true
  - name: "generate-6-118"
    input: {matrix: [[-7, -5, -3, -2], [0, 3, 4, 7], [9, 11, 13, 15], [16, 17, 19, 21]], target: -2}
    output: true
  - name: "generate-6-119"
    input: {matrix: [[-9999, -9998, -9997, -9994], [-9993, -9991, -9991, -9988], [-9985, -9985, -9983, -9980], [-9977, -9975, -9975, -9973], [-9971, -9969, -9969, -9967], [-9964, -9963, -9961, -9959]], target: -10000}
    output: false
  - name: "generate-6-120"
    input: {matrix: [[9990, 9991, 9992, 9993]], target: 9994}
    output: false
  - name: "generate-6-121"
    input: {matrix: [[-9998], [-9996]], target: -9999}
    output: false
  - name: "generate-6-122"
    input: {matrix: [[-9999, -9997, -9994, -9993, -9992], [-9989, -9987, -9985, -9983, -9981], [-9979, -9977, -9974, -9973, -9972], [-9971, -9970, -9968, -9965, -9964], [-9963, -9962, -9961, -9960, -9959], [-9957, -9956, -9954, -9951, -9949]], target: -9988}
    output: false
  - name: "generate-6-123"
    input: {matrix: [[9994, 9995, 9997]], target: 9998}
    output: false
  - name: "generate-6-124"
    input: {matrix: [[0], [3], [4], [7]], target: 8}
    output: false
  - name: "generate-6-125"
    input: {matrix: [[-7, -4, -1, 1], [4, 5, 6, 9], [12, 13, 16, 19], [21, 23, 25, 27], [29, 30, 31, 32]], target: 19}
    output: true
  - name: "generate-6-126"
    input: {matrix: [[9947, 9948, 9951, 9953, 9956, 9957], [9960, 9962, 9963, 9965, 9966, 9967], [9970, 9972, 9974, 9977, 9979, 9981]], target: 9970}
    output: true
  - name: "generate-6-127"
    input: {matrix: [[-9997, -9996, -9993, -9991, -9990, -9989], [-9986, -9984, -9983, -9980, -9980, -9978], [-9976, -9974, -9973, -9971, -9969, -9966]], target: -9989}
    output: true
  - name: "generate-6-128"
    input: {matrix: [[-9, -8, -6, -5, -4, -1], [1, 3, 6, 8, 11, 14], [16, 16, 17, 20, 22, 25], [26, 29, 30, 32, 32, 35]], target: 4}
    output: false
  - name: "generate-6-129"
    input: {matrix: [[9966, 9968, 9970, 9973, 9975, 9977], [9980, 9983, 9984, 9987, 9988, 9990]], target: 9976}
    output: false
  - name: "generate-6-130"
    input: {matrix: [[-5, -4, -1, 1, 2, 3], [5, 7, 9, 11, 12, 14]], target: 7}
    output: true
  - name: "generate-100-1"
    generate: {with: generate, size: 100, seed: 100001, digest: 92613f612c6d39e74a12b454966abb34}
    output: false
  - name: "generate-100-2"
    generate: {with: generate, size: 100, seed: 100002, digest: 5bf7cc350671909ea6d5f08a0372e467}
    output: true
  - name: "generate-100-3"
    generate: {with: generate, size: 100, seed: 100003, digest: 500b0bb96f7765d1ed63932aee290e61}
    output: true
  - name: "worst-10000-1"
    generate: {with: worst, size: 10000, seed: 10000001, digest: 196ad2d5e4556d4017169bc0c26029bb}
    output: false
