package web

import (
	"cmp"
	"errors"
	"mime"
	"net/http"

	"chalkboard/judge/internal/assess/host"
	"chalkboard/judge/internal/assess/host/store"
	"chalkboard/judge/internal/base/fault"
)

// hostRoutes is what the host's token opens.
func (s *Shared) hostRoutes() map[string]http.HandlerFunc {
	const guest = " /room/guests/{guest}"
	return map[string]http.HandlerFunc{
		"GET /workspace":                    s.answer(s.workspace),
		"GET P":                             s.answer(s.problem),
		"GET /room":                         s.answer(s.room),
		"GET /room/export":                  s.export,
		"POST /room/guests":                 s.answer(s.invite),
		"GET" + guest + "/link":             s.about(s.link),
		"POST" + guest + "/link":            s.about(s.renew),
		"DELETE" + guest + "/link":          s.about(s.withdraw),
		"POST" + guest + "/time":            s.about(s.extend),
		"GET" + guest + "/problems/{slug}":  s.about(s.work),
		"GET" + guest + "/submissions/{id}": s.about(s.submission),
	}
}

// about makes a route of a function of the guest that the path names.
func (s *Shared) about(route func(*visit, store.Guest) (any, error)) http.HandlerFunc {
	return s.answer(func(v *visit) (any, error) {
		g, err := s.Room.Guest(v.Context(), v.number("guest"))
		if err != nil {
			return nil, err
		}
		return route(v, g)
	})
}

func (s *Shared) room(v *visit) (any, error) {
	rows, err := s.Room.Table(v.Context())
	workers, unlisted := s.Room.Workers(v.Context())
	return object{"name": s.Room.Name(), "minutes": s.Room.Minutes(), "problems": s.Room.Problems(), "guests": rows, "workers": workers}, errors.Join(err, unlisted)
}

func (s *Shared) invitation(v host.Invitation, err error) (any, error) {
	return object{"id": v.ID, "name": v.Name, "url": s.Link(v.Token)}, err
}

func (s *Shared) invite(v *visit) (any, error) {
	var request struct{ Name string }
	if err := v.decode(&request); err != nil {
		return nil, err
	}
	return s.invitation(s.Room.Invite(v.Context(), request.Name))
}

func (s *Shared) link(v *visit, g store.Guest) (any, error) {
	return s.invitation(s.Room.Invitation(v.Context(), g.Name))
}

func (s *Shared) renew(v *visit, g store.Guest) (any, error) {
	return s.invitation(s.Room.Renew(v.Context(), g))
}

func (s *Shared) withdraw(v *visit, g store.Guest) (any, error) {
	return s.invitation(host.Invitation{Guest: g}, s.Room.Store.Withdraw(v.Context(), g.ID))
}

func (s *Shared) extend(v *visit, g store.Guest) (any, error) {
	var request struct{ Minutes int64 }
	if err := v.decode(&request); err != nil {
		return nil, err
	}
	return object{}, s.Room.Extend(v.Context(), g, request.Minutes)
}

func (s *Shared) work(v *visit, g store.Guest) (any, error) {
	p, err := s.load(v)
	if err != nil {
		return nil, err
	}
	files, err := s.Room.Store.Files(v.Context(), g.ID, p.Slug)
	attempts, unlisted := s.Room.Attempts(v.Context(), g.ID, p.Slug)
	return object{"name": g.Name, "started": g.StartedAt > 0, "left_ms": host.Left(g), "files": textsOf(files), "attempts": attempts}, errors.Join(err, unlisted)
}

// submission also moves its study to the front, since now somebody is waiting for it.
func (s *Shared) submission(v *visit, g store.Guest) (any, error) {
	ctx := v.Context()
	t, err := s.Room.Store.Numbered(ctx, g.ID, v.number("id"), store.Submit)
	if err != nil {
		return nil, err
	}
	source, outcome, err := s.Room.Read(ctx, t)
	if err != nil {
		return nil, err
	}
	body := object{"attempt": host.AttemptOf(t), "source": source, "result": outcome.Result, "complete": t.Done}
	study, err := s.Room.Store.Numbered(ctx, g.ID, t.Number, store.Study)
	switch {
	case errors.Is(err, store.ErrNotFound):
		return body, nil
	case err != nil:
		return nil, err
	case !study.Done:
		if body["complete"] = false; !study.Urgent {
			err = s.Room.Store.Hurry(ctx, study)
		}
		return body, err
	}
	_, found, err := s.Room.Read(ctx, study)
	body["smallest"], body["growth"], body["warning"] = found.Smallest, found.Growth, found.Failure
	return body, err
}

func (s *Shared) export(w http.ResponseWriter, r *http.Request) {
	format := cmp.Or(r.URL.Query().Get("format"), "json")
	extension, known := map[string]string{"text": "txt", "json": "json", "junit": "xml", "csv": "csv", "markdown": "md", "html": "html"}[format]
	if !known {
		fail(w, fault.Input("the format is text, json, junit, csv, markdown or html"))
		return
	}
	var data []byte
	standings, err := s.Room.Standings(r.Context())
	if err == nil {
		data, err = s.Export(standings, format)
	}
	if err != nil {
		fail(w, s.screen(r, err))
		return
	}
	w.Header().Set("Content-Type", cmp.Or(mime.TypeByExtension("."+extension), "text/plain; charset=utf-8"))
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": s.Room.Name() + "." + extension}))
	_, _ = w.Write(data) // the browser has left
}
