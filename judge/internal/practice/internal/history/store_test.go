package history

import (
	"bufio"
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"chalkboard/judge/internal/base/verdict"
)

// TestMain doubles as a writer that other tests kill, race or starve of disk.
// It prints each attempt's name once Update has returned.
func TestMain(m *testing.M) {
	path := os.Getenv("WRITER_PATH")
	if path == "" {
		os.Exit(m.Run())
	}
	if limit, err := strconv.ParseUint(os.Getenv("WRITER_DISK"), 10, 64); err == nil {
		if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: limit, Max: limit}); err != nil {
			panic(err)
		}
	}
	store := &Store{Path: path}
	count, _ := strconv.Atoi(os.Getenv("WRITER_COUNT"))
	fmt.Println("ready")
	for i := range count {
		name := fmt.Sprintf("%s-%d", os.Getenv("WRITER_NAME"), i)
		if err := add(store, name, []byte(strings.Repeat(name, 300))); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
		fmt.Println(name)
	}
}

func add(s *Store, name string, source []byte) error {
	return s.Update(context.Background(), func(tx *Tx) {
		tx.AddAttempt(&Attempt{At: time.Now(), Problem: "p", File: "solutions/p/a.py", Verdict: verdict.WA, FailedCase: name}, source)
	})
}

