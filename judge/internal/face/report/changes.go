package report

import (
	"strings"

	"chalkboard/judge/internal/engine"
)

// Changes says, a Safe sentence each, what the workspace changed for a run.
func Changes(run *engine.Run) (notes []string) {
	for _, name := range run.Replaced {
		notes = append(notes, Safe(name)+" replaces the built-in file, and differs from it")
	}
	for _, name := range run.Added {
		notes = append(notes, Safe(name)+" is added to the built-in problem")
	}
	for _, c := range run.Configured {
		notes = append(notes, Safe("the workspace sets "+strings.Join(c.Keys, ", ")+" for "+c.Language))
	}
	return notes
}

// changeNotes writes them under a report.
func (p *Printer) changeNotes(run *engine.Run) {
	for _, note := range Changes(run) {
		p.Printf("note: %s\n", note)
	}
}
