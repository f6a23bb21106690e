package web

import (
	"context"
	"net/http"
	"strings"

	"chalkboard/judge/internal/api"
)

// policy lets the page use its own files and nothing else. Trusted Types, with
// no policy to make one, turns every way from a string to markup into an error.
const policy = "default-src 'none'; script-src 'self'; connect-src 'self'; img-src 'self' data:; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; " +
	"require-trusted-types-for 'script'; trusted-types 'none'; style-src 'self'"

// caller is whoever sent a request, and what their token opens.
type caller struct {
	role     string // learner, guest or host
	routes   http.Handler
	service  api.Reader // what the methods of those routes are called on
	maxBody  int64
	tooLarge error                            // refuses a body past that
	screen   func(*http.Request, error) error // returns what they may see of an error
	leave    func()                           // ends the request; it may be nil
}

type callerKey struct{}

func callerOf(r *http.Request) *caller { return r.Context().Value(callerKey{}).(*caller) }

// guard stands before every route, the page's own files included. A browser whose token is not valid gets stalePage.
func guard(admit func(*http.Request) (*caller, error), stalePage string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		protect(w.Header())
		who, err := admit(r)
		if err != nil {
			refuse(w, r, err, stalePage)
			return
		}
		if who.leave != nil {
			defer who.leave()
		}
		r = r.WithContext(context.WithValue(r.Context(), callerKey{}, who))
		r.Body = http.MaxBytesReader(w, r.Body, who.maxBody)
		who.routes.ServeHTTP(w, r)
	})
}

func refuse(w http.ResponseWriter, r *http.Request, err error, stalePage string) {
	if api.RefusalOf(err).Status == http.StatusUnauthorized {
		w.Header().Set("WWW-Authenticate", "Bearer")
		if r.URL.Path == "/" && strings.Contains(r.Header.Get("Accept"), "text/html") {
			writePage(w, http.StatusUnauthorized, stalePage)
			return
		}
	}
	(&response{ResponseWriter: w}).fail(err)
}

func protect(header http.Header) {
	header.Set("Content-Security-Policy", policy)
	header.Set("Cross-Origin-Opener-Policy", "same-origin")
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
	header.Set("Referrer-Policy", "no-referrer") // the token is in the URL
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Cache-Control", "no-store")
}

// isLoopback refuses any other name that was made to resolve to this machine.
// The port may be any, so that a tunnel works.
func isLoopback(host string) bool {
	name, port, _ := strings.Cut(host, ":")
	return (name == "127.0.0.1" || name == "localhost") && strings.Trim(port, "0123456789") == ""
}

// tokenOf takes no cookie: a browser would send one to every port of this host, and in another site's requests.
func tokenOf(r *http.Request) string {
	if given, inHeader := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer "); inHeader {
		return given
	}
	return r.URL.Query().Get("token")
}
