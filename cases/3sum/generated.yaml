# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-7-1"
    input: {nums: [100000, -100000, 100000, 0, 0, -100000, 0]}
    output: [[-100000, 0, 100000], [0, 0, 0]]
  - name: "generate-7-2"
    input: {nums: [-3, 2, -2, -4]}
    output: []
  - name: "generate-7-3"
    input: {nums: [12500, 50000, 50000, -37500]}
    output: []
  - name: "generate-7-4"
    input: {nums: [-100000, -50000, 25000]}
    output: []
  - name: "generate-7-5"
    input: {nums: [-2, -1, -1, 1, -1, 1]}
    output: [[-2, 1, 1]]
  - name: "generate-7-6"
    input: {nums: [1, -3, 0]}
    output: []
  - name: "generate-7-7"
    input: {nums: [-1, 0, -1, -1, 1, -1, 1]}
    output: [[-1, 0, 1]]
  - name: "generate-7-8"
    input: {nums: [87500, 100000, 37500, 75000, 62500, 100000, -12500]}
    output: []
  - name: "generate-7-9"
    input: {nums: [-2, 2, 1, -2, -1, 1]}
    output: [[-2, 1, 1]]
  - name: "generate-7-10"
    input: {nums: [-1, -2, 2, 1, -4, -3, 1]}
    output: [[-3, 1, 2], [-2, 1, 1]]
  - name: "generate-7-11"
    input: {nums: [-2, -2, 0]}
    output: []
  - name: "generate-7-12"
    input: {nums: [1, 0, -1, 1, 1]}
    output: [[-1, 0, 1]]
  - name: "generate-7-13"
    input: {nums: [6, 2, 3, -6, -5, 5]}
    output: [[-5, 2, 3]]
  - name: "generate-7-14"
    input: {nums: [100000, -50000, -50000]}
    output: [[-50000, -50000, 100000]]
  - name: "generate-7-15"
    input: {nums: [-4, -7, -6, 8, -8, 7, -5]}
    output: []
  - name: "generate-7-16"
    input: {nums: [100000, 100000, -100000, 0]}
    output: [[-100000, 0, 100000]]
  - name: "generate-7-17"
    input: {nums: [50000, 0, 50000]}
    output: []
  - name: "generate-7-18"
    input: {nums: [-1, -1, 0, 0, -2]}
    output: []
  - name: "generate-7-19"
    input: {nums: [0, 1, -1, 1, -1, 0]}
    output: [[-1, 0, 1]]
  - name: "generate-7-20"
    input: {nums: [-2, 1, 2]}
    output: []
  - name: "generate-14-1"
    input: {nums: [0, 0, -100000, 0, -100000, -100000, -100000]}
    output: [[0, 0, 0]]
  - name: "generate-14-2"
    input: {nums: [-2, 0, 1, 0, 0, -2, -1, 0, -2]}
    output: [[-1, 0, 1], [0, 0, 0]]
  - name: "generate-14-3"
    input: {nums: [4, -2, 4, 4]}
    output: []
  - name: "generate-14-4"
    input: {nums: [-62500, 37500, -62500, 37500, -62500, -37500, -50000, 100000, 62500, -50000]}
    output: [[-62500, -37500, 100000], [-50000, -50000, 100000]]
  - name: "generate-14-5"
    input: {nums: [-6, -6, 7]}
    output: []
  - name: "generate-14-6"
    input: {nums: [-4, -9, 2, -7, -6, -3, 7, -3, -4, 1, 0]}
    output: [[-9, 2, 7], [-7, 0, 7], [-4, -3, 7], [-3, 1, 2]]
  - name: "generate-14-7"
    input: {nums: [100000, -25000, -25000, 100000, 75000, -75000]}
    output: [[-75000, -25000, 100000]]
  - name: "generate-14-8"
    input: {nums: [100000, -100000, 100000, 0, -100000, 0, -100000, 100000]}
    output: [[-100000, 0, 100000]]
  - name: "generate-14-9"
    input: {nums: [-25000, -25000, -75000, 0, 0, 75000, 25000, 0, 0, 50000, 0, -50000, 75000]}
    output: [[-75000, 0, 75000], [-75000, 25000, 50000], [-50000, -25000, 75000], [-50000, 0, 50000], [-25000, -25000, 50000], [-25000, 0, 25000], [0, 0, 0]]
  - name: "generate-14-10"
    input: {nums: [-1, 0, -1, -1, 1, 1, -1, 1]}
    output: [[-1, 0, 1]]
  - name: "generate-14-11"
    input: {nums: [2, -2, 2, 2, -1, 0, 1, -2]}
    output: [[-2, 0, 2], [-1, 0, 1]]
  - name: "generate-14-12"
    input: {nums: [-1, -5, -5, -3, -6, 6, -5, 6, 3, -2, -7, -2]}
    output: [[-5, -1, 6], [-2, -1, 3]]
  - name: "generate-14-13"
    input: {nums: [-33332, 83330, -83330, -49998, 33332, 0]}
    output: [[-83330, 0, 83330], [-49998, -33332, 83330], [-33332, 0, 33332]]
  - name: "generate-14-14"
    input: {nums: [0, 0, -1]}
    output: []
  - name: "generate-14-15"
    input: {nums: [-100000, -100000, 0, 0]}
    output: []
  - name: "generate-14-16"
    input: {nums: [100000, 25000, -50000, -25000, 100000, -25000]}
    output: []
  - name: "generate-14-17"
    input: {nums: [30768, -92304, 38460, 30768, 46152, 46152, -76920, -38460, -99996, -15384, -30768, -76920, -84612]}
    output: [[-92304, 46152, 46152], [-84612, 38460, 46152], [-76920, 30768, 46152], [-30768, -15384, 46152]]
  - name: "generate-14-18"
    input: {nums: [100000, -100000, 0, 0, 100000, 100000]}
    output: [[-100000, 0, 100000]]
  - name: "generate-14-19"
    input: {nums: [3, 0, -1, -3, -2, 4, -3, -3, 3, 4, 0, 4, -4]}
    output: [[-4, 0, 4], [-3, -1, 4], [-3, 0, 3], [-2, -1, 3]]
  - name: "generate-14-20"
    input: {nums: [-5, 7, -4, -7, 3, -7, -8, -6]}
    output: []
  - name: "generate-14-21"
    input: {nums: [0, -33333, -77777, -88888, 88888, 44444, 99999, 0, -99999]}
    output: [[-99999, 0, 99999], [-88888, 0, 88888]]
  - name: "generate-14-22"
    input: {nums: [-1, -2, -1, 0, 2, -2, 1, 2, 0]}
    output: [[-2, 0, 2], [-1, -1, 2], [-1, 0, 1]]
  - name: "generate-60-1"
    input: {nums: [-2, -6, -8, 5, 1, 6, -1, 6, 8, -6, 7, -5, 5, -2, 2, -7, 7, -5, 3, 7, -3, 0, -2, -7, -2, -2, -7, 4, -6, 8, 5, -3, 0, -1, -8, -1]}
    output: [[-8, 0, 8], [-8, 1, 7], [-8, 2, 6], [-8, 3, 5], [-7, -1, 8], [-7, 0, 7], [-7, 1, 6], [-7, 2, 5], [-7, 3, 4], [-6, -2, 8], [-6, -1, 7], [-6, 0, 6], [-6, 1, 5], [-6, 2, 4], [-5, -3, 8], [-5, -2, 7], [-5, -1, 6], [-5, 0, 5], [-5, 1, 4], [-5, 2, 3], [-3, -3, 6], [-3, -2, 5], [-3, -1, 4], [-3, 0, 3], [-3, 1, 2], [-2, -2, 4], [-2, -1, 3], [-2, 0, 2], [-1, -1, 2], [-1, 0, 1]]
  - name: "generate-60-2"
    input: {nums: [-1, 0, 1, 0, 1, 2, 2, -1, 0, 0, 1, 0, 1, 2, 2, 1, -1, -1, -2, 2, 1, 2, 1, 0, -1, 1, 2, -1, -2, -1, 0, -1, -2, -1, 0, 0, 0, 2, -1, -1, 2, 1, -1, 2, 0, 2]}
    output: [[-2, 0, 2], [-2, 1, 1], [-1, -1, 2], [-1, 0, 1], [0, 0, 0]]
  - name: "generate-60-3"
    input: {nums: [-1, -1, 1, 1, -1, 0, 1, 0, 1, 1, 0, 1, 0, 1, -1, 1, -1, -1, 0, 0, 1, 1, -1, -1, 1, -1, 1, 1, 1, -1, -1, -1]}
    output: [[-1, 0, 1], [0, 0, 0]]
  - name: "generate-60-4"
    input: {nums: [0, -2, 1, 1, 0, -2, 0, 2, -2, -2, -1, -1, 2]}
    output: [[-2, 0, 2], [-2, 1, 1], [-1, -1, 2], [-1, 0, 1], [0, 0, 0]]
  - name: "generate-60-5"
    input: {nums: [-37, -13, 37, 41, 35, 43, 17, -31, 2, 23, 35, 42, 32, 16, 38, 31, 10, 12, 10, 44, 4, 6, 44, -15, 43, 16, 9, 4, -25, -39, 40, 38, 16, -22, 29, -34, 11, 0, -38, 47, -38, 47, -16, -5, 30, 7, -19]}
    output: [[-39, -5, 44], [-39, 2, 37], [-39, 4, 35], [-39, 7, 32], [-39, 9, 30], [-39, 10, 29], [-39, 16, 23], [-38, -5, 43], [-38, 0, 38], [-38, 6, 32], [-38, 7, 31], [-38, 9, 29], [-37, -5, 42], [-37, 0, 37], [-37, 2, 35], [-37, 6, 31], [-37, 7, 30], [-34, -13, 47], [-34, 2, 32], [-34, 4, 30], [-34, 11, 23], [-31, -16, 47], [-31, -13, 44], [-31, 0, 31], [-31, 2, 29], [-25, -22, 47], [-25, -19, 44], [-25, -16, 41], [-25, -15, 40], [-25, -13, 38], [-25, -5, 30], [-25, 2, 23], [-25, 9, 16], [-22, -19, 41], [-22, -16, 38], [-22, -15, 37], [-22, -13, 35], [-22, 6, 16], [-22, 10, 12], [-19, -16, 35], [-19, -13, 32], [-19, 2, 17], [-19, 7, 12], [-19, 9, 10], [-16, -15, 31], [-16, -13, 29], [-16, 0, 16], [-16, 4, 12], [-16, 6, 10], [-16, 7, 9], [-15, 4, 11], [-15, 6, 9], [-13, 2, 11], [-13, 4, 9], [-13, 6, 7]]
  - name: "generate-60-6"
    input: {nums: [1, -1, -4, -3, 0, -6, -3, 4, -5, -8, -2, -3, -8, 3, -5, -4, -1, -5, -3, -2, 8, -2, 1, -1, 4, 2, -2, 0, 2, -2, -3, 3, -2, 7, 7, -6, -2, -7, 2, -3, 1, -8, 6, 1, -3, 0]}
    output: [[-8, 0, 8], [-8, 1, 7], [-8, 2, 6], [-8, 4, 4], [-7, -1, 8], [-7, 0, 7], [-7, 1, 6], [-7, 3, 4], [-6, -2, 8], [-6, -1, 7], [-6, 0, 6], [-6, 2, 4], [-6, 3, 3], [-5, -3, 8], [-5, -2, 7], [-5, -1, 6], [-5, 1, 4], [-5, 2, 3], [-4, -4, 8], [-4, -3, 7], [-4, -2, 6], [-4, 0, 4], [-4, 1, 3], [-4, 2, 2], [-3, -3, 6], [-3, -1, 4], [-3, 0, 3], [-3, 1, 2], [-2, -2, 4], [-2, -1, 3], [-2, 0, 2], [-2, 1, 1], [-1, -1, 2], [-1, 0, 1], [0, 0, 0]]
  - name: "worst-3000-1"
    generate: {with: worst, size: 3000, seed: 3000001, digest: ee076b941131007b229e83f33b745978}
    output_digest: "9e472b5555ef7f548501895d2bf05d9a"
  - name: "worst-3000-2"
    generate: {with: worst, size: 3000, seed: 3000002, digest: 1375aff3959a72a41110ca770642d1fb}
    output_digest: "a56ffe749e3285dc281046ca406a05d5"
  - name: "few_values-3000-1"
    generate: {with: few_values, size: 3000, seed: 3000001, digest: 3f276fb15b671efb609e39f7edb1c192}
    output_digest: "b530cdfa9c9186afae61275598bd035b"
  - name: "all_zero-3000-1"
    generate: {with: all_zero, size: 3000, seed: 3000001, digest: ac0249f8d47172d7bfd84bfb8c28da36}
    output: [[0, 0, 0]]
  - name: "every-6-1"
    input: {nums: [-1, -1, -1]}
    output: []
  - name: "every-6-2"
    input: {nums: [-1, -1, 0]}
    output: []
  - name: "every-6-3"
    input: {nums: [-1, -1, 1]}
    output: []
  - name: "every-6-4"
    input: {nums: [-1, 0, -1]}
    output: []
  - name: "every-6-5"
    input: {nums: [-1, 0, 0]}
    output: []
  - name: "every-6-6"
    input: {nums: [-1, 0, 1]}
    output: [[-1, 0, 1]]
  - name: "every-6-7"
    input: {nums: [-1, 1, -1]}
    output: []
  - name: "every-6-8"
    input: {nums: [-1, 1, 0]}
    output: [[-1, 0, 1]]
  - name: "every-6-9"
    input: {nums: [-1, 1, 1]}
    output: []
  - name: "every-6-10"
    input: {nums: [0, -1, -1]}
    output: []
  - name: "every-6-11"
    input: {nums: [0, -1, 0]}
    output: []
  - name: "every-6-12"
    input: {nums: [0, -1, 1]}
    output: [[-1, 0, 1]]
  - name: "every-6-13"
    input: {nums: [0, 0, 1]}
    output: []
  - name: "every-6-14"
    input: {nums: [0, 1, -1]}
    output: [[-1, 0, 1]]
  - name: "every-6-15"
    input: {nums: [0, 1, 1]}
    output: []
  - name: "every-6-16"
    input: {nums: [1, -1, -1]}
    output: []
  - name: "every-6-17"
    input: {nums: [1, -1, 0]}
    output: [[-1, 0, 1]]
  - name: "every-6-18"
    input: {nums: [1, -1, 1]}
    output: []
  - name: "every-6-19"
    input: {nums: [1, 0, -1]}
    output: [[-1, 0, 1]]
  - name: "every-6-20"
    input: {nums: [1, 0, 0]}
    output: []
  - name: "every-6-21"
    input: {nums: [1, 0, 1]}
    output: []
  - name: "every-6-22"
    input: {nums: [1, 1, -1]}
    output: []
  - name: "every-6-23"
    input: {nums: [1, 1, 0]}
    output: []
  - name: "every-6-24"
    input: {nums: [1, 1, 1]}
    output: []
  - name: "every-6-25"
    input: {nums: [-1, -1, -1, -1]}
    output: []
  - name: "every-6-26"
    input: {nums: [-1, -1, -1, 0]}
    output: []
  - name: "every-6-27"
    input: {nums: [-1, -1, -1, 1]}
    output: []
  - name: "every-6-28"
    input: {nums: [-1, -1, 0, -1]}
    output: []
  - name: "every-6-29"
    input: {nums: [-1, -1, 0, 0]}
    output: []
  - name: "every-6-30"
    input: {nums: [-1, -1, 0, 1]}
    output: [[-1, 0, 1]]
  - name: "every-6-31"
    input: {nums: [-1, -1, 1, -1]}
    output: []
  - name: "every-6-32"
    input: {nums: [-1, -1, 1, 0]}
    output: [[-1, 0, 1]]
  - name: "every-6-33"
    input: {nums: [-1, -1, 1, 1]}
    output: []
  - name: "every-6-34"
    input: {nums: [-1, 0, -1, -1]}
    output: []
  - name: "every-6-35"
    input: {nums: [-1, 0, -1, 0]}
    output: []
  - name: "every-6-36"
    input: {nums: [-1, 0, -1, 1]}
    output: [[-1, 0, 1]]
  - name: "every-6-37"
    input: {nums: [-1, 0, 0, -1]}
    output: []
  - name: "every-6-38"
    input: {nums: [-1, 0, 0, 0]}
    output: [[0, 0, 0]]
  - name: "every-6-39"
    input: {nums: [-1, 0, 0, 1]}
    output: [[-1, 0, 1]]
  - name: "every-6-40"
    input: {nums: [-1, 0, 1, -1]}
    output: [[-1, 0, 1]]
  - name: "every-6-41"
    input: {nums: [-1, 0, 1, 0]}
    output: [[-1, 0, 1]]
  - name: "every-6-42"
    input: {nums: [-1, 0, 1, 1]}
    output: [[-1, 0, 1]]
  - name: "every-6-43"
    input: {nums: [-1, 1, -1, -1]}
    output: []
  - name: "every-6-44"
    input: {nums: [-1, 1, -1, 0]}
    output: [[-1, 0, 1]]
  - name: "every-6-45"
    input: {nums: [-1, 1, -1, 1]}
    output: []
  - name: "every-6-46"
    input: {nums: [-1, 1, 0, -1]}
    output: [[-1, 0, 1]]
  - name: "every-6-47"
    input: {nums: [-1, 1, 0, 0]}
    output: [[-1, 0, 1]]
  - name: "every-6-48"
    input: {nums: [-1, 1, 0, 1]}
    output: [[-1, 0, 1]]
  - name: "every-6-49"
    input: {nums: [-1, 1, 1, -1]}
    output: []
  - name: "every-6-50"
    input: {nums: [-1, 1, 1, 0]}
    output: [[-1, 0, 1]]
  - name: "every-6-51"
    input: {nums: [-1, 1, 1, 1]}
    output: []
  - name: "every-6-52"
    input: {nums: [0, -1, -1, -1]}
    output: []
  - name: "every-6-53"
    input: {nums: [0, -1, -1, 0]}
    output: []
  - name: "every-6-54"
    input: {nums: [0, -1, -1, 1]}
    output: [[-1, 0, 1]]
  - name: "every-6-55"
    input: {nums: [0, -1, 0, -1]}
    output: []
  - name: "every-6-56"
    input: {nums: [0, -1, 0, 0]}
    output: [[0, 0, 0]]
  - name: "every-6-57"
    input: {nums: [0, -1, 0, 1]}
    output: [[-1, 0, 1]]
  - name: "every-6-58"
    input: {nums: [0, -1, 1, -1]}
    output: [[-1, 0, 1]]
  - name: "every-6-59"
    input: {nums: [0, -1, 1, 0]}
    output: [[-1, 0, 1]]
  - name: "every-6-60"
    input: {nums: [0, -1, 1, 1]}
    output: [[-1, 0, 1]]
  - name: "every-6-61"
    input: {nums: [0, 0, -1, -1]}
    output: []
  - name: "every-6-62"
    input: {nums: [0, 0, -1, 0]}
    output: [[0, 0, 0]]
  - name: "every-6-63"
    input: {nums: [0, 0, -1, 1]}
    output: [[-1, 0, 1]]
  - name: "every-6-64"
    input: {nums: [0, 0, 0, -1]}
    output: [[0, 0, 0]]
  - name: "every-6-65"
    input: {nums: [0, 0, 0, 1]}
    output: [[0, 0, 0]]
  - name: "every-6-66"
    input: {nums: [0, 0, 1, -1]}
    output: [[-1, 0, 1]]
  - name: "every-6-67"
    input: {nums: [0, 0, 1, 0]}
    output: [[0, 0, 0]]
  - name: "every-6-68"
    input: {nums: [0, 0, 1, 1]}
    output: []
  - name: "every-6-69"
    input: {nums: [0, 1, -1, -1]}
    output: [[-1, 0, 1]]
  - name: "every-6-70"
    input: {nums: [0, 1, -1, 0]}
    output: [[-1, 0, 1]]
  - name: "every-6-71"
    input: {nums: [0, 1, -1, 1]}
    output: [[-1, 0, 1]]
  - name: "every-6-72"
    input: {nums: [0, 1, 0, -1]}
    output: [[-1, 0, 1]]
  - name: "every-6-73"
    input: {nums: [0, 1, 0, 0]}
    output: [[0, 0, 0]]
  - name: "every-6-74"
    input: {nums: [0, 1, 0, 1]}
    output: []
  - name: "every-6-75"
    input: {nums: [0, 1, 1, -1]}
    output: [[-1, 0, 1]]
  - name: "every-6-76"
    input: {nums: [0, 1, 1, 0]}
    output: []
  - name: "every-6-77"
    input: {nums: [0, 1, 1, 1]}
    output: []
  - name: "every-6-78"
    input: {nums: [1, -1, -1, -1]}
    output: []
  - name: "every-6-79"
    input: {nums: [1, -1, -1, 0]}
    output: [[-1, 0, 1]]
  - name: "every-6-80"
    input: {nums: [1, -1, -1, 1]}
    output: []
  - name: "dense-8-1"
    input: {nums: [-8, 26, 20, -19, -30]}
    output: []
  - name: "dense-8-2"
    input: {nums: [2, 2, 0, -2, -3]}
    output: [[-2, 0, 2]]
  - name: "dense-8-3"
    input: {nums: [-5, -3, -2, 1, 1, 1, 2, 3]}
    output: [[-5, 2, 3], [-3, 1, 2], [-2, 1, 1]]
  - name: "dense-8-4"
    input: {nums: [-7, -6, -5, -4, -3, -2]}
    output: []
  - name: "dense-8-5"
    input: {nums: [0, 16384, 32768, 49152, 65536, 81920, 0]}
    output: []
  - name: "dense-8-6"
    input: {nums: [-7, -7, -7, -7, -7, -7, -7]}
    output: []
  - name: "dense-8-7"
    input: {nums: [-27, -27, -27, -27]}
    output: []
  - name: "dense-8-8"
    input: {nums: [0, -5, 0, -3, -3, 5, 0]}
    output: [[-5, 0, 5], [0, 0, 0]]
  - name: "dense-8-9"
    input: {nums: [0, 1, -3, -2, 2, 0]}
    output: [[-3, 1, 2], [-2, 0, 2]]
  - name: "dense-8-10"
    input: {nums: [3, 3, 1, -1, -2, -3]}
    output: [[-2, -1, 3]]
  - name: "dense-8-11"
    input: {nums: [-8, -8, -8, -8, 5]}
    output: []
  - name: "dense-8-12"
    input: {nums: [1, -1, 1, 1, 1, 1]}
    output: []
  - name: "dense-8-13"
    input: {nums: [-1, 1, 1, 2, -2, -2, -1, 0]}
    output: [[-2, 0, 2], [-2, 1, 1], [-1, -1, 2], [-1, 0, 1]]
  - name: "dense-8-14"
    input: {nums: [-7, 6, 5, -9, -4, -8, -10, 7]}
    output: []
  - name: "dense-8-15"
    input: {nums: [0, 32768, 65536, 0, 32768, 65536]}
    output: []
  - name: "dense-8-16"
    input: {nums: [2, 2, 0, 0, 0, 1, 0, -2]}
    output: [[-2, 0, 2], [0, 0, 0]]
  - name: "dense-8-17"
    input: {nums: [-18, -17, -16, -15, -14, -13, -12]}
    output: []
  - name: "dense-8-18"
    input: {nums: [2, 5, 2, -4, -2, -1, 0]}
    output: [[-4, -1, 5], [-4, 2, 2], [-2, 0, 2]]
  - name: "dense-8-19"
    input: {nums: [-2, -2, 2, -2, -2]}
    output: []
  - name: "dense-8-20"
    input: {nums: [11, 16, 16, 7, 7, 3, 10, 6]}
    output: []
  - name: "dense-8-21"
    input: {nums: [-4, -2, 3, -2, 2, -3, -3, -3]}
    output: []
  - name: "dense-8-22"
    input: {nums: [1, -5, -5, -2, -1, -1, 2, 10]}
    output: [[-5, -5, 10], [-1, -1, 2]]
  - name: "dense-8-23"
    input: {nums: [9, 3, -7, 3, -4, 5, 3, -3]}
    output: []
  - name: "dense-8-24"
    input: {nums: [-6, -5, -4, -3, -2]}
    output: []
  - name: "dense-8-25"
    input: {nums: [-5, -2, 0, 0, 1, 5]}
    output: [[-5, 0, 5]]
  - name: "dense-8-26"
    input: {nums: [-1, 1, -1, -2, 0, -1, 1, 0]}
    output: [[-2, 1, 1], [-1, 0, 1]]
  - name: "dense-8-27"
    input: {nums: [-2, -2, -2, -1, -1, -1, 2]}
    output: [[-1, -1, 2]]
  - name: "dense-8-28"
    input: {nums: [8, 8, 8, 1]}
    output: []
  - name: "dense-8-29"
    input: {nums: [11, -16, -12, 17, 23, -12, -14]}
    output: []
  - name: "dense-8-30"
    input: {nums: [-1, 1, 1, 0, 1, -1, 1]}
    output: [[-1, 0, 1]]
  - name: "dense-8-31"
    input: {nums: [2, 0, -4]}
    output: []
  - name: "dense-8-32"
    input: {nums: [-1, -1, 0, 0, 1, 1]}
    output: [[-1, 0, 1]]
  - name: "dense-8-33"
    input: {nums: [-1, -1, -1, -1, -1, -1, -1, -1]}
    output: []
  - name: "dense-8-34"
    input: {nums: [-2, -1, -1, -1, -1, 2, 2, 3]}
    output: [[-2, -1, 3], [-1, -1, 2]]
  - name: "dense-8-35"
    input: {nums: [7, 5, -3, -7, -10]}
    output: []
  - name: "dense-8-36"
    input: {nums: [1, 0, 1, 1, 1, 1]}
    output: []
  - name: "dense-8-37"
    input: {nums: [-2, -1, -1, 1, 2]}
    output: [[-1, -1, 2]]
  - name: "dense-8-38"
    input: {nums: [2, 3, 1, 1, 3]}
    output: []
  - name: "dense-8-39"
    input: {nums: [2, -2, -1, 1, 2, -1, -2, 2]}
    output: [[-1, -1, 2]]
  - name: "dense-8-40"
    input: {nums: [10, -8, 8, 7, -10, 10]}
    output: []
  - name: "dense-8-41"
    input: {nums: [-29, -27, -15, -15, -15, -11, 5, 23]}
    output: []
  - name: "dense-8-42"
    input: {nums: [-1, 0, 1, 0, -1]}
    output: [[-1, 0, 1]]
  - name: "dense-8-43"
    input: {nums: [1, 2, -2]}
    output: []
  - name: "dense-8-44"
    input: {nums: [8, 6, -3, -4, -4, -4, -7, -10]}
    output: [[-4, -4, 8]]
  - name: "dense-8-45"
    input: {nums: [6, 5, 0, 7, 4, 2, -1]}
    output: []
  - name: "dense-8-46"
    input: {nums: [0, 1, 2, 1, 2, -2, 1, -2]}
    output: [[-2, 0, 2], [-2, 1, 1]]
  - name: "dense-8-47"
    input: {nums: [0, 3, 1, 0, 2, 3]}
    output: []
  - name: "dense-8-48"
    input: {nums: [3, 1, 1, 0, -2, -4, 1, 3]}
    output: [[-4, 1, 3], [-2, 1, 1]]
  - name: "dense-8-49"
    input: {nums: [0, 1, -2, -2, -2]}
    output: []
  - name: "dense-8-50"
    input: {nums: [-13, -13, -13, -13, -13, -13]}
    output: []
  - name: "dense-8-51"
    input: {nums: [2, 2, 2, 2, 0, 1]}
    output: []
  - name: "dense-8-52"
    input: {nums: [-5, 7, 17, 20]}
    output: []
  - name: "dense-8-53"
    input: {nums: [5, 5, 5, 5, 5, 5]}
    output: []
  - name: "dense-8-54"
    input: {nums: [2, 30, 30, 30, 30, 30]}
    output: []
  - name: "dense-8-55"
    input: {nums: [0, 0, 0, 0, 0, 0, 0, 0]}
    output: [[0, 0, 0]]
  - name: "dense-8-56"
    input: {nums: [-18, -4, 12, 12, -4, -18]}
    output: []
  - name: "dense-8-57"
    input: {nums: [-9, -1, 1, 5, 5, 7, 9, 9]}
    output: []
  - name: "dense-8-58"
    input: {nums: [-1, -1, -1, -1, -1, -1, -1]}
    output: []
  - name: "dense-8-59"
    input: {nums: [-3, 1, 0, -1, 1, -2, -1, 0]}
    output: [[-2, 1, 1], [-1, 0, 1]]
  - name: "dense-8-60"
    input: {nums: [0, 0, 0, 3, 3, 0, 0, 0]}
    output: [[0, 0, 0]]
  - name: "dense-8-61"
    input: {nums: [0, 32768, 65536, 0]}
    output: []
  - name: "dense-8-62"
    input: {nums: [6, -8, -8]}
    output: []
  - name: "dense-8-63"
    input: {nums: [-3, -2, 1, 2, 1, -2, -3]}
    output: [[-3, 1, 2], [-2, 1, 1]]
  - name: "dense-8-64"
    input: {nums: [-8, 7, -3, -10, 8, 1, 5]}
    output: [[-8, 1, 7]]
  - name: "dense-8-65"
    input: {nums: [-5, 10, 0, 1, -9, -9, -4]}
    output: []
  - name: "dense-8-66"
    input: {nums: [-1, -2, 1, 1, -2, 2, 1, -1]}
    output: [[-2, 1, 1], [-1, -1, 2]]
  - name: "dense-8-67"
    input: {nums: [1, -1, 0, -2, -1, -1, -3, 2]}
    output: [[-3, 1, 2], [-2, 0, 2], [-1, -1, 2], [-1, 0, 1]]
  - name: "dense-8-68"
    input: {nums: [2, 1, 1, 2, -2, -1, 0]}
    output: [[-2, 0, 2], [-2, 1, 1], [-1, 0, 1]]
  - name: "dense-8-69"
    input: {nums: [1, 0, -1, -1, -1, 0, 1]}
    output: [[-1, 0, 1]]
  - name: "dense-8-70"
    input: {nums: [-8, -7, -6, -5, -4, -3, -2, -1]}
    output: []
  - name: "dense-8-71"
    input: {nums: [-5, -4, -3, -2, -1, 0, 1]}
    output: [[-1, 0, 1]]
  - name: "dense-8-72"
    input: {nums: [-9, 1, 7, -9, 4, 5, -10, 2]}
    output: [[-9, 2, 7], [-9, 4, 5]]
  - name: "dense-8-73"
    input: {nums: [3, 3, 3, 3, 3, 3, 3, 10]}
    output: []
  - name: "dense-8-74"
    input: {nums: [0, 0, 0, 0, 0, 0]}
    output: [[0, 0, 0]]
  - name: "dense-8-75"
    input: {nums: [2, 2, 2, 2, 2, 2, 2]}
    output: []
  - name: "dense-8-76"
    input: {nums: [1, 0, 0, -1, 2, -1, 2, 2]}
    output: [[-1, -1, 2], [-1, 0, 1]]
  - name: "dense-8-77"
    input: {nums: [-4, 0, 1, 1, -2, -4, 0, 2]}
    output: [[-2, 0, 2], [-2, 1, 1]]
  - name: "dense-8-78"
    input: {nums: [0, -3, -5, 4, 4, -1, 2, 5]}
    output: [[-5, 0, 5], [-3, -1, 4]]
  - name: "dense-8-79"
    input: {nums: [-1, -1, -1, 0, 1, 0, 0]}
    output: [[-1, 0, 1], [0, 0, 0]]
  - name: "dense-8-80"
    input: {nums: [10, 10, 5, 1, 1, 0, -7, -8]}
    output: []
  - name: "dense-8-81"
    input: {nums: [25, -20, -6, 10, 28, -1, 11]}
    output: []
  - name: "dense-8-82"
    input: {nums: [-3, 10, -26, 7, 13, -3]}
    output: []
  - name: "dense-8-83"
    input: {nums: [1, 0, 0, 0, -1]}
    output: [[-1, 0, 1], [0, 0, 0]]
  - name: "dense-8-84"
    input: {nums: [3, -1, -5, 5, -3]}
    output: []
  - name: "dense-8-85"
    input: {nums: [-1, -2, 0, -1, 1, 0, -1, 0]}
    output: [[-1, 0, 1], [0, 0, 0]]
  - name: "dense-8-86"
    input: {nums: [-1, 2, -1, -1, 0, -2, -2, -1]}
    output: [[-2, 0, 2], [-1, -1, 2]]
  - name: "dense-8-87"
    input: {nums: [-2, -2, -2, -2, -2, -2, -2]}
    output: []
  - name: "dense-8-88"
    input: {nums: [0, 16384, 32768, 49152, 65536, 81920, 0, 16384]}
    output: []
  - name: "dense-8-89"
    input: {nums: [-9, -8, -7, -6, -5, -4, -3, -2]}
    output: []
  - name: "dense-8-90"
    input: {nums: [2, 9, -1, -4, 7, -5, 2, -5]}
    output: [[-5, -4, 9], [-4, 2, 2]]
  - name: "dense-8-91"
    input: {nums: [-1, -1, -1, 2]}
    output: [[-1, -1, 2]]
  - name: "dense-8-92"
    input: {nums: [1, -1, 1, 1]}
    output: []
  - name: "dense-8-93"
    input: {nums: [-6, -5, -1, -3, -8, -9, -2]}
    output: []
  - name: "dense-8-94"
    input: {nums: [4, 3, 4, 5, -1, -2, -3, -3]}
    output: [[-3, -2, 5], [-3, -1, 4], [-2, -1, 3]]
  - name: "dense-8-95"
    input: {nums: [-3, 0, 0, 1, 2, 0, 2]}
    output: [[-3, 1, 2], [0, 0, 0]]
  - name: "dense-8-96"
    input: {nums: [-4, -3, -2, -1, 0, 1]}
    output: [[-1, 0, 1]]
  - name: "dense-8-97"
    input: {nums: [-6, -6, -6, 8, -6, -6, 8, -6]}
    output: []
  - name: "dense-8-98"
    input: {nums: [29, 6, -5, -14, -24, -26, -29]}
    output: [[-24, -5, 29]]
  - name: "dense-8-99"
    input: {nums: [-2, -4, -25, -2, -25, 16, 21]}
    output: []
  - name: "dense-8-100"
    input: {nums: [-24, -5, 19, 7, 8, 12, 15]}
    output: []
  - name: "edges-6-1"
    input: {nums: [19826, -11052, 65535, 65535]}
    output: []
  - name: "edges-6-2"
    input: {nums: [2, 99999, 99999, -100000]}
    output: []
  - name: "edges-6-3"
    input: {nums: [-1000, -1000, -1418, -60902, -64059, -69254]}
    output: []
  - name: "edges-6-4"
    input: {nums: [253, 252, 257, 251, 256]}
    output: []
  - name: "edges-6-5"
    input: {nums: [-10, 99999, 99999, -10, 99998, 99999]}
    output: []
  - name: "edges-6-6"
    input: {nums: [-100000, -100000, -100000]}
    output: []
  - name: "edges-6-7"
    input: {nums: [127, 100000, 100000, 100000, 100000]}
    output: []
  - name: "edges-6-8"
    input: {nums: [-99999, 46341, -99998, 100000, -100000]}
    output: []
  - name: "edges-6-9"
    input: {nums: [-100000, -46341, 100000, -46341]}
    output: []
  - name: "edges-6-10"
    input: {nums: [1, -1000, -100000, 100000, 100000]}
    output: []
  - name: "edges-6-11"
    input: {nums: [2, -2, -100000, 100000, 100000, 100000]}
    output: []
  - name: "edges-6-12"
    input: {nums: [100000, 100000, 100000, 100000, 100000]}
    output: []
  - name: "edges-6-13"
    input: {nums: [100000, 100000, 100000, 100000, 100000, -100000]}
    output: []
  - name: "edges-6-14"
    input: {nums: [65536, 65536, -100000, 65536, 100000]}
    output: []
  - name: "edges-6-15"
    input: {nums: [100000, -99998, -100000, -100000, -100000]}
    output: []
  - name: "edges-6-16"
    input: {nums: [0, 32768, 65536, 0, 32768]}
    output: []
  - name: "edges-6-17"
    input: {nums: [7546, 65535, -85992, -62036, 65535, 65535]}
    output: []
  - name: "edges-6-18"
    input: {nums: [-100, -100, -100, -100, -100, 256]}
    output: []
  - name: "edges-6-19"
    input: {nums: [100000, 100000, 1, 100000, -100000, -100000]}
    output: []
  - name: "edges-6-20"
    input: {nums: [99998, 99998, 99998, 99998, 99998]}
    output: []
  - name: "edges-6-21"
    input: {nums: [-2, 100000, -2, 100000, -2]}
    output: []
  - name: "edges-6-22"
    input: {nums: [-100000, -100000, -100000, -100000]}
    output: []
  - name: "edges-6-23"
    input: {nums: [-99999, 99, -99998, 99, -100000, 99]}
    output: []
  - name: "edges-6-24"
    input: {nums: [99999, 100000, -100000, 100000]}
    output: []
  - name: "edges-6-25"
    input: {nums: [-100000, -99998, -100000, -100000, -100000, -100000]}
    output: []
  - name: "edges-6-26"
    input: {nums: [128, 83281, -82094, 128]}
    output: []
  - name: "edges-6-27"
    input: {nums: [-57900, -57900, -57900]}
    output: []
  - name: "edges-6-28"
    input: {nums: [-99999, -99998, 9, 9]}
    output: []
  - name: "edges-6-29"
    input: {nums: [256, 65535, 65537, 256, 65535, 65535]}
    output: []
  - name: "edges-6-30"
    input: {nums: [32768, 32768, 32768, 32768, -100]}
    output: []
  - name: "edges-6-31"
    input: {nums: [99999, 99998, 99998, 127, 0]}
    output: []
  - name: "edges-6-32"
    input: {nums: [100000, 100000, 100000, 100000]}
    output: []
  - name: "edges-6-33"
    input: {nums: [2, 2, 0, -1000, -1000, -1000]}
    output: []
  - name: "edges-6-34"
    input: {nums: [-32767, -32767, 99999, 99999, 99999, -32768]}
    output: []
  - name: "edges-6-35"
    input: {nums: [-10696, 18549, 100000, 56195, 100000]}
    output: []
  - name: "edges-6-36"
    input: {nums: [-100000, 100000, -99999, -100000, 255, -100000]}
    output: []
  - name: "edges-6-37"
    input: {nums: [100000, 1, 32768, -100000, 1, 100000]}
    output: []
  - name: "edges-6-38"
    input: {nums: [-5, -4, -3, -2]}
    output: []
  - name: "edges-6-39"
    input: {nums: [32767, -100000, 32767, 32767]}
    output: []
  - name: "edges-6-40"
    input: {nums: [100000, 100000, 100000, 128, -100000]}
    output: []
  - name: "edges-6-41"
    input: {nums: [-99998, -99998, -99998, -99998, -99998]}
    output: []
  - name: "edges-6-42"
    input: {nums: [0, -99998, -100000, 0, 100000]}
    output: [[-100000, 0, 100000]]
  - name: "edges-6-43"
    input: {nums: [-100000, -100000, -99999, -99999, -99999, -99998]}
    output: []
  - name: "edges-6-44"
    input: {nums: [0, 0, 0, 2, 0]}
    output: [[0, 0, 0]]
  - name: "edges-6-45"
    input: {nums: [10, 10, 10, 10, -100]}
    output: []
  - name: "edges-6-46"
    input: {nums: [-65536, -99998, -100000, -100000, -100000, -100000]}
    output: []
  - name: "edges-6-47"
    input: {nums: [-99996, -99998, -99997, -100000, -99999]}
    output: []
  - name: "edges-6-48"
    input: {nums: [99999, -256, 99999, -256, 99999, -256]}
    output: []
  - name: "edges-6-49"
    input: {nums: [99998, 100000, 100000, 99998, 100000]}
    output: []
  - name: "edges-6-50"
    input: {nums: [0, 0, -2, 100000]}
    output: []
  - name: "generate-10-1"
    input: {nums: [50000, 50000, 50000, 0, 50000, 0, 100000, 0, 0, -50000]}
    output: [[-50000, 0, 50000], [0, 0, 0]]
  - name: "generate-10-2"
    input: {nums: [0, -2, -3, -2, 4, 1, 2, -4, -2, -2]}
    output: [[-4, 0, 4], [-3, 1, 2], [-2, -2, 4], [-2, 0, 2]]
  - name: "generate-10-3"
    input: {nums: [66666, -99999, 0]}
    output: []
  - name: "generate-10-4"
    input: {nums: [3, 5, 5]}
    output: []
  - name: "generate-10-5"
    input: {nums: [-2, 2, 0, 1, 0, -2]}
    output: [[-2, 0, 2]]
  - name: "generate-10-6"
    input: {nums: [1, -1, 1, -1, 1]}
    output: []
  - name: "generate-10-7"
    input: {nums: [25000, 37500, 0, -25000, 25000]}
    output: [[-25000, 0, 25000]]
  - name: "generate-10-8"
    input: {nums: [-6, 0, -4, -2, -5, -5, -4, 8]}
    output: [[-6, -2, 8], [-4, -4, 8]]
  - name: "generate-10-9"
    input: {nums: [1, 2, -2, -1, 1, -2, -1, 2]}
    output: [[-2, 1, 1], [-1, -1, 2]]
  - name: "generate-10-10"
    input: {nums: [-3, 4, 3, 3, -2]}
    output: []
  - name: "generate-10-11"
    input: {nums: [1, -3, 0, -2, -5]}
    output: []
  - name: "generate-10-12"
    input: {nums: [0, 1, 2, -1, -1]}
    output: [[-1, -1, 2], [-1, 0, 1]]
  - name: "generate-10-13"
    input: {nums: [2, 0, 0, -1, 1]}
    output: [[-1, 0, 1]]
  - name: "generate-10-14"
    input: {nums: [1, 0, 0, 1, 1, 0, 0, 0]}
    output: [[0, 0, 0]]
  - name: "generate-10-15"
    input: {nums: [1, -1, -1, 0, 0]}
    output: [[-1, 0, 1]]
  - name: "generate-10-16"
    input: {nums: [1, 2, 2, -1, -2, 1]}
    output: [[-2, 1, 1]]
  - name: "generate-10-17"
    input: {nums: [0, -75000, -50000, -75000, 50000, -75000, 50000]}
    output: [[-50000, 0, 50000]]
  - name: "generate-10-18"
    input: {nums: [3, 4, -3, 5, 1]}
    output: []
  - name: "generate-10-19"
    input: {nums: [-100000, 100000, -100000, 0, 0, 100000, -100000, -100000]}
    output: [[-100000, 0, 100000]]
  - name: "generate-10-20"
    input: {nums: [-1, -1, 1, 0, 0]}
    output: [[-1, 0, 1]]
  - name: "generate-10-21"
    input: {nums: [2, -2, 1, -4, 4, 2]}
    output: [[-4, 2, 2]]
  - name: "generate-10-22"
    input: {nums: [-6, -5, -2, 7, -5, -8, 3, 5]}
    output: [[-8, 3, 5], [-5, -2, 7]]
  - name: "generate-10-23"
    input: {nums: [1, 5, 6, 3, 1, -3]}
    output: []
  - name: "generate-10-24"
    input: {nums: [-1, -1, 2, -2, 1, 1]}
    output: [[-2, 1, 1], [-1, -1, 2]]
  - name: "generate-10-25"
    input: {nums: [5, 7, 4, -5, -3, 7, 6, 2]}
    output: []
  - name: "generate-10-26"
    input: {nums: [2, 4, 2, 2, 1, -1, -1, -4, 1]}
    output: [[-4, 2, 2], [-1, -1, 2]]
  - name: "generate-10-27"
    input: {nums: [2, -1, 2, 1, -4, 0, -1, -3, 0]}
    output: [[-4, 2, 2], [-3, 1, 2], [-1, -1, 2], [-1, 0, 1]]
  - name: "generate-10-28"
    input: {nums: [4, 0, 0, 1, 0, -3, 3, 2, -1]}
    output: [[-3, -1, 4], [-3, 0, 3], [-3, 1, 2], [-1, 0, 1], [0, 0, 0]]
  - name: "generate-10-29"
    input: {nums: [1, -1, 0, -1, -1, 0, 0, 0, 1]}
    output: [[-1, 0, 1], [0, 0, 0]]
  - name: "generate-10-30"
    input: {nums: [2, -2, -4, -6, -2, 7, 5]}
    output: []
  - name: "generate-10-31"
    input: {nums: [1, 7, -7, 9, -4, -4, 8, 2, 6]}
    output: [[-7, 1, 6], [-4, -4, 8]]
  - name: "generate-10-32"
    input: {nums: [-7, -4, 2, 5, 1, -5, -2]}
    output: [[-7, 2, 5]]
  - name: "generate-10-33"
    input: {nums: [10, 4, -2, 10, 3, 0, -7, 5, -6, -5]}
    output: [[-7, 3, 4], [-5, 0, 5]]
  - name: "generate-10-34"
    input: {nums: [-3, 1, 4, 4, 2, 1, 4, -1, -4]}
    output: [[-3, -1, 4], [-3, 1, 2]]
  - name: "generate-10-35"
    input: {nums: [75000, 75000, 0, 25000, 100000, -25000, -50000, -100000]}
    output: [[-100000, 0, 100000], [-100000, 25000, 75000], [-50000, -25000, 75000], [-25000, 0, 25000]]
  - name: "generate-10-36"
    input: {nums: [-6, -8, -4, 2, -7, -1, 1, -8]}
    output: []
  - name: "generate-10-37"
    input: {nums: [-2, -3, 1, 3]}
    output: []
  - name: "generate-10-38"
    input: {nums: [-37500, -37500, -100000]}
    output: []
  - name: "generate-10-39"
    input: {nums: [100000, 75000, 25000, -75000, 100000, -25000, 100000, -75000, -50000]}
    output: [[-75000, -25000, 100000], [-50000, -25000, 75000]]
  - name: "generate-10-40"
    input: {nums: [8, -5, 2, 0, -4, -5, -1, 0, -5, 3]}
    output: [[-5, 2, 3]]
  - name: "generate-10-41"
    input: {nums: [-1, -6, 2, 1, -3, 8, 6]}
    output: [[-3, 1, 2]]
  - name: "generate-10-42"
    input: {nums: [0, 0, -2, 1, 2, 0, -2, 2, 1, -1]}
    output: [[-2, 0, 2], [-2, 1, 1], [-1, 0, 1], [0, 0, 0]]
  - name: "generate-10-43"
    input: {nums: [1, 1, 0, 0, 0, -1, 0, 0]}
    output: [[-1, 0, 1], [0, 0, 0]]
  - name: "generate-10-44"
    input: {nums: [1, 2, 0, 0, 1]}
    output: []
  - name: "generate-10-45"
    input: {nums: [2, 1, 0, 1, -1, 2, -1, -1, 1]}
    output: [[-1, -1, 2], [-1, 0, 1]]
  - name: "generate-10-46"
    input: {nums: [0, -100000, -100000, 100000, -100000, 0, 0, 0]}
    output: [[-100000, 0, 100000], [0, 0, 0]]
  - name: "generate-10-47"
    input: {nums: [88888, -22222, 99999, -22222, -88888, 77777, -66666, 44444, -99999]}
    output: [[-66666, -22222, 88888], [-22222, -22222, 44444]]
  - name: "generate-10-48"
    input: {nums: [-12500, -100000, -87500]}
    output: []
  - name: "generate-10-49"
    input: {nums: [0, 5, 1, 7, -6, -1, -8, -9, -9]}
    output: [[-8, 1, 7], [-6, -1, 7], [-6, 1, 5], [-1, 0, 1]]
  - name: "generate-10-50"
    input: {nums: [7, -4, 8, -8]}
    output: []
  - name: "generate-10-51"
    input: {nums: [0, 1, 0, -1, 0, 1, -1, 1, -1]}
    output: [[-1, 0, 1], [0, 0, 0]]
  - name: "generate-10-52"
    input: {nums: [75000, -75000, 50000, 50000, -25000]}
    output: []
  - name: "generate-10-53"
    input: {nums: [2, 3, 2, 5, -5, 2, 9, 8, 8]}
    output: [[-5, 2, 3]]
  - name: "generate-10-54"
    input: {nums: [0, 2, 1, 2, 4, -3, 3]}
    output: [[-3, 0, 3], [-3, 1, 2]]
  - name: "generate-10-55"
    input: {nums: [0, 1, 0, 0, -2]}
    output: [[0, 0, 0]]
  - name: "generate-10-56"
    input: {nums: [-2, -2, 5, 0, -8]}
    output: []
  - name: "generate-10-57"
    input: {nums: [0, 100000, 100000]}
    output: []
  - name: "generate-10-58"
    input: {nums: [100000, -100000, 0, 100000]}
    output: [[-100000, 0, 100000]]
  - name: "generate-10-59"
    input: {nums: [1, -1, 0, 2, 1, 1, 0, -1]}
    output: [[-1, -1, 2], [-1, 0, 1]]
  - name: "generate-10-60"
    input: {nums: [-2, 1, 2, -4, 4, 3, -2, 0, -3, 2]}
    output: [[-4, 0, 4], [-4, 1, 3], [-4, 2, 2], [-3, 0, 3], [-3, 1, 2], [-2, -2, 4], [-2, 0, 2]]
  - name: "generate-10-61"
    input: {nums: [-3, -4, 1, -4, -3, -3]}
    output: []
  - name: "generate-10-62"
    input: {nums: [-85710, -42855, 71425, 57140, 42855, -71425, -42855]}
    output: []
  - name: "generate-10-63"
    input: {nums: [-8, 6, -4, 3, 5, -5, 3]}
    output: [[-8, 3, 5]]
  - name: "generate-10-64"
    input: {nums: [1, -2, -1, 0]}
    output: [[-1, 0, 1]]
  - name: "generate-10-65"
    input: {nums: [25000, 37500, -62500]}
    output: [[-62500, 25000, 37500]]
  - name: "generate-10-66"
    input: {nums: [8, -3, 7]}
    output: []
  - name: "generate-10-67"
    input: {nums: [100000, 100000, 0, -100000, -100000]}
    output: [[-100000, 0, 100000]]
  - name: "generate-10-68"
    input: {nums: [2, -3, 3, -4]}
    output: []
  - name: "generate-10-69"
    input: {nums: [1, 4, -4, 0]}
    output: [[-4, 0, 4]]
  - name: "generate-10-70"
    input: {nums: [1, 2, 0, 2, 2, 0]}
    output: []
  - name: "generate-10-71"
    input: {nums: [0, 62500, -75000, -37500]}
    output: []
  - name: "generate-10-72"
    input: {nums: [75000, 75000, 25000, 75000, 100000, -75000, 50000, 0, 50000, -50000]}
    output: [[-75000, 0, 75000], [-75000, 25000, 50000], [-50000, 0, 50000]]
  - name: "generate-10-73"
    input: {nums: [-2, -1, -4, 1, -3, -3, 1, -2, 0, -2]}
    output: [[-2, 1, 1], [-1, 0, 1]]
  - name: "generate-10-74"
    input: {nums: [-2, 1, -2, -1, -4]}
    output: []
  - name: "generate-10-75"
    input: {nums: [-2, -8, 0, -8]}
    output: []
  - name: "generate-10-76"
    input: {nums: [-1, 4, -1, -1, -1, -2, 4, 2, -3, 1]}
    output: [[-3, -1, 4], [-3, 1, 2], [-1, -1, 2]]
  - name: "generate-10-77"
    input: {nums: [0, 7, 6, 7, 1, -8, 8, -8]}
    output: [[-8, 0, 8], [-8, 1, 7]]
  - name: "generate-10-78"
    input: {nums: [8, -5, 1, 1, 1]}
    output: []
  - name: "generate-10-79"
    input: {nums: [-100000, 50000, 0, 0, 100000]}
    output: [[-100000, 0, 100000]]
  - name: "generate-10-80"
    input: {nums: [-1, -8, 7, 6]}
    output: []
  - name: "generate-10-81"
    input: {nums: [-100000, 0, -50000]}
    output: []
  - name: "generate-10-82"
    input: {nums: [6, 0, -5, 1, -6, -6, -3, -3]}
    output: [[-6, 0, 6], [-3, -3, 6]]
  - name: "generate-10-83"
    input: {nums: [-4, 3, 1, 1]}
    output: [[-4, 1, 3]]
  - name: "generate-10-84"
    input: {nums: [0, 2, 2, 1]}
    output: []
  - name: "generate-10-85"
    input: {nums: [1, 2, 3, -4, -1, 4]}
    output: [[-4, 1, 3]]
  - name: "generate-10-86"
    input: {nums: [1, 0, 1, 1, -4, 1, -1]}
    output: [[-1, 0, 1]]
  - name: "generate-10-87"
    input: {nums: [0, 0, 100000, -100000]}
    output: [[-100000, 0, 100000]]
  - name: "generate-10-88"
    input: {nums: [-1, 1, -1, -1, -1]}
    output: []
  - name: "generate-10-89"
    input: {nums: [-6, -6, 5, 1, 0, 3]}
    output: [[-6, 1, 5]]
  - name: "generate-10-90"
    input: {nums: [37500, -12500, -62500, -62500, -62500, 87500, 0]}
    output: []
