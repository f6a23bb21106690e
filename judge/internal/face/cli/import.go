package cli

import (
	"cmp"
	"context"
	"path/filepath"

	"github.com/spf13/cobra"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/face/report"
	"chalkboard/judge/internal/spec/problem"
)

func (a *app) importCommand() *cobra.Command {
	var slug string
	var rejudge bool
	command := &cobra.Command{
		Use:   "import PATH",
		Short: "Bring in your solved LeetCode problems, a contest package, or .in and .out files",
		Long: `Bring in a repository of solved problems, as LeetHub, LeetSync, vscode-leetcode or
leetgo writes it. Its solutions become yours, with their dates, and a problem that the
workspace lacks is made from its statement. The folder is only read.

Or copy a contest package (a folder or a zip), or a folder of .in and .out files, into
problems/ and cases/. The copy judges as the original does. Nothing is overwritten.`,
		Example: "  judge import ~/leetcode\n  judge import ~/contest/hello.zip\n  judge import tests/ --slug sums --checker check.cpp",
		Args:    cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			switch folder, err := a.backlogIn(args[0]); {
			case slug != "" || a.flags.checker != "":
			case err != nil:
				return err
			case folder != nil:
				return a.importBacklog(command.Context(), folder, args[0], rejudge)
			}
			return a.importProblem(command.Context(), args[0], slug)
		},
	}
	command.Flags().StringVar(&slug, "slug", "", "the `name` of the new problem (default: that of the folder or zip)")
	a.addChecker(command)
	a.addEngineFlags(command)
	command.Flags().BoolVar(&rejudge, "judge", false, "also judge the solved problems that the library has, and list what fails")
	return command
}

func (a *app) importProblem(ctx context.Context, path, slug string) error {
	p, err := a.catalog.Packages().Load(path)
	if err == nil && a.flags.checker != "" {
		err = a.catalog.Packages().AddChecker(p, a.flags.checker)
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
