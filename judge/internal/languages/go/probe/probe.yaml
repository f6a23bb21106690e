counts: loop rounds, calls and library work
holds: peak live heap and stack
budget: 5000000
tally: {case: 3ms, byte: 25ns, step: 6ns}
grain: 160
rank: 1
files: [chalkboard_probe.go.txt]
