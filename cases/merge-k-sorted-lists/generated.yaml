# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-3-1"
    input: {lists: [[-4, -1, 1], [4, 4], [0]]}
    output: [-4, -1, 0, 1, 4, 4]
  - name: "generate-3-2"
    input: {lists: [[-15]]}
    output: [-15]
  - name: "generate-3-3"
    input: {lists: [[-4586, -1512]]}
    output: [-4586, -1512]
  - name: "generate-3-4"
    input: {lists: [[], []]}
    output: []
  - name: "generate-3-5"
    input: {lists: [[-3], [-1, 1, 1], [2]]}
    output: [-3, -1, 1, 1, 2]
  - name: "generate-3-6"
    input: {lists: [[1]]}
    output: [1]
  - name: "generate-3-7"
    input: {lists: [[], [-2], [-4, 4, 4]]}
    output: [-4, -2, 4, 4]
  - name: "generate-3-8"
    input: {lists: [[]]}
    output: []
  - name: "generate-3-9"
    input: {lists: [[-1, 0], []]}
    output: [-1, 0]
  - name: "generate-3-10"
    input: {lists: [[], [-1]]}
    output: [-1]
  - name: "generate-3-11"
    input: {lists: [[13], [-1, 9], [-14, 1]]}
    output: [-14, -1, 1, 9, 13]
  - name: "generate-3-12"
    input: {lists: [[2]]}
    output: [2]
  - name: "generate-3-13"
    input: {lists: [[], [5829, 5869], []]}
    output: [5829, 5869]
  - name: "generate-3-14"
    input: {lists: [[-1989, 9986], [-9994, -5163]]}
    output: [-9994, -5163, -1989, 9986]
  - name: "generate-3-15"
    input: {lists: [[-14], [6], [15, 20]]}
    output: [-14, 6, 15, 20]
  - name: "generate-3-16"
    input: {lists: [[6, 12, 20]]}
    output: [6, 12, 20]
  - name: "generate-3-17"
    input: {lists: [[0]]}
    output: [0]
  - name: "generate-3-18"
    input: {lists: [[-1, -1, 1], [1]]}
    output: [-1, -1, 1, 1]
  - name: "generate-3-19"
    input: {lists: [[-1, 1, 3], [-2, 0, 2]]}
    output: [-2, -1, 0, 1, 2, 3]
  - name: "generate-3-20"
    input: {lists: [[3601, 9564], [-3157, -588], [-4605, 4994, 5537]]}
    output: [-4605, -3157, -588, 3601, 4994, 5537, 9564]
  - name: "generate-3-21"
    input: {lists: [[], [-9893, -4829, 2564]]}
    output: [-9893, -4829, 2564]
  - name: "generate-3-22"
    input: {lists: [[-1]]}
    output: [-1]
  - name: "generate-3-23"
    input: {lists: [[], [1], [4]]}
    output: [1, 4]
  - name: "generate-3-24"
    input: {lists: [[], [-5, -2], []]}
    output: [-5, -2]
  - name: "generate-3-25"
    input: {lists: [[-6106, -1955], [-8627, -6255]]}
    output: [-8627, -6255, -6106, -1955]
  - name: "generate-3-26"
    input: {lists: [[-1877]]}
    output: [-1877]
  - name: "generate-3-27"
    input: {lists: [[], [-2], [-4]]}
    output: [-4, -2]
  - name: "generate-3-28"
    input: {lists: [[2506, 4090], [], []]}
    output: [2506, 4090]
  - name: "generate-3-29"
    input: {lists: [[3], [-4, -1, 4], [-4]]}
    output: [-4, -4, -1, 3, 4]
  - name: "generate-3-30"
    input: {lists: [[2924], [], []]}
    output: [2924]
  - name: "generate-3-31"
    input: {lists: [[3, 4], [-2, -1]]}
    output: [-2, -1, 3, 4]
  - name: "generate-3-32"
    input: {lists: [[0], [-1, 0, 3], [-2]]}
    output: [-2, -1, 0, 0, 3]
  - name: "generate-3-33"
    input: {lists: [[-1, 4], [-1, 1], []]}
    output: [-1, -1, 1, 4]
  - name: "generate-3-34"
    input: {lists: [[-13, -2, 15]]}
    output: [-13, -2, 15]
  - name: "generate-3-35"
    input: {lists: [[-1, -1], [0, 1], [-1, -1, 0]]}
    output: [-1, -1, -1, -1, 0, 0, 1]
  - name: "generate-3-36"
    input: {lists: [[5835], [-550, 1000], []]}
    output: [-550, 1000, 5835]
  - name: "generate-3-37"
    input: {lists: [[-3], [], [-4, 0, 3]]}
    output: [-4, -3, 0, 3]
  - name: "generate-3-38"
    input: {lists: [[-1, -1, 1], [0], [-1]]}
    output: [-1, -1, -1, 0, 1]
  - name: "generate-3-39"
    input: {lists: [[0, 3], [1, 3, 4]]}
    output: [0, 1, 3, 3, 4]
  - name: "generate-3-40"
    input: {lists: [[8, 19], [4], []]}
    output: [4, 8, 19]
  - name: "generate-3-41"
    input: {lists: [[-4528, 1930], [7432]]}
    output: [-4528, 1930, 7432]
  - name: "generate-3-42"
    input: {lists: [[1, 3]]}
    output: [1, 3]
  - name: "generate-3-43"
    input: {lists: [[], [-16]]}
    output: [-16]
  - name: "generate-3-44"
    input: {lists: [[-7355, -6429], [2731], [-2676, 8981]]}
    output: [-7355, -6429, -2676, 2731, 8981]
  - name: "generate-3-45"
    input: {lists: [[-2, 1, 3], [0, 1]]}
    output: [-2, 0, 1, 1, 3]
  - name: "generate-3-46"
    input: {lists: [[], [1, 1, 1]]}
    output: [1, 1, 1]
  - name: "generate-3-47"
    input: {lists: [[0, 0, 0]]}
    output: [0, 0, 0]
  - name: "generate-3-48"
    input: {lists: [[-2, -1], [1, 3], [-4, -1]]}
    output: [-4, -2, -1, -1, 1, 3]
  - name: "generate-3-49"
    input: {lists: [[-9856, 8492]]}
    output: [-9856, 8492]
  - name: "generate-3-50"
    input: {lists: [[-4, 1], [-2], [-2, -1, 3]]}
    output: [-4, -2, -2, -1, 1, 3]
  - name: "generate-3-51"
    input: {lists: [[], [], [-3]]}
    output: [-3]
  - name: "generate-3-52"
    input: {lists: [[-2250, 935, 9453], [9459, 9661], [-9774, 2096, 9212]]}
    output: [-9774, -2250, 935, 2096, 9212, 9453, 9459, 9661]
  - name: "generate-3-53"
    input: {lists: [[-1], [-1, -1, 1], []]}
    output: [-1, -1, -1, 1]
  - name: "generate-3-54"
    input: {lists: [[], [0], [1]]}
    output: [0, 1]
  - name: "generate-3-55"
    input: {lists: [[], [-4], [0]]}
    output: [-4, 0]
  - name: "generate-3-56"
    input: {lists: [[-1, 1, 1], [1]]}
    output: [-1, 1, 1, 1]
  - name: "generate-3-57"
    input: {lists: [[-1], []]}
    output: [-1]
  - name: "generate-3-58"
    input: {lists: [[], [-9725, -1484, 2830], [-185]]}
    output: [-9725, -1484, -185, 2830]
  - name: "generate-3-59"
    input: {lists: [[0], []]}
    output: [0]
  - name: "generate-3-60"
    input: {lists: [[-1, 0, 0]]}
    output: [-1, 0, 0]
  - name: "generate-3-61"
    input: {lists: [[-3], [], [1]]}
    output: [-3, 1]
  - name: "generate-3-62"
    input: {lists: [[13], [-6, 13]]}
    output: [-6, 13, 13]
  - name: "generate-3-63"
    input: {lists: [[10], [-11, -10, 0]]}
    output: [-11, -10, 0, 10]
  - name: "generate-3-64"
    input: {lists: [[1], [18], []]}
    output: [1, 18]
  - name: "generate-3-65"
    input: {lists: [[-12, -10, -1]]}
    output: [-12, -10, -1]
  - name: "generate-3-66"
    input: {lists: [[0, 1]]}
    output: [0, 1]
  - name: "generate-3-67"
    input: {lists: [[-4, -1], [-2, 4], [-3, 0, 4]]}
    output: [-4, -3, -2, -1, 0, 4, 4]
  - name: "generate-3-68"
    input: {lists: [[1, 1], [0], [0]]}
    output: [0, 0, 1, 1]
  - name: "generate-3-69"
    input: {lists: [[], [], [-11]]}
    output: [-11]
  - name: "generate-3-70"
    input: {lists: [[-1, 4], [1, 4]]}
    output: [-1, 1, 4, 4]
  - name: "generate-3-71"
    input: {lists: [[-5359], [-6059]]}
    output: [-6059, -5359]
  - name: "generate-3-72"
    input: {lists: [[-1, 1]]}
    output: [-1, 1]
  - name: "generate-3-73"
    input: {lists: [[], [14]]}
    output: [14]
  - name: "generate-3-74"
    input: {lists: [[-9474, -4189, 3705], [-883, 131, 7425]]}
    output: [-9474, -4189, -883, 131, 3705, 7425]
  - name: "generate-3-75"
    input: {lists: [[-2419], [-4979], [-778]]}
    output: [-4979, -2419, -778]
  - name: "generate-3-76"
    input: {lists: [[], [3677], [-471, 7478]]}
    output: [-471, 3677, 7478]
  - name: "generate-3-77"
    input: {lists: [[-884], [-8556, 5006]]}
    output: [-8556, -884, 5006]
  - name: "generate-3-78"
    input: {lists: [[5], [-14], [-16]]}
    output: [-16, -14, 5]
  - name: "generate-3-79"
    input: {lists: [[-1, 0, 1], [-1, 0], [0]]}
    output: [-1, -1, 0, 0, 0, 1]
  - name: "generate-3-80"
    input: {lists: [[], [-1, -1], [-1]]}
    output: [-1, -1, -1]
  - name: "generate-3-81"
    input: {lists: [[-4, -3, -3], [-3], [-1, 0]]}
    output: [-4, -3, -3, -3, -1, 0]
  - name: "generate-3-82"
    input: {lists: [[-4, -4], [], [-2, -1, 1]]}
    output: [-4, -4, -2, -1, 1]
  - name: "generate-3-83"
    input: {lists: [[0, 0, 1], [0]]}
    output: [0, 0, 0, 1]
  - name: "generate-3-84"
    input: {lists: [[-5333], [], [-1554, 5879]]}
    output: [-5333, -1554, 5879]
  - name: "generate-3-85"
    input: {lists: [[-4, 4], []]}
    output: [-4, 4]
  - name: "generate-3-86"
    input: {lists: [[2, 4], [-3, 1], [-1, 0]]}
    output: [-3, -1, 0, 1, 2, 4]
  - name: "generate-3-87"
    input: {lists: [[-1, 3], [-2, 1]]}
    output: [-2, -1, 1, 3]
  - name: "generate-3-88"
    input: {lists: [[5]]}
    output: [5]
  - name: "generate-3-89"
    input: {lists: [[], [-4, -3, 2], [-1, 0, 2]]}
    output: [-4, -3, -1, 0, 2, 2]
  - name: "generate-3-90"
    input: {lists: [[2], [-18, -17, 10], [-10]]}
    output: [-18, -17, -10, 2, 10]
  - name: "generate-3-91"
    input: {lists: [[-9126, -8723], [-9304, 6098]]}
    output: [-9304, -9126, -8723, 6098]
  - name: "generate-3-92"
    input: {lists: [[], [-2304], []]}
    output: [-2304]
  - name: "generate-3-93"
    input: {lists: [[], [2], [4]]}
    output: [2, 4]
  - name: "generate-3-94"
    input: {lists: [[], [4465], [-3832]]}
    output: [-3832, 4465]
  - name: "generate-3-95"
    input: {lists: [[-4, 1, 2], [-1, 1, 2]]}
    output: [-4, -1, 1, 1, 2, 2]
  - name: "generate-3-96"
    input: {lists: [[-3, 3], [-2, -1], [-1, 0]]}
    output: [-3, -2, -1, -1, 0, 3]
  - name: "generate-3-97"
    input: {lists: [[1, 4]]}
    output: [1, 4]
  - name: "generate-3-98"
    input: {lists: [[-1, 0, 0], [-1, 0, 1], [-1, 0, 1]]}
    output: [-1, -1, -1, 0, 0, 0, 0, 1, 1]
  - name: "generate-3-99"
    input: {lists: [[-4, 0], [], [-4]]}
    output: [-4, -4, 0]
  - name: "generate-3-100"
    input: {lists: [[-1], [-1, 0, 1]]}
    output: [-1, -1, 0, 1]
  - name: "generate-6-1"
    input: {lists: [[-17, 9], [], []]}
    output: [-17, 9]
  - name: "generate-6-2"
    input: {lists: [[], [-1, 0, 1], [-3, -2, 4]]}
    output: [-3, -2, -1, 0, 1, 4]
  - name: "generate-6-3"
    input: {lists: [[-13, -5, -1, 18]]}
    output: [-13, -5, -1, 18]
  - name: "generate-6-4"
    input: {lists: [[14, 16], [-6], [-20, 3, 8], [19]]}
    output: [-20, -6, 3, 8, 14, 16, 19]
  - name: "generate-6-5"
    input: {lists: [[-1, 0, 1, 1, 1]]}
    output: [-1, 0, 1, 1, 1]
  - name: "generate-6-6"
    input: {lists: [[-5783, -133, 3283], [-4688, 1375, 7471], [], [-2684, -707]]}
    output: [-5783, -4688, -2684, -707, -133, 1375, 3283, 7471]
  - name: "generate-6-7"
    input: {lists: [[-3, 2], [4], [-2, 0]]}
    output: [-3, -2, 0, 2, 4]
  - name: "generate-6-8"
    input: {lists: [[-1], [-1, 0]]}
    output: [-1, -1, 0]
  - name: "generate-6-9"
    input: {lists: [[-2225, -1988, 4653], [-5204, -1764, -180], [], []]}
    output: [-5204, -2225, -1988, -1764, -180, 4653]
  - name: "generate-6-10"
    input: {lists: [[-3, -2, 4], [-4, 1], [-1, 0, 3], [-1, 1, 2], [4]]}
    output: [-4, -3, -2, -1, -1, 0, 1, 1, 2, 3, 4, 4]
  - name: "generate-6-11"
    input: {lists: [[], [1649, 3428, 6889], [-6418, 7212, 9847], []]}
    output: [-6418, 1649, 3428, 6889, 7212, 9847]
  - name: "generate-6-12"
    input: {lists: [[2671, 2843, 3258, 6839, 8024, 9158], [-4806]]}
    output: [-4806, 2671, 2843, 3258, 6839, 8024, 9158]
  - name: "generate-6-13"
    input: {lists: [[], [-2192, 3189], [-6297, -370], [2609]]}
    output: [-6297, -2192, -370, 2609, 3189]
  - name: "generate-6-14"
    input: {lists: [[], [-1, 1, 1], [0], [-1], [-1]]}
    output: [-1, -1, -1, 0, 1, 1]
  - name: "generate-6-15"
    input: {lists: [[-1266], [-6037]]}
    output: [-6037, -1266]
  - name: "generate-6-16"
    input: {lists: [[-17, 1, 8, 11], [-18, -15, -13, -6, 15, 20], [-19, -12, -9, -1, 2, 3], [-16, -12, -10, 0, 4]]}
    output: [-19, -18, -17, -16, -15, -13, -12, -12, -10, -9, -6, -1, 0, 1, 2, 3, 4, 8, 11, 15, 20]
  - name: "generate-6-17"
    input: {lists: [[-1, 3], [0], [-3], []]}
    output: [-3, -1, 0, 3]
  - name: "generate-6-18"
    input: {lists: [[1, 1], [-1, -1], [-1, 1], [], [1], [1, 1]]}
    output: [-1, -1, -1, 1, 1, 1, 1, 1, 1]
  - name: "generate-6-19"
    input: {lists: [[], [2587, 5014, 5745], [], [-9685], [-7164, -5745, 7860], []]}
    output: [-9685, -7164, -5745, 2587, 5014, 5745, 7860]
  - name: "generate-6-20"
    input: {lists: [[0], [0], [], [-1, -1]]}
    output: [-1, -1, 0, 0]
  - name: "generate-6-21"
    input: {lists: [[-3, 0], [-2, 2], [-3], []]}
    output: [-3, -3, -2, 0, 2]
  - name: "generate-6-22"
    input: {lists: [[], [-3, 17, 18], [-5, 8, 8], [-12, -4, -4, 18, 20]]}
    output: [-12, -5, -4, -4, -3, 8, 8, 17, 18, 18, 20]
  - name: "generate-6-23"
    input: {lists: [[-3, 4], [1, 4], [], [0, 1], [-2, 4]]}
    output: [-3, -2, 0, 1, 1, 4, 4, 4]
  - name: "generate-6-24"
    input: {lists: [[18], [-3, 14], []]}
    output: [-3, 14, 18]
  - name: "generate-6-25"
    input: {lists: [[-6], []]}
    output: [-6]
  - name: "generate-6-26"
    input: {lists: [[0, 3], [-3, 1]]}
    output: [-3, 0, 1, 3]
  - name: "generate-6-27"
    input: {lists: [[-5337, -4479, -617], [2216], [], [-5601], [2530, 7190]]}
    output: [-5601, -5337, -4479, -617, 2216, 2530, 7190]
  - name: "generate-6-28"
    input: {lists: [[-9, -9, 16], [-14, 17]]}
    output: [-14, -9, -9, 16, 17]
  - name: "generate-6-29"
    input: {lists: [[], [1], [-8]]}
    output: [-8, 1]
  - name: "generate-6-30"
    input: {lists: [[2], [-1], [1, 3], [-4], [], [3]]}
    output: [-4, -1, 1, 2, 3, 3]
  - name: "generate-6-31"
    input: {lists: [[-8527, 1435], [], [], [], [], [-1446]]}
    output: [-8527, -1446, 1435]
  - name: "generate-6-32"
    input: {lists: [[], [-20, -18], [3, 16], [], [2, 11]]}
    output: [-20, -18, 2, 3, 11, 16]
  - name: "generate-6-33"
    input: {lists: [[1], [], [-1], [0], [], [0]]}
    output: [-1, 0, 0, 1]
  - name: "generate-6-34"
    input: {lists: [[-2, 2], [1, 2, 4], [-2, -1], [], [2], [-2, 2]]}
    output: [-2, -2, -2, -1, 1, 2, 2, 2, 2, 4]
  - name: "generate-6-35"
    input: {lists: [[-4, -2], [-1]]}
    output: [-4, -2, -1]
  - name: "generate-6-36"
    input: {lists: [[5760, 7778, 8950], [-6837, 8995], [-9201, 298]]}
    output: [-9201, -6837, 298, 5760, 7778, 8950, 8995]
  - name: "generate-6-37"
    input: {lists: [[], [], [], []]}
    output: []
  - name: "generate-6-38"
    input: {lists: [[], [], [1]]}
    output: [1]
  - name: "generate-6-39"
    input: {lists: [[-3, -1, 1, 2, 3], [-2], []]}
    output: [-3, -2, -1, 1, 2, 3]
  - name: "generate-6-40"
    input: {lists: [[0, 0, 3], [3, 3], [-1]]}
    output: [-1, 0, 0, 3, 3, 3]
  - name: "generate-6-41"
    input: {lists: [[], [-4, 1], [], [0]]}
    output: [-4, 0, 1]
  - name: "generate-6-42"
    input: {lists: [[2], [-4]]}
    output: [-4, 2]
  - name: "generate-6-43"
    input: {lists: [[-4, -3], [0, 4], [-2, 2], [], [1, 4], [-3, 1]]}
    output: [-4, -3, -3, -2, 0, 1, 1, 2, 4, 4]
  - name: "generate-6-44"
    input: {lists: [[1], [0]]}
    output: [0, 1]
  - name: "generate-6-45"
    input: {lists: [[-1, 0, 1, 1, 1, 1], [-1], [-1, -1], [], [0, 0, 1]]}
    output: [-1, -1, -1, -1, 0, 0, 0, 1, 1, 1, 1, 1]
  - name: "generate-6-46"
    input: {lists: [[0, 1], []]}
    output: [0, 1]
  - name: "generate-6-47"
    input: {lists: [[-1, -1, 0, 1], [-1, 0, 0, 0, 1, 1]]}
    output: [-1, -1, -1, 0, 0, 0, 0, 1, 1, 1]
  - name: "generate-6-48"
    input: {lists: [[], [-4, 2]]}
    output: [-4, 2]
  - name: "generate-6-49"
    input: {lists: [[], [1]]}
    output: [1]
  - name: "generate-6-50"
    input: {lists: [[-8746], [], [4877, 7427], [4984], [9333], [-7586, 8337]]}
    output: [-8746, -7586, 4877, 4984, 7427, 8337, 9333]
  - name: "generate-6-51"
    input: {lists: [[-9129, 1801]]}
    output: [-9129, 1801]
  - name: "generate-6-52"
    input: {lists: [[], [], [-1], [-4]]}
    output: [-4, -1]
  - name: "generate-6-53"
    input: {lists: [[-1, -1, 1, 1]]}
    output: [-1, -1, 1, 1]
  - name: "generate-6-54"
    input: {lists: [[-4]]}
    output: [-4]
  - name: "generate-6-55"
    input: {lists: [[4], [-17, -8, 2, 4, 11, 13], [-15, 0, 2, 9, 15], [-6, -5, -3, 3, 6, 11]]}
    output: [-17, -15, -8, -6, -5, -3, 0, 2, 2, 3, 4, 4, 6, 9, 11, 11, 13, 15]
  - name: "generate-6-56"
    input: {lists: [[], [-1579], [], [-5991, 9074]]}
    output: [-5991, -1579, 9074]
  - name: "generate-6-57"
    input: {lists: [[-4, 0, 3]]}
    output: [-4, 0, 3]
  - name: "generate-6-58"
    input: {lists: [[-9559, -1882, 1019], [-3281, -2557, 7357], [-6386, -1904], [-5577, 293], [-3549, 9276]]}
    output: [-9559, -6386, -5577, -3549, -3281, -2557, -1904, -1882, 293, 1019, 7357, 9276]
  - name: "generate-6-59"
    input: {lists: [[-19], [-5]]}
    output: [-19, -5]
  - name: "generate-6-60"
    input: {lists: [[3]]}
    output: [3]
  - name: "generate-6-61"
    input: {lists: [[-2, -1, 1, 2], [0, 3], [-4, -1, 2]]}
    output: [-4, -2, -1, -1, 0, 1, 2, 2, 3]
  - name: "generate-6-62"
    input: {lists: [[5242], [], [-3601], [], [-4817]]}
    output: [-4817, -3601, 5242]
  - name: "generate-6-63"
    input: {lists: [[2], [-3, -2, -2, -1], [-4, -3, -1, 0, 4, 4], [-3, -1]]}
    output: [-4, -3, -3, -3, -2, -2, -1, -1, -1, 0, 2, 4, 4]
  - name: "generate-6-64"
    input: {lists: [[-1, -1], [-4, 0, 2], [-4, -1, 1]]}
    output: [-4, -4, -1, -1, -1, 0, 1, 2]
  - name: "generate-6-65"
    input: {lists: [[2], [2, 2], [-2], [1, 1], [-3, 0], [1]]}
    output: [-3, -2, 0, 1, 1, 1, 2, 2, 2]
  - name: "generate-6-66"
    input: {lists: [[-1, 3], [2]]}
    output: [-1, 2, 3]
  - name: "generate-6-67"
    input: {lists: [[-5366], [-2749, 2382]]}
    output: [-5366, -2749, 2382]
  - name: "generate-6-68"
    input: {lists: [[], [1], []]}
    output: [1]
  - name: "generate-6-69"
    input: {lists: [[254], [-7338, 3782], [602], [-6621, 5072]]}
    output: [-7338, -6621, 254, 602, 3782, 5072]
  - name: "generate-6-70"
    input: {lists: [[1, 2, 15, 18], [-3], [5, 14], [-4], [-15, -1, 2, 5, 17], [-12, -10, -5, 0, 12]]}
    output: [-15, -12, -10, -5, -4, -3, -1, 0, 1, 2, 2, 5, 5, 12, 14, 15, 17, 18]
  - name: "generate-6-71"
    input: {lists: [[], [-4, -4, -3], [-1, 4], [-3], [0], [2]]}
    output: [-4, -4, -3, -3, -1, 0, 2, 4]
  - name: "generate-6-72"
    input: {lists: [[-3], [0, 0, 1, 4, 4, 4], [-4, -2, -1, 0], [3, 4]]}
    output: [-4, -3, -2, -1, 0, 0, 0, 1, 3, 4, 4, 4, 4]
  - name: "generate-6-73"
    input: {lists: [[-1502, 2621], [], [], [5670]]}
    output: [-1502, 2621, 5670]
  - name: "generate-6-74"
    input: {lists: [[], [], [-1, -1, 1, 1, 1], [-1, -1, -1, 0, 0, 1]]}
    output: [-1, -1, -1, -1, -1, 0, 0, 1, 1, 1, 1]
  - name: "generate-6-75"
    input: {lists: [[-1, 0], [-1], [-1, 1]]}
    output: [-1, -1, -1, 0, 1]
  - name: "generate-6-76"
    input: {lists: [[-1], [], [1, 1, 1]]}
    output: [-1, 1, 1, 1]
  - name: "generate-6-77"
    input: {lists: [[], [-11, -10, 18, 18], [-11]]}
    output: [-11, -11, -10, 18, 18]
  - name: "generate-6-78"
    input: {lists: [[], [], [], [2]]}
    output: [2]
  - name: "generate-6-79"
    input: {lists: [[], [3], [-2, 3], [1, 2], [4]]}
    output: [-2, 1, 2, 3, 3, 4]
  - name: "generate-6-80"
    input: {lists: [[-3227, 6025]]}
    output: [-3227, 6025]
  - name: "generate-6-81"
    input: {lists: [[-4, 4], [], [], []]}
    output: [-4, 4]
  - name: "generate-6-82"
    input: {lists: [[1, 1], [-3, -1, 4]]}
    output: [-3, -1, 1, 1, 4]
  - name: "generate-6-83"
    input: {lists: [[1], [], [-1], []]}
    output: [-1, 1]
  - name: "generate-6-84"
    input: {lists: [[-2, 3], [-1, 3]]}
    output: [-2, -1, 3, 3]
  - name: "generate-6-85"
    input: {lists: [[-649, 1902], [], [-7854, -6468], []]}
    output: [-7854, -6468, -649, 1902]
  - name: "generate-6-86"
    input: {lists: [[4], [-3, 2, 3, 3, 4]]}
    output: [-3, 2, 3, 3, 4, 4]
  - name: "generate-6-87"
    input: {lists: [[-11], [1, 7], [], [-1, 12], [], [8, 20]]}
    output: [-11, -1, 1, 7, 8, 12, 20]
  - name: "generate-6-88"
    input: {lists: [[3], [-2, -1, 1, 2, 2, 3]]}
    output: [-2, -1, 1, 2, 2, 3, 3]
  - name: "generate-6-89"
    input: {lists: [[-2, 2], [0], [-4], []]}
    output: [-4, -2, 0, 2]
  - name: "generate-6-90"
    input: {lists: [[], [-2901, -823]]}
    output: [-2901, -823]
  - name: "generate-6-91"
    input: {lists: [[2], []]}
    output: [2]
  - name: "generate-6-92"
    input: {lists: [[-6112, 8878], [], [-3268, 4026]]}
    output: [-6112, -3268, 4026, 8878]
  - name: "generate-6-93"
    input: {lists: [[-1], [], [], [0, 1, 1], []]}
    output: [-1, 0, 1, 1]
  - name: "generate-6-94"
    input: {lists: [[0], [], []]}
    output: [0]
  - name: "generate-6-95"
    input: {lists: [[], [-16, 13], [-17, 10], [5], [-18], []]}
    output: [-18, -17, -16, 5, 10, 13]
  - name: "generate-6-96"
    input: {lists: [[-1, 1], [-1, -1, -1, -1, 0, 1], [-1, 1]]}
    output: [-1, -1, -1, -1, -1, -1, 0, 1, 1, 1]
  - name: "generate-6-97"
    input: {lists: [[-3, -1], [2], [], [0, 0], [-4, 0, 1], [-3]]}
    output: [-4, -3, -3, -1, 0, 0, 0, 1, 2]
  - name: "generate-6-98"
    input: {lists: [[-9441, 8513], [-6875], [-3605, -2842, -1219], [-4678], [], [-541]]}
    output: [-9441, -6875, -4678, -3605, -2842, -1219, -541, 8513]
  - name: "generate-6-99"
    input: {lists: [[976], [], [150], [8604], [8322], []]}
    output: [150, 976, 8322, 8604]
  - name: "generate-6-100"
    input: {lists: [[-10, -7, 3, 11, 14, 17], [-12, 3, 7], [-18, -10, 4, 17, 18]]}
    output: [-18, -12, -10, -10, -7, 3, 3, 4, 7, 11, 14, 17, 17, 18]
  - name: "generate-6-101"
    input: {lists: [[-4, -3, 2, 3, 4], [], [-3, -2, -1, 1, 3, 4], [-4, -3, -2, 1], [-3], []]}
    output: [-4, -4, -3, -3, -3, -3, -2, -2, -1, 1, 1, 2, 3, 3, 4, 4]
  - name: "generate-6-102"
    input: {lists: [[1, 1], [], [-1], [-1, 0, 0, 0], [0]]}
    output: [-1, -1, 0, 0, 0, 0, 1, 1]
  - name: "generate-6-103"
    input: {lists: [[-1837, 8095], [-3241]]}
    output: [-3241, -1837, 8095]
  - name: "generate-6-104"
    input: {lists: [[1], []]}
    output: [1]
  - name: "generate-6-105"
    input: {lists: [[0], [], [-1, -1, 1], [], [-1, 0, 0, 0, 1, 1], [1, 1, 1, 1]]}
    output: [-1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1]
  - name: "generate-6-106"
    input: {lists: [[-1], [0, 0, 0, 0, 1, 1], [], [-1, -1]]}
    output: [-1, -1, -1, 0, 0, 0, 0, 1, 1]
  - name: "generate-6-107"
    input: {lists: [[-2, 2]]}
    output: [-2, 2]
  - name: "generate-6-108"
    input: {lists: [[0, 0, 1, 1], [1], [0, 0, 0], [-1, -1, -1, 1], []]}
    output: [-1, -1, -1, 0, 0, 0, 0, 0, 1, 1, 1, 1]
  - name: "generate-6-109"
    input: {lists: [[-3600], [-6703], [-7296, -4741, -179, 3326]]}
    output: [-7296, -6703, -4741, -3600, -179, 3326]
  - name: "generate-6-110"
    input: {lists: [[11], [13, 19], [-20], [-15], [-1, 14], [2, 4]]}
    output: [-20, -15, -1, 2, 4, 11, 13, 14, 19]
  - name: "generate-6-111"
    input: {lists: [[5906], [5364]]}
    output: [5364, 5906]
  - name: "generate-6-112"
    input: {lists: [[0, 0, 1], [], [1], [-1, 1], [-1], []]}
    output: [-1, -1, 0, 0, 1, 1, 1]
  - name: "generate-6-113"
    input: {lists: [[4872], [-7989, 1201, 2990], [-3199, -3094, -299, -159, 7824, 9621], [-5772, 3199, 4721, 5069, 5685, 8361], []]}
    output: [-7989, -5772, -3199, -3094, -299, -159, 1201, 2990, 3199, 4721, 4872, 5069, 5685, 7824, 8361, 9621]
  - name: "generate-6-114"
    input: {lists: [[-1, 0, 1], [-1, 1], [-1, 0], [1, 1], [-1, 0, 1], [-1, 1, 1]]}
    output: [-1, -1, -1, -1, -1, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1]
  - name: "generate-6-115"
    input: {lists: [[-2], [-10, 3]]}
    output: [-10, -2, 3]
  - name: "generate-6-116"
    input: {lists: [[-9], [-10, -6], [2, 4], [-17, -10, 10]]}
    output: [-17, -10, -10, -9, -6, 2, 4, 10]
  - name: "generate-6-117"
    input: {lists: [[-4, -3, 0, 0, 2, 3], [-2, -1, 1, 1, 2, 4], [-2, -1, -1, 4], [-4, -1, 1, 1, 1], [4], [-4, -3, -3, -2, 4]]}
    output: [-4, -4, -4, -3, -3, -3, -2, -2, -2, -1, -1, -1, -1, 0, 0, 1, 1, 1, 1, 1, 2, 2, 3, 4, 4, 4, 4]
  - name: "generate-6-118"
    input: {lists: [[-8, -6, 18], [-14, 12, 15], [-16, -15, -15, -10]]}
    output: [-16, -15, -15, -14, -10, -8, -6, 12, 15, 18]
  - name: "generate-6-119"
    input: {lists: [[-3, -1, 3, 3, 4], [-4, -3, -2, 0], [-1], []]}
    output: [-4, -3, -3, -2, -1, -1, 0, 3, 3, 4]
  - name: "generate-6-120"
    input: {lists: [[-2, -1, 0, 0], [-1, 2], [3, 4], [-1, 4], [-4]]}
    output: [-4, -2, -1, -1, -1, 0, 0, 2, 3, 4, 4]
  - name: "generate-6-121"
    input: {lists: [[-4], [-1], [-2], []]}
    output: [-4, -2, -1]
  - name: "generate-6-122"
    input: {lists: [[], [-3, -2, -2, 3], [-4, 1]]}
    output: [-4, -3, -2, -2, 1, 3]
  - name: "generate-6-123"
    input: {lists: [[-4, -3], [-3, -1, -1], [-1, 1, 4]]}
    output: [-4, -3, -3, -1, -1, -1, 1, 4]
  - name: "generate-6-124"
    input: {lists: [[-3], [-1], []]}
    output: [-3, -1]
  - name: "generate-6-125"
    input: {lists: [[1], [], [2], [-7]]}
    output: [-7, 1, 2]
  - name: "generate-6-126"
    input: {lists: [[3, 3], [2, 2]]}
    output: [2, 2, 3, 3]
  - name: "generate-6-127"
    input: {lists: [[-1, 0, 0, 2], [-4, -4, -3, -3], [-4, -1, -1, 2, 3], [-1, 1, 3]]}
    output: [-4, -4, -4, -3, -3, -1, -1, -1, -1, 0, 0, 1, 2, 2, 3, 3]
  - name: "generate-6-128"
    input: {lists: [[0, 1], [0, 1], [0], [0], [-1], [-1, -1]]}
    output: [-1, -1, -1, 0, 0, 0, 0, 1, 1]
  - name: "generate-6-129"
    input: {lists: [[-5970, 6446], [-2876, 2836], [], [-8333, -1853]]}
    output: [-8333, -5970, -2876, -1853, 2836, 6446]
  - name: "generate-6-130"
    input: {lists: [[-2, 0, 4], [-2]]}
    output: [-2, -2, 0, 4]
  - name: "generate-6-131"
    input: {lists: [[-4, -4, 0, 1], [-2, -1, 1, 3, 4, 4], [3, 4], [1, 4], []]}
    output: [-4, -4, -2, -1, 0, 1, 1, 1, 3, 3, 4, 4, 4, 4]
  - name: "generate-6-132"
    input: {lists: [[0, 0, 1]]}
    output: [0, 0, 1]
  - name: "generate-6-133"
    input: {lists: [[-2, -1]]}
    output: [-2, -1]
  - name: "generate-6-134"
    input: {lists: [[], [-4776, 4826], [-9272, 8239]]}
    output: [-9272, -4776, 4826, 8239]
  - name: "generate-6-135"
    input: {lists: [[0, 0, 1], [-1, 0, 1], [], []]}
    output: [-1, 0, 0, 0, 1, 1]
  - name: "generate-6-136"
    input: {lists: [[], [], [], [3]]}
    output: [3]
  - name: "generate-6-137"
    input: {lists: [[-1], [], [], [], [], [0, 1]]}
    output: [-1, 0, 1]
  - name: "generate-6-138"
    input: {lists: [[-9675, -11, 6742], [-6293]]}
    output: [-9675, -6293, -11, 6742]
  - name: "generate-6-139"
    input: {lists: [[871, 2912]]}
    output: [871, 2912]
  - name: "generate-6-140"
    input: {lists: [[], [-1, 1, 1], [0], [-1, 0, 0]]}
    output: [-1, -1, 0, 0, 0, 1, 1]
  - name: "generate-6-141"
    input: {lists: [[-1451, -1403, 3386, 6308], [-3217], [3196, 5493, 8521], [297, 2082, 3896], [-4299, 7344]]}
    output: [-4299, -3217, -1451, -1403, 297, 2082, 3196, 3386, 3896, 5493, 6308, 7344, 8521]
  - name: "generate-6-142"
    input: {lists: [[7983], [], [9557], [5382, 8456], [1759, 3046, 5307]]}
    output: [1759, 3046, 5307, 5382, 7983, 8456, 9557]
  - name: "generate-6-143"
    input: {lists: [[-1, -1, 0, 1], [-1, -1, -1, 1], [0, 0, 1], [0, 1]]}
    output: [-1, -1, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 1]
  - name: "generate-6-144"
    input: {lists: [[-6138, 1130, 2451, 4778, 9049]]}
    output: [-6138, 1130, 2451, 4778, 9049]
  - name: "generate-6-145"
    input: {lists: [[-19, -7, 4, 7], [-16, 12], [-12, -11]]}
    output: [-19, -16, -12, -11, -7, 4, 7, 12]
  - name: "generate-6-146"
    input: {lists: [[], [0, 0, 1], [-1, 1]]}
    output: [-1, 0, 0, 1, 1]
  - name: "generate-6-147"
    input: {lists: [[-8311, -7975, -3445, 345, 3948], [-7338, -5648, -4750, -4367, 1964, 2461], [-8160, -7703, 2578, 4645], [-3941, 900, 1177, 1546, 2059, 7527], [-4345, 6772, 9945]]}
    output: [-8311, -8160, -7975, -7703, -7338, -5648, -4750, -4367, -4345, -3941, -3445, 345, 900, 1177, 1546, 1964, 2059, 2461, 2578, 3948, 4645, 6772, 7527, 9945]
  - name: "generate-6-148"
    input: {lists: [[0, 1], [-1], [-1, 0], [0, 1], [0], [1, 1]]}
    output: [-1, -1, 0, 0, 0, 0, 1, 1, 1, 1]
  - name: "generate-6-149"
    input: {lists: [[-2, -1, 0], [-2, 3], [0, 1]]}
    output: [-2, -2, -1, 0, 0, 1, 3]
  - name: "generate-6-150"
    input: {lists: [[-4, 2], [-3, -2, 0], [-3, 0, 2, 3, 4], [-3, 3, 3], [-4, -1, 0, 1, 3, 4]]}
    output: [-4, -4, -3, -3, -3, -2, -1, 0, 0, 0, 1, 2, 2, 3, 3, 3, 3, 4, 4]
  - name: "generate-12-1"
    input: {lists: [[6], [-19], [-20], [-6, -4], [], [], []]}
    output: [-20, -19, -6, -4, 6]
  - name: "generate-12-2"
    input: {lists: [[1, 3], [1, 4]]}
    output: [1, 1, 3, 4]
  - name: "generate-12-3"
    input: {lists: [[1], [-4], [], [2, 4], [-3], [], [], [0]]}
    output: [-4, -3, 0, 1, 2, 4]
  - name: "generate-12-4"
    input: {lists: [[-18], [], [4], [-14], [-15, 17], [], [-6], []]}
    output: [-18, -15, -14, -6, 4, 17]
  - name: "generate-12-5"
    input: {lists: [[-4, -1, 0, 1], [], [-3, -1], [1, 1], [], [0, 4, 4], [], [1, 1, 1, 4, 4]]}
    output: [-4, -3, -1, -1, 0, 0, 1, 1, 1, 1, 1, 1, 4, 4, 4, 4]
  - name: "generate-12-6"
    input: {lists: [[1], [], [-1, 1], [], [0], [], [-1, 0, 0], [0], [1], [-1, -1, -1]]}
    output: [-1, -1, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1]
  - name: "generate-12-7"
    input: {lists: [[-8837, -3455], [], [-391], [-2225], [417, 6586], [], [], [2293, 8462], [1092], []]}
    output: [-8837, -3455, -2225, -391, 417, 1092, 2293, 6586, 8462]
  - name: "generate-12-8"
    input: {lists: [[-8124, -3290, -603, 198, 1999], [-3653, -1322, 2186], [-3883, -1950], [], [-9581, -8873, 4962, 5703, 8006], [-5685, -772, 2988, 3643, 3956], [321, 7096], [-2862, -1052, 3582, 7256], [-115, 9442]]}
    output: [-9581, -8873, -8124, -5685, -3883, -3653, -3290, -2862, -1950, -1322, -1052, -772, -603, -115, 198, 321, 1999, 2186, 2988, 3582, 3643, 3956, 4962, 5703, 7096, 7256, 8006, 9442]
  - name: "generate-12-9"
    input: {lists: [[11, 18]]}
    output: [11, 18]
  - name: "generate-12-10"
    input: {lists: [[-2, 1], [-4, -3, -3, 1, 2, 3], [-4, -2, -1, 0, 1, 2], [-4, -4, -3, 3], [1, 2, 3, 4, 4], [-2, -1, 2, 4], [-2, -1]]}
    output: [-4, -4, -4, -4, -3, -3, -3, -2, -2, -2, -2, -1, -1, -1, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 4, 4]
  - name: "generate-12-11"
    input: {lists: [[-1, 0], [-1, 1]]}
    output: [-1, -1, 0, 1]
  - name: "generate-12-12"
    input: {lists: [[], [-19]]}
    output: [-19]
  - name: "generate-12-13"
    input: {lists: [[], [], [-4, 1, 1, 1], [-2, 4], [0], [-1], [-2, 4]]}
    output: [-4, -2, -2, -1, 0, 1, 1, 1, 4, 4]
  - name: "generate-12-14"
    input: {lists: [[], [], [], [7604], [-9403, -6950, 5911], [-2846], [], [9947]]}
    output: [-9403, -6950, -2846, 5911, 7604, 9947]
  - name: "generate-12-15"
    input: {lists: [[-1, 0], [], [0, 1], [0, 0, 0], [-1, 0], [], [], [], [], [1, 1], [0]]}
    output: [-1, -1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1]
  - name: "generate-12-16"
    input: {lists: [[-7, -5, 2, 11], [-17, -13, -12, 1, 4], [], [-4, 0, 0, 3, 6]]}
    output: [-17, -13, -12, -7, -5, -4, 0, 0, 1, 2, 3, 4, 6, 11]
  - name: "generate-12-17"
    input: {lists: [[], [], [-1, 3], [1], [-3, -1], [0, 2], [-2], [], [], [], [0], [2]]}
    output: [-3, -2, -1, -1, 0, 0, 1, 2, 2, 3]
  - name: "generate-12-18"
    input: {lists: [[-1, 1], [1], [0, 0], [-1, 0, 0], [-1, 0, 1], [0, 1]]}
    output: [-1, -1, -1, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1]
  - name: "generate-12-19"
    input: {lists: [[-2, 4], [0], [1], []]}
    output: [-2, 0, 1, 4]
  - name: "generate-12-20"
    input: {lists: [[15], [], [2]]}
    output: [2, 15]
  - name: "generate-12-21"
    input: {lists: [[-1, 0, 15], [-15, 1], [2, 10], [-17, -15], [-4, -3, 13], [-13, 20], [-20, -1, 7], [-4, 13], [-17], [-3, -1, 12], [-5, 12, 15]]}
    output: [-20, -17, -17, -15, -15, -13, -5, -4, -4, -3, -3, -1, -1, -1, 0, 1, 2, 7, 10, 12, 12, 13, 13, 15, 15, 20]
  - name: "generate-12-22"
    input: {lists: [[-6786, 1492], [-6819, 1471], [-9366], [-2832, 5957], [3567], [-6938]]}
    output: [-9366, -6938, -6819, -6786, -2832, 1471, 1492, 3567, 5957]
  - name: "generate-12-23"
    input: {lists: [[], [], [-7630]]}
    output: [-7630]
  - name: "generate-12-24"
    input: {lists: [[-3, -2, 1], [0], [4], [], [-4, 4], [], []]}
    output: [-4, -3, -2, 0, 1, 4, 4]
  - name: "generate-12-25"
    input: {lists: [[-1, 0, 0, 1], [], [0, 1, 1, 1], [0, 1, 1, 1, 1]]}
    output: [-1, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1]
  - name: "generate-12-26"
    input: {lists: [[], [733, 8563], [], [8240], [-5000, -481], [8987], [-5599, 160], [-5658, 5908], [], [], [], []]}
    output: [-5658, -5599, -5000, -481, 160, 733, 5908, 8240, 8563, 8987]
  - name: "generate-12-27"
    input: {lists: [[], [-8482, -8037, -904]]}
    output: [-8482, -8037, -904]
  - name: "generate-12-28"
    input: {lists: [[55, 4689, 5228], [-7414, -1206, 3034, 6148, 7470, 8086], [9639], [-3751], [-5278, 4961, 5264, 7352, 9578], [1258], [-4365, -1917, -1355, 6966], [-8231, -3947, -3367, 5257], [-7164, 2745], [-8745, -6936, 3072], [-9138]]}
    output: [-9138, -8745, -8231, -7414, -7164, -6936, -5278, -4365, -3947, -3751, -3367, -1917, -1355, -1206, 55, 1258, 2745, 3034, 3072, 4689, 4961, 5228, 5257, 5264, 6148, 6966, 7352, 7470, 8086, 9578, 9639]
  - name: "generate-12-29"
    input: {lists: [[-7], [-5, 7], [19], [1], [7]]}
    output: [-7, -5, 1, 7, 7, 19]
  - name: "generate-12-30"
    input: {lists: [[], [-1], [-3, 1, 4], [3], [-4, 1, 2], [-3], [0, 1], [0]]}
    output: [-4, -3, -3, -1, 0, 0, 1, 1, 1, 2, 3, 4]
  - name: "worst-10000-1"
    generate: {with: worst, size: 10000, seed: 10000001, digest: f07acb153555e0a8f2d49db6cf8d2931}
    output_digest: "00fa856fd085e726bd99e28345599703"
  - name: "long_lists-10000-1"
    generate: {with: long_lists, size: 10000, seed: 10000001, digest: 8ba6896bd3f63203cf42e4926f7564cb}
    output_digest: "00fa856fd085e726bd99e28345599703"
  - name: "mostly_empty-10000-1"
    generate: {with: mostly_empty, size: 10000, seed: 10000001, digest: 9b47de5a46c2040c63e05b598c6c8e71}
    output_digest: "a6533ac443e476ec77e4fed3eb530a5f"
