name: C
extensions: [.c]
time_factor: 1
install: install gcc or clang (apt install gcc, or xcode-select --install on macOS)
tools: [gcc, cc, clang]
flags: -O2 -std=gnu17 -DONLINE_JUDGE
prefer:
  # Before glibc 2.34 a static link drops parts of libpthread that threads need.
  # Stack probes make a local array past the limit run out of memory, not crash.
  - -static -fstack-clash-protection -fuse-ld=gold -fno-use-linker-plugin -Wl,--whole-archive -lpthread -Wl,--no-whole-archive
  - -static -fstack-clash-protection -Wl,--whole-archive -lpthread -Wl,--no-whole-archive
  # Apple's linker links nothing statically, and only it can lift that system's cap on the stack.
  - -Wl,-stack_size,0x20000000
  - ""
debug_flags: -O0 -g -fno-omit-frame-pointer
debug_prefer:
  - -fsanitize=address,undefined -fno-sanitize-recover=all
  - ""
compile: "{tool} -pipe -pthread {flags} {sources} -o {out}/program -lm"
run: "{dir}/program"
debug_env:
  - ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0:quarantine_size_mb=16
  - UBSAN_OPTIONS=print_stacktrace=1
# What LeetCode builds with. C needs some optimisation to link a plain inline function.
check_flags: -O1 -g1 -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all -DCHALKBOARD_CHECKED
check_prefer: # linked in, the libraries take half as long to start, so twice the cases can be checked
  - -static-libasan -static-libubsan -static-libstdc++ -static-libgcc -no-pie
  - ""
check_env:
  - ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0:quarantine_size_mb=16:allocator_may_return_null=1
  - UBSAN_OPTIONS=print_stacktrace=1
out_of_memory: ["memory allocation failed: ", "AddressSanitizer: out of memory", "AddressSanitizer: allocator is out of memory"]
locate:
  ask: [{run: "{tool} --version", answer: '^(?P<version>.+)'}]
  watch: [/usr/include/uthash.h, /usr/local/include/uthash.h]
frames: ' +#\d+ 0x.*[ /]{file}:\d+.*\n'
kin: cpp
editor: {mode: cpp}
hello: |
  #include <stdio.h>
  int main(void) { puts("hello"); }
