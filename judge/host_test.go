package main

import (
	"crypto/tls"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"chalkboard/judge/internal/assess/host/hosttest"
	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/run/sandbox/sandboxtest"
)

// machine is a workspace, with data and cache folders of its own.
type machine struct {
	*testing.T
	dir string
	env []string
}

const (
	doubles = "def twice(n): return 2 * n\n"
	dawdles = "import time\ndef twice(n):\n    time.sleep(0.5)\n    return 2 * n\n"
)

func newMachine(t *testing.T, withProblem bool) *machine {
	t.Helper()
	sandboxtest.Needs(t, "python3")
	s := &machine{T: t, dir: t.TempDir()}
	s.env = []string{"XDG_DATA_HOME=" + t.TempDir(), "XDG_CACHE_HOME=" + t.TempDir()}
	if s.write("cases/.keep", ""); withProblem {
		s.write("problems/double/problem.yaml", "title: Double\nsignature: {function: twice, params: [{name: n, type: int}], returns: int}\n")
		s.write("cases/double/all.yaml", "- {input: 2, output: 4, sample: true}\n- {input: 3, output: 6}\n- {input: 4, output: 8}\n")
	}
	return s
}

func (s *machine) must(err error) {
	if s.Helper(); err != nil {
		s.Fatal(err)
	}
}

func (s *machine) write(name, text string) {
	s.must(os.MkdirAll(filepath.Dir(filepath.Join(s.dir, name)), 0o755))
	s.must(os.WriteFile(filepath.Join(s.dir, name), []byte(text), 0o644))
}

func (s *machine) judge(line string) *exec.Cmd {
	command := exec.Command("judge", strings.Fields(line)...)
	command.Dir, command.Env = s.dir, append(os.Environ(), s.env...)
	return command
}

func (s *machine) host(flags string) *hosttest.Host {
	s.Helper()
	h, err := hosttest.StartHost(s.judge("host --port 0 --format json --lang python " + flags))
	s.must(err)
	s.Cleanup(func() { h.End(syscall.SIGTERM) })
	return h
}

func (s *machine) worker(database, language string) *hosttest.Process {
	s.Helper()
	w, err := hosttest.Worker(s.judge("worker --jobs 1 --lang " + language + " --database " + database))
	s.must(err)
	s.Cleanup(func() { w.End(syscall.SIGTERM) })
	return w
}

func (s *machine) submit(link hosttest.Link, source string) *hosttest.Submission {
	s.Helper()
	submission, err := link.Submit(s.Context(), "double", "python", source)
	s.must(err)
	s.Cleanup(submission.Leave)
	return submission
}

func (s *machine) result(submission *hosttest.Submission, want verdict.Verdict) *engine.Result {
	s.Helper()
	result, err := submission.Result()
	if s.must(err); result.Verdict != want {
		s.Fatalf("got %+v, want %s", result, want)
	}
	return result
}

// judged waits until a guest's submissions have exactly these verdicts, the latest first.
func (s *machine) judged(link hosttest.Link, want string) {
	s.Helper()
	for deadline := time.Now().Add(2 * time.Minute); ; time.Sleep(100 * time.Millisecond) {
		attempts, err := link.Attempts(s.Context())
		s.must(err)
		var got []string
		for _, a := range attempts {
			got = append(got, strings.Trim(a.Verdict.String(), "?")) // one that waits has none
		}
		if strings.Join(got, ",") == want {
			return
		} else if time.Now().After(deadline) {
			s.Fatalf("got %q, want %s", got, want)
		}
	}
}

func TestHostResumesAfterAKillWithTheSameLinks(t *testing.T) {
	t.Parallel()
	s := newMachine(t, true)
	const flags = "--problem double --guest ana --guest ben --minutes 60"
	first := s.host(flags)
	ana, ben := first.Guests[0].Link, first.Guests[1].Link
	s.must(first.Link.Call(t.Context(), "DELETE", "/room/guests/3/link", nil, nil))
	s.must(s.submit(ana, dawdles).Running())
	first.End(os.Kill)

	second := s.host(flags)
	if second.Link != first.Link || len(second.Guests) != 1 || second.Guests[0].Link != ana || ben.Call(t.Context(), "GET", "/problems", nil, nil) == nil {
		t.Errorf("it printed %s, and then %s", &first.Stdout, &second.Stdout)
	}
	s.judged(ana, "AC")
	second.End(syscall.SIGTERM)
	stored, err := filepath.Glob(filepath.Join(s.dir, ".chalkboard/host/host.db*"))
	if s.must(err); len(stored) == 0 {
		t.Fatal("there is no database")
	}
	written := first.Stderr.String() + second.Stderr.String()
	for _, file := range stored {
		data, err := os.ReadFile(file)
		s.must(err)
		written += string(data)
	}
	if strings.Contains(written, ana.Token()) || strings.Contains(written, first.Link.Token()) {
		t.Error("a token is in the database or the log")
	}

	// Without the key the links that were sent still work, and the next candidate has a room of their own.
	s.env[0] = "XDG_DATA_HOME=" + t.TempDir()
	third := s.host("")
	s.judged(ana, "AC")
	s.judged(third.Guests[0].Link, "AC")
	third.End(syscall.SIGTERM)
	next := s.host("--problem double --guest cy")
	if old := hosttest.Link(strings.Replace(string(next.Link), next.Link.Token(), ana.Token(), 1)); len(next.Guests) != 1 || old.Call(t.Context(), "GET", "/problems", nil, nil) == nil {
		t.Errorf("the last candidate is let in to %s", &next.Stdout)
	}
}

