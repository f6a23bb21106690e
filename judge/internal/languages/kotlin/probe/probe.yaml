counts: loop rounds, calls, lambdas and library work
budget: 5000000
tally: {case: 20ms, byte: 150ns, step: 10ns}
unseen: PriorityQueue|Tree(?:Map|Set)|toSorted|binarySearch
tick: ""
edits:
  - {match: '(?m)\b(?:(?:for|while)\s*\(.*\)|do|fun\s[^={}]*)\s*\{()', with: " ChalkboardProbe.tick(); "}
  - {match: '\bwhile\s*\(()', with: "ChalkboardProbe.tick() || "}
  - {match: '(?m)\bfor\s*\([^()\n]*(?:\([^()\n]*\)[^()\n]*)*\)()[ \t]+[^\s{]', with: " if (ChalkboardProbe.tick()) {} else"}
  - {match: '\bfun\s[^={}]*\)\s*:[^={}]*=()', with: " if (ChalkboardProbe.tick()) TODO() else"}
  # A lambda that a function of the library calls for each item, after its parameters if it has any.
  - match: '(?:\brepeat\s*\(.*\)|\b\w*(?:Array|List)\s*\([^()\n]*\)|\.(?:forEach|map|flatMap|filter|count|any|all|none|sumOf|m(?:in|ax)(?:Of|By)|fold|reduce|indexOf|first|last|find|groupBy|associate)\w*(?:\s*\([^()\n]*\))?)[ \t]*\{(?:[\w\s,():]*->)?()'
    with: " ChalkboardProbe.tick(); "
  # Work that goes by the size of its receiver. A name with a capital may be a class.
  - {match: '(?:\b[a-z_]\w*|[\])])()\.(?:contains|indexOf|lastIndexOf)\([^,()]*[()]', with: .cb_searches()}
  - {match: '(?m)(?:\b(?:if|while)\s*\(|&&|\|\||=|\breturn|\{)[\w.\[\]+ ''-]+ !?in\s+[a-z_]\w*()[ \t]*(?:[)}&|]|$)', with: .cb_searches()}
  - {match: '(?:\b[a-z_]\w*|[\])])()\s*\.(?:(?:sum|average|m(?:ax|in)(?:OrNull)?|reverse|distinct)\(\)|containsValue\()', with: .cb_reads()}
  - {match: '(?:\b[a-z_]\w*|[\])])()\s*\.(?:fill\([^,()]*\)|contentEquals\()', with: .cb_walks()}
  - {match: '(?:\b[a-z_]\w*|[\])])()\s*\.sort(?:ed)?(?:Array)?(?:(?:Descending)?\(\)|(?:By|With)\w*\s*[({])', with: .cb_sorts()}
  - {match: '\b(?:Arrays|Collections)\.sort\(\s*[\w.]+()\s*(?:,[^,()]*[()]|\))', with: .cb_sorts()}
  - {match: '(?:\b[a-z_]\w*|[\])])()\.(?:removeFirst\(\)|removeAt\(0\)|add\(0,)', with: .cb_shifts()}
  # Work that goes by the size of its result.
  - match: '(?:\.(?:to(?:Mutable)?(?:List|Set)|to[A-Z]\w*Array|(?:joinTo|to)String|copyOf(?:Range)?|clone|substring|(?:drop|take)(?:Last)?|slice(?:Array)?|reversed|split|replace)|\b(?:ArrayList|HashSet))\((?:[^()]|\([^()]*\))*\)()[ \t]*[^ \t{]'
    with: .cb_walks()
  - {match: '[^.\w]((\w+)\s*\+=)', with: "${2} += ${2}.cb_joins() ?:"}
append: chalkboard_probe.kt
