package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	game      = "divisor-game"
	gameCases = 1000
)

// subject is a solution to the Divisor Game, and how to build and start it plainly.
type subject struct {
	file   string
	build  string // empty for an interpreter
	start  string
	within float64 // times the loop's time
}

func subjects() []subject {
	return []subject{
		{"memo.c", "gcc -O2 -w memo.c -o plain", "./plain", 1.25},
		{"parity.cpp", "g++ -O2 parity.cpp -o plain", "./plain", 1.25},
		{"parity.go", "go build -o plain parity.go", "./plain", 1.25},
		{"parity.rs", "rustc -O parity.rs -o plain", "./plain", 1.25},
		{"parity.py", "", "python3 parity.py", 1.0 / 10},
		{"function.py", "", "python3 called.py", 1.0 / 10},
		{"parity.java", "javac -d . parity.java", "java -cp . Parity", 1.0 / 15},
		{"parity.js", "", "node parity.js", 1.0 / 15},
	}
}

func (b *bench) stageGame() error {
	references, err := filepath.Glob(filepath.Join(b.checkout, "problems", game, "reference", "*"))
	for _, path := range references {
		source, err := os.ReadFile(path)
		if err == nil {
			err = b.write(filepath.Base(path), string(source))
		}
		if err != nil {
			return err
		}
	}
	// The loop cannot start a bare function, so its copy has the least main that will do.
	const function = "class Solution:\n    def divisorGame(self, n: int) -> bool:\n        return n % 2 == 0\n"
	if err == nil {
		err = b.write("function.py", function)
	}
	if err == nil {
		err = b.write("called.py", function+"print(str(Solution().divisorGame(int(input()))).lower())\n")
	}
	return err
}

// judging returns a step that judges a file, with its build already cached.
func (b *bench) judging(file, problem string, flags ...string) (func() error, error) {
	step := b.runs(append([]string{b.judge, "run", file, "--problem", problem}, flags...)...)
	return step, step()
}

// plainly builds a subject, and returns the command that starts it.
func (b *bench) plainly(s subject) ([]string, error) {
	argv := strings.Fields(s.start)
	if argv[0] == "python3" {
		// A version manager's shim would flatter the judge.
		path, err := b.output("python3", "-c", "import sys; print(sys.executable)")
		return []string{strings.TrimSpace(string(path)), argv[1]}, err
	}
	if s.build == "" {
		return argv, nil
	}
	return argv, b.runs(strings.Fields(s.build)...)()
}

// everyCase calls answer for each n on all cores, and checks what it prints.
func (b *bench) everyCase(answer func(input string) (string, error)) func() error {
	return func() error {
		var next atomic.Int64
		var workers errgroup.Group
		for range b.cores {
			workers.Go(func() error {
				for n := next.Add(1); n <= gameCases; n = next.Add(1) {
					if got, err := answer(fmt.Sprintln(n)); err != nil || got != fmt.Sprintln(n%2 == 0) {
						return fmt.Errorf("n=%d gave %q: %w", n, got, err)
					}
				}
				return nil
			})
		}
		return workers.Wait()
	}
}

// loop spawns a command once a case, with piped stdin and stdout.
func (b *bench) loop(argv []string) func() error {
	if path, err := exec.LookPath(argv[0]); err == nil && !strings.Contains(argv[0], "/") {
		argv[0] = path
	}
	return b.everyCase(func(input string) (string, error) {
		var stdout strings.Builder
		command := exec.Command(argv[0], argv[1:]...)
		// Settings such as NODE_EXTRA_CA_CERTS slow a start, which would flatter the judge.
		command.Env = []string{"LANG=C.UTF-8"}
		command.Dir, command.Stdin, command.Stdout = b.dir, strings.NewReader(input), &stdout
		err := command.Run()
		return stdout.String(), err
	})
}

func perCase(b *bench) error {
	if err := b.stageGame(); err != nil {
		return err
	}
	for _, s := range subjects() {
		tool := strings.Fields(s.build + " " + s.start)[0]
		if _, err := exec.LookPath(tool); err != nil {
			b.row(s.file, "skipped: no "+tool, "", false)
		} else if err := b.againstLoop(s); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) againstLoop(s subject) error {
	argv, err := b.plainly(s)
	if err != nil {
		return err
	}
	judge, err := b.judging(s.file, game)
	if err != nil {
		return err
	}
	if s.within > 1 {
		times, err := race(7, judge, b.loop(argv))
		if err == nil {
			b.row(s.file, compared(times, "loop"), fmt.Sprintf("at most %gx", s.within), ratio(times[0], times[1]) <= s.within)
		}
		return err
	}
	// These loops take many seconds, which is averaging enough.
	loop, err := race(1, b.loop(argv))
	if err != nil {
		return err
	}
	ours, err := race(5, judge)
	if err == nil {
		b.row(s.file, faster(ours[0], loop[0], "loop"), fmt.Sprintf("at least %.0fx faster", 1/s.within), ratio(ours[0], loop[0]) <= s.within)
	}
	return err
}

func compared(times []time.Duration, other string) string {
	return fmt.Sprintf("%.2fx  (%s; %s %s)", ratio(times[0], times[1]), ms(times[0]), other, ms(times[1]))
}

func faster(ours, theirs time.Duration, other string) string {
	return fmt.Sprintf("%.1fx faster  (%s; %s %s)", ratio(theirs, ours), ms(ours), other, ms(theirs))
}

func sandboxCost(b *bench) error {
	if err := b.stageGame(); err != nil {
		return err
	}
	limits, err := b.judging("memo.c", game, "--sandbox", "limits")
	if err != nil {
		return err
	}
	full, err := b.judging("memo.c", game, "--sandbox", "full")
	if err != nil {
		b.row("full against limits", "skipped: this machine has no full sandbox", "", false)
		return nil
	}
	times, err := race(15, full, limits)
	if err == nil {
		b.row("full against limits", compared(times, "limits"), "at most 1.3x", ratio(times[0], times[1]) <= 1.3)
	}
	return err
}
