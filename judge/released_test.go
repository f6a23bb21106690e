package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"chalkboard/judge/internal/run/sandbox/sandboxtest"
)

// The TestReleased tests hold today's judge to what the released one wrote and
// answered. They go through the command and HTTP alone, so that any code may move.
var releasedJudge = flag.String("released", "", "the path of the released judge, whose answers fill the empty records in testdata/released")

const releasedData = "testdata/released"

// oldUser has files from the released judge, and today's judge to open them with.
type oldUser struct {
	*testing.T
	home, cache, workspace string
}

// newOldUser unpacks the archives into a workspace. Without one of the programs
// it skips the test, or fails it when CI is set.
func newOldUser(t *testing.T, programs []string, archives ...string) *oldUser {
	t.Parallel()
	sandboxtest.Needs(t, programs...)
	u := &oldUser{T: t, home: t.TempDir(), cache: sandboxtest.CacheHome(t), workspace: t.TempDir()}
	shown := t.TempDir()
	u.write(filepath.Join(shown, "note"), nil)
	for _, name := range archives {
		for _, file := range u.archive(name).Files {
			u.write(filepath.Join(u.workspace, file.Name), bytes.ReplaceAll(file.Data, []byte("@SHOWN@"), []byte(shown)))
		}
	}
	return u
}

func (u *oldUser) must(err error) {
	u.Helper()
	if err != nil {
		u.Fatal(err)
	}
}

func (u *oldUser) read(name string) []byte {
	data, err := os.ReadFile(filepath.Join(releasedData, name))
	u.must(err)
	return data
}

func (u *oldUser) archive(name string) *txtar.Archive { return txtar.Parse(u.read(name)) }

func (u *oldUser) write(path string, data []byte) {
	u.must(os.MkdirAll(filepath.Dir(path), 0o755))
	u.must(os.WriteFile(path, data, 0o644))
}

func (u *oldUser) command(args ...string) *exec.Cmd {
	command := exec.Command(cmp.Or(*releasedJudge, "judge"), args...)
	command.Dir = u.workspace
	command.Env = append(os.Environ(), "TZ=UTC", "XDG_DATA_HOME="+u.home+"/data", "XDG_CACHE_HOME="+u.cache, "XDG_CONFIG_HOME="+u.home+"/config")
	return command
}

func (u *oldUser) judge(args ...string) (stdout, stderr string, code int) {
	var out, log strings.Builder
	command := u.command(args...)
	command.Stdout, command.Stderr = &out, &log
	if err := command.Run(); command.ProcessState == nil {
		u.Fatal(err)
	}
	return out.String(), log.String(), command.ProcessState.ExitCode()
}

// oldRun is what these tests read of `judge run --format json`.
type oldRun struct {
	Results []struct {
		Problem, Solution, Verdict, Message string
		Cases                               []struct{ Name, Got string }
	}
	Skipped []struct {
		Solution, Reason string
		NotStarted       bool `json:"not_started"`
	}
}

func (u *oldUser) run(args ...string) (run oldRun) {
	stdout, stderr, _ := u.judge(append([]string{"run", "--format", "json"}, args...)...)
	if err := json.Unmarshal([]byte(stdout), &run); err != nil {
		u.Fatalf("%v\n%s", err, stderr)
	}
	return run
}

// keeps checks that each line of a record is still among the facts. The context is shown beside a loss.
// With -released it fills an empty record, from which the names that no doc showed are then deleted by hand.
func (u *oldUser) keeps(record *txtar.File, facts []string, context string) {
	u.Helper()
	facts = slices.Compact(slices.Sorted(slices.Values(facts)))
	if *releasedJudge != "" && len(record.Data) == 0 {
		record.Data = []byte(strings.Join(facts, "\n"))
	}
	var lost []string
	for fact := range strings.SplitSeq(strings.TrimSpace(string(record.Data)), "\n") {
		if _, kept := slices.BinarySearch(facts, fact); !kept {
			lost = append(lost, fact)
		}
	}
	if len(lost) > 0 {
		u.Errorf("%s\nlost %d of the released facts:\n  %s\n%.3000s", record.Name, len(lost), strings.Join(lost[:min(len(lost), 20)], "\n  "), context)
	}
}

// replay checks each record of an archive against the facts that ask finds today.
func (u *oldUser) replay(name string, ask func(step string) (facts []string, context string)) {
	u.Helper()
	archive := u.archive(name)
	if len(archive.Files) == 0 {
		u.Fatalf("%s holds no record", name)
	}
	for i := range archive.Files {
		facts, context := ask(archive.Files[i].Name)
		u.keeps(&archive.Files[i], facts, context)
	}
	if *releasedJudge != "" {
		u.write(filepath.Join(releasedData, name), txtar.Format(archive))
	}
}

func TestReleasedStartersAreStillUntouched(t *testing.T) {
	u := newOldUser(t, nil, "starters.txtar")
	untouched := map[string]bool{}
	for _, skip := range u.run("solutions").Skipped {
		untouched[skip.Solution] = skip.NotStarted
	}
	for _, file := range u.archive("starters.txtar").Files {
		if strings.HasPrefix(file.Name, "solutions/") && !untouched[file.Name] {
			t.Errorf("%s no longer counts as an untouched starter", file.Name)
		}
	}
}

// Each case is stored as a seed, and its answer is the digest of the input that the seed gave.
func TestReleasedSeedsGiveTheSameInputs(t *testing.T) {
	u := newOldUser(t, []string{"gcc", "python3"}, "seeds.txtar")
	stored := map[string]int{}
	var slugs []string
	for _, file := range u.archive("seeds.txtar").Files {
		if parts := strings.Split(file.Name, "/"); parts[0] == "cases" {
			slugs, stored[parts[1]] = append(slugs, parts[1]), bytes.Count(file.Data, []byte("seed: "))
		}
	}
	for _, r := range u.run(slugs...).Results {
		if r.Verdict != "AC" || len(r.Cases) != stored[r.Problem] {
			t.Errorf("%s: %s after %d of %d seeds: %s", r.Problem, r.Verdict, len(r.Cases), stored[r.Problem], r.Message)
		}
		delete(stored, r.Problem)
	}
	if len(stored) > 0 {
		t.Errorf("not judged: %v", stored)
	}
}

// A program prints the digest of its input. That is a wrong answer, so the report shows it.
func TestReleasedLibraryCasesKeepTheirInputs(t *testing.T) {
	u := newOldUser(t, []string{"gcc"})
	for _, record := range u.archive("library.txtar").Files {
		u.write(filepath.Join(u.workspace, "solutions", record.Name, "digest.c"), u.read("digest.c"))
	}
	digests, messages := map[string][]string{}, map[string]string{}
	for _, r := range u.run("solutions", "--keep-going").Results {
		messages[r.Problem] = r.Message
		for _, c := range r.Cases {
			digests[r.Problem] = append(digests[r.Problem], fmt.Sprintf("%s %s", c.Name, strings.Trim(c.Got, "\"\n")))
		}
	}
	u.replay("library.txtar", func(slug string) ([]string, string) { return digests[slug], messages[slug] })
}
