package engine

import (
	"slices"
	"syscall"

	"chalkboard/judge/internal/engine/kind"
	"chalkboard/judge/internal/run/crash"
	"chalkboard/judge/internal/run/sandbox"
)

// On Linux a stack may fill the memory limit, so endless recursion is MLE. macOS
// ends it sooner, with a crash that looks like any other.

// settleStack marks a crash that came of filling the stack that the system allows.
func (r *Runner) settleStack(x kind.Execution, limits sandbox.Limits, run func(sandbox.Limits) (kind.Execution, error)) (kind.Execution, error) {
	most := sandbox.SystemStack()
	if most == 0 || most >= limits.Memory || x.Exceeded != sandbox.NoLimit || x.Exit == 0 && x.Signal == 0 {
		return x, nil
	}
	full := crash.Read(r.Program, x.Stderr).Recursion
	faults := []syscall.Signal{syscall.SIGSEGV, syscall.SIGBUS, syscall.SIGABRT, syscall.SIGILL}
	if !full && slices.Contains(faults, x.Signal) && x.Memory >= most/2 {
		// A full stack is resident. If that was the fault, a smaller stack gives a smaller process.
		limits.Stack = most / 4
		shallow, err := run(limits)
		if err != nil {
			return x, err
		}
		full = x.Memory-shallow.Memory >= (most-limits.Stack)*7/8
	}
	if full {
		x.Exceeded, x.FullStack = sandbox.MemoryLimit, most
	}
	return x, nil
}
