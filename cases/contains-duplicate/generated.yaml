# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-4-1"
    input: {nums: [-1]}
    output: false
  - name: "every-4-2"
    input: {nums: [1]}
    output: false
  - name: "every-4-3"
    input: {nums: [-1, -1]}
    output: true
  - name: "every-4-4"
    input: {nums: [-1, 0]}
    output: false
  - name: "every-4-5"
    input: {nums: [-1, 1]}
    output: false
  - name: "every-4-6"
    input: {nums: [0, -1]}
    output: false
  - name: "every-4-7"
    input: {nums: [0, 1]}
    output: false
  - name: "every-4-8"
    input: {nums: [1, -1]}
    output: false
  - name: "every-4-9"
    input: {nums: [1, 0]}
    output: false
  - name: "every-4-10"
    input: {nums: [1, 1]}
    output: true
  - name: "every-4-11"
    input: {nums: [-1, -1, -1]}
    output: true
  - name: "every-4-12"
    input: {nums: [-1, -1, 0]}
    output: true
  - name: "every-4-13"
    input: {nums: [-1, -1, 1]}
    output: true
  - name: "every-4-14"
    input: {nums: [-1, 0, -1]}
    output: true
  - name: "every-4-15"
    input: {nums: [-1, 0, 0]}
    output: true
  - name: "every-4-16"
    input: {nums: [-1, 0, 1]}
    output: false
  - name: "every-4-17"
    input: {nums: [-1, 1, -1]}
    output: true
  - name: "every-4-18"
    input: {nums: [-1, 1, 0]}
    output: false
  - name: "every-4-19"
    input: {nums: [-1, 1, 1]}
    output: true
  - name: "every-4-20"
    input: {nums: [0, -1, -1]}
    output: true
  - name: "every-4-21"
    input: {nums: [0, -1, 0]}
    output: true
  - name: "every-4-22"
    input: {nums: [0, -1, 1]}
    output: false
  - name: "every-4-23"
    input: {nums: [0, 0, -1]}
    output: true
  - name: "every-4-24"
    input: {nums: [0, 0, 0]}
    output: true
  - name: "every-4-25"
    input: {nums: [0, 0, 1]}
    output: true
  - name: "every-4-26"
    input: {nums: [0, 1, -1]}
    output: false
  - name: "every-4-27"
    input: {nums: [0, 1, 0]}
    output: true
  - name: "every-4-28"
    input: {nums: [0, 1, 1]}
    output: true
  - name: "every-4-29"
    input: {nums: [1, -1, -1]}
    output: true
  - name: "every-4-30"
    input: {nums: [1, -1, 0]}
    output: false
  - name: "every-4-31"
    input: {nums: [1, -1, 1]}
    output: true
  - name: "every-4-32"
    input: {nums: [1, 0, -1]}
    output: false
  - name: "every-4-33"
    input: {nums: [1, 0, 0]}
    output: true
  - name: "every-4-34"
    input: {nums: [1, 0, 1]}
    output: true
  - name: "every-4-35"
    input: {nums: [1, 1, -1]}
    output: true
  - name: "every-4-36"
    input: {nums: [1, 1, 0]}
    output: true
  - name: "every-4-37"
    input: {nums: [1, 1, 1]}
    output: true
  - name: "every-4-38"
    input: {nums: [-1, -1, -1, -1]}
    output: true
  - name: "every-4-39"
    input: {nums: [-1, -1, -1, 0]}
    output: true
  - name: "every-4-40"
    input: {nums: [-1, -1, -1, 1]}
    output: true
  - name: "every-4-41"
    input: {nums: [-1, -1, 0, -1]}
    output: true
  - name: "every-4-42"
    input: {nums: [-1, -1, 0, 0]}
    output: true
  - name: "every-4-43"
    input: {nums: [-1, -1, 0, 1]}
    output: true
  - name: "every-4-44"
    input: {nums: [-1, -1, 1, -1]}
    output: true
  - name: "every-4-45"
    input: {nums: [-1, -1, 1, 0]}
    output: true
  - name: "every-4-46"
    input: {nums: [-1, -1, 1, 1]}
    output: true
  - name: "every-4-47"
    input: {nums: [-1, 0, -1, -1]}
    output: true
  - name: "every-4-48"
    input: {nums: [-1, 0, -1, 0]}
    output: true
  - name: "every-4-49"
    input: {nums: [-1, 0, -1, 1]}
    output: true
  - name: "every-4-50"
    input: {nums: [-1, 0, 0, -1]}
    output: true
  - name: "dense-6-1"
    input: {nums: [-2, -4, 2]}
    output: false
  - name: "dense-6-2"
    input: {nums: [-3, 0, 0]}
    output: true
  - name: "dense-6-3"
    input: {nums: [-3, -3, -3, -3, -3]}
    output: true
  - name: "dense-6-4"
    input: {nums: [8, 5, 6, 5]}
    output: true
  - name: "dense-6-5"
    input: {nums: [-1, 1, 0, -1, 1, 1]}
    output: true
  - name: "dense-6-6"
    input: {nums: [-16, 8, 24, -14]}
    output: false
  - name: "dense-6-7"
    input: {nums: [-1, 1, -1, 2]}
    output: true
  - name: "dense-6-8"
    input: {nums: [2, -2]}
    output: false
  - name: "dense-6-9"
    input: {nums: [-14, -5, 11, -5]}
    output: true
  - name: "dense-6-10"
    input: {nums: [3, 3, -2, -2, -3]}
    output: true
  - name: "dense-6-11"
    input: {nums: [5, -16, 8, 5]}
    output: true
  - name: "dense-6-12"
    input: {nums: [19, 16, 7, 6, -24]}
    output: false
  - name: "dense-6-13"
    input: {nums: [5, -10, 7, -5]}
    output: false
  - name: "dense-6-14"
    input: {nums: [-2, -1, 0, -1, -2]}
    output: true
  - name: "dense-6-15"
    input: {nums: [6, -1, 6, -5]}
    output: true
  - name: "dense-6-16"
    input: {nums: [-1, 1, -4, 2, 0, -4]}
    output: true
  - name: "dense-6-17"
    input: {nums: [-3, -1, 2, 3]}
    output: false
  - name: "dense-6-18"
    input: {nums: [-1, 1, 1, -1, -1, -1]}
    output: true
  - name: "dense-6-19"
    input: {nums: [-2, -1, 0, 1, 2, 3]}
    output: false
  - name: "dense-6-20"
    input: {nums: [1, 0, 1, 0]}
    output: true
  - name: "dense-6-21"
    input: {nums: [-3, -3, 0, 0]}
    output: true
  - name: "dense-6-22"
    input: {nums: [0, 2]}
    output: false
  - name: "dense-6-23"
    input: {nums: [-1, 0, 7, 3, 7]}
    output: true
  - name: "dense-6-24"
    input: {nums: [-2, 0, -2, -2, 0]}
    output: true
  - name: "dense-6-25"
    input: {nums: [1, 0, 3]}
    output: false
  - name: "dense-6-26"
    input: {nums: [3, 0, 2]}
    output: false
  - name: "dense-6-27"
    input: {nums: [-6, -5, -4, -1, 5]}
    output: false
  - name: "dense-6-28"
    input: {nums: [2, 3, 4, 5, 6]}
    output: false
  - name: "dense-6-29"
    input: {nums: [1, 8, 3, 7, 4]}
    output: false
  - name: "dense-6-30"
    input: {nums: [2, 4, 0]}
    output: false
  - name: "dense-6-31"
    input: {nums: [2, 2, 1, -1, -1, -2]}
    output: true
  - name: "dense-6-32"
    input: {nums: [-7, -4, 0, 1, 2, 2]}
    output: true
  - name: "dense-6-33"
    input: {nums: [-4, -1, 1, -1, -4]}
    output: true
  - name: "dense-6-34"
    input: {nums: [2, 2, 2, 2, -1, -1]}
    output: true
  - name: "dense-6-35"
    input: {nums: [0, 107897, 215794, 323691, 431588, 539485]}
    output: false
  - name: "dense-6-36"
    input: {nums: [0, 2, 1]}
    output: false
  - name: "dense-6-37"
    input: {nums: [-2, -1]}
    output: false
  - name: "dense-6-38"
    input: {nums: [-24, 21, 14, 19]}
    output: false
  - name: "dense-6-39"
    input: {nums: [0, 0, 0, 0]}
    output: true
  - name: "dense-6-40"
    input: {nums: [0, 107897, 215794, 323691]}
    output: false
  - name: "dense-6-41"
    input: {nums: [-1, 1, -1, 1, -1]}
    output: true
  - name: "dense-6-42"
    input: {nums: [-4, -3, -2, -1, 0, 1]}
    output: false
  - name: "dense-6-43"
    input: {nums: [2, 2, 2, -3]}
    output: true
  - name: "dense-6-44"
    input: {nums: [-2, -2, -2, -1, 0, 2]}
    output: true
  - name: "dense-6-45"
    input: {nums: [-3, -2, -1, 0]}
    output: false
  - name: "dense-6-46"
    input: {nums: [-1, -1, 0, 1, 1, 1]}
    output: true
  - name: "dense-6-47"
    input: {nums: [1, 1, 1, 1]}
    output: true
  - name: "dense-6-48"
    input: {nums: [-1, -1, 1, -1, 1]}
    output: true
  - name: "dense-6-49"
    input: {nums: [-1, -21, 1, -12, 18, 11]}
    output: false
  - name: "dense-6-50"
    input: {nums: [-17, 4]}
    output: false
  - name: "dense-6-51"
    input: {nums: [-2, -1, 0, 1]}
    output: false
  - name: "dense-6-52"
    input: {nums: [1, 1, -1, -1, 1]}
    output: true
  - name: "dense-6-53"
    input: {nums: [-3, -2]}
    output: false
  - name: "dense-6-54"
    input: {nums: [-7, -7, -7, -7, -7]}
    output: true
  - name: "dense-6-55"
    input: {nums: [8, 20, -4, 3]}
    output: false
  - name: "dense-6-56"
    input: {nums: [-3, 0, 2, -3]}
    output: true
  - name: "dense-6-57"
    input: {nums: [-13, 2, -23, -13, 2]}
    output: true
  - name: "dense-6-58"
    input: {nums: [-3, -4]}
    output: false
  - name: "dense-6-59"
    input: {nums: [1, 1, 2]}
    output: true
  - name: "dense-6-60"
    input: {nums: [-1, 1, -2, 2, -1, 2]}
    output: true
  - name: "edges-6-1"
    input: {nums: [198260328, -110515662, -16777216]}
    output: false
  - name: "edges-6-2"
    input: {nums: [2, 999999999, 999999999]}
    output: true
  - name: "edges-6-3"
    input: {nums: [-640587858, -692531793, -32768, -609018460, -14179538]}
    output: false
  - name: "edges-6-4"
    input: {nums: [-1000, 99, -1001, -1000]}
    output: true
  - name: "edges-6-5"
    input: {nums: [-100, 999999999, 999999999, -100, 999999998, 999999999]}
    output: true
  - name: "edges-6-6"
    input: {nums: [-1000000000]}
    output: false
  - name: "edges-6-7"
    input: {nums: [-1000, 1000000000, 1000000000, 0]}
    output: true
  - name: "edges-6-8"
    input: {nums: [-999999999, -100000, -999999998, 1000000000]}
    output: false
  - name: "edges-6-9"
    input: {nums: [-1000000000, 99999]}
    output: false
  - name: "edges-6-10"
    input: {nums: [2, 2, 2, 1000000000, -1000000000]}
    output: true
  - name: "edges-6-11"
    input: {nums: [999999997, 999999998, 999999996, 1000000000]}
    output: false
  - name: "edges-6-12"
    input: {nums: [1000000000, 1000000000, 1000000000, 1000000000, 1000000000]}
    output: true
  - name: "edges-6-13"
    input: {nums: [0, 0, 0, -1000000000]}
    output: true
  - name: "edges-6-14"
    input: {nums: [1000000000, -999999998, -1000000000, -1000000000, 1000000000]}
    output: true
  - name: "edges-6-15"
    input: {nums: [-128, -128, -128, -10000]}
    output: true
  - name: "edges-6-16"
    input: {nums: [75463444, -16777216, -859913534, -620356067, -16777216, -16777216]}
    output: true
  - name: "edges-6-17"
    input: {nums: [-1000000000, 127, 0, -1000000000]}
    output: true
  - name: "edges-6-18"
    input: {nums: [-128, -128, -128, -128, -128, 999]}
    output: true
  - name: "edges-6-19"
    input: {nums: [1000000000, 1000000000, 10, 1000000000, -1000000000, -1000000000]}
    output: true
  - name: "edges-6-20"
    input: {nums: [999999998, 1, -32768, -32768]}
    output: true
  - name: "edges-6-21"
    input: {nums: [1000000000, 1000000000, -1000000000, -1000000000]}
    output: true
  - name: "edges-6-22"
    input: {nums: [-1000000000, -1000000000]}
    output: true
  - name: "edges-6-23"
    input: {nums: [-1000000000, -999999999, -256, 127, 127]}
    output: true
  - name: "edges-6-24"
    input: {nums: [999999999, 1000000000]}
    output: false
  - name: "edges-6-25"
    input: {nums: [-1000000000, -999999998, -1000000000, -1000000000, -1000000000]}
    output: true
  - name: "edges-6-26"
    input: {nums: [-256, -256, 832810482]}
    output: true
  - name: "edges-6-27"
    input: {nums: [-578996221, -867246886]}
    output: false
  - name: "edges-6-28"
    input: {nums: [99, 99, -999999999]}
    output: true
  - name: "edges-6-29"
    input: {nums: [0, 65536, 131072, 196608, 262144]}
    output: false
  - name: "edges-6-30"
    input: {nums: [65536, 65536, 65536, 65536, 127]}
    output: true
  - name: "edges-6-31"
    input: {nums: [999999999, 999999998, 999999998, 1000, 1]}
    output: true
  - name: "edges-6-32"
    input: {nums: [1000000000, 204222296, -1000]}
    output: false
  - name: "edges-6-33"
    input: {nums: [32768, 32768, 32768, 2, 2, 0]}
    output: true
  - name: "edges-6-34"
    input: {nums: [65534, 65534, 999999999, 999999999, 999999999, 65535]}
    output: true
  - name: "edges-6-35"
    input: {nums: [-106960353, 185489225, 1000000000, 561953215, 1000000000]}
    output: true
  - name: "edges-6-36"
    input: {nums: [-1000000000, 1000000000, -999999999, -1000000000, -10000, -1000000000]}
    output: true
  - name: "edges-6-37"
    input: {nums: [1000000000, 1, -65536, -1000000000, 1, 1000000000]}
    output: true
  - name: "edges-6-38"
    input: {nums: [-1, -999999998, -1]}
    output: true
  - name: "edges-6-39"
    input: {nums: [100000, -1000000000]}
    output: false
  - name: "edges-6-40"
    input: {nums: [1000000000, 1000000000, -1000000000, -256]}
    output: true
  - name: "edges-6-41"
    input: {nums: [1000000000, 1000000000, 999999998, 536870912]}
    output: true
  - name: "edges-6-42"
    input: {nums: [-999999998, -999999998, -1000000000, -10]}
    output: true
  - name: "edges-6-43"
    input: {nums: [500000001, -999999998, -1000000000, 500000001, 1000000000]}
    output: true
  - name: "edges-6-44"
    input: {nums: [-1000000000, -1000000000, -999999999, -999999999, -999999999, -999999998]}
    output: true
  - name: "edges-6-45"
    input: {nums: [2, 0, 0, 0]}
    output: true
  - name: "edges-6-46"
    input: {nums: [100, 100, 100, 1]}
    output: true
  - name: "edges-6-47"
    input: {nums: [-16777216, -999999998, -1000000000, -1000000000, -1000000000, -1000000000]}
    output: true
  - name: "edges-6-48"
    input: {nums: [-999999999, -999999999, -999999999, -999999999]}
    output: true
  - name: "edges-6-49"
    input: {nums: [999999999, 10000, 999999999, 10000, 999999999, 10000]}
    output: true
  - name: "edges-6-50"
    input: {nums: [999999998, 999999998, 1000000000, 1000000000]}
    output: true
  - name: "edges-6-51"
    input: {nums: [-1000000000, 1000000000, -999999999, -1000000000, -1000000000]}
    output: true
  - name: "edges-6-52"
    input: {nums: [0, 0, -2]}
    output: true
  - name: "edges-6-53"
    input: {nums: [999999999, 999999998]}
    output: false
  - name: "edges-6-54"
    input: {nums: [0, 65536, 131072, 196608, 262144, 327680]}
    output: false
  - name: "edges-6-55"
    input: {nums: [1000000000, -1000000000]}
    output: false
  - name: "edges-6-56"
    input: {nums: [10, 10, 10, 10]}
    output: true
  - name: "edges-6-57"
    input: {nums: [32768, -100000, 999999999, 1000000000, 32768]}
    output: true
  - name: "edges-6-58"
    input: {nums: [100000, 1000000000, 999999998, 999999999]}
    output: false
  - name: "edges-6-59"
    input: {nums: [-1, -1, 0, -1, -1]}
    output: true
  - name: "edges-6-60"
    input: {nums: [999999996, 999999997, 1000000000, 1000000000]}
    output: true
  - name: "at_most_one-12-1"
    input: {nums: [-130232148]}
    output: false
  - name: "at_most_one-12-2"
    input: {nums: [-5, 2, 3, 7, 4, 9, -1, -2]}
    output: false
  - name: "at_most_one-12-3"
    input: {nums: [11, -4]}
    output: false
  - name: "at_most_one-12-4"
    input: {nums: [843408308, -333168305, -333168305]}
    output: true
  - name: "at_most_one-12-5"
    input: {nums: [-4, -1, -3, 0, -7, 3, 5, 1, 10, -10]}
    output: false
  - name: "at_most_one-12-6"
    input: {nums: [-411536115, 456209439, 78737531, 390601238, 456209439, 888748819, -425971279]}
    output: true
  - name: "at_most_one-12-7"
    input: {nums: [11, 9, 2, 8, -7]}
    output: false
  - name: "at_most_one-12-8"
    input: {nums: [-883641617, -581236740, -345485865, -819028158]}
    output: false
  - name: "at_most_one-12-9"
    input: {nums: [218643637, -329001062, -132163401, 769696784, 19885135, -60255984, 199987575, -365318379, -812382861, -62409989, -385451303, -705657404]}
    output: false
  - name: "at_most_one-12-10"
    input: {nums: [437993091, -428055432, -436526446, 154366999, 762246357, 478208570, 149969455, -283889584, -428055432, -336026563, 549633284, 920000417]}
    output: true
  - name: "at_most_one-12-11"
    input: {nums: [2, -4, 4, -1, -7, 6, 8, -2, 5, -8, -3, -2]}
    output: true
  - name: "at_most_one-12-12"
    input: {nums: [3, 3]}
    output: true
  - name: "at_most_one-12-13"
    input: {nums: [186805352, 532042017, 823463247, -950153495, 186805352]}
    output: true
  - name: "at_most_one-12-14"
    input: {nums: [12, 1, -6, 3, 8, 6, -8, 10, 4, 0, -3]}
    output: false
  - name: "at_most_one-12-15"
    input: {nums: [527225335, -823436005, 60865607, 760365733, 390594863, -313102260, -695002181, 180064414, 60865607]}
    output: true
  - name: "at_most_one-12-16"
    input: {nums: [11, 4, -5, -4, -10, 3, 10]}
    output: false
  - name: "at_most_one-12-17"
    input: {nums: [-574136789, -157111741, 559960242, 212905719, -341691578, -661299094, 146048226, -807132111, 655773765, 49189685, -653343414, -250457270]}
    output: false
  - name: "at_most_one-12-18"
    input: {nums: [-9, 6, 0, 5, -8, 3, 4]}
    output: false
  - name: "at_most_one-12-19"
    input: {nums: [7, -11, 4, 4]}
    output: true
  - name: "at_most_one-12-20"
    input: {nums: [-7, -2, 8, 9, 11]}
    output: false
  - name: "at_most_one-12-21"
    input: {nums: [7, 7]}
    output: true
  - name: "at_most_one-12-22"
    input: {nums: [407605678, 915887088]}
    output: false
  - name: "at_most_one-12-23"
    input: {nums: [-686122489, -61650248, -723868349, 80105361, 31501994, 761237327, -120623689, -626560323]}
    output: false
  - name: "at_most_one-12-24"
    input: {nums: [972954622, -678588319, 149201459, -650482177, 149201459]}
    output: true
  - name: "at_most_one-12-25"
    input: {nums: [200973747, -298760182, 126267061, -298760182, 481028064]}
    output: true
  - name: "at_most_one-12-26"
    input: {nums: [-11, 5, -7, -1, -2, -5, 2, 1]}
    output: false
  - name: "at_most_one-12-27"
    input: {nums: [9, 7, 12, 1, 11, -2, -3, 0, 3, 4, -12, -9, -9]}
    output: true
  - name: "at_most_one-12-28"
    input: {nums: [-925090855, -378762369, 605729053, 73349940]}
    output: false
  - name: "at_most_one-12-29"
    input: {nums: [454856108, -90410508, -848202800, -803691202, 307059229, -573301158, -982281665, 758492288]}
    output: false
  - name: "at_most_one-12-30"
    input: {nums: [-120620794, 5575198, 468960747, -982554633, 522868183, -809093441, 614807304, 890703885, 747053115]}
    output: false
  - name: "at_most_one-12-31"
    input: {nums: [-846376949, 222241501, 762041553, -140698594, 175652081, 108851883]}
    output: false
  - name: "at_most_one-12-32"
    input: {nums: [-162563471, 772404424]}
    output: false
  - name: "at_most_one-12-33"
    input: {nums: [-2, -12, -3, -11, 10, 2, 5, -4]}
    output: false
  - name: "at_most_one-12-34"
    input: {nums: [-548123050, 345835079, -482195131, 851569887, -143058687, 740322550, 540630073, 186259769, -482396269, -143058687, 562704917, 533188960]}
    output: true
  - name: "at_most_one-12-35"
    input: {nums: [1, -2, 12, 10]}
    output: false
  - name: "at_most_one-12-36"
    input: {nums: [-15607772, -825327629, -927913031, 992807600]}
    output: false
  - name: "at_most_one-12-37"
    input: {nums: [4, 4]}
    output: true
  - name: "at_most_one-12-38"
    input: {nums: [-803803602]}
    output: false
  - name: "at_most_one-12-39"
    input: {nums: [-9, -11, 10, -6, 6, -2, 12, 9, 4, -12, 1, -8]}
    output: false
  - name: "at_most_one-12-40"
    input: {nums: [3, -2, 5, 5, 7]}
    output: true
  - name: "at_most_one-12-41"
    input: {nums: [3, -2, -9, -8, 11, -12, 5, 7, 2, -3, -6]}
    output: false
  - name: "at_most_one-12-42"
    input: {nums: [12, 5, 2]}
    output: false
  - name: "at_most_one-12-43"
    input: {nums: [-476383126, -468210351, -567187258, 707625899, 46714486, -159869649, 16446319, 63794414, -507785945, -30407743]}
    output: false
  - name: "at_most_one-12-44"
    input: {nums: [-59556342, 995222197, -619727140]}
    output: false
  - name: "at_most_one-12-45"
    input: {nums: [2, 1, -6, 8, -5, 6, 5, -8, -6, 7]}
    output: true
  - name: "at_most_one-12-46"
    input: {nums: [-12, 0, 8, -9, -10, -6, -5, -2, 2, 5]}
    output: false
  - name: "at_most_one-12-47"
    input: {nums: [3, -12, -4, 10]}
    output: false
  - name: "at_most_one-12-48"
    input: {nums: [-296428853, -934594050, 758325876, -869937949, -982108208]}
    output: false
  - name: "at_most_one-12-49"
    input: {nums: [7, 3, -11, -4, 4, -8, 11, -2, -5, -10, -6]}
    output: false
  - name: "at_most_one-12-50"
    input: {nums: [205315813, -577496126, -760797021, 262702672, -43464161, -424791001]}
    output: false
  - name: "at_most_one-12-51"
    input: {nums: [529964111, 668010148, 957544893, 127436190, -357056148, -222229829, 354729637, -95809830, 237994955]}
    output: false
  - name: "at_most_one-12-52"
    input: {nums: [444955562, 594894445, 26965447, -123175910, 706525653, 141775195, 596351060, -711185535]}
    output: false
  - name: "at_most_one-12-53"
    input: {nums: [-335002982, 535769697, -41078475, 160455806, 192777290, -415316557, 15416062]}
    output: false
  - name: "at_most_one-12-54"
    input: {nums: [247852469, 567327113, -581155380, 709658370, -886840351, -770947936, -640959299, -82941692, 269979049, 399003897, 102310002, 102310002]}
    output: true
  - name: "at_most_one-12-55"
    input: {nums: [159807270, 708748654, -753305043, 18296393, -623380550, -320197202, 256167738, -128383176, -248889249, 19157523]}
    output: false
  - name: "at_most_one-12-56"
    input: {nums: [-123812601, -174272640, 483432628, -172031898, -637374826]}
    output: false
  - name: "at_most_one-12-57"
    input: {nums: [88206381, -926309625, -632524374]}
    output: false
  - name: "at_most_one-12-58"
    input: {nums: [364839871, 413392128, -707257749, -91418546, -546035417, 836597942, -62274193, -144411272, 763903819, 284566944, 364839871, -602620597, 909688152]}
    output: true
  - name: "at_most_one-12-59"
    input: {nums: [-1, 7]}
    output: false
  - name: "at_most_one-12-60"
    input: {nums: [80455525, -730086609, 608655455, 128866275, 533762204, -985895060, 266059232, -355546604, -844886858]}
    output: false
  - name: "at_most_one-12-61"
    input: {nums: [460007410, 290279378, 290279378]}
    output: true
  - name: "at_most_one-12-62"
    input: {nums: [-12, 9, 0, 4, 12, 5, 2, 10]}
    output: false
  - name: "at_most_one-12-63"
    input: {nums: [-12]}
    output: false
  - name: "at_most_one-12-64"
    input: {nums: [-603522474, 86902020, -714341984, 86902020]}
    output: true
  - name: "at_most_one-12-65"
    input: {nums: [-4, 12]}
    output: false
  - name: "at_most_one-12-66"
    input: {nums: [699898807, 784951116, -439762359, -439762359, -884949913, -704981800, 334647406, -33992008, -253169260, -446070273]}
    output: true
  - name: "at_most_one-12-67"
    input: {nums: [258997111, 258997111]}
    output: true
  - name: "at_most_one-12-68"
    input: {nums: [-642490203, -151564238, 467584631, -144552636]}
    output: false
  - name: "at_most_one-12-69"
    input: {nums: [603082299, 411430708, -355510768, 877402475, -93949097, -242475804, -518014423, 456816701, 196717263, -110917350, -580933108]}
    output: false
  - name: "at_most_one-12-70"
    input: {nums: [4, -8, -4, 9, 10, 8, 6, 1, 0, 1, 7, -2]}
    output: true
  - name: "at_most_one-12-71"
    input: {nums: [11, 1, -6]}
    output: false
  - name: "at_most_one-12-72"
    input: {nums: [-610519004, 92790623, -929080007, 53351960, 53351960, -935067211, -453645506, -69613108, -440445243, -12566112, -306399167, 53687875, 76518911]}
    output: true
  - name: "at_most_one-12-73"
    input: {nums: [-774512811, -284978569, -426553805, -468708911, -238736154, -255362687]}
    output: false
  - name: "at_most_one-12-74"
    input: {nums: [220052830, 99481689, 723111221]}
    output: false
  - name: "at_most_one-12-75"
    input: {nums: [707482973, -839364363, -238960415]}
    output: false
  - name: "at_most_one-12-76"
    input: {nums: [10, 7, -2, 8, -5]}
    output: false
  - name: "at_most_one-12-77"
    input: {nums: [10, 3, -3, -5, 12, -2, 5, 1, -12, 6]}
    output: false
  - name: "at_most_one-12-78"
    input: {nums: [817323301, -824544041, 472839037, 532371626, -496001552, 208546595, 866310900]}
    output: false
  - name: "at_most_one-12-79"
    input: {nums: [-751663200, -900899308, 630555053, -257102756, 382941936, -751663200, 84033496, -367966098, -75297578, 339708213]}
    output: true
  - name: "at_most_one-12-80"
    input: {nums: [2, -6, -10, 3, 10, 11]}
    output: false
  - name: "at_most_one-12-81"
    input: {nums: [-11, -5, -10, -12, 9, -4, -11]}
    output: true
  - name: "at_most_one-12-82"
    input: {nums: [3, -3, -11, 8, -8, -3, 9, 12, 4, 0, 6, -5, 7]}
    output: true
  - name: "at_most_one-12-83"
    input: {nums: [515686507, 550029645, 869074723, -698885448, 671807502, -135239309, -749855418, 977973842, -733247704]}
    output: false
  - name: "at_most_one-12-84"
    input: {nums: [-8, -10, -1, 2, 9, -6, 0, 6, -4, -11, 1]}
    output: false
  - name: "at_most_one-12-85"
    input: {nums: [-489305122, -178572742, -736074808, -233021330, -832208210, 773756029, -642952846, 507631690]}
    output: false
  - name: "at_most_one-12-86"
    input: {nums: [-574444184, -806600383, -768179489, -806600383, 92689842]}
    output: true
  - name: "at_most_one-12-87"
    input: {nums: [-8, 1, -10, -3]}
    output: false
  - name: "at_most_one-12-88"
    input: {nums: [-3, 12, -11, 9, 3, -2]}
    output: false
  - name: "at_most_one-12-89"
    input: {nums: [-809775, 107821364, -547292166, -823411758, -254025559, -752813323, -749695875, -678149459, -795991152, 662896265]}
    output: false
  - name: "at_most_one-12-90"
    input: {nums: [128967511, -728811482, 170449065, 914893616, -626550881]}
    output: false
  - name: "at_most_one-12-91"
    input: {nums: [728166684, 978231575, 184683536, 842442210, -740954059, -81995691, 389793460, 141965934, -385050136, -740954059]}
    output: true
  - name: "at_most_one-12-92"
    input: {nums: [7, -6, -12, -12, 2]}
    output: true
  - name: "at_most_one-12-93"
    input: {nums: [-577743865, -487546137, 763881415, 790258538, 66291897, 885413835, -601339715, 104800025, 763881415, 797540896]}
    output: true
  - name: "at_most_one-12-94"
    input: {nums: [370945985, -203023777, 85010627, -525483753, 90336933, -379017840, -785544970, 812599827, -758798759]}
    output: false
  - name: "at_most_one-12-95"
    input: {nums: [6, 12, 1, 2, -7, 4, 3, -10, -4, 8, -5, 9]}
    output: false
  - name: "at_most_one-12-96"
    input: {nums: [483725215, -150883654]}
    output: false
  - name: "at_most_one-12-97"
    input: {nums: [455799969, 787087143, -804150914, -61897515, -889151285, -265791154, 626426202]}
    output: false
  - name: "at_most_one-12-98"
    input: {nums: [129203305, -364821568, -511002757, -171401231, -351686844, -213759183, 214610179, -831341174, -319671812, 271640934]}
    output: false
  - name: "at_most_one-12-99"
    input: {nums: [9, -8, 1, 0, 9]}
    output: true
  - name: "at_most_one-12-100"
    input: {nums: [988440502, 604939682, -700009058]}
    output: false
  - name: "at_most_one-12-101"
    input: {nums: [9, 1, 11, 0, 12, -11, -5, 10]}
    output: false
  - name: "at_most_one-12-102"
    input: {nums: [408520994, 408520994]}
    output: true
  - name: "at_most_one-12-103"
    input: {nums: [4, -7, -10, 3, 12, -12, 8, -9]}
    output: false
  - name: "at_most_one-12-104"
    input: {nums: [4, -9, -12, 2, 1, 8, -6, -3, 11, 10]}
    output: false
  - name: "at_most_one-12-105"
    input: {nums: [-2, 7, 9, 2, -7, 3, 10, -11]}
    output: false
  - name: "at_most_one-12-106"
    input: {nums: [-9, -7, 11, 7, 1]}
    output: false
  - name: "at_most_one-12-107"
    input: {nums: [-9, 9, 10, 7, -3, -11, -12, 12, -8, -4, -2]}
    output: false
  - name: "at_most_one-12-108"
    input: {nums: [-222303159, 585320954]}
    output: false
  - name: "at_most_one-12-109"
    input: {nums: [238692356, -868471790, 555373699, -282279119, 553498415, -481613354, -737474962]}
    output: false
  - name: "at_most_one-12-110"
    input: {nums: [7]}
    output: false
  - name: "at_most_one-12-111"
    input: {nums: [848058185, 896293334, -309652086, 798450713, -477764382, 923531010, 880286340, 111381951, 670578476, 698129800, -528979696, 915531349]}
    output: false
  - name: "at_most_one-12-112"
    input: {nums: [5, 9, -12, 11, -5, 4, -4, -6]}
    output: false
  - name: "at_most_one-12-113"
    input: {nums: [-3, 0, -3, 11]}
    output: true
  - name: "at_most_one-12-114"
    input: {nums: [810336060, 370406680, 370406680, 174729813, -213989973]}
    output: true
  - name: "at_most_one-12-115"
    input: {nums: [-414343819, 125481315, 274082620]}
    output: false
  - name: "at_most_one-12-116"
    input: {nums: [10, 12, 7, -11, -7, 1, -12, -3, -8, 6]}
    output: false
  - name: "at_most_one-12-117"
    input: {nums: [10]}
    output: false
  - name: "at_most_one-12-118"
    input: {nums: [212629177, -889773139]}
    output: false
  - name: "at_most_one-12-119"
    input: {nums: [4, -5, 3, 5, 2, 1, 12, 11, -3, -1]}
    output: false
  - name: "at_most_one-12-120"
    input: {nums: [-12, -10, -6, -11, 2, -3, 8, -1, -7, -5, 10, 7]}
    output: false
  - name: "worst-100000-1"
    generate: {with: worst, size: 100000, seed: 100000001, digest: a2775910d253647e83c47dfb6b1cf2c6}
    output: false
  - name: "late_pair-100000-1"
    generate: {with: late_pair, size: 100000, seed: 100000001, digest: f027f330083894ade63e5228bab92296}
    output: true
  - name: "largest-100000-1"
    generate: {with: largest, size: 100000, seed: 100000001, digest: 17843b306aff028c2243f94c662fd954}
    output: true
  - name: "largest-100000-2"
    generate: {with: largest, size: 100000, seed: 100000002, digest: 57da95bd5e18f98252406083f0a85095}
    output: true
