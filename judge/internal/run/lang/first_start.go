package lang

import (
	"context"
	"time"

	"chalkboard/judge/internal/run/sandbox"
)

// startOnce starts a new binary once, with no input and no clock. macOS inspects
// a binary at its first start, and that wait must not count as a case's time.
func (b *Builder) startOnce(ctx context.Context, p *Program) {
	if p.Cached || !b.box.ScansNewPrograms() {
		return
	}
	// The inspection takes none of the program's CPU time, so one that is at work is past it.
	command := p.Command(sandbox.Limits{CPU: 200 * time.Millisecond, Wall: 10 * time.Second, Memory: 256 * sandbox.MiB})
	if len(command.Argv) == 0 || !within(command.Argv[0], p.Dir) {
		return // an interpreter is no new binary
	}
	_, _ = b.box.Run(ctx, p.Access(), command) // how it ends says nothing, and a case meets any failure again
}
