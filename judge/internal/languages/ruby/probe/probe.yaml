counts: lines, blocks and built-in work
budget: 400000
unseen: Heap|PriorityQueue|TreeMap
files: [chalkboard_probe.rb]
env: ["RUBYOPT=-rchalkboard_probe", "RUBYLIB={dir}"]
