package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/practice"
	"chalkboard/judge/internal/practice/history"
)

func saveToResult(b *bench) error {
	for _, s := range [][2]string{
		{"solution.py", "class Solution:\n    def divisorGame(self, n: int) -> bool:\n        return n % 2 == 0\n# "},
		{"solution.c", "bool divisorGame(int n) { return n % 2 == 0; }\n// "},
	} {
		took, err := b.watching("solutions/"+game+"/"+s[0], s[1])
		if err != nil {
			return err
		}
		b.row(s[0], ms(took)+" from a save to the samples' result", "under 200 ms", took < 200*time.Millisecond)
	}
	return os.RemoveAll(b.path("solutions/" + game))
}

// watching saves a file under `judge watch`, with a new comment each time so
// that it is built again, and returns the median wait for the first result.
func (b *bench) watching(file, source string) (took time.Duration, err error) {
	save := func() error { return b.write(file, fmt.Sprintln(source, time.Now().UnixNano())) }
	command := b.command(b.judge, "watch", file)
	stdout, err := command.StdoutPipe()
	if err = errors.Join(err, save()); err == nil {
		err = command.Start()
	}
	if err != nil {
		return 0, err
	}
	defer func() { _, _ = command.Process.Signal(os.Interrupt), command.Wait() }() // it ends by being interrupted
	lines := bufio.NewScanner(stdout)
	await := func(text string) error {
		stuck := time.AfterFunc(time.Minute, func() { _ = stdout.Close() })
		defer stuck.Stop()
		for lines.Scan() {
			if strings.Contains(lines.Text(), text) {
				return nil
			}
		}
		return fmt.Errorf("judge watch never said %q", text)
	}
	var times []time.Duration
	for err = await("accepted"); err == nil && len(times) < 9; {
		time.Sleep(100 * time.Millisecond) // nobody saves while the last verdict is being recorded
		start := time.Now()
		err = errors.Join(save(), await("the samples pass"))
		times = append(times, time.Since(start))
		err = errors.Join(err, await("accepted"))
	}
	if err != nil {
		return 0, err
	}
	return median(times), nil
}

func longHistory(b *bench) error {
	const attempts = 100_000
	if err := b.writeHistory("long.json", attempts); err != nil {
		return err
	}
	in := func(folder string, args ...string) func() error {
		return b.runs(append([]string{"env", "XDG_DATA_HOME=" + b.path(folder), b.judge}, args...)...)
	}
	imported, err := race(1, in(".long", "history", "import", "long.json"))
	if err != nil {
		return err
	}
	b.row("import", fmt.Sprintf("%s for %d attempts", ms(imported[0]), attempts), "", false)
	for _, command := range []string{"history", "history " + game, "stats", "list"} {
		times, err := race(11, in(".long", strings.Fields(command)...), in(".none", strings.Fields(command)...))
		if err != nil {
			return err
		}
		b.row(command, compared(times, "no history"), "under 100 ms", times[0] < 100*time.Millisecond)
	}
	return nil
}

// writeHistory writes an export in which every source differs, and every
// twentieth attempt solves a problem.
func (b *bench) writeHistory(name string, count int) error {
	const perSitting = 20
	var library struct{ Problems []practice.Standing }
	if err := b.document(&library, "list"); err != nil {
		return err
	}
	var attempts []history.Sourced
	var sittings []history.Sitting
	for i := range count {
		slug, at := library.Problems[i/perSitting%len(library.Problems)].Slug, time.Now().Add(time.Duration(i-count)*10*time.Minute)
		attempt := history.Attempt{At: at, Problem: slug, File: "solutions/" + slug + "/solution.py", Language: "python", Verdict: verdict.WA, Total: 60}
		if i%perSitting == perSitting-1 {
			attempt.Verdict = verdict.AC
			sittings = append(sittings, history.Sitting{Problem: slug, Kind: history.Review, Started: at, Solved: at, Timed: true, SpentMS: 600_000, Grade: 2 + i%3})
		}
		attempts = append(attempts, attempt.WithSource([]byte(strings.Repeat(fmt.Sprintln("total +=", i), 30))))
	}
	text, err := json.Marshal(map[string]any{"version": 1, "attempts": attempts, "sittings": sittings})
	return errors.Join(err, b.write(name, string(text)))
}
