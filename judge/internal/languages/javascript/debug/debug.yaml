debuggers:
  - {name: node inspect, tools: ["{tool}"], keys: "n next, s step in, exec NAME print, sb(LINE) break, c continue, list(9), .exit quit"}
files: [{from: debug/chalkboard_debug.cjs, to: chalkboard_debug.cjs}]
