package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"chalkboard/judge/internal/problem"
	"chalkboard/judge/internal/report"
)

type listed struct {
	Slug       string             `json:"slug"`
	Title      string             `json:"title"`
	Difficulty problem.Difficulty `json:"difficulty"`
	Minutes    int                `json:"minutes"`
	Tags       []string           `json:"tags"`
}

func (a *app) listCommand() *cobra.Command {
	var format string
	command := &cobra.Command{
		Use:   "list",
		Short: "List the problems",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			slugs, err := a.library.Slugs()
			if err != nil {
				return err
			}
			problems, rows := []listed{}, [][]string{}
			for _, slug := range slugs {
				m, err := a.library.Manifest(slug)
				if err != nil {
					return err
				}
				problems = append(problems, listed{slug, m.Title, m.Difficulty, m.Minutes, append([]string{}, m.Tags...)})
				rows = append(rows, []string{report.Safe(slug), string(m.Difficulty), report.Safe(strings.Join(m.Tags, ", "))})
			}
			if format == "json" {
				return report.JSON(a.Stdout, map[string]any{"version": 1, "problems": problems})
			}
			for _, line := range report.Columns(rows, "lll") {
				a.out.Printf("%s\n", line)
			}
			return nil
		},
	}
	addFormat(command, &format)
	return command
}
