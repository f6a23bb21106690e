package view

import (
	"github.com/fatih/color"

	"chalkboard/judge/internal/face/report"
	"chalkboard/judge/internal/run/sandbox"
)

// Diagnosis is what this machine offers the judge.
type Diagnosis struct {
	Version    int                 `json:"version"`
	Workspace  string              `json:"workspace"`
	Languages  []ToolchainState    `json:"languages"`
	Sandbox    sandbox.Level       `json:"sandbox"`
	Guarantees []sandbox.Guarantee `json:"guarantees"`
	Warnings   []string            `json:"warnings,omitempty"`
}

// ToolchainState says whether a language works here.
type ToolchainState struct {
	Language string `json:"language"`
	Status   string `json:"status"` // ok, missing or broken
	Detail   string `json:"detail"` // the version, or what to do
}

// Diagnosis writes a line for each language, and for each guarantee of the sandbox.
func (p Printer) Diagnosis(d Diagnosis) {
	tints := map[string]color.Attribute{"ok": color.FgGreen, "missing": color.FgYellow, "broken": color.FgRed}
	status := func(word string) string { return p.Paint((word + "     ")[:7], tints[word]) }
	p.Printf("%s %s\n\n%s\n", p.Bold("workspace:"), report.Safe(d.Workspace), p.Bold("languages"))
	for _, t := range d.Languages {
		p.Printf("  %s %-11s %s\n", status(t.Status), report.Safe(t.Language), report.SafeLines(t.Detail))
	}
	p.Printf("\n%s %s\n", p.Bold("sandbox:"), d.Sandbox)
	for _, g := range d.Guarantees {
		if g.Holds {
			p.Printf("  %s %s\n", status("ok"), g.Name)
		} else {
			p.Printf("  %s %s\n          %s\n", status("missing"), g.Name, p.Faint(g.Advice))
		}
	}
	for _, warning := range d.Warnings {
		p.Printf("\n%s %s\n", p.Paint("warning:", color.FgYellow, color.Bold), warning)
	}
}
