# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-8-1"
    input: {nums: [7895, -2547, 8630, 6848]}
    output: 20826
  - name: "generate-8-2"
    input: {nums: [8, 7, -6]}
    output: 15
  - name: "generate-8-3"
    input: {nums: [-3, -1, -1, -1, 0, -1, -4]}
    output: 0
  - name: "generate-8-4"
    input: {nums: [-6, -6, -9, -9]}
    output: -6
  - name: "generate-8-5"
    input: {nums: [-4, -5]}
    output: -4
  - name: "generate-8-6"
    input: {nums: [-4, -1]}
    output: -1
  - name: "generate-8-7"
    input: {nums: [4378]}
    output: 4378
  - name: "generate-8-8"
    input: {nums: [-7, -1, -9, -1, -8]}
    output: -1
  - name: "generate-8-9"
    input: {nums: [-3, 2, 3]}
    output: 5
  - name: "generate-8-10"
    input: {nums: [9, -2, -1, -8]}
    output: 9
  - name: "generate-8-11"
    input: {nums: [0, -5, -1, -5]}
    output: 0
  - name: "generate-8-12"
    input: {nums: [-1, -3, 0]}
    output: 0
  - name: "generate-8-13"
    input: {nums: [5, -2, 2, 4, 6, -5, -5, -3]}
    output: 15
  - name: "generate-8-14"
    input: {nums: [8, 9, 3, 2, -2, 8, -1, -2]}
    output: 28
  - name: "generate-8-15"
    input: {nums: [-3, -2]}
    output: -2
  - name: "generate-8-16"
    input: {nums: [8, 8, -1, 3, 0, 1, 3]}
    output: 22
  - name: "generate-8-17"
    input: {nums: [9285, -3577, -5016, 9092, -1309, 9726]}
    output: 18201
  - name: "generate-8-18"
    input: {nums: [-4, -3, -5, -2, -8, -7]}
    output: -2
  - name: "generate-8-19"
    input: {nums: [8]}
    output: 8
  - name: "generate-8-20"
    input: {nums: [-8744, 3625, 5282, -3027, 2474, 2920]}
    output: 11274
  - name: "generate-8-21"
    input: {nums: [-9, -8, -7]}
    output: -7
  - name: "generate-8-22"
    input: {nums: [-5]}
    output: -5
  - name: "generate-8-23"
    input: {nums: [-2, 5, 2, 9, 2, 8]}
    output: 26
  - name: "generate-8-24"
    input: {nums: [-2, -3, 0, -4]}
    output: 0
  - name: "generate-8-25"
    input: {nums: [-3]}
    output: -3
  - name: "generate-8-26"
    input: {nums: [-8, -7]}
    output: -7
  - name: "generate-8-27"
    input: {nums: [6, -8, -8, -5, -5, -9]}
    output: 6
  - name: "generate-8-28"
    input: {nums: [0, 4]}
    output: 4
  - name: "generate-8-29"
    input: {nums: [-6164, 3757]}
    output: 3757
  - name: "generate-8-30"
    input: {nums: [-1, -1, -1, 3, 0, -1, -3]}
    output: 3
  - name: "generate-40-1"
    input: {nums: [-1, 6, -4, -5, 7, 8, -1]}
    output: 15
  - name: "generate-40-2"
    input: {nums: [0, 3]}
    output: 3
  - name: "generate-40-3"
    input: {nums: [-2, 7, 1, 4, 2, 3, -1, 6, -2, 1, -2, 4, 2, 0, 6, 9, 5, 6, 5, 2, 7, 4, 7, 3, 4, 9, 7, -2, 2, 0, -1, 3, 1, 1, 8]}
    output: 111
  - name: "generate-40-4"
    input: {nums: [1, 9, 7, 1, 0, 0, -1, -1, 5, 1, 4, 9, 0, 0, 1, 8, 7, 7, 3, -2, 8, -1]}
    output: 67
  - name: "generate-40-5"
    input: {nums: [-1, -4, -1, -8, -6, -5, -1, -5, -5, -8, -8, -5, -5, -7, -3, -4, -6, -8, -8, -7, -9, -4, -4, -7, -7, -2, -7, -6, -6, -8, -1, -9, -8, -8, -1, -9, -5]}
    output: -1
  - name: "generate-40-6"
    input: {nums: [-1, 1, -9]}
    output: 1
  - name: "generate-40-7"
    input: {nums: [3, 0, 2, 1, 2, 1, 3, 2, 1, 0, 3, -2, -1, 1, -2, 0, 2, -3, 3, -2]}
    output: 18
  - name: "generate-40-8"
    input: {nums: [-2, -2, 3, 3, -3, -3, 3, -3, 2, 0, -3, -2, -2, 2, -1, -1, -3]}
    output: 6
  - name: "generate-40-9"
    input: {nums: [2486, 3854, -929, -9416, 8960]}
    output: 8960
  - name: "generate-40-10"
    input: {nums: [-8, -6, -5, 2, -2]}
    output: 2
  - name: "generate-40-11"
    input: {nums: [1739, -9055, 7890, -779, -5297, -7832, -8432, -7776, 7804, 2711]}
    output: 10515
  - name: "generate-40-12"
    input: {nums: [0, 1, 9, 8, 3, 1, -4, 6, -2, 5, 0, 7, -3, 6, -6, -1, -5, 9, 5, -2, 8, -4, 2, -4, 9, 0, -4, 3, -2, 9, 4, -5, -4, 4, 0, -1, -7, 4, 4, 7]}
    output: 60
  - name: "generate-40-13"
    input: {nums: [3, 3, 2, -2, -3, 1, 2, 2, 3, 1, 3, 3, -3, 1, 3, -3, -1, -2, -3, -3, -1, -1, 1, 0, 0]}
    output: 19
  - name: "generate-40-14"
    input: {nums: [3, 2, 1, 4, 9, 9, 2, -1, 2, 0, 8, 1, 5, 8, 5, -2, -2, 3, 1, 0, -2, 5, 9, 4, 6, 5, 8, 4, -2]}
    output: 97
  - name: "generate-40-15"
    input: {nums: [0, -1, -5, -1, -3, -5, -5, -4, -4, -5, -5, -2, -2, -2, -3, -4, -4, -2, -5]}
    output: 0
  - name: "generate-1000-1"
    generate: {with: generate, size: 1000, seed: 1000001, digest: e2129babf562c2ce9f03efdc289c3e50}
    output: 192732
  - name: "generate-1000-2"
    generate: {with: generate, size: 1000, seed: 1000002, digest: c4dc65b4a017a1d18c509aa7335cae11}
    output: 40
  - name: "generate-1000-3"
    generate: {with: generate, size: 1000, seed: 1000003, digest: 29c48c0cec0bc93a80d36f645a9595e2}
    output: 139
  - name: "generate-1000-4"
    generate: {with: generate, size: 1000, seed: 1000004, digest: 7c8f0899ef88b20a2d3f9a623685dffa}
    output: 0
  - name: "worst-100000-1"
    generate: {with: worst, size: 100000, seed: 100000001, digest: 5330f248e48d61b7b1c563aedabfa56c}
    output: 1723257
  - name: "all_highest-100000-1"
    generate: {with: all_highest, size: 100000, seed: 100000001, digest: 792fa7fdd63e72fb71439c29fb616edd}
    output: 1000000000
  - name: "all_negative-100000-1"
    generate: {with: all_negative, size: 100000, seed: 100000001, digest: c7431c3e2d1aa60e7f887cea28a32c62}
    output: -2
  - name: "two_hills-100000-1"
    generate: {with: two_hills, size: 100000, seed: 100000001, digest: 16c139fd235f47448120fd44c86e2606}
    output: 109318517
