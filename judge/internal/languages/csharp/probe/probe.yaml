counts: loop rounds and calls
budget: 5000000
unseen: PriorityQueue|Sorted(?:Set|Dictionary|List)|Sort\(|Order(?:By)?(?:Descending)?\(|BinarySearch
files: [ChalkboardProbe.cs]
tick: ChalkboardProbe.Tick()
body: '(\))\s*\{|=>\s*\{'
edits:
  - {match: '\bforeach\s*\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)()\s*[^\s{]', with: " if (ChalkboardProbe.Tick()) {} else"}
  # A method that is one expression.
  - {match: '\b(?:int|long|bool|double|string|\w+Node)\s+\w+\s*\([^()]*\)\s*=>()\s*[^\s{]', with: " ChalkboardProbe.Tick() ? default :"}
