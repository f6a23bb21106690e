counts: loop rounds, calls and library work
budget: 5000000
tick: ChalkboardProbe.tick()
body: '(\))\s*(?:throws[\w\s,.]+)?\{|->\s*\{'
append: chalkboard_probe.java
