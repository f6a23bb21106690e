package engine

import (
	"context"
	"errors"
	"strings"
	"time"

	"chalkboard/judge/internal/run/driver"
	"chalkboard/judge/internal/run/sandbox"
	"chalkboard/judge/internal/spec/casefile"
)

// Execution is one run of a solution on one input, not yet judged.
type Execution struct {
	sandbox.Outcome
	Stdout   string
	Stderr   string // its start and its end
	Estimate bool   // it ran warm

	call       time.Duration // the elapsed time of a function alone, where its driver tells it
	ruling     ruling        // of an interactive run
	transcript string
	fullStack  sandbox.Bytes // the size of the stack that it filled, where the system caps that
}

// Run runs one input: warm where that is safe and saves time, or else cold. An
// error is the judge's own failure.
func (r *Runner) Run(ctx context.Context, input casefile.Data) (Execution, error) {
	if execution, ok := r.runWarm(ctx, input); ok {
		return execution, nil
	}
	return r.RunCold(ctx, input)
}

// RunCold feeds one input to a fresh process. A run that may owe its time to a
// busy machine is repeated alone.
func (r *Runner) RunCold(ctx context.Context, input casefile.Data) (Execution, error) {
	return r.steadily(func(limits sandbox.Limits) (Execution, error) { return r.RunWithin(ctx, input, limits) })
}

func (r *Runner) steadily(run func(sandbox.Limits) (Execution, error)) (Execution, error) {
	// Stopping a little past the limit tells a near miss from a hopeless case.
	limits := r.Limits
	limits.CPU += limits.CPU / 4
	r.engine.alone.RLock()
	execution, err := run(limits)
	r.engine.alone.RUnlock()
	if errors.Is(err, sandbox.ErrBusy) || err == nil && r.doubtful(execution.Outcome) {
		r.engine.alone.Lock()
		execution, err = run(limits)
		r.engine.alone.Unlock()
	}
	if err != nil {
		return execution, err
	}
	return r.settleStack(execution, limits, run)
}

func (r *Runner) doubtful(o sandbox.Outcome) bool {
	if o.Exceeded == sandbox.CPULimit {
		// It was far off, unless it was sharing its core, and so its caches.
		return o.Wall > o.CPU+o.CPU/2
	}
	return o.Exceeded == sandbox.WallLimit || o.Exceeded == sandbox.NoLimit && o.CPU > r.Limits.CPU
}

// RunWithin is one cold run under other limits, with no second try.
func (r *Runner) RunWithin(ctx context.Context, input casefile.Data, limits sandbox.Limits, env ...string) (Execution, error) {
	command := r.command(limits)
	command.Env = append(command.Env, env...)
	if r.As == driver.Function {
		command.Limits.Output *= sandbox.Bytes(driver.Expansion(r.Problem.Signature))
		command.Limits.Output += min(command.Limits.Output, driver.Framing)
	}
	return r.Exchange(input, func(stdin casefile.Data) (Execution, error) { return r.Capture(ctx, stdin, command) })
}

// Exchange has run start the solution on an input. For a function that goes
// through its driver, and Stdout is then what a whole program would have printed.
func (r *Runner) Exchange(input casefile.Data, run func(stdin casefile.Data) (Execution, error)) (x Execution, err error) {
	if r.As != driver.Function {
		return run(input)
	}
	answer, unreadable := driver.Call(r.Problem.Signature, input, func(stdin casefile.Data) string {
		earlier := x
		x, err = run(stdin)
		answer, printed, took := driver.Split(x.Stdout)
		x.call = earlier.call + took
		var stray ends
		_, _ = stray.Write([]byte(printed)) // it cannot fail
		x.CPU, x.Wall, x.Memory, x.Stderr = x.CPU+earlier.CPU, x.Wall+earlier.Wall, max(x.Memory, earlier.Memory), earlier.Stderr+stray.String()+x.Stderr
		if err != nil || x.Exit != 0 || x.Signal != 0 || x.Exceeded != sandbox.NoLimit {
			return ""
		}
		return answer
	})
	if x.Stdout = answer; x.Exceeded == sandbox.NoLimit && r.Limits.Output > 0 && sandbox.Bytes(len(answer)) > r.Limits.Output {
		x.Exceeded = sandbox.OutputLimit
	}
	return x, errors.Join(err, unreadable)
}

// Capture feeds an input to a command, and keeps what it prints.
func (r *Runner) Capture(ctx context.Context, input casefile.Data, command sandbox.Command) (Execution, error) {
	if ctx.Err() != nil {
		return Execution{}, ctx.Err()
	}
	if r.Problem.Interactive() {
		return Execution{}, onlyOwnCases(r.Problem)
	}
	stdin, err := input.Open()
	if err != nil {
		return Execution{}, err
	}
	defer stdin.Close()
	var stdout strings.Builder
	var stderr ends
	command.Stdin, command.Stdout, command.Stderr = stdin, &stdout, &stderr
	outcome, err := r.Exec(ctx, command)
	return Execution{Outcome: outcome, Stdout: stdout.String(), Stderr: stderr.String()}, err
}

// Exec runs a command in a cell that can read the program.
func (r *Runner) Exec(ctx context.Context, command sandbox.Command) (sandbox.Outcome, error) {
	cell, err := r.takeCell(ctx)
	if err != nil {
		return sandbox.Outcome{}, err
	}
	outcome, err := cell.Run(ctx, command)
	if err != nil && ctx.Err() == nil {
		return outcome, errors.Join(err, cell.Close())
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.idle = append(r.idle, cell)
	return outcome, err
}

func (r *Runner) takeCell(ctx context.Context) (*sandbox.Cell, error) {
	r.mutex.Lock()
	if last := len(r.idle) - 1; last >= 0 {
		defer r.mutex.Unlock()
		cell := r.idle[last]
		r.idle = r.idle[:last]
		return cell, nil
	}
	r.mutex.Unlock()
	return r.engine.Sandbox.NewCell(ctx, r.Program.Access())
}
