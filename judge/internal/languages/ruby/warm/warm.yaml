files: [chalkboard_server.rb]
# What could outlive a case, or tell a fork from a fresh start.
refuses: '\b(?:File\w*|Dir|IO|Process|Signal|Thread|ObjectSpace|GC|TOPLEVEL_BINDING|DATA|__END__|END|at_exit|fork|spawn|system|exec|open|trap|caller\w*|backtrace\w*|seek|rewind|stat|pos|eval|send|__send__|const_get)\b|`|%x|\$\$'
payback: 10
min_cpu: 1s
min_memory_mib: 200
shares: 10
memory_shares: 2
