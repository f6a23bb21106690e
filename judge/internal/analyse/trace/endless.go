package trace

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
)

// endless words a run that was stopped while its recursion was still going down.
// A recursion that is long but finite reaches its greatest depth well before it is stopped.
func (t *tree) endless(shown [][]int) string {
	const deep = 1000
	if t.Finished || len(t.open) < deep || t.deepest < len(t.Events)*9/10 {
		return ""
	}
	last := t.open[len(t.open)-1]
	name := t.Functions[last.Function].Name
	call := name + "(" + strings.Join(pick(last.Args, shown[last.Function]), ", ") + ")"
	repeats := 0
	for _, f := range t.open {
		// A long argument is abridged, and may differ where it was cut.
		if f.Function == last.Function && slices.Equal(f.Args, last.Args) && slices.Equal(f.IDs, last.IDs) && !strings.Contains(call, "...") {
			repeats++
		}
	}
	depth := humanize.Comma(int64(len(t.open)))
	if repeats > deep/10 {
		return fmt.Sprintf("the recursion of %s never ends: %s keeps coming back to itself, %s calls deep; check its base case", name, call, depth)
	}
	return fmt.Sprintf("the recursion of %s never ends, or goes far too deep: it was stopped at %s, %s calls down; check its base case", name, call, depth)
}
