files: [ChalkboardServer.cs]
# What outlives a case, or reaches past Console's three writers and its reader.
refuses: '\b(?:Thread\w*|Task|Parallel|AsParallel|Timer|async|Environment|File\w*|Directory\w*|Process|GC|App(?:Domain|Context)|Reflection|Assembly|Activator|GetType|typeof|unsafe|extern|Marshal|OpenStandard\w+|Culture\w*|Intern|\w+Pool|Weak\w+|ModuleInitializer|StackTrace|CacheSize|Console\s*\.\s*(?:\w+Encoding|Is\w+|Set\w+))\s*[.(<;=\])]|\b(?:async|unsafe|extern)\b|\busing\s+(?:static|\w+\s*=)|~\s*[A-Z]\w*\s*\(\s*\)|\\[uU]0'
payback: 10
min_cpu: 1s
min_memory_mib: 200
shares: 50
memory_shares: 2
