// Package web serves the page, and the routes of package api over HTTP: to a learner
// through Server, and to a room through Shared. It decides who may call a route, and nothing that a route answers.
package web

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"strconv"
	"syscall"
	"time"

	"chalkboard/judge/internal/api"
	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/practice"
	"chalkboard/judge/internal/spec/problem"
)

// Server is a learner's page. Set Learner, which needs its Engine, then Listen and Serve.
type Server struct {
	Learner *practice.Learner

	listener net.Listener
	token    string
}

// Listen opens a port on the loopback address, and returns the page's URL.
func (s *Server) Listen(port int) (url string, err error) {
	if s.listener, err = Listen(netip.MustParseAddr("127.0.0.1"), port); err != nil {
		return "", err
	}
	s.token = rand.Text()
	return fmt.Sprintf("http://%s/?token=%s", s.listener.Addr(), s.token), nil
}

// Serve answers requests until ctx ends, which also ends the runs under way.
func (s *Server) Serve(ctx context.Context) error {
	const maxBody = 4 * problem.MaxSource // JSON makes a text longer
	service := api.NewLearner(ctx, s.Learner)
	learner := &caller{
		role: "learner", routes: newMux(learnerRoutes()), service: service,
		maxBody: maxBody, tooLarge: api.Refuse(http.StatusRequestEntityTooLarge, fault.TooLarge("request", maxBody).What),
		screen: func(_ *http.Request, err error) error { return err },
	}
	server := newHTTPServer(ctx, guard(func(r *http.Request) (*caller, error) { return learner, s.admit(r) }, expiredPage))
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(s.listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		return service.Stop(server.Close) // unlike Shutdown, Close does not wait for a browser's spare connection
	}
}

func newHTTPServer(ctx context.Context, handler http.Handler) *http.Server {
	return &http.Server{
		Handler: handler, BaseContext: func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 10 * time.Second, IdleTimeout: time.Minute, MaxHeaderBytes: 64 << 10,
	}
}

func (s *Server) admit(r *http.Request) error {
	switch origin := r.Header.Get("Origin"); {
	case !isLoopback(r.Host):
		return api.Refuse(http.StatusForbidden, "this server answers only to 127.0.0.1 and localhost")
	case origin != "" && origin != "http://"+r.Host:
		return api.Refuse(http.StatusForbidden, "requests from other sites are refused")
	case subtle.ConstantTimeCompare([]byte(tokenOf(r)), []byte(s.token)) != 1:
		return api.Refuse(http.StatusUnauthorized, "the token is missing or out of date: open the URL that `judge serve` printed")
	}
	return nil
}

// Listen opens a port, or says in plain words why it cannot.
func Listen(ip netip.Addr, port int) (net.Listener, error) {
	if port < 0 || port > 65535 {
		return nil, fault.Input("a port is from 0 to 65535")
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(ip.String(), strconv.Itoa(port)))
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, fault.Cannot("port %d is in use", port).Hintf("is a judge already being served there? --port 0 picks a free port")
	}
	return listener, err
}
