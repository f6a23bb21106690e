// Package companion receives problems from the Competitive Companion browser
// extension. It takes data, never code, and knows nothing of where a problem is kept.
package companion

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"chalkboard/judge/internal/spec/casefile"
	"chalkboard/judge/internal/spec/problem"
)

// Limits on what is posted. A whole contest arrives as one post for each problem.
const (
	MaxBody      = 8 << 20
	MaxSamples   = 1000
	MaxPerMinute = 120
)

// Received is a problem that was posted.
type Received struct {
	Problem *problem.Problem
	Source  string   // the line of its statement that says where it is from
	Notes   []string // how the contest judges it otherwise than we can
}

// post is the part of the extension's format that is used.
type post struct {
	Name, Group, URL       string
	Interactive            bool
	MemoryLimit, TimeLimit float64 // MB and ms
	Tests                  []struct{ Input, Output string }
	Input, Output          struct{ Type string }
}

// Handler answers the extension. It calls Take and Refused one at a time.
type Handler struct {
	Take    func(Received) error
	Refused func(error)

	mutex sync.Mutex
	since time.Time // the start of the minute being counted
	count int
}

func (h *Handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	// A page's posts are not counted, or it could use up the extension's.
	if err := fromExtension(r); err != nil {
		http.Error(w, err.Error(), http.StatusForbidden)
		return
	}
	if status, err := h.receive(w, r); err != nil {
		http.Error(w, err.Error(), status)
		if status != http.StatusTooManyRequests && status != http.StatusMethodNotAllowed {
			h.mutex.Lock()
			defer h.mutex.Unlock()
			h.Refused(err)
		}
	}
}

// fromExtension refuses a web page. A browser names the page in Origin, and one
// that has pointed its own name at this machine also shows it in Host.
func fromExtension(r *http.Request) error {
	scheme, _, _ := strings.Cut(r.Header.Get("Origin"), "://")
	if len(r.Header["Origin"]) > 0 && !slices.Contains([]string{"chrome-extension", "moz-extension", "safari-web-extension"}, scheme) {
		return errors.New("a web page may not post here")
	}
	if host, _, _ := net.SplitHostPort(r.Host); !slices.Contains([]string{"localhost", "127.0.0.1", "::1"}, host) {
		return errors.New("post to localhost")
	}
	return nil
}

func (h *Handler) admit() bool {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if time.Since(h.since) > time.Minute {
		h.since, h.count = time.Now(), 0
	}
	if h.count++; h.count == MaxPerMinute+1 {
		h.Refused(fmt.Errorf("more than %d posts came in a minute; the rest of that minute's are refused", MaxPerMinute))
	}
	return h.count <= MaxPerMinute
}

func (h *Handler) receive(w http.ResponseWriter, r *http.Request) (status int, _ error) {
	kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	switch {
	case r.Method != http.MethodPost:
		return http.StatusMethodNotAllowed, errors.New("post a problem")
	case !h.admit():
		return http.StatusTooManyRequests, fmt.Errorf("at most %d posts a minute", MaxPerMinute)
	case kind != "application/json":
		return http.StatusUnsupportedMediaType, errors.New("a post must be application/json")
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, MaxBody))
	if _, large := errors.AsType[*http.MaxBytesError](err); large {
		return http.StatusRequestEntityTooLarge, fmt.Errorf("a post may hold %d MiB at most", MaxBody>>20)
	}
	var p post
	if err = cmp.Or(err, json.Unmarshal(body, &p)); err != nil {
		return http.StatusBadRequest, fmt.Errorf("the post is not a problem: %w", err)
	}
	received, err := p.problem()
	if err != nil {
		return http.StatusBadRequest, err
	}
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return http.StatusInternalServerError, h.Take(received)
}

func (p post) problem() (r Received, err error) {
	oneLine := func(text string) string {
		return strings.Join(strings.Fields(strings.ReplaceAll(text, "`", "'")), " ")
	}
	own := &problem.Problem{Slug: cmp.Or(problem.Slugify(p.Name), "problem")}
	own.Title, own.FixedLimits, own.Compare = oneLine(p.Name), true, problem.Contest
	if own.Title == "" || len(p.Name)+len(p.Group)+len(p.URL) > 4096 || len(p.Tests) > MaxSamples {
		return r, fmt.Errorf("a problem needs a name, of ordinary length, and may have %d samples at most", MaxSamples)
	}
	if p.TimeLimit != 0 {
		err = own.TimeLimit.UnmarshalText(fmt.Appendf(nil, "%.0fms", p.TimeLimit))
	}
	if p.MemoryLimit != 0 && err == nil {
		err = own.MemoryLimit.UnmarshalText(fmt.Appendf(nil, "%.0fMiB", p.MemoryLimit))
	}
	r.Source = "From `" + cmp.Or(oneLine(p.Group), "a contest") + "`"
	if link, err := url.Parse(p.URL); err == nil && (link.Scheme == "https" || link.Scheme == "http") && !strings.ContainsAny(p.URL, "<> ") {
		r.Source += ": <" + link.String() + ">"
	}
	own.Statement = r.Source + "\n"
	for i, test := range p.Tests {
		own.Cases = append(own.Cases, &casefile.Case{
			Name: fmt.Sprint("sample-", i+1), Sample: true, Input: casefile.Data{Text: test.Input}, Output: casefile.Data{Text: test.Output},
		})
	}
	if p.Interactive {
		own.Cases, r.Notes = nil, append(r.Notes, "it is interactive, so its samples are no cases, and were left out")
	}
	if cmp.Or(p.Input.Type, "stdin") != "stdin" || cmp.Or(p.Output.Type, "stdout") != "stdout" {
		r.Notes = append(r.Notes, "the contest uses files; here a solution reads stdin and writes stdout")
	}
	r.Problem = own
	return r, err
}
