package view

import (
	"path/filepath"

	"chalkboard/judge/internal/analyse/debug"
	"chalkboard/judge/internal/base/shell"
	"chalkboard/judge/internal/face/report"
	"chalkboard/judge/internal/practice"
	"chalkboard/judge/internal/run/driver"
)

// Specimen shows the case that is about to be debugged. named says that the user chose it.
func (p Printer) Specimen(file string, s *practice.Specimen, as driver.Mode, named bool) {
	file, name := p.Bold(report.Safe(file)), report.CaseName(s.Name)
	switch {
	case s.Shrunk:
		p.Printf("%s fails the case %s, shrunk to\n", file, name)
	case s.Failure != nil:
		p.Printf("%s fails the case %s\n", file, name)
	case named:
		p.Printf("%s on the case %s\n", file, name)
	default:
		p.Printf("%s fails no case that it was given, so this is the case %s\n", file, name)
	}
	if s.Failure != nil && s.Failure.Failure != nil {
		p.Failure(s.Failure, as)
		return
	}
	const lines = 8
	if p.Field("input", s.Input, lines); s.Expected != "" {
		p.Field("expected", s.Expected, lines)
	}
}

// Debugging introduces a debugger.
func (p Printer) Debugging(d *debug.Debugger, run *debug.Run) {
	if p.Printf("\n"); run.Half != "" {
		p.Printf("%s has a run of its own.\n", p.Bold(report.Safe(run.Half)))
	}
	p.Printf("%s runs your code outside the sandbox, with no limits.\n%s\n\n", report.Safe(d.Name), p.Faint(report.Safe(d.Keys)))
}

// Exported says how to use an exported case.
func (p Printer) Exported(folder, file string, runs []*debug.Run) {
	p.Printf("\nWrote %s. It runs your code outside the sandbox, with no limits.\n", report.Safe(folder))
	for _, run := range runs {
		if run.Half != "" {
			p.Printf("%s\n", p.Bold(report.Safe(run.Half)))
		}
		p.Printf("  %s sh %s\n", p.Label("run"), report.Safe(shell.Quote(filepath.Join(folder, "run.sh"))))
		p.Printf("  %s %s, set a breakpoint and press F5\n", p.Label("debug"), report.Safe(shell.Quote("code", folder, file)))
		folder = filepath.Join(folder, debug.BackFolder)
	}
}
