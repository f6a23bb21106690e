package desk

import (
	"cmp"
	"context"
	"slices"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/practice"
	"chalkboard/judge/internal/practice/history"
	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/spec/problem"
)

// Standings is Coach.Standings, without the tags of a mock's problems, which are a hint.
func (d *Desk) Standings(ctx context.Context) ([]practice.Standing, error) {
	standings, err := d.coach.Standings(ctx)
	mock, _ := d.coach.Running(ctx) // err reports a history that cannot be read
	for i, s := range standings {
		if mock.Task(s.Slug) != nil {
			standings[i].Tags = []string{}
		}
	}
	return standings, err
}

// Outlook is what a person may see of a problem beside its statement, and where they stand with it.
type Outlook struct {
	Tags, Related []string
	Hints         Hints
	Editorial     bool // it can be asked for
	Explained     bool // and has been, in this go
	Game, Growth  bool
	Traceable     []problem.Solution
	Notes         bool // they may be read now

	Language       *lang.Language // to open it in; it may be nil
	InMock         bool
	Due, Reviewing bool  // a review waits; one is under way
	Unread         error // the history failed
}

// Outlook holds back all help from a guest and in a mock. For a problem that is
// due it closes the editorial and the notes; its hints clear when the review begins.
func (d *Desk) Outlook(ctx context.Context, p *problem.Problem) *Outlook {
	o := &Outlook{Tags: []string{}}
	if d.IsGuest() {
		return o
	}
	mock, _, unread := d.Mock(ctx)
	o.InMock, o.Reviewing = mock.Task(p.Slug) != nil, d.coach.Reviewing(ctx, p.Slug)
	o.Due, o.Unread = d.coach.Due(ctx, p.Slug)
	o.Language = d.Language(ctx, p.Slug, o.Due)
	if o.Unread = cmp.Or(unread, o.Unread); d.AllowHelp(ctx, p.Slug) != nil {
		return o
	}
	o.Tags, o.Related, o.Hints.Total = append(o.Tags, p.Tags...), p.Related, len(p.Hints)
	o.Editorial, o.Game, o.Growth, o.Traceable = p.Editorial != "", p.HasGame(), p.Growth != nil, d.Traceable(p)
	if d.conceal(ctx, p) != nil {
		o.Traceable = nil
	} else if p.Pasted() && len(p.WithRole(problem.Reference)) > 0 {
		o.Editorial = true // the reference stands in for one
	}
	if o.Notes = !o.Due && !o.Reviewing; o.Unread == nil {
		var failed [2]error
		o.Hints.Shown, failed[0] = d.coach.Hints(ctx, p)
		o.Explained, failed[1] = d.coach.Explained(ctx, p.Slug)
		o.Explained, o.Unread = o.Explained && !o.Due, cmp.Or(failed[:]...)
	}
	return o
}

// Language returns the one to work in, or nil: for a review that has not begun,
// that in which the problem was solved; or else that of its latest file; or else
// the one remembered. The slug may be "".
func (d *Desk) Language(ctx context.Context, slug string, review bool) (language *lang.Language) {
	if review && !d.coach.Reviewing(ctx, slug) {
		language = d.coach.SolvedIn(ctx, slug)
	}
	if language == nil && slug != "" {
		language = d.coach.BegunIn(slug)
	}
	if language == nil {
		language, _ = d.coach.Language(ctx) // whatever writes to the history reports one that cannot be read
	}
	return language
}

// FirstLanguage returns the best that is installed, for someone who has chosen none.
func (d *Desk) FirstLanguage(ctx context.Context) (*lang.Language, error) {
	languages := d.engine.Languages.ByChoice()
	i := slices.IndexFunc(languages, func(language *lang.Language) bool {
		_, err := d.engine.Builder.Toolchain(ctx, language)
		return err == nil
	})
	if i < 0 {
		return nil, fault.Cannot("no language is installed").Hintf("`judge doctor` says what to install")
	}
	return languages[i], nil
}

// Beginning is a problem that has been set up.
type Beginning struct {
	File       string // a name in the workspace
	Blank      bool   // it has just been given the starter
	Kept       string // where its earlier text went
	Due        bool   // it is solved, and waits for a review
	Sitting    *history.Sitting
	Unrecorded error // the history failed, so there is no sitting
}

// Begin writes the starter, unless there is work already, and starts the clock.
// A review begins from the starter in any case, in each language that it turns to.
func (d *Desk) Begin(ctx context.Context, p *problem.Problem, language *lang.Language, review bool) (b Beginning, err error) {
	if review {
		if b.Kept, err = d.coach.Review(ctx, p, language); err != nil {
			return b, err
		}
	}
	if name := practice.SolutionName(p.Slug, language); d.coach.HoldsOldAnswer(ctx, p.Slug, name) {
		if b.Kept, err = d.coach.BlankOldAnswer(ctx, p, language); err != nil {
			return b, err
		}
	}
	if b.File, b.Blank, err = d.coach.WriteStarter(p, language); err != nil {
		return b, err
	}
	start := d.coach.Resume
	if b.Blank = b.Blank || b.Kept != ""; b.Blank {
		start = d.coach.Start
	}
	if b.Sitting, b.Unrecorded = start(ctx, p.Slug); b.Unrecorded == nil {
		b.Due, b.Unrecorded = d.coach.Due(ctx, p.Slug)
	}
	return b, nil
}

// Clock is a reading of a problem's timer.
type Clock struct {
	State     string `json:"state"` // new, running, paused or solved
	ElapsedMS int64  `json:"elapsed_ms"`
	UntilMS   int64  `json:"until_ms,omitempty"` // where a running clock stops, if no more work is seen
}

// Clock does an action, which is start, pause or read, and returns what is then recorded.
func (d *Desk) Clock(ctx context.Context, slug, action string) (clock Clock, err error) {
	switch action {
	case "start":
		_, err = d.coach.Start(ctx, slug)
	case "pause":
		err = d.coach.Pause(context.WithoutCancel(ctx), slug) // whoever pauses may be leaving
	case "read":
	default:
		return clock, fault.Input("the action is start, pause or read")
	}
	if err != nil {
		return clock, err
	}
	sitting, err := d.coach.Sitting(ctx, slug)
	switch clock.ElapsedMS = d.coach.Elapsed(sitting).Milliseconds(); {
	case sitting == nil:
		clock.State = "new"
	case !sitting.Open():
		clock.State = "solved"
	case sitting.Paused:
		clock.State = "paused"
	default:
		clock.State, clock.UntilMS = "running", practice.RunsUntil(sitting).Milliseconds()
	}
	return clock, err
}
