package cli

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"chalkboard/judge/internal/assess/host"
	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/engine"
)

// mergeSettings takes what the command line leaves out from the room's settings, and puts the rest there.
// How many jobs to run, and with how little sandbox, is for each start to say.
func (a *app) mergeSettings(f *hostFlags, room *host.Room, w *host.Worker) (at address, err error) {
	s := &room.Settings
	if f.given("lang") {
		s.Languages = f.languages
	}
	if f.given("checks") {
		s.Checks = a.flags.checks
	}
	newAddress := slices.ContainsFunc([]string{"listen", "url", "tls-cert"}, f.given)
	if newAddress {
		s.Listen, s.URL, s.Certificate, s.Key = f.address.listen, f.address.url, "", ""
	}
	if f.address.certificate != "" {
		s.Certificate, s.Key = a.library.Abs(f.address.certificate), a.library.Abs(f.address.key)
	}
	f.address.listen, f.address.url, f.address.certificate, f.address.key = cmp.Or(s.Listen, f.address.listen), s.URL, s.Certificate, s.Key
	at, err = f.address.resolve(a.logger())
	if bad, ok := errors.AsType[*fault.Error](err); ok && !newAddress {
		return at, bad.Hintf("the room was last served with it; give --tls-cert and --tls-key anew, or --listen 127.0.0.1")
	} else if err != nil {
		return at, err
	}
	room.Exposed = at.exposed
	if w != nil {
		w.Engine.Checks = engine.Checks(cmp.Or(s.Checks, a.flags.checks))
		w.Languages, err = a.namedLanguages(s.Languages)
	}
	return at, cmp.Or(err, checkSandbox(w, at))
}

// roomProblems lists the named problems, or with none the room's own, as the workspace has them now.
func (a *app) roomProblems(ctx context.Context, f hostFlags, room *host.Room, w *host.Worker, slugs []string) ([]host.Listed, error) {
	problems := slices.Clone(room.Problems())
	if len(slugs) > 0 {
		problems = make([]host.Listed, len(slugs))
		for i, slug := range slugs {
			problems[i].Slug = slug
		}
	} else if f.given("database") && room.Settings.Workspace != a.library.Root {
		// Another workspace may mean another problem by the same slug.
		a.log.Printf("The problems stay as the database has them; name them with --problem to take them from this workspace.\n")
		return problems, nil
	}
	room.Settings.Workspace = a.library.Root
	for i, listed := range problems {
		if !a.library.Has(listed.Slug) { // the database still has it
			continue
		}
		var err error
		if problems[i], err = a.offer(ctx, room, w, listed.Slug); err != nil {
			return nil, err
		}
	}
	return problems, nil
}

// offer lists a problem that can be judged. Loading it with an engine first writes the cases that it awaits.
func (a *app) offer(ctx context.Context, room *host.Room, w *host.Worker, slug string) (host.Listed, error) {
	defer a.catalog.Forget()
	p, err := a.catalog.Load(ctx, slug)
	if err == nil && w != nil {
		p, err = a.catalog.Ready(ctx, w.Engine, slug)
	}
	if err != nil {
		return host.Listed{}, err
	} else if len(p.Cases) == 0 {
		return host.Listed{}, fault.Cannot("%s has no cases, so nothing can be judged", slug).Hintf("`judge cases %s` writes them", slug)
	}
	listed, err := room.List(ctx, a.library, slug)
	unsettled := p.Unsettled()
	if err != nil || unsettled == nil {
		return listed, err
	}
	// A room that already has this very problem must still open, since it holds its guests' work.
	if !slices.ContainsFunc(room.Problems(), func(l host.Listed) bool { return l.Digest == listed.Digest }) {
		return listed, fault.Cannot("a room cannot start on %s, where a wrong answer could escape rejection: %s", slug, unsettled.Why).Hintf("%s", unsettled.Step)
	}
	a.warn(fault.Cannot("a wrong answer to %s can escape rejection: %s", slug, unsettled.Why).Hintf("%s", unsettled.Step))
	return listed, nil
}
