counts: basic blocks
holds: peak heap and stack
budget: 15000000
grain: 64
rank: 2
files: [chalkboard_probe.c]
# Without optimisation, what is counted is the algorithm as written.
flags: >-
  -O0 -w -fsanitize-coverage=trace-pc -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=0
  -Dmemcpy=cb_memcpy -Dmemmove=cb_memmove -Dmemset=cb_memset -Dstrlen=cb_strlen
program_flags: -DCHALKBOARD_WHOLE
env: [GLIBC_TUNABLES=glibc.malloc.tcache_count=0] # or freed blocks still count
# Optimised, a container's small methods are inlined, and so are no steps.
tally: {flags: -w -fsanitize-coverage=trace-pc -DCHALKBOARD_TALLY, case: 2ms, byte: 15ns, step: 4ns}
# The assembler also redirects the calls that the compiler and the templates make by themselves.
trailer: |

  #if defined CHALKBOARD_TALLY && defined __ELF__
  __asm__(".set memcpy, cb_memcpy\n.set memmove, cb_memmove\n.set memset, cb_memset\n.set memcmp, cb_memcmp\n"
          ".set memchr, cb_memchr\n.set strlen, cb_strlen\n.set strchr, cb_strchr\n");
  #endif
