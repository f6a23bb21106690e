package web

import (
	"crypto/subtle"
	"net/http"
	"strings"

	"chalkboard/judge/internal/spec/problem"
)

const (
	maxRuns  = 2                     // at once; one may be ending as the next starts
	maxInput = 1 << 20               // of the user's own
	maxBody  = 4 * problem.MaxSource // JSON makes a text longer
)

// policy lets the page use its own files and nothing else. Trusted Types, with
// no policy to make one, turns every way from a string to markup into an error.
const policy = "default-src 'none'; script-src 'self'; connect-src 'self'; img-src 'self' data:; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; " +
	"require-trusted-types-for 'script'; trusted-types 'none'; style-src 'self'"

// guard stands before every route, the page's own files included.
func (s *Server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		protect(header)
		switch origin := r.Header.Get("Origin"); {
		case !isLoopback(r.Host):
			fail(w, refusal{http.StatusForbidden, "this server answers only to 127.0.0.1 and localhost"})
		case origin != "" && origin != "http://"+r.Host:
			fail(w, refusal{http.StatusForbidden, "requests from other sites are refused"})
		case !s.hasToken(r):
			header.Set("WWW-Authenticate", "Bearer")
			if r.URL.Path == "/" && strings.Contains(r.Header.Get("Accept"), "text/html") {
				writePage(w, http.StatusUnauthorized, expiredPage)
				return
			}
			fail(w, refusal{http.StatusUnauthorized, "the token is missing or out of date: open the URL that `judge serve` printed"})
		default:
			r.Body = http.MaxBytesReader(w, r.Body, maxBody)
			next.ServeHTTP(w, r)
		}
	})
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

func (s *Server) hasToken(r *http.Request) bool {
	return subtle.ConstantTimeCompare([]byte(tokenOf(r)), []byte(s.token)) == 1
}

// tokenOf takes no cookie: a browser would send one to every port of this host.
func tokenOf(r *http.Request) string {
	if given, inHeader := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer "); inHeader {
		return given
	}
	return r.URL.Query().Get("token")
}