func newStore(t *testing.T) *Store {
	s := &Store{Path: filepath.Join(t.TempDir(), "odd ?#% name", "history.db")}
	t.Cleanup(s.Close)
	return s
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func writer(s *Store, name string, count int, env ...string) *exec.Cmd {
	command := exec.Command(os.Args[0])
	command.Env = append(os.Environ(), append(env, "WRITER_PATH="+s.Path, "WRITER_NAME="+name, "WRITER_COUNT="+strconv.Itoa(count))...)
	return command
}

// holds checks that every name is an attempt with its source, and that the counts agree.
func holds(t *testing.T, s *Store, names []string) (total int) {
	t.Helper()
	must(t, s.View(t.Context(), func(tx *Tx) {
		attempts := tx.Attempts("", 0)
		found := map[string]bool{"ready": true}
		for _, a := range attempts {
			tx.Source(a.Digest) // it fails the transaction if that is lost
			found[a.FailedCase] = true
		}
		for _, name := range names {
			if !found[name] {
				t.Errorf("%s was acknowledged, and is lost", name)
			}
		}
		tallies := tx.Tallies()
		if total = len(attempts); len(tallies) != 1 || tallies[0].Count != total {
			t.Errorf("%d attempts are tallied as %v", total, tallies)
		}
		tx.Fail(tx.check())
	}))
	return total
}

func TestKillsLoseNothingAcknowledged(t *testing.T) {
	t.Parallel()
	store, random := newStore(t), rand.New(rand.NewPCG(1, 2))
	var names []string
	torn := 0
	for kill := range 200 {
		command := writer(store, strconv.Itoa(kill), 1000)
		out, err := command.StdoutPipe()
		must(t, err)
		command.Stderr = os.Stderr
		must(t, command.Start())
		lines := bufio.NewScanner(out)
		// The first kills fall while the file is being created, the rest among writes.
		for range 1 + min(kill/20, 1) {
			if !lines.Scan() {
				t.Fatalf("the writer failed after %d kills", kill)
			}
			names = append(names, lines.Text())
		}
		time.Sleep(time.Duration(random.IntN(4000)) * time.Microsecond)
		must(t, command.Process.Kill())
		for lines.Scan() {
			names = append(names, lines.Text())
		}
		_ = command.Wait()
		if _, err := os.Stat(store.Path + "-journal"); err == nil {
			torn++
		}
	}
	t.Logf("%d attempts kept; %d of 200 kills left a write unfinished", holds(t, store, names), torn)
	if torn == 0 {
		t.Error("no kill fell in a write")
	}
}

func TestSeveralJudgesCreateAndShareOneHistory(t *testing.T) {
	t.Parallel()
	store := newStore(t)
	var group sync.WaitGroup
	for i := range 4 {
		group.Go(func() {
			if out, err := writer(store, strconv.Itoa(i), 15).CombinedOutput(); err != nil {
				t.Errorf("%v: %s", err, out)
			}
		})
	}
	group.Wait()
	if total := holds(t, store, nil); total != 60 {
		t.Errorf("got %d attempts, want 60", total)
	}
}

func TestAFullDiskLosesNothingAcknowledged(t *testing.T) {
	t.Parallel()
	store := newStore(t)
	var complaint bytes.Buffer
	command := writer(store, "full", 1000, "WRITER_DISK=100000")
	command.Stderr = &complaint
	out, err := command.Output()
	if err == nil || !strings.Contains(complaint.String(), store.Path) {
		t.Fatalf("got %v, %q; want an error that names the file", err, &complaint)
	}
	names := strings.Fields(string(out))
	if total := holds(t, store, names); total != len(names)-1 || total == 0 {
		t.Errorf("%d attempts for %d acknowledged", total, len(names)-1)
	}
	must(t, add(store, "with room again", nil))
}

func TestAFileWeCannotUseIsNamedAndLeftUntouched(t *testing.T) {
	run := func(path, statement string) {
		db, err := sql.Open("sqlite", path)
		must(t, err)
		defer db.Close()
		_, err = db.Exec(statement)
		must(t, err)
	}
	edit := func(change func([]byte) []byte) func(string) {
		return func(path string) {
			data, err := os.ReadFile(path)
			must(t, err)
			must(t, os.WriteFile(path, change(data), 0o600))
		}
	}
	for name, c := range map[string]struct {
		spoil func(path string)
		want  string
	}{
		"text":      {edit(func([]byte) []byte { return bytes.Repeat([]byte("notes\n"), 100) }), "damaged"},
		"cut short": {edit(func(data []byte) []byte { return data[:len(data)/2] }), "damaged"},
		"a page":    {edit(func(data []byte) []byte { clear(data[len(data)-4096:]); return data }), "damaged"},
		"foreign":   {func(path string) { run(path, `DROP TABLE goose_db_version`) }, "damaged"},
		"newer":     {func(path string) { run(path, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (99, 1)`) }, "newer"},
	} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "history.db")
			store := &Store{Path: path}
			must(t, add(store, "first", nil))
			store.Close()
			c.spoil(path)
			before, _ := os.ReadFile(path)
			store = &Store{Path: path}
			defer store.Close()
			if err := add(store, "second", nil); err == nil || !strings.Contains(err.Error(), path) || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %v, want %q and the path", err, c.want)
			}
			if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
				t.Error("the file was changed")
			}
		})
	}
}

func TestReadingCreatesNothing(t *testing.T) {
	store := newStore(t)
	must(t, store.Export(t.Context(), &bytes.Buffer{}))
	if _, err := os.Stat(filepath.Dir(store.Path)); err == nil {
		t.Error("the folder was created")
	}
}

func TestTheVersionIsTheLastMigration(t *testing.T) {
	if files, _ := migrations.ReadDir("migrations"); len(files) != version {
		t.Errorf("%d migrations, but the version is %d", len(files), version)
	}
}

func TestAFailureUndoesTheWritesBeforeItAndStopsThoseAfter(t *testing.T) {
	store, refused := newStore(t), errors.New("refused")
	err := store.Update(t.Context(), func(tx *Tx) {
		tx.Remember("before", "x")
		tx.Fail(refused)
		tx.Remember("after", "x")
		tx.Source("missing") // a second error does not replace the first
	})
	if !errors.Is(err, refused) {
		t.Errorf("got %v", err)
	}
	must(t, store.View(t.Context(), func(tx *Tx) {
		if kept := tx.Settings(); len(kept) > 0 {
			t.Errorf("it kept %v", kept)
		}
	}))
}
