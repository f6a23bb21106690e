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

	"chalkboard/judge/internal/run/sandbox"
)

// Resident describes a compiler that stays loaded: a program in the language's
// resident/ folder, which runs the very command of a fresh compile within itself.
//
// It reads a length and then the command's words, with a NUL between them. It writes
// the exit code, a length, and what the compiler said. Numbers are 32 bits, big-endian.
type Resident struct {
	Files []string `yaml:"files"` // the first is its entry file
	Flags Words    `yaml:"flags"` // go straight after the program that runs it
	Env   []string `yaml:"env"`   // replaces entries of the language's
}

const (
	residentIdle = 15 * time.Minute
	// A compiler keeps something of each job, so it is replaced after this many.
	residentJobs = 200
	// One that fails this often in a row does not work on this machine.
	residentFailures = 3
)

// residents are the compilers of one builder.
type residents struct {
	slots sync.Map // by language, toolchain and hidden paths
	idle  time.Duration
}

// A slot holds one loaded compiler, or none. Jobs take turns at it.
type slot struct {
	turn     chan struct{} // a lock on the other fields, which a caller can stop waiting for
	running  *resident
	timer    *time.Timer
	failures int
}

func (r *residents) slotFor(p *Program) *slot {
	key := fmt.Sprintf("%s %s %q", p.Language.ID, p.Toolchain.identity(), p.hide)
	found, _ := r.slots.LoadOrStore(key, &slot{turn: make(chan struct{}, 1)})
	return found.(*slot)
}

// empty reports whether no compiler is loaded, and none is being started.
func (s *slot) empty() bool {
	select {
	case s.turn <- struct{}{}:
		defer func() { <-s.turn }()
		return s.running == nil && s.failures < residentFailures
	default:
		return false
	}
}

// KeepLoaded lets compilers stay loaded between builds. It is for one person's
// files, as each compile shares a process with the last. Call it before any build.
func (b *Builder) KeepLoaded() { b.residents = &residents{idle: residentIdle} }

// KeepsLoaded reports whether KeepLoaded was called.
func (b *Builder) KeepsLoaded() bool { return b.residents != nil }

// hasResident is false for a command of the workspace's, which a loaded compiler may not know how to run.
func (b *Builder) hasResident(l *Language) bool {
	return b.residents != nil && l.Resident != nil && len(l.Resident.Files) > 0 && !l.Adapted && len(l.Link) == 0
}

// Preload starts a compiler that stays loaded, unless one is running. It compiles src and
// discards the result, so that the first save finds the compiler warmed up.
func (b *Builder) Preload(ctx context.Context, l *Language, src Sources, opts Options) {
	if !b.hasResident(l) {
		return
	}
	p, err := b.plan(ctx, l, src, opts)
	if err != nil || !b.residents.slotFor(p).empty() {
		return // it only saves time
	}
	if work, err := b.cache.scratch(); err == nil {
		defer work.release()
		_ = b.compile(ctx, p, nil, work.dir, "")
	}
}

// compileResident compiles in a loaded compiler. If that gives no answer,
// for any reason, served is false and the caller starts a fresh compiler.
func (b *Builder) compileResident(ctx context.Context, c *Compilation) (served bool, _ error) {
	p, l := c.Program, c.Program.Language
	if !b.hasResident(l) || p.Sources.Main == l.Resident.Files[0] || !slices.Equal(c.Steps[0], l.Compile) {
		return false, nil
	}
	s := b.residents.slotFor(p)
	select {
	case s.turn <- struct{}{}:
	case <-ctx.Done():
		return true, ctx.Err()
	}
	if s.running == nil && s.failures < residentFailures {
		s.running, _ = b.startResident(ctx, p) // if the fault is real, a fresh compiler reports it
		if s.running == nil && ctx.Err() == nil {
			s.failures++
		}
	}
	r := s.running
	if r == nil {
		<-s.turn
		return false, nil
	}
	replies := r.submit(c)
	select {
	case got := <-replies:
		if got.err == nil {
			got.err = collect(c.Dir("out"), r.dir("out"))
		}
		s.endTurn(got.err, b.residents.idle)
		if got.err != nil {
			return false, nil
		}
		return true, c.rejection(sandbox.Outcome{Exit: got.exit}, got.output, r.dir("src"))
	case <-ctx.Done():
		// The job runs to its end, as the next save would wait longer for a new compiler.
		go func() { s.endTurn((<-replies).err, b.residents.idle) }()
		return true, ctx.Err()
	}
}

