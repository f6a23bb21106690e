preamble: '^\s*(?:import [\w.*"]+|package \w+)\s*$'
type: '^\s*type\s+(\w+)\s+struct\s*(?:$|\{)'
head: '^\s*func\s*(?:\(\s*\w*[\s*]+(?P<owner>\w+)\s*\))?\s*(?P<name>\w+)\s*\('
result: '^\s*(?:\(\s*\w+\s+|\()?([^()]*)'
silent: void
param: '^(?P<name>\w+)\s+(?P<type>.+)$'
shares_types: true
constructor: Constructor
types: {int: int32, long: int64, double: float64, char: byte}
