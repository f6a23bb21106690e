debuggers:
  - {name: pdb, tools: ["{tool}"], keys: "n next, s step in, p NAME print, b LINE break, c continue, ll list, q quit"}
pauses:
  - {match: '(?:^|[^.\w])((?:breakpoint|pdb\.set_trace)\s*\(\s*\))', with: None}
in_place: true
files: [{from: debug/chalkboard_debug.py, to: chalkboard_debug.py}]
