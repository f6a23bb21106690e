counts: loop rounds, calls and library work
holds: peak live heap and stack
budget: 5000000
grain: 160
rank: 1
files: [chalkboard_probe.go.txt]
