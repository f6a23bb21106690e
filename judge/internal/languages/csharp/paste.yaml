# C's table reads its declarations.
preamble: '^\s*using [\w.]+;\s*$'
types:
  uint32: uint
