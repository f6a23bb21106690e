package web

import (
	"context"
	"crypto/tls"
	_ "embed"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"chalkboard/judge/internal/assess/batch"
	"chalkboard/judge/internal/assess/host"
	"chalkboard/judge/internal/assess/host/store"
	"chalkboard/judge/internal/base/fault"
)

// What one guest may send. docs/reference/hosting.md lists these.
const (
	maxGuestText = 256 << 10 // a source or an input
	maxGuestBody = 2 << 20
	maxOpen      = 16 // requests at once
	requestRate  = 20 // a second
	requestBurst = 200
	orderRate    = 0.5 // runs and submissions, a second
	orderBurst   = 30
)

//go:embed assets/withdrawn.html
var withdrawnPage string

// Shared serves the page to a room's host and its guests. Set the exported fields, then Serve.
type Shared struct {
	Room   *host.Room
	URL    *url.URL    // that the links begin with
	TLS    *tls.Config // nil on loopback, or behind a proxy
	Log    *slog.Logger
	Export func(s *batch.Standings, format string) ([]byte, error)

	allowances sync.Map // by guest
}

// allowance is what is left to one guest.
type allowance struct {
	requests, orders *rate.Limiter
	open             chan struct{}
}

// visit is a request, and whose it is.
type visit struct {
	*http.Request
	store.Guest
	*allowance
	token string
}

type visitKey struct{}

func visitOf(r *http.Request) *visit {
	v := *r.Context().Value(visitKey{}).(*visit)
	v.Request = r
	return &v
}

// Link returns the URL that lets a token's bearer in, or "" for no token.
func (s *Shared) Link(token string) string {
	if token == "" {
		return ""
	}
	return s.URL.String() + "/?token=" + token
}

// Serve answers requests until ctx ends.
func (s *Shared) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler:     s.guard(s.mux("guest", s.guestRoutes()), s.mux("host", s.hostRoutes())),
		BaseContext: func(net.Listener) context.Context { return ctx },
		TLSConfig:   s.TLS, ErrorLog: slog.NewLogLogger(s.Log.Handler(), slog.LevelWarn),
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: time.Minute, WriteTimeout: 2 * time.Minute, IdleTimeout: time.Minute,
		MaxHeaderBytes: 64 << 10,
	}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })() // whatever was acknowledged is on disk
	var err error
	if s.TLS != nil {
		err = server.ServeTLS(listener, "", "")
	} else {
		err = server.Serve(listener)
	}
	if errors.Is(err, http.ErrServerClosed) {
		return nil
	}
	return err
}

// mux has the routes that one role is allowed, and refuses any other.
func (s *Shared) mux(role string, routes map[string]http.HandlerFunc) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) {
		writePage(w, http.StatusOK, strings.NewReplacer("$TOKEN", visitOf(r).token, "<body>", `<body data-role="`+role+`">`).Replace(indexPage))
	})
	mux.HandleFunc("GET /assets/{name}", asset)
	mux.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) {
		fail(w, refusal{http.StatusForbidden, "this is not open to a " + role})
	})
	for pattern, handler := range routes {
		method, path, _ := strings.Cut(pattern, " ")
		mux.HandleFunc(method+" /api/v1"+strings.Replace(path, "P", "/problems/{slug}", 1), handler)
	}
	return mux
}

// guard stands before every route. It takes no cookie, so another site can send nothing in a guest's name.
func (s *Shared) guard(guests, hosts http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		protect(w.Header())
		v, err := s.admit(r)
		if refused, _ := errors.AsType[refusal](err); refused.status == http.StatusUnauthorized {
			if w.Header().Set("WWW-Authenticate", "Bearer"); r.URL.Path == "/" && strings.Contains(r.Header.Get("Accept"), "text/html") {
				writePage(w, refused.status, withdrawnPage)
				return
			}
		}
		if err != nil {
			fail(w, s.screen(r, err))
			return
		}
		r = r.WithContext(context.WithValue(r.Context(), visitKey{}, v))
		r.Body = http.MaxBytesReader(w, r.Body, maxGuestBody)
		if v.Name == "" {
			hosts.ServeHTTP(w, r)
			return
		}
		defer func() { <-v.open }()
		guests.ServeHTTP(w, r)
	})
}

func (s *Shared) admit(r *http.Request) (v *visit, err error) {
	// A proxy may pass on the name that the browser used, or put that of this end.
	known := isLoopback(r.Host) || s.Room.Exposed || strings.EqualFold(r.Host, s.URL.Host)
	switch origin := r.Header.Get("Origin"); {
	case !known:
		return nil, refusal{http.StatusForbidden, "this server answers only to 127.0.0.1 and localhost; behind a proxy, start it with --url"}
	case origin != "" && origin != s.URL.String() && origin != "http://"+r.Host && origin != "https://"+r.Host:
		return nil, refusal{http.StatusForbidden, "requests from other sites are refused"}
	}
	v = &visit{token: tokenOf(r)}
	if v.Guest, err = s.Room.Bearer(r.Context(), v.token); errors.Is(err, store.ErrNotFound) {
		return nil, refusal{http.StatusUnauthorized, "this link is incomplete, or was withdrawn: ask whoever sent it"}
	} else if err != nil || v.Name == "" {
		return v, err
	}
	own, seen := s.allowances.Load(v.ID)
	if !seen {
		own, _ = s.allowances.LoadOrStore(v.ID, &allowance{rate.NewLimiter(requestRate, requestBurst), rate.NewLimiter(orderRate, orderBurst), make(chan struct{}, maxOpen)})
	}
	if v.allowance = own.(*allowance); v.requests.Allow() {
		select {
		case v.open <- struct{}{}:
			return v, nil
		default:
		}
	}
	return nil, refusal{http.StatusTooManyRequests, "too many requests: wait a moment, or close some tabs"}
}

// screen lets through the errors that are meant for a guest. Any other could
// quote a case or a path, so it goes to the log.
func (s *Shared) screen(r *http.Request, err error) error {
	_, refused := errors.AsType[refusal](err)
	bad, _ := errors.AsType[*fault.Error](err)
	switch {
	case err == nil || refused || fault.IsInput(err) && bad.Where == "":
		return err
	case errors.Is(err, store.ErrNotFound):
		return refusal{http.StatusNotFound, "there is no such thing in this room"}
	case errors.Is(err, host.ErrTimeUp):
		return refusal{http.StatusForbidden, err.Error()}
	case errors.Is(err, store.ErrWaiting):
		return refusal{http.StatusTooManyRequests, "too many of your runs or submissions are waiting: send this when one has its verdict"}
	case errors.Is(err, store.ErrSubmitted):
		return refusal{http.StatusTooManyRequests, "you have used all your submissions"}
	case r.Context().Err() == nil:
		s.Log.Warn("a request failed", "route", r.Pattern, "error", err)
	}
	return fault.Cannot("the server failed, which is no fault of yours").Hintf("try again, and tell the host if it lasts")
}

func (s *Shared) answer(route func(*visit) (any, error)) http.HandlerFunc {
	return answer(func(r *http.Request) (any, error) {
		body, err := route(visitOf(r))
		return body, s.screen(r, err)
	})
}
