// Package web serves the practice page and the JSON routes behind it. It shows
// what the desk and the coach say, and decides no verdict.
package web

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strconv"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/practice"
	"chalkboard/judge/internal/practice/desk"
)

// Server is one running page. Set the exported fields, then Listen and Serve.
type Server struct {
	Engine *engine.Engine
	Coach  *practice.Coach

	desk     *desk.Desk
	editor   *desk.Editor
	listener net.Listener
	port     string
	token    string
	runs     chan struct{} // a place for each run under way
	revising sync.Mutex    // held while a problem's cases are written
	marking  atomic.Pointer[marking]
	serving  context.Context // ends with Serve
}

// Listen opens a port on the loopback address, and returns the page's URL.
func (s *Server) Listen(port int) (url string, err error) {
	if port < 0 || port > 65535 {
		return "", fault.Input("a port is from 0 to 65535")
	}
	s.listener, err = net.Listen("tcp4", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if errors.Is(err, syscall.EADDRINUSE) {
		return "", fault.Cannot("port %d is in use", port).Hintf("is the page already being served? --port 0 picks a free port")
	} else if err != nil {
		return "", err
	}
	s.desk = desk.ForLearner(s.Engine, s.Coach)
	s.editor = s.desk.Editor()
	s.port = strconv.Itoa(s.listener.Addr().(*net.TCPAddr).Port)
	s.token, s.runs = rand.Text(), make(chan struct{}, maxRuns)
	return fmt.Sprintf("http://127.0.0.1:%s/?token=%s", s.port, s.token), nil
}

// Serve answers requests until ctx ends, which also ends the runs under way.
func (s *Server) Serve(ctx context.Context) error {
	s.serving = ctx
	server := &http.Server{
		Handler:           s.guard(s.routes()),
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 10 * time.Second,
		IdleTimeout:       time.Minute,
		MaxHeaderBytes:    64 << 10,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(s.listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	// A save that is under way may finish. A browser's spare connection is not waited for.
	err := s.editor.Between(server.Close)
	for range maxRuns {
		s.runs <- struct{}{}
	}
	return err
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", s.index)
	mux.HandleFunc("GET /assets/{name}", asset)
	const api, one = " /api/v1", " /api/v1/problems/{slug}"
	for pattern, handler := range map[string]http.HandlerFunc{
		"GET" + api + "/workspace":                  answer(s.workspace),
		"GET" + api + "/problems":                   answer(s.problems),
		"POST" + api + "/problems":                  answer(s.add),
		"POST" + one + "/cases":                     answer(s.revise),
		"POST" + api + "/plan":                      answer(s.follow),
		"GET" + api + "/attempts":                   answer(s.attempts),
		"GET" + api + "/attempts/{id}":              answer(s.attempt),
		"GET" + api + "/stats":                      answer(s.stats),
		"GET" + api + "/mock":                       answer(s.mock),
		"GET" + api + "/mock/debrief":               answer(s.lastDebrief),
		"POST" + api + "/mock/debrief":              answer(s.finishMock),
		"GET" + one:                                 answer(s.problem),
		"GET" + one + "/game":                       answer(s.game),
		"POST" + one + "/hints":                     answer(s.hint),
		"POST" + one + "/editorial":                 answer(s.editorial),
		"POST" + one + "/clock":                     answer(s.clock),
		"POST" + one + "/review":                    answer(s.review),
		"GET" + one + "/solutions/{language}":       answer(s.readFile),
		"PUT" + one + "/solutions/{language}":       answer(s.saveFile),
		"POST" + one + "/solutions/{language}/keep": answer(s.keepText),
		"GET" + one + "/notes":                      answer(s.readFile),
		"PUT" + one + "/notes":                      answer(s.saveFile),
		"POST" + one + "/notes/keep":                answer(s.keepText),
		"POST" + one + "/run":                       s.stream(s.run),
		"POST" + one + "/submit":                    s.stream(s.submit),
		"POST" + one + "/smallest":                  s.stream(s.smallest),
		"POST" + one + "/growth":                    s.stream(s.growth),
		"POST" + one + "/trace":                     s.stream(s.trace),
	} {
		mux.HandleFunc(pattern, handler)
	}
	return mux
}
