package sandbox

import (
	"errors"
	"sync"
	"syscall"
	"time"

	"chalkboard/judge/internal/run/sandbox/wire"
)

const (
	tick    = 10 * time.Millisecond // between samples, unless they are costly
	maxTick = 50 * time.Millisecond

	// Time spent waiting for a core does not count against the wall limit, until
	// the command has run for this many times that limit.
	wallCap = 5
	// A longer gap between two samples means that the judge itself was held up,
	// and the command may have been waiting for it.
	longestGap = 10 * maxTick
)

// ErrBusy says that a command was stopped because it got no time on a core, which is no fault of its own.
var ErrBusy = errors.New("this machine is too busy to judge: the program spent its time waiting for a core")

// usage is one sample of a running command.
type usage struct {
	cpu    time.Duration
	queued time.Duration // runnable, but waiting for a core
	memory Bytes
	awake  bool // a thread is runnable or waits for the disk; queued shows a wait only after it ends
}

// A watch holds one command to its limits.
type watch struct {
	worker      *worker
	sample      func(limit Bytes) usage
	limits      Limits
	start, next time.Time
	last        usage
	excused     time.Duration // time spent waiting for a core, which the wall limit leaves out
	stopped     Limit
	starved     bool // it was stopped at wallCap, having mostly waited for a core

	quit     chan struct{} // nil until it begins
	sampling sync.WaitGroup
}

func newWatch(w *worker, limits Limits) *watch {
	now := time.Now()
	return &watch{worker: w, sample: (&meter{worker: w}).read, limits: limits, start: now, next: now.Add(tick)}
}

// begin starts the sampling, unless it has begun, and calls stop if a limit is passed.
func (w *watch) begin(stop func()) {
	if w.quit != nil || w.limits.CPU == 0 && w.limits.Wall == 0 && w.limits.Memory == 0 {
		return
	}
	w.quit = make(chan struct{})
	w.sampling.Go(func() {
		for {
			select {
			case <-w.quit:
				return
			case <-time.After(max(time.Until(w.next), time.Millisecond)):
			}
			if w.exceeded() {
				stop()
				return
			}
		}
	})
}

// end returns once no sample is under way, so that no kill can reach the next command.
func (w *watch) end() {
	if w.quit != nil {
		close(w.quit)
		w.sampling.Wait()
	}
}

// exceeded takes a sample, and says whether to stop the command.
func (w *watch) exceeded() bool {
	now, limits := time.Now(), w.limits
	before := w.last
	w.last = w.sample(limits.Memory)
	waited := w.last.queued - before.queued
	if late := now.Sub(w.next); late > longestGap {
		waited = max(waited, late)
	}
	w.excused += waited
	w.next = now.Add(min(max(tick, 40*time.Since(now)), maxTick))
	elapsed := now.Sub(w.start)
	switch {
	case over(w.last.memory, limits.Memory):
		w.stopped = MemoryLimit
	case over(w.last.cpu, limits.CPU):
		w.stopped = CPULimit
	case over(elapsed-w.excused, limits.Wall) && (!w.last.awake || w.last.cpu > before.cpu):
		w.stopped = WallLimit
	case over(elapsed/wallCap, limits.Wall):
		w.stopped, w.starved = WallLimit, true
	}
	return w.stopped != NoLimit
}

// outcome joins the samples with the final figures, which catch a limit that
// was passed between two samples.
func (w *watch) outcome(reply wire.Reply, overflowed bool) Outcome {
	o := Outcome{CPU: max(time.Duration(reply.CPU), w.last.cpu), Wall: time.Duration(reply.Wall), Queued: w.excused, Memory: Bytes(reply.Memory)}
	if status := syscall.WaitStatus(reply.Status); status.Signaled() {
		o.Signal = status.Signal()
	} else {
		o.Exit = status.ExitStatus()
	}
	killed := o.Signal == syscall.SIGKILL
	if w.stopped == MemoryLimit {
		o.Memory = max(o.Memory, w.last.memory)
	}
	switch {
	case over(o.Memory, w.limits.Memory), killed && w.worker.outOfMemory != nil && w.worker.outOfMemory():
		o.Exceeded = MemoryLimit
	case overflowed:
		o.Exceeded = OutputLimit
	case over(o.CPU, w.limits.CPU):
		o.Exceeded = CPULimit
	case killed: // one that ended by itself before the kill arrived was in time
		o.Exceeded = w.stopped
	}
	o.Inherited = inheritedCause(o, w.limits)
	return o
}

func over[T Bytes | time.Duration](used, limit T) bool { return limit > 0 && used > limit }
