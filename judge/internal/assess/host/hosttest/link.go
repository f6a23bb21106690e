package hosttest

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/practice"
)

// Link is the URL of the host or of a guest.
type Link string

// Token returns what the link lets in.
func (l Link) Token() string {
	_, token, _ := strings.Cut(string(l), "?token=")
	return token
}

// Send calls a route below /api/v1.
func (l Link) Send(ctx context.Context, method, path string, body any) (*http.Response, error) {
	data, err := json.Marshal(body)
	if err != nil {
		return nil, err
	}
	origin, _, _ := strings.Cut(string(l), "/?")
	r, err := http.NewRequestWithContext(ctx, method, origin+"/api/v1"+path, bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	r.Header.Set("Authorization", "Bearer "+l.Token())
	return http.DefaultClient.Do(r)
}

// Call reads a route's answer into a value, which may be nil. Any status but 200 is an error.
func (l Link) Call(ctx context.Context, method, path string, body, into any) error {
	response, err := l.Send(ctx, method, path, body)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s %s: %d %s", method, path, response.StatusCode, data)
	} else if err != nil || into == nil {
		return err
	}
	return json.Unmarshal(data, into)
}

// Attempts lists a guest's submissions, the latest first.
func (l Link) Attempts(ctx context.Context) ([]practice.Attempt, error) {
	var answer struct{ Attempts []practice.Attempt }
	err := l.Call(ctx, "GET", "/attempts", nil, &answer)
	return answer.Attempts, err
}

// Submission is one that the server has acknowledged.
type Submission struct {
	ID int64

	body   io.Closer
	events *json.Decoder
}

type event struct {
	Stored  *practice.Attempt
	Running bool
	Result  *engine.Result
	Error   string
}

// Submit returns once a submission is acknowledged. The caller takes its Result, or Leaves.
func (l Link) Submit(ctx context.Context, slug, language, source string) (*Submission, error) {
	response, err := l.Send(ctx, "POST", "/problems/"+slug+"/submit", map[string]string{"language": language, "source": source})
	if err != nil {
		return nil, err
	}
	s := &Submission{body: response.Body, events: json.NewDecoder(response.Body)}
	first, err := s.until(func(e event) bool { return e.Stored != nil })
	if err != nil {
		s.Leave()
		return nil, fmt.Errorf("%d: %w", response.StatusCode, err)
	}
	s.ID = first.Stored.ID
	return s, nil
}

func (s *Submission) until(wanted func(event) bool) (event, error) {
	for {
		var e event
		if err := s.events.Decode(&e); err != nil || wanted(e) {
			return e, err
		} else if e.Error != "" {
			return e, errors.New(e.Error)
		}
	}
}

// Running waits until a worker has it.
func (s *Submission) Running() error {
	_, err := s.until(func(e event) bool { return e.Running })
	return err
}

// Result waits for the verdict.
func (s *Submission) Result() (*engine.Result, error) {
	defer s.Leave()
	e, err := s.until(func(e event) bool { return e.Result != nil })
	return e.Result, err
}

// Leave closes the connection.
func (s *Submission) Leave() { _ = s.body.Close() }
