finding: '(?m)^(?:(?:terminate called|libc\+\+abi|.*[Aa]ssertion )(?:.*\n){1,4})?.*(?:ERROR: AddressSanitizer: |: runtime error: )'
overflow: 'AddressSanitizer: stack-overflow'
frame: '(?m)(?:^ +#\d+ 0x\w+ in (?:\w+::)*(?P<function>[A-Za-z_]\w*).* |^|: ){file}:(?P<line>\d+)'
noise: '(?m)^(?:SUMMARY: \w+Sanitizer(?s:.*)|=+\n|AddressSanitizer:DEADLYSIGNAL\n| +#\d+ 0x\w+ (?:.* )?(?:\(|/usr/|\.\./)\S*(?: \(BuildId.*)?\n)'
reasons:
  - {match: 'signed integer overflow: (.*) cannot be represented in type (''[^'']*'')', say: '${1} overflows ${2}'}
  - {match: 'runtime error: .*\bnull pointer of type', say: it uses a null pointer, or an item of an empty container}
  - {match: 'runtime error: .*address 0xbebebebe', say: it uses a pointer that was never set, or an item of an empty container}
  - {match: 'runtime error: (.*)', say: '${1}'}
  - {match: '-buffer-(?:over|under)flow.*\nREAD', say: it reads outside an array}
  - {match: '-buffer-(?:over|under)flow.*\nWRITE', say: it writes outside an array}
  - {match: 'heap-use-after-free', say: it uses memory that has been freed}
  - {match: 'stack-use-after-', say: it uses a local variable that no longer exists}
  - {match: 'attempting double-free', say: it frees the same memory twice}
  - {match: 'attempting free on|alloc-dealloc-mismatch|new-delete-type-mismatch', say: it frees memory that was not allocated in that way}
  - {match: 'SEGV on unknown address (?:0x0{9}|\(pc)', say: it uses a null or invalid pointer}
  - {match: 'AddressSanitizer: SEGV', say: it uses memory that is not its own}
  - {match: 'throwing an instance of ''(.*)''\n\s*what\(\):\s*(.*)', say: '${1}: ${2}'}
  - {match: 'throwing an instance of \x27(.*)\x27', say: 'it throws ${1}'}
  - {match: 'uncaught exception of type (.*)', say: '${1}'}
  - {match: 'assertion .* failed: (.*)', say: '${1}'}
  - {match: '(Assertion .* failed)', say: '${1}'}
  - {match: 'AddressSanitizer: FPE', say: it divides by zero}
  - {match: 'AddressSanitizer: (?:ABRT|ILL)', say: it aborts}
  - {match: 'AddressSanitizer: ([\w-]+)', say: 'a sanitizer found ${1}'}
shallow: {stack: 0.5, loops: true}
