overflow: 'java\.lang\.StackOverflowError'
frame: '\tat \S*?(?:lambda\$)?(?P<function>[A-Za-z_]\w*)(?:\$\d+)?\({file}:(?P<line>\d+)\)'
reasons:
  - {match: 'Exception in thread "[^"]*" (?:java\.\w+\.)?(.*)', say: '${1}'}
shallow: {stack: 0.25}
