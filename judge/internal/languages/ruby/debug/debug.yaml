debuggers:
  - {name: rdbg, tools: ["{home}/bin/rdbg", rdbg], keys: "n next, s step in, p NAME print, b LINE break, c continue, l list, q! quit"}
install: install the debug gem (gem install debug), which Ruby 3.1 and later come with
pauses:
  - {match: '(?:^|[^.\w])(binding\.(?:break|b|irb)|debugger)\b', with: "nil"}
in_place: true
files: [{from: debug/chalkboard_debug.rb, to: chalkboard_debug.rb}]