func TestWorkersOnPostgresRecordAKilledJobOnce(t *testing.T) {
	t.Parallel()
	s, elsewhere := newMachine(t, true), newMachine(t, false)
	database := s.postgres()
	h := s.host("--problem double --guest ana --guest ben --jobs 0 --database " + database)
	ana, ben := h.Guests[0].Link, h.Guests[1].Link
	slow := s.submit(ana, dawdles)
	if again := s.submit(ana, dawdles); again.ID != slow.ID {
		t.Errorf("a submission that was sent again is doubled")
	}
	// This one stays throughout, and would fail any job in Python that it took.
	other := newMachine(t, false)
	other.write(".chalkboard/languages.yaml", "python: {run: 'false'}\nshell: {name: Shell, extensions: [.sh], tools: [sh], run: '{tool} {dir}/{main}'}\n")
	other.worker(database, "shell")
	doomed := elsewhere.worker(database, "python")
	s.must(slow.Running())
	doomed.End(os.Kill)
	elsewhere.worker(database, "python")
	if r := s.result(s.submit(ben, "def twice(n): return 4 # \x00'\n"), verdict.CE); r.Message == "" {
		t.Error("the compiler's words are lost")
	}
	if r := s.result(s.submit(ben, "def twice(n): return 8 if n == 4 else 4\n"), verdict.WA); r.Passed != 2 {
		t.Errorf("%d passed, want 2", r.Passed)
	}
	s.result(slow, verdict.AC)
	s.judged(ana, "AC")
	var table struct{ Candidates []struct{ Name string } }
	s.must(h.Link.Call(t.Context(), "GET", "/room/export", nil, &table))
	if got := fmt.Sprint(table.Candidates); got != "[{ana} {ben}]" {
		t.Errorf("the export has %s", got)
	}
	if password := strings.FieldsFunc(database, func(r rune) bool { return r == ':' || r == '@' })[2]; strings.Contains(h.Stderr.String()+doomed.Stderr.String(), password) {
		t.Error("the database's password is in the log")
	}
}

func TestAJobThatKeepsFailingIsJE(t *testing.T) {
	t.Parallel()
	s := newMachine(t, true)
	s.write("problems/double/problem.yaml", "title: Double\ncompare: checker\nsignature: {function: twice, params: [{name: n, type: int}], returns: int}\n")
	s.write("problems/double/problem.star", "def check(args, got, expected):\n    fail('broken on secret %d' % args[0])\n")
	h := s.host("--problem double --guest ana --guest ben")
	if r := s.result(s.submit(h.Guests[0].Link, doubles), verdict.JE); strings.Contains(r.Message, "secret") || !strings.Contains(r.Message, "no fault") {
		t.Errorf("the guest is told %q", r.Message)
	}
	var seen struct{ Result engine.Result }
	s.must(h.Link.Call(t.Context(), "GET", "/room/guests/2/submissions/1", nil, &seen))
	if log := h.Stderr.String(); !strings.Contains(seen.Result.Message, "broken on secret") || strings.Count(log, "will be tried again") != 2 {
		t.Errorf("the host is told %q, and the log has %s", seen.Result.Message, log)
	}

	// So is one whose workers keep dying: here, as the queue has it after the eighth.
	h.End(syscall.SIGTERM)
	h = s.host("--jobs 0")
	doomed := s.submit(h.Guests[1].Link, doubles)
	db, err := sql.Open("sqlite", filepath.Join(s.dir, ".chalkboard/host/host.db")+"?_pragma=busy_timeout(15000)")
	s.must(err)
	_, err = db.Exec(`UPDATE river_job SET state = 'running', attempt = 8, attempted_by = jsonb('["dead"]') WHERE state = 'available'`)
	s.must(errors.Join(err, db.Close()))
	s.worker(".chalkboard/host/host.db", "python")
	s.result(doomed, verdict.JE)
	s.must(h.Link.Call(t.Context(), "GET", "/room/guests/3/submissions/1", nil, &seen))
	if !strings.Contains(seen.Result.Message, "never finished") {
		t.Errorf("the host is told %q", seen.Result.Message)
	}
}

func TestHostServesHTTPSAndFollowsARenewal(t *testing.T) {
	t.Parallel()
	s := newMachine(t, true)
	trusted, err := hosttest.Certify(s.dir)
	s.must(err)
	first := s.host("--problem double --guest ana --jobs 0 --tls-cert cert.pem --tls-key key.pem")
	visit := func() {
		t.Helper()
		client := &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: trusted}}}
		defer client.CloseIdleConnections()
		response, err := client.Get(string(first.Guests[0].Link))
		s.must(err)
		defer response.Body.Close()
		page, err := io.ReadAll(response.Body)
		s.must(err)
		s.holds(response.Request.URL.String()+string(page), "https://127.0.0.1:", `data-role="guest"`)
	}
	visit()
	s.write("key.pem", "") // a renewal is half done
	visit()
	trusted, err = hosttest.Certify(s.dir)
	s.must(err)
	visit()
	first.End(syscall.SIGTERM)
	s.host("--jobs 0")
	visit()
}
