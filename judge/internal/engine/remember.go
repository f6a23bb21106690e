package engine

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"

	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/base/workspace"
	"chalkboard/judge/internal/spec/casefile"
	"chalkboard/judge/internal/spec/problem"
)

// memory is a reference's last accepted result, and all that it depended on.
type memory struct {
	Key    string  `json:"key"`
	Result *Result `json:"result"`

	file string
}

// recall looks for the result of a built reference. It returns nil for a job that is never remembered.
func (t *task) recall() *memory {
	r, e := t.runner, t.runner.engine
	if !t.job.onlyForComparison() || e.Memories == "" || t.failed != nil {
		return nil
	}
	cases, unreadable := r.Problem.Fingerprint(t.cases)
	judge, unknown := ownBuild()
	if errors.Join(unreadable, unknown) != nil {
		return nil
	}
	// The program's folder is named after its source, driver, toolchain and flags.
	command := r.Program.Command(r.Limits)
	key := fmt.Sprintf("%s %s %s %q %q %v %v %v %d %s %v", judge, cases, r.Program.Dir, command.Argv, command.Env,
		r.Limits, t.job.Options, e.Checks, e.Workers(), e.Sandbox.Level(), r.Language.CheckFlags)
	m := &memory{Key: casefile.Digest(key), file: t.memoryFile()}
	var stored memory
	if text, err := os.ReadFile(m.file); err == nil && json.Unmarshal(text, &stored) == nil && stored.Key == m.Key {
		m.Result = stored.Result
	}
	return m
}

// memoryFile is one for each way to run a reference, so that edits leave nothing behind.
func (t *task) memoryFile() string {
	way := fmt.Sprint(t.job.Problem.Ref, t.job.Solution.Path, t.job.Cold, t.job.Debug, t.job.SamplesOnly)
	return filepath.Join(t.runner.engine.Memories, casefile.Digest(way))
}

func (t *task) ranBefore() bool {
	_, err := os.Stat(t.memoryFile())
	return err == nil
}

// keep stores a clean pass. Anything else is worth seeing again.
func (m *memory) keep(result *Result) {
	if m == nil || result.Verdict != verdict.AC || result.Doubted > 0 || result.Unchecked != "" {
		return
	}
	if text, err := json.Marshal(memory{Key: m.Key, Result: result}); err == nil {
		_ = workspace.WriteFile(m.file, text) // only saves time
	}
}

// onlyForComparison reports whether the job is a reference that runs only for comparison.
func (j *Job) onlyForComparison() bool {
	return j.Remember && j.Solution.Role == problem.Reference && j.Trial == nil
}

// ownBuild tells one build of the judge from another. Go's linker puts the build ID
// in the first 32 KiB of a program, where `go tool buildid` looks for it.
var ownBuild = sync.OnceValues(func() (string, error) {
	path, err := os.Executable()
	if err != nil {
		return "", err
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	head, err := io.ReadAll(io.LimitReader(file, 32<<10))
	return casefile.Digest(string(head)), err
})
