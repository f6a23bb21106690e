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
	seats sync.Map // by language, toolchain and hidden paths
	idle  time.Duration
}

// A seat is where one compiler runs, a job at a time.
type seat struct {
	turn     chan struct{} // full while someone uses the rest
	running  *resident
	timer    *time.Timer
	failures int
}

func (r *residents) seatFor(p *Program) *seat {
	key := fmt.Sprintf("%s %s %q", p.Language.ID, p.Toolchain.identity(), p.hide)
	found, _ := r.seats.LoadOrStore(key, &seat{turn: make(chan struct{}, 1)})
	return found.(*seat)
}

// vacant reports whether no compiler is loaded, and none is being started.
func (s *seat) vacant() bool {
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

// Preload starts a compiler that stays loaded, unless it runs, and has it compile src for nothing, so that the first save finds it ready.
func (b *Builder) Preload(ctx context.Context, l *Language, src Sources, opts Options) {
	if !b.hasResident(l) {
		return
	}
	p, err := b.plan(ctx, l, src, opts)
	if err != nil || !b.residents.seatFor(p).vacant() {
		return // it only saves time
	}
	if work, err := b.cache.scratch(); err == nil {
		defer work.release()
		_ = b.compile(ctx, p, nil, work.dir, "")
	}
}

// compileResident compiles in a loaded compiler. Whatever keeps that from
// giving an answer, served is false, and a fresh compiler decides.
func (b *Builder) compileResident(ctx context.Context, c *Compilation) (served bool, _ error) {
	p, l := c.Program, c.Program.Language
	if !b.hasResident(l) || p.Sources.Main == l.Resident.Files[0] || !slices.Equal(c.Steps[0], l.Compile) {
		return false, nil
	}
	s := b.residents.seatFor(p)
	select {
	case s.turn <- struct{}{}:
	case <-ctx.Done():
		return true, ctx.Err()
	}
	if s.running == nil && s.failures < residentFailures {
		// A fresh compiler meets the same fault, or none.
		if s.running, _ = b.startResident(ctx, p); s.running == nil && ctx.Err() == nil {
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
		if s.leave(got.err, b.residents.idle); got.err != nil {
			return false, nil
		}
		return true, c.rejection(sandbox.Outcome{Exit: got.exit}, got.output, r.dir("src"))
	case <-ctx.Done():
		// The job runs to its end, as the next save would wait longer for a new compiler.
		go func() { s.leave((<-replies).err, b.residents.idle) }()
		return true, ctx.Err()
	}
}

// leave ends a turn, in which a job met the fault err or none.
func (s *seat) leave(err error, idle time.Duration) {
	defer func() { <-s.turn }()
	if s.failures++; err == nil {
		s.failures = 0
	}
	if s.timer != nil {
		s.timer.Stop()
	}
	r, jobs := s.running, s.running.jobs
	if err != nil || jobs >= residentJobs {
		s.vacate()
		return
	}
	s.timer = time.AfterFunc(idle, func() {
		s.turn <- struct{}{}
		if s.running == r && r.jobs == jobs {
			s.vacate()
		}
		<-s.turn
	})
}

func (s *seat) vacate() {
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
	command.Argv, command.Dir, command.Stdin, command.Stdout = slices.Insert(command.Argv, 1, l.Resident.Flags...), r.dir("src"), stdin, stdout
	for _, entry := range l.Resident.Env {
		name, _, _ := strings.Cut(entry, "=")
		command.Env = append(slices.DeleteFunc(command.Env, func(old string) bool { return strings.HasPrefix(old, name+"=") }), entry)
	}
	access.Read, access.Write = append(access.Read, r.dir("src")), []string{r.dir("out")}
	running.Go(func() {
		defer stdout.Close() // however it ends, the judge sees the end of its replies
		if cell, err := b.box.NewCell(life, access); err == nil {
			_, _ = cell.Run(life, command)
			_ = cell.Close()
		}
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
