package cli

import (
	"github.com/spf13/cobra"

	"chalkboard/judge/internal/face/report"
	"chalkboard/judge/internal/face/web"
	"chalkboard/judge/internal/run/sandbox"
)

func (a *app) serveCommand() *cobra.Command {
	var port int
	command := &cobra.Command{
		Use:   "serve",
		Short: "Practise in a browser, on the same files and history",
		Long: `Serve the practice page to this machine alone, and print its URL. The URL holds a
token that lets its bearer run code here, and it changes at each start.`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if err := a.openOwnEngine(command.Context()); err != nil {
				return err
			}
			server := &web.Server{Learner: a.learner}
			url, err := server.Listen(port)
			if err != nil {
				return err
			}
			a.out.Printf("%s\n", url)
			a.log.Printf("Open that in a browser. Solutions are saved in %s. Ctrl-C stops the server.\n", report.Safe(a.library.Path("solutions")))
			if a.box.Level() == sandbox.LimitsOnly {
				a.log.Printf("warning: solutions run with limits but no isolation; see `judge doctor`\n")
			}
			return server.Serve(command.Context())
		},
	}
	a.addEngineFlags(command)
	command.Flags().IntVar(&port, "port", 7337, "the port to listen on; 0 picks a free one")
	return command
}
