package web

import (
	"cmp"
	"net/http"
	"sync/atomic"

	"chalkboard/judge/internal/practice/debrief"
	"chalkboard/judge/internal/practice/desk"
)

func (s *Server) mock(r *http.Request) (any, error) {
	mock, left, err := s.desk.Mock(r.Context())
	if mock == nil {
		return warn(object{"mock": nil}, err), nil
	}
	problems := []object{}
	for _, task := range mock.Tasks {
		problems = append(problems, object{"slug": task.Problem, "title": cmp.Or(s.Coach.Library.Summary(task.Problem).Title, task.Problem)})
	}
	return object{"mock": object{"problems": problems, "left_ms": left.Milliseconds()}}, nil
}

// marking is a debrief that is being made. It belongs to the server and not to a
// request, so that a reload or a second tab finds it still under way.
type marking struct {
	latest atomic.Pointer[desk.Event]
	done   chan struct{}
	err    error // set before done closes
}

// finishMock ends the interview, or joins the request that did, and answers as lastDebrief does.
func (s *Server) finishMock(r *http.Request) (any, error) {
	m := &marking{done: make(chan struct{})}
	m.latest.Store(&desk.Event{})
	if s.marking.CompareAndSwap(nil, m) {
		go s.mark(m)
	} else if m = s.marking.Load(); m == nil {
		return s.lastDebrief(r)
	}
	select {
	case <-r.Context().Done():
		return nil, r.Context().Err()
	case <-m.done:
	}
	if m.err != nil {
		return nil, m.err
	}
	return s.lastDebrief(r)
}

func (s *Server) mark(m *marking) {
	defer close(m.done)
	defer s.marking.Store(nil)
	if m.err = s.takePlace(s.serving); m.err != nil {
		return
	}
	defer func() { <-s.runs }()
	s.Coach.Catalog.Forget()
	m.err = s.desk.Debrief(s.serving, func(event desk.Event) { m.latest.Store(&event) }, func(*debrief.Report) error { return nil })
}

// lastDebrief gives no earlier debrief while a new one is being made.
func (s *Server) lastDebrief(r *http.Request) (any, error) {
	if m := s.marking.Load(); m != nil {
		return object{"debrief": nil, "judging": m.latest.Load()}, nil
	}
	report, err := s.desk.LastDebrief(r.Context())
	return object{"debrief": report}, err
}
