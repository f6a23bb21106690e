cases:
  - input: "((*)*"
    output: true
    sample: true
    note: Turn one star into a closing bracket, and drop the other.
  - input: "*)("
    output: false
    sample: true
    note: Nothing follows the last bracket to close it.
