counts: loop rounds, calls and built-in work
holds: peak heap and stack
budget: 250000
tally: {case: 10ms, byte: 150ns, step: 200ns}
grain: 320
rank: 3
unseen: Sorted(?:List|Dict|Set)|PriorityQueue|numpy
files: [chalkboard_probe.py, chalkboard_charges.py, chalkboard_rewrite.py]
main: chalkboard_probe.py
