extends: c
name: C++
aliases: [c++, cxx, cc, g++]
extensions: [.cpp, .cc, .cxx, .c++]
install: install g++ or clang++ (apt install g++, or xcode-select --install on macOS)
tools: [g++, c++, clang++]
flags: -O2 -DONLINE_JUDGE
standards: [-std=gnu++2b, -std=gnu++2a]
check_flags: -O0 -g1 -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all -DCHALKBOARD_CHECKED
# GCC's library and clang's each have their own switch for checking indexes.
debug_flags: -O0 -g -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG
compile: "{tool} -pipe -pthread {flags} {sources} -o {out}/program"
out_of_memory: ["std::bad_alloc", "memory allocation failed: ", "AddressSanitizer: out of memory", "AddressSanitizer: allocator is out of memory"]
also_compiles: [.c]
locate:
  ask: [{run: "{tool} --version", answer: '^(?P<version>.+)'}]
  name_holds: "++" # clang++ is a link to clang, which goes by the name it is called by
contest: {extensions: [.C]}
hello: |
  #include <cstdio>
  int main() { delete new int; std::puts("hello"); }
