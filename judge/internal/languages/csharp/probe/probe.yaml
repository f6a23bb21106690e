counts: loop rounds, calls and library work
budget: 5000000
tally: {case: 15ms, byte: 100ns, step: 10ns}
unseen: PriorityQueue|Sorted(?:Set|Dictionary|List)|BinarySearch|\)\s*\.Order
files: [ChalkboardProbe.cs]
tick: ChalkboardProbe.Tick()
body: '(\))\s*\{|=>\s*\{'
edits:
  - {match: '\bforeach\s*\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)()\s*[^\s{]', with: " if (ChalkboardProbe.Tick()) {} else"}
  # A method that is one expression.
  - {match: '\b(?:int|long|bool|double|string|\w+Node)\s+\w+\s*\([^()]*\)\s*=>()\s*[^\s{]', with: " ChalkboardProbe.Tick() ? default :"}
  # Work that goes by the size of its receiver. A name with a capital may be a class.
  - {match: '(?:\b[a-z_]\w*|\.Keys|\.Values|\])()\.(?:Contains|(?:Last)?IndexOf)\([^,()]*[()]', with: .cb_searches()}
  - match: '(?:\b[a-z_]\w*|\.Keys|\.Values|\])()\s*\.(?:(?:Sum|Average|Max|Min|Reverse|Distinct)\(\)|(?:Sum|Count|Any|All|M(?:ax|in)(?:By)?|Where|Select|GroupBy|Exists|Find\w*|RemoveAll)\(\s*\w+\s*=>|(?:Aggregate|ContainsValue|SequenceEqual)\()'
    with: .cb_reads()
  - {match: '(?:\b[a-z_]\w*|\.Keys|\.Values|\])()\s*\.(?:Sort|Order(?:By)?(?:Descending)?)\(', with: .cb_sorts()}
  - {match: '(?:\b[a-z_]\w*|\])()\.(?:Remove\(|(?:RemoveAt|Insert)\(0\b)', with: .cb_shifts()}
  - {match: '\bArray\.Sort\(\s*[\w.]+()\s*(?:,[^,()]*[()]|\))', with: .cb_sorts()}
  - {match: '\bArray\.(?:Fill|Reverse|IndexOf)\(\s*[\w.]+()\s*(?:,[^,()]*)?\)', with: .cb_walks()}
  # Work that goes by the size of its result.
  - match: '(?:\.(?:To(?:Array|List|CharArray|HashSet|String)|Substring|GetRange|Split|Replace|Clone)|\b[sS]tring\.Join|\bnew\s+(?:string|(?:List|HashSet|Queue|Stack)<[\w<>\[\], ]+>))\((?:[^()]|\([^()]*\))*\)()\s*[^\s{]'
    with: .cb_walks()
  - {match: '\w\[[^\[\]\n]*\.\.[^\[\]\n]*\]()', with: .cb_walks()}
  - {match: '[^.\w]((\w+)\s*\+=)', with: "${2} += ${2}.cb_joins() ? default :"}
