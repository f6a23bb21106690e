# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-6-1"
    input: {x: 1.0, n: 0}
    output: 1.0
  - name: "generate-6-2"
    input: {x: 3.0, n: 1}
    output: 3.0
  - name: "generate-6-3"
    input: {x: -0.46, n: 5}
    output: -0.020596297600000004
  - name: "generate-6-4"
    input: {x: -0.7, n: 4}
    output: 0.24009999999999992
  - name: "generate-6-5"
    input: {x: -4.0, n: -4}
    output: 0.00390625
  - name: "generate-6-6"
    input: {x: 44.95, n: -3}
    output: 0.000011010598128735907
  - name: "generate-6-7"
    input: {x: 0.5, n: 2147483647}
    output: 0.0
  - name: "generate-6-8"
    input: {x: 2.8, n: 5}
    output: 172.10367999999994
  - name: "generate-6-9"
    input: {x: -65.03, n: -3}
    output: -0.000003636291895273245
  - name: "generate-6-10"
    input: {x: -52.69, n: 2}
    output: 2776.2360999999996
  - name: "generate-6-11"
    input: {x: -2.0, n: -2147483648}
    output: 0.0
  - name: "generate-6-12"
    input: {x: -58.61, n: -2}
    output: 0.0002911096199182558
  - name: "generate-6-13"
    input: {x: 1.4, n: -4}
    output: 0.2603082049146189
  - name: "generate-6-14"
    input: {x: 41.04, n: 1}
    output: 41.04
  - name: "generate-6-15"
    input: {x: -0.3, n: 6}
    output: 0.0007289999999999999
  - name: "generate-6-16"
    input: {x: -2.2, n: -6}
    output: 0.008819905157090269
  - name: "generate-6-17"
    input: {x: -0.01, n: 2}
    output: 0.0001
  - name: "generate-6-18"
    input: {x: 0.0, n: 2}
    output: 0.0
  - name: "generate-6-19"
    input: {x: -19.33, n: 3}
    output: -7222.633236999997
  - name: "generate-6-20"
    input: {x: -0.4, n: 5}
    output: -0.010240000000000006
  - name: "generate-6-21"
    input: {x: -55.65, n: 2}
    output: 3096.9224999999997
  - name: "generate-6-22"
    input: {x: -1.07, n: -3}
    output: -0.816297876890852
  - name: "generate-6-23"
    input: {x: 88.56, n: -1}
    output: 0.011291779584462511
  - name: "generate-6-24"
    input: {x: 0.0, n: 1}
    output: 0.0
  - name: "generate-6-25"
    input: {x: 1.8, n: -1}
    output: 0.5555555555555556
  - name: "generate-40-1"
    input: {x: -40.45, n: 2}
    output: 1636.2025000000003
  - name: "generate-40-2"
    input: {x: 33.95, n: 1}
    output: 33.95
  - name: "generate-40-3"
    input: {x: -3.0, n: 4}
    output: 81.0
  - name: "generate-40-4"
    input: {x: 4.0, n: 0}
    output: 1.0
  - name: "generate-40-5"
    input: {x: 10.67, n: -12}
    output: 4.592265269782972e-13
  - name: "generate-40-6"
    input: {x: -0.5, n: 27}
    output: -7.450580596923828e-09
  - name: "generate-40-7"
    input: {x: 4.0, n: 4}
    output: 256.0
  - name: "generate-40-8"
    input: {x: -2.0, n: -32}
    output: 2.3283064365386963e-10
  - name: "generate-40-9"
    input: {x: 1.0, n: 2147483647}
    output: 1.0
  - name: "generate-40-10"
    input: {x: 1.0, n: -9}
    output: 1.0
  - name: "generate-40-11"
    input: {x: 0.0, n: 13}
    output: 0.0
  - name: "generate-40-12"
    input: {x: 74.08, n: -37}
    output: 6.623140591735797e-70
  - name: "generate-40-13"
    input: {x: 1.5, n: -25}
    output: 0.00003960212804236607
  - name: "generate-40-14"
    input: {x: 4.0, n: -7}
    output: 0.00006103515625
  - name: "generate-40-15"
    input: {x: -1.0, n: -20}
    output: 1.0
  - name: "generate-40-16"
    input: {x: -97.36, n: 2}
    output: 9478.9696
  - name: "generate-40-17"
    input: {x: 1.3, n: -39}
    output: 0.00003599227181956582
  - name: "generate-40-18"
    input: {x: 0.5, n: 2147483646}
    output: 0.0
  - name: "generate-40-19"
    input: {x: 71.15, n: -25}
    output: 4.961664441478654e-47
  - name: "generate-40-20"
    input: {x: 1.4, n: -34}
    output: 0.00001075590077029583
  - name: "near_one-100000-1"
    input: {x: -1.0000179915565877, n: -63360}
    output: 0.31983988402761504
  - name: "near_one-100000-2"
    input: {x: -1.0000331651399743, n: -83944}
    output: 0.06179280502090047
  - name: "near_one-100000-3"
    input: {x: -0.9999887547282847, n: 58682}
    output: 0.5169036708347708
  - name: "near_one-100000-4"
    input: {x: 1.0000147706404205, n: 83034}
    output: 3.409127177766172
  - name: "near_one-100000-5"
    input: {x: 1.0000379433128743, n: -81999}
    output: 0.044545030188847944
  - name: "near_one-100000-6"
    input: {x: 1.000000800295507, n: 59408}
    output: 1.0486922759267983
  - name: "near_one-100000-7"
    input: {x: 0.9999781499936435, n: -69734}
    output: 4.589196663012066
  - name: "near_one-100000-8"
    input: {x: -0.9999935814971994, n: 80635}
    output: -0.5959743592105952
  - name: "near_one-2147483647-1"
    input: {x: -1.0000000009725316, n: 1764685387}
    output: -5.563415979219139
  - name: "near_one-2147483647-2"
    input: {x: -1.0000000023322981, n: 1586605699}
    output: -40.465003054162516
  - name: "near_one-2147483647-3"
    input: {x: -1.0000000013910497, n: -1717985401}
    output: -0.0916477249683671
  - name: "near_one-2147483647-4"
    input: {x: 1.000000000352278, n: -1609467155}
    output: 0.5672359927178662
  - name: "generate-12-1"
    input: {x: 1.46, n: -12}
    output: 0.010660209274926155
  - name: "generate-12-2"
    input: {x: 0.9, n: -4}
    output: 1.5241579027587262
  - name: "generate-12-3"
    input: {x: 1.42, n: -12}
    output: 0.014877839435332465
  - name: "generate-12-4"
    input: {x: 1.0, n: -3}
    output: 1.0
  - name: "generate-12-5"
    input: {x: -13.58, n: 2}
    output: 184.4164
  - name: "generate-12-6"
    input: {x: 0.68, n: 4}
    output: 0.21381376000000007
  - name: "generate-12-7"
    input: {x: 3.0, n: -1}
    output: 0.3333333333333333
  - name: "generate-12-8"
    input: {x: -2.0, n: -2147483647}
    output: -0.0
  - name: "generate-12-9"
    input: {x: 0.4, n: -4}
    output: 39.0625
  - name: "generate-12-10"
    input: {x: 36.52, n: -12}
    output: 1.7767682036801704e-19
  - name: "generate-12-11"
    input: {x: 0.8, n: -12}
    output: 14.551915228366852
  - name: "generate-12-12"
    input: {x: 82.34, n: -9}
    output: 5.747807782048075e-18
  - name: "generate-12-13"
    input: {x: 0.06, n: -3}
    output: 4629.6296296296305
  - name: "generate-12-14"
    input: {x: 42.36, n: 1}
    output: 42.36
  - name: "generate-12-15"
    input: {x: -0.24, n: -4}
    output: 301.4081790123458
  - name: "generate-12-16"
    input: {x: 61.18, n: 2}
    output: 3742.9924
  - name: "generate-12-17"
    input: {x: 74.35, n: 2}
    output: 5527.922499999999
  - name: "generate-12-18"
    input: {x: 97.62, n: 1}
    output: 97.62
  - name: "generate-12-19"
    input: {x: 1.0, n: -4}
    output: 1.0
  - name: "generate-12-20"
    input: {x: -1.0, n: 9}
    output: -1.0
  - name: "generate-12-21"
    input: {x: 2.0, n: -7}
    output: 0.0078125
  - name: "generate-12-22"
    input: {x: 23.1, n: -4}
    output: 0.0000035119803752812387
  - name: "generate-12-23"
    input: {x: -4.0, n: -5}
    output: -0.0009765625
  - name: "generate-12-24"
    input: {x: 2.0, n: 10}
    output: 1024.0
  - name: "generate-12-25"
    input: {x: 0.3, n: -2}
    output: 11.111111111111112
  - name: "generate-12-26"
    input: {x: -32.58, n: -3}
    output: -0.000028916568878869527
  - name: "generate-12-27"
    input: {x: 0.3, n: -7}
    output: 4572.473708276179
  - name: "generate-12-28"
    input: {x: 0.2, n: 5}
    output: 0.0003200000000000002
  - name: "generate-12-29"
    input: {x: -29.39, n: 2}
    output: 863.7721
  - name: "generate-12-30"
    input: {x: 1.22, n: -5}
    output: 0.3699992524594304
  - name: "generate-12-31"
    input: {x: -0.6, n: -12}
    output: 459.3936579977838
  - name: "generate-12-32"
    input: {x: -4.0, n: -12}
    output: 5.960464477539063e-08
  - name: "generate-12-33"
    input: {x: -0.09, n: 11}
    output: -3.1381059608999984e-12
  - name: "generate-12-34"
    input: {x: -3.0, n: -6}
    output: 0.0013717421124828531
  - name: "generate-12-35"
    input: {x: 2.0, n: -11}
    output: 0.00048828125
  - name: "generate-12-36"
    input: {x: -1.1, n: 3}
    output: -1.3310000000000004
  - name: "generate-12-37"
    input: {x: -2.0, n: 7}
    output: -128.0
  - name: "generate-12-38"
    input: {x: 2.0, n: 5}
    output: 32.0
  - name: "generate-12-39"
    input: {x: 75.82, n: -12}
    output: 2.77073275526908e-23
  - name: "generate-12-40"
    input: {x: -42.56, n: -1}
    output: -0.023496240601503758
  - name: "generate-12-41"
    input: {x: 20.53, n: 3}
    output: 8653.002877
  - name: "generate-12-42"
    input: {x: -2.0, n: 2}
    output: 4.0
  - name: "generate-12-43"
    input: {x: 1.3, n: -2}
    output: 0.5917159763313609
  - name: "generate-12-44"
    input: {x: 0.8, n: 2}
    output: 0.6400000000000001
  - name: "generate-12-45"
    input: {x: 1.2, n: 1}
    output: 1.2
  - name: "generate-12-46"
    input: {x: 1.0, n: -7}
    output: 1.0
  - name: "generate-12-47"
    input: {x: -4.0, n: 4}
    output: 256.0
  - name: "generate-12-48"
    input: {x: -0.1, n: -2}
    output: 100.0
  - name: "generate-12-49"
    input: {x: 0.1, n: 5}
    output: 0.000010000000000000006
  - name: "generate-12-50"
    input: {x: 0.0, n: 8}
    output: 0.0
  - name: "generate-12-51"
    input: {x: 1.0, n: -2147483647}
    output: 1.0
  - name: "generate-12-52"
    input: {x: -1.0, n: 12}
    output: 1.0
  - name: "generate-12-53"
    input: {x: 0.7, n: 1}
    output: 0.7
  - name: "generate-12-54"
    input: {x: -3.0, n: 6}
    output: 729.0
  - name: "generate-12-55"
    input: {x: 2.0, n: -4}
    output: 0.0625
  - name: "generate-12-56"
    input: {x: -30.64, n: -12}
    output: 1.4606120138061232e-18
  - name: "generate-12-57"
    input: {x: -0.36, n: -4}
    output: 59.53741807651272
  - name: "generate-12-58"
    input: {x: 0.6, n: 5}
    output: 0.07776
  - name: "generate-12-59"
    input: {x: 1.0, n: 11}
    output: 1.0
  - name: "generate-12-60"
    input: {x: 1.8, n: 10}
    output: 357.04672266240016
  - name: "generate-12-61"
    input: {x: 0.47, n: 12}
    output: 0.00011619148310894856
  - name: "generate-12-62"
    input: {x: -65.8, n: -5}
    output: -8.107193372728218e-10
  - name: "generate-12-63"
    input: {x: -1.36, n: 7}
    output: -8.605425687592966
  - name: "generate-12-64"
    input: {x: 17.84, n: 3}
    output: 5677.858304
  - name: "generate-12-65"
    input: {x: -47.61, n: -7}
    output: -1.8034858103380278e-12
  - name: "generate-12-66"
    input: {x: -50.92, n: -6}
    output: 5.73679895138786e-11
  - name: "generate-12-67"
    input: {x: -3.0, n: -12}
    output: 0.0000018816764231589204
  - name: "generate-12-68"
    input: {x: -73.6, n: 2}
    output: 5416.959999999999
  - name: "generate-12-69"
    input: {x: 2.0, n: -10}
    output: 0.0009765625
  - name: "generate-12-70"
    input: {x: -1.35, n: 2}
    output: 1.8225000000000002
  - name: "generate-12-71"
    input: {x: 1.24, n: 4}
    output: 2.36421376
  - name: "generate-12-72"
    input: {x: -82.34, n: -3}
    output: -0.0000017912962305715166
  - name: "generate-12-73"
    input: {x: 0.3, n: -4}
    output: 123.45679012345683
  - name: "generate-12-74"
    input: {x: -3.0, n: -7}
    output: -0.00045724737082761767
  - name: "generate-12-75"
    input: {x: 79.75, n: -6}
    output: 3.887011715702841e-12
  - name: "generate-12-76"
    input: {x: 81.25, n: -7}
    output: 4.277956975461267e-14
  - name: "generate-12-77"
    input: {x: 29.5, n: -3}
    output: 0.00003895237585147459
  - name: "generate-12-78"
    input: {x: -1.34, n: 7}
    output: -7.757710854813444
  - name: "generate-12-79"
    input: {x: 15.07, n: -12}
    output: 7.288547227576966e-15
  - name: "generate-12-80"
    input: {x: -0.04, n: 11}
    output: -4.194304000000001e-16
  - name: "generate-12-81"
    input: {x: 1.2, n: -7}
    output: 0.27908164723365353
  - name: "generate-12-82"
    input: {x: 0.4, n: -6}
    output: 244.140625
  - name: "generate-12-83"
    input: {x: 0.9, n: 5}
    output: 0.5904900000000002
  - name: "generate-12-84"
    input: {x: -1.6, n: 3}
    output: -4.096000000000001
  - name: "generate-12-85"
    input: {x: 63.01, n: -11}
    output: 1.6087765388974906e-20
  - name: "generate-12-86"
    input: {x: 1.8, n: 11}
    output: 642.6841007923204
  - name: "generate-12-87"
    input: {x: -0.7, n: -4}
    output: 4.164931278633903
  - name: "generate-12-88"
    input: {x: 4.0, n: 6}
    output: 4096.0
  - name: "generate-12-89"
    input: {x: 2.6, n: 8}
    output: 2088.2706457600007
  - name: "generate-12-90"
    input: {x: 0.64, n: -1}
    output: 1.5625
  - name: "generate-12-91"
    input: {x: -0.48, n: 12}
    output: 0.00014958734309808772
  - name: "generate-12-92"
    input: {x: 0.55, n: -7}
    output: 65.68423913353044
  - name: "generate-12-93"
    input: {x: 2.0, n: 8}
    output: 256.0
  - name: "generate-12-94"
    input: {x: -3.0, n: 8}
    output: 6561.0
  - name: "generate-12-95"
    input: {x: 0.96, n: -1}
    output: 1.0416666666666667
  - name: "generate-12-96"
    input: {x: 0.6, n: 10}
    output: 0.006046617599999999
  - name: "generate-12-97"
    input: {x: -3.0, n: -1}
    output: -0.3333333333333333
  - name: "generate-12-98"
    input: {x: -58.65, n: -4}
    output: 8.45138593211101e-08
  - name: "generate-12-99"
    input: {x: 0.4, n: -7}
    output: 610.3515625
  - name: "generate-12-100"
    input: {x: 0.3, n: -3}
    output: 37.037037037037045
  - name: "generate-12-101"
    input: {x: 80.75, n: 2}
    output: 6520.5625
  - name: "generate-12-102"
    input: {x: 2.1, n: 8}
    output: 378.22859361
  - name: "generate-12-103"
    input: {x: 1.0, n: -2}
    output: 1.0
  - name: "generate-12-104"
    input: {x: 1.0, n: 4}
    output: 1.0
  - name: "generate-12-105"
    input: {x: 11.13, n: 3}
    output: 1378.7498970000004
  - name: "generate-12-106"
    input: {x: 2.9, n: 4}
    output: 70.7281
  - name: "generate-12-107"
    input: {x: -0.7, n: 0}
    output: 1.0
  - name: "generate-12-108"
    input: {x: 1.0, n: -11}
    output: 1.0
  - name: "generate-12-109"
    input: {x: -1.0, n: -2}
    output: 1.0
  - name: "generate-12-110"
    input: {x: 2.0, n: 11}
    output: 2048.0
  - name: "generate-12-111"
    input: {x: -2.0, n: -7}
    output: -0.0078125
  - name: "generate-12-112"
    input: {x: 1.11, n: 6}
    output: 1.8704145521610007
  - name: "generate-12-113"
    input: {x: -42.86, n: -2}
    output: 0.0005443718591104659
  - name: "generate-12-114"
    input: {x: 2.0, n: 6}
    output: 64.0
  - name: "generate-12-115"
    input: {x: -1.0, n: 3}
    output: -1.0
  - name: "generate-12-116"
    input: {x: -0.08, n: 0}
    output: 1.0
  - name: "generate-12-117"
    input: {x: -31.25, n: 1}
    output: -31.25
  - name: "generate-12-118"
    input: {x: -34.05, n: -9}
    output: -1.6253464751914682e-14
  - name: "generate-12-119"
    input: {x: -18.95, n: 2}
    output: 359.10249999999996
  - name: "generate-12-120"
    input: {x: -91.17, n: 2}
    output: 8311.9689
  - name: "generate-12-121"
    input: {x: 1.36, n: 7}
    output: 8.605425687592966
  - name: "generate-12-122"
    input: {x: -1.0, n: 11}
    output: -1.0
  - name: "generate-12-123"
    input: {x: -1.0, n: -4}
    output: 1.0
  - name: "generate-12-124"
    input: {x: -0.5, n: -4}
    output: 16.0
  - name: "generate-12-125"
    input: {x: 3.0, n: -5}
    output: 0.004115226337448559
  - name: "generate-12-126"
    input: {x: 4.19, n: -2}
    output: 0.05696025882741611
  - name: "generate-12-127"
    input: {x: 0.93, n: -9}
    output: 1.9215578466497072
  - name: "generate-12-128"
    input: {x: 2.5, n: 10}
    output: 9536.7431640625
  - name: "generate-12-129"
    input: {x: 3.0, n: -8}
    output: 0.00015241579027587256
  - name: "generate-12-130"
    input: {x: -75.88, n: 1}
    output: -75.88
  - name: "generate-12-131"
    input: {x: 0.6, n: 0}
    output: 1.0
  - name: "generate-12-132"
    input: {x: -60.65, n: -10}
    output: 1.4848820180773147e-18
  - name: "generate-12-133"
    input: {x: -4.0, n: -9}
    output: -0.000003814697265625
  - name: "generate-12-134"
    input: {x: 1.52, n: 6}
    output: 12.332795428864
  - name: "generate-12-135"
    input: {x: -2.2, n: 2}
    output: 4.840000000000001
  - name: "generate-12-136"
    input: {x: -0.62, n: -12}
    output: 309.95577044495786
  - name: "generate-12-137"
    input: {x: 2.0, n: 0}
    output: 1.0
  - name: "generate-12-138"
    input: {x: -0.87, n: 2}
    output: 0.7569
  - name: "generate-12-139"
    input: {x: 2.0, n: 2}
    output: 4.0
  - name: "generate-12-140"
    input: {x: -1.18, n: 6}
    output: 2.6995541530239993
  - name: "generate-12-141"
    input: {x: -5.48, n: 3}
    output: -164.56659200000004
  - name: "generate-12-142"
    input: {x: 1.6, n: -7}
    output: 0.03725290298461914
  - name: "generate-12-143"
    input: {x: 0.55, n: 6}
    output: 0.027680640625000013
  - name: "generate-12-144"
    input: {x: -1.0, n: 10}
    output: 1.0
  - name: "generate-12-145"
    input: {x: 0.0, n: 3}
    output: 0.0
  - name: "generate-12-146"
    input: {x: -0.25, n: -5}
    output: -1024.0
  - name: "generate-12-147"
    input: {x: -90.36, n: 2}
    output: 8164.9295999999995
  - name: "generate-12-148"
    input: {x: 1.18, n: 8}
    output: 3.758859202670616
  - name: "generate-12-149"
    input: {x: 11.6, n: -12}
    output: 1.684628444164719e-13
  - name: "generate-12-150"
    input: {x: 1.3, n: -12}
    output: 0.04292198241799151
  - name: "generate-70-1"
    input: {x: 0.0, n: 31}
    output: 0.0
  - name: "generate-70-2"
    input: {x: 4.0, n: 5}
    output: 1024.0
  - name: "generate-70-3"
    input: {x: 1.1, n: -39}
    output: 0.024304420967397943
  - name: "generate-70-4"
    input: {x: 2.8, n: 8}
    output: 3778.0199833599977
  - name: "generate-70-5"
    input: {x: 23.53, n: 2}
    output: 553.6609000000001
  - name: "generate-70-6"
    input: {x: 0.0, n: 49}
    output: 0.0
  - name: "generate-70-7"
    input: {x: -1.9, n: -47}
    output: -7.917366610119417e-14
  - name: "generate-70-8"
    input: {x: -4.0, n: -26}
    output: 2.220446049250313e-16
  - name: "generate-70-9"
    input: {x: -2.5, n: -19}
    output: -2.7487790694400052e-08
  - name: "generate-70-10"
    input: {x: 1.47, n: -27}
    output: 0.000030369102809325645
  - name: "generate-70-11"
    input: {x: 0.0, n: 45}
    output: 0.0
  - name: "generate-70-12"
    input: {x: -2.3, n: -40}
    output: 3.395365717200005e-15
  - name: "generate-70-13"
    input: {x: -2.0, n: -36}
    output: 1.4551915228366852e-11
  - name: "generate-70-14"
    input: {x: -3.0, n: 7}
    output: -2187.0
  - name: "generate-70-15"
    input: {x: 3.0, n: 5}
    output: 243.0
  - name: "generate-70-16"
    input: {x: -39.6, n: 2}
    output: 1568.16
  - name: "generate-70-17"
    input: {x: -0.67, n: 2}
    output: 0.4489000000000001
  - name: "generate-70-18"
    input: {x: -62.89, n: -3}
    output: -0.000004020269950725225
  - name: "generate-70-19"
    input: {x: -0.1, n: 2}
    output: 0.010000000000000002
  - name: "generate-70-20"
    input: {x: 26.12, n: -55}
    output: 1.1654013231447e-78
  - name: "generate-70-21"
    input: {x: 2.0, n: -26}
    output: 1.4901161193847656e-08
  - name: "generate-70-22"
    input: {x: -2.0, n: 8}
    output: 256.0
  - name: "generate-70-23"
    input: {x: 2.0, n: 7}
    output: 128.0
  - name: "generate-70-24"
    input: {x: -1.08, n: 15}
    output: -3.1721691141982715
  - name: "generate-70-25"
    input: {x: -1.6, n: -3}
    output: -0.244140625
  - name: "generate-70-26"
    input: {x: -8.95, n: -40}
    output: 8.454318156658889e-39
  - name: "generate-70-27"
    input: {x: 0.0, n: 64}
    output: 0.0
  - name: "generate-70-28"
    input: {x: 0.81, n: -24}
    output: 157.16634261609298
  - name: "generate-70-29"
    input: {x: -1.12, n: 17}
    output: -6.866040888412036
  - name: "generate-70-30"
    input: {x: 0.3, n: 62}
    output: 3.815204244769453e-33
  - name: "generate-70-31"
    input: {x: -3.0, n: -28}
    output: 4.371242174656973e-14
  - name: "generate-70-32"
    input: {x: -2.0, n: 10}
    output: 1024.0
  - name: "generate-70-33"
    input: {x: 0.7, n: 60}
    output: 5.080218607396211e-10
  - name: "generate-70-34"
    input: {x: -65.69, n: 1}
    output: -65.69
  - name: "generate-70-35"
    input: {x: -4.0, n: -50}
    output: 7.888609052210118e-31
  - name: "generate-70-36"
    input: {x: -71.99, n: 2}
    output: 5182.5601
  - name: "generate-70-37"
    input: {x: 3.0, n: -35}
    output: 1.9987389916126984e-17
  - name: "generate-70-38"
    input: {x: -0.14, n: -2}
    output: 51.0204081632653
  - name: "generate-70-39"
    input: {x: -1.0, n: -55}
    output: -1.0
  - name: "generate-70-40"
    input: {x: 1.0, n: -26}
    output: 1.0
  - name: "generate-70-41"
    input: {x: -0.2, n: 21}
    output: -2.097152000000005e-15
  - name: "generate-70-42"
    input: {x: 2.0, n: -28}
    output: 3.725290298461914e-09
  - name: "generate-70-43"
    input: {x: 2.0, n: 13}
    output: 8192.0
  - name: "generate-70-44"
    input: {x: 0.17, n: 58}
    output: 2.322937044986215e-45
  - name: "generate-70-45"
    input: {x: -3.0, n: -2}
    output: 0.1111111111111111
  - name: "generate-70-46"
    input: {x: 9.0, n: 4}
    output: 6561.0
  - name: "generate-70-47"
    input: {x: -1.6, n: -53}
    output: -1.5192908393215678e-11
  - name: "generate-70-48"
    input: {x: -1.6, n: 16}
    output: 1844.6744073709583
  - name: "generate-70-49"
    input: {x: -1.0, n: 24}
    output: 1.0
  - name: "generate-70-50"
    input: {x: 12.7, n: 2}
    output: 161.29
  - name: "generate-70-51"
    input: {x: -4.0, n: 5}
    output: -1024.0
  - name: "generate-70-52"
    input: {x: -7.19, n: -2}
    output: 0.019343818972804523
  - name: "generate-70-53"
    input: {x: -1.8, n: 6}
    output: 34.01222400000001
  - name: "generate-70-54"
    input: {x: 2.5, n: 7}
    output: 610.3515625
  - name: "generate-70-55"
    input: {x: 51.29, n: 2}
    output: 2630.6641
  - name: "generate-70-56"
    input: {x: -0.3, n: 10}
    output: 0.000005904899999999999
  - name: "generate-70-57"
    input: {x: 94.48, n: 1}
    output: 94.48
  - name: "generate-70-58"
    input: {x: 0.31, n: -7}
    output: 3634.696419487758
  - name: "generate-70-59"
    input: {x: -1.0, n: 33}
    output: -1.0
  - name: "generate-70-60"
    input: {x: 31.08, n: -24}
    output: 1.5151504421780435e-36
  - name: "near_one-1000-1"
    input: {x: 1.0039232535714873, n: 952}
    output: 41.580443693729876
  - name: "near_one-1000-2"
    input: {x: 0.9999892640945564, n: 526}
    output: 0.9943687984139316
  - name: "near_one-1000-3"
    input: {x: 1.0005266316974835, n: -677}
    output: 0.7001674122095864
  - name: "near_one-1000-4"
    input: {x: 1.0014913587904344, n: 822}
    output: 3.4041106208786043
  - name: "near_one-1000-5"
    input: {x: 0.9927740906179063, n: 538}
    output: 0.020208483639962766
  - name: "near_one-1000-6"
    input: {x: 0.9989040033271548, n: 556}
    output: 0.5435093711634941
  - name: "near_one-1000-7"
    input: {x: 0.9991905091807474, n: -559}
    output: 1.5725344487240789
  - name: "near_one-1000-8"
    input: {x: -1.0012685611440928, n: -943}
    output: -0.30255414075580106
  - name: "near_one-1000-9"
    input: {x: -1.006115602669039, n: 590}
    output: 36.49652959959671
  - name: "near_one-1000-10"
    input: {x: 1.0008970288632093, n: 680}
    output: 1.8398907701604057
  - name: "near_one-1000-11"
    input: {x: 1.0031923871956683, n: 749}
    output: 10.883952510259883
  - name: "near_one-1000-12"
    input: {x: -1.0043804870456132, n: 684}
    output: 19.879910856252806
  - name: "near_one-1000-13"
    input: {x: -0.9998068190289238, n: -848}
    output: 1.178017909846983
  - name: "near_one-1000-14"
    input: {x: -0.993217729557314, n: 528}
    output: 0.027509117889523312
  - name: "near_one-1000-15"
    input: {x: -0.9973233497215939, n: 508}
    output: 0.2562603479168327
  - name: "near_one-1000-16"
    input: {x: -0.9942682159531485, n: 652}
    output: 0.02356778616228189
  - name: "near_one-1000-17"
    input: {x: 0.9960785693185593, n: 779}
    output: 0.04685020999758078
  - name: "near_one-1000-18"
    input: {x: 1.0053176075792394, n: -530}
    output: 0.06015293252212765
  - name: "near_one-1000-19"
    input: {x: 1.0041576821590255, n: -548}
    output: 0.10293202512599751
  - name: "near_one-1000-20"
    input: {x: -0.9957882929738753, n: 809}
    output: -0.03289395396501469
  - name: "near_one-1000-21"
    input: {x: 0.9999394258672029, n: 634}
    output: 0.9623229638649545
  - name: "near_one-1000-22"
    input: {x: -0.9965570430726418, n: 713}
    output: -0.0855149599507772
  - name: "near_one-1000-23"
    input: {x: -0.9946807920912955, n: -503}
    output: -14.624567900546266
  - name: "near_one-1000-24"
    input: {x: 0.9989475785165339, n: -726}
    output: 2.147834950124567
  - name: "near_one-1000-25"
    input: {x: -0.9974333662496367, n: 982}
    output: 0.08016450813622009
  - name: "near_one-1000-26"
    input: {x: -0.999180445168038, n: 500}
    output: 0.6636864696291981
  - name: "near_one-1000-27"
    input: {x: 0.9991683581268127, n: -967}
    output: 2.235650593795604
  - name: "near_one-1000-28"
    input: {x: -1.0061470819739244, n: -549}
    output: -0.034582140900005026
  - name: "near_one-1000-29"
    input: {x: 1.0013701609781012, n: 786}
    output: 2.9335385980422184
  - name: "near_one-1000-30"
    input: {x: 1.0018447622529112, n: 787}
    output: 4.265205655167798
  - name: "extreme-1-1"
    input: {x: -0.99999999878, n: 2147483646}
    output: 0.07280795638919568
  - name: "extreme-1-2"
    input: {x: -0.99999999892, n: -2147483648}
    output: 10.168375930662418
  - name: "extreme-1-3"
    input: {x: -0.99999999874, n: 2147483647}
    output: -0.06681488534937899
  - name: "extreme-1-4"
    input: {x: -1.00000000291, n: -2147483647}
    output: -0.00193204260484431
  - name: "extreme-1-5"
    input: {x: 1.00000000365, n: -2147483648}
    output: 0.00039433272173070125
  - name: "extreme-1-6"
    input: {x: -1.00000000105, n: -2147483647}
    output: -0.10488843513328754
  - name: "extreme-1-7"
    input: {x: -1.00000000111, n: -2147483647}
    output: -0.09220812278172784
  - name: "extreme-1-8"
    input: {x: 1.00000000163, n: 2147483646}
    output: 33.12863907037467
  - name: "extreme-1-9"
    input: {x: 1.00000000112, n: -2147483647}
    output: 0.09024907882494027
  - name: "extreme-1-10"
    input: {x: 0.99999999655, n: -2147483647}
    output: 1650.4754367210373
  - name: "extreme-1-11"
    input: {x: -0.99999999617, n: -2147483648}
    output: 3732.608158747455
  - name: "extreme-1-12"
    input: {x: 0.99999999792, n: -2147483647}
    output: 87.07465333580372
  - name: "extreme-1-13"
    input: {x: -0.99999999657, n: -2147483648}
    output: 1581.0887898287926
  - name: "extreme-1-14"
    input: {x: 1.0000000023, n: -2147483648}
    output: 0.007160235990497146
  - name: "extreme-1-15"
    input: {x: 1.00000000151, n: -2147483647}
    output: 0.03905829031154146
  - name: "extreme-1-16"
    input: {x: 1.00000000046, n: -2147483648}
    output: 0.3723792083760925
  - name: "extreme-1-17"
    input: {x: -1.00000000216, n: 2147483647}
    output: -103.39581954328503
  - name: "extreme-1-18"
    input: {x: 0.99999999892, n: -2147483648}
    output: 10.168375930662418
  - name: "extreme-1-19"
    input: {x: -0.99999999704, n: 2147483646}
    output: 0.0017353404004820958
  - name: "extreme-1-20"
    input: {x: -1.00000000116, n: -2147483647}
    output: -0.0828203689300675
  - name: "extreme-1-21"
    input: {x: -0.99999999663, n: -2147483647}
    output: -1389.9456996482463
  - name: "extreme-1-22"
    input: {x: -1.00000000185, n: 2147483646}
    output: 53.13546365292082
  - name: "extreme-1-23"
    input: {x: 0.99999999621, n: -2147483647}
    output: 3425.364458265557
  - name: "extreme-1-24"
    input: {x: -0.99999999878, n: -2147483648}
    output: 13.734765487307742
  - name: "extreme-1-25"
    input: {x: -1.00000000389, n: -2147483648}
    output: 0.00023552073303244233
  - name: "extreme-1-26"
    input: {x: -0.99999999809, n: 2147483647}
    output: -0.016544627183980715
  - name: "extreme-1-27"
    input: {x: 1.00000000186, n: -2147483648}
    output: 0.018419977548752475
  - name: "extreme-1-28"
    input: {x: -0.99999999828, n: -2147483647}
    output: -40.1921681740308
  - name: "extreme-1-29"
    input: {x: 1.00000000075, n: -2147483648}
    output: 0.1997651442074492
  - name: "extreme-1-30"
    input: {x: -0.99999999662, n: 2147483647}
    output: -0.0007041672569040494
  - name: "extreme-1-31"
    input: {x: 0.99999999605, n: 2147483646}
    output: 0.00020704789772978206
  - name: "extreme-1-32"
    input: {x: -0.9999999993, n: 2147483646}
    output: 0.22240873389193067
  - name: "extreme-1-33"
    input: {x: -0.99999999796, n: -2147483648}
    output: 79.907242076595
  - name: "extreme-1-34"
    input: {x: -1.00000000173, n: -2147483648}
    output: 0.024351871811237262
  - name: "extreme-1-35"
    input: {x: -0.99999999757, n: 2147483646}
    output: 0.005416067716834557
  - name: "extreme-1-36"
    input: {x: 0.99999999824, n: -2147483647}
    output: 43.79727112392418
  - name: "extreme-1-37"
    input: {x: 0.9999999987, n: 2147483646}
    output: 0.06131512401961397
  - name: "extreme-1-38"
    input: {x: 1.00000000364, n: -2147483648}
    output: 0.00040289253467535886
  - name: "extreme-1-39"
    input: {x: 0.99999999601, n: 2147483646}
    output: 0.0001900050780467989
  - name: "extreme-1-40"
    input: {x: 1.00000000297, n: -2147483648}
    output: 0.0016984715221236215
  - name: "extreme-1-41"
    input: {x: -0.99999999682, n: 2147483646}
    output: 0.0010819415276875175
  - name: "extreme-1-42"
    input: {x: -0.9999999986, n: -2147483647}
    output: -20.216060164902547
  - name: "extreme-1-43"
    input: {x: 1.00000000073, n: -2147483647}
    output: 0.20853191049667852
  - name: "extreme-1-44"
    input: {x: -1.00000000212, n: -2147483648}
    output: 0.010539077739926978
  - name: "extreme-1-45"
    input: {x: 0.99999999971, n: 2147483647}
    output: 0.5364562262524027
  - name: "extreme-1-46"
    input: {x: -1.00000000047, n: -2147483647}
    output: -0.3644676810640996
  - name: "extreme-1-47"
    input: {x: 0.99999999915, n: 2147483646}
    output: 0.16115945190560815
  - name: "extreme-1-48"
    input: {x: 0.99999999994, n: -2147483648}
    output: 1.137518378204059
  - name: "extreme-1-49"
    input: {x: -1.00000000181, n: -2147483648}
    output: 0.0205078965011322
  - name: "extreme-1-50"
    input: {x: 1.00000000341, n: -2147483647}
    output: 0.0006602319133777033
