package desk

import (
	"path"
	"strings"

	"chalkboard/judge/internal/base/workspace"
	"chalkboard/judge/internal/practice"
	"chalkboard/judge/internal/practice/history"
	"chalkboard/judge/internal/spec/problem"
)

func notesName(slug string) string { return path.Join("solutions", slug, "notes.md") }

// NotesAfter returns the learner's notes on a problem if an attempt, which may
// be nil, ended its review. Before that they would give the answer away.
func (d *Desk) NotesAfter(recorded *practice.Recorded) string {
	if recorded == nil || recorded.Solved == nil || recorded.Solved.Kind != history.Review {
		return ""
	}
	file, err := d.locate(notesName(recorded.Solved.Problem))
	if err != nil {
		return ""
	}
	notes, _ := workspace.ReadFile(file.path, file.name, problem.MaxSource) // most problems have none
	return strings.TrimSpace(Editable(notes))
}
