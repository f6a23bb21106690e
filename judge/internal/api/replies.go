package api

import (
	"chalkboard/judge/internal/analyse/growth"
	"chalkboard/judge/internal/analyse/trace"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/practice"
	"chalkboard/judge/internal/run/driver"
	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/run/sandbox"
)

// These are the replies of a Service. A field that a Guest does not fill in tells a guest nothing.

// Workspace is what the page needs before it shows an editor.
type Workspace struct {
	Root      string        `json:"root"` // the page files unsaved text under it
	Sandbox   sandbox.Level `json:"sandbox,omitempty"`
	Languages []Language    `json:"languages"`
	Language  string        `json:"language,omitempty"` // the last that was used
}

// Language is one that the editor offers.
type Language struct {
	ID           string      `json:"id"`
	Name         string      `json:"name"`
	Installed    bool        `json:"installed"`
	Detail       string      `json:"detail"` // the version, or what to install
	Editor       lang.Editor `json:"editor"`
	SolutionMark string      `json:"solution_mark"` // opens the comment that ends a starter's head
	FirstChoice  bool        `json:"first_choice"`
	Traces       bool        `json:"traces"`
}

func languageOf(l *lang.Language, installed bool, detail string) Language {
	return Language{
		ID: l.ID, Name: l.Name, Installed: installed, Detail: detail,
		Editor: l.Editor, SolutionMark: driver.SolutionMark, FirstChoice: l.FirstChoice,
	}
}

// Listing is the problems, and how far someone is with each.
type Listing struct {
	Problems []practice.Standing  `json:"problems"`
	Plan     *practice.Course     `json:"plan"`
	Plans    []string             `json:"plans"`
	Next     *practice.Suggestion `json:"next,omitempty"`
	Warning  string               `json:"warning,omitempty"`
	Guest    string               `json:"guest,omitempty"` // their name
	*Countdown
}

// Countdown is a guest's time.
type Countdown struct {
	Started bool   `json:"started"`
	LeftMS  *int64 `json:"left_ms"` // nil with no limit
}

// Clock is a problem's timer.
type Clock struct {
	practice.Clock
	*Countdown
}

// Attempts lists them, the latest first.
type Attempts struct {
	Attempts []practice.Attempt `json:"attempts"`
}

// PastAttempt is an attempt with its source.
type PastAttempt struct {
	Attempt practice.Attempt `json:"attempt"`
	Source  string           `json:"source"`
	Result  *engine.Result   `json:"result"` // only in a room, once it is judged
}

// Kept says where a text that was replaced can be found.
type Kept struct {
	Kept string `json:"kept"`
}

// Done is the reply that has nothing to tell.
type Done struct{}

// Event is one line of a run's reply. It has one of these fields.
type Event struct {
	practice.Event
	Stored       *practice.Attempt `json:"stored,omitempty"` // a guest's submission is on disk
	Waiting      *Waiting          `json:"waiting,omitempty"`
	Running      bool              `json:"running,omitempty"`
	CompileError *string           `json:"compile_error,omitempty"`
	Result       *engine.Result    `json:"result,omitempty"`
	Reference    *engine.Result    `json:"reference,omitempty"`
	Notes        []Prose           `json:"notes,omitempty"`
	Warning      string            `json:"warning,omitempty"`
	Smallest     *practice.Finding `json:"smallest,omitempty"`
	Growth       *growth.Report    `json:"growth,omitempty"`
	Trace        *trace.Trace      `json:"trace,omitempty"`
	Done         bool              `json:"done,omitempty"`
}

// Waiting is a guest's position in the queue.
type Waiting struct {
	Ahead int `json:"ahead"`
}

// listener passes on the events of practice as they are.
func (emit Emit) listener(event practice.Event) { emit(Event{Event: event}) }
