counts: basic blocks
holds: peak heap and stack
budget: 15000000
grain: 64
rank: 2
files: [chalkboard_probe.c, chalkboard_probe.h]
# Without optimisation, what is counted is the algorithm as written.
flags: >-
  -O0 -w -fsanitize-coverage=trace-pc -include chalkboard_probe.h -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=0
  -Dmemcpy=cb_memcpy -Dmemmove=cb_memmove -Dmemset=cb_memset -Dstrlen=cb_strlen
program_flags: -DCHALKBOARD_WHOLE
env: [GLIBC_TUNABLES=glibc.malloc.tcache_count=0] # or freed blocks still count
