package probe

import (
	"errors"
	"fmt"
	"strings"
	"time"
)

// A probe measures from the call to the return, or a whole program from start
// to end, and writes one line to stderr:
//
//	chalkboard-probe STEPS CHARGED NANOSECONDS BYTES [MOVED]
//
// A figure is -1 where it is not known. Past $CHALKBOARD_STEPS steps it writes
// "chalkboard-probe over" and exits. A limit of 0 asks for the time alone, with
// the least disturbance. Probes read the thread's clock: under a CPU limit, Linux
// advances the process's only at each timer tick.
const mark = "\nchalkboard-probe "

// Report is what one input cost.
type Report struct {
	Steps   int64
	Charged int64 // the items that library calls searched, summed or sorted
	Moved   int64 // those that they copied, shifted or compared in bulk
	Own     time.Duration
	Bytes   int64
}

// ErrOver says that a run was cut short.
var ErrOver = errors.New("it took more steps than one run may")

// Read sums up a run's stderr, which holds a report for each process.
func Read(stderr string) (sum Report, _ error) {
	reports := strings.Split(stderr, mark)[1:]
	if len(reports) == 0 {
		return sum, errors.New("the probe wrote no report")
	}
	sum.Bytes = -1
	for _, text := range reports {
		var one Report
		line, _, _ := strings.Cut(text, "\n")
		if line == "over" {
			return sum, ErrOver
		} else if n, err := fmt.Sscan(line, &one.Steps, &one.Charged, &one.Own, &one.Bytes, &one.Moved); n < 4 {
			return sum, err
		}
		sum = Report{sum.Steps + one.Steps, sum.Charged + one.Charged, sum.Moved + one.Moved, sum.Own + one.Own, max(sum.Bytes, one.Bytes)}
	}
	return sum, nil
}

// Work returns a report in steps that mean the same in every language: a round
// of a loop, a call, or an item that a library looks at.
func (t Tally) Work(r Report) int64 {
	const movesPerStep = 16 // a processor moves about that many items at once
	return int64(float64(r.Steps)/max(t.PerStep, 1)) + r.Charged + r.Moved/movesPerStep
}

// Excess returns how much longer a case took than a fast solution would: by its
// CPU time beyond starting, or by the time of the call alone, if that is known.
func (t Tally) Excess(cpu, call time.Duration, bytes int, best int64) time.Duration {
	// Most of the allowance for a case is for reading, writing and a runtime's compiler.
	const callShare = 3
	around, work := t.Case+t.Byte*time.Duration(bytes), t.Step*time.Duration(best)
	return max(cpu-around-work, min(call, cpu)-around/callShare-callShare*work)
}

// Counts returns how far the probe counts in so many of those steps.
func (t Tally) Counts(work int64) int64 { return int64(float64(work) * max(t.PerStep, 1)) }
