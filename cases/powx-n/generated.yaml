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
