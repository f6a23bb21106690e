package cli

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"chalkboard/judge/internal/driver"
	"chalkboard/judge/internal/fault"
	"chalkboard/judge/internal/problem"
	"chalkboard/judge/internal/report"
)

func (a *app) showCommand() *cobra.Command {
	var starter string
	command := &cobra.Command{
		Use:               "show SLUG",
		Short:             "Show a problem's statement, examples and constraints",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: a.completeSlugs,
		RunE: func(command *cobra.Command, args []string) error {
			p, err := a.load(command.Context(), args[0])
			if err != nil {
				return err
			}
			if starter != "" {
				return a.showStarter(p, starter)
			}
			return a.showProblem(command.Context(), p)
		},
	}
	command.Flags().StringVar(&starter, "starter", "", "print the starter code in this `language` instead")
	return command
}

func (a *app) showProblem(ctx context.Context, p *problem.Problem) error {
	text, err := p.Markdown(ctx)
	if err != nil {
		return err
	}
	a.out.Markdown(text)
	cpu, memory, _ := p.Limits()
	facts := []string{p.Slug}
	if p.Difficulty != "" {
		facts = append(facts, string(p.Difficulty))
	}
	if p.Minutes > 0 {
		facts = append(facts, fmt.Sprintf("about %d minutes", p.Minutes))
	}
	facts = append(facts, fmt.Sprintf("%v and %s a case", cpu.Round(time.Millisecond), humanize.IBytes(uint64(memory))))
	a.out.Printf("\n%s\n", a.out.Faint(report.Safe(strings.Join(facts, ", "))))
	return nil
}

func (a *app) showStarter(p *problem.Problem, name string) error {
	language, err := a.languages.Named(name)
	if err != nil {
		return err
	}
	if p.Signature == nil || !driver.Supports(language.ID) {
		return fault.Input("%s has no starter in %s", p.Slug, language.Name).Hintf("write a whole program that reads stdin")
	}
	source, err := driver.Starter(language.ID, p.Signature)
	a.out.Printf("%s", source)
	return err
}
