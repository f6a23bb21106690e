package cli

import (
	"github.com/spf13/cobra"

	"chalkboard/judge/internal/face/report"
	"chalkboard/judge/internal/practice"
)

func (a *app) statsCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "stats",
		Short: "Show progress by topic, weak spots and solving times",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			stats, err := a.learner.Stats(command.Context())
			if err != nil {
				return err
			}
			if a.warn(stats.Unlisted); a.flags.format == "json" {
				return report.JSON(a.Stdout, struct {
					Version int `json:"version"`
					*practice.Stats
				}{1, stats})
			}
			a.out.Stats(stats)
			return nil
		},
	}
	a.addFormat(command)
	return command
}
