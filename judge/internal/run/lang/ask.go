package lang

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"chalkboard/judge/internal/run/sandbox"
)

// confinement is the sandbox in which a tool that a workspace names is asked about itself.
// A workspace may come from a stranger, so the tool, and any program that it names, is not trusted.
type confinement struct {
	box    *sandbox.Sandbox
	access sandbox.Access
}

// confine returns nil if a tool may run outside the sandbox: it is on the user's PATH or named by a
// built-in language, and the commands of `locate` are built in too. The path must be the very same,
// since a link to such a tool could bring its own settings along.
func (b *Builder) confine(l *Language, tool string) *confinement {
	builtInLocate := l.Locate != nil && !slices.Contains(l.Changed, "locate") && !slices.ContainsFunc(l.folders, func(f folder) bool { return !f.builtIn })
	names := []string{filepath.Base(tool)}
	if !slices.Contains(l.Changed, "tools") {
		names = append(names, l.Tools...)
	}
	if builtInLocate && slices.Contains(candidates(names), tool) {
		return nil
	}
	var shown Toolchain
	for _, path := range []string{tool, realPath(tool)} {
		shown.installedAt(path)
		dir := filepath.Dir(path)
		if home := filepath.Dir(dir); slices.Contains([]string{"bin", "shims"}, filepath.Base(dir)) && home != realPath(expandHome("~/.local")) {
			shown.expose(home)
		}
	}
	installed, _ := filepath.Glob("/opt/*") // where a wrapper script most often points
	shown.expose(append(installed, rustupHome())...)
	for _, path := range l.Read {
		shown.expose(expandHome(path))
	}
	return &confinement{b.box, sandbox.Access{Read: shown.Read, Hide: b.hide}}
}

func rustupHome() string { return cmp.Or(os.Getenv("RUSTUP_HOME"), expandHome("~/.rustup")) }

// ask runs a toolchain on input of the judge's own. It runs in the root folder,
// since a file such as rust-toolchain.toml that came with a stranger's code
// could name any program as the toolchain.
func (t *Toolchain) ask(ctx context.Context, env []string, argv ...string) (stdout, stderr string, err error) {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Minute)
	defer cancel()
	var out bytes.Buffer
	var diagnostics clipped
	env = append([]string{"LC_ALL=C", "RUSTUP_AUTO_INSTALL=0", "NODE_OPTIONS="}, env...)
	if t.confined != nil {
		err = t.confined.run(ctx, sandbox.Command{Argv: argv, Env: env, Stdout: &out, Stderr: &diagnostics})
	} else {
		cmd := exec.CommandContext(ctx, argv[0], argv[1:]...)
		cmd.Dir, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = "/", &out, &diagnostics, time.Second
		cmd.Env = append(cmd.Environ(), env...)
		err = cmd.Run()
	}
	if err != nil {
		return "", "", fmt.Errorf("%s: %s", argv[0], firstLine(diagnostics.String()+"\n"+err.Error()))
	}
	return strings.TrimSpace(out.String()), diagnostics.String(), nil
}

func (c *confinement) run(ctx context.Context, cmd sandbox.Command) error {
	cmd.Limits = sandbox.Limits{Memory: 2 * sandbox.GiB, Output: sandbox.MiB}
	cmd.Env = append(cmd.Env, "RUSTUP_HOME="+rustupHome())
	for _, name := range []string{"PATH", "PYENV_VERSION", "RUSTUP_TOOLCHAIN", "JAVA_HOME"} {
		if value := os.Getenv(name); value != "" {
			cmd.Env = append(cmd.Env, name+"="+value)
		}
	}
	outcome, err := c.box.Run(ctx, c.access, cmd)
	if failure := describeFailure(outcome, cmd.Limits); err == nil && failure != "" {
		return errors.New("it " + failure + " in the sandbox")
	}
	return err
}
