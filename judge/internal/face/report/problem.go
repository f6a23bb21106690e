package report

import (
	"fmt"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"chalkboard/judge/internal/base/workspace"
	"chalkboard/judge/internal/spec/problem"
	"chalkboard/judge/internal/spec/value"
)

// Facts follows a statement with the problem's difficulty, usual time and limits.
func (p *Printer) Facts(of *problem.Problem) {
	cpu, memory, _ := of.Limits()
	facts := []string{of.Slug}
	if of.Difficulty != "" {
		facts = append(facts, string(of.Difficulty))
	}
	if of.Minutes > 0 {
		facts = append(facts, fmt.Sprintf("about %d minutes", of.Minutes))
	}
	facts = append(facts, fmt.Sprintf("%v and %s a case", cpu.Round(time.Millisecond), humanize.IBytes(uint64(memory))))
	p.Printf("\n%s\n", p.Faint(Safe(strings.Join(facts, ", "))))
}

// Source writes a file of code in full.
func (p *Printer) Source(source []byte) {
	p.Printf("\n%s\n", strings.TrimRight(SafeLines(string(workspace.Text(source))), "\n"))
}

// Outline words a signature, a line for each function.
func Outline(sig *value.Signature) string {
	call := func(name string, params []value.Param, returns value.Type) string {
		var typed []string
		for _, p := range params {
			typed = append(typed, p.Name+": "+p.Type.String())
		}
		return strings.TrimSuffix(name+"("+strings.Join(typed, ", ")+") -> "+returns.String(), " -> void")
	}
	parts := []string{call(sig.Function+sig.Class, sig.Params, sig.Returns)}
	for _, method := range sig.Methods {
		parts = append(parts, call(method.Name, method.Params, method.Returns))
	}
	switch {
	case sig.InPlace+sig.PrefixOf != "":
		parts[0] += " changes " + sig.InPlace + sig.PrefixOf
	case sig.RoundTrip != nil:
		parts[0] += " through a string, and back by " + sig.RoundTrip.Back
	case sig.Provides != nil:
		parts[0] += " learns " + sig.Provides.Hidden + " by calling " + sig.Provides.Name
	case sig.Identity == value.Copy:
		parts[0] += " as a copy"
	case sig.Identity == value.Same:
		parts[0] += " as a node of the input"
	}
	return strings.Join(parts, "\n")
}
