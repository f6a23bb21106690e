name: Python
aliases: [py, python3]
extensions: [.py]
time_factor: 5
install: install Python 3.8 or later (apt install python3, or brew install python)
tools: [python3, python]
newer:
  than: '^Python 3\.[89]\.'
  tools: [python3.15, python3.14, python3.13, python3.12, python3.11, python3.10]
debug_flags: -X faulthandler
compile: "{tool} -S -B {flags} .judge/check.py {out} {sources}"
run: "{tool} -S -B {flags} {dir}/.judge/start.py {dir}/{main}"
env: [PYTHONHASHSEED=0, PYTHONUTF8=1, PYTHONINTMAXSTRDIGITS=0, "JUDGE_PACKAGES={packages}", "JUDGE_STACK={stack_bytes}"]
out_of_memory: ["\nMemoryError", "ArrayMemoryError"]
support: [check.py, start.py]
locate:
  ask:
    - run: "{tool} -I -c {support/locate.py}"
      answer: '^(?P<version>.+)\n(?P<real>.+)\n(?P<library>.+)\npackages=(?P<packages>.*)'
  path: "{real}"
  read: ["{library}", "{packages}"]
  watch: ["{packages}"] # installing a package may add a folder
frames: '  File "(?:{dir}/{file}|<frozen importlib[^"]*)", line \d+.*\n(?:    .*\n)*'
editor: {mode: python}
first_choice: true
contest: {extensions: [.py3], not_under: python2}
hello: |
  print("hello")
