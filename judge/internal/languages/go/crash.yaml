overflow: 'goroutine stack exceeds'
frame: '(?m)^(?:main\.(?:\(.*\)\.)?(?P<function>[\w.]+)|\S).*\n\t{file}:(?P<line>\d+)'
reasons:
  - {match: '(?m)^SIGTRAP: trace trap', say: 'a judged run cannot stop at runtime.Breakpoint(); `judge debug` can'}
  - {match: '(?m)^(?:panic|fatal error): (?:runtime error: )?(.*)', say: '${1}'}
shallow: {stack: 0.5, files: [chalkboard_shallow.go.txt]}
