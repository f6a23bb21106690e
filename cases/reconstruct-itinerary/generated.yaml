# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-5-1"
    input: {tickets: [["AKL", "JNB"], ["BOG", "AKL"], ["JFK", "JNB"], ["JNB", "BOG"]]}
    output: ["JFK", "JNB", "BOG", "AKL", "JNB"]
  - name: "generate-5-2"
    input: {tickets: [["AKL", "OSL"], ["JFK", "AKL"], ["OSL", "JFA"]]}
    output: ["JFK", "AKL", "OSL", "JFA"]
  - name: "generate-5-3"
    input: {tickets: [["ZRH", "JNB"], ["JFK", "ZRH"], ["JNB", "JFA"]]}
    output: ["JFK", "ZRH", "JNB", "JFA"]
  - name: "generate-5-4"
    input: {tickets: [["JNB", "OSL"], ["JFK", "OSL"], ["OSL", "JFK"], ["JFK", "JNB"]]}
    output: ["JFK", "JNB", "OSL", "JFK", "OSL"]
  - name: "generate-5-5"
    input: {tickets: [["AMS", "AKL"], ["JFK", "AMS"], ["JFK", "ZRH"], ["AKL", "JFK"]]}
    output: ["JFK", "AMS", "AKL", "JFK", "ZRH"]
  - name: "generate-5-6"
    input: {tickets: [["JFK", "OSL"], ["BOG", "JFK"], ["OSL", "BOG"]]}
    output: ["JFK", "OSL", "BOG", "JFK"]
  - name: "generate-5-7"
    input: {tickets: [["JFK", "AKL"], ["JFK", "JFA"], ["AKL", "JFK"]]}
    output: ["JFK", "AKL", "JFK", "JFA"]
  - name: "generate-5-8"
    input: {tickets: [["JFK", "OSL"], ["JFK", "LIM"], ["LIM", "OSL"], ["OSL", "JFK"], ["OSL", "JFK"]]}
    output: ["JFK", "LIM", "OSL", "JFK", "OSL", "JFK"]
  - name: "generate-5-9"
    input: {tickets: [["JFK", "JNB"], ["JNB", "AMS"], ["JNB", "OSL"], ["OSL", "JNB"]]}
    output: ["JFK", "JNB", "OSL", "JNB", "AMS"]
  - name: "generate-5-10"
    input: {tickets: [["JFK", "BOG"], ["BOG", "AKL"], ["AKL", "JFK"], ["JFK", "JFA"]]}
    output: ["JFK", "BOG", "AKL", "JFK", "JFA"]
  - name: "generate-5-11"
    input: {tickets: [["JFK", "ZRH"], ["JNB", "LIM"], ["ZRH", "JNB"]]}
    output: ["JFK", "ZRH", "JNB", "LIM"]
  - name: "generate-5-12"
    input: {tickets: [["JFA", "BOG"], ["BOG", "JFK"], ["JFK", "JFA"]]}
    output: ["JFK", "JFA", "BOG", "JFK"]
  - name: "generate-5-13"
    input: {tickets: [["JNB", "JFK"], ["JFK", "OSL"], ["OSL", "JNB"]]}
    output: ["JFK", "OSL", "JNB", "JFK"]
  - name: "generate-5-14"
    input: {tickets: [["JFA", "LIM"], ["LIM", "JFK"], ["JFK", "JFA"]]}
    output: ["JFK", "JFA", "LIM", "JFK"]
  - name: "generate-5-15"
    input: {tickets: [["JNB", "AMS"], ["BOG", "JNB"], ["AMS", "BOG"], ["BOG", "AMS"], ["JFK", "BOG"]]}
    output: ["JFK", "BOG", "AMS", "BOG", "JNB", "AMS"]
  - name: "generate-5-16"
    input: {tickets: [["JFK", "BOG"], ["JNB", "JFK"], ["JFK", "JNB"]]}
    output: ["JFK", "JNB", "JFK", "BOG"]
  - name: "generate-5-17"
    input: {tickets: [["JFK", "JFA"], ["JFA", "BOG"], ["BOG", "JFA"], ["JFK", "BOG"], ["BOG", "JFK"]]}
    output: ["JFK", "BOG", "JFA", "BOG", "JFK", "JFA"]
  - name: "generate-5-18"
    input: {tickets: [["BOG", "JFA"], ["OSL", "BOG"], ["JFK", "OSL"], ["BOG", "JFA"], ["JFA", "BOG"]]}
    output: ["JFK", "OSL", "BOG", "JFA", "BOG", "JFA"]
  - name: "generate-5-19"
    input: {tickets: [["JFK", "LIM"], ["LIM", "JFK"], ["JFK", "LIM"], ["LIM", "JFA"]]}
    output: ["JFK", "LIM", "JFK", "LIM", "JFA"]
  - name: "generate-5-20"
    input: {tickets: [["JFK", "JNB"], ["OSL", "JNB"], ["JNB", "JFK"], ["JFK", "OSL"], ["JNB", "ZRH"]]}
    output: ["JFK", "JNB", "JFK", "OSL", "JNB", "ZRH"]
  - name: "generate-5-21"
    input: {tickets: [["LIM", "JFA"], ["ZRH", "LIM"], ["JFK", "ZRH"]]}
    output: ["JFK", "ZRH", "LIM", "JFA"]
  - name: "generate-5-22"
    input: {tickets: [["LIM", "JNB"], ["JNB", "OSL"], ["JFK", "JNB"], ["OSL", "LIM"]]}
    output: ["JFK", "JNB", "OSL", "LIM", "JNB"]
  - name: "generate-5-23"
    input: {tickets: [["JFK", "ZRH"], ["ZRH", "JFK"], ["JFK", "ZRH"]]}
    output: ["JFK", "ZRH", "JFK", "ZRH"]
  - name: "generate-5-24"
    input: {tickets: [["JFK", "ZRH"], ["JNB", "ZRH"], ["ZRH", "JNB"], ["ZRH", "JFK"], ["JFK", "ZRH"]]}
    output: ["JFK", "ZRH", "JFK", "ZRH", "JNB", "ZRH"]
  - name: "generate-5-25"
    input: {tickets: [["JFA", "OSL"], ["OSL", "JFA"], ["OSL", "BOG"], ["JFK", "OSL"]]}
    output: ["JFK", "OSL", "JFA", "OSL", "BOG"]
  - name: "generate-5-26"
    input: {tickets: [["OSL", "JFK"], ["JFK", "OSL"], ["JFK", "AKL"], ["AKL", "OSL"]]}
    output: ["JFK", "AKL", "OSL", "JFK", "OSL"]
  - name: "generate-5-27"
    input: {tickets: [["JNB", "OSL"], ["ZRH", "JFK"], ["JFK", "ZRH"], ["JFK", "JNB"], ["OSL", "JFK"]]}
    output: ["JFK", "JNB", "OSL", "JFK", "ZRH", "JFK"]
  - name: "generate-5-28"
    input: {tickets: [["JNB", "BOG"], ["BOG", "JFK"], ["BOG", "OSL"], ["JFK", "BOG"], ["OSL", "JNB"]]}
    output: ["JFK", "BOG", "OSL", "JNB", "BOG", "JFK"]
  - name: "generate-5-29"
    input: {tickets: [["JFA", "LIM"], ["LIM", "JFK"], ["JFK", "JFA"], ["JFA", "JFK"], ["JFK", "JFA"]]}
    output: ["JFK", "JFA", "JFK", "JFA", "LIM", "JFK"]
  - name: "generate-5-30"
    input: {tickets: [["OSL", "JFK"], ["BOG", "AMS"], ["AMS", "OSL"], ["JFK", "AMS"], ["JFK", "BOG"]]}
    output: ["JFK", "AMS", "OSL", "JFK", "BOG", "AMS"]
  - name: "generate-5-31"
    input: {tickets: [["JFK", "ZRH"], ["AMS", "ZRH"], ["ZRH", "AMS"]]}
    output: ["JFK", "ZRH", "AMS", "ZRH"]
  - name: "generate-5-32"
    input: {tickets: [["BOG", "ZRH"], ["JFK", "BOG"], ["ZRH", "BOG"], ["BOG", "JFK"], ["JFK", "BOG"]]}
    output: ["JFK", "BOG", "JFK", "BOG", "ZRH", "BOG"]
  - name: "generate-5-33"
    input: {tickets: [["JNB", "OSL"], ["OSL", "LIM"], ["OSL", "JNB"], ["JFK", "OSL"]]}
    output: ["JFK", "OSL", "JNB", "OSL", "LIM"]
  - name: "generate-5-34"
    input: {tickets: [["JFK", "AMS"], ["BOG", "AKL"], ["JFK", "BOG"], ["AMS", "JFK"], ["AKL", "JFK"]]}
    output: ["JFK", "AMS", "JFK", "BOG", "AKL", "JFK"]
  - name: "generate-5-35"
    input: {tickets: [["JFK", "OSL"], ["OSL", "JFK"], ["JFK", "OSL"]]}
    output: ["JFK", "OSL", "JFK", "OSL"]
  - name: "generate-5-36"
    input: {tickets: [["LIM", "JFA"], ["JNB", "OSL"], ["OSL", "LIM"], ["JFK", "JNB"], ["JFA", "AKL"]]}
    output: ["JFK", "JNB", "OSL", "LIM", "JFA", "AKL"]
  - name: "generate-5-37"
    input: {tickets: [["BOG", "AMS"], ["AMS", "JNB"], ["JNB", "BOG"], ["JFK", "AMS"]]}
    output: ["JFK", "AMS", "JNB", "BOG", "AMS"]
  - name: "generate-5-38"
    input: {tickets: [["JFK", "AKL"], ["AKL", "JFK"], ["JFK", "AKL"]]}
    output: ["JFK", "AKL", "JFK", "AKL"]
  - name: "generate-5-39"
    input: {tickets: [["OSL", "LIM"], ["OSL", "JFK"], ["LIM", "AKL"], ["JFK", "OSL"], ["AKL", "OSL"]]}
    output: ["JFK", "OSL", "LIM", "AKL", "OSL", "JFK"]
  - name: "generate-5-40"
    input: {tickets: [["JFK", "JNB"], ["JFK", "BOG"], ["BOG", "OSL"], ["JNB", "JFA"], ["JFA", "JFK"]]}
    output: ["JFK", "JNB", "JFA", "JFK", "BOG", "OSL"]
  - name: "generate-5-41"
    input: {tickets: [["JFK", "ZRH"], ["LIM", "JNB"], ["ZRH", "BOG"], ["BOG", "LIM"]]}
    output: ["JFK", "ZRH", "BOG", "LIM", "JNB"]
  - name: "generate-5-42"
    input: {tickets: [["AMS", "JNB"], ["JNB", "JFK"], ["JFK", "AMS"], ["JFK", "ZRH"]]}
    output: ["JFK", "AMS", "JNB", "JFK", "ZRH"]
  - name: "generate-5-43"
    input: {tickets: [["JFK", "JNB"], ["JFA", "AKL"], ["JNB", "JFA"]]}
    output: ["JFK", "JNB", "JFA", "AKL"]
  - name: "generate-5-44"
    input: {tickets: [["AKL", "JNB"], ["JFA", "AKL"], ["JFK", "JFA"]]}
    output: ["JFK", "JFA", "AKL", "JNB"]
  - name: "generate-5-45"
    input: {tickets: [["JFK", "AKL"], ["OSL", "BOG"], ["AKL", "OSL"]]}
    output: ["JFK", "AKL", "OSL", "BOG"]
  - name: "generate-5-46"
    input: {tickets: [["JNB", "JFK"], ["JNB", "AMS"], ["AMS", "JNB"], ["JFK", "JNB"]]}
    output: ["JFK", "JNB", "AMS", "JNB", "JFK"]
  - name: "generate-5-47"
    input: {tickets: [["JFK", "JNB"], ["OSL", "JNB"], ["JNB", "JFK"], ["JFK", "OSL"], ["JNB", "OSL"]]}
    output: ["JFK", "JNB", "JFK", "OSL", "JNB", "OSL"]
  - name: "generate-5-48"
    input: {tickets: [["JFK", "JNB"], ["JNB", "ZRH"], ["JFK", "JNB"], ["JNB", "JFK"]]}
    output: ["JFK", "JNB", "JFK", "JNB", "ZRH"]
  - name: "generate-5-49"
    input: {tickets: [["JFK", "LIM"], ["LIM", "BOG"], ["BOG", "JFK"]]}
    output: ["JFK", "LIM", "BOG", "JFK"]
  - name: "generate-5-50"
    input: {tickets: [["JFK", "AKL"], ["AKL", "AMS"], ["AMS", "ZRH"], ["OSL", "AMS"], ["ZRH", "OSL"]]}
    output: ["JFK", "AKL", "AMS", "ZRH", "OSL", "AMS"]
  - name: "generate-5-51"
    input: {tickets: [["OSL", "ZRH"], ["JFK", "OSL"], ["ZRH", "BOG"]]}
    output: ["JFK", "OSL", "ZRH", "BOG"]
  - name: "generate-5-52"
    input: {tickets: [["AKL", "JFK"], ["JFK", "AKL"], ["JFK", "OSL"], ["JFK", "AKL"], ["OSL", "JFK"]]}
    output: ["JFK", "AKL", "JFK", "OSL", "JFK", "AKL"]
  - name: "generate-5-53"
    input: {tickets: [["LIM", "JFK"], ["BOG", "LIM"], ["JFK", "BOG"]]}
    output: ["JFK", "BOG", "LIM", "JFK"]
  - name: "generate-5-54"
    input: {tickets: [["OSL", "BOG"], ["AMS", "JNB"], ["JFK", "AMS"], ["JFK", "OSL"], ["BOG", "JFK"]]}
    output: ["JFK", "OSL", "BOG", "JFK", "AMS", "JNB"]
  - name: "generate-5-55"
    input: {tickets: [["ZRH", "AMS"], ["JFK", "ZRH"], ["JFK", "AKL"], ["AMS", "JFK"]]}
    output: ["JFK", "ZRH", "AMS", "JFK", "AKL"]
  - name: "generate-5-56"
    input: {tickets: [["JNB", "ZRH"], ["JFK", "JFA"], ["JFA", "JNB"]]}
    output: ["JFK", "JFA", "JNB", "ZRH"]
  - name: "generate-5-57"
    input: {tickets: [["AKL", "AMS"], ["JFK", "JNB"], ["BOG", "AKL"], ["JNB", "BOG"]]}
    output: ["JFK", "JNB", "BOG", "AKL", "AMS"]
  - name: "generate-5-58"
    input: {tickets: [["LIM", "AMS"], ["LIM", "JFK"], ["OSL", "LIM"], ["JFK", "OSL"], ["JFK", "LIM"]]}
    output: ["JFK", "LIM", "JFK", "OSL", "LIM", "AMS"]
  - name: "generate-5-59"
    input: {tickets: [["AMS", "JFA"], ["JFA", "JFK"], ["JFK", "JFA"], ["JFA", "AMS"]]}
    output: ["JFK", "JFA", "AMS", "JFA", "JFK"]
  - name: "generate-5-60"
    input: {tickets: [["AKL", "LIM"], ["JFK", "AKL"], ["JFA", "JNB"], ["LIM", "JFA"]]}
    output: ["JFK", "AKL", "LIM", "JFA", "JNB"]
  - name: "generate-5-61"
    input: {tickets: [["JFK", "AMS"], ["AMS", "JFA"], ["ZRH", "JFA"], ["JFA", "ZRH"]]}
    output: ["JFK", "AMS", "JFA", "ZRH", "JFA"]
  - name: "generate-5-62"
    input: {tickets: [["OSL", "JNB"], ["JNB", "OSL"], ["OSL", "JNB"], ["JFK", "OSL"]]}
    output: ["JFK", "OSL", "JNB", "OSL", "JNB"]
  - name: "generate-5-63"
    input: {tickets: [["JFK", "OSL"], ["ZRH", "BOG"], ["OSL", "ZRH"]]}
    output: ["JFK", "OSL", "ZRH", "BOG"]
  - name: "generate-5-64"
    input: {tickets: [["AMS", "LIM"], ["JFK", "AMS"], ["LIM", "OSL"]]}
    output: ["JFK", "AMS", "LIM", "OSL"]
  - name: "generate-5-65"
    input: {tickets: [["JFK", "JFA"], ["JFA", "AKL"], ["ZRH", "OSL"], ["OSL", "LIM"], ["AKL", "ZRH"]]}
    output: ["JFK", "JFA", "AKL", "ZRH", "OSL", "LIM"]
  - name: "generate-5-66"
    input: {tickets: [["JFK", "AKL"], ["AMS", "JFK"], ["JFK", "AMS"], ["AKL", "JFK"]]}
    output: ["JFK", "AKL", "JFK", "AMS", "JFK"]
  - name: "generate-5-67"
    input: {tickets: [["JFK", "JNB"], ["BOG", "AKL"], ["AKL", "BOG"], ["JNB", "BOG"]]}
    output: ["JFK", "JNB", "BOG", "AKL", "BOG"]
  - name: "generate-5-68"
    input: {tickets: [["ZRH", "LIM"], ["AMS", "ZRH"], ["JFK", "AMS"]]}
    output: ["JFK", "AMS", "ZRH", "LIM"]
  - name: "generate-5-69"
    input: {tickets: [["JNB", "AMS"], ["AMS", "JNB"], ["JFK", "JNB"], ["AMS", "LIM"], ["JNB", "AMS"]]}
    output: ["JFK", "JNB", "AMS", "JNB", "AMS", "LIM"]
  - name: "generate-5-70"
    input: {tickets: [["JNB", "JFK"], ["JFK", "JNB"], ["AKL", "JNB"], ["JNB", "JFK"], ["JFK", "AKL"]]}
    output: ["JFK", "AKL", "JNB", "JFK", "JNB", "JFK"]
  - name: "generate-10-1"
    input: {tickets: [["ZRH", "AKL"], ["JFA", "JFK"], ["JFK", "ZRH"], ["AKL", "JFA"], ["JFK", "JFA"]]}
    output: ["JFK", "JFA", "JFK", "ZRH", "AKL", "JFA"]
  - name: "generate-10-2"
    input: {tickets: [["JNB", "JFA"], ["JFA", "BOG"], ["JNB", "BOG"], ["JFK", "JNB"], ["BOG", "JFA"], ["BOG", "JNB"]]}
    output: ["JFK", "JNB", "BOG", "JFA", "BOG", "JNB", "JFA"]
  - name: "generate-10-3"
    input: {tickets: [["JFK", "AKL"], ["AKL", "JFK"], ["AKL", "JFK"], ["JFK", "ZRH"], ["JFK", "AKL"]]}
    output: ["JFK", "AKL", "JFK", "AKL", "JFK", "ZRH"]
  - name: "generate-10-4"
    input: {tickets: [["JFK", "LIM"], ["JFK", "LIM"], ["AKL", "LIM"], ["JFK", "AKL"], ["LIM", "JFK"], ["AKL", "JFK"], ["LIM", "AKL"], ["JFK", "AKL"], ["LIM", "AKL"], ["AKL", "JFK"]]}
    output: ["JFK", "AKL", "JFK", "AKL", "JFK", "LIM", "AKL", "LIM", "JFK", "LIM", "AKL"]
  - name: "generate-10-5"
    input: {tickets: [["JFA", "JFK"], ["JFK", "AKL"], ["JFK", "JFA"], ["JFK", "JFA"], ["AKL", "JFK"], ["AKL", "JFA"], ["JFK", "JFA"], ["JFA", "JFK"], ["JFA", "JFK"], ["JFA", "AKL"]]}
    output: ["JFK", "AKL", "JFA", "AKL", "JFK", "JFA", "JFK", "JFA", "JFK", "JFA", "JFK"]
  - name: "generate-10-6"
    input: {tickets: [["JNB", "JFK"], ["BOG", "JFA"], ["BOG", "JNB"], ["JFK", "BOG"], ["JFK", "BOG"]]}
    output: ["JFK", "BOG", "JNB", "JFK", "BOG", "JFA"]
  - name: "generate-10-7"
    input: {tickets: [["JFK", "LIM"], ["LIM", "BOG"], ["LIM", "JFK"], ["JFK", "LIM"], ["BOG", "JFK"], ["JFK", "BOG"]]}
    output: ["JFK", "BOG", "JFK", "LIM", "JFK", "LIM", "BOG"]
  - name: "generate-10-8"
    input: {tickets: [["AKL", "JFA"], ["AKL", "JFA"], ["JNB", "AKL"], ["ZRH", "AKL"], ["LIM", "JNB"], ["JFA", "AKL"], ["JFA", "JFK"], ["JFK", "ZRH"], ["JFK", "LIM"]]}
    output: ["JFK", "LIM", "JNB", "AKL", "JFA", "AKL", "JFA", "JFK", "ZRH", "AKL"]
  - name: "generate-10-9"
    input: {tickets: [["JFK", "LIM"], ["JFK", "LIM"], ["JFK", "BOG"], ["BOG", "LIM"], ["BOG", "LIM"], ["LIM", "AMS"], ["LIM", "JFK"], ["LIM", "JFK"], ["AMS", "BOG"]]}
    output: ["JFK", "BOG", "LIM", "AMS", "BOG", "LIM", "JFK", "LIM", "JFK", "LIM"]
  - name: "generate-10-10"
    input: {tickets: [["JNB", "AKL"], ["LIM", "JFK"], ["ZRH", "JNB"], ["JFK", "ZRH"], ["AKL", "LIM"], ["JFK", "AKL"]]}
    output: ["JFK", "AKL", "LIM", "JFK", "ZRH", "JNB", "AKL"]
  - name: "generate-10-11"
    input: {tickets: [["JFK", "ZRH"], ["BOG", "JFK"], ["JFK", "ZRH"], ["ZRH", "BOG"], ["ZRH", "JFK"]]}
    output: ["JFK", "ZRH", "BOG", "JFK", "ZRH", "JFK"]
  - name: "generate-10-12"
    input: {tickets: [["LIM", "JNB"], ["LIM", "JFK"], ["JNB", "LIM"], ["JFK", "JNB"], ["JNB", "LIM"]]}
    output: ["JFK", "JNB", "LIM", "JNB", "LIM", "JFK"]
  - name: "generate-10-13"
    input: {tickets: [["JFK", "JFA"], ["AMS", "BOG"], ["BOG", "AMS"], ["AMS", "JFK"], ["JFK", "AMS"], ["AMS", "JFK"], ["JFA", "JFK"], ["JFK", "AMS"]]}
    output: ["JFK", "AMS", "BOG", "AMS", "JFK", "AMS", "JFK", "JFA", "JFK"]
  - name: "generate-10-14"
    input: {tickets: [["LIM", "JFK"], ["JFK", "JFA"], ["JFK", "LIM"], ["AKL", "JFK"], ["JFA", "AKL"]]}
    output: ["JFK", "JFA", "AKL", "JFK", "LIM", "JFK"]
  - name: "generate-10-15"
    input: {tickets: [["JFK", "AMS"], ["AMS", "BOG"], ["BOG", "AMS"], ["AMS", "JFK"], ["JFK", "AMS"], ["BOG", "AMS"], ["BOG", "JFK"], ["JFK", "BOG"], ["AMS", "BOG"]]}
    output: ["JFK", "AMS", "BOG", "AMS", "BOG", "AMS", "JFK", "BOG", "JFK", "AMS"]
  - name: "generate-10-16"
    input: {tickets: [["OSL", "AKL"], ["JFK", "OSL"], ["JFK", "OSL"], ["JFA", "BOG"], ["OSL", "JFA"], ["BOG", "JFK"]]}
    output: ["JFK", "OSL", "JFA", "BOG", "JFK", "OSL", "AKL"]
  - name: "generate-10-17"
    input: {tickets: [["JFK", "JNB"], ["JFK", "JNB"], ["AKL", "JFK"], ["OSL", "AKL"], ["JFK", "AKL"], ["JNB", "AKL"], ["AKL", "OSL"], ["AKL", "OSL"], ["OSL", "JFK"]]}
    output: ["JFK", "AKL", "JFK", "JNB", "AKL", "OSL", "AKL", "OSL", "JFK", "JNB"]
  - name: "generate-10-18"
    input: {tickets: [["ZRH", "JFK"], ["ZRH", "JFK"], ["JFK", "BOG"], ["BOG", "ZRH"], ["JFK", "ZRH"]]}
    output: ["JFK", "BOG", "ZRH", "JFK", "ZRH", "JFK"]
  - name: "generate-10-19"
    input: {tickets: [["ZRH", "JFK"], ["JFK", "ZRH"], ["ZRH", "BOG"], ["JFK", "ZRH"], ["BOG", "LIM"], ["LIM", "ZRH"], ["ZRH", "BOG"]]}
    output: ["JFK", "ZRH", "BOG", "LIM", "ZRH", "JFK", "ZRH", "BOG"]
  - name: "generate-10-20"
    input: {tickets: [["BOG", "AMS"], ["JFK", "BOG"], ["BOG", "JFK"], ["JFK", "BOG"], ["AMS", "JFK"], ["JFK", "AMS"]]}
    output: ["JFK", "AMS", "JFK", "BOG", "JFK", "BOG", "AMS"]
  - name: "generate-10-21"
    input: {tickets: [["JFA", "BOG"], ["JFK", "JNB"], ["JNB", "BOG"], ["BOG", "JNB"], ["JFK", "JFA"], ["JNB", "JFK"]]}
    output: ["JFK", "JFA", "BOG", "JNB", "JFK", "JNB", "BOG"]
  - name: "generate-10-22"
    input: {tickets: [["JFK", "ZRH"], ["JFK", "ZRH"], ["LIM", "JFA"], ["JFA", "JFK"], ["LIM", "JFA"], ["JFA", "ZRH"], ["JFA", "JFK"], ["ZRH", "JFA"], ["JFK", "LIM"], ["ZRH", "LIM"]]}
    output: ["JFK", "LIM", "JFA", "JFK", "ZRH", "JFA", "JFK", "ZRH", "LIM", "JFA", "ZRH"]
  - name: "generate-10-23"
    input: {tickets: [["JFK", "ZRH"], ["JFK", "JFA"], ["ZRH", "JFK"], ["JFK", "ZRH"], ["JFA", "ZRH"], ["JFA", "JFK"], ["ZRH", "JFA"], ["JFK", "ZRH"], ["ZRH", "JFK"]]}
    output: ["JFK", "JFA", "JFK", "ZRH", "JFA", "ZRH", "JFK", "ZRH", "JFK", "ZRH"]
  - name: "generate-10-24"
    input: {tickets: [["JFA", "AKL"], ["LIM", "JFA"], ["JFK", "LIM"], ["JFA", "JFK"], ["JFK", "LIM"], ["AKL", "JFA"]]}
    output: ["JFK", "LIM", "JFA", "AKL", "JFA", "JFK", "LIM"]
  - name: "generate-10-25"
    input: {tickets: [["JFK", "AMS"], ["JFK", "JNB"], ["AMS", "BOG"], ["JNB", "AMS"], ["AKL", "JFK"], ["AMS", "JFK"], ["JFK", "AKL"]]}
    output: ["JFK", "AKL", "JFK", "AMS", "JFK", "JNB", "AMS", "BOG"]
  - name: "generate-10-26"
    input: {tickets: [["JFK", "OSL"], ["BOG", "OSL"], ["OSL", "BOG"], ["BOG", "JFK"], ["BOG", "OSL"], ["JNB", "BOG"], ["OSL", "BOG"], ["JFK", "JNB"]]}
    output: ["JFK", "JNB", "BOG", "JFK", "OSL", "BOG", "OSL", "BOG", "OSL"]
  - name: "generate-10-27"
    input: {tickets: [["OSL", "JFA"], ["AMS", "LIM"], ["JFK", "AMS"], ["LIM", "JFK"], ["JFK", "OSL"]]}
    output: ["JFK", "AMS", "LIM", "JFK", "OSL", "JFA"]
  - name: "generate-10-28"
    input: {tickets: [["JNB", "JFK"], ["JNB", "JFK"], ["JFK", "OSL"], ["JFK", "JNB"], ["JFK", "JNB"], ["JFK", "OSL"], ["OSL", "JFK"], ["OSL", "JFK"], ["OSL", "JNB"], ["JNB", "OSL"]]}
    output: ["JFK", "JNB", "JFK", "JNB", "JFK", "OSL", "JFK", "OSL", "JNB", "OSL", "JFK"]
  - name: "generate-10-29"
    input: {tickets: [["BOG", "JFK"], ["AKL", "JFK"], ["LIM", "JFK"], ["JFK", "AMS"], ["AMS", "AKL"], ["JFK", "BOG"], ["JFK", "LIM"], ["JFK", "BOG"], ["BOG", "JFK"]]}
    output: ["JFK", "AMS", "AKL", "JFK", "BOG", "JFK", "BOG", "JFK", "LIM", "JFK"]
  - name: "generate-10-30"
    input: {tickets: [["AKL", "LIM"], ["LIM", "AKL"], ["JFK", "BOG"], ["BOG", "JFK"], ["JFK", "LIM"]]}
    output: ["JFK", "BOG", "JFK", "LIM", "AKL", "LIM"]
  - name: "generate-10-31"
    input: {tickets: [["OSL", "LIM"], ["LIM", "OSL"], ["OSL", "JFK"], ["JFK", "OSL"], ["JFK", "LIM"], ["OSL", "JFK"], ["JFK", "OSL"]]}
    output: ["JFK", "LIM", "OSL", "JFK", "OSL", "JFK", "OSL", "LIM"]
  - name: "generate-10-32"
    input: {tickets: [["JNB", "JFK"], ["ZRH", "LIM"], ["LIM", "JNB"], ["ZRH", "JFK"], ["JFK", "ZRH"], ["JFK", "LIM"], ["JFK", "JNB"], ["LIM", "ZRH"], ["JNB", "JFA"]]}
    output: ["JFK", "JNB", "JFK", "LIM", "ZRH", "JFK", "ZRH", "LIM", "JNB", "JFA"]
  - name: "generate-10-33"
    input: {tickets: [["JFK", "OSL"], ["JNB", "JFK"], ["JNB", "JFK"], ["JFK", "JNB"], ["JFK", "JNB"], ["JNB", "JFK"], ["OSL", "JNB"], ["OSL", "JNB"], ["JFK", "OSL"], ["JNB", "OSL"]]}
    output: ["JFK", "JNB", "JFK", "JNB", "JFK", "OSL", "JNB", "JFK", "OSL", "JNB", "OSL"]
  - name: "generate-10-34"
    input: {tickets: [["JFK", "OSL"], ["OSL", "ZRH"], ["ZRH", "JFK"], ["JFK", "OSL"], ["OSL", "JFK"]]}
    output: ["JFK", "OSL", "JFK", "OSL", "ZRH", "JFK"]
  - name: "generate-10-35"
    input: {tickets: [["JFK", "AMS"], ["JFK", "JFA"], ["OSL", "AMS"], ["JFA", "OSL"], ["AMS", "JFK"]]}
    output: ["JFK", "AMS", "JFK", "JFA", "OSL", "AMS"]
  - name: "generate-10-36"
    input: {tickets: [["LIM", "AKL"], ["JFK", "LIM"], ["ZRH", "AKL"], ["LIM", "JFK"], ["AKL", "LIM"], ["AKL", "LIM"], ["JFK", "AKL"], ["AKL", "ZRH"]]}
    output: ["JFK", "AKL", "LIM", "AKL", "ZRH", "AKL", "LIM", "JFK", "LIM"]
  - name: "generate-10-37"
    input: {tickets: [["ZRH", "OSL"], ["AKL", "LIM"], ["ZRH", "AKL"], ["OSL", "JNB"], ["LIM", "JNB"], ["LIM", "ZRH"], ["JNB", "ZRH"], ["JFK", "LIM"]]}
    output: ["JFK", "LIM", "JNB", "ZRH", "AKL", "LIM", "ZRH", "OSL", "JNB"]
  - name: "generate-10-38"
    input: {tickets: [["OSL", "AKL"], ["OSL", "AKL"], ["OSL", "AKL"], ["JFK", "OSL"], ["AKL", "OSL"], ["AKL", "OSL"]]}
    output: ["JFK", "OSL", "AKL", "OSL", "AKL", "OSL", "AKL"]
  - name: "generate-10-39"
    input: {tickets: [["BOG", "JFK"], ["JFK", "BOG"], ["AMS", "JFK"], ["JFK", "BOG"], ["JFK", "AMS"]]}
    output: ["JFK", "AMS", "JFK", "BOG", "JFK", "BOG"]
  - name: "generate-10-40"
    input: {tickets: [["AKL", "JFK"], ["LIM", "JFK"], ["ZRH", "LIM"], ["JFK", "ZRH"], ["LIM", "OSL"], ["AKL", "LIM"], ["JFK", "AKL"], ["OSL", "AKL"], ["JFK", "OSL"]]}
    output: ["JFK", "AKL", "JFK", "OSL", "AKL", "LIM", "JFK", "ZRH", "LIM", "OSL"]
  - name: "generate-10-41"
    input: {tickets: [["ZRH", "JFK"], ["JFK", "LIM"], ["JNB", "LIM"], ["LIM", "ZRH"], ["ZRH", "JFK"], ["JNB", "ZRH"], ["JFK", "JNB"], ["JFK", "JNB"]]}
    output: ["JFK", "JNB", "LIM", "ZRH", "JFK", "JNB", "ZRH", "JFK", "LIM"]
  - name: "generate-10-42"
    input: {tickets: [["JFA", "OSL"], ["JFA", "JFK"], ["JFK", "JFA"], ["JFK", "LIM"], ["LIM", "JFK"], ["OSL", "JFA"], ["JFA", "JFK"], ["JFK", "ZRH"], ["ZRH", "JFA"]]}
    output: ["JFK", "JFA", "JFK", "LIM", "JFK", "ZRH", "JFA", "OSL", "JFA", "JFK"]
  - name: "generate-10-43"
    input: {tickets: [["JFK", "BOG"], ["OSL", "JFK"], ["JFK", "OSL"], ["JFK", "ZRH"], ["LIM", "JFK"], ["BOG", "LIM"], ["JFK", "LIM"], ["ZRH", "JFK"]]}
    output: ["JFK", "BOG", "LIM", "JFK", "OSL", "JFK", "ZRH", "JFK", "LIM"]
  - name: "generate-10-44"
    input: {tickets: [["BOG", "JFA"], ["JFK", "BOG"], ["ZRH", "AMS"], ["AMS", "JFA"], ["JFA", "ZRH"]]}
    output: ["JFK", "BOG", "JFA", "ZRH", "AMS", "JFA"]
  - name: "generate-10-45"
    input: {tickets: [["JFK", "LIM"], ["LIM", "JFK"], ["JFK", "LIM"], ["LIM", "AMS"], ["AMS", "JFK"], ["LIM", "JFK"], ["LIM", "JFK"], ["JFK", "LIM"], ["JFK", "LIM"]]}
    output: ["JFK", "LIM", "AMS", "JFK", "LIM", "JFK", "LIM", "JFK", "LIM", "JFK"]
  - name: "generate-10-46"
    input: {tickets: [["BOG", "JFA"], ["JFA", "JNB"], ["JNB", "JFA"], ["JNB", "BOG"], ["BOG", "JNB"], ["JFA", "JNB"], ["JFK", "BOG"]]}
    output: ["JFK", "BOG", "JFA", "JNB", "BOG", "JNB", "JFA", "JNB"]
  - name: "generate-10-47"
    input: {tickets: [["AMS", "BOG"], ["OSL", "LIM"], ["JFK", "LIM"], ["AMS", "OSL"], ["BOG", "AMS"], ["LIM", "BOG"], ["LIM", "AMS"], ["BOG", "OSL"]]}
    output: ["JFK", "LIM", "AMS", "BOG", "AMS", "OSL", "LIM", "BOG", "OSL"]
  - name: "generate-10-48"
    input: {tickets: [["LIM", "BOG"], ["JFK", "AMS"], ["AMS", "LIM"], ["LIM", "JFK"], ["JFK", "LIM"], ["BOG", "ZRH"]]}
    output: ["JFK", "AMS", "LIM", "JFK", "LIM", "BOG", "ZRH"]
  - name: "generate-10-49"
    input: {tickets: [["JFK", "AKL"], ["JNB", "AMS"], ["OSL", "JNB"], ["JFK", "AKL"], ["JNB", "JFK"], ["AMS", "JNB"], ["AKL", "OSL"]]}
    output: ["JFK", "AKL", "OSL", "JNB", "AMS", "JNB", "JFK", "AKL"]
  - name: "generate-10-50"
    input: {tickets: [["AKL", "JFK"], ["AKL", "JFK"], ["LIM", "AKL"], ["JFK", "LIM"], ["JFK", "ZRH"], ["AKL", "LIM"], ["JFK", "LIM"], ["JFK", "AKL"], ["LIM", "AKL"], ["LIM", "JFK"]]}
    output: ["JFK", "AKL", "JFK", "LIM", "AKL", "JFK", "LIM", "AKL", "LIM", "JFK", "ZRH"]
  - name: "generate-10-51"
    input: {tickets: [["BOG", "JNB"], ["JNB", "ZRH"], ["JNB", "BOG"], ["BOG", "OSL"], ["ZRH", "JFK"], ["JFK", "JNB"], ["JFK", "JNB"], ["JNB", "BOG"]]}
    output: ["JFK", "JNB", "BOG", "JNB", "ZRH", "JFK", "JNB", "BOG", "OSL"]
  - name: "generate-10-52"
    input: {tickets: [["JFK", "AKL"], ["JFK", "AMS"], ["AMS", "JNB"], ["AKL", "JFK"], ["AKL", "OSL"], ["OSL", "AMS"], ["AMS", "AKL"], ["JFK", "OSL"], ["OSL", "JFK"]]}
    output: ["JFK", "AKL", "JFK", "AMS", "AKL", "OSL", "JFK", "OSL", "AMS", "JNB"]
  - name: "generate-10-53"
    input: {tickets: [["OSL", "AKL"], ["AKL", "BOG"], ["AKL", "OSL"], ["JFK", "AKL"], ["BOG", "AKL"], ["BOG", "AKL"], ["JFK", "BOG"], ["AKL", "JFK"]]}
    output: ["JFK", "AKL", "BOG", "AKL", "JFK", "BOG", "AKL", "OSL", "AKL"]
  - name: "generate-10-54"
    input: {tickets: [["JFK", "ZRH"], ["BOG", "AMS"], ["AMS", "JNB"], ["JFK", "ZRH"], ["ZRH", "JFK"], ["ZRH", "BOG"]]}
    output: ["JFK", "ZRH", "JFK", "ZRH", "BOG", "AMS", "JNB"]
  - name: "generate-10-55"
    input: {tickets: [["ZRH", "JNB"], ["JFK", "JNB"], ["JNB", "ZRH"], ["JNB", "ZRH"], ["ZRH", "BOG"]]}
    output: ["JFK", "JNB", "ZRH", "JNB", "ZRH", "BOG"]
  - name: "generate-10-56"
    input: {tickets: [["JNB", "AKL"], ["JFK", "JFA"], ["JFK", "JFA"], ["JFK", "AKL"], ["AKL", "JNB"], ["JFK", "AKL"], ["AKL", "JFK"], ["JFA", "JFK"], ["AKL", "JFK"]]}
    output: ["JFK", "AKL", "JFK", "AKL", "JNB", "AKL", "JFK", "JFA", "JFK", "JFA"]
  - name: "generate-10-57"
    input: {tickets: [["LIM", "JFA"], ["JFK", "LIM"], ["JFA", "AMS"], ["JFK", "AKL"], ["AMS", "JFK"]]}
    output: ["JFK", "LIM", "JFA", "AMS", "JFK", "AKL"]
  - name: "generate-10-58"
    input: {tickets: [["BOG", "JFK"], ["BOG", "AKL"], ["AKL", "BOG"], ["JFK", "LIM"], ["JFK", "BOG"]]}
    output: ["JFK", "BOG", "AKL", "BOG", "JFK", "LIM"]
  - name: "generate-10-59"
    input: {tickets: [["JFA", "JNB"], ["JNB", "JFA"], ["OSL", "JNB"], ["JFK", "JFA"], ["JNB", "BOG"], ["BOG", "OSL"], ["JFK", "JNB"], ["JFA", "JFK"], ["JNB", "OSL"]]}
    output: ["JFK", "JFA", "JFK", "JNB", "BOG", "OSL", "JNB", "JFA", "JNB", "OSL"]
  - name: "generate-10-60"
    input: {tickets: [["BOG", "JFK"], ["JFK", "AKL"], ["JFK", "BOG"], ["BOG", "AKL"], ["AKL", "BOG"]]}
    output: ["JFK", "AKL", "BOG", "JFK", "BOG", "AKL"]
  - name: "generate-10-61"
    input: {tickets: [["AMS", "JFA"], ["JFA", "AMS"], ["JFK", "AMS"], ["JFA", "AMS"], ["AMS", "JFA"]]}
    output: ["JFK", "AMS", "JFA", "AMS", "JFA", "AMS"]
  - name: "generate-10-62"
    input: {tickets: [["JFK", "JNB"], ["JFK", "LIM"], ["JNB", "JFK"], ["LIM", "JNB"], ["BOG", "JFK"], ["JNB", "JFK"], ["JFK", "BOG"]]}
    output: ["JFK", "BOG", "JFK", "JNB", "JFK", "LIM", "JNB", "JFK"]
  - name: "generate-10-63"
    input: {tickets: [["AMS", "JFK"], ["OSL", "ZRH"], ["JFK", "OSL"], ["AMS", "OSL"], ["JFK", "AMS"], ["ZRH", "AMS"], ["OSL", "JNB"]]}
    output: ["JFK", "AMS", "JFK", "OSL", "ZRH", "AMS", "OSL", "JNB"]
  - name: "generate-10-64"
    input: {tickets: [["LIM", "BOG"], ["JFA", "BOG"], ["BOG", "LIM"], ["JFK", "JFA"], ["JNB", "JFK"], ["LIM", "JFA"], ["JFK", "LIM"], ["BOG", "LIM"], ["LIM", "JNB"]]}
    output: ["JFK", "JFA", "BOG", "LIM", "BOG", "LIM", "JNB", "JFK", "LIM", "JFA"]
  - name: "generate-10-65"
    input: {tickets: [["JFK", "ZRH"], ["JNB", "OSL"], ["ZRH", "OSL"], ["OSL", "ZRH"], ["ZRH", "JNB"], ["OSL", "ZRH"], ["JFK", "ZRH"], ["ZRH", "JFK"], ["ZRH", "JFK"]]}
    output: ["JFK", "ZRH", "JFK", "ZRH", "JNB", "OSL", "ZRH", "OSL", "ZRH", "JFK"]
  - name: "generate-10-66"
    input: {tickets: [["AKL", "LIM"], ["LIM", "AKL"], ["AKL", "JNB"], ["JFK", "AKL"], ["JNB", "LIM"], ["LIM", "JFK"], ["JFK", "JNB"], ["JNB", "AKL"], ["AKL", "LIM"]]}
    output: ["JFK", "AKL", "JNB", "AKL", "LIM", "AKL", "LIM", "JFK", "JNB", "LIM"]
  - name: "generate-10-67"
    input: {tickets: [["AMS", "ZRH"], ["JFK", "AKL"], ["ZRH", "JFA"], ["JNB", "JFK"], ["AKL", "AMS"], ["JFA", "ZRH"], ["ZRH", "JNB"], ["JFK", "JFA"]]}
    output: ["JFK", "AKL", "AMS", "ZRH", "JFA", "ZRH", "JNB", "JFK", "JFA"]
  - name: "generate-10-68"
    input: {tickets: [["ZRH", "JFA"], ["JFK", "AKL"], ["JFA", "JFK"], ["AKL", "JFA"], ["JFK", "ZRH"]]}
    output: ["JFK", "AKL", "JFA", "JFK", "ZRH", "JFA"]
  - name: "generate-10-69"
    input: {tickets: [["AKL", "LIM"], ["JFK", "AKL"], ["LIM", "JFK"], ["JFK", "AKL"], ["JFK", "AKL"], ["AKL", "LIM"], ["AKL", "JFK"], ["LIM", "AKL"]]}
    output: ["JFK", "AKL", "JFK", "AKL", "LIM", "AKL", "LIM", "JFK", "AKL"]
  - name: "generate-10-70"
    input: {tickets: [["JFA", "AMS"], ["AMS", "ZRH"], ["AMS", "JFA"], ["JFK", "JFA"], ["JFK", "AMS"], ["AMS", "JFK"], ["ZRH", "JFK"], ["JFK", "AMS"]]}
    output: ["JFK", "AMS", "JFA", "AMS", "JFK", "AMS", "ZRH", "JFK", "JFA"]
  - name: "generate-10-71"
    input: {tickets: [["AMS", "JNB"], ["JNB", "AMS"], ["AMS", "JFK"], ["JFK", "AMS"], ["JFK", "JNB"]]}
    output: ["JFK", "AMS", "JFK", "JNB", "AMS", "JNB"]
  - name: "generate-10-72"
    input: {tickets: [["ZRH", "JFK"], ["JFK", "ZRH"], ["JFK", "AMS"], ["ZRH", "JFK"], ["AMS", "ZRH"]]}
    output: ["JFK", "AMS", "ZRH", "JFK", "ZRH", "JFK"]
  - name: "generate-10-73"
    input: {tickets: [["LIM", "JFA"], ["JFA", "AKL"], ["AKL", "JFK"], ["JFK", "LIM"], ["JFK", "LIM"]]}
    output: ["JFK", "LIM", "JFA", "AKL", "JFK", "LIM"]
  - name: "generate-10-74"
    input: {tickets: [["AMS", "JFK"], ["AMS", "JFK"], ["JFK", "LIM"], ["LIM", "AMS"], ["JFK", "AMS"]]}
    output: ["JFK", "AMS", "JFK", "LIM", "AMS", "JFK"]
  - name: "generate-10-75"
    input: {tickets: [["JFK", "JNB"], ["ZRH", "AKL"], ["LIM", "AKL"], ["JNB", "LIM"], ["ZRH", "AKL"], ["AKL", "JNB"], ["JNB", "JFK"], ["JFK", "ZRH"], ["AKL", "ZRH"]]}
    output: ["JFK", "JNB", "JFK", "ZRH", "AKL", "JNB", "LIM", "AKL", "ZRH", "AKL"]
  - name: "generate-10-76"
    input: {tickets: [["JFK", "JNB"], ["AKL", "JFK"], ["JFK", "JFA"], ["JFA", "JFK"], ["JFA", "AKL"], ["JNB", "JFA"], ["JFK", "JFA"], ["JFA", "JFK"], ["JFK", "OSL"]]}
    output: ["JFK", "JFA", "AKL", "JFK", "JFA", "JFK", "JNB", "JFA", "JFK", "OSL"]
  - name: "generate-10-77"
    input: {tickets: [["BOG", "JNB"], ["AKL", "AMS"], ["ZRH", "AKL"], ["BOG", "ZRH"], ["AMS", "AKL"], ["JNB", "BOG"], ["JFK", "AMS"], ["AMS", "BOG"]]}
    output: ["JFK", "AMS", "AKL", "AMS", "BOG", "JNB", "BOG", "ZRH", "AKL"]
  - name: "generate-10-78"
    input: {tickets: [["AKL", "ZRH"], ["LIM", "OSL"], ["AMS", "LIM"], ["JFK", "AMS"], ["LIM", "AKL"], ["ZRH", "AKL"], ["OSL", "LIM"], ["AKL", "LIM"], ["OSL", "JNB"], ["LIM", "OSL"]]}
    output: ["JFK", "AMS", "LIM", "AKL", "ZRH", "AKL", "LIM", "OSL", "LIM", "OSL", "JNB"]
  - name: "generate-10-79"
    input: {tickets: [["JFK", "JNB"], ["LIM", "JFK"], ["AMS", "LIM"], ["JFK", "AMS"], ["LIM", "AMS"], ["JNB", "ZRH"], ["ZRH", "LIM"], ["AMS", "JFK"], ["JFK", "ZRH"]]}
    output: ["JFK", "AMS", "JFK", "JNB", "ZRH", "LIM", "AMS", "LIM", "JFK", "ZRH"]
  - name: "generate-10-80"
    input: {tickets: [["ZRH", "JFK"], ["LIM", "JFK"], ["JFK", "ZRH"], ["JFK", "ZRH"], ["JFK", "LIM"], ["JFK", "LIM"], ["ZRH", "JFK"], ["ZRH", "LIM"], ["LIM", "JFK"], ["LIM", "ZRH"]]}
    output: ["JFK", "LIM", "JFK", "LIM", "JFK", "ZRH", "JFK", "ZRH", "LIM", "ZRH", "JFK"]
  - name: "generate-10-81"
    input: {tickets: [["JFK", "LIM"], ["LIM", "BOG"], ["JFK", "LIM"], ["LIM", "JFK"], ["BOG", "LIM"], ["LIM", "JFK"]]}
    output: ["JFK", "LIM", "BOG", "LIM", "JFK", "LIM", "JFK"]
  - name: "generate-10-82"
    input: {tickets: [["OSL", "BOG"], ["BOG", "JFA"], ["JFA", "ZRH"], ["JFK", "OSL"], ["ZRH", "JFA"], ["JFA", "BOG"]]}
    output: ["JFK", "OSL", "BOG", "JFA", "ZRH", "JFA", "BOG"]
  - name: "generate-10-83"
    input: {tickets: [["BOG", "AKL"], ["AMS", "AKL"], ["AKL", "BOG"], ["AKL", "LIM"], ["LIM", "AMS"], ["AKL", "AMS"], ["BOG", "LIM"], ["AKL", "BOG"], ["LIM", "AKL"], ["JFK", "AKL"]]}
    output: ["JFK", "AKL", "AMS", "AKL", "BOG", "AKL", "BOG", "LIM", "AKL", "LIM", "AMS"]
  - name: "generate-10-84"
    input: {tickets: [["AKL", "BOG"], ["BOG", "AMS"], ["JFK", "AKL"], ["ZRH", "JNB"], ["AMS", "JFK"], ["JFK", "ZRH"]]}
    output: ["JFK", "AKL", "BOG", "AMS", "JFK", "ZRH", "JNB"]
  - name: "generate-10-85"
    input: {tickets: [["JFA", "LIM"], ["JFK", "JFA"], ["BOG", "ZRH"], ["JFA", "BOG"], ["LIM", "OSL"], ["OSL", "ZRH"], ["ZRH", "BOG"], ["LIM", "JFA"], ["BOG", "LIM"]]}
    output: ["JFK", "JFA", "BOG", "LIM", "JFA", "LIM", "OSL", "ZRH", "BOG", "ZRH"]
  - name: "generate-10-86"
    input: {tickets: [["JFK", "AMS"], ["AMS", "JNB"], ["JNB", "JFK"], ["AMS", "ZRH"], ["LIM", "JFK"], ["JFK", "LIM"], ["AMS", "JNB"], ["JFK", "ZRH"], ["ZRH", "AMS"], ["ZRH", "AMS"]]}
    output: ["JFK", "AMS", "JNB", "JFK", "LIM", "JFK", "ZRH", "AMS", "ZRH", "AMS", "JNB"]
  - name: "generate-10-87"
    input: {tickets: [["ZRH", "JFK"], ["JFK", "AMS"], ["JFK", "ZRH"], ["ZRH", "AMS"], ["AMS", "JFK"], ["AMS", "ZRH"]]}
    output: ["JFK", "AMS", "JFK", "ZRH", "AMS", "ZRH", "JFK"]
  - name: "generate-10-88"
    input: {tickets: [["JFA", "AMS"], ["JFA", "AMS"], ["JFK", "JFA"], ["LIM", "JFK"], ["AMS", "JFA"], ["JFK", "JNB"], ["AMS", "JFA"], ["JNB", "LIM"]]}
    output: ["JFK", "JNB", "LIM", "JFK", "JFA", "AMS", "JFA", "AMS", "JFA"]
  - name: "generate-10-89"
    input: {tickets: [["JFK", "JFA"], ["JNB", "BOG"], ["AMS", "JNB"], ["BOG", "AMS"], ["JFA", "BOG"]]}
    output: ["JFK", "JFA", "BOG", "AMS", "JNB", "BOG"]
  - name: "generate-10-90"
    input: {tickets: [["AMS", "OSL"], ["OSL", "AMS"], ["JFK", "BOG"], ["BOG", "AMS"], ["AMS", "JFA"]]}
    output: ["JFK", "BOG", "AMS", "OSL", "AMS", "JFA"]
  - name: "generate-10-91"
    input: {tickets: [["ZRH", "BOG"], ["AKL", "LIM"], ["AMS", "JFA"], ["BOG", "AKL"], ["JFA", "ZRH"], ["LIM", "AMS"], ["JFK", "JFA"]]}
    output: ["JFK", "JFA", "ZRH", "BOG", "AKL", "LIM", "AMS", "JFA"]
  - name: "generate-10-92"
    input: {tickets: [["JFK", "ZRH"], ["JFA", "JFK"], ["JFA", "JFK"], ["JFK", "JFA"], ["ZRH", "JFA"], ["JFK", "JFA"]]}
    output: ["JFK", "JFA", "JFK", "JFA", "JFK", "ZRH", "JFA"]
  - name: "generate-10-93"
    input: {tickets: [["AKL", "OSL"], ["ZRH", "AKL"], ["OSL", "AKL"], ["JNB", "OSL"], ["JFK", "JNB"], ["AKL", "JNB"], ["JNB", "ZRH"]]}
    output: ["JFK", "JNB", "OSL", "AKL", "JNB", "ZRH", "AKL", "OSL"]
  - name: "generate-10-94"
    input: {tickets: [["JNB", "JFK"], ["AKL", "JNB"], ["JFK", "AKL"], ["JFK", "BOG"], ["BOG", "JFK"]]}
    output: ["JFK", "AKL", "JNB", "JFK", "BOG", "JFK"]
  - name: "generate-10-95"
    input: {tickets: [["ZRH", "JNB"], ["AKL", "JFK"], ["AMS", "ZRH"], ["JFA", "OSL"], ["OSL", "AKL"], ["JFK", "AMS"], ["JFK", "JFA"]]}
    output: ["JFK", "JFA", "OSL", "AKL", "JFK", "AMS", "ZRH", "JNB"]
  - name: "generate-10-96"
    input: {tickets: [["JFA", "OSL"], ["OSL", "JFK"], ["OSL", "JFK"], ["JFK", "OSL"], ["JFK", "OSL"], ["OSL", "JFA"], ["JFK", "OSL"], ["OSL", "JFK"]]}
    output: ["JFK", "OSL", "JFA", "OSL", "JFK", "OSL", "JFK", "OSL", "JFK"]
  - name: "generate-10-97"
    input: {tickets: [["AKL", "JFA"], ["OSL", "AKL"], ["JNB", "BOG"], ["JFA", "JNB"], ["JFK", "JNB"], ["BOG", "OSL"]]}
    output: ["JFK", "JNB", "BOG", "OSL", "AKL", "JFA", "JNB"]
  - name: "generate-10-98"
    input: {tickets: [["BOG", "JNB"], ["JFK", "LIM"], ["LIM", "JNB"], ["LIM", "JNB"], ["JNB", "LIM"], ["JNB", "BOG"], ["BOG", "JFK"], ["JFK", "BOG"]]}
    output: ["JFK", "BOG", "JFK", "LIM", "JNB", "BOG", "JNB", "LIM", "JNB"]
  - name: "generate-10-99"
    input: {tickets: [["JNB", "JFA"], ["JFK", "JNB"], ["JFA", "AMS"], ["JFA", "JFK"], ["JFA", "AMS"], ["AMS", "JFA"], ["JNB", "JFA"], ["JFK", "JNB"]]}
    output: ["JFK", "JNB", "JFA", "AMS", "JFA", "JFK", "JNB", "JFA", "AMS"]
  - name: "generate-10-100"
    input: {tickets: [["JFK", "ZRH"], ["ZRH", "AMS"], ["JFK", "JNB"], ["LIM", "ZRH"], ["AMS", "ZRH"], ["AMS", "LIM"], ["ZRH", "LIM"], ["JNB", "JFK"], ["ZRH", "AMS"], ["LIM", "JNB"]]}
    output: ["JFK", "JNB", "JFK", "ZRH", "AMS", "LIM", "ZRH", "AMS", "ZRH", "LIM", "JNB"]
  - name: "generate-10-101"
    input: {tickets: [["JFK", "OSL"], ["JNB", "OSL"], ["AMS", "LIM"], ["OSL", "AMS"], ["LIM", "JNB"]]}
    output: ["JFK", "OSL", "AMS", "LIM", "JNB", "OSL"]
  - name: "generate-10-102"
    input: {tickets: [["JFK", "AKL"], ["JFK", "AMS"], ["LIM", "AKL"], ["AKL", "AMS"], ["AMS", "JFK"], ["AMS", "LIM"], ["AKL", "AMS"], ["AMS", "ZRH"]]}
    output: ["JFK", "AKL", "AMS", "JFK", "AMS", "LIM", "AKL", "AMS", "ZRH"]
  - name: "generate-10-103"
    input: {tickets: [["JFK", "JNB"], ["JNB", "LIM"], ["JFK", "JNB"], ["LIM", "JFK"], ["JNB", "LIM"]]}
    output: ["JFK", "JNB", "LIM", "JFK", "JNB", "LIM"]
  - name: "generate-10-104"
    input: {tickets: [["BOG", "ZRH"], ["JFA", "BOG"], ["BOG", "JFK"], ["JFK", "JFA"], ["JFK", "ZRH"], ["JFA", "JFK"], ["ZRH", "JFA"], ["ZRH", "BOG"]]}
    output: ["JFK", "JFA", "BOG", "JFK", "ZRH", "BOG", "ZRH", "JFA", "JFK"]
  - name: "generate-10-105"
    input: {tickets: [["JFK", "AMS"], ["AMS", "JFK"], ["AMS", "BOG"], ["BOG", "JFK"], ["JFK", "AMS"]]}
    output: ["JFK", "AMS", "BOG", "JFK", "AMS", "JFK"]
  - name: "generate-10-106"
    input: {tickets: [["JFA", "JNB"], ["AMS", "LIM"], ["LIM", "BOG"], ["JFK", "AMS"], ["JNB", "JFA"], ["JNB", "AMS"], ["BOG", "JNB"], ["AMS", "JNB"]]}
    output: ["JFK", "AMS", "JNB", "AMS", "LIM", "BOG", "JNB", "JFA", "JNB"]
  - name: "generate-10-107"
    input: {tickets: [["ZRH", "JFA"], ["JFK", "ZRH"], ["ZRH", "JFA"], ["JFA", "JFK"], ["JFA", "ZRH"], ["JFK", "ZRH"], ["JFA", "ZRH"], ["ZRH", "JFK"], ["JFK", "JFA"]]}
    output: ["JFK", "JFA", "JFK", "ZRH", "JFA", "ZRH", "JFA", "ZRH", "JFK", "ZRH"]
  - name: "generate-10-108"
    input: {tickets: [["BOG", "LIM"], ["JFK", "BOG"], ["LIM", "BOG"], ["BOG", "LIM"], ["LIM", "BOG"]]}
    output: ["JFK", "BOG", "LIM", "BOG", "LIM", "BOG"]
  - name: "generate-10-109"
    input: {tickets: [["OSL", "AMS"], ["AMS", "LIM"], ["JFK", "OSL"], ["AMS", "LIM"], ["JFK", "AMS"], ["LIM", "OSL"], ["LIM", "JFK"]]}
    output: ["JFK", "AMS", "LIM", "JFK", "OSL", "AMS", "LIM", "OSL"]
  - name: "generate-10-110"
    input: {tickets: [["LIM", "JFK"], ["JNB", "JFK"], ["OSL", "JFK"], ["JFK", "OSL"], ["JFK", "JNB"], ["OSL", "JNB"], ["JNB", "OSL"], ["JFK", "OSL"], ["JFK", "LIM"]]}
    output: ["JFK", "JNB", "JFK", "LIM", "JFK", "OSL", "JFK", "OSL", "JNB", "OSL"]
  - name: "generate-10-111"
    input: {tickets: [["JFA", "BOG"], ["AKL", "OSL"], ["OSL", "JFA"], ["JFA", "AMS"], ["BOG", "OSL"], ["LIM", "AKL"], ["AMS", "BOG"], ["BOG", "LIM"], ["JFK", "JFA"]]}
    output: ["JFK", "JFA", "AMS", "BOG", "LIM", "AKL", "OSL", "JFA", "BOG", "OSL"]
  - name: "generate-10-112"
    input: {tickets: [["JFK", "JNB"], ["JFK", "JNB"], ["JFK", "AMS"], ["AMS", "JNB"], ["JNB", "JFA"], ["AMS", "JFA"], ["JNB", "JFK"], ["JFA", "JFK"], ["JNB", "AMS"]]}
    output: ["JFK", "AMS", "JFA", "JFK", "JNB", "AMS", "JNB", "JFK", "JNB", "JFA"]
  - name: "generate-10-113"
    input: {tickets: [["JFK", "JFA"], ["JFK", "OSL"], ["OSL", "JFA"], ["OSL", "JFK"], ["JFA", "JFK"], ["JFK", "OSL"]]}
    output: ["JFK", "JFA", "JFK", "OSL", "JFK", "OSL", "JFA"]
  - name: "generate-10-114"
    input: {tickets: [["JFK", "AKL"], ["JFK", "AKL"], ["AKL", "BOG"], ["BOG", "AKL"], ["AKL", "JFK"]]}
    output: ["JFK", "AKL", "BOG", "AKL", "JFK", "AKL"]
  - name: "generate-10-115"
    input: {tickets: [["AKL", "JFK"], ["AKL", "OSL"], ["JFK", "OSL"], ["JFK", "AKL"], ["JFK", "OSL"], ["OSL", "AKL"], ["OSL", "JFK"], ["OSL", "JFK"], ["JFK", "AKL"]]}
    output: ["JFK", "AKL", "JFK", "AKL", "OSL", "JFK", "OSL", "JFK", "OSL", "AKL"]
  - name: "generate-10-116"
    input: {tickets: [["AMS", "JFK"], ["JFK", "JNB"], ["JNB", "JFK"], ["JFK", "JNB"], ["JNB", "ZRH"], ["ZRH", "AMS"]]}
    output: ["JFK", "JNB", "JFK", "JNB", "ZRH", "AMS", "JFK"]
  - name: "generate-10-117"
    input: {tickets: [["JFA", "JFK"], ["JFA", "OSL"], ["JFK", "JFA"], ["JFK", "JFA"], ["OSL", "JFA"]]}
    output: ["JFK", "JFA", "JFK", "JFA", "OSL", "JFA"]
  - name: "generate-10-118"
    input: {tickets: [["JFK", "AMS"], ["AMS", "LIM"], ["JNB", "AMS"], ["LIM", "JNB"], ["AMS", "JNB"]]}
    output: ["JFK", "AMS", "JNB", "AMS", "LIM", "JNB"]
  - name: "generate-10-119"
    input: {tickets: [["JFK", "BOG"], ["JFK", "OSL"], ["LIM", "OSL"], ["OSL", "LIM"], ["LIM", "OSL"], ["OSL", "JFK"], ["OSL", "LIM"]]}
    output: ["JFK", "OSL", "LIM", "OSL", "LIM", "OSL", "JFK", "BOG"]
  - name: "generate-10-120"
    input: {tickets: [["JFA", "AMS"], ["JFK", "JFA"], ["JFA", "JFK"], ["AMS", "JFK"], ["JFK", "JFA"], ["AMS", "JFA"], ["JFA", "AMS"], ["JFK", "AMS"]]}
    output: ["JFK", "AMS", "JFA", "AMS", "JFK", "JFA", "JFK", "JFA", "AMS"]
  - name: "generate-10-121"
    input: {tickets: [["JFK", "OSL"], ["OSL", "JNB"], ["BOG", "OSL"], ["JFA", "OSL"], ["OSL", "BOG"], ["OSL", "JFA"]]}
    output: ["JFK", "OSL", "BOG", "OSL", "JFA", "OSL", "JNB"]
  - name: "generate-10-122"
    input: {tickets: [["JNB", "JFK"], ["ZRH", "JNB"], ["JNB", "ZRH"], ["AKL", "JNB"], ["JFK", "JNB"], ["AKL", "JNB"], ["JNB", "AKL"], ["JNB", "AKL"], ["JFK", "JNB"]]}
    output: ["JFK", "JNB", "AKL", "JNB", "AKL", "JNB", "JFK", "JNB", "ZRH", "JNB"]
  - name: "generate-10-123"
    input: {tickets: [["JFA", "JFK"], ["BOG", "AMS"], ["BOG", "AMS"], ["JFK", "JFA"], ["JFK", "JFA"], ["JFA", "BOG"], ["JFA", "BOG"], ["AMS", "JFK"], ["JFK", "JFA"], ["AMS", "JFK"]]}
    output: ["JFK", "JFA", "BOG", "AMS", "JFK", "JFA", "BOG", "AMS", "JFK", "JFA", "JFK"]
  - name: "generate-10-124"
    input: {tickets: [["JFK", "JNB"], ["JNB", "JFA"], ["JFK", "JNB"], ["JNB", "JFK"], ["JFA", "JNB"], ["JFK", "JFA"], ["JFK", "ZRH"], ["JFA", "JFK"], ["ZRH", "JNB"], ["JNB", "JFK"]]}
    output: ["JFK", "JFA", "JFK", "JNB", "JFA", "JNB", "JFK", "JNB", "JFK", "ZRH", "JNB"]
  - name: "generate-10-125"
    input: {tickets: [["AMS", "JFK"], ["ZRH", "OSL"], ["JNB", "AMS"], ["OSL", "ZRH"], ["JFK", "ZRH"], ["JFK", "ZRH"], ["JFK", "OSL"], ["ZRH", "OSL"], ["ZRH", "JNB"], ["OSL", "JFK"]]}
    output: ["JFK", "OSL", "JFK", "ZRH", "JNB", "AMS", "JFK", "ZRH", "OSL", "ZRH", "OSL"]
  - name: "generate-10-126"
    input: {tickets: [["LIM", "JFK"], ["LIM", "JNB"], ["JFA", "ZRH"], ["OSL", "JNB"], ["JFK", "LIM"], ["JFK", "BOG"], ["JNB", "LIM"], ["JNB", "JFK"], ["ZRH", "OSL"], ["BOG", "JFA"]]}
    output: ["JFK", "BOG", "JFA", "ZRH", "OSL", "JNB", "JFK", "LIM", "JNB", "LIM", "JFK"]
  - name: "generate-10-127"
    input: {tickets: [["JFK", "OSL"], ["JFK", "ZRH"], ["BOG", "JFK"], ["OSL", "JFA"], ["ZRH", "BOG"]]}
    output: ["JFK", "ZRH", "BOG", "JFK", "OSL", "JFA"]
  - name: "generate-10-128"
    input: {tickets: [["LIM", "ZRH"], ["LIM", "JNB"], ["AMS", "LIM"], ["JNB", "LIM"], ["AMS", "JNB"], ["LIM", "JNB"], ["JNB", "LIM"], ["JFK", "AMS"], ["JFK", "AMS"], ["ZRH", "JFK"]]}
    output: ["JFK", "AMS", "JNB", "LIM", "JNB", "LIM", "ZRH", "JFK", "AMS", "LIM", "JNB"]
  - name: "generate-10-129"
    input: {tickets: [["OSL", "JFA"], ["JFK", "OSL"], ["JFK", "OSL"], ["JFA", "OSL"], ["OSL", "JFA"], ["JFA", "JFK"]]}
    output: ["JFK", "OSL", "JFA", "JFK", "OSL", "JFA", "OSL"]
  - name: "generate-10-130"
    input: {tickets: [["JNB", "AKL"], ["JNB", "AKL"], ["JFK", "JNB"], ["ZRH", "AKL"], ["AKL", "JFK"], ["JFK", "JFA"], ["AKL", "ZRH"], ["BOG", "JNB"], ["ZRH", "BOG"], ["JFA", "ZRH"]]}
    output: ["JFK", "JFA", "ZRH", "AKL", "JFK", "JNB", "AKL", "ZRH", "BOG", "JNB", "AKL"]
  - name: "generate-10-131"
    input: {tickets: [["ZRH", "JFK"], ["JNB", "ZRH"], ["ZRH", "JFK"], ["JNB", "AMS"], ["JNB", "ZRH"], ["AMS", "JNB"], ["JFK", "JNB"], ["JFK", "JNB"], ["JFK", "ZRH"], ["ZRH", "JFK"]]}
    output: ["JFK", "JNB", "AMS", "JNB", "ZRH", "JFK", "JNB", "ZRH", "JFK", "ZRH", "JFK"]
  - name: "generate-10-132"
    input: {tickets: [["JNB", "ZRH"], ["JFK", "AKL"], ["AKL", "JNB"], ["LIM", "OSL"], ["ZRH", "LIM"]]}
    output: ["JFK", "AKL", "JNB", "ZRH", "LIM", "OSL"]
  - name: "generate-10-133"
    input: {tickets: [["JNB", "JFK"], ["BOG", "JFK"], ["BOG", "JNB"], ["JFK", "JNB"], ["JFK", "BOG"], ["BOG", "JFK"], ["JFK", "BOG"], ["JNB", "BOG"], ["JFK", "JNB"], ["JNB", "JFK"]]}
    output: ["JFK", "BOG", "JFK", "BOG", "JFK", "JNB", "BOG", "JNB", "JFK", "JNB", "JFK"]
  - name: "generate-10-134"
    input: {tickets: [["JNB", "JFK"], ["JFK", "LIM"], ["LIM", "JFK"], ["JFK", "BOG"], ["BOG", "JNB"], ["JFK", "JNB"]]}
    output: ["JFK", "BOG", "JNB", "JFK", "LIM", "JFK", "JNB"]
  - name: "generate-10-135"
    input: {tickets: [["ZRH", "AMS"], ["JFK", "ZRH"], ["BOG", "AKL"], ["AKL", "ZRH"], ["AMS", "BOG"], ["AKL", "BOG"], ["BOG", "AKL"]]}
    output: ["JFK", "ZRH", "AMS", "BOG", "AKL", "BOG", "AKL", "ZRH"]
  - name: "generate-10-136"
    input: {tickets: [["ZRH", "JFK"], ["JFA", "ZRH"], ["ZRH", "JFA"], ["JFK", "ZRH"], ["JFK", "JFA"], ["JFA", "JFK"]]}
    output: ["JFK", "JFA", "JFK", "ZRH", "JFA", "ZRH", "JFK"]
  - name: "generate-10-137"
    input: {tickets: [["JFK", "AKL"], ["LIM", "JFK"], ["AKL", "JFK"], ["JFK", "AKL"], ["AKL", "JFK"], ["JFK", "LIM"], ["AKL", "JFK"], ["JFK", "AKL"], ["JFK", "AKL"]]}
    output: ["JFK", "AKL", "JFK", "AKL", "JFK", "AKL", "JFK", "LIM", "JFK", "AKL"]
  - name: "generate-10-138"
    input: {tickets: [["AKL", "LIM"], ["LIM", "AKL"], ["LIM", "AKL"], ["AKL", "LIM"], ["OSL", "LIM"], ["JFK", "OSL"]]}
    output: ["JFK", "OSL", "LIM", "AKL", "LIM", "AKL", "LIM"]
  - name: "generate-10-139"
    input: {tickets: [["JFK", "OSL"], ["OSL", "JFK"], ["JFK", "OSL"], ["OSL", "JFK"], ["JFK", "OSL"]]}
    output: ["JFK", "OSL", "JFK", "OSL", "JFK", "OSL"]
  - name: "generate-10-140"
    input: {tickets: [["AMS", "OSL"], ["AMS", "JFK"], ["JFA", "AMS"], ["JFK", "JFA"], ["AMS", "OSL"], ["OSL", "AMS"], ["JFK", "AMS"], ["OSL", "JFK"]]}
    output: ["JFK", "AMS", "JFK", "JFA", "AMS", "OSL", "AMS", "OSL", "JFK"]
  - name: "generate-10-141"
    input: {tickets: [["AMS", "OSL"], ["ZRH", "AMS"], ["ZRH", "JFK"], ["OSL", "AMS"], ["OSL", "ZRH"], ["ZRH", "OSL"], ["JFK", "AMS"], ["JFK", "OSL"], ["OSL", "ZRH"], ["AMS", "ZRH"]]}
    output: ["JFK", "AMS", "OSL", "AMS", "ZRH", "JFK", "OSL", "ZRH", "OSL", "ZRH", "AMS"]
  - name: "generate-10-142"
    input: {tickets: [["JFA", "BOG"], ["BOG", "JFA"], ["LIM", "JFA"], ["JFA", "BOG"], ["BOG", "JFA"], ["JFA", "LIM"], ["LIM", "BOG"], ["JFK", "LIM"]]}
    output: ["JFK", "LIM", "BOG", "JFA", "BOG", "JFA", "LIM", "JFA", "BOG"]
  - name: "generate-10-143"
    input: {tickets: [["BOG", "JFK"], ["JFK", "BOG"], ["JFK", "AKL"], ["JFK", "LIM"], ["LIM", "JFK"], ["AKL", "LIM"]]}
    output: ["JFK", "AKL", "LIM", "JFK", "BOG", "JFK", "LIM"]
  - name: "generate-10-144"
    input: {tickets: [["LIM", "JFK"], ["JFK", "OSL"], ["OSL", "LIM"], ["LIM", "OSL"], ["JFK", "LIM"], ["OSL", "JFK"], ["JFK", "OSL"], ["OSL", "LIM"]]}
    output: ["JFK", "LIM", "JFK", "OSL", "JFK", "OSL", "LIM", "OSL", "LIM"]
  - name: "generate-10-145"
    input: {tickets: [["OSL", "AMS"], ["JNB", "OSL"], ["JFK", "JNB"], ["ZRH", "JNB"], ["AMS", "AKL"], ["AKL", "ZRH"], ["JNB", "ZRH"]]}
    output: ["JFK", "JNB", "OSL", "AMS", "AKL", "ZRH", "JNB", "ZRH"]
  - name: "generate-10-146"
    input: {tickets: [["AMS", "JFK"], ["JFK", "OSL"], ["JFK", "BOG"], ["JFK", "OSL"], ["BOG", "AMS"], ["OSL", "JFK"]]}
    output: ["JFK", "BOG", "AMS", "JFK", "OSL", "JFK", "OSL"]
  - name: "generate-10-147"
    input: {tickets: [["OSL", "JFK"], ["JFK", "LIM"], ["LIM", "AMS"], ["JFK", "LIM"], ["JFK", "OSL"], ["AMS", "JFK"]]}
    output: ["JFK", "LIM", "AMS", "JFK", "OSL", "JFK", "LIM"]
  - name: "generate-10-148"
    input: {tickets: [["JFK", "BOG"], ["JFK", "LIM"], ["AKL", "LIM"], ["JFK", "AKL"], ["BOG", "JFK"], ["LIM", "JFK"]]}
    output: ["JFK", "AKL", "LIM", "JFK", "BOG", "JFK", "LIM"]
  - name: "generate-10-149"
    input: {tickets: [["JFA", "BOG"], ["JFA", "BOG"], ["JFA", "JFK"], ["JFK", "JFA"], ["AMS", "JFA"], ["BOG", "JFK"], ["JFK", "JFA"], ["JFK", "BOG"], ["BOG", "AMS"]]}
    output: ["JFK", "BOG", "AMS", "JFA", "BOG", "JFK", "JFA", "JFK", "JFA", "BOG"]
  - name: "generate-10-150"
    input: {tickets: [["ZRH", "JFK"], ["JFK", "AKL"], ["JNB", "JFK"], ["BOG", "AMS"], ["AKL", "BOG"], ["JFK", "JNB"], ["AKL", "AMS"], ["JFK", "ZRH"], ["AMS", "ZRH"], ["ZRH", "AKL"]]}
    output: ["JFK", "AKL", "AMS", "ZRH", "JFK", "JNB", "JFK", "ZRH", "AKL", "BOG", "AMS"]
  - name: "generate-10-151"
    input: {tickets: [["LIM", "JFA"], ["AKL", "ZRH"], ["LIM", "JFA"], ["JFA", "LIM"], ["ZRH", "LIM"], ["JFK", "AKL"]]}
    output: ["JFK", "AKL", "ZRH", "LIM", "JFA", "LIM", "JFA"]
  - name: "generate-10-152"
    input: {tickets: [["AMS", "JNB"], ["JNB", "JFK"], ["JFK", "JNB"], ["JFK", "AMS"], ["AMS", "JFK"], ["JNB", "JFK"], ["JFK", "AMS"]]}
    output: ["JFK", "AMS", "JFK", "AMS", "JNB", "JFK", "JNB", "JFK"]
  - name: "generate-10-153"
    input: {tickets: [["ZRH", "JFA"], ["BOG", "ZRH"], ["JFA", "JNB"], ["BOG", "ZRH"], ["JNB", "BOG"], ["ZRH", "BOG"], ["JFA", "JNB"], ["JFK", "ZRH"], ["ZRH", "JFA"]]}
    output: ["JFK", "ZRH", "BOG", "ZRH", "JFA", "JNB", "BOG", "ZRH", "JFA", "JNB"]
  - name: "generate-10-154"
    input: {tickets: [["JFK", "OSL"], ["OSL", "JFA"], ["JFA", "LIM"], ["LIM", "AKL"], ["JNB", "JFA"], ["JFK", "LIM"], ["JFA", "OSL"], ["LIM", "JNB"], ["OSL", "BOG"], ["AKL", "JFK"]]}
    output: ["JFK", "LIM", "AKL", "JFK", "OSL", "JFA", "LIM", "JNB", "JFA", "OSL", "BOG"]
  - name: "generate-10-155"
    input: {tickets: [["JNB", "JFK"], ["JFK", "LIM"], ["LIM", "JFA"], ["JFK", "JFA"], ["JFA", "JNB"]]}
    output: ["JFK", "JFA", "JNB", "JFK", "LIM", "JFA"]
  - name: "generate-10-156"
    input: {tickets: [["LIM", "JFK"], ["JFK", "OSL"], ["AKL", "LIM"], ["OSL", "AKL"], ["OSL", "JFK"], ["JFK", "OSL"]]}
    output: ["JFK", "OSL", "AKL", "LIM", "JFK", "OSL", "JFK"]
  - name: "generate-10-157"
    input: {tickets: [["JFK", "JFA"], ["ZRH", "JFK"], ["JFK", "ZRH"], ["ZRH", "JFK"], ["JFA", "ZRH"], ["JFK", "ZRH"], ["ZRH", "JFK"], ["JFK", "JFA"]]}
    output: ["JFK", "JFA", "ZRH", "JFK", "ZRH", "JFK", "ZRH", "JFK", "JFA"]
  - name: "generate-10-158"
    input: {tickets: [["JFK", "OSL"], ["OSL", "ZRH"], ["OSL", "ZRH"], ["LIM", "OSL"], ["ZRH", "LIM"]]}
    output: ["JFK", "OSL", "ZRH", "LIM", "OSL", "ZRH"]
  - name: "generate-10-159"
    input: {tickets: [["AKL", "AMS"], ["OSL", "JFK"], ["AMS", "AKL"], ["AMS", "BOG"], ["JFK", "AKL"], ["OSL", "AMS"], ["BOG", "AMS"], ["AMS", "JFK"], ["JFK", "OSL"], ["AKL", "OSL"]]}
    output: ["JFK", "AKL", "AMS", "AKL", "OSL", "AMS", "BOG", "AMS", "JFK", "OSL", "JFK"]
  - name: "generate-10-160"
    input: {tickets: [["OSL", "JFA"], ["BOG", "OSL"], ["JFK", "AKL"], ["JFA", "JFK"], ["OSL", "BOG"], ["AKL", "BOG"], ["JFK", "AKL"], ["AKL", "JFK"], ["BOG", "OSL"]]}
    output: ["JFK", "AKL", "BOG", "OSL", "BOG", "OSL", "JFA", "JFK", "AKL", "JFK"]
  - name: "generate-10-161"
    input: {tickets: [["JFK", "JFA"], ["JFK", "JNB"], ["JNB", "AMS"], ["JNB", "BOG"], ["AMS", "JNB"], ["JFA", "JFK"], ["BOG", "JNB"]]}
    output: ["JFK", "JFA", "JFK", "JNB", "AMS", "JNB", "BOG", "JNB"]
  - name: "generate-10-162"
    input: {tickets: [["JFK", "AMS"], ["ZRH", "JNB"], ["JFK", "ZRH"], ["JNB", "JFK"], ["AMS", "LIM"], ["AMS", "JFK"], ["JFK", "OSL"], ["OSL", "AMS"]]}
    output: ["JFK", "AMS", "JFK", "ZRH", "JNB", "JFK", "OSL", "AMS", "LIM"]
  - name: "generate-10-163"
    input: {tickets: [["OSL", "JFK"], ["OSL", "JFK"], ["JFK", "LIM"], ["LIM", "OSL"], ["JFK", "OSL"]]}
    output: ["JFK", "LIM", "OSL", "JFK", "OSL", "JFK"]
  - name: "generate-10-164"
    input: {tickets: [["JFK", "JNB"], ["BOG", "JNB"], ["JNB", "JFK"], ["JNB", "BOG"], ["JFK", "BOG"], ["BOG", "AMS"], ["JNB", "AMS"], ["AMS", "JNB"], ["AMS", "JNB"]]}
    output: ["JFK", "BOG", "AMS", "JNB", "AMS", "JNB", "BOG", "JNB", "JFK", "JNB"]
  - name: "generate-10-165"
    input: {tickets: [["JNB", "LIM"], ["AMS", "JNB"], ["JFK", "AMS"], ["JFK", "LIM"], ["LIM", "JNB"], ["JFA", "JFK"], ["LIM", "JFA"]]}
    output: ["JFK", "AMS", "JNB", "LIM", "JFA", "JFK", "LIM", "JNB"]
  - name: "generate-10-166"
    input: {tickets: [["JFA", "AKL"], ["JFK", "AKL"], ["JFK", "JFA"], ["JFA", "JFK"], ["JFA", "AKL"], ["AKL", "JFA"], ["AKL", "JFA"], ["JFA", "JFK"], ["AKL", "JFA"], ["JFK", "AKL"]]}
    output: ["JFK", "AKL", "JFA", "AKL", "JFA", "AKL", "JFA", "JFK", "JFA", "JFK", "AKL"]
  - name: "generate-10-167"
    input: {tickets: [["JFK", "LIM"], ["JFK", "OSL"], ["JFK", "LIM"], ["LIM", "BOG"], ["AKL", "JFK"], ["OSL", "AKL"], ["BOG", "JFK"]]}
    output: ["JFK", "LIM", "BOG", "JFK", "OSL", "AKL", "JFK", "LIM"]
  - name: "generate-10-168"
    input: {tickets: [["LIM", "ZRH"], ["JFK", "LIM"], ["ZRH", "JFK"], ["JFA", "AKL"], ["OSL", "LIM"], ["LIM", "OSL"], ["JFK", "JFA"]]}
    output: ["JFK", "LIM", "OSL", "LIM", "ZRH", "JFK", "JFA", "AKL"]
  - name: "generate-10-169"
    input: {tickets: [["JFK", "LIM"], ["JFK", "JFA"], ["JFA", "JFK"], ["JFA", "JFK"], ["LIM", "JFA"], ["JFK", "JFA"], ["JFA", "JFK"]]}
    output: ["JFK", "JFA", "JFK", "JFA", "JFK", "LIM", "JFA", "JFK"]
  - name: "generate-10-170"
    input: {tickets: [["AMS", "LIM"], ["JFA", "AMS"], ["AMS", "LIM"], ["JFA", "JFK"], ["JFA", "JFK"], ["JFK", "JFA"], ["JFK", "AMS"], ["BOG", "JFA"], ["JFK", "BOG"], ["LIM", "JFA"]]}
    output: ["JFK", "AMS", "LIM", "JFA", "JFK", "BOG", "JFA", "JFK", "JFA", "AMS", "LIM"]
  - name: "generate-25-1"
    input: {tickets: [["JFA", "JNB"], ["BOG", "LIM"], ["JFK", "JNB"], ["BOG", "AMS"], ["JNB", "JFK"], ["JFA", "BOG"], ["JNB", "OSL"], ["JNB", "JFK"], ["JFK", "AMS"], ["JNB", "AMS"], ["AMS", "JNB"], ["LIM", "JFA"], ["AMS", "BOG"], ["AMS", "LIM"], ["JFK", "JFA"], ["LIM", "JNB"]]}
    output: ["JFK", "AMS", "BOG", "AMS", "JNB", "AMS", "LIM", "JFA", "BOG", "LIM", "JNB", "JFK", "JFA", "JNB", "JFK", "JNB", "OSL"]
  - name: "generate-25-2"
    input: {tickets: [["JFK", "AMS"], ["LIM", "JFK"], ["JFK", "BOG"], ["JNB", "BOG"], ["BOG", "AKL"], ["AMS", "JNB"], ["BOG", "JFK"], ["BOG", "LIM"], ["AKL", "AMS"], ["JFK", "JNB"], ["AKL", "BOG"], ["AMS", "JNB"], ["AMS", "JFK"], ["JNB", "AKL"], ["JNB", "AMS"], ["AKL", "AMS"], ["BOG", "AKL"], ["AMS", "BOG"]]}
    output: ["JFK", "AMS", "BOG", "AKL", "AMS", "JFK", "BOG", "AKL", "AMS", "JNB", "AKL", "BOG", "JFK", "JNB", "AMS", "JNB", "BOG", "LIM", "JFK"]
  - name: "generate-25-3"
    input: {tickets: [["BOG", "JNB"], ["JFK", "ZRH"], ["LIM", "JNB"], ["JFK", "BOG"], ["JFK", "AKL"], ["JFK", "JNB"], ["LIM", "BOG"], ["ZRH", "JNB"], ["JNB", "LIM"], ["ZRH", "LIM"], ["LIM", "JFK"], ["ZRH", "BOG"], ["JNB", "ZRH"], ["BOG", "JFK"], ["JNB", "JFK"], ["ZRH", "BOG"], ["JFK", "JNB"], ["BOG", "ZRH"], ["BOG", "LIM"], ["AKL", "JFK"], ["JNB", "LIM"], ["JNB", "BOG"], ["LIM", "JFK"], ["JFK", "ZRH"]]}
    output: ["JFK", "AKL", "JFK", "BOG", "JFK", "JNB", "BOG", "JNB", "JFK", "JNB", "LIM", "BOG", "LIM", "JFK", "ZRH", "BOG", "ZRH", "JNB", "LIM", "JFK", "ZRH", "LIM", "JNB", "ZRH", "BOG"]
  - name: "generate-25-4"
    input: {tickets: [["JFK", "AKL"], ["OSL", "AKL"], ["AMS", "JFK"], ["JFK", "AMS"], ["AKL", "AMS"], ["AKL", "JFK"], ["ZRH", "JFK"], ["AKL", "ZRH"], ["JFK", "ZRH"], ["JFK", "AKL"], ["JFK", "AMS"], ["AMS", "ZRH"], ["ZRH", "JFK"], ["AKL", "OSL"], ["JFK", "AKL"], ["ZRH", "OSL"], ["AKL", "JFK"], ["AMS", "AKL"]]}
    output: ["JFK", "AKL", "AMS", "AKL", "JFK", "AKL", "JFK", "AKL", "OSL", "AKL", "ZRH", "JFK", "AMS", "JFK", "AMS", "ZRH", "JFK", "ZRH", "OSL"]
  - name: "generate-25-5"
    input: {tickets: [["AKL", "JNB"], ["ZRH", "OSL"], ["JFA", "OSL"], ["ZRH", "JNB"], ["JNB", "OSL"], ["OSL", "JFA"], ["ZRH", "AKL"], ["JFK", "ZRH"], ["JNB", "OSL"], ["OSL", "ZRH"], ["ZRH", "OSL"], ["OSL", "JFA"], ["JFA", "ZRH"], ["OSL", "ZRH"]]}
    output: ["JFK", "ZRH", "AKL", "JNB", "OSL", "JFA", "OSL", "JFA", "ZRH", "JNB", "OSL", "ZRH", "OSL", "ZRH", "OSL"]
  - name: "generate-25-6"
    input: {tickets: [["JFA", "ZRH"], ["ZRH", "JFK"], ["BOG", "LIM"], ["BOG", "OSL"], ["ZRH", "OSL"], ["LIM", "OSL"], ["OSL", "AKL"], ["JFK", "AKL"], ["JFK", "LIM"], ["OSL", "LIM"], ["OSL", "BOG"], ["JFK", "JFA"], ["AKL", "LIM"], ["LIM", "ZRH"], ["LIM", "JFK"], ["LIM", "ZRH"], ["ZRH", "BOG"], ["ZRH", "BOG"], ["BOG", "ZRH"]]}
    output: ["JFK", "AKL", "LIM", "JFK", "JFA", "ZRH", "BOG", "LIM", "OSL", "BOG", "OSL", "LIM", "ZRH", "BOG", "ZRH", "JFK", "LIM", "ZRH", "OSL", "AKL"]
  - name: "generate-25-7"
    input: {tickets: [["LIM", "JNB"], ["OSL", "AKL"], ["JFK", "JFA"], ["JFA", "JNB"], ["AKL", "JFA"], ["OSL", "LIM"], ["JFA", "AKL"], ["JFA", "AKL"], ["JFA", "AKL"], ["LIM", "JFK"], ["JNB", "JFK"], ["JNB", "OSL"], ["JFK", "JFA"], ["JFA", "LIM"], ["AKL", "OSL"], ["OSL", "JFA"], ["JFA", "JFK"], ["JFK", "JFA"], ["AKL", "JFA"], ["JFK", "OSL"], ["AKL", "JFA"]]}
    output: ["JFK", "JFA", "AKL", "JFA", "AKL", "JFA", "AKL", "JFA", "JFK", "JFA", "JNB", "JFK", "JFA", "LIM", "JFK", "OSL", "AKL", "OSL", "LIM", "JNB", "OSL", "JFA"]
  - name: "generate-25-8"
    input: {tickets: [["JFK", "JNB"], ["LIM", "JFK"], ["JFK", "JNB"], ["JFK", "JNB"], ["LIM", "JNB"], ["JFK", "JNB"], ["JFK", "LIM"], ["JNB", "JFK"], ["JFK", "JNB"], ["JNB", "LIM"], ["LIM", "JNB"], ["JNB", "JFK"], ["LIM", "JFK"], ["JFK", "JNB"], ["JNB", "JFK"], ["JNB", "LIM"], ["JNB", "JFK"], ["JNB", "LIM"], ["JFK", "JNB"], ["JNB", "LIM"], ["JNB", "JFK"]]}
    output: ["JFK", "JNB", "JFK", "JNB", "JFK", "JNB", "JFK", "JNB", "JFK", "JNB", "JFK", "JNB", "LIM", "JFK", "JNB", "LIM", "JFK", "LIM", "JNB", "LIM", "JNB", "LIM"]
  - name: "generate-25-9"
    input: {tickets: [["JFK", "AKL"], ["AMS", "BOG"], ["AKL", "BOG"], ["BOG", "AKL"], ["AMS", "AKL"], ["JFK", "BOG"], ["BOG", "AKL"], ["BOG", "JFK"], ["AKL", "AMS"], ["AKL", "JFK"], ["JFK", "BOG"], ["BOG", "JFK"], ["BOG", "JFK"], ["BOG", "AKL"], ["AKL", "BOG"], ["JFK", "AMS"], ["AMS", "BOG"], ["AKL", "BOG"], ["BOG", "AKL"], ["AKL", "AMS"], ["BOG", "AKL"], ["JFK", "AKL"], ["AKL", "AMS"], ["JFK", "BOG"], ["AMS", "JFK"]]}
    output: ["JFK", "AKL", "AMS", "AKL", "AMS", "BOG", "AKL", "AMS", "BOG", "AKL", "BOG", "AKL", "BOG", "AKL", "BOG", "AKL", "JFK", "AMS", "JFK", "BOG", "JFK", "BOG", "JFK", "BOG", "JFK", "AKL"]
  - name: "generate-25-10"
    input: {tickets: [["AMS", "OSL"], ["JFK", "AMS"], ["JFK", "JNB"], ["JNB", "AMS"], ["JNB", "JFK"], ["OSL", "AMS"], ["JFK", "OSL"], ["OSL", "AMS"], ["JFA", "JFK"], ["JFK", "JFA"], ["AMS", "JNB"], ["JFK", "JFA"], ["JNB", "OSL"], ["OSL", "JFK"], ["OSL", "JFK"], ["OSL", "AMS"], ["AMS", "OSL"], ["AMS", "JFA"], ["JFA", "OSL"], ["JFA", "JNB"]]}
    output: ["JFK", "AMS", "JFA", "JFK", "JFA", "JNB", "AMS", "JNB", "JFK", "JFA", "OSL", "AMS", "OSL", "AMS", "OSL", "JFK", "JNB", "OSL", "JFK", "OSL", "AMS"]
  - name: "generate-25-11"
    input: {tickets: [["OSL", "JNB"], ["JNB", "JFK"], ["LIM", "JNB"], ["OSL", "LIM"], ["JNB", "LIM"], ["JFK", "JFA"], ["JFA", "JFK"], ["JNB", "OSL"], ["OSL", "JNB"], ["JFA", "OSL"], ["LIM", "OSL"], ["JFK", "LIM"], ["JFK", "LIM"], ["LIM", "JFA"]]}
    output: ["JFK", "JFA", "JFK", "LIM", "JFA", "OSL", "JNB", "JFK", "LIM", "JNB", "LIM", "OSL", "JNB", "OSL", "LIM"]
  - name: "generate-25-12"
    input: {tickets: [["AKL", "AMS"], ["JFK", "AMS"], ["AMS", "JFK"], ["AMS", "AKL"], ["JFK", "AMS"], ["AMS", "AKL"], ["AMS", "JFK"], ["AKL", "JFK"], ["JFK", "AMS"], ["JFK", "AMS"], ["AMS", "AKL"], ["AKL", "JFK"], ["AMS", "AKL"], ["AKL", "AMS"]]}
    output: ["JFK", "AMS", "AKL", "AMS", "AKL", "AMS", "AKL", "JFK", "AMS", "AKL", "JFK", "AMS", "JFK", "AMS", "JFK"]
  - name: "generate-25-13"
    input: {tickets: [["AKL", "AMS"], ["AMS", "AKL"], ["BOG", "AKL"], ["AKL", "AMS"], ["AKL", "JFK"], ["AMS", "JFK"], ["AKL", "BOG"], ["JFK", "AMS"], ["BOG", "JFK"], ["BOG", "AMS"], ["JFK", "AKL"], ["JFK", "AKL"], ["BOG", "AMS"], ["AMS", "AKL"], ["BOG", "JFK"], ["JFK", "BOG"], ["JFK", "BOG"], ["AMS", "BOG"], ["AKL", "AMS"], ["AKL", "AMS"], ["AMS", "BOG"], ["JFK", "AKL"], ["AMS", "AKL"], ["AKL", "JFK"], ["AMS", "JFK"]]}
    output: ["JFK", "AKL", "AMS", "AKL", "AMS", "AKL", "AMS", "AKL", "AMS", "BOG", "AKL", "BOG", "AMS", "BOG", "AMS", "JFK", "AKL", "JFK", "AKL", "JFK", "AMS", "JFK", "BOG", "JFK", "BOG", "JFK"]
  - name: "generate-25-14"
    input: {tickets: [["JFK", "ZRH"], ["ZRH", "JFK"], ["AKL", "JFK"], ["ZRH", "AKL"], ["AKL", "JFK"], ["JFK", "ZRH"], ["ZRH", "AKL"], ["AKL", "JFK"], ["ZRH", "JFK"], ["JFK", "AKL"], ["ZRH", "JFK"], ["JFK", "ZRH"], ["AKL", "ZRH"], ["ZRH", "AKL"], ["JFK", "ZRH"], ["JFK", "ZRH"], ["AKL", "ZRH"], ["ZRH", "AKL"], ["AKL", "ZRH"], ["ZRH", "AKL"]]}
    output: ["JFK", "AKL", "JFK", "ZRH", "AKL", "JFK", "ZRH", "AKL", "JFK", "ZRH", "AKL", "ZRH", "AKL", "ZRH", "AKL", "ZRH", "JFK", "ZRH", "JFK", "ZRH", "JFK"]
  - name: "generate-25-15"
    input: {tickets: [["JFK", "JFA"], ["JFA", "JFK"], ["OSL", "BOG"], ["OSL", "BOG"], ["BOG", "JFK"], ["JFA", "OSL"], ["JFK", "OSL"], ["JFK", "OSL"], ["JFK", "OSL"], ["OSL", "JFK"], ["OSL", "JFK"], ["BOG", "JFA"], ["JFK", "OSL"], ["JFA", "JFK"], ["JFK", "JFA"]]}
    output: ["JFK", "JFA", "JFK", "JFA", "JFK", "OSL", "BOG", "JFA", "OSL", "BOG", "JFK", "OSL", "JFK", "OSL", "JFK", "OSL"]
  - name: "generate-25-16"
    input: {tickets: [["OSL", "LIM"], ["OSL", "JFK"], ["LIM", "ZRH"], ["ZRH", "OSL"], ["JFK", "ZRH"], ["OSL", "JFK"], ["ZRH", "OSL"], ["ZRH", "OSL"], ["ZRH", "LIM"], ["JFK", "ZRH"], ["LIM", "ZRH"], ["JFK", "LIM"], ["LIM", "JFK"]]}
    output: ["JFK", "LIM", "JFK", "ZRH", "LIM", "ZRH", "OSL", "JFK", "ZRH", "OSL", "LIM", "ZRH", "OSL", "JFK"]
  - name: "generate-25-17"
    input: {tickets: [["JFK", "JNB"], ["JFK", "JFA"], ["JFA", "JNB"], ["JFA", "JFK"], ["JFK", "JNB"], ["JNB", "JFA"], ["JNB", "JFA"], ["JFK", "JNB"], ["JNB", "JFA"], ["JFK", "JNB"], ["JFA", "JFK"], ["JNB", "JFA"], ["JFA", "JNB"], ["JFA", "JFK"], ["JNB", "JFK"], ["JFK", "JFA"], ["JFA", "JFK"]]}
    output: ["JFK", "JFA", "JFK", "JFA", "JFK", "JNB", "JFA", "JFK", "JNB", "JFA", "JFK", "JNB", "JFA", "JNB", "JFA", "JNB", "JFK", "JNB"]
  - name: "generate-25-18"
    input: {tickets: [["JFK", "AMS"], ["AMS", "OSL"], ["OSL", "AMS"], ["JFK", "JFA"], ["AMS", "JFA"], ["JFK", "OSL"], ["OSL", "JFA"], ["JFA", "JFK"], ["JFA", "OSL"], ["JFK", "OSL"], ["OSL", "JFK"], ["JFA", "AMS"], ["JFA", "AMS"], ["JFA", "JFK"], ["OSL", "JFA"], ["AMS", "JFA"]]}
    output: ["JFK", "AMS", "JFA", "AMS", "JFA", "AMS", "OSL", "JFA", "JFK", "JFA", "JFK", "OSL", "JFA", "OSL", "JFK", "OSL", "AMS"]
  - name: "generate-25-19"
    input: {tickets: [["AKL", "OSL"], ["OSL", "JFK"], ["JFK", "AKL"], ["OSL", "JFK"], ["OSL", "AKL"], ["AKL", "JFK"], ["AKL", "OSL"], ["JFK", "AKL"], ["JFK", "OSL"], ["OSL", "JFK"], ["JFK", "OSL"], ["JFK", "AKL"], ["AKL", "JFK"], ["JFK", "AKL"], ["OSL", "JFK"], ["AKL", "JFK"], ["JFK", "OSL"], ["AKL", "OSL"], ["JFK", "AKL"]]}
    output: ["JFK", "AKL", "JFK", "AKL", "JFK", "AKL", "JFK", "AKL", "OSL", "AKL", "OSL", "JFK", "AKL", "OSL", "JFK", "OSL", "JFK", "OSL", "JFK", "OSL"]
  - name: "generate-25-20"
    input: {tickets: [["JFK", "AKL"], ["JFK", "OSL"], ["ZRH", "AKL"], ["AKL", "OSL"], ["OSL", "AKL"], ["AKL", "OSL"], ["OSL", "JFK"], ["AKL", "JFK"], ["OSL", "AKL"], ["OSL", "AKL"], ["ZRH", "JFK"], ["JFK", "AKL"], ["AKL", "OSL"], ["AKL", "JFK"], ["JFK", "AKL"], ["AKL", "ZRH"], ["AKL", "ZRH"]]}
    output: ["JFK", "AKL", "JFK", "AKL", "JFK", "AKL", "OSL", "AKL", "OSL", "AKL", "OSL", "AKL", "ZRH", "AKL", "ZRH", "JFK", "OSL", "JFK"]
  - name: "worst-300-1"
    generate: {with: worst, size: 300, seed: 300001, digest: afc6d4fb7b98b76a2179378bf1f83d00}
    output_digest: "9245a81af91f37e49e7027b9fce0874d"
  - name: "worst-300-2"
    generate: {with: worst, size: 300, seed: 300002, digest: b96bb9aa15843b78d00ee671bbcf67bf}
    output_digest: "5fac771e0c7a2575b46b9f5809021e75"
  - name: "trap-300-1"
    generate: {with: trap, size: 300, seed: 300001, digest: af48588e580adec7f36ece9f40bdd21e}
    output_digest: "c8bd1d5d509f2683a235340fd4dcdecb"
