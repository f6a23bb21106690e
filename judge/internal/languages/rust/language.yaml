name: Rust
aliases: [rs]
extensions: [.rs]
time_factor: 1
install: install Rust from https://rustup.rs (it links with gcc or clang)
tools: [rustc]
flags: -O
standards: [--edition=2024 --cfg chalkboard_2024, --edition=2021]
prefer:
  - -C target-feature=+crt-static -C relocation-model=static -C strip=debuginfo
  - ""
debug_flags: -g -C opt-level=0 -C debug-assertions=on -C overflow-checks=on
compile: "{tool} --crate-name solution --cap-lints allow {flags} {main} -o {out}/program"
run: "{dir}/program"
env: ["RUST_MIN_STACK={stack_bytes}"]
debug_env: [RUST_BACKTRACE=1]
out_of_memory: ["memory allocation of "]
locate:
  ask:
    - {run: "{tool} --print sysroot", answer: '^(?P<root>.+)'}
    - {run: "{root}/bin/rustc --version", answer: '^(?P<version>.+)'}
  path: "{root}/bin/rustc"
frames: ' +\d+: .*\n +at (?:(?:\S*/)?{file}|/rustc/\S+):\d+.*\n'
kin: cpp
editor: {mode: rust}
hello: |
  fn main() { println!("hello"); }
