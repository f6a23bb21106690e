counts: basic blocks
holds: peak heap and stack
budget: 30000000
grain: 64
files: [chalkboard_probe.rs]
trailer: "\nmod chalkboard_probe;\n"
flags: >-
  -C opt-level=0 -C debug-assertions=off -C passes=sancov-module
  -C llvm-args=-sanitizer-coverage-level=3 -C llvm-args=-sanitizer-coverage-trace-pc
program_flags: --cfg chalkboard_whole
