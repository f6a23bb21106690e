source: |
  def add(a, b)
    total = a * b
    binding.break
    total
  end
talk: [["{file}:2", "(rdbg) "], [p b * 1111, "3333"], [c, "{file}:3"], [c, "\n6"]]
pauses: true
