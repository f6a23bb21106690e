package web

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/spec/problem"
)

// order is a request to run code. It carries the source, so that what is judged
// is what the editor showed, whatever has become of the file.
type order struct {
	Language  string
	Source    string
	Input     string
	Case      string // of smallest: the case that failed
	Reference string // of trace: a reference's file name, in place of Source

	job engine.Job
}

// emitter sends one event: a line that holds an object with this one key.
type emitter func(key string, value any)

// stream makes a route of a function that runs code. Closing the connection cancels it.
func (s *Server) stream(route func(context.Context, *order, emitter) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		o, err := s.readOrder(r)
		if err == nil {
			err = s.takePlace(r.Context())
		}
		if err != nil {
			fail(w, err)
			return
		}
		defer func() { <-s.runs }()
		sendEvents(w, func(emit emitter) error { return route(r.Context(), o, emit) })
	}
}

// sendEvents sends what run emits, and then how it ended.
func sendEvents(w http.ResponseWriter, run func(emitter) error) {
	started, control := false, http.NewResponseController(w)
	send := func(event object) {
		if !started {
			w.Header().Set("Content-Type", "application/x-ndjson")
		}
		started = true
		// A client that stops reading must not keep its place. Any failure here cancels the context.
		_ = control.SetWriteDeadline(time.Now().Add(30 * time.Second))
		_ = json.NewEncoder(w).Encode(event)
		_ = control.Flush()
	}
	err := run(func(key string, value any) { send(object{key: value}) })
	if rejected, ok := errors.AsType[*lang.CompileError](err); ok {
		send(object{"compile_error": rejected.Output})
		err = nil
	}
	switch {
	case err == nil:
		send(object{"done": true})
	case started:
		send(describe(err))
	default:
		fail(w, err)
	}
}

// takePlace waits a moment, because a run that was just cancelled takes one to end.
func (s *Server) takePlace(ctx context.Context) error {
	select {
	case s.runs <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(time.Second):
		return refusal{http.StatusTooManyRequests, "too many runs are under way: wait for one, or cancel it"}
	}
}

func (s *Server) readOrder(r *http.Request) (*order, error) {
	o := &order{}
	switch err := decode(r, o); {
	case err != nil:
		return nil, err
	case len(o.Source) > problem.MaxSource:
		return nil, tooLarge("source", problem.MaxSource)
	case len(o.Input) > maxInput:
		return nil, tooLarge("input", maxInput)
	}
	p, err := s.load(r)
	if err == nil {
		o.job, err = s.desk.Job(p, o.Language, []byte(o.Source))
	}
	return o, err
}
