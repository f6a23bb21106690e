# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-6-1"
    input: {nums: [-1]}
    output: -1
  - name: "every-6-2"
    input: {nums: [0]}
    output: 0
  - name: "every-6-3"
    input: {nums: [1]}
    output: 1
  - name: "every-6-4"
    input: {nums: [-1, -1]}
    output: -1
  - name: "every-6-5"
    input: {nums: [0, 0]}
    output: 0
  - name: "every-6-6"
    input: {nums: [1, 1]}
    output: 1
  - name: "every-6-7"
    input: {nums: [-1, -1, -1]}
    output: -1
  - name: "every-6-8"
    input: {nums: [-1, -1, 0]}
    output: -1
  - name: "every-6-9"
    input: {nums: [-1, -1, 1]}
    output: -1
  - name: "every-6-10"
    input: {nums: [-1, 0, -1]}
    output: -1
  - name: "every-6-11"
    input: {nums: [-1, 0, 0]}
    output: 0
  - name: "every-6-12"
    input: {nums: [-1, 1, -1]}
    output: -1
  - name: "every-6-13"
    input: {nums: [-1, 1, 1]}
    output: 1
  - name: "every-6-14"
    input: {nums: [0, -1, -1]}
    output: -1
  - name: "every-6-15"
    input: {nums: [0, -1, 0]}
    output: 0
  - name: "every-6-16"
    input: {nums: [0, 0, -1]}
    output: 0
  - name: "every-6-17"
    input: {nums: [0, 0, 0]}
    output: 0
  - name: "every-6-18"
    input: {nums: [0, 0, 1]}
    output: 0
  - name: "every-6-19"
    input: {nums: [0, 1, 0]}
    output: 0
  - name: "every-6-20"
    input: {nums: [0, 1, 1]}
    output: 1
  - name: "every-6-21"
    input: {nums: [1, -1, -1]}
    output: -1
  - name: "every-6-22"
    input: {nums: [1, -1, 1]}
    output: 1
  - name: "every-6-23"
    input: {nums: [1, 0, 1]}
    output: 1
  - name: "every-6-24"
    input: {nums: [1, 1, -1]}
    output: 1
  - name: "every-6-25"
    input: {nums: [1, 1, 0]}
    output: 1
  - name: "every-6-26"
    input: {nums: [1, 1, 1]}
    output: 1
  - name: "every-6-27"
    input: {nums: [-1, -1, -1, -1]}
    output: -1
  - name: "every-6-28"
    input: {nums: [-1, -1, -1, 0]}
    output: -1
  - name: "every-6-29"
    input: {nums: [-1, -1, -1, 1]}
    output: -1
  - name: "every-6-30"
    input: {nums: [-1, -1, 0, -1]}
    output: -1
  - name: "every-6-31"
    input: {nums: [-1, -1, 1, -1]}
    output: -1
  - name: "every-6-32"
    input: {nums: [-1, 0, -1, -1]}
    output: -1
  - name: "every-6-33"
    input: {nums: [-1, 0, 0, 0]}
    output: 0
  - name: "every-6-34"
    input: {nums: [-1, 1, -1, -1]}
    output: -1
  - name: "every-6-35"
    input: {nums: [-1, 1, 1, 1]}
    output: 1
  - name: "every-6-36"
    input: {nums: [0, -1, -1, -1]}
    output: -1
  - name: "every-6-37"
    input: {nums: [0, -1, 0, 0]}
    output: 0
  - name: "every-6-38"
    input: {nums: [0, 0, -1, 0]}
    output: 0
  - name: "every-6-39"
    input: {nums: [0, 0, 0, -1]}
    output: 0
  - name: "every-6-40"
    input: {nums: [0, 0, 0, 0]}
    output: 0
  - name: "every-6-41"
    input: {nums: [0, 0, 0, 1]}
    output: 0
  - name: "every-6-42"
    input: {nums: [0, 0, 1, 0]}
    output: 0
  - name: "every-6-43"
    input: {nums: [0, 1, 0, 0]}
    output: 0
  - name: "every-6-44"
    input: {nums: [0, 1, 1, 1]}
    output: 1
  - name: "every-6-45"
    input: {nums: [1, -1, -1, -1]}
    output: -1
  - name: "every-6-46"
    input: {nums: [1, -1, 1, 1]}
    output: 1
  - name: "every-6-47"
    input: {nums: [1, 0, 0, 0]}
    output: 0
  - name: "every-6-48"
    input: {nums: [1, 0, 1, 1]}
    output: 1
  - name: "every-6-49"
    input: {nums: [1, 1, -1, 1]}
    output: 1
  - name: "every-6-50"
    input: {nums: [1, 1, 0, 1]}
    output: 1
  - name: "every-6-51"
    input: {nums: [1, 1, 1, -1]}
    output: 1
  - name: "every-6-52"
    input: {nums: [1, 1, 1, 0]}
    output: 1
  - name: "every-6-53"
    input: {nums: [1, 1, 1, 1]}
    output: 1
  - name: "every-6-54"
    input: {nums: [-1, -1, -1, -1, -1]}
    output: -1
  - name: "every-6-55"
    input: {nums: [-1, -1, -1, -1, 0]}
    output: -1
  - name: "every-6-56"
    input: {nums: [-1, -1, -1, -1, 1]}
    output: -1
  - name: "every-6-57"
    input: {nums: [-1, -1, -1, 0, -1]}
    output: -1
  - name: "every-6-58"
    input: {nums: [-1, -1, -1, 0, 0]}
    output: -1
  - name: "every-6-59"
    input: {nums: [-1, -1, -1, 0, 1]}
    output: -1
  - name: "every-6-60"
    input: {nums: [-1, -1, -1, 1, -1]}
    output: -1
  - name: "every-6-61"
    input: {nums: [-1, -1, -1, 1, 0]}
    output: -1
  - name: "every-6-62"
    input: {nums: [-1, -1, -1, 1, 1]}
    output: -1
  - name: "every-6-63"
    input: {nums: [-1, -1, 0, -1, -1]}
    output: -1
  - name: "every-6-64"
    input: {nums: [-1, -1, 0, -1, 0]}
    output: -1
  - name: "every-6-65"
    input: {nums: [-1, -1, 0, -1, 1]}
    output: -1
  - name: "every-6-66"
    input: {nums: [-1, -1, 0, 0, -1]}
    output: -1
  - name: "every-6-67"
    input: {nums: [-1, -1, 0, 0, 0]}
    output: 0
  - name: "every-6-68"
    input: {nums: [-1, -1, 0, 1, -1]}
    output: -1
  - name: "every-6-69"
    input: {nums: [-1, -1, 1, -1, -1]}
    output: -1
  - name: "every-6-70"
    input: {nums: [-1, -1, 1, -1, 0]}
    output: -1
  - name: "every-6-71"
    input: {nums: [-1, -1, 1, -1, 1]}
    output: -1
  - name: "every-6-72"
    input: {nums: [-1, -1, 1, 0, -1]}
    output: -1
  - name: "every-6-73"
    input: {nums: [-1, -1, 1, 1, -1]}
    output: -1
  - name: "every-6-74"
    input: {nums: [-1, -1, 1, 1, 1]}
    output: 1
  - name: "every-6-75"
    input: {nums: [-1, 0, -1, -1, -1]}
    output: -1
  - name: "every-6-76"
    input: {nums: [-1, 0, -1, -1, 0]}
    output: -1
  - name: "every-6-77"
    input: {nums: [-1, 0, -1, -1, 1]}
    output: -1
  - name: "every-6-78"
    input: {nums: [-1, 0, -1, 0, -1]}
    output: -1
  - name: "every-6-79"
    input: {nums: [-1, 0, -1, 0, 0]}
    output: 0
  - name: "every-6-80"
    input: {nums: [-1, 0, -1, 1, -1]}
    output: -1
  - name: "every-6-81"
    input: {nums: [-1, 0, 0, -1, -1]}
    output: -1
  - name: "every-6-82"
    input: {nums: [-1, 0, 0, -1, 0]}
    output: 0
  - name: "every-6-83"
    input: {nums: [-1, 0, 0, 0, -1]}
    output: 0
  - name: "every-6-84"
    input: {nums: [-1, 0, 0, 0, 0]}
    output: 0
  - name: "every-6-85"
    input: {nums: [-1, 0, 0, 0, 1]}
    output: 0
  - name: "every-6-86"
    input: {nums: [-1, 0, 0, 1, 0]}
    output: 0
  - name: "every-6-87"
    input: {nums: [-1, 0, 1, -1, -1]}
    output: -1
  - name: "every-6-88"
    input: {nums: [-1, 0, 1, 0, 0]}
    output: 0
  - name: "every-6-89"
    input: {nums: [-1, 0, 1, 1, 1]}
    output: 1
  - name: "every-6-90"
    input: {nums: [-1, 1, -1, -1, -1]}
    output: -1
  - name: "generate-9-1"
    input: {nums: [3, 3, -3]}
    output: 3
  - name: "generate-9-2"
    input: {nums: [5, 5]}
    output: 5
  - name: "generate-9-3"
    input: {nums: [-126805407, -126805407, -126805407, -126805407, -767192382, -767192382, -126805407, -767192382]}
    output: -126805407
  - name: "generate-9-4"
    input: {nums: [4, 4, 4, 4, -2, 2, 2]}
    output: 4
  - name: "generate-9-5"
    input: {nums: [-4, -4, -4, 5, -4, 5, 5]}
    output: -4
  - name: "generate-9-6"
    input: {nums: [261912643, -554790067, 261912643, 261912643, -554790067, -554790067, -554790067, 261912643, -554790067]}
    output: -554790067
  - name: "generate-9-7"
    input: {nums: [-83879927, -83879927]}
    output: -83879927
  - name: "generate-9-8"
    input: {nums: [-2, -4, -4, -4, -3, -4, -4, -2]}
    output: -4
  - name: "generate-9-9"
    input: {nums: [-779993522, -779993522]}
    output: -779993522
  - name: "generate-9-10"
    input: {nums: [-289318003, -289318003]}
    output: -289318003
  - name: "generate-9-11"
    input: {nums: [3, -1, -1, -1, 3, 3, 3, 3]}
    output: 3
  - name: "generate-9-12"
    input: {nums: [-240935396, -240935396, -942728971]}
    output: -240935396
  - name: "generate-9-13"
    input: {nums: [-3, 0, 1, -3, -3, -3]}
    output: -3
  - name: "generate-9-14"
    input: {nums: [-1, -1, 5, 5, 5]}
    output: 5
  - name: "generate-9-15"
    input: {nums: [5, 5, -1]}
    output: 5
  - name: "generate-9-16"
    input: {nums: [5, -4, -4]}
    output: -4
  - name: "generate-9-17"
    input: {nums: [510847534, 510847534, -24864627, -24864627, -24864627, -24864627, -24864627, 510847534]}
    output: -24864627
  - name: "generate-9-18"
    input: {nums: [-5, -5]}
    output: -5
  - name: "generate-9-19"
    input: {nums: [1, 1, -2, -2, 1, -5, -2, 1, 1]}
    output: 1
  - name: "generate-9-20"
    input: {nums: [-993628034, -862574657, -862574657, -993628034, -862574657, -862574657]}
    output: -862574657
  - name: "generate-9-21"
    input: {nums: [-2]}
    output: -2
  - name: "generate-9-22"
    input: {nums: [-4, 4, -4]}
    output: -4
  - name: "generate-9-23"
    input: {nums: [1, 0, 3, 1, 1, 0, 1]}
    output: 1
  - name: "generate-9-24"
    input: {nums: [4, -1, 4]}
    output: 4
  - name: "generate-9-25"
    input: {nums: [572955964, 169069190, 169069190, 572955964, 169069190, 169069190]}
    output: 169069190
  - name: "generate-9-26"
    input: {nums: [-5, -3, -3, -3, 4, -3, -5, -3, -5]}
    output: -3
  - name: "generate-9-27"
    input: {nums: [5, -4, 5, 5, -4]}
    output: 5
  - name: "generate-9-28"
    input: {nums: [262230274, -65916905, 262230274, -65916905, -65916905, -65916905, 262230274, 262230274, 262230274]}
    output: 262230274
  - name: "generate-9-29"
    input: {nums: [-854678081, -854678081, -854678081, -242299221, 571357870, -854678081, 457968183]}
    output: -854678081
  - name: "generate-9-30"
    input: {nums: [1, 1, 0, 1, -1, -1, 1, -1, 1]}
    output: 1
  - name: "generate-9-31"
    input: {nums: [-3, -3, -3, 1]}
    output: -3
  - name: "generate-9-32"
    input: {nums: [3]}
    output: 3
  - name: "generate-9-33"
    input: {nums: [0, 0, 5, 5, 0, 0]}
    output: 0
  - name: "generate-9-34"
    input: {nums: [5, -3, -3, 0, -3, -3]}
    output: -3
  - name: "generate-9-35"
    input: {nums: [-103117843, 708000541, -72742153, -72742153, -520042456, -72742153, -72742153, -72742153]}
    output: -72742153
  - name: "generate-9-36"
    input: {nums: [162939182, 214695496, 162939182, 162939182]}
    output: 162939182
  - name: "generate-9-37"
    input: {nums: [3, -2, -3, -3, -3, -3]}
    output: -3
  - name: "generate-9-38"
    input: {nums: [-2, -2]}
    output: -2
  - name: "generate-9-39"
    input: {nums: [-2, 4, -2, -2, -2, 1]}
    output: -2
  - name: "generate-9-40"
    input: {nums: [4]}
    output: 4
  - name: "generate-9-41"
    input: {nums: [0, 0, -5, 0, -5, 0]}
    output: 0
  - name: "generate-9-42"
    input: {nums: [3, 3, -4, 3, 1, -4, 3]}
    output: 3
  - name: "generate-9-43"
    input: {nums: [-4, 2, 2, 2, 2, 2, -4, -4]}
    output: 2
  - name: "generate-9-44"
    input: {nums: [0, 5, 0, 0, -5, 0, -5, 0]}
    output: 0
  - name: "generate-9-45"
    input: {nums: [-2, -3, -2, -3, -2, -2, -3]}
    output: -2
  - name: "generate-9-46"
    input: {nums: [4, 0, 5, 5, 4, 4, 4, 4]}
    output: 4
  - name: "generate-9-47"
    input: {nums: [-727703039, -727703039, 238693525]}
    output: -727703039
  - name: "generate-9-48"
    input: {nums: [116598054, -878360510, -878360510, -878360510, 116598054, 116598054, -878360510, -878360510]}
    output: -878360510
  - name: "generate-9-49"
    input: {nums: [-319572157, -430530794, -873917938, -319572157, -873917938, -873917938, -873917938, -873917938]}
    output: -873917938
  - name: "generate-9-50"
    input: {nums: [753828451, -73222361, -73222361, -561360477, -73222361, -73222361]}
    output: -73222361
  - name: "generate-9-51"
    input: {nums: [-589463015, -589463015, 82939524, 82939524, -589463015]}
    output: -589463015
  - name: "generate-9-52"
    input: {nums: [-5, -3, -3, -5, -5, -3, -5]}
    output: -5
  - name: "generate-9-53"
    input: {nums: [-1, 4, -2, -1, -1]}
    output: -1
  - name: "generate-9-54"
    input: {nums: [-3, -3, 0]}
    output: -3
  - name: "generate-9-55"
    input: {nums: [32177429, -440893776, -398865772, -440893776, -398865772, -398865772, -398865772, -398865772, -440893776]}
    output: -398865772
  - name: "generate-9-56"
    input: {nums: [2, 5, 2]}
    output: 2
  - name: "generate-9-57"
    input: {nums: [567351316, -65432891, 567351316]}
    output: 567351316
  - name: "generate-9-58"
    input: {nums: [5, 2, 2, 2, 5]}
    output: 2
  - name: "generate-9-59"
    input: {nums: [510229892, -575306217, -575306217, 510229892, 510229892, -475892128, 510229892, 510229892, -575306217]}
    output: 510229892
  - name: "generate-9-60"
    input: {nums: [972891175, 972891175, 972891175, 778799729, 778799729, 972891175]}
    output: 972891175
  - name: "generate-9-61"
    input: {nums: [342710317, 342710317, 766181282, 766181282, 766181282]}
    output: 766181282
  - name: "generate-9-62"
    input: {nums: [-2, -3, -2, -3, -3, -2, -2]}
    output: -2
  - name: "generate-9-63"
    input: {nums: [425132866, 227635794, 425132866, 227635794, 425132866, 425132866, 227635794, 227635794, 227635794]}
    output: 227635794
  - name: "generate-9-64"
    input: {nums: [-742883922]}
    output: -742883922
  - name: "generate-9-65"
    input: {nums: [5, 4, 4, -5, -1, 4, 4, 5, 4]}
    output: 4
  - name: "generate-9-66"
    input: {nums: [-1, 0, -1, -3, -1, -3, -1, -1]}
    output: -1
  - name: "generate-9-67"
    input: {nums: [-5, 3, -5]}
    output: -5
  - name: "generate-9-68"
    input: {nums: [-3, 0, -3, -2, -3]}
    output: -3
  - name: "generate-9-69"
    input: {nums: [-2, -2, -1, -1, -1]}
    output: -1
  - name: "generate-9-70"
    input: {nums: [802758416, 482985397, 482985397, 802758416, 482985397, 802758416, 482985397, 482985397]}
    output: 482985397
  - name: "generate-9-71"
    input: {nums: [1, 1, -3, 1, -3, 1]}
    output: 1
  - name: "generate-9-72"
    input: {nums: [-4, -4, -1, -4]}
    output: -4
  - name: "generate-9-73"
    input: {nums: [-4, 3, 3, 2, 3, 3]}
    output: 3
  - name: "generate-9-74"
    input: {nums: [284730786, 538560373, 284730786]}
    output: 284730786
  - name: "generate-9-75"
    input: {nums: [-764225944, -764225944, -196705635, -544743767, -764225944, -544743767, -196705635, -764225944, -764225944]}
    output: -764225944
  - name: "generate-9-76"
    input: {nums: [-1, -2, -2]}
    output: -2
  - name: "generate-9-77"
    input: {nums: [-2, -1, -2]}
    output: -2
  - name: "generate-9-78"
    input: {nums: [-153816452, 949744319, -153816452, -153816452, 949744319, -153816452, 949744319, -153816452]}
    output: -153816452
  - name: "generate-9-79"
    input: {nums: [-423396667, 932475424, -423396667, -423396667]}
    output: -423396667
  - name: "generate-9-80"
    input: {nums: [5, -1, 5, 3, 5, 5]}
    output: 5
  - name: "generate-9-81"
    input: {nums: [5]}
    output: 5
  - name: "generate-9-82"
    input: {nums: [-5]}
    output: -5
  - name: "generate-9-83"
    input: {nums: [-4, -4, -4, 0, 2, -2, -4]}
    output: -4
  - name: "generate-9-84"
    input: {nums: [-3, -3, -3, -3, -3, -5, 3, -5]}
    output: -3
  - name: "generate-9-85"
    input: {nums: [5, 3, 3, 5, 3, -5, 3]}
    output: 3
  - name: "generate-9-86"
    input: {nums: [0, 0, 2, 2, 0, 0, 2]}
    output: 0
  - name: "generate-9-87"
    input: {nums: [-5, -5, -5, -5, 3, 3]}
    output: -5
  - name: "generate-9-88"
    input: {nums: [-3, -3, 4, -3, -2, -3]}
    output: -3
  - name: "generate-9-89"
    input: {nums: [-1, 1, -1, -1, 1]}
    output: -1
  - name: "generate-9-90"
    input: {nums: [-3, -2, -3, -3, 1]}
    output: -3
  - name: "generate-9-91"
    input: {nums: [5, 0, 3, 0, 0, 0, 5]}
    output: 0
  - name: "generate-9-92"
    input: {nums: [4, 4, 5, 5, 5, 5, -4, 5, -4]}
    output: 5
  - name: "generate-9-93"
    input: {nums: [-5, -5, -5, 0, -4, -5]}
    output: -5
  - name: "generate-9-94"
    input: {nums: [-954273866]}
    output: -954273866
  - name: "generate-9-95"
    input: {nums: [4, 2, 2, -4, 2, 2]}
    output: 2
  - name: "generate-9-96"
    input: {nums: [-472131347, 269522251, -472131347, -472131347, 693075459]}
    output: -472131347
  - name: "generate-9-97"
    input: {nums: [2, -4, -4, 2, -4, -4, 2]}
    output: -4
  - name: "generate-9-98"
    input: {nums: [3, -2, -2, -2]}
    output: -2
  - name: "generate-9-99"
    input: {nums: [317779185, 317779185]}
    output: 317779185
  - name: "generate-9-100"
    input: {nums: [898760030, -370035898, 898760030]}
    output: 898760030
  - name: "generate-25-1"
    input: {nums: [5, 5, 3, 3, 5, 5, 5, 3, 3, 5, 5, 3, 3, 3, 3, 5, 3, 3]}
    output: 3
  - name: "generate-25-2"
    input: {nums: [5, 5, 5, 1, 4, 5, 4, 5, 5, 5, 4, 1, 4, 4, 1, 5, 5]}
    output: 5
  - name: "generate-25-3"
    input: {nums: [5, 5, -3, -3, -3, -3, 5, 5, -3, -3, -3, 5, 5, 5, 5, 5]}
    output: 5
  - name: "generate-25-4"
    input: {nums: [-2, 3, -2, 3, -2, 3, 5, -2, -2, -3, -2, 5, -3, -2, -2, 3, -2, 1, 1, -2, -2]}
    output: -2
  - name: "generate-25-5"
    input: {nums: [384703788, 2384571, 2384571]}
    output: 2384571
  - name: "generate-25-6"
    input: {nums: [-24547612, -24547612, -24547612, 200487852, -442460298, -24547612, 200487852, -24547612, -24547612, 933134936]}
    output: -24547612
  - name: "generate-25-7"
    input: {nums: [-111937645, 40259653, -111937645, -111937645]}
    output: -111937645
  - name: "generate-25-8"
    input: {nums: [-3, -2, -2, -2, -1, -2, 3, -2, -2, -2, -3, 3, -2, -3, -3]}
    output: -2
  - name: "generate-25-9"
    input: {nums: [5, 5, 5, 5, 2, 2, 2, 5]}
    output: 5
  - name: "generate-25-10"
    input: {nums: [-2, 1, -4, -4, -4, 1, 1, 1, -4, 1, 1, 1, -2, -2, 1, 1, 1, -2, -4, -2, 1]}
    output: 1
  - name: "generate-25-11"
    input: {nums: [-575706976, 579583276, 479720645, 579583276, 479720645, 579583276, 579583276, 579583276, 579583276, 915787399]}
    output: 579583276
  - name: "generate-25-12"
    input: {nums: [4, 4, 3]}
    output: 4
  - name: "generate-25-13"
    input: {nums: [5, -2, 5, 5, 5, -2, -2]}
    output: 5
  - name: "generate-25-14"
    input: {nums: [-211024766, -211024766, -406098258, -783609806, -406098258, -406098258, -406098258, -406098258, -783609806, -783609806, -406098258, -783609806, -211024766, -406098258, -406098258, -406098258, -406098258, -211024766, -406098258, -406098258, -211024766, -406098258, -783609806, -211024766]}
    output: -406098258
  - name: "generate-25-15"
    input: {nums: [268738037, 559167222, 559167222, 559167222, 268738037, 268738037, 559167222, 559167222, 268738037, 268738037, 559167222, 559167222]}
    output: 559167222
  - name: "generate-25-16"
    input: {nums: [-3, -5, -3, -5, -2, -3, 2, -3, -3, -3, -3, -2, 2, 2, -5, -3, -2, -3, -3, -3, 2]}
    output: -3
  - name: "generate-25-17"
    input: {nums: [2, -4, 1, -4, 2, 1, 1, 2, -4, 2, 2, 2, 2, 4, 2]}
    output: 2
  - name: "generate-25-18"
    input: {nums: [-2, 2, 2, 2, 2, 2, -2, -5, 2, -5, 2, 2, -5, -2, -5, 2, 2, -2, 2, -2, -2]}
    output: 2
  - name: "generate-25-19"
    input: {nums: [-490687982, -490687982]}
    output: -490687982
  - name: "generate-25-20"
    input: {nums: [-993676706, -993676706, 178013332, 178013332, -993676706, 423634559, -993676706, -993676706, -993676706, -993676706, 178013332, 423634559, 178013332, 178013332, 178013332, 178013332, 178013332, 178013332, 178013332, 178013332]}
    output: 178013332
  - name: "generate-25-21"
    input: {nums: [-25449517, -25449517, -25449517, 814557838, -25449517, 814557838, 28704627, -577825819, -25449517, -25449517, -25449517, -577825819, -577825819, -25449517, 28704627]}
    output: -25449517
  - name: "generate-25-22"
    input: {nums: [1, 1, 1, 1, 0, 1, 0, 1, 1, 0, 4, 1, 0, 1, 0, 1, 4, 0, 4]}
    output: 1
  - name: "generate-25-23"
    input: {nums: [-3, -3, 3, -3, 3, 3, 3, -3, 3, -3, 3, 3]}
    output: 3
  - name: "generate-25-24"
    input: {nums: [2, 1, 2, 1, 2, 2, 1, 2, 1, 2]}
    output: 2
  - name: "generate-25-25"
    input: {nums: [4, -3, 4, 4, 4, -2, 4, 4, -2, -2, -1, 4, -1, -2, -1, 4, 4]}
    output: 4
  - name: "generate-25-26"
    input: {nums: [0, 0, 4, 0, 0, -4, 0, -4]}
    output: 0
  - name: "generate-25-27"
    input: {nums: [-691974483, -691974483, -691974483, -201973220, -469964041, -22375975, -469964041, -469964041, -469964041, -469964041, -469964041, -469964041, 50042601, -469964041, -469964041, -469964041, -469964041, -469964041, -691974483, -691974483, -469964041, -201973220, -691974483, -22375975, -691974483]}
    output: -469964041
  - name: "generate-25-28"
    input: {nums: [3, 3, 2, 2, 0, -4, -4, 2, -4, 2, 2, 2, 3, 2, 2, 2, 1, 2]}
    output: 2
  - name: "generate-25-29"
    input: {nums: [5, 4, 4, 4, 4, 4, -2, 2]}
    output: 4
  - name: "generate-25-30"
    input: {nums: [-5, -4, -4, -5, -4, -5, -4, -4, -5, -5, -4, -5, -4, -4, -4, -4, -5, -5, -4, -5]}
    output: -4
  - name: "generate-25-31"
    input: {nums: [-5, -4, -4, -4, -3]}
    output: -4
  - name: "generate-25-32"
    input: {nums: [4, 4, -1, -1, -1, 4, -1, -1]}
    output: -1
  - name: "generate-25-33"
    input: {nums: [5, 5, 0, 5, 5, 5, 0, 0, 5, 5, 0, 5, 0, 0, 0, 5, 0]}
    output: 5
  - name: "generate-25-34"
    input: {nums: [-861781722, -861781722]}
    output: -861781722
  - name: "generate-25-35"
    input: {nums: [-4, 1, -4, 1, -4]}
    output: -4
  - name: "generate-25-36"
    input: {nums: [333193750, 223735499, -464606130, 223735499, 223735499, -165971713, 333193750, -464606130, -464606130, -464606130, 333193750, -464606130, -464606130, 223735499, -464606130, -464606130, -464606130, 333193750, -464606130, -165971713, -464606130]}
    output: -464606130
  - name: "generate-25-37"
    input: {nums: [-4, -3, -4, 5, -4, 0, -4]}
    output: -4
  - name: "generate-25-38"
    input: {nums: [-4, -4, 1, 1, -4, 1, -4, -4, 1, -4, 1, -4, 1, -3, -4, -4, 1, -4]}
    output: -4
  - name: "generate-25-39"
    input: {nums: [-225201754, -759999248, -759999248, -759999248, -759999248, -759999248, -225201754, -539872527, -225201754, -539872527, -759999248, -759999248, -539872527, -759999248, -759999248, -759999248, -539872527, -225201754, -759999248, -759999248, -225201754, -539872527, -225201754, -759999248]}
    output: -759999248
  - name: "generate-25-40"
    input: {nums: [4, 0, 1, 4, -2, 4, 4]}
    output: 4
  - name: "generate-25-41"
    input: {nums: [1, 1, 4, 4, 1, 1, 1, -3, -3]}
    output: 1
  - name: "generate-25-42"
    input: {nums: [-663266411, -663266411, -663266411, -663266411, -663266411, -663266411, -663266411, -663266411, 899360182, -659426703, 899360182, -659426703, -659426703, -659426703, -659426703]}
    output: -663266411
  - name: "generate-25-43"
    input: {nums: [4, 4, -3, -3, 4, 4, 4, -3, -3, -3, 4, -3, -3, 4, -3, 4, -3, 4, -3, -3, -3, 4, 4]}
    output: -3
  - name: "generate-25-44"
    input: {nums: [1, -2, 1]}
    output: 1
  - name: "generate-25-45"
    input: {nums: [-2, -2, -2, -2, 5, -2, -5, -5, 5, -5, 5, 5, -2, -2, -2, -2, -2, 5]}
    output: -2
  - name: "generate-25-46"
    input: {nums: [-1, -1, -1, 3, -1, -1, 3, -2, -1, -3, -2]}
    output: -1
  - name: "generate-25-47"
    input: {nums: [3, 3, 3, 3, 0, -2]}
    output: 3
  - name: "generate-25-48"
    input: {nums: [-650816815, -650816815, -650816815, -650816815, -897916587, -650816815, -897916587, -650816815, -650816815, -897916587, -897916587, -650816815, -650816815, -897916587, -897916587, -897916587, -897916587]}
    output: -650816815
  - name: "generate-25-49"
    input: {nums: [4, 4, 4, 4, -5, -5, -4, -2, 4, -5, -4, -2, 4, -2, 4, 4, 4, 4, -2]}
    output: 4
  - name: "generate-25-50"
    input: {nums: [-2, -2, -4, -2, -2, -2, -4, -4, -2, -4, -4, -2, -4, -2, -4, -4, -4, -4, -2, -4, -4, -2]}
    output: -4
  - name: "generate-25-51"
    input: {nums: [1, 0, 1, 1, 1, 1, 0, 1, 1, 0, 1, 0, 0, 0, 1, 0, 1, 0]}
    output: 1
  - name: "generate-25-52"
    input: {nums: [0, 0, 5, 0, 5, 0, 5, 5, 5, 5, 5, 0, 5, 5, 0, 0, 0, 0, 0, 0, 5, 0, 5]}
    output: 0
  - name: "generate-25-53"
    input: {nums: [-3, -3, -3, -3, -5, -3, 1, 5, -5, -3, -3, 1, -3, -3, 5, -3, -3, 1, 5, 1, -3, 1, 1]}
    output: -3
  - name: "generate-25-54"
    input: {nums: [-760347884]}
    output: -760347884
  - name: "generate-25-55"
    input: {nums: [-5, 2, 4, 2, 2, 4, 2, 2]}
    output: 2
  - name: "generate-25-56"
    input: {nums: [5, 5, 3, 5, 3, 3, 3, 5, 5, 5, 3, 3, 5, 3, 3, 5, 5, 3, 5, 3, 5, 3, 3, 3, 5]}
    output: 3
  - name: "generate-25-57"
    input: {nums: [3, 3, 1, -3, 3, -3, 3, -3, -3, -3, 1, -3, 1, -3, -3]}
    output: -3
  - name: "generate-25-58"
    input: {nums: [-1, -1, -1, -1, -1, 4, 5, 5, 0, 5, -1]}
    output: -1
  - name: "generate-25-59"
    input: {nums: [5, -5, 3, -5, -1, -1, 5, 5, -1, 5, 5, 5, 5, 5, 5, -4, 5, -1, 3]}
    output: 5
  - name: "generate-25-60"
    input: {nums: [3, -3, -3, -3, -3, -3, 4, 3, -3, 4, 4, 3, 0, -3, -3, -3, 3, 3, -3]}
    output: -3
  - name: "generate-25-61"
    input: {nums: [-3, -3, 1, -3, -3, 1, 1, 1, 1, 1, -3, 1, -3, 1, 1, 1, 1, -3, -3, 1, -3, 1, -3, -3]}
    output: 1
  - name: "generate-25-62"
    input: {nums: [2, 2, 2, -5]}
    output: 2
  - name: "generate-25-63"
    input: {nums: [-2, -4, -4, -2, -2, -4, -2, -4, -4, -2, -4]}
    output: -4
  - name: "generate-25-64"
    input: {nums: [3, -5, 2, -5, -5, 2, -5]}
    output: -5
  - name: "generate-25-65"
    input: {nums: [-5, 2, -5, 2, -5, 2, 2, -5, -5, -5, -5, 2, 2]}
    output: -5
  - name: "generate-25-66"
    input: {nums: [-3, 3, 3, 3, -2]}
    output: 3
  - name: "generate-25-67"
    input: {nums: [2, -5, -5, -5, 2, -5, 2, 2, 2]}
    output: 2
  - name: "generate-25-68"
    input: {nums: [-540112717, -540112717, -540112717, -726669328, -726669328, 867440949, -726669328, -540112717, -726669328, -540112717, -540112717, -540112717, -540112717, 867440949, -540112717, -726669328, 867440949, -540112717, -540112717, -726669328]}
    output: -540112717
  - name: "generate-25-69"
    input: {nums: [-5, -2, -2, -3, 4, -3, -5, -5, -3, -5, -5, -5, -5, 4, -5, -2, -2, 4, -2, -5, -5, -5, -5]}
    output: -5
  - name: "generate-25-70"
    input: {nums: [-629163813, 602844605, -869259065, -869259065, -629163813, 602844605, -869259065, 602844605, 602844605, 602844605, 602844605, -869259065, -869259065, 602844605, -629163813, 602844605, 602844605]}
    output: 602844605
  - name: "generate-25-71"
    input: {nums: [-766565009, 662395650, 205520680, -766565009, 662395650, 662395650, -766565009, -766565009, -766565009, 662395650, 662395650, -766565009, -766565009, -766565009, 662395650, -766565009]}
    output: -766565009
  - name: "generate-25-72"
    input: {nums: [-335259811, -335259811, -335259811, -884964054, -335259811, -820592090, -884964054, -557203387, -884964054, -878047094, -335259811, -335259811, -557203387, -335259811, -878047094, -820592090, -335259811, -335259811, -335259811, -335259811, -335259811, -884964054, -878047094]}
    output: -335259811
  - name: "generate-25-73"
    input: {nums: [-2, -2, -2, -2, -2, 0, 0, -2, 0, 0]}
    output: -2
  - name: "generate-25-74"
    input: {nums: [579232583, -861317587, 579232583, 579232583, -861317587, -861317587, -861317587, -561108801, -861317587, -561108801, -561108801, -861317587, -861317587, -561108801, -861317587]}
    output: -861317587
  - name: "generate-25-75"
    input: {nums: [5, 2, 5, 2, 2, 0, 2, 2, 2, 5, 0, 2, 2, 2, 0, 2, 5, 0]}
    output: 2
  - name: "generate-25-76"
    input: {nums: [-338756483, 796971738, -244267948, 796971738, -338756483, 796971738, 796971738]}
    output: 796971738
  - name: "generate-25-77"
    input: {nums: [0, 3, 3, 3, 0, 3, 3, -3, 0, -3, 3, 3, 3, 3, 5, 5, 5]}
    output: 3
  - name: "generate-25-78"
    input: {nums: [5, -4, 5, 5, -4, 5]}
    output: 5
  - name: "generate-25-79"
    input: {nums: [5, -5, 5, -5, 5, -5, 5, 5, -5, 5, -5, 5, -5, 5, -5, -5, -5, -5, 5]}
    output: -5
  - name: "generate-25-80"
    input: {nums: [726706794, 726706794, 726706794, -146510077, 726706794, 726706794, 726706794, -146510077, 726706794, 726706794, 726706794, -146510077, -224692798, 726706794, -146510077, -146510077, 726706794, -224692798, -146510077, -224692798, -146510077, -224692798, 726706794]}
    output: 726706794
  - name: "generate-25-81"
    input: {nums: [3, -4, 3, 1, 3, 3, 3, 4, 3, 3, -4, 4, 3, -4, 4, 3, -4]}
    output: 3
  - name: "generate-25-82"
    input: {nums: [2, 2, 2, -2, -4, -4, 2, -2, -2, 2, 2, 2, 2, -5, -2, 2]}
    output: 2
  - name: "generate-25-83"
    input: {nums: [3, 3, 2, 2, 2, 3, 2, 3, 3, 3, 2, 2, 2, 2]}
    output: 2
  - name: "generate-25-84"
    input: {nums: [0, 0, 0, 0, 1, -4, 0, 1, 0, 1, 1, 1, 1, -4, 0, 0, 0]}
    output: 0
  - name: "generate-25-85"
    input: {nums: [-205757034, 542671143, -166022891, 542671143, -205757034, -205757034, -205757034, -205757034, -973843534, -205757034]}
    output: -205757034
  - name: "generate-25-86"
    input: {nums: [1, 1, 4, -4, 1, 1]}
    output: 1
  - name: "generate-25-87"
    input: {nums: [-4, -4, -2, -2, -4, 1, -4, -4, -4, -4, 1, -2, 1, -2, -2, -4, -2, -2, -4, -4, -4, -4]}
    output: -4
  - name: "generate-25-88"
    input: {nums: [-4, 1, 4, 1, -5, 1, 4, 4, 1, 1, 1, 1, -5]}
    output: 1
  - name: "generate-25-89"
    input: {nums: [-5, -5, -5, 3, -5, -5, -5, -5, 3, -5, -5, 3, 3, 3, -5, 4, 3, 3, -3, -5]}
    output: -5
  - name: "generate-25-90"
    input: {nums: [4, -2, 1, 4, -2, -2, 5, -2, 4, -2, -2, -2, 4, 3, -2]}
    output: -2
  - name: "generate-50000-1"
    generate: {with: generate, size: 50000, seed: 50000001, digest: 3412da9788fef2fba63d0f0844a3cd30}
    output: 2
  - name: "generate-50000-2"
    generate: {with: generate, size: 50000, seed: 50000002, digest: 40e9e647b04a657f6941cd83a598b76c}
    output: 0
  - name: "worst-50000-1"
    generate: {with: worst, size: 50000, seed: 50000001, digest: 67c2bd44f708de67fc26df816fd40e14}
    output: 327865452
