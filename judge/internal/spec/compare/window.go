package compare

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"chalkboard/judge/internal/spec/value"
)

const (
	reach    = 3  // positions shown on each side of a mismatch
	rowWidth = 60 // bytes shown of one token or line
)

// raw is text that is shown as it is, not as a JSON string.
type raw string

// window lines up a few positions around the first mismatch. cmp is slow on
// whole outputs, and lines up slices differently from run to run, so it gets
// small maps by position.
func (r Rule) window(unit string, first, centre int, want, have map[int]any) []Row {
	if centre == 0 && len(want) <= 1 && len(have) <= 1 {
		return nil // the summary says it all
	}
	rows := &rowReporter{unit: unit, first: first}
	cmp.Equal(want, have, cmp.Reporter(rows), cmpopts.EquateApprox(r.Tolerance, r.Tolerance), cmp.Comparer(func(a, b raw) bool {
		x, y := tokens(string(a)), tokens(string(b))
		return slices.EqualFunc(x, y, r.sameToken) && slices.EqualFunc(y, x, r.sameToken)
	}))
	return rows.rows
}

// rowReporter turns what cmp finds into rows.
type rowReporter struct {
	unit  string
	first int
	path  cmp.Path
	rows  []Row
}

func (r *rowReporter) PushStep(step cmp.PathStep) { r.path = append(r.path, step) }
func (r *rowReporter) PopStep()                   { r.path = r.path[:len(r.path)-1] }

func (r *rowReporter) Report(result cmp.Result) {
	entry, ok := r.path.Index(1).(cmp.MapIndex)
	if !ok {
		return
	}
	want, have := entry.Values()
	a, b := show(want), show(have)
	at := commonPrefix(a, b)
	if result.Equal() {
		at = 0
	}
	r.rows = append(r.rows, Row{
		At:       fmt.Sprint(r.unit, int(entry.Key().Int())+r.first),
		Expected: clip(a, at), Got: clip(b, at), Same: result.Equal(),
	})
}

func show(v reflect.Value) string {
	if !v.IsValid() {
		return ""
	}
	if text, ok := v.Interface().(raw); ok {
		return string(text)
	}
	return value.Format(v.Interface())
}

func commonPrefix(a, b string) int {
	at := 0
	for at < len(a) && at < len(b) && a[at] == b[at] {
		at++
	}
	return at
}

// differ words a mismatch of two tokens, around the first byte that differs.
func differ(expected, got string) string {
	at := commonPrefix(expected, got)
	text := fmt.Sprintf("expected %s, got %s", clip(expected, at), clip(got, at))
	if at > rowWidth/2 {
		text += fmt.Sprintf(", from byte %d", at+1)
	}
	return text
}

// clip keeps the part of a text around one byte.
func clip(text string, at int) string {
	if len(text) <= rowWidth {
		return text
	}
	from := max(0, at-rowWidth/2)
	to := min(len(text), from+rowWidth)
	part := strings.ToValidUTF8(text[from:to], "\ufffd")
	if from > 0 {
		part = "…" + part
	}
	if to < len(text) {
		part += "…"
	}
	return part
}
