package driver

import (
	"slices"
	"strings"

	"chalkboard/judge/internal/spec/value"
)

// Rehearsal is what Call would do with one input, for a script that has to do without the judge.
type Rehearsal struct {
	Stdin string
	Back  string   // of a round trip: what the second run reads before the first one's answer
	Names []string // where the result is one of the input's nodes: the answer for none, and for each

	Line  int    // of the driver's answer, from 1, that holds the result
	Shape string // of the nodes on that line, if it has any
}

// Rehearse readies an input for a wrapped solution.
func Rehearse(sig *value.Signature, input string) (r Rehearsal, err error) {
	x := &exchange{sig: sig, calls: callsOf(sig)}
	x.tables = tablesOf(x.calls)
	if x.args, err = sig.ParseArgs(input); err != nil {
		return r, err
	}
	c := x.calls[0]
	r.Stdin, r.Line = x.encode(), 1
	if sig.RoundTrip != nil {
		c, r.Stdin, r.Back = x.calls[1], "0\n"+r.Stdin, "1\n"+strings.Repeat("[]\n[]\n", len(x.tables))
	}
	result := c.Returns
	if i := slices.IndexFunc(c.Reports, func(p param) bool { return p.InPlace }); i >= 0 {
		result, r.Line = c.Reports[i].Type, i+1
		if !c.Void() {
			r.Line++
		}
	}
	if sig.Class == "" && result.Leaf().Shape() != nil {
		r.Shape = result.Leaf().String()
	}
	for node := 0; sig.Identity == value.Same && node <= len(x.heap(result).Nodes); node++ {
		r.Names = append(r.Names, value.Format(sig.NameNode(value.Ref(node), x.heap(result), x.args, x.roots)))
	}
	return r, nil
}
