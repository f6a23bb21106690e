package web

import (
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"chalkboard/judge/internal/assess/host"
	"chalkboard/judge/internal/assess/host/store"
	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/practice/desk"
	"chalkboard/judge/internal/practice/history"
	"chalkboard/judge/internal/run/driver"
	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/spec/problem"
)

// guestRoutes is all that a guest's token opens. Each names what it sends, so
// that what is added to the learner's routes stays hidden here.
func (s *Shared) guestRoutes() map[string]http.HandlerFunc {
	return map[string]http.HandlerFunc{
		"GET /workspace":                   s.answer(s.workspace),
		"GET /problems":                    s.answer(s.problems),
		"GET /attempts":                    s.answer(s.attempts),
		"GET /attempts/{id}":               s.answer(s.attempt),
		"GET P":                            s.answer(s.problem),
		"POST P/clock":                     s.answer(s.clock),
		"GET P/kept":                       s.answer(s.kept),
		"GET P/solutions/{language}":       s.answer(s.readFile),
		"PUT P/solutions/{language}":       s.saveFile,
		"POST P/solutions/{language}/keep": s.answer(s.keepText),
		"POST P/run":                       s.order(store.Run),
		"POST P/submit":                    s.order(store.Submit),
	}
}

func (s *Shared) workspace(v *visit) (any, error) {
	offered, err := s.Room.Offered(v.Context())
	if err != nil {
		return nil, err
	}
	states := []languageState{}
	for _, l := range s.Room.Languages.All() {
		if version, has := offered[l.ID]; has {
			states = append(states, languageState{
				ID: l.ID, Name: l.Name, Installed: true, Detail: version, Editor: l.Editor, SolutionMark: driver.SolutionMark, FirstChoice: l.FirstChoice,
			})
		}
	}
	// The page files unsaved text under the root, and two guests may use one browser.
	body := object{"root": history.Digest([]byte("drafts " + v.token)), "languages": states}
	last, err := s.Room.Store.LastLanguage(v.Context(), v.ID)
	if _, has := offered[last]; has {
		body["language"] = last
	}
	return body, err
}

func (s *Shared) problems(v *visit) (any, error) {
	attempts, err := s.Room.Attempts(v.Context(), v.ID, "")
	count, solved, problems := map[string]int{}, map[string]bool{}, []object{}
	for _, a := range attempts {
		count[a.Problem]++
		solved[a.Problem] = solved[a.Problem] || a.Verdict == "AC"
	}
	for _, p := range s.Room.Problems() {
		status := "new"
		if solved[p.Slug] {
			status = "solved"
		} else if count[p.Slug] > 0 {
			status = "started"
		}
		problems = append(problems, object{"slug": p.Slug, "title": p.Title, "status": status, "attempts": count[p.Slug], "tags": []string{}})
	}
	return object{"problems": problems, "guest": v.Name, "started": v.StartedAt > 0, "left_ms": host.Left(v.Guest)}, err
}

// load starts the guest's time: there is no way to a problem but this.
func (s *Shared) load(v *visit) (*problem.Problem, error) {
	p, err := s.Room.Load(v.Context(), v.PathValue("slug"))
	if err == nil && v.Name != "" {
		err = s.Room.Begin(v.Context(), &v.Guest)
	}
	return p, err
}

func (s *Shared) problem(v *visit) (any, error) {
	p, err := s.load(v)
	if err != nil {
		return nil, err
	}
	examples, none := []object{}, []string{}
	if !p.Interactive() { // its cases are the validator's secret
		if examples, err = examplesOf(v.Context(), p); err != nil {
			return nil, err
		}
	}
	cpu, memory, _ := p.Limits()
	body := object{
		"slug": p.Slug, "title": p.Title, "statement": prose(p.Statement), "examples": examples, "shape": shapeOf(p),
		"constraints": append(none, p.ConstraintTexts()...), "unread": append(none, p.Unread...),
		"cases": len(p.Cases), "tested": p.Tested(), "time_limit_ms": engine.ToMillis(cpu), "memory_limit_kib": memory >> 10,
		"difficulty": "", "minutes": 0, "tags": none, "related": none, "traceable": none, "hints": object{"shown": none, "total": 0},
		"pasted": false, "has_editorial": false, "has_growth": false, "has_game": false,
	}
	files, err := s.Room.Store.Files(v.Context(), v.ID, p.Slug)
	if len(files) > 0 {
		body["language"] = files[0].Language
	}
	return body, err
}

