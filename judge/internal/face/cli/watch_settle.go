package cli

import (
	"bufio"
	"context"
	"slices"
	"strings"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/face/cli/keys"
	"chalkboard/judge/internal/face/report"
	"chalkboard/judge/internal/library/author"
	"chalkboard/judge/internal/spec/problem"
)

// settlements lists the actions that would settle the last result, each on the key of its first letter.
func (w *watcher) settlements() (actions []string) {
	r := w.undecided
	if r == nil {
		return nil
	}
	if r.InputInDoubt() != nil {
		actions = append(actions, "valid")
	}
	switch {
	case r.Lacks == problem.LacksConstraint:
		actions = append(actions, "invalid")
	case r.Lacks == problem.LacksReference:
		actions = append(actions, "reference")
	case r.Doubts[0].Doubt.Several == problem.OtherOrders:
		actions = append(actions, "any-order", "one-answer")
	default:
		actions = append(actions, "one-answer")
	}
	return actions
}

// settle does the action of a key, if it is on offer, and then judges the file again.
func (w *watcher) settle(ctx context.Context, key byte) {
	offered := slices.ContainsFunc(w.settlements(), func(action string) bool { return action[0] == key })
	if !offered || w.done != nil {
		return
	}
	var err error
	switch r := w.undecided; key {
	case 'v':
		err = w.confirmDoubt(ctx, r)
	case 'i':
		err = w.askConstraint(ctx, r.InputInDoubt().Doubt.Unread)
	case 'r':
		err = w.askReference(ctx)
	case 'a':
		err = w.writeCases(ctx, r.Problem, author.Revision{Answers: author.AnyOrder})
	case 'o':
		err = w.writeCases(ctx, r.Problem, author.Revision{Answers: author.OneAnswer})
	}
	if err == nil {
		var p *problem.Problem
		if p, err = w.catalog.Load(ctx, w.problem.Slug); err == nil {
			w.problem = p
			w.judge(ctx, true)
			return
		}
	}
	if ctx.Err() == nil {
		w.out.Error(err)
	}
	w.out.Printf("\n")
}

func (w *watcher) confirmDoubt(ctx context.Context, r *engine.Result) (err error) {
	if shown, shrunk := r.Question(); shrunk {
		_, err = w.learner.ConfirmInput(ctx, r.Problem, shown.Input)
	} else {
		_, err = w.learner.Confirm(ctx, r.Problem, shown.Name)
	}
	return err
}

// typing gives the terminal back its line editing while read runs.
func (w *watcher) typing(read func() error) error {
	w.unlisten()
	defer func() { w.pressed, w.unlisten = keys.Listen(w.Stdin) }()
	return read()
}

// askConstraint asks for an expression that states an unread sentence: the first that gets one.
func (w *watcher) askConstraint(ctx context.Context, unread []string) error {
	return w.typing(func() error {
		lines := bufio.NewReader(w.Stdin)
		w.out.Printf("Write the rule that the input breaks as an expression, such as k <= len(nums). Enter skips.\n")
		for i, sentence := range unread {
			w.out.Printf("%s\n> ", report.Safe(sentence))
			line, err := interruptible(ctx, func() (string, error) { return lines.ReadString('\n') })
			if line = strings.TrimSpace(line); line != "" {
				return w.writeCases(ctx, w.problem.Slug, author.Revision{Constraint: line, For: i + 1})
			} else if err != nil {
				break
			}
		}
		return fault.Input("no rule was given, so nothing was changed")
	})
}

func (w *watcher) askReference(ctx context.Context) error {
	return w.typing(func() error {
		reference, err := w.pastedReference(ctx, w.problem.Slug)
		if err != nil {
			return err
		}
		return w.writeCases(ctx, w.problem.Slug, author.Revision{Reference: reference})
	})
}
