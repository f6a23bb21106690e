counts: loop rounds, calls and lambdas
budget: 5000000
unseen: PriorityQueue|Tree(?:Map|Set)|[sS]ort|binarySearch
tick: ""
edits:
  - {match: '(?m)\b(?:(?:for|while)\s*\(.*\)|do|fun\s[^={}]*)\s*\{()', with: " ChalkboardProbe.tick(); "}
  - {match: '\bwhile\s*\(()', with: "ChalkboardProbe.tick() || "}
  - {match: '(?m)\bfor\s*\([^()\n]*(?:\([^()\n]*\)[^()\n]*)*\)()[ \t]+[^\s{]', with: " if (ChalkboardProbe.tick()) {} else"}
  - {match: '\bfun\s[^={}]*\)\s*:[^={}]*=()', with: " if (ChalkboardProbe.tick()) TODO() else"}
  # A lambda that a function of the library calls for each item, after its parameters if it has any.
  - match: '(?:\brepeat\s*\(.*\)|\b\w*(?:Array|List)\s*\([^()\n]*\)|\.(?:forEach|map|flatMap|filter|count|any|all|none|sumOf|m(?:in|ax)(?:Of|By)|fold|reduce|indexOf|first|last|find|groupBy|associate)\w*(?:\s*\([^()\n]*\))?)[ \t]*\{(?:[\w\s,():]*->)?()'
    with: " ChalkboardProbe.tick(); "
append: chalkboard_probe.kt
