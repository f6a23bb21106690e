package contest

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"strings"
	"sync"
	"time"

	"chalkboard/judge/internal/engine/kind"
	"chalkboard/judge/internal/run/sandbox"
	"chalkboard/judge/internal/spec/casefile"
)

// grace is how long one side may go on after the other has failed: the validator
// to reject what it was already sent, the solution to end by itself.
const grace = 300 * time.Millisecond

// interact runs one case of an interactive problem, always cold.
func (k *contest) interact(ctx context.Context, on kind.Machine, c *casefile.Case, input casefile.Data) (kind.Execution, error) {
	return on.Steadily(func(limits sandbox.Limits) (kind.Execution, error) {
		for allowed := time.Duration(0); ; {
			within := limits
			within.Wall += allowed
			x, thinking, err := k.converse(ctx, on, c, input, within)
			// Time spent waiting for a busy validator is not the solution's.
			if err != nil || x.Exceeded != sandbox.WallLimit || thinking <= allowed/2+limits.Wall/10 {
				return x, err
			}
			allowed = 4 * thinking
		}
	})
}

// side is one of the two programs of a conversation.
type side struct {
	stdin, stdout *os.File // its own ends
	in, out       *os.File // ours
	stderr        kind.Ends
	stop          context.CancelFunc
	done          chan struct{} // closed once it has ended
	gone          chan struct{} // closed to let the other side learn of that
	outcome       sandbox.Outcome
	err           error
}

func (s *side) open() (err error) {
	s.done, s.gone = make(chan struct{}), make(chan struct{})
	if s.stdin, s.in, err = os.Pipe(); err == nil {
		s.out, s.stdout, err = os.Pipe()
	}
	return err
}

func closeAll(files ...*os.File) {
	for _, file := range files {
		_ = file.Close() // some are closed already
	}
}

func (s *side) close() { closeAll(s.stdin, s.stdout, s.in, s.out) }

func (s *side) start(ctx context.Context, run func(context.Context, sandbox.Command) (sandbox.Outcome, error), command sandbox.Command) {
	ctx, s.stop = context.WithCancel(ctx)
	command.Stdin, command.Stdout, command.Stderr = s.stdin, s.stdout, &s.stderr
	command.Started = func() { closeAll(s.stdin, s.stdout) }
	go func() {
		defer close(s.done)
		defer s.stop()
		s.outcome, s.err = run(ctx, command)
		command.Started()
	}()
}

// endsWithin waits for the side to end by itself.
func (s *side) endsWithin(patience time.Duration) bool {
	select {
	case <-s.done:
		return true
	case <-time.After(patience):
		return false
	}
}

// relay passes on what the side prints, and reports whether it printed too much.
// Writing never fails for the side, even when nobody listens any more.
func (s *side) relay(to *side, limit int64, heard func([]byte)) (flooded bool) {
	defer func() {
		<-s.gone
		closeAll(to.in)
	}()
	for buffer := make([]byte, 64<<10); ; {
		n, err := s.out.Read(buffer)
		if err != nil {
			return false
		}
		if limit -= int64(n); limit < 0 {
			s.stop()
			return true
		}
		heard(buffer[:n])
		_, _ = to.in.Write(buffer[:n])
	}
}

// converse runs the solution against the validator, and also returns the time
// that the validator used a core or waited for one. A failed validator is an error. A rejection that did not
// wait for the solution's end hides how the solution ended, which may be its result.
func (k *contest) converse(ctx context.Context, on kind.Machine, c *casefile.Case, input casefile.Data, limits sandbox.Limits) (x kind.Execution, thinking time.Duration, err error) {
	var solution, jury side
	defer solution.close()
	defer jury.close()
	if err := errors.Join(solution.open(), jury.open()); err != nil {
		return x, 0, err
	}
	v := k.validators[0]
	b, err := v.enter(ctx, map[string]casefile.Data{"input": input, "answer": c.Output})
	if err != nil {
		return x, 0, err
	}
	defer func() { v.leave(b, jury.err == nil) }()
	command := v.command(b, k.Problem.ArgsFor(c))
	command.Limits.Wall = 0 // its clock starts when the solution has ended
	jury.start(ctx, b.cell.Run, command)
	solution.start(ctx, on.Exec, on.Command(limits))

	var talk transcript
	var flooded bool
	var relays sync.WaitGroup
	relays.Go(func() { flooded = solution.relay(&jury, int64(limits.Output), func(p []byte) { talk.add('>', p) }) })
	relays.Go(func() { jury.relay(&solution, math.MaxInt64, func(p []byte) { talk.add('<', p) }) })
	juryFirst, hung := waitForBoth(&solution, &jury, v.limits.Wall)
	for _, file := range []*os.File{solution.in, solution.out, jury.in, jury.out} {
		_ = file.SetDeadline(time.Now().Add(time.Second)) // for a child that has escaped a weak sandbox
	}
	relays.Wait()

	if hung {
		jury.outcome.Exceeded = sandbox.WallLimit
	}
	if err := cmp.Or(ctx.Err(), unlessStopped(solution.err), unlessStopped(jury.err)); err != nil {
		return x, 0, err
	}
	x = kind.Execution{Outcome: solution.outcome, Stderr: solution.stderr.String(), Transcript: talk.text.String()}
	ruled, err := v.rule(b, jury.outcome, jury.stderr.String())
	if err != nil {
		return x, 0, errors.New(strings.TrimSpace(fmt.Sprintf("%v\n%s", err, x.Transcript)))
	}
	x.Ruling = &ruled
	if juryFirst && !ruled.Mark.Accepted {
		x.Outcome = sandbox.Outcome{CPU: min(x.CPU, k.limits.CPU), Wall: x.Wall, Memory: min(x.Memory, k.limits.Memory)}
	} else if flooded {
		x.Exceeded = sandbox.OutputLimit
	}
	return x, jury.outcome.CPU + jury.outcome.Queued, nil
}

func unlessStopped(err error) error {
	if errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}

// waitForBoth returns once both sides have ended. juryFirst says that the validator
// ended without having seen the end of the solution's output.
func waitForBoth(solution, jury *side, patience time.Duration) (juryFirst, hung bool) {
	select {
	case <-jury.done:
		juryFirst = true
	case <-solution.done:
		o := solution.outcome
		juryFirst = (o.Exit != 0 || o.Signal != 0) && o.Exceeded == sandbox.NoLimit && jury.endsWithin(grace)
	}
	close(solution.gone)
	if hung = !jury.endsWithin(patience); hung {
		jury.stop()
	}
	<-jury.done
	close(jury.gone)
	if jury.outcome.Exit != exitAccepted && !solution.endsWithin(grace) {
		solution.stop()
	}
	<-solution.done
	return juryFirst, hung
}

// transcript is the start and the end of a conversation, each line marked as in
// an .interaction file: < from the validator, > from the solution.
type transcript struct {
	sync.Mutex
	text kind.Ends
	open byte // the mark of a line that has not ended
}

func (t *transcript) add(mark byte, said []byte) {
	t.Lock()
	defer t.Unlock()
	var marked []byte
	for line := range bytes.Lines(said) {
		if t.open != mark && t.open != 0 {
			marked = append(marked, '\n')
		}
		if t.open != mark {
			marked = append(marked, mark, ' ')
		}
		if marked, t.open = append(marked, line...), mark; line[len(line)-1] == '\n' {
			t.open = 0
		}
	}
	_, _ = t.text.Write(marked) // it cannot fail
}
