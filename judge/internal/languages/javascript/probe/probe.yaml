counts: loop rounds, calls and built-in work
budget: 5000000
tally: {case: 12ms, byte: 80ns, step: 10ns}
unseen: PriorityQueue|(?:Min|Max)Heap|_\.sort
files: [chalkboard_probe.cjs]
env: ['NODE_OPTIONS=--require "{dir}/chalkboard_probe.cjs"']
tick: cb_tick()
body: '(\))\s*\{|=>\s*\{'
edits:
  # A missing semicolon hides where an arrow's expression ends, so this adds no bracket.
  - {match: '=>()\s*[^\s{]', with: ' cb_tick() ? 0 :'}
