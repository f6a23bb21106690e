package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/run/sandbox"
	"chalkboard/judge/internal/spec/casefile"
	"chalkboard/judge/internal/spec/compare"
	"chalkboard/judge/internal/spec/problem"
)

// The exit codes of an ICPC validator.
const (
	exitAccepted = 42
	exitWrong    = 43
)

// validator is one of a problem's validators, built. It is a stranger's code too.
type validator struct {
	name    string
	testlib bool
	limits  sandbox.Limits
	program *lang.Program
	box     *sandbox.Sandbox

	mutex sync.Mutex
	idle  []*booth
}

// ruling is what a validator made of an output.
type ruling struct {
	problem.Mark
	message string
}

func (r *Runner) buildValidators(ctx context.Context) error {
	for _, s := range r.Problem.Validators {
		language, err := r.engine.languageOf(s)
		if err != nil {
			return err
		}
		program, err := r.engine.Builder.Build(ctx, language, stage(language, s, nil), lang.Options{Hide: r.Problem.Private})
		if _, missing := errors.AsType[*lang.MissingError](err); missing {
			return r.skip("its validator cannot be built: " + err.Error())
		} else if err != nil {
			return fmt.Errorf("the validator %s: %s", s.Path, err.Error()) // not wrapped, or it would be the solution's CE
		}
		cpu, memory := r.Problem.Validator.Limits()
		r.validators = append(r.validators, &validator{
			name: s.Path, testlib: r.Problem.Validator.Testlib, program: program, box: r.engine.Sandbox,
			limits: sandbox.Limits{CPU: cpu, Wall: 2 * cpu, Memory: sandbox.Bytes(memory)},
		})
	}
	return nil
}

func (r *Runner) closeValidators() {
	for _, v := range r.validators {
		for _, b := range v.idle {
			b.close()
		}
		v.program.Close()
	}
	r.validators = nil
}

// checkOutput returns nil if a run that ended well gave a right answer. It notes
// in result what a validator said.
func (r *Runner) checkOutput(ctx context.Context, c *casefile.Case, input casefile.Data, x Execution, result *CaseResult) (*compare.Difference, error) {
	if r.Problem.Validator == nil {
		return r.Problem.CheckOutput(ctx, c, input, x.Stdout)
	}
	ruled := x.ruling
	for i := 0; !r.Problem.Interactive() && i < len(r.validators) && (i == 0 || ruled.Accepted); i++ {
		r.engine.alone.RLock()
		next, err := r.validators[i].check(ctx, input, c.Output, x.Stdout, r.Problem.ArgsFor(c))
		r.engine.alone.RUnlock()
		if err != nil {
			return nil, err
		}
		next.Score, next.Share = cmp.Or(next.Score, ruled.Score), cmp.Or(next.Share, ruled.Share)
		ruled = next
	}
	if result.mark, result.Feedback = ruled.Mark, ruled.message; ruled.Accepted {
		return nil, nil
	}
	return &compare.Difference{Summary: cmp.Or(ruled.message, "the validator rejected it, and gave no reason")}, nil
}

func (v *validator) check(ctx context.Context, input, answer casefile.Data, got string, args []string) (ruling, error) {
	files := map[string]casefile.Data{"input": input, "answer": answer}
	if v.testlib {
		files["output"], got = casefile.Data{Text: got}, ""
	}
	b, err := v.enter(ctx, files)
	if err != nil {
		return ruling{}, err
	}
	var said ends
	command := v.command(b, args)
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(got), &said, &said
	outcome, err := b.cell.Run(ctx, command)
	defer v.leave(b, err == nil)
	if err != nil {
		return ruling{}, err
	}
	return v.rule(b, outcome, said.String())
}

func (v *validator) command(b *booth, args []string) sandbox.Command {
	files := []string{b.dir + "/case/input", b.dir + "/case/answer", b.dir + "/feedback/"}
	if v.testlib {
		files, args = []string{files[0], b.dir + "/case/output", files[1]}, nil // a fourth word would name a report file
	}
	command := v.program.Command(v.limits)
	command.Argv = slices.Concat(command.Argv, files, args)
	return command
}

// rule reads a validator's decision. An error is its failure to reach one.
func (v *validator) rule(b *booth, o sandbox.Outcome, said string) (ruled ruling, err error) {
	said = strings.TrimSpace(v.program.Explain(said))
	ruled.message = cmp.Or(strings.TrimSpace(b.feedback("judgemessage.txt")+"\n"+b.feedback("teammessage.txt")), said)
	accepted, wrong := o.Exit == exitAccepted, o.Exit == exitWrong
	if v.testlib {
		// 2, 4 and 8 are faults of presentation. An uncaught exception exits with 1 too.
		threw := strings.Contains(said, "Traceback (most recent call last)") || strings.Contains(said, "Exception in thread") || strings.Contains(said, "\n    at ")
		accepted, wrong = o.Exit == 0, slices.Contains([]int{1, 2, 4, 8}, o.Exit) && !threw && !strings.HasPrefix(said, "panic: ")
	}
	var how string
	switch {
	case o.Exceeded == sandbox.MemoryLimit:
		how = "ran out of memory"
	case o.Exceeded != sandbox.NoLimit:
		how = fmt.Sprintf("did not finish within its limit of %v", v.limits.CPU)
	case o.Signal != 0:
		how = "crashed: " + signalWords(o.Signal)
	case wrong:
		return ruled, nil
	case accepted:
		if ruled.Mark, err = b.mark(); err == nil {
			return ruled, nil
		}
		how = err.Error()
	case v.testlib:
		how = fmt.Sprintf("failed, with exit code %d", o.Exit)
	default:
		how = fmt.Sprintf("ended with exit code %d, which is neither %d nor %d", o.Exit, exitAccepted, exitWrong)
	}
	words := slices.Compact([]string{"the validator " + v.name + " " + how, ruled.message, cmp.Or(said, ruled.message)})
	return ruling{}, errors.New(strings.TrimSpace(strings.Join(words, "\n")))
}
