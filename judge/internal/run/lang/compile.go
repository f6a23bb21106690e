package lang

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"chalkboard/judge/internal/run/sandbox"
)

const (
	maxDiagnostics = 64 << 10
	maxProgramSize = 256 << 20
)

// Compilation is one try at compiling a program. The compiler reads src and
// shared, and writes out and tmp, which are thrown away afterwards.
type Compilation struct {
	Program *Program
	Flags   []string
	Steps   []Words // the language's, unless its Prepare hook has others

	builder *Builder
	src     string
	vars    vars
	shared  []*hold // built from the judge's own input alone
}

// compile builds p into the folder entry, or only tries if that is "". Any
// failure of the compiler is a *CompileError.
func (b *Builder) compile(ctx context.Context, p *Program, preferred Words, work, entry string) error {
	c, err := b.stage(p, work)
	if err != nil {
		return err
	}
	defer c.release()
	c.Flags, c.Steps = slices.Concat(p.flags(), preferred, p.Options.Counting), []Words{p.Language.Compile, p.Language.Link}
	if err := writeFiles(c.src, p.files); err != nil {
		return err
	}
	if prepare := p.Language.Hooks.Prepare; prepare != nil {
		if err := prepare(ctx, c); err != nil {
			return err
		}
	}
	served, err := b.compileResident(ctx, c)
	if !served {
		err = c.Run(ctx, c.Steps...)
	}
	if err != nil || entry == "" {
		return err
	}
	if measure(c.Dir("out")) > maxProgramSize {
		return &CompileError{Output: fmt.Sprintf("the compiled program is larger than %d MiB", maxProgramSize>>20)}
	}
	return errors.Join(writeFiles(entry, p.files), collect(entry, c.Dir("out")))
}

// stage makes the folders of a compilation under work.
func (b *Builder) stage(p *Program, work string) (*Compilation, error) {
	root, err := os.MkdirTemp(work, "")
	if err != nil {
		return nil, err
	}
	c := &Compilation{builder: b, Program: p, src: filepath.Join(root, "src"), vars: maps.Clone(p.vars)}
	c.vars.setMemory(0, 0, 0)
	err = os.Chmod(root, 0o755)
	for name, mode := range map[string]os.FileMode{"src": 0o755, "out": 0o777, "tmp": 0o777} {
		c.vars.set(name, c.Dir(name))
		err = errors.Join(err, os.Mkdir(c.Dir(name), mode), os.Chmod(c.Dir(name), mode))
	}
	return c, err
}

// Dir returns the folder "src", "out" or "tmp".
func (c *Compilation) Dir(name string) string { return filepath.Join(filepath.Dir(c.src), name) }

func (c *Compilation) release() {
	for _, h := range c.shared {
		h.release()
	}
}

// Run runs each step that is not empty, in one cell.
func (c *Compilation) Run(ctx context.Context, steps ...Words) error {
	steps = slices.DeleteFunc(steps, func(step Words) bool { return len(step) == 0 })
	if len(steps) == 0 {
		return nil
	}
	p := c.Program
	access := sandbox.Access{Read: append(p.toolPaths(), c.src), Write: []string{c.Dir("out"), c.Dir("tmp")}, Hide: p.hide}
	for _, h := range c.shared {
		access.Read = append(access.Read, h.dir)
	}
	cell, err := c.builder.box.NewCell(ctx, access)
	if err != nil {
		return err
	}
	defer cell.Close()
	c.vars.set("flags", c.Flags...)
	for _, step := range steps {
		var output clipped
		outcome, err := cell.Run(ctx, sandbox.Command{
			Argv: p.absolute(c.vars.expand(step)), Env: slices.Concat(p.baseEnv(), c.vars.expand(p.Language.Env)),
			Dir: c.src, Stdout: &output, Stderr: &output, Limits: c.builder.limits,
		})
		if err != nil {
			return fmt.Errorf("cannot run the %s toolchain: %w", p.Language.Name, err)
		}
		if err := c.rejection(outcome, output.String(), c.src); err != nil {
			return err
		}
	}
	return nil
}

// rejection describes the failure of a compiler that ran in the folder src, if it failed.
func (c *Compilation) rejection(outcome sandbox.Outcome, output, src string) error {
	failure := describeFailure(outcome, c.builder.limits)
	if failure == "" {
		return nil
	}
	text := strings.TrimSpace(c.Program.rename(output, src))
	if text == "" || outcome.Exceeded != sandbox.NoLimit || outcome.Signal != 0 {
		text = strings.TrimSpace("the compiler " + failure + "\n" + text)
	}
	return &CompileError{Output: text, overran: outcome.Exceeded != sandbox.NoLimit}
}

// absolute finds a command that language.yaml names without a path.
func (p *Program) absolute(argv []string) []string {
	if len(argv) > 0 && !strings.Contains(argv[0], "/") {
		for _, name := range []string{filepath.Join(filepath.Dir(p.Toolchain.Path), argv[0]), argv[0]} {
			if path, err := exec.LookPath(name); err == nil {
				argv[0] = path
				break
			}
		}
	}
	return argv
}

// describeFailure says how a process failed, or "" if it did not.
func describeFailure(o sandbox.Outcome, limits sandbox.Limits) string {
	switch {
	case o.Exceeded == sandbox.MemoryLimit:
		return fmt.Sprintf("used more than %d MiB of memory", limits.Memory/sandbox.MiB)
	case o.Exceeded == sandbox.CPULimit:
		return fmt.Sprintf("used more than %v of CPU time", limits.CPU)
	case o.Exceeded == sandbox.WallLimit:
		return fmt.Sprintf("did not finish in %v", limits.Wall)
	case o.Exceeded == sandbox.OutputLimit:
		return "wrote too much"
	case o.Signal != 0:
		return fmt.Sprintf("was ended by a signal (%v)", o.Signal)
	case o.Exit != 0:
		return fmt.Sprintf("exited with code %d", o.Exit)
	}
	return ""
}

// clipped keeps the start of what two streams write.
type clipped struct {
	mu   sync.Mutex
	text []byte
	more bool
}

func (c *clipped) Write(data []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	room := min(len(data), maxDiagnostics-len(c.text))
	c.text = append(c.text, data[:room]...)
	c.more = c.more || room < len(data)
	return len(data), nil
}

func (c *clipped) String() string {
	if c.more {
		return string(c.text) + "\n[more output left out]"
	}
	return string(c.text)
}
