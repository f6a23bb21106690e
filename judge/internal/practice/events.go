package practice

import (
	"chalkboard/judge/internal/analyse/growth"
	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/engine"
)

// Event is a step of work that is under way. It holds only what the person may see.
type Event struct {
	Progress  *Progress          `json:"progress,omitempty"`
	Case      *engine.CaseResult `json:"case,omitempty"`
	Measuring *growth.Progress   `json:"measuring,omitempty"`
}

// Progress counts the cases of a submission.
type Progress struct {
	Passed int `json:"passed"`
	Total  int `json:"total"`
}

// Listener takes events, never two at once. It may be nil.
type Listener func(Event)

func (l Listener) tell(event Event) {
	if l != nil {
		l(event)
	}
}

func (l Listener) measuring(p growth.Progress) { l.tell(Event{Measuring: &p}) }

// progress passes on an event's Progress alone.
func (l Listener) progress(event Event) { l.tell(Event{Progress: event.Progress}) }

// counting turns the engine's events into a count of the cases passed. The Case is nil when the cases start, or start again.
func counting(tell func(Event)) func(engine.Event) {
	var passed int
	return func(event engine.Event) {
		switch {
		case event.Result != nil || event.Skip != nil:
			return
		case event.Case == nil:
			passed = 0
		case event.Case.Verdict == verdict.AC:
			passed++
		}
		tell(Event{Progress: &Progress{passed, event.Total}, Case: event.Case})
	}
}
