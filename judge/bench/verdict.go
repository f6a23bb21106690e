package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"time"

	"chalkboard/judge/internal/engine"
)

// firstVerdict runs a command to success, and returns when it first showed an AC and when it ended.
func (b *bench) firstVerdict(argv ...string) (shown, ended time.Duration, err error) {
	reader, writer := io.Pipe()
	command, start := b.command(argv...), time.Now()
	command.Stdout, command.Stderr = writer, writer
	go func() { writer.CloseWithError(command.Run()) }()
	accepted, text, chunk := regexp.MustCompile(`\bAC\b`), []byte{}, make([]byte, 4096)
	for err == nil {
		var n int
		n, err = reader.Read(chunk)
		if text = append(text, chunk[:n]...); shown == 0 && accepted.Match(text) {
			shown = time.Since(start)
		}
	}
	if !errors.Is(err, io.EOF) || shown == 0 {
		return 0, 0, fmt.Errorf("%v was not accepted: %w\n%.2000s", argv, err, text)
	}
	return shown, time.Since(start), nil
}

// largeCases sets a whole verdict against the solution's own work. The builds are cached, so they count on neither side.
func largeCases(b *bench) error {
	const slug, rounds = "lru-cache", 7
	references, err := filepath.Glob(filepath.Join(b.checkout, "problems", slug, "reference", "*"))
	for _, path := range references {
		name := filepath.Base(path)
		source, err := os.ReadFile(path)
		if err = errors.Join(err, b.write(name, string(source))); err != nil {
			return err
		}
		var shown, ended, own [rounds]time.Duration
		for i := range rounds {
			var run engine.Run
			if err := b.document(&run, "run", name, "--problem", slug); err != nil {
				return err
			}
			own[i] = time.Duration(float64(run.Results[0].TotalCPU) * float64(time.Millisecond) / float64(b.cores))
			if shown[i], ended[i], err = b.firstVerdict(b.judge, "run", name, "--problem", slug); err != nil {
				return err
			}
		}
		times := []time.Duration{median(shown[:]), median(own[:])}
		b.row(name, compared(times, "its CPU over the cores"), "at most 1.5x", ratio(times[0], times[1]) <= 1.5)
		b.row("  its growth, after that", ms(median(ended[:])-times[0]), "", false)
	}
	return err
}

// makeJudge times what `make judge` runs, against the checkout's one candidate alone.
func makeJudge(b *bench) error {
	const candidate = "solutions/" + game + "/example.go"
	source, err := os.ReadFile(filepath.Join(b.checkout, candidate))
	if err = errors.Join(err, b.write(candidate, string(source))); err != nil {
		return err
	}
	defer os.RemoveAll(b.path("solutions/" + game))
	// Go's own cache stays, since building the judge fills it.
	goCache, err := b.output("go", "env", "GOCACHE")
	if err != nil {
		return err
	}
	in := func(cache string, args ...string) []string {
		return append([]string{"env", "GOCACHE=" + string(goCache[:len(goCache)-1]), "XDG_CACHE_HOME=" + b.path(cache), b.judge, "run"}, args...)
	}
	const rounds = 3
	var alone, shown, ended [rounds]time.Duration
	for i := range rounds {
		if alone[i], _, err = b.firstVerdict(in(fmt.Sprint(".alone", i), candidate)...); err != nil {
			return err
		} else if shown[i], ended[i], err = b.firstVerdict(in(fmt.Sprint(".whole", i))...); err != nil {
			return err
		}
	}
	first := []time.Duration{median(shown[:]), median(alone[:])}
	b.row("empty cache, the verdict", compared(first, "alone"), "at most 1.3x", ratio(first[0], first[1]) <= 1.3)
	b.row("empty cache, to the end", compared([]time.Duration{median(ended[:]), first[1]}, "alone"), "", false)
	times, err := race(7, b.runs(in(".whole0")...), b.runs(in(".whole0", candidate)...))
	if err == nil {
		b.row("nothing changed", compared(times, "alone"), "at most 1.3x", ratio(times[0], times[1]) <= 1.3)
	}
	return err
}
