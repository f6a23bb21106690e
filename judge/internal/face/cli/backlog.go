package cli

import (
	"bufio"
	"context"
	"os"
	"strings"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/face/cli/keys"
	"chalkboard/judge/internal/face/cli/view"
	"chalkboard/judge/internal/face/report"
	"chalkboard/judge/internal/library/icpc"
	"chalkboard/judge/internal/practice"
	"chalkboard/judge/internal/practice/backlog"
	"chalkboard/judge/internal/spec/problem"
)

// backlogIn returns nil unless a path is a folder of solved problems.
func (a *app) backlogIn(path string) (*backlog.Folder, error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() || icpc.Is(path) {
		return nil, nil
	}
	folder, err := backlog.Scan(path)
	if err == nil && folder.Described {
		return folder, nil
	} else if err == nil && len(folder.Entries) == 0 {
		return nil, nil
	}
	if _, noTests := a.catalog.Packages().Load(path); noTests == nil {
		return nil, nil
	}
	return folder, err
}

func (a *app) importBacklog(ctx context.Context, folder *backlog.Folder, path string, rejudge bool) error {
	e, err := a.openEngine(ctx)
	if err != nil {
		return err
	}
	refusal := e.AdmitStrangers("the imported solutions")
	if rejudge && refusal != nil {
		return refusal
	}
	progress := report.NewProgress(a.log.Printer)
	progress.Showf("reading dates from git")
	undated := folder.Date(ctx, e.Sandbox)
	if progress.Clear(); undated != nil && ctx.Err() == nil {
		a.warn(fault.Cannot("solves are dated by their files: %v", undated).At(path, 0))
	}
	r, err := folder.Import(ctx, a.learner, func(done, total int) { progress.Showf("%s", view.Bar(done, total)) })
	if progress.Clear(); err != nil {
		return err
	}
	if a.out.Imported(r); r.Problems == 0 {
		return fault.Cannot("no problem could be imported").At(path, 0)
	}
	offer := report.Count(len(r.Checkable), "solution") + " against the library's cases, which may catch what LeetCode's missed"
	switch {
	case len(r.Checkable) == 0:
	case refusal != nil:
		a.out.Printf("This machine offers no sandbox. If you trust the code, `%s` judges %s.\n", a.command("import", path, "--judge", "--sandbox", "limits"), offer)
	case rejudge || r.Solves > 0 && a.agrees(ctx, "Judge "+offer+"?"):
		return a.rejudge(ctx, e, r.Checkable)
	default:
		a.out.Printf("`%s` judges %s.\n", a.command("import", path, "--judge"), offer)
	}
	a.out.Printf("next: %s\n", a.command("review"))
	return ctx.Err()
}

// agrees asks a question, if someone is there to answer.
func (a *app) agrees(ctx context.Context, question string) bool {
	if !a.out.Terminal || !keys.IsTerminal(a.Stdin) {
		return false
	}
	a.out.Printf("%s [y/N] ", question)
	line, _ := interruptible(ctx, func() (string, error) { return bufio.NewReader(a.Stdin).ReadString('\n') }) // no answer is no
	return strings.HasPrefix(strings.ToLower(line), "y")
}

// rejudge records only the failures: the history has these solutions as accepted.
func (a *app) rejudge(ctx context.Context, e *engine.Engine, solutions []practice.Imported) error {
	progress := report.NewProgress(a.log.Printer)
	defer progress.Clear()
	all, withdrawn := &engine.Run{}, 0
	for i, s := range solutions {
		if i > 0 && s.Problem != solutions[i-1].Problem {
			a.catalog.Forget()
		}
		progress.Showf("%s  %s", view.Bar(i, len(solutions)), report.Safe(s.Problem))
		p, err := a.catalog.Ready(ctx, e, s.Problem)
		if err != nil {
			return err
		}
		run, err := e.JudgeAll(ctx, []engine.Job{{Problem: p, Solution: problem.Solution{Path: s.From, Role: problem.Candidate, Source: s.Source}}}, nil)
		if err != nil {
			return err
		}
		for _, result := range run.Results {
			gone, err := a.learner.Refute(ctx, s.Source, result)
			if a.warn(err); gone {
				withdrawn++
			}
		}
		all.Results, all.Skipped = append(all.Results, run.Results...), append(all.Skipped, run.Skipped...)
	}
	progress.Clear()
	a.out.Rejudged(all, withdrawn)
	return exitOf(all).asError()
}
