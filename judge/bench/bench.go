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

func (b *bench) write(name, text string) {
	check(os.MkdirAll(filepath.Dir(b.path(name)), 0o755))
	check(os.WriteFile(b.path(name), []byte(text), 0o644))
}

// edit writes a source that is in no build cache. The text ends with the start of a comment.
func (b *bench) edit(name, text string) { b.write(name, fmt.Sprintln(text, time.Now().UnixNano())) }

// read returns a file of the checkout.
func (b *bench) read(path ...string) string {
	return string(must(os.ReadFile(filepath.Join(b.checkout, filepath.Join(path...)))))
}

// copyReferences copies a problem's references into the workspace, and returns their names.
func (b *bench) copyReferences(slug string) (names []string) {
	for _, entry := range must(os.ReadDir(filepath.Join(b.checkout, "problems", slug, "reference"))) {
		b.write(entry.Name(), b.read("problems", slug, "reference", entry.Name()))
		names = append(names, entry.Name())
	}
	return names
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
func (b *bench) runs(argv ...string) func() { return func() { must(b.output(argv...)) } }

// start runs a command until stop interrupts it.
func start(command *exec.Cmd) (stop func()) {
	check(command.Start())
	return func() { _, _ = command.Process.Signal(os.Interrupt), command.Wait() } // it fails by being interrupted
}

func timed(step func()) time.Duration {
	began := time.Now()
	step()
	return time.Since(began)
}

// race times steps in turn, so that a change in the machine hits all alike, and
// returns the median of each.
func race(rounds int, steps ...func()) []time.Duration {
	times := make([][]time.Duration, len(steps))
	for range rounds {
		for i, step := range steps {
			times[i] = append(times[i], timed(step))
		}
	}
	medians := make([]time.Duration, len(steps))
	for i := range times {
		medians[i] = median(times[i])
	}
	return medians
}

func median(times []time.Duration) time.Duration { return percentile(times, 50) }

func percentile(times []time.Duration, p int) time.Duration {
	return slices.Sorted(slices.Values(times))[len(times)*p/100]
}

func ratio(a, b time.Duration) float64 { return float64(a) / float64(b) }

func ms(d time.Duration) string { return fmt.Sprintf("%.1f ms", d.Seconds()*1000) }

// row prints a figure beside its target, if it has one.
func (b *bench) row(name, figure, target string, met bool) {
	if target != "" && met {
		target = "ok: " + target
	} else if target != "" {
		target = "MISSED: " + target
		b.missed++
	}
	fmt.Println(strings.TrimRight(fmt.Sprintf("  %-26s %-58s %s", name, figure, target), " "))
}

// note prints a figure that has no target.
func (b *bench) note(name, figure string) { b.row(name, figure, "", false) }

// atMost prints how many times longer we take than another, against a bound.
func (b *bench) atMost(bound float64, name string, ours, theirs time.Duration, other string) {
	b.row(name, compared(ours, theirs, other), fmt.Sprintf("at most %gx", bound), ratio(ours, theirs) <= bound)
}

// atLeast prints how many times faster we are than another, against a bound.
func (b *bench) atLeast(bound float64, name string, ours, theirs time.Duration, other string) {
	b.row(name, faster(ours, theirs, other), fmt.Sprintf("at least %gx faster", bound), ratio(theirs, ours) >= bound)
}

func compared(ours, theirs time.Duration, other string) string {
	return fmt.Sprintf("%.2fx  (%s; %s %s)", ratio(ours, theirs), ms(ours), other, ms(theirs))
}

func faster(ours, theirs time.Duration, other string) string {
	return fmt.Sprintf("%.1fx faster  (%s; %s %s)", ratio(theirs, ours), ms(ours), other, ms(theirs))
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
