counts: lines, blocks and built-in work
budget: 400000
tally: {per_step: 1.5, case: 20ms, byte: 150ns, step: 200ns}
unseen: Heap|PriorityQueue|TreeMap
files: [chalkboard_probe.rb]
env: ["RUBYOPT=-rchalkboard_probe", "RUBYLIB={dir}"]
