package lang

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"chalkboard/judge/internal/sandbox"
)

// Resident describes a compiler that stays loaded: a program in the language's
// resident/ folder, which runs the very command of a fresh compile within itself.
//
// It reads a length and then the command's words, with a NUL between them. It writes
// the exit code, a length, and what the compiler said. Numbers are 32 bits, big-endian.
type Resident struct {
	Files []string `yaml:"files"` // the first is its entry file
	Flags Words    `yaml:"flags"` // go straight after the program that runs it
}

const (
	residentIdle = 15 * time.Minute
	// A compiler keeps something of each job, so it is replaced after this many.
	residentJobs = 200
)

// KeepLoaded lets compilers stay loaded between builds. It is for one person's
// files, as each compile shares a process with the last. Call it before any build.
func (b *Builder) KeepLoaded() { b.residents = &sync.Map{} }

// KeepsLoaded reports whether KeepLoaded was called.
func (b *Builder) KeepsLoaded() bool { return b.residents != nil }

// Preload starts a language's compiler, if it has one that stays loaded, so that the first save finds it ready.
func (b *Builder) Preload(ctx context.Context, l *Language, hide []string) {
	if b.residents == nil || l.Resident == nil {
		return
	}
	work, err := os.MkdirTemp("", "chalkboard-preload")
	if err != nil {
		return // it only saves time
	}
	defer os.RemoveAll(work)
	if hello, err := b.plan(ctx, l, l.hello(), Options{Hide: hide}); err == nil && os.Chmod(work, 0o755) == nil {
		_ = b.compile(ctx, hello, nil, work, "")
	}
}

// A resident is one loaded compiler. It sees one folder, into which each job is copied.
type resident struct {
	sync.Mutex
	home              string // "" while it is not running
	requests, replies *os.File
	stop              func()
	idle              *time.Timer
	jobs              int
}

// compileResident compiles in a loaded compiler. Whatever keeps that from
// giving an answer, served is false, and a fresh compiler decides.
func (b *Builder) compileResident(ctx context.Context, c *Compilation) (served bool, _ error) {
	p, l := c.Program, c.Program.Language
	if b.residents == nil || l.Resident == nil || l.Adapted || len(l.Resident.Files) == 0 || p.Sources.Main == l.Resident.Files[0] ||
		len(l.Link) > 0 || !slices.Equal(c.Steps[0], l.Compile) {
		return false, nil
	}
	found, _ := b.residents.LoadOrStore(fmt.Sprintf("%s %s %q", l.ID, p.Toolchain.identity(), p.hide), &resident{})
	r := found.(*resident)
	r.Lock()
	defer r.Unlock()
	var err error
	if r.home == "" {
		err = r.start(ctx, b, p)
	}
	var outcome sandbox.Outcome
	var output string
	if err == nil {
		outcome.Exit, output, err = r.compile(c)
	}
	src := filepath.Join(r.home, "src")
	if r.jobs++; err != nil || r.jobs >= residentJobs {
		r.end()
	} else {
		r.idle.Reset(residentIdle)
	}
	if err != nil {
		return false, nil //nolint:nilerr // a fresh compiler meets the same fault, or none
	}
	return true, c.rejection(outcome, output, src)
}

func (r *resident) start(ctx context.Context, b *Builder, p *Program) error {
	l := p.Language
	files, err := l.Stage("resident", l.Resident.Files...)
	if err != nil {
		return err
	}
	server, err := b.Build(ctx, l, Sources{Files: files, Main: files[0].Path}, Options{Hide: p.Options.Hide})
	if err != nil {
		return err
	}
	home, err := os.MkdirTemp("", "chalkboard-compiler")
	home = realPath(home)
	stdin, requests, noRequests := os.Pipe()
	replies, stdout, noReplies := os.Pipe()
	// It outlives the build that started it, and the sandbox ends it with the judge.
	life, kill := context.WithCancel(context.WithoutCancel(ctx))
	var running sync.WaitGroup
	r.home, r.requests, r.replies, r.jobs = home, requests, replies, 0
	r.idle = time.AfterFunc(residentIdle, func() { r.Lock(); defer r.Unlock(); r.end() })
	r.stop = func() {
		kill()
		running.Wait()
		server.Close()
		_ = errors.Join(stdin.Close(), stdout.Close(), requests.Close(), replies.Close())
	}
	if err := errors.Join(err, noRequests, noReplies); err != nil {
		return err
	}
	src, out := filepath.Join(home, "src"), filepath.Join(home, "out")
	if err := errors.Join(os.Chmod(home, 0o755), mkdirs(home, "src"), mkdirs(home, "out"), os.Chmod(out, 0o777)); err != nil {
		return err
	}
	command, access := server.Command(sandbox.Limits{Memory: b.limits.Memory, Stack: 64 * sandbox.MiB}), server.Access()
	command.Argv, command.Dir, command.Stdin, command.Stdout = slices.Insert(command.Argv, 1, l.Resident.Flags...), src, stdin, stdout
	access.Read, access.Write = append(access.Read, src), []string{out}
	running.Go(func() {
		defer os.RemoveAll(home)
		defer stdout.Close() // however it ends, the judge sees the end of its replies
		if cell, err := b.box.NewCell(life, access); err == nil {
			_, _ = cell.Run(life, command)
			_ = cell.Close()
		}
	})
	return nil
}

func (r *resident) end() {
	if r.stop != nil {
		r.idle.Stop()
		r.stop()
		_ = os.RemoveAll(r.home)
		r.home, r.stop = "", nil
	}
}

func (r *resident) compile(c *Compilation) (exit int, output string, err error) {
	v := maps.Clone(c.vars)
	v.set("flags", c.Flags...)
	for _, name := range []string{"src", "out"} {
		dir := filepath.Join(r.home, name)
		v.set(name, dir)
		old, err := os.ReadDir(dir) // the folder itself is the compiler's, and must stay
		for _, entry := range old {
			err = errors.Join(err, os.RemoveAll(filepath.Join(dir, entry.Name())))
		}
		if err := errors.Join(err, collect(dir, c.Dir(name))); err != nil {
			return 0, "", err
		}
	}
	deadline := time.Now().Add(c.builder.limits.CPU)
	if err := errors.Join(r.requests.SetWriteDeadline(deadline), r.replies.SetReadDeadline(deadline)); err != nil {
		return 0, "", err
	}
	words := strings.Join(v.expand(c.Steps[0]), "\x00")
	if _, err := r.requests.Write(append(binary.BigEndian.AppendUint32(nil, uint32(len(words))), words...)); err != nil {
		return 0, "", err
	}
	// A build that a newer save cancels is still waited for, as a new compiler would take longer.
	var header struct{ Exit, Size uint32 }
	var said clipped
	if err := binary.Read(r.replies, binary.BigEndian, &header); err != nil {
		return 0, "", err
	} else if _, err := io.CopyN(&said, r.replies, int64(header.Size)); err != nil {
		return 0, "", err
	} else if header.Exit > 1 {
		return 0, "", errors.New("the compiler itself failed")
	}
	return int(header.Exit), said.String(), collect(c.Dir("out"), filepath.Join(r.home, "out"))
}
