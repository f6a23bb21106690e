cases:
  - name: inside and beside
    input: {s: "{()[]}()"}
    output: true
    sample: true
    note: Two pairs lie inside the braces, and one comes after them.
  - name: crossing
    input: {s: "[{]}"}
    output: false
    sample: true
    note: The square pair closes while the brace inside it is still open.
  - name: left open
    input: {s: "(()"}
    output: false
    sample: true
    note: The first bracket is never closed.
