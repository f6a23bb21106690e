package web

import (
	"cmp"
	"net/http"

	"chalkboard/judge/internal/debrief"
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

// finishMock ends the interview, and answers as lastDebrief does.
func (s *Server) finishMock(r *http.Request) (any, error) {
	if err := s.takePlace(r.Context()); err != nil {
		return nil, err
	}
	defer func() { <-s.runs }()
	if s.Forget != nil {
		s.Forget()
	}
	if err := s.desk.Debrief(r.Context(), nil, func(*debrief.Report) error { return nil }); err != nil {
		return nil, err
	}
	return s.lastDebrief(r)
}

func (s *Server) lastDebrief(r *http.Request) (any, error) {
	report, err := s.desk.LastDebrief(r.Context())
	return object{"debrief": report}, err
}
