counts: loop rounds, calls and library work
budget: 5000000
tally: {case: 20ms, byte: 150ns, step: 10ns}
tick: ChalkboardProbe.tick()
body: '(\))\s*(?:throws[\w\s,.]+)?\{|->\s*\{'
append: chalkboard_probe.java
