debuggers:
  - {name: gdb, tools: [gdb], keys: "n next, s step in, p NAME print, b LINE break, c continue, l list, q quit"}
  - {name: lldb, tools: [lldb], keys: "n next, s step in, v NAME print, b LINE break, c continue, l list, q quit"}
install: install gdb or lldb (apt install gdb, or xcode-select --install on macOS)