// endTurn unlocks the slot after a job. It unloads a compiler that failed with err, or
// has had its share of jobs, and otherwise one that stays idle.
func (s *slot) endTurn(err error, idle time.Duration) {
	defer func() { <-s.turn }()
	s.failures++
	if err == nil {
		s.failures = 0
	}
	if s.timer != nil {
		s.timer.Stop()
	}
	r, jobs := s.running, s.running.jobs
	if err != nil || jobs >= residentJobs {
		s.unload()
		return
	}
	s.timer = time.AfterFunc(idle, func() {
		s.turn <- struct{}{}
		if s.running == r && r.jobs == jobs {
			s.unload()
		}
		<-s.turn
	})
}

func (s *slot) unload() {
	s.running.stop()
	s.running = nil
}

// A resident is one loaded compiler. It sees one folder, into which each job is copied.
type resident struct {
	home              string
	requests, replies *os.File
	stop              func()
	jobs              int
}

func (r *resident) dir(name string) string { return filepath.Join(r.home, name) }

func (b *Builder) startResident(ctx context.Context, p *Program) (*resident, error) {
	l := p.Language
	files, err := l.Stage("resident", l.Resident.Files...)
	if err != nil {
		return nil, err
	}
	server, err := b.Build(ctx, l, Sources{Files: files, Main: files[0].Path}, Options{Hide: p.Options.Hide})
	if err != nil {
		return nil, err
	}
	home, err := b.cache.scratch()
	if err != nil {
		server.Close()
		return nil, err
	}
	stdin, requests, noRequests := os.Pipe()
	replies, stdout, noReplies := os.Pipe()
	// It outlives the build that started it, and the sandbox ends it with the judge.
	life, kill := context.WithCancel(context.WithoutCancel(ctx))
	var running sync.WaitGroup
	r := &resident{home: home.dir, requests: requests, replies: replies, stop: func() {
		kill()
		running.Wait()
		server.Close()
		home.release()
		_ = errors.Join(stdin.Close(), stdout.Close(), requests.Close(), replies.Close())
	}}
	if err := errors.Join(noRequests, noReplies, mkdirs(r.home, "src"), mkdirs(r.home, "out"), os.Chmod(r.dir("out"), 0o777)); err != nil {
		r.stop()
		return nil, err
	}
	command, access := server.Command(sandbox.Limits{Memory: b.limits.Memory, Stack: 64 * sandbox.MiB}), server.Access()
	command.Argv = slices.Insert(command.Argv, 1, l.Resident.Flags...)
	command.Dir, command.Stdin, command.Stdout = r.dir("src"), stdin, stdout
	for _, entry := range l.Resident.Env {
		name, _, _ := strings.Cut(entry, "=")
		command.Env = append(slices.DeleteFunc(command.Env, func(old string) bool { return strings.HasPrefix(old, name+"=") }), entry)
	}
	access.Read, access.Write = append(access.Read, r.dir("src")), []string{r.dir("out")}
	running.Go(func() {
		defer stdout.Close() // however it ends, the judge sees the end of its replies
		_, _ = b.box.Run(life, access, command)
	})
	return r, nil
}

type reply struct {
	exit   int
	output string
	err    error // the compiler gave no answer
}

// submit starts a job. Once it returns, the job needs nothing of c.
func (r *resident) submit(c *Compilation) <-chan reply {
	r.jobs++
	replies := make(chan reply, 1)
	v := maps.Clone(c.vars)
	v.set("flags", c.Flags...)
	for _, name := range []string{"src", "out"} {
		v.set(name, r.dir(name))
		old, err := os.ReadDir(r.dir(name)) // the folder itself is the compiler's, and must stay
		for _, entry := range old {
			err = errors.Join(err, os.RemoveAll(filepath.Join(r.dir(name), entry.Name())))
		}
		if err := errors.Join(err, collect(r.dir(name), c.Dir(name))); err != nil {
			replies <- reply{err: err}
			return replies
		}
	}
	command, deadline := v.expand(c.Steps[0]), time.Now().Add(c.builder.limits.CPU)
	go func() { replies <- r.exchange(command, deadline) }()
	return replies
}

func (r *resident) exchange(command []string, deadline time.Time) reply {
	if err := errors.Join(r.requests.SetWriteDeadline(deadline), r.replies.SetReadDeadline(deadline)); err != nil {
		return reply{err: err}
	}
	words := strings.Join(command, "\x00")
	if _, err := r.requests.Write(append(binary.BigEndian.AppendUint32(nil, uint32(len(words))), words...)); err != nil {
		return reply{err: err}
	}
	var header struct{ Exit, Size uint32 }
	var said clipped
	if err := binary.Read(r.replies, binary.BigEndian, &header); err != nil {
		return reply{err: err}
	} else if _, err := io.CopyN(&said, r.replies, int64(header.Size)); err != nil {
		return reply{err: err}
	} else if header.Exit > 1 {
		return reply{err: errors.New("the compiler itself failed")}
	}
	return reply{exit: int(header.Exit), output: said.String()}
}
