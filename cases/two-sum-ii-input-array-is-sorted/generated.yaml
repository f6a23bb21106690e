# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-4-1"
    input: {numbers: [-1, 0], target: -1}
    output: [1, 2]
  - name: "every-4-2"
    input: {numbers: [-1, 1], target: 0}
    output: [1, 2]
  - name: "every-4-3"
    input: {numbers: [0, 0], target: 0}
    output: [1, 2]
  - name: "every-4-4"
    input: {numbers: [0, 1], target: 1}
    output: [1, 2]
  - name: "every-4-5"
    input: {numbers: [-1, -1], target: -2}
    output: [1, 2]
  - name: "every-4-6"
    input: {numbers: [1, 1], target: 2}
    output: [1, 2]
  - name: "every-4-7"
    input: {numbers: [-1, -1, 0], target: -2}
    output: [1, 2]
  - name: "every-4-8"
    input: {numbers: [-1, -1, 1], target: -2}
    output: [1, 2]
  - name: "every-4-9"
    input: {numbers: [-1, 0, 0], target: 0}
    output: [2, 3]
  - name: "every-4-10"
    input: {numbers: [-1, 0, 1], target: -1}
    output: [1, 2]
  - name: "every-4-11"
    input: {numbers: [-1, 0, 1], target: 0}
    output: [1, 3]
  - name: "every-4-12"
    input: {numbers: [-1, 0, 1], target: 1}
    output: [2, 3]
  - name: "every-4-13"
    input: {numbers: [-1, 1, 1], target: 2}
    output: [2, 3]
  - name: "every-4-14"
    input: {numbers: [0, 0, 1], target: 0}
    output: [1, 2]
  - name: "every-4-15"
    input: {numbers: [0, 1, 1], target: 2}
    output: [2, 3]
  - name: "every-4-16"
    input: {numbers: [-1, -1, 0, 0], target: -2}
    output: [1, 2]
  - name: "every-4-17"
    input: {numbers: [-1, -1, 0, 0], target: 0}
    output: [3, 4]
  - name: "every-4-18"
    input: {numbers: [-1, -1, 0, 1], target: -2}
    output: [1, 2]
  - name: "every-4-19"
    input: {numbers: [-1, -1, 0, 1], target: 1}
    output: [3, 4]
  - name: "every-4-20"
    input: {numbers: [-1, -1, 1, 1], target: -2}
    output: [1, 2]
  - name: "every-4-21"
    input: {numbers: [-1, -1, 1, 1], target: 2}
    output: [3, 4]
  - name: "every-4-22"
    input: {numbers: [-1, 0, 1, 1], target: -1}
    output: [1, 2]
  - name: "every-4-23"
    input: {numbers: [-1, 0, 1, 1], target: 2}
    output: [3, 4]
  - name: "every-4-24"
    input: {numbers: [0, 0, 1, 1], target: 0}
    output: [1, 2]
  - name: "every-4-25"
    input: {numbers: [0, 0, 1, 1], target: 2}
    output: [3, 4]
  - name: "generate-7-1"
    input: {numbers: [-734, -698, -299, 181, 387, 543, 648], target: -347}
    output: [1, 5]
  - name: "generate-7-2"
    input: {numbers: [-4, -3, -2], target: -7}
    output: [1, 2]
  - name: "generate-7-3"
    input: {numbers: [-2, 0, 2], target: -2}
    output: [1, 2]
  - name: "generate-7-4"
    input: {numbers: [-4, -3, -3, 1, 4], target: 0}
    output: [1, 5]
  - name: "generate-7-5"
    input: {numbers: [-686, -471, -417, 606, 703], target: -80}
    output: [1, 4]
  - name: "generate-7-6"
    input: {numbers: [-3, 0, 1, 2, 3, 4], target: -1}
    output: [1, 4]
  - name: "generate-7-7"
    input: {numbers: [-622, 278], target: -344}
    output: [1, 2]
  - name: "generate-7-8"
    input: {numbers: [-235, 385, 668, 822, 877], target: 642}
    output: [1, 5]
  - name: "generate-7-9"
    input: {numbers: [-11, -10, 8, 9], target: -3}
    output: [1, 3]
  - name: "generate-7-10"
    input: {numbers: [-838, -598, -288, -73, 412, 480], target: -361}
    output: [3, 4]
  - name: "generate-7-11"
    input: {numbers: [-3, 0, 0, 2, 3, 4], target: -1}
    output: [1, 4]
  - name: "generate-7-12"
    input: {numbers: [3, 9], target: 12}
    output: [1, 2]
  - name: "generate-7-13"
    input: {numbers: [-368, 725], target: 357}
    output: [1, 2]
  - name: "generate-7-14"
    input: {numbers: [-4, -2, -2, 2, 2], target: 4}
    output: [4, 5]
  - name: "generate-7-15"
    input: {numbers: [-900, -649, -587, -498, -410, -10, 905], target: -908}
    output: [4, 5]
  - name: "generate-7-16"
    input: {numbers: [-4, 1, 2, 4], target: 5}
    output: [2, 4]
  - name: "generate-7-17"
    input: {numbers: [1, 2, 2], target: 4}
    output: [2, 3]
  - name: "generate-7-18"
    input: {numbers: [-10, -6, 4, 4, 8, 11], target: 2}
    output: [2, 5]
  - name: "generate-7-19"
    input: {numbers: [-5, 0, 2, 10], target: 2}
    output: [2, 3]
  - name: "generate-7-20"
    input: {numbers: [-3, -1, 2], target: -1}
    output: [1, 3]
  - name: "generate-7-21"
    input: {numbers: [-4, -1, 0, 0, 2], target: 0}
    output: [3, 4]
  - name: "generate-7-22"
    input: {numbers: [-854, -144, 799, 988], target: 134}
    output: [1, 4]
  - name: "generate-7-23"
    input: {numbers: [-1, 7], target: 6}
    output: [1, 2]
  - name: "generate-7-24"
    input: {numbers: [5, 8], target: 13}
    output: [1, 2]
  - name: "generate-7-25"
    input: {numbers: [-838, -410, -56, 741], target: -97}
    output: [1, 4]
  - name: "generate-7-26"
    input: {numbers: [-58, 607], target: 549}
    output: [1, 2]
  - name: "generate-7-27"
    input: {numbers: [-903, -878, -347, 398, 460, 465], target: -418}
    output: [2, 5]
  - name: "generate-7-28"
    input: {numbers: [-11, 0, 7, 9], target: -2}
    output: [1, 4]
  - name: "generate-7-29"
    input: {numbers: [-753, -675, -614, 402, 840], target: 165}
    output: [2, 5]
  - name: "generate-7-30"
    input: {numbers: [-533, 928, 983], target: 450}
    output: [1, 3]
  - name: "generate-7-31"
    input: {numbers: [-12, -5, -2, 2, 8, 10], target: 3}
    output: [2, 5]
  - name: "generate-7-32"
    input: {numbers: [-11, -7, -5, -1, 3, 5, 6], target: -16}
    output: [1, 3]
  - name: "generate-7-33"
    input: {numbers: [-12, -11, -4, -2, 2, 9], target: 0}
    output: [4, 5]
  - name: "generate-7-34"
    input: {numbers: [-923, -749, -287, 5, 88, 645], target: -661}
    output: [2, 5]
  - name: "generate-7-35"
    input: {numbers: [6, 7], target: 13}
    output: [1, 2]
  - name: "generate-7-36"
    input: {numbers: [-12, -2, 2, 8, 8], target: 0}
    output: [2, 3]
  - name: "generate-7-37"
    input: {numbers: [-4, -3, 1, 2, 4, 4], target: -1}
    output: [2, 4]
  - name: "generate-7-38"
    input: {numbers: [-8, 2], target: -6}
    output: [1, 2]
  - name: "generate-7-39"
    input: {numbers: [-3, 1, 2, 3, 4], target: 3}
    output: [2, 3]
  - name: "generate-7-40"
    input: {numbers: [-11, -5, -4, 5, 6, 8], target: 2}
    output: [3, 5]
  - name: "generate-7-41"
    input: {numbers: [-1, 2, 3], target: 2}
    output: [1, 3]
  - name: "generate-7-42"
    input: {numbers: [-823, -786, -758, -654, 727], target: -96}
    output: [1, 5]
  - name: "generate-7-43"
    input: {numbers: [-783, -491, -464, 556, 897], target: 65}
    output: [2, 4]
  - name: "generate-7-44"
    input: {numbers: [-802, -481, -441, 172, 488, 501, 679], target: 238}
    output: [3, 7]
  - name: "generate-7-45"
    input: {numbers: [-3, 1, 4, 10], target: 1}
    output: [1, 3]
  - name: "generate-7-46"
    input: {numbers: [-528, -465, 25, 177, 778], target: 313}
    output: [2, 5]
  - name: "generate-7-47"
    input: {numbers: [-9, -9], target: -18}
    output: [1, 2]
  - name: "generate-7-48"
    input: {numbers: [2, 3], target: 5}
    output: [1, 2]
  - name: "generate-7-49"
    input: {numbers: [-4, -2, 0, 1, 3], target: 4}
    output: [4, 5]
  - name: "generate-7-50"
    input: {numbers: [-12, -8, -4, 3, 7, 8], target: 0}
    output: [2, 6]
  - name: "generate-7-51"
    input: {numbers: [0, 2, 2, 3], target: 4}
    output: [2, 3]
  - name: "generate-7-52"
    input: {numbers: [-8, -4, -3, -3, 0, 6, 10], target: 10}
    output: [5, 7]
  - name: "generate-7-53"
    input: {numbers: [-3, -3, -1, 1, 4], target: -6}
    output: [1, 2]
  - name: "generate-7-54"
    input: {numbers: [-962, 330, 388], target: -574}
    output: [1, 3]
  - name: "generate-7-55"
    input: {numbers: [7, 7, 11, 12], target: 14}
    output: [1, 2]
  - name: "generate-7-56"
    input: {numbers: [-2, -1, 0, 4], target: -1}
    output: [2, 3]
  - name: "generate-7-57"
    input: {numbers: [-1, 1, 4], target: 3}
    output: [1, 3]
  - name: "generate-7-58"
    input: {numbers: [-799, 600], target: -199}
    output: [1, 2]
  - name: "generate-7-59"
    input: {numbers: [-903, -794, -393, 6, 265, 419, 745], target: -158}
    output: [1, 7]
  - name: "generate-7-60"
    input: {numbers: [-842, -581, -451, -241, 619, 628, 829], target: 248}
    output: [2, 7]
  - name: "generate-7-61"
    input: {numbers: [-12, 0, 10, 11], target: -2}
    output: [1, 3]
  - name: "generate-7-62"
    input: {numbers: [-3, 2], target: -1}
    output: [1, 2]
  - name: "generate-7-63"
    input: {numbers: [-772, -477, 71, 126], target: 197}
    output: [3, 4]
  - name: "generate-7-64"
    input: {numbers: [0, 2, 2, 3], target: 3}
    output: [1, 4]
  - name: "generate-7-65"
    input: {numbers: [-4, -3, -2, 4, 4], target: -5}
    output: [2, 3]
  - name: "generate-7-66"
    input: {numbers: [-4, 3], target: -1}
    output: [1, 2]
  - name: "generate-7-67"
    input: {numbers: [0, 1, 9, 11], target: 9}
    output: [1, 3]
  - name: "generate-7-68"
    input: {numbers: [-4, 0, 1], target: -4}
    output: [1, 2]
  - name: "generate-7-69"
    input: {numbers: [-210, 124, 706], target: 830}
    output: [2, 3]
  - name: "generate-7-70"
    input: {numbers: [-7, 0, 6, 6, 7], target: 12}
    output: [3, 4]
  - name: "generate-7-71"
    input: {numbers: [0, 0, 1, 4], target: 0}
    output: [1, 2]
  - name: "generate-7-72"
    input: {numbers: [-4, 0, 3], target: -4}
    output: [1, 2]
  - name: "generate-7-73"
    input: {numbers: [-4, -3, -2, 0, 2, 4], target: 6}
    output: [5, 6]
  - name: "generate-7-74"
    input: {numbers: [-4, -2, 2], target: -6}
    output: [1, 2]
  - name: "generate-7-75"
    input: {numbers: [-11, -8, -5, 3, 4, 12], target: 1}
    output: [1, 6]
  - name: "generate-7-76"
    input: {numbers: [-1, 3], target: 2}
    output: [1, 2]
  - name: "generate-7-77"
    input: {numbers: [-131, 23, 660], target: -108}
    output: [1, 2]
  - name: "generate-7-78"
    input: {numbers: [-3, -1, -1, 0], target: -2}
    output: [2, 3]
  - name: "generate-7-79"
    input: {numbers: [-3, -2, 0, 2, 2, 4, 4], target: -5}
    output: [1, 2]
  - name: "generate-7-80"
    input: {numbers: [-952, -445, -445, -283, -25, 169, 602], target: -890}
    output: [2, 3]
  - name: "generate-7-81"
    input: {numbers: [-11, -5, -3, 2, 8], target: -9}
    output: [1, 4]
  - name: "generate-7-82"
    input: {numbers: [-9, 6, 7], target: -3}
    output: [1, 2]
  - name: "generate-7-83"
    input: {numbers: [-2, 2], target: 0}
    output: [1, 2]
  - name: "generate-7-84"
    input: {numbers: [-7, -6], target: -13}
    output: [1, 2]
  - name: "generate-7-85"
    input: {numbers: [-15, 504, 529], target: 514}
    output: [1, 3]
  - name: "generate-7-86"
    input: {numbers: [-907, -385, -380, -380, 52], target: -760}
    output: [3, 4]
  - name: "generate-7-87"
    input: {numbers: [-4, -4, -3, 2, 3], target: 0}
    output: [3, 5]
  - name: "generate-7-88"
    input: {numbers: [-2, -1], target: -3}
    output: [1, 2]
  - name: "generate-7-89"
    input: {numbers: [-997, -538, 146, 538], target: 0}
    output: [2, 4]
  - name: "generate-7-90"
    input: {numbers: [-11, -8, -2, -1, 3, 9, 11], target: 10}
    output: [4, 7]
  - name: "generate-7-91"
    input: {numbers: [-684, -93, 81, 318, 332, 533, 777], target: -777}
    output: [1, 2]
  - name: "generate-7-92"
    input: {numbers: [-526, 526, 591], target: 0}
    output: [1, 2]
  - name: "generate-7-93"
    input: {numbers: [-913, -655, -645, -102, 223], target: -757}
    output: [2, 4]
  - name: "generate-7-94"
    input: {numbers: [-2, -1, 4], target: 3}
    output: [2, 3]
  - name: "generate-7-95"
    input: {numbers: [-4, -4, -3, 0, 3, 4], target: 3}
    output: [4, 5]
  - name: "generate-7-96"
    input: {numbers: [-977, 212, 281, 453, 516, 988], target: 11}
    output: [1, 6]
  - name: "generate-7-97"
    input: {numbers: [-2, -2, -1, -1, 0], target: -4}
    output: [1, 2]
  - name: "generate-7-98"
    input: {numbers: [-4, -3, 0, 1], target: -4}
    output: [1, 3]
  - name: "generate-7-99"
    input: {numbers: [-786, -761, 293, 636, 987], target: -150}
    output: [1, 4]
  - name: "generate-7-100"
    input: {numbers: [-4, -4, -3, -1, 3], target: 0}
    output: [3, 5]
  - name: "generate-7-101"
    input: {numbers: [-797, 498], target: -299}
    output: [1, 2]
  - name: "generate-7-102"
    input: {numbers: [-10, -8], target: -18}
    output: [1, 2]
  - name: "generate-7-103"
    input: {numbers: [-1, 1, 2, 3], target: 3}
    output: [2, 3]
  - name: "generate-7-104"
    input: {numbers: [-224, 450, 980], target: 756}
    output: [1, 3]
  - name: "generate-7-105"
    input: {numbers: [-6, -1, 1, 2, 8], target: -4}
    output: [1, 4]
  - name: "generate-7-106"
    input: {numbers: [-744, -608, -440, -332, 129, 200, 333], target: -772}
    output: [3, 4]
  - name: "generate-7-107"
    input: {numbers: [-6, 4, 10, 11], target: 15}
    output: [2, 4]
  - name: "generate-7-108"
    input: {numbers: [-5, -1, 0, 1, 11], target: -5}
    output: [1, 3]
  - name: "generate-7-109"
    input: {numbers: [1, 4, 9, 9, 12], target: 18}
    output: [3, 4]
  - name: "generate-7-110"
    input: {numbers: [-1, 1, 5, 12], target: 17}
    output: [3, 4]
  - name: "generate-7-111"
    input: {numbers: [-4, 0], target: -4}
    output: [1, 2]
  - name: "generate-7-112"
    input: {numbers: [-949, -526, 165], target: -361}
    output: [2, 3]
  - name: "generate-7-113"
    input: {numbers: [-622, 507], target: -115}
    output: [1, 2]
  - name: "generate-7-114"
    input: {numbers: [-10, -9, 4, 6, 9], target: -19}
    output: [1, 2]
  - name: "generate-7-115"
    input: {numbers: [-12, -3, -1, 0], target: -13}
    output: [1, 3]
  - name: "generate-7-116"
    input: {numbers: [-719, -578, -95, 402, 506], target: -72}
    output: [2, 5]
  - name: "generate-7-117"
    input: {numbers: [1, 4], target: 5}
    output: [1, 2]
  - name: "generate-7-118"
    input: {numbers: [-57, -57, 98, 928], target: -114}
    output: [1, 2]
  - name: "generate-7-119"
    input: {numbers: [-909, -654, -549, 349, 902], target: 353}
    output: [3, 5]
  - name: "generate-7-120"
    input: {numbers: [-312, -312, 554], target: -624}
    output: [1, 2]
  - name: "generate-7-121"
    input: {numbers: [-3, -2], target: -5}
    output: [1, 2]
  - name: "generate-7-122"
    input: {numbers: [-12, -10, 5, 7, 12, 12], target: -7}
    output: [1, 3]
  - name: "generate-7-123"
    input: {numbers: [-11, -8, 4, 5], target: 9}
    output: [3, 4]
  - name: "generate-7-124"
    input: {numbers: [-5, -5, -3, 1], target: -10}
    output: [1, 2]
  - name: "generate-7-125"
    input: {numbers: [-3, 2, 3, 4, 4], target: 0}
    output: [1, 3]
  - name: "generate-7-126"
    input: {numbers: [-3, -2, 0, 3], target: 1}
    output: [2, 4]
  - name: "generate-7-127"
    input: {numbers: [-4, -3, -3, 4], target: 0}
    output: [1, 4]
  - name: "generate-7-128"
    input: {numbers: [-9, -4, 5, 7, 8], target: -4}
    output: [1, 3]
  - name: "generate-7-129"
    input: {numbers: [-5, 1, 4, 5, 10], target: -4}
    output: [1, 2]
  - name: "generate-7-130"
    input: {numbers: [-907, -868, -33, 119, 272, 343], target: -564}
    output: [1, 6]
  - name: "generate-20-1"
    input: {numbers: [-4, -2, 0, 1, 4], target: -1}
    output: [2, 4]
  - name: "generate-20-2"
    input: {numbers: [-11, -9, -9, -8, -7, -6, -2, 4, 4, 4, 5], target: -6}
    output: [1, 11]
  - name: "generate-20-3"
    input: {numbers: [-5, 11], target: 6}
    output: [1, 2]
  - name: "generate-20-4"
    input: {numbers: [-4, -4, -3, -3, -3, -2, -1, 2, 2, 4], target: 2}
    output: [6, 10]
  - name: "generate-20-5"
    input: {numbers: [-9, 3], target: -6}
    output: [1, 2]
  - name: "generate-20-6"
    input: {numbers: [-11, -10, -6, -5, -1, 2, 2, 4, 4, 7, 8, 8, 10, 11], target: 16}
    output: [11, 12]
  - name: "generate-20-7"
    input: {numbers: [-4, -4, -3, -3, 0, 0, 1, 1, 2, 4], target: -6}
    output: [3, 4]
  - name: "generate-20-8"
    input: {numbers: [-3, -3, 2, 2, 3, 3], target: 6}
    output: [5, 6]
  - name: "generate-20-9"
    input: {numbers: [-905, -499, -401, -149, 84, 122, 176, 183, 200, 305, 711, 737, 752], target: -722}
    output: [1, 8]
  - name: "generate-20-10"
    input: {numbers: [-4, -3, -2, -1, 0, 2, 3, 3, 4], target: -7}
    output: [1, 2]
  - name: "generate-20-11"
    input: {numbers: [-4, -3, -2, -1, 2, 2, 4], target: 2}
    output: [3, 7]
  - name: "generate-20-12"
    input: {numbers: [-12, -10, -10, -9, -8, -7, 3, 3, 4, 6, 9, 11], target: 0}
    output: [4, 11]
  - name: "generate-20-13"
    input: {numbers: [-4, -4, -3, -2, 0, 2, 3], target: -3}
    output: [3, 5]
  - name: "generate-20-14"
    input: {numbers: [-597, -345, 151, 282, 660], target: -446}
    output: [1, 3]
  - name: "generate-20-15"
    input: {numbers: [-917, -868, -614, -537, -531, -315, -266, -162, -38, 136, 157, 369, 371, 537, 583, 586, 696, 866], target: -497}
    output: [2, 13]
  - name: "generate-20-16"
    input: {numbers: [-11, -10, -4, 1, 4, 5, 7, 7, 9, 9, 9, 12], target: -14}
    output: [2, 3]
  - name: "generate-20-17"
    input: {numbers: [-4, -4, -4, -3, -2, -1, -1, -1, 1, 4, 4, 4, 4], target: -1}
    output: [5, 9]
  - name: "generate-20-18"
    input: {numbers: [-983, -503, 720, 871], target: -112}
    output: [1, 4]
  - name: "generate-20-19"
    input: {numbers: [-7, -2, 0, 9, 11, 12], target: -7}
    output: [1, 3]
  - name: "generate-20-20"
    input: {numbers: [-1, 0, 1, 2, 3, 3, 3, 4], target: -1}
    output: [1, 2]
  - name: "generate-20-21"
    input: {numbers: [-10, -9, -7, -4, -1, -1, 4, 5, 5, 6, 6, 7], target: -13}
    output: [2, 4]
  - name: "generate-20-22"
    input: {numbers: [-969, -535, -528, -182, -159, 648], target: -341}
    output: [4, 5]
  - name: "generate-20-23"
    input: {numbers: [-11, -9, -6, -6, -2, 7, 10], target: -1}
    output: [1, 7]
  - name: "generate-20-24"
    input: {numbers: [-4, -3, -3, -1, -1, 0, 1, 2, 4, 4, 4], target: -6}
    output: [2, 3]
  - name: "generate-20-25"
    input: {numbers: [-4, 2], target: -2}
    output: [1, 2]
  - name: "generate-20-26"
    input: {numbers: [-4, 0, 3, 4], target: 7}
    output: [3, 4]
  - name: "generate-20-27"
    input: {numbers: [-504, -415, -279, -229, -164, -43, 69, 196, 329, 415, 598, 899, 969], target: 620}
    output: [3, 12]
  - name: "generate-20-28"
    input: {numbers: [-7, -6, -5, -1, 0, 2, 4, 4, 6, 7, 9, 9, 12], target: -8}
    output: [1, 4]
  - name: "generate-20-29"
    input: {numbers: [-943, -834, -815, -773, -740, -500, -391, -341, -285, -135, -123, -108, 136, 313, 380, 401, 403, 450, 549, 575], target: -449}
    output: [8, 12]
  - name: "generate-20-30"
    input: {numbers: [-12, -11, -9, -6, -5, -3, -2, 0, 1, 3, 3, 5, 7, 8, 8], target: 7}
    output: [8, 13]
  - name: "generate-20-31"
    input: {numbers: [-4, -4, -3, -2, -2, -1, 0, 2, 2, 2, 4], target: 3}
    output: [6, 11]
  - name: "generate-20-32"
    input: {numbers: [-4, -2, -2, 1, 1, 2, 3, 4], target: -2}
    output: [1, 6]
  - name: "generate-20-33"
    input: {numbers: [-471, 797], target: 326}
    output: [1, 2]
  - name: "generate-20-34"
    input: {numbers: [-4, -4, -4, -4, -2, -2, -1, -1, -1, 0, 2, 3], target: 3}
    output: [10, 12]
  - name: "generate-20-35"
    input: {numbers: [5, 5, 6], target: 10}
    output: [1, 2]
  - name: "generate-20-36"
    input: {numbers: [-997, -945, -795, -554, -455, -420, 162, 404, 420, 855, 928], target: -875}
    output: [5, 6]
  - name: "generate-20-37"
    input: {numbers: [-9, -8, -8, -7, -6, -5, -5, -2, -1, 2, 5, 9, 11], target: 11}
    output: [10, 12]
  - name: "generate-20-38"
    input: {numbers: [-11, -10, -8, -5, -5, -4, 2, 4, 4, 6, 7, 12], target: 9}
    output: [7, 11]
  - name: "generate-20-39"
    input: {numbers: [-11, -10, -9, -6, -5, -4, -1, 0, 9, 9, 12], target: 6}
    output: [4, 11]
  - name: "generate-20-40"
    input: {numbers: [-4, -2, -1, -1, 4], target: -2}
    output: [3, 4]
  - name: "generate-20-41"
    input: {numbers: [-820, -778, -497, -423, -129, 954], target: -626}
    output: [3, 5]
  - name: "generate-20-42"
    input: {numbers: [-802, -693, -356, 496, 560, 620, 667, 810, 884, 995], target: -306}
    output: [1, 4]
  - name: "generate-20-43"
    input: {numbers: [-9, -9, -8, -8, -7, -6, -5, -5, -5, -3, -1, 4, 5, 6, 7, 8], target: 6}
    output: [11, 15]
  - name: "generate-20-44"
    input: {numbers: [-10, -6, -4, -4, 11], target: -8}
    output: [3, 4]
  - name: "generate-20-45"
    input: {numbers: [-602, -540, -504, -366, -297, -24, 254, 578, 987], target: 38}
    output: [2, 8]
  - name: "generate-20-46"
    input: {numbers: [-986, -878, -841, -814, -733, -724, -688, -591, -583, -337, -329, -324, -154, 426, 430, 679, 777, 839, 920], target: 25}
    output: [4, 18]
  - name: "generate-20-47"
    input: {numbers: [-977, -537, -530, 90, 95, 221, 329, 723, 807], target: -254}
    output: [1, 8]
  - name: "generate-20-48"
    input: {numbers: [-3, 0, 1, 2, 2, 2, 4, 4], target: -2}
    output: [1, 3]
  - name: "generate-20-49"
    input: {numbers: [-12, -10, -8, -2, -1, 0, 0, 2, 11, 11], target: -6}
    output: [3, 8]
  - name: "generate-20-50"
    input: {numbers: [-4, 0, 1], target: -3}
    output: [1, 3]
  - name: "generate-20-51"
    input: {numbers: [-3, -3, -1, 0, 1], target: -6}
    output: [1, 2]
  - name: "generate-20-52"
    input: {numbers: [-821, -814, -743, -725, -593, -453, -329, -152, 66, 136, 236, 403, 428, 502, 855, 956], target: -578}
    output: [2, 11]
  - name: "generate-20-53"
    input: {numbers: [-4, 0, 1, 2, 3, 3, 4], target: 1}
    output: [2, 3]
  - name: "generate-20-54"
    input: {numbers: [-821, -750, -673, -431, -326, -311, -299, -37, 24, 53, 346, 437, 530, 547, 769, 869], target: 35}
    output: [6, 11]
  - name: "generate-20-55"
    input: {numbers: [-853, -834, -831, -823, -628, 2, 469, 561, 579, 704], target: -365}
    output: [2, 7]
  - name: "generate-20-56"
    input: {numbers: [-4, -3, -1, 1, 1, 1, 1, 3, 3, 4], target: 1}
    output: [2, 10]
  - name: "generate-20-57"
    input: {numbers: [-1, -1, 0, 2, 3], target: -2}
    output: [1, 2]
  - name: "generate-20-58"
    input: {numbers: [-10, -7, -6, -5, -4, -4, -3, 0, 2, 4, 6, 7, 10, 12], target: 13}
    output: [11, 12]
  - name: "generate-20-59"
    input: {numbers: [-11, -9, -5, -3, 2, 3, 5, 9, 9], target: 2}
    output: [4, 7]
  - name: "generate-20-60"
    input: {numbers: [-4, -2, 0, 4], target: -2}
    output: [2, 3]
  - name: "generate-20-61"
    input: {numbers: [-9, -8, -8, -6, -6, -2, -2, 0, 3, 9, 12], target: -4}
    output: [6, 7]
  - name: "generate-20-62"
    input: {numbers: [-4, -4, -3, -2, -2, 1, 1, 2, 3, 4], target: -4}
    output: [4, 5]
  - name: "generate-20-63"
    input: {numbers: [-3, -3, -3, -1, 2, 4], target: 3}
    output: [4, 6]
  - name: "generate-20-64"
    input: {numbers: [-2, 1, 1], target: 2}
    output: [2, 3]
  - name: "generate-20-65"
    input: {numbers: [-4, -3, -1, -1, 0, 3, 3, 4, 4], target: -3}
    output: [2, 5]
  - name: "generate-20-66"
    input: {numbers: [-12, -11, -11, -11, -7, -7, -5, -5, -5, -3, -1, -1, 1, 3, 4, 7], target: -9}
    output: [1, 14]
  - name: "generate-20-67"
    input: {numbers: [-11, -8, -7, -1, 2, 12, 12], target: 24}
    output: [6, 7]
  - name: "generate-20-68"
    input: {numbers: [-3, 0, 0, 1, 1, 2, 3, 3], target: -1}
    output: [1, 6]
  - name: "generate-20-69"
    input: {numbers: [-10, -10, -6, 0], target: -20}
    output: [1, 2]
  - name: "generate-20-70"
    input: {numbers: [-11, -10, -8, -5, -2, 3, 5, 8, 11], target: -6}
    output: [1, 7]
  - name: "generate-20-71"
    input: {numbers: [-12, -10, -7, -4, -3, -2, 1, 8, 9, 11], target: -17}
    output: [2, 3]
  - name: "generate-20-72"
    input: {numbers: [-863, -589, -466, -187, 59, 664, 741, 922], target: 152}
    output: [2, 7]
  - name: "generate-20-73"
    input: {numbers: [-3, -1, -1, 1, 3, 4], target: 1}
    output: [1, 6]
  - name: "generate-20-74"
    input: {numbers: [-3, 3, 4], target: 1}
    output: [1, 3]
  - name: "generate-20-75"
    input: {numbers: [-12, -3, 4, 5, 10], target: 14}
    output: [3, 5]
  - name: "generate-20-76"
    input: {numbers: [-922, -919, -830, -767, -758, -586, -495, -465, -399, -349, -199, -114, 57, 138, 247, 386, 474, 617], target: 31}
    output: [6, 18]
  - name: "generate-20-77"
    input: {numbers: [-3, -3, -2, -1, -1, 1, 1, 2, 2, 4, 4, 4], target: -6}
    output: [1, 2]
  - name: "generate-20-78"
    input: {numbers: [-4, -3, 0, 1, 1, 2], target: -1}
    output: [2, 6]
  - name: "generate-20-79"
    input: {numbers: [-2, -2, -1, -1, -1, 0, 0, 2, 3, 4], target: -4}
    output: [1, 2]
  - name: "generate-20-80"
    input: {numbers: [-974, -785, -639, -5, 67, 173, 603, 687, 692], target: 48}
    output: [3, 8]
  - name: "generate-20-81"
    input: {numbers: [-4, -3, -2, 0, 2, 2, 3, 4], target: 7}
    output: [7, 8]
  - name: "generate-20-82"
    input: {numbers: [-12, -11, -11, -10, -10, -8, -5, -3, 2, 3, 9, 10, 11, 12], target: 3}
    output: [6, 13]
  - name: "generate-20-83"
    input: {numbers: [-10, -10, -7, -4, 0, 1, 6, 6, 7, 9, 11, 11], target: 3}
    output: [4, 9]
  - name: "generate-20-84"
    input: {numbers: [8, 8], target: 16}
    output: [1, 2]
  - name: "generate-20-85"
    input: {numbers: [-11, -3, -1, 0, 3, 6, 6, 8, 11], target: 7}
    output: [3, 8]
  - name: "generate-20-86"
    input: {numbers: [-7, -6, -6, -6, -6, -4, -3, 0, 0, 5, 5, 6, 7, 8, 8, 10, 12], target: 9}
    output: [7, 17]
  - name: "generate-20-87"
    input: {numbers: [-12, -12, -9, -6, -6, -4, -3, 1, 4], target: -13}
    output: [3, 6]
  - name: "generate-20-88"
    input: {numbers: [-4, -4, -4, -4, -4, -3, -2, -2, -1, 0, 3], target: 2}
    output: [9, 11]
  - name: "generate-20-89"
    input: {numbers: [2, 4], target: 6}
    output: [1, 2]
  - name: "generate-20-90"
    input: {numbers: [-911, -617, -172, 29, 33, 51, 203, 232, 666, 920], target: 236}
    output: [5, 7]
  - name: "generate-20-91"
    input: {numbers: [-957, -902, -872, -11, 200, 243, 323, 571], target: 894}
    output: [7, 8]
  - name: "generate-20-92"
    input: {numbers: [-12, -10, -6, -2, 1, 2, 2, 5, 6, 6, 10], target: -2}
    output: [1, 11]
  - name: "generate-20-93"
    input: {numbers: [-986, -977, -895, -890, -786, -768, -230, -19, 271, 317, 411, 661, 851, 925], target: -316}
    output: [2, 12]
  - name: "generate-20-94"
    input: {numbers: [-616, -566, -429, -323, -158, 142, 142, 443, 470, 554, 554], target: 120}
    output: [4, 8]
  - name: "generate-20-95"
    input: {numbers: [-4, -2, -2, -2, -1, -1, 1, 1, 3, 4, 4, 4], target: -2}
    output: [5, 6]
  - name: "generate-20-96"
    input: {numbers: [-993, 929, 942], target: -51}
    output: [1, 3]
  - name: "generate-20-97"
    input: {numbers: [-9, -7, -6, 6, 9], target: -15}
    output: [1, 3]
  - name: "generate-20-98"
    input: {numbers: [-9, -4, -4, -3, -2, -1, -1, 2, 5, 5, 6, 7, 9, 9, 11, 11], target: -8}
    output: [2, 3]
  - name: "generate-20-99"
    input: {numbers: [-3, 0, 0, 0, 0, 0, 1, 3], target: -2}
    output: [1, 7]
  - name: "generate-20-100"
    input: {numbers: [-772, -691, -537, -445, -293, -214, -125, -122, 1, 62, 77, 166, 247, 309, 443, 468, 678], target: -13}
    output: [2, 17]
  - name: "generate-20-101"
    input: {numbers: [-778, -636, -608, -469, -424, -390, -276, -125, 178, 201, 245, 267, 409, 673, 940], target: 304}
    output: [2, 15]
  - name: "generate-20-102"
    input: {numbers: [-977, -639, -518, -302, -257, 49, 145, 305, 322, 400, 408, 418, 744, 983], target: 116}
    output: [4, 12]
  - name: "generate-20-103"
    input: {numbers: [-664, -420, 343, 469, 469, 638, 927], target: 938}
    output: [4, 5]
  - name: "generate-20-104"
    input: {numbers: [-11, -9, -7, 4, 9, 10], target: -5}
    output: [2, 4]
  - name: "generate-20-105"
    input: {numbers: [104, 431, 584], target: 535}
    output: [1, 2]
  - name: "generate-20-106"
    input: {numbers: [-4, -1, 7, 8, 8], target: 6}
    output: [2, 3]
  - name: "generate-20-107"
    input: {numbers: [-3, -1, 0, 0, 0, 1, 2, 2, 4, 4], target: -4}
    output: [1, 2]
  - name: "generate-20-108"
    input: {numbers: [-12, -10, 3, 5], target: -5}
    output: [2, 4]
  - name: "generate-20-109"
    input: {numbers: [-9, -4, 0, 3, 11, 12], target: 12}
    output: [3, 6]
  - name: "generate-20-110"
    input: {numbers: [-795, -698, -686, -301, -257, -230, -203, -122, -120, -70, 23, 101, 149, 160, 257, 308, 620, 810], target: 406}
    output: [13, 15]
  - name: "generate-30000-1"
    generate: {with: generate, size: 30000, seed: 30000001, digest: 582f1bb512a37c45b6a88aaed3793e33}
    output: [5464, 15630]
  - name: "generate-30000-2"
    generate: {with: generate, size: 30000, seed: 30000002, digest: bb0d521272fc288c44718907351d8246}
    output: [14697, 14698]
  - name: "worst-30000-1"
    generate: {with: worst, size: 30000, seed: 30000001, digest: e5534fafed52029d31cac061296f7a09}
    output: [15012, 15066]
  - name: "worst-30000-2"
    generate: {with: worst, size: 30000, seed: 30000002, digest: 4e3d23286f94a869d2de8cfdec9b5804}
    output: [15105, 15175]
