package sandbox

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/iotest"
	"time"
)

func TestStreams(t *testing.T) {
	large := strings.Repeat("0123456789abcde\n", 1<<16)
	eachBackend(t, func(t *testing.T, s *Sandbox) {
		c := newCell(t, s, Access{})
		path := filepath.Join(t.TempDir(), "input")
		check(t, os.WriteFile(path, []byte(large), 0o600))
		file, err := os.Open(path)
		check(t, err)
		defer file.Close()
		for _, input := range []io.Reader{strings.NewReader(large), io.MultiReader(strings.NewReader(large)), file} {
			var out bytes.Buffer
			_, err := c.Run(t.Context(), Command{Argv: probe("echo"), Stdin: input, Stdout: &out})
			if err != nil || out.String() != large {
				t.Errorf("echo of a %T: %d bytes, %v", input, out.Len(), err)
			}
		}
		for _, mode := range []string{"sleep", "flood-then-read", "flood-stderr"} {
			o, done := attempt(t, c, Command{Argv: probe(mode, "4"), Stdin: strings.NewReader(large), Stderr: io.Discard})
			if !done {
				t.Errorf("%s with a large input: %+v", mode, o)
			}
		}
		var noise bytes.Buffer
		o, _ := attempt(t, c, Command{Argv: probe("flood-stderr", "1"), Stderr: &noise, Limits: Limits{Output: KiB}})
		if o.Exceeded != NoLimit || noise.Len() != int(MiB) {
			t.Errorf("stderr was limited: %+v, %d bytes", o, noise.Len())
		}
		for _, stderr := range []io.Writer{&noise, nil} {
			if _, done := attempt(t, c, Command{Argv: probe("devices"), Stdin: strings.NewReader("secret"), Stderr: stderr}); !done {
				t.Errorf("the usual devices do not work, with a stderr of %T", stderr)
			}
		}
		broken := errors.New("broken")
		if _, err := c.Run(t.Context(), Command{Argv: probe("echo"), Stdin: iotest.ErrReader(broken)}); !errors.Is(err, broken) {
			t.Errorf("a failing reader gave %v", err)
		}
	})
}

func TestStdinFileCannotBeChanged(t *testing.T) {
	eachBackend(t, func(t *testing.T, s *Sandbox) {
		path := writeSecret(t, filepath.Join(t.TempDir(), "input"))
		file, err := os.Open(path)
		check(t, err)
		defer file.Close()
		attempt(t, newCell(t, s, Access{}), Command{Argv: probe("rewrite-stdin"), Stdin: file})
		if text, _ := os.ReadFile(path); string(text) != "secret\n" {
			t.Errorf("the input is now %q", text)
		}
	})
}

func TestPipesAreHandedOver(t *testing.T) {
	eachBackend(t, func(t *testing.T, s *Sandbox) {
		c := newCell(t, s, Access{})
		stdin, ask := pipe(t)
		answers, stdout := pipe(t)
		ended := make(chan error, 1)
		go func() {
			_, err := c.Run(t.Context(), Command{Argv: probe("echo"), Stdin: stdin, Stdout: stdout, Started: func() { stdin.Close(); stdout.Close() }})
			ended <- err
		}()
		check(t, answers.SetDeadline(time.Now().Add(15*time.Second)))
		lines := bufio.NewReader(answers)
		fmt.Fprintln(ask, "ping")
		if line, err := lines.ReadString('\n'); line != "ping\n" {
			t.Fatal(line, err)
		}
		ask.Close()
		_, err := io.ReadAll(lines)
		check(t, errors.Join(err, <-ended))
	})
}

// The pipe reaches its end only once every process that holds it is gone.
func TestNothingIsLeftRunning(t *testing.T) {
	eachBackend(t, func(t *testing.T, s *Sandbox) {
		c := newCell(t, s, Access{})
		modes := []string{"leave-child", "leave-daemon"}
		if s.backend.name == portableName || s.Level() == Seatbelt {
			modes = modes[:1]
		}
		for _, mode := range modes {
			held, stderr := pipe(t)
			if o, done := attempt(t, c, Command{Argv: probe(mode, "20"), Stderr: stderr}); !done || o.Exceeded != NoLimit {
				t.Errorf("%s: %+v", mode, o)
			}
			stderr.Close()
			check(t, held.SetDeadline(time.Now().Add(10*time.Second)))
			if _, err := io.ReadAll(held); err != nil {
				t.Errorf("%s left a process: %v", mode, err)
			}
		}
	})
}

func TestScratchIsEmptyForEachCommand(t *testing.T) {
	eachBackend(t, func(t *testing.T, s *Sandbox) {
		c := newCell(t, s, Access{})
		for range 2 {
			mustManage(t, c, "tidy")
			mustManage(t, c, "litter")
		}
		if s.Level() == Full {
			for range 2 { // create fails if the file is there
				mustManage(t, c, "create", "/tmp/file")
				mustManage(t, c, "create", "/dev/shm/file")
			}
			return
		}
		home := c.worker.home
		check(t, s.Close())
		if _, err := os.Stat(home); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("the scratch folder outlived Close: %v", err)
		}
	})
}

func TestCellOutlivesFailures(t *testing.T) {
	eachBackend(t, func(t *testing.T, s *Sandbox) {
		c := newCell(t, s, Access{})
		for _, cmd := range []Command{
			{}, {Argv: []string{"true"}}, {Argv: []string{"/no/such/program"}}, {Argv: probe("exit"), Dir: "/no/such/folder"},
			{Argv: probe("exit", "\x00")}, {Argv: probe("exit", strings.Repeat("x", 2<<20))},
		} {
			started := 0
			cmd.Started = func() { started++ }
			if o, err := c.Run(t.Context(), cmd); err == nil || started != 1 {
				t.Errorf("%.40q: %+v, no error or %d calls of Started", cmd.Argv, o, started)
			}
		}
		ctx, cancel := context.WithCancel(t.Context())
		if _, err := c.Run(ctx, Command{Argv: probe("sleep", "20000"), Started: cancel}); !errors.Is(err, context.Canceled) {
			t.Errorf("cancelled: %v", err)
		}
		mustManage(t, c, "sleep", "", strings.Repeat("x", 100_000), strings.Repeat("y", 100_000), strings.Repeat("z", 100_000))
		if _, done := attempt(t, c, Command{Argv: probe("environment", "GIVEN"), Env: []string{"GIVEN="}}); !done {
			t.Error("Env did not arrive")
		}
		_, err := c.Run(t.Context(), Command{Argv: probe("sleep", "20000"), Started: func() { go s.Close() }})
		if !errors.Is(err, errClosed) {
			t.Errorf("closed while running: %v", err)
		}
	})
}

func TestCellsRunAtOnce(t *testing.T) {
	eachBackend(t, func(t *testing.T, s *Sandbox) {
		var wg sync.WaitGroup
		for i := range 4 {
			c := newCell(t, s, Access{})
			wg.Go(func() {
				for j := range 50 {
					var out strings.Builder
					want := fmt.Sprint(i, j)
					_, err := c.Run(t.Context(), Command{Argv: probe("echo"), Stdin: strings.NewReader(want), Stdout: &out})
					if err != nil || out.String() != want {
						t.Errorf("got %q, %v; want %q", out.String(), err, want)
					}
				}
			})
		}
		wg.Wait()
	})
}
