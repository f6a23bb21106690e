package cli

import (
	"context"
	"errors"
	"slices"

	"github.com/fatih/color"
	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/fault"
	"chalkboard/judge/internal/lang"
	"chalkboard/judge/internal/report"
	"chalkboard/judge/internal/sandbox"
)

type diagnosis struct {
	Version    int                 `json:"version"`
	Workspace  string              `json:"workspace"`
	Languages  []toolchainState    `json:"languages"`
	Sandbox    sandbox.Level       `json:"sandbox"`
	Guarantees []sandbox.Guarantee `json:"guarantees"`
}

type toolchainState struct {
	Language string `json:"language"`
	Status   string `json:"status"` // ok, missing or broken
	Detail   string `json:"detail"` // the version, or what to do
}

func (a *app) doctorCommand() *cobra.Command {
	var flags engineFlags
	var format string
	command := &cobra.Command{
		Use:   "doctor",
		Short: "Prove each toolchain with a tiny program, and say what the sandbox guarantees",
		Long:  "Prove each toolchain with a tiny program, and say what the sandbox guarantees.\nExits with 3 if an installed toolchain is broken, or if none is installed.",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			e, err := a.openEngine(command.Context(), flags)
			if err != nil {
				return err
			}
			d := diagnosis{1, a.library.Root, proveAll(command.Context(), e), e.Sandbox.Level(), e.Sandbox.Guarantees()}
			if err = command.Context().Err(); err == nil && format == "json" {
				err = report.JSON(a.Stdout, d)
			} else if err == nil {
				a.printDiagnosis(d)
			}
			has := func(status string) bool {
				return slices.ContainsFunc(d.Languages, func(t toolchainState) bool { return t.Status == status })
			}
			if err == nil && (has("broken") || !has("ok")) {
				return exitCannotJudge
			}
			return err
		},
	}
	flags.add(command)
	addFormat(command, &format)
	return command
}

func proveAll(ctx context.Context, e *engine.Engine) []toolchainState {
	states := make([]toolchainState, len(e.Languages.All()))
	var group errgroup.Group
	group.SetLimit(e.Workers())
	for i, language := range e.Languages.All() {
		group.Go(func() error {
			toolchain, err := e.Builder.Toolchain(ctx, language)
			if err == nil {
				err = e.Builder.Prove(ctx, language)
			}
			if _, missing := errors.AsType[*lang.MissingError](err); missing {
				states[i] = toolchainState{language.ID, "missing", fault.OneLine(err)}
			} else if err != nil {
				states[i] = toolchainState{language.ID, "broken", fault.OneLine(err)}
			} else {
				states[i] = toolchainState{language.ID, "ok", toolchain.Version}
			}
			return nil
		})
	}
	_ = group.Wait() // each state keeps its own error
	return states
}

func (a *app) printDiagnosis(d diagnosis) {
	tints := map[string]color.Attribute{"ok": color.FgGreen, "missing": color.FgYellow, "broken": color.FgRed}
	status := func(word string) string { return a.out.Paint((word + "     ")[:7], tints[word]) }
	a.out.Printf("%s %s\n\n%s\n", a.out.Bold("workspace:"), report.Safe(d.Workspace), a.out.Bold("languages"))
	for _, t := range d.Languages {
		a.out.Printf("  %s %-11s %s\n", status(t.Status), report.Safe(t.Language), report.SafeLines(t.Detail))
	}
	a.out.Printf("\n%s %s\n", a.out.Bold("sandbox:"), d.Sandbox)
	for _, g := range d.Guarantees {
		if g.Holds {
			a.out.Printf("  %s %s\n", status("ok"), g.Name)
		} else {
			a.out.Printf("  %s %s\n          %s\n", status("missing"), g.Name, a.out.Faint(g.Advice))
		}
	}
}
