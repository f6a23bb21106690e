needs: dlv
source: |
  package solution

  func add(a int, b int) int {
  	total := a * b
  	runtime.Breakpoint()
  	for range 1 {
  	}
  	return total
  }
talk: [["{file}:4", "(dlv) "], [p b, "\n3", "(dlv) "], [c, "mine.go:", "(dlv) "], [p total, "\n6", "(dlv) "], [c, "exited with status 0"], [q]]
pauses: true
unpaused: "\truntime.Gosched()"
