package practice

import (
	"cmp"
	"context"

	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/spec/problem"
)

// Outlook is what a learner may see of a problem beside its statement, and where they stand with it.
type Outlook struct {
	Flags
	Tags, Related []string
	Hints         Hints
	Traceable     []problem.Solution
	Language      *lang.Language // to open it in; it may be nil
	Unread        error          // the history failed
}

// Flags says what can be asked for now, and why.
type Flags struct {
	HasEditorial  bool `json:"has_editorial"`
	EditorialRead bool `json:"editorial_read"` // in this go
	HasGame       bool `json:"has_game"`
	HasGrowth     bool `json:"has_growth"`
	HasNotes      bool `json:"has_notes"`
	InMock        bool `json:"in_mock"`
	Due           bool `json:"due"` // a review waits
	Reviewing     bool `json:"reviewing"`
}

// Outlook holds back all help in a mock. For a problem that is due it closes
// the editorial and the notes; its hints clear when the review begins.
func (l *Learner) Outlook(ctx context.Context, p *problem.Problem) *Outlook {
	mock, left, noMock := l.Mock(ctx)
	due, noDue := l.due(ctx, p.Slug)
	o := &Outlook{Language: l.Language(ctx, p.Slug, due), Unread: cmp.Or(noMock, noDue)}
	o.InMock, o.Due, o.Reviewing = mock.Task(p.Slug) != nil, due, l.reviewing(ctx, p.Slug)
	if o.InMock && left > 0 {
		return o
	}
	hints, read, noHints := l.helpSeen(ctx, p)
	o.Tags, o.Related, o.Hints, o.Unread = p.Tags, p.Related, hints, cmp.Or(o.Unread, noHints)
	o.HasEditorial, o.EditorialRead = p.Editorial != "", read && !due
	o.HasGame, o.HasGrowth, o.HasNotes = p.HasGame(), p.Growth != nil, !due && !o.Reviewing
	if l.mayOfferReference(ctx, p) == nil {
		o.Traceable = l.traceable(p)
		o.HasEditorial = o.HasEditorial || hasPastedReference(p) // the reference stands in for one
	}
	return o
}