// clock only reads: a guest cannot pause.
func (s *Shared) clock(v *visit) (any, error) {
	_, err := s.load(v)
	return object{"state": "running", "elapsed_ms": time.Now().UnixMilli() - v.StartedAt, "left_ms": host.Left(v.Guest)}, err
}

func (s *Shared) attempts(v *visit) (any, error) {
	attempts, err := s.Room.Attempts(v.Context(), v.ID, v.URL.Query().Get("problem"))
	return object{"attempts": attempts}, err
}

// number reads part of a path. What is no number is 0, which names nothing.
func (v *visit) number(name string) int64 {
	n, _ := strconv.ParseInt(v.PathValue(name), 10, 64)
	return n
}

func (s *Shared) attempt(v *visit) (any, error) {
	t, err := s.Room.Store.Numbered(v.Context(), v.ID, v.number("id"), store.Submit)
	if err != nil {
		return nil, err
	}
	source, outcome, err := s.Room.Read(v.Context(), t)
	body := object{"attempt": host.AttemptOf(t), "source": source}
	if outcome.Result != nil {
		body["result"] = desk.GuestView(outcome.Result)
	}
	return body, err
}

// decode reads a guest's request, and refuses it if one of these texts in it is too long.
func (v *visit) decode(into any, texts ...*string) error {
	err := decode(v.Request, into)
	_, large := errors.AsType[refusal](err)
	for _, text := range texts {
		large = large || len(*text) > maxGuestText
	}
	if large {
		return refusal{http.StatusRequestEntityTooLarge, fmt.Sprintf("a source or an input may be %d KiB at most", maxGuestText>>10)}
	}
	return err
}

// order makes the route that sends code to the workers. Its first event says that the order is on disk.
func (s *Shared) order(kind store.Kind) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-Accel-Buffering", "no") // or nginx would hold the events back
		sendEvents(w, func(emit emitter) error {
			outcome, err := s.await(visitOf(r), kind, emit)
			switch {
			case err != nil:
				return s.screen(r, err)
			case outcome.Result != nil:
				emit("result", desk.GuestView(outcome.Result))
			case outcome.CompileError != nil:
				return &lang.CompileError{Output: *outcome.CompileError}
			case outcome.Refusal != nil:
				return fault.Input("%s", outcome.Refusal.What).Hintf("%s", outcome.Refusal.Hint)
			case outcome.Failure != "":
				return fault.Cannot("the judge failed, which is no fault of this solution").Hintf("try again, and tell the host if it lasts")
			}
			for _, c := range outcome.Cases {
				emit("case", c)
			}
			return nil
		})
	}
}

func (s *Shared) await(v *visit, kind store.Kind, emit emitter) (*host.Outcome, error) {
	var request struct{ Language, Source, Input string }
	if err := v.decode(&request, &request.Source, &request.Input); err != nil {
		return nil, err
	}
	o := host.Order{Kind: kind, Source: request.Source}
	var err error
	if o.Problem, err = s.load(v); err != nil {
		return nil, err
	} else if o.Language, err = s.Room.Languages.Named(request.Language); err != nil {
		return nil, err
	} else if !v.orders.Allow() {
		return nil, refusal{http.StatusTooManyRequests, "too many runs and submissions: wait a few seconds"}
	}
	if kind == store.Run {
		o.Input = request.Input
	}
	t, err := s.Room.Send(v.Context(), v.Guest, o)
	if err != nil {
		return nil, err
	} else if kind == store.Submit {
		emit("stored", host.AttemptOf(t))
	}
	return s.Room.Await(v.Context(), t, func(place host.Place) {
		if !place.Running {
			emit("waiting", object{"ahead": place.Ahead})
		} else if emit("running", true); kind == store.Submit {
			emit("progress", desk.Progress{Passed: place.Passed, Total: place.Total})
		}
	})
}
