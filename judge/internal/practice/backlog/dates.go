package backlog

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"chalkboard/judge/internal/base/workspace"
	"chalkboard/judge/internal/run/sandbox"
)

// Date sets each file's time to that of the last commit that changed it. A file
// that git does not know keeps the time at which it was saved.
func (f *Folder) Date(ctx context.Context, box *sandbox.Sandbox) error {
	top := f.Path
	for ; !exists(filepath.Join(top, ".git")); top = filepath.Dir(top) {
		if top == filepath.Dir(top) {
			return errors.New("it is in no git repository")
		}
	}
	prefix, _ := filepath.Rel(top, f.Path) // top is above it
	undated := map[string]*File{}
	for _, e := range f.Entries {
		for i := range e.Files {
			undated[path.Join(filepath.ToSlash(prefix), e.Files[i].Name)] = &e.Files[i]
		}
	}
	ctx, enough := context.WithCancel(ctx)
	defer enough()
	log, out := io.Pipe()
	ended := make(chan error, 1)
	go func() { ended <- errors.Join(gitLog(ctx, box, top, out), out.Close()) }()
	if readLog(log, undated); len(undated) == 0 {
		enough()
	}
	_, _ = io.Copy(io.Discard, log) // git is not left waiting
	if err := <-ended; len(undated) > 0 {
		return err
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// readLog dates files from the newest commit back, and follows those that only moved.
func readLog(log io.Reader, undated map[string]*File) {
	fields := bufio.NewReader(log)
	next := func() string {
		field, _ := fields.ReadString(0) // the end reads as ""
		return strings.TrimSuffix(field, "\x00")
	}
	var at time.Time
	for len(undated) > 0 {
		switch field := strings.TrimSpace(next()); {
		case field == "":
			return
		case field[0] == '@':
			seconds, _ := strconv.ParseInt(field[1:], 10, 64) // git wrote it
			at = time.Unix(seconds, 0)
		case field[0] == 'R':
			if from, to := next(), next(); undated[to] != nil {
				undated[to].Saved, undated[from] = at, undated[to]
				delete(undated, to)
			}
		default:
			if name := next(); undated[name] != nil {
				undated[name].Saved = at
				delete(undated, name)
			}
		}
	}
}

// gitLog runs git in the sandbox, on a stand-in for the repository that shares
// its objects and references. The real one's configuration and hooks can name
// programs to run, so git never sees them.
func gitLog(ctx context.Context, box *sandbox.Sandbox, top string, out io.Writer) error {
	git, err := exec.LookPath("git")
	if err == nil {
		git, err = filepath.EvalSymlinks(git)
	}
	if err != nil {
		return errors.New("git is not installed")
	}
	own := pointedTo(top, ".git", filepath.Join(top, ".git")) // a worktree's .git is a file
	shared := pointedTo(own, "commondir", own)
	standIn, err := os.MkdirTemp("", "chalkboard-git-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(standIn)
	head, err := workspace.ReadFile(filepath.Join(own, "HEAD"), "HEAD", 1<<20)
	err = errors.Join(err, os.WriteFile(filepath.Join(standIn, "HEAD"), head, 0o644), os.Chmod(standIn, 0o755))
	access := sandbox.Access{Read: []string{standIn, git}}
	if libraries := filepath.Join(git, "../../lib"); exists(libraries) {
		access.Read = append(access.Read, libraries)
	}
	for _, name := range []string{"objects", "refs", "packed-refs", "shallow"} {
		if real, missing := filepath.EvalSymlinks(filepath.Join(shared, name)); missing == nil {
			err, access.Read = errors.Join(err, os.Symlink(real, filepath.Join(standIn, name))), append(access.Read, real)
		}
	}
	if err != nil {
		return err
	}
	var complaint bytes.Buffer
	outcome, err := box.Run(ctx, access, sandbox.Command{
		Argv: []string{
			git, "--bare", "--git-dir", standIn, "-c", "core.deltaBaseCacheLimit=48m",
			"log", "-z", "--format=@%at", "--name-status", "--find-renames=100%", "--diff-filter=AMR",
		},
		Env:    []string{"GIT_CONFIG_NOSYSTEM=1"},
		Stdout: out, Stderr: &complaint,
		Limits: sandbox.Limits{Wall: 5 * time.Minute, Memory: 2 * sandbox.GiB, Output: sandbox.GiB},
	})
	if err == nil && (outcome.Exit != 0 || outcome.Signal != 0) {
		line, _, _ := strings.Cut(complaint.String(), "\n")
		err = fmt.Errorf("git log failed: %.200s", line)
	}
	return err
}

// pointedTo returns the folder that a file of git's names, or otherwise.
func pointedTo(dir, file, otherwise string) string {
	data, err := workspace.ReadFile(filepath.Join(dir, file), file, 1<<20)
	if err != nil {
		return otherwise
	}
	target := strings.TrimSpace(strings.TrimPrefix(string(data), "gitdir:"))
	if filepath.IsAbs(target) {
		return target
	}
	return filepath.Join(dir, target)
}
