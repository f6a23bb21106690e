# The built-in languages. docs/languages.md explains each key and placeholder.

c:
  name: C
  extensions: [.c]
  time_factor: 1
  install: install gcc or clang (apt install gcc, or xcode-select --install on macOS)
  tools: [gcc, cc, clang]
  flags: -O2 -std=gnu17 -DONLINE_JUDGE
  prefer: &static
    # Before glibc 2.34 a static link drops parts of libpthread that threads need.
    # Stack probes make a local array past the limit run out of memory, not crash.
    - -static -fstack-clash-protection -fuse-ld=gold -fno-use-linker-plugin -Wl,--whole-archive -lpthread -Wl,--no-whole-archive
    - -static -fstack-clash-protection -Wl,--whole-archive -lpthread -Wl,--no-whole-archive
    - ""
  debug_flags: -O0 -g -fno-omit-frame-pointer
  debug_prefer: &sanitizers
    - -fsanitize=address,undefined -fno-sanitize-recover=all
    - ""
  compile: "{tool} -pipe -pthread {flags} {sources} -o {out}/program -lm"
  run: "{dir}/program"
  debug_env: &sanitizer-options
    - ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0:quarantine_size_mb=16
    - UBSAN_OPTIONS=print_stacktrace=1
  out_of_memory: ["memory allocation failed: ", "AddressSanitizer: out of memory", "AddressSanitizer: allocator is out of memory"]
  hello: |
    #include <stdio.h>
    int main(void) { puts("hello"); }

cpp:
  name: C++
  aliases: [c++, cxx, cc, g++]
  extensions: [.cpp, .cc, .cxx, .c++]
  time_factor: 1
  install: install g++ or clang++ (apt install g++, or xcode-select --install on macOS)
  tools: [g++, c++, clang++]
  flags: -O2 -std=gnu++2a -DONLINE_JUDGE
  prefer: *static
  debug_flags: -O0 -g -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS
  debug_prefer: *sanitizers
  compile: "{tool} -pipe -pthread {flags} {sources} -o {out}/program"
  run: "{dir}/program"
  debug_env: *sanitizer-options
  out_of_memory: ["std::bad_alloc", "memory allocation failed: ", "AddressSanitizer: out of memory", "AddressSanitizer: allocator is out of memory"]
  hello: |
    #include <cstdio>
    int main() { delete new int; std::puts("hello"); }

go:
  name: Go
  aliases: [golang]
  extensions: [.go]
  time_factor: 1
  install: install Go from https://go.dev/dl/
  tools: [go]
  debug_flags: -N -l
  compile: "{tooldir}/compile -p main -complete -dwarf=false -trimpath {src} -importcfg {importcfg} -pack -o {tmp}/main.a {flags} {sources}"
  link: "{tooldir}/link -s -w -importcfg {importcfg} -buildmode=exe -o {out}/program {tmp}/main.a"
  run: "{dir}/program"
  env: ["GOMEMLIMIT={heap_mib}MiB", GOMAXPROCS=1]
  overhead_mib: 40
  out_of_memory: ["runtime: out of memory", "fatal error: out of memory", "runtime: cannot allocate memory", "runtime: goroutine stack exceeds"]
  hello: |
    package main

    import "os"

    func main() { os.Stdout.WriteString("hello\n") }

python:
  name: Python
  aliases: [py, python3]
  extensions: [.py]
  time_factor: 5
  install: install Python 3.8 or later (apt install python3, or brew install python)
  tools: [python3, python]
  debug_flags: -X faulthandler
  compile: "{tool} -S -B {flags} .judge/check.py {out} {sources}"
  run: "{tool} -S -B {flags} {dir}/.judge/start.py {dir}/{main}"
  env: [PYTHONHASHSEED=0, PYTHONUTF8=1, PYTHONINTMAXSTRDIGITS=0, "JUDGE_PACKAGES={packages}"]
  out_of_memory: ["\nMemoryError", "ArrayMemoryError"]
  hello: |
    print("hello")

java:
  name: Java
  extensions: [.java]
  time_factor: 2
  install: install a JDK, 11 or later (apt install default-jdk-headless, or brew install openjdk)
  tools: [javac]
  flags: -g # so that a NullPointerException names the variable
  compile: >-
    {tool} -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Xshare:auto -J-Xss64m -J-Xms64m -J-Xmx1g
    -J-Dfile.encoding=UTF-8 -encoding UTF-8 -proc:none -implicit:none -nowarn -XDstringConcat=inline
    {flags} -d {out} {sources}
  run: >-
    {home}/bin/java -XX:+UseSerialGC -XX:-UsePerfData -Xshare:auto -Xlog:disable -XX:+DisplayVMOutputToStderr
    -XX:ActiveProcessorCount=1 -Xmx{heap_mib}m -Xms{start_mib}m -Xmn{nursery_mib}m
    -Xss{stack_kib}k -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 -Duser.language=en -Duser.country=US
    -DONLINE_JUDGE=true {run_flags} -cp {dir} {class}
  debug_run_flags: -ea -XX:-OmitStackTraceInFastThrow
  overhead_mib: 56
  out_of_memory: [java.lang.OutOfMemoryError]
  hello: |
    public class Main {
        public static void main(String[] args) { System.out.println("hello"); }
    }

javascript:
  name: JavaScript
  aliases: [js, node, nodejs]
  extensions: [.js, .mjs, .cjs]
  time_factor: 2
  install: install Node.js 18 or later (apt install nodejs, or brew install node)
  tools: [node, nodejs]
  compile: "{tool} --no-warnings --experimental-vm-modules {flags} .judge/check.cjs {out} {main} {sources}"
  run: >-
    {tool} --stack-size={stack_kib} --max-old-space-size={heap_mib} --max-semi-space-size=8 --v8-pool-size=1
    {flags} --require {dir}/.judge/start.cjs {dir}/{main}
  debug_flags: --trace-uncaught --stack-trace-limit=50
  overhead_mib: 80
  out_of_memory: [JavaScript heap out of memory, Array buffer allocation failed, Fatal JavaScript invalid size error, Fatal JavaScript out of memory, Fatal javascript OOM, Fatal process out of memory]
  hello: |
    console.log("hello");

rust:
  name: Rust
  aliases: [rs]
  extensions: [.rs]
  time_factor: 1
  install: install Rust from https://rustup.rs (it links with gcc or clang)
  tools: [rustc]
  flags: -O --edition=2021
  prefer:
    - -C target-feature=+crt-static -C relocation-model=static -C strip=debuginfo
    - ""
  debug_flags: -g -C opt-level=0 -C debug-assertions=on -C overflow-checks=on
  compile: "{tool} --crate-name solution --cap-lints allow {flags} {main} -o {out}/program"
  run: "{dir}/program"
  env: ["RUST_MIN_STACK={stack_bytes}"]
  debug_env: [RUST_BACKTRACE=1]
  out_of_memory: ["memory allocation of "]
  hello: |
    fn main() { println!("hello"); }
