package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
)

// bench is what the parts share. The judge runs in dir, an empty workspace
// with a data folder of its own, and keeps the user's build cache.
type bench struct {
	ctx      context.Context
	checkout string
	judge    string
	dir      string
	cores    int
	missed   int
}

func newBench(ctx context.Context) (*bench, error) {
	checkout, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	b := &bench{ctx: ctx, checkout: checkout, judge: filepath.Join(checkout, ".bin", "judge"), cores: runtime.GOMAXPROCS(0)}
	if b.dir, err = os.MkdirTemp("", "bench"); err != nil {
		return nil, err
	}
	return b, errors.Join(os.Mkdir(b.path("solutions"), 0o755), os.Setenv("XDG_DATA_HOME", b.path(".data")))
}

func (b *bench) path(name string) string { return filepath.Join(b.dir, name) }

func (b *bench) write(name, text string) error {
	return errors.Join(os.MkdirAll(filepath.Dir(b.path(name)), 0o755), os.WriteFile(b.path(name), []byte(text), 0o644))
}

func (b *bench) command(argv ...string) *exec.Cmd {
	command := exec.CommandContext(b.ctx, argv[0], argv[1:]...)
	command.Dir = b.dir
	return command
}

// output runs a command to success, and returns its stdout.
func (b *bench) output(argv ...string) ([]byte, error) {
	stdout, err := b.command(argv...).Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		err = fmt.Errorf("%s: %w\n%.2000s%s", strings.Join(argv, " "), err, stdout, exit.Stderr)
	}
	return stdout, err
}

// runs returns a step that runs a command to success.
func (b *bench) runs(argv ...string) func() error {
	return func() error { _, err := b.output(argv...); return err }
}

// race times steps in turn, so that a change in the machine hits all alike, and
// returns the median of each.
func race(rounds int, steps ...func() error) ([]time.Duration, error) {
	times := make([][]time.Duration, len(steps))
	for range rounds {
		for i, step := range steps {
			start := time.Now()
			if err := step(); err != nil {
				return nil, err
			}
			times[i] = append(times[i], time.Since(start))
		}
	}
	medians := make([]time.Duration, len(steps))
	for i := range times {
		medians[i] = median(times[i])
	}
	return medians, nil
}

func median(times []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(times))[len(times)/2]
}

func ratio(a, b time.Duration) float64 { return float64(a) / float64(b) }

func ms(d time.Duration) string { return fmt.Sprintf("%.1f ms", d.Seconds()*1000) }

// row prints a figure beside its target; an empty target is for information.
func (b *bench) row(name, figure, target string, met bool) {
	if target != "" && met {
		target = "ok: " + target
	} else if target != "" {
		target = "MISSED: " + target
		b.missed++
	}
	fmt.Println(strings.TrimRight(fmt.Sprintf("  %-26s %-58s %s", name, figure, target), " "))
}

// busy keeps n cores busy until stop is called.
func (b *bench) busy(n int) (stop func()) {
	ctx, cancel := context.WithCancel(b.ctx)
	for range n {
		go func() {
			_ = exec.CommandContext(ctx, "sh", "-c", "while kill -0 $PPID; do :; done").Run() // it ends by being killed
		}()
	}
	return cancel
}
