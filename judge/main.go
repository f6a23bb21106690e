// Command judge is Chalkboard's one binary. This file is wiring only.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"chalkboard/cases"
	"chalkboard/judge/internal/base/workspace"
	"chalkboard/judge/internal/face/cli"
	"chalkboard/judge/internal/run/sandbox"
	"chalkboard/problems"
)

// version is set by `make install` and `make dist`.
var version = "dev"

func main() {
	sandbox.Serve()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	code := cli.Main(ctx, cli.Process{
		Args: os.Args, Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, Version: version,
		Library: workspace.Embedded{"problems": problems.Files, "cases": cases.Files},
	})
	stop()
	os.Exit(code)
}
