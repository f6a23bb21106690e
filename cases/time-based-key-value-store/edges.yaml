cases:
  - name: empty map
    input: {calls: ["TimeMap", "get"], args: [[], ["a", 1]]}
    output: [null, ""]
  - name: widest gap
    input: {calls: ["TimeMap", "set", "get"], args: [[], ["a", "x", 1], ["a", 10000000]]}
    output: [null, null, "x"]
  - name: nearest time is too late
    input: {calls: ["TimeMap", "set", "set", "get"], args: [[], ["a", "x", 1], ["a", "y", 10], ["a", 9]]}
    output: [null, null, null, "x"]
  - name: same question after a set
    input: {calls: ["TimeMap", "get", "set", "get"], args: [[], ["a", 5], ["a", "x", 2], ["a", 5]]}
    output: [null, "", null, "x"]
  - name: key and time run together
    input: {calls: ["TimeMap", "set", "get"], args: [[], ["a1", "x", 1], ["a", 11]]}
    output: [null, null, ""]
  - name: late value at the exact time
    input: {calls: ["TimeMap", "set", "get"], args: [[], ["a", "zzzz", 4], ["a", 4]]}
    output: [null, null, "zzzz"]
  - name: a key that objects inherit
    input: {calls: ["TimeMap", "get", "set", "get"], args: [[], ["constructor", 1], ["constructor", "a", 1], ["constructor", 1]]}
    output: [null, "", null, "a"]
