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
support: [check.cjs, start.cjs]
keeps: [.mjs] # it asks for a module, whatever the syntax
locate:
  ask:
    - run: ["{tool}", -p, 'process.version + "\n" + process.execPath']
      answer: '^v(?P<version>.+)\n(?P<real>.+)'
  version: Node.js {version}
  path: "{real}"
  # Debian keeps some built-in modules in the first, and conda's build does not start without the second.
  read: ["{home}/share/nodejs", "{home}/ssl/openssl.cnf"]
frames: '    at (?:.*/{file}|(?:.*\()?node:[\w/]+):\d+:\d+\)?\n'
editor: {mode: javascript}
hello: |
  console.log("hello");
