cases:
  - input: {calls: ["TimeMap", "set", "set", "get", "get", "get"], args: [[], ["door", "open", 3], ["door", "shut", 8], ["door", 7], ["door", 8], ["door", 2]]}
    output: [null, null, null, "open", "shut", ""]
    sample: true
    note: The door is open from time 3 and shut from time 8. At time 2 it has no value yet.
  - input: {calls: ["TimeMap", "set", "get", "get"], args: [[], ["lamp", "on", 5], ["fan", 9], ["lamp", 9]]}
    output: [null, null, "", "on"]
    sample: true
    note: Each key has its own history.
