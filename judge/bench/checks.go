package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// checksCost times an edited function with its checked build and without.
func checksCost(b *bench) error {
	for _, c := range [][2]string{{"climbing-stairs", "optimal.cpp"}, {"coin-change", "optimal.cpp"}, {"lru-cache", "optimal.cpp"}, {game, "parity.c"}} {
		source, err := os.ReadFile(filepath.Join(b.checkout, "problems", c[0], "reference", c[1]))
		if err != nil {
			return err
		}
		edited := func(flags ...string) func() error {
			return func() error {
				argv := append([]string{b.judge, "run", c[1], "--problem", c[0], "--as", "function"}, flags...)
				return errors.Join(b.write(c[1], fmt.Sprintf("%s// %d\n", source, time.Now().UnixNano())), b.runs(argv...)())
			}
		}
		if err := edited()(); err != nil { // it builds the precompiled headers
			return err
		}
		times, err := race(5, edited(), edited("--checks", "off"), edited("--samples"), edited("--samples", "--checks", "off"))
		if err != nil {
			return err
		}
		name := c[0] + filepath.Ext(c[1])
		b.row(name, compared(times[:2], "unchecked"), "at most 2.5x", ratio(times[0], times[1]) <= 2.5)
		b.row("  its samples", compared(times[2:], "unchecked"), "at most 1.1x", ratio(times[2], times[3]) <= 1.1)
	}
	return nil
}
