counts: basic blocks
holds: peak heap and stack
budget: 30000000
tally:
  # The counter goes in last, so a loop must still have its rounds by then.
  flags: >-
    -C no-vectorize-loops -C no-vectorize-slp -C llvm-args=-unroll-runtime=false -C passes=sancov-module
    -C llvm-args=-sanitizer-coverage-level=3 -C llvm-args=-sanitizer-coverage-trace-pc-guard
  case: 2ms
  byte: 15ns
  step: 4ns
grain: 64
files: [chalkboard_probe.rs]
trailer: "\nmod chalkboard_probe;\n"
flags: >-
  -C opt-level=0 -C debug-assertions=off -C passes=sancov-module
  -C llvm-args=-sanitizer-coverage-level=3 -C llvm-args=-sanitizer-coverage-trace-pc
program_flags: --cfg chalkboard_whole
