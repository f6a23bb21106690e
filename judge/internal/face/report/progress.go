package report

import (
	"fmt"
	"time"

	"github.com/fatih/color"

	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/spec/problem"
)

// Progress keeps one line up to date during a long run. Off a terminal, where
// a line cannot be redrawn, it writes a new one now and then. Its methods are
// for one goroutine at a time.
type Progress struct {
	printer *Printer
	due     time.Time
	drawn   bool
	done    int
	unshown []*engine.Result
}

// NewProgress stays silent for a run that is over before anyone would wonder.
func NewProgress(p *Printer) *Progress {
	progress := &Progress{printer: p}
	progress.wait(200 * time.Millisecond)
	return progress
}

func (p *Progress) wait(onTerminal time.Duration) {
	if !p.printer.Terminal {
		onTerminal = 10 * time.Second
	}
	p.due = time.Now().Add(onTerminal)
}

// Event follows the engine.
func (p *Progress) Event(e engine.Event) {
	if p.done++; e.Case == nil {
		p.done = 0
	}
	if e.Result != nil && e.Result.Role != problem.Reference {
		p.unshown = append(p.unshown, e.Result)
	}
	if e.Result == nil && e.Skip == nil {
		p.Showf("judging %s  %d/%d", e.Job.Solution.Path, p.done, e.Total)
	}
}

// Early shows the verdicts so far, which need not wait for the references' table.
func (p *Progress) Early() {
	if len(p.unshown) == 0 {
		return
	}
	p.Clear()
	for _, r := range p.unshown {
		line := fmt.Sprintf("%s %s  %d/%d", p.printer.VerdictOf(r), Safe(r.Solution), r.Passed, r.Total)
		if words := Caveat(r); words != "" {
			line += "  " + p.printer.Paint(words, color.FgYellow)
		}
		p.printer.Printf("%s\n", line)
	}
	p.printer.Printf("%s\n\n", p.printer.Faint("now timing the reference solutions, for comparison; later runs remember them"))
	p.unshown = nil
}

// Showf replaces the line, unless it was drawn a moment ago.
func (p *Progress) Showf(format string, args ...any) {
	if time.Now().Before(p.due) {
		return
	}
	p.wait(50 * time.Millisecond)
	line := Safe(fmt.Sprintf(format, args...))
	if p.drawn = p.printer.Terminal; p.drawn {
		p.printer.Printf("\r%s\x1b[K", p.printer.Faint(Shorten(line, p.printer.Width-1)))
	} else {
		p.printer.Printf("%s\n", line)
	}
}

// Clear removes the line, so that results can be written.
func (p *Progress) Clear() {
	if p.drawn {
		p.printer.Printf("\r\x1b[K")
		p.drawn = false
	}
}
