package cli

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/fault"
	"chalkboard/judge/internal/icpc"
	"chalkboard/judge/internal/problem"
	"chalkboard/judge/internal/report"
)

func (a *app) addChecker(command *cobra.Command) {
	command.Flags().StringVar(&a.checker, "checker", "", "judge outputs with the testlib checker in this source `file`")
}

// isPath tells the path of a package or a folder from a slug. A slug wins, unless
// it is only a package that sits in problems/.
func (a *app) isPath(ref string) bool {
	_, missing := os.Stat(ref)
	return !a.library.Has(ref) && (missing == nil || strings.ContainsAny(ref, "./"))
}

// read loads the problem that a slug or a path names.
func (a *app) read(ctx context.Context, ref string) (p *problem.Problem, err error) {
	name, _ := a.library.Name(ref)
	switch slug, own := strings.CutPrefix(name, "problems/"); {
	case !a.isPath(ref) && a.library.Has(ref) && icpc.Is(a.library.Path("problems/"+ref)):
		p, err = a.packages.Load(a.library.Shown("problems/" + ref))
	case !a.isPath(ref):
		p, err = a.library.Load(ctx, ref)
	case own && a.library.Has(slug) && !icpc.Is(ref):
		p, err = a.library.Load(ctx, slug)
	default:
		p, err = a.packages.Load(ref)
	}
	if err == nil && a.checker != "" {
		err = a.packages.AddChecker(p, a.checker)
	}
	return p, err
}

// filedJob finds a file or a folder among a package's own solutions, which may be
// in a zip, or in a language that its name does not tell.
func (a *app) filedJob(ctx context.Context, arg, ref string) (engine.Job, bool) {
	if ref == "" || !a.isPath(ref) {
		return engine.Job{}, false
	}
	p, err := a.load(ctx, ref)
	if err != nil {
		return engine.Job{}, false // judging says what is wrong
	}
	i := slices.IndexFunc(p.Solutions, func(s problem.Solution) bool {
		return slices.Contains([]string{a.library.Abs(s.Path), a.library.Abs(strings.TrimSuffix(s.Path, s.Entry))}, a.library.Abs(arg))
	})
	if i < 0 {
		return engine.Job{}, false
	}
	job := engine.Job{Problem: ref, Solution: p.Solutions[i]}
	job.Solution.Role = problem.Candidate
	return job, true
}

func (a *app) importCommand() *cobra.Command {
	var slug string
	command := &cobra.Command{
		Use:   "import PATH",
		Short: "Copy a contest package, or a folder of .in and .out files, into the workspace",
		Long: `Copy a contest package (a folder or a zip), or a folder of .in and .out files, into
problems/ and cases/. The copy judges as the original does. Nothing is overwritten.`,
		Example: "  judge import ~/contest/hello.zip\n  judge import tests/ --slug sums --checker check.cpp",
		Args:    cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			return a.importProblem(command.Context(), args[0], slug)
		},
	}
	command.Flags().StringVar(&slug, "slug", "", "the `name` of the new problem (default: that of the folder or zip)")
	a.addChecker(command)
	return command
}

func (a *app) importProblem(ctx context.Context, path, slug string) error {
	p, err := a.packages.Load(path)
	if err == nil && a.checker != "" {
		err = a.packages.AddChecker(p, a.checker)
	}
	if err != nil {
		return err
	}
	if p.Lacks != "" {
		return fault.Cannot("%s", p.Lacks).At(path, 0)
	}
	slug = cmp.Or(slug, problem.Slugify(p.Slug))
	if err := a.library.Save(ctx, p, slug, "imported.yaml"); err != nil {
		return err
	}
	kept := len(p.Solutions)
	for _, s := range p.Solutions {
		if s.Lacks != "" {
			kept--
			a.out.Printf("left out %s: %s\n", report.Safe(s.Path), report.Safe(s.Lacks))
		}
	}
	for _, name := range p.Unchecked {
		a.out.Printf("left out %s: it bears on no verdict\n", report.Safe(filepath.Join(path, name)))
	}
	a.out.Printf("wrote %s, with %s, and %s, with %s\n", report.Safe(a.library.Shown("problems/"+slug)), report.Count(kept, "solution"),
		report.Safe(a.library.Shown("cases/"+slug)), report.Count(len(p.Cases), "case"))
	a.out.Printf("\nSolve it with: %s\n", a.command("start", slug))
	return nil
}
