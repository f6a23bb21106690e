package sandbox

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"chalkboard/judge/internal/run/sandbox/wire"
)

// Cell is one confined environment: a long-lived worker process that sees only the paths of
// its Access. It runs one command at a time, and nothing carries over from one to the next.
type Cell struct {
	sandbox *Sandbox
	closing atomic.Bool

	mu     sync.Mutex // held for the whole of a command
	worker *worker    // nil once closed
	buffer []byte
}

// Run runs a command, and returns once its main process has ended and all the
// others are killed. An error is the sandbox's own failure, ErrBusy, or the context's;
// the cell stays usable after a cancelled command or one that cannot start.
func (c *Cell) Run(ctx context.Context, cmd Command) (Outcome, error) {
	started := func() {}
	if cmd.Started != nil {
		started = sync.OnceFunc(cmd.Started)
		defer started()
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if err := c.interrupted(ctx); err != nil {
		return Outcome{}, err
	}
	w := c.worker
	request, body, err := w.encode(cmd)
	if err != nil {
		return Outcome{}, err
	}
	if w.scratch != nil {
		if err := w.scratch.reset(); err != nil {
			return Outcome{}, fmt.Errorf("empty the scratch folder: %w", err)
		}
	}
	if w.capMemory != nil {
		if err := w.capMemory(cmd.Limits.Memory); err != nil {
			return Outcome{}, err
		}
	}
	s := streams{buffer: c.buffer}
	defer s.close()
	if err := s.open(cmd); err != nil {
		return Outcome{}, fmt.Errorf("connect the streams of %s: %w", cmd.Argv[0], err)
	}
	if err := w.send(request, body, s.child[:]...); err != nil {
		return Outcome{}, err
	}
	started()

	watch := newWatch(w, cmd.Limits)
	reply, err := c.waitForReply(ctx, &s, watch)
	w.spent += time.Duration(reply.CPU)
	if err != nil {
		return Outcome{}, err
	}
	if reply.Errno != 0 {
		return Outcome{}, fmt.Errorf("start %s: %w", cmd.Argv[0], syscall.Errno(reply.Errno))
	}
	outcome := watch.outcome(reply, s.overflowed())
	if watch.starved && outcome.Exceeded == WallLimit {
		return Outcome{}, ErrBusy
	}
	return outcome, nil
}

func (c *Cell) interrupted(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if c.closing.Load() {
		return errClosed
	}
	return nil
}

// waitForReply moves the streams until the worker replies. The limits are watched from
// another goroutine, so that a slow sample never holds up a pipe.
func (c *Cell) waitForReply(ctx context.Context, s *streams, watch *watch) (wire.Reply, error) {
	w := c.worker
	kill := sync.OnceValue(func() error {
		if err := w.send(wire.Request{Op: wire.Kill}, nil); err != nil {
			return err
		}
		if c.sandbox.Level() == LimitsOnly {
			_ = unix.Kill(w.pid, unix.SIGCONT) // here a program can stop its worker
		}
		return nil
	})
	defer watch.end()
	// Most cases end within a moment, and their output fits the pipe. Not to be
	// woken by that output saves two context switches.
	polled, timeout := []unix.PollFd{{Fd: int32(w.socket), Events: unix.POLLIN}}, time.Millisecond
	var failure error
	for {
		if _, err := unix.Poll(polled, int(timeout.Milliseconds())); err != nil && !errors.Is(err, unix.EINTR) {
			failure = err
		}
		if polled[0].Revents != 0 {
			break
		}
		watch.begin(func() { _ = kill() }) // if the worker is gone, the poll says so
		if failure = cmp.Or(failure, s.move(polled[1:]), c.interrupted(ctx)); failure != nil || s.overflowed() {
			if err := kill(); err != nil {
				return wire.Reply{}, err
			}
			break
		}
		polled, timeout = s.pending(polled[:1]), tick
	}
	reply, err := w.receive()
	return reply, cmp.Or(failure, err, s.drain())
}

func (w *worker) encode(cmd Command) (_ wire.Request, _ []byte, err error) {
	if len(cmd.Argv) == 0 || !filepath.IsAbs(cmd.Argv[0]) {
		return wire.Request{}, nil, fmt.Errorf("the command %q does not start with an absolute path", cmd.Argv)
	}
	if w.wrap != nil {
		if cmd, err = w.wrap(cmd); err != nil {
			return wire.Request{}, nil, err
		}
	}
	home := w.home
	env := slices.DeleteFunc(slices.Clone(cmd.Env), func(v string) bool {
		return strings.HasPrefix(v, "HOME=") || strings.HasPrefix(v, "TMPDIR=")
	})
	env = append(env, "HOME="+home, "TMPDIR="+home)
	texts := slices.Concat([]string{cmp.Or(cmd.Dir, home)}, cmd.Argv, env)
	body := make([]byte, 0, 512)
	for _, text := range texts {
		if strings.IndexByte(text, 0) >= 0 {
			return wire.Request{}, nil, fmt.Errorf("start %s: %q holds a NUL byte", cmd.Argv[0], text)
		}
		body = append(append(body, text...), 0)
	}
	if len(body) > wire.MaxBody || len(texts) > wire.MaxStrings {
		return wire.Request{}, nil, fmt.Errorf("start %s: %w", cmd.Argv[0], syscall.E2BIG)
	}
	seconds := uint64(math.MaxInt32)
	if cmd.Limits.CPU > 0 {
		seconds = uint64(cmd.Limits.CPU/time.Second) + 2
	}
	return wire.Request{
		Op:         wire.Run,
		Argc:       uint32(len(cmd.Argv)),
		Envc:       uint32(len(env)),
		CPUSeconds: ceiling(unix.RLIMIT_CPU, seconds),
		Stack:      ceiling(unix.RLIMIT_STACK, uint64(cmp.Or(cmd.Limits.Stack, cmd.Limits.Memory, 64*MiB))&^0x3fff), // macOS wants whole pages
	}, body, nil
}

// Close ends the worker, after it has killed any command that is running. To
// close a cell again does nothing.
func (c *Cell) Close() error {
	c.closing.Store(true)
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.worker == nil {
		return nil
	}
	err := c.worker.close()
	c.worker = nil
	c.sandbox.mu.Lock()
	defer c.sandbox.mu.Unlock()
	delete(c.sandbox.cells, c)
	return err
}
