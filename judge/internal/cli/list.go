package cli

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"chalkboard/judge/internal/fault"
	"chalkboard/judge/internal/practice"
	"chalkboard/judge/internal/report"
)

// filter narrows the problems. An empty field allows any.
type filter struct {
	tags               []string
	difficulty, status string
}

func (f *filter) add(command *cobra.Command) {
	command.Flags().StringSliceVarP(&f.tags, "tag", "t", nil, "only problems with this `tag`; may be repeated")
	addChoice(command, &f.difficulty, "difficulty", "only problems of this difficulty", "easy", "medium", "hard")
}

// standings returns the problems that pass a filter. It does without the
// history, with a warning, unless the filter asks for a status.
func (a *app) standings(ctx context.Context, f filter) ([]practice.Standing, error) {
	standings, err := a.coach.Standings(ctx)
	if err != nil && (standings == nil || f.status != "") {
		return nil, err
	}
	a.warn(err)
	var known []string
	for _, s := range standings {
		known = append(known, s.Tags...)
	}
	known = slices.Compact(slices.Sorted(slices.Values(known)))
	for _, tag := range f.tags {
		is := func(other string) bool {
			return strings.EqualFold(other, tag) || strings.EqualFold(strings.ReplaceAll(other, "-", " "), tag)
		}
		if !slices.ContainsFunc(known, is) {
			return nil, fault.Input("no problem has the tag %q", tag).Hintf("the tags are %s", strings.Join(known, ", ")).Suggest(tag, known)
		}
		standings = slices.DeleteFunc(standings, func(s practice.Standing) bool { return !slices.ContainsFunc(s.Tags, is) })
	}
	return slices.DeleteFunc(standings, func(s practice.Standing) bool {
		hasStatus := f.status == "" || f.status == string(s.Status) || f.status == "due" && s.Due || f.status == "unsolved" && s.Status != practice.Solved
		return !hasStatus || f.difficulty != "" && f.difficulty != string(s.Difficulty)
	}), nil
}

func (a *app) listCommand() *cobra.Command {
	var format string
	var f filter
	command := &cobra.Command{
		Use:     "list",
		Short:   "List the problems, and how far you are with each",
		Example: "  judge list --tag graph --difficulty medium --status new",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			standings, err := a.standings(command.Context(), f)
			switch {
			case err != nil:
				return err
			case format == "json":
				return report.JSON(a.Stdout, map[string]any{"version": 1, "problems": standings})
			case len(standings) == 0:
				a.log.Printf("No problem matches.\n")
			default:
				a.out.Standings(standings)
			}
			return nil
		},
	}
	f.add(command)
	addChoice(command, &f.status, "status", "only problems with this status", "new", "started", "solved", "unsolved", "due")
	addFormat(command, &format)
	return command
}
