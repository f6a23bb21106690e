package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"time"

	"chalkboard/judge/internal/engine"
)

// firstVerdict runs a command to success, and returns when it first showed an AC and when it ended.
func (b *bench) firstVerdict(argv ...string) (shown, ended time.Duration) {
	reader, writer := io.Pipe()
	command, start := b.command(argv...), time.Now()
	command.Stdout, command.Stderr = writer, writer
	go func() { writer.CloseWithError(command.Run()) }()
	accepted, text, chunk := regexp.MustCompile(`\bAC\b`), []byte{}, make([]byte, 4096)
	var err error
	for err == nil {
		var n int
		n, err = reader.Read(chunk)
		if text = append(text, chunk[:n]...); shown == 0 && accepted.Match(text) {
			shown = time.Since(start)
		}
	}
	if !errors.Is(err, io.EOF) || shown == 0 {
		check(fmt.Errorf("%v was not accepted: %w\n%.2000s", argv, err, text))
	}
	return shown, time.Since(start)
}

// largeCases sets a whole verdict against the solution's own work. The builds are cached, so they count on neither side.
func largeCases(b *bench) {
	const slug, rounds = "lru-cache", 7
	for _, name := range b.copyReferences(slug) {
		var shown, own [rounds]time.Duration
		for i := range rounds {
			var run engine.Run
			b.document(&run, "run", name, "--problem", slug)
			own[i] = time.Duration(float64(run.Results[0].TotalCPU) * float64(time.Millisecond) / float64(b.cores))
			shown[i], _ = b.firstVerdict(b.judge, "run", name, "--problem", slug)
		}
		b.atMost(1.5, name, median(shown[:]), median(own[:]), "its CPU over the cores")
	}
}

// makeJudge times what `make judge` runs, against the checkout's one candidate alone.
func makeJudge(b *bench) {
	const candidate = "solutions/" + game + "/example.go"
	b.write(candidate, b.read(candidate))
	defer os.RemoveAll(b.path("solutions/" + game))
	// Go's own cache stays, since building the judge fills it.
	goCache := strings.TrimSpace(string(must(b.output("go", "env", "GOCACHE"))))
	in := func(cache string, args ...string) []string {
		return append([]string{"env", "GOCACHE=" + goCache, "XDG_CACHE_HOME=" + b.path(cache), b.judge, "run"}, args...)
	}
	const rounds = 3
	var alone, shown, ended [rounds]time.Duration
	for i := range rounds {
		alone[i], _ = b.firstVerdict(in(fmt.Sprint(".alone", i), candidate)...)
		shown[i], ended[i] = b.firstVerdict(in(fmt.Sprint(".whole", i))...)
	}
	b.atMost(1.3, "empty cache, the verdict", median(shown[:]), median(alone[:]), "alone")
	b.note("empty cache, to the end", compared(median(ended[:]), median(alone[:]), "alone"))
	times := race(7, b.runs(in(".whole0")...), b.runs(in(".whole0", candidate)...))
	b.atMost(1.3, "nothing changed", times[0], times[1], "alone")
}
