package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// checksCost times an edited function with its checked build and without. None of these
// problems demands a growth class, since measuring it would add alike to both times.
func checksCost(b *bench) error {
	sources := [][3]string{{game, "solution.c", "bool divisorGame(int n) { return n % 2 == 0; }\n"}}
	for _, slug := range []string{"climbing-stairs", "coin-change", "implement-trie-prefix-tree"} {
		source, err := os.ReadFile(filepath.Join(b.checkout, "problems", slug, "reference", "optimal.cpp"))
		if err != nil {
			return err
		}
		sources = append(sources, [3]string{slug, "solution.cpp", string(source)})
	}
	for _, c := range sources {
		slug, file, source := c[0], c[1], c[2]
		edited := func(flags ...string) func() error {
			return func() error {
				argv := append([]string{b.judge, "run", file, "--problem", slug, "--as", "function"}, flags...)
				return errors.Join(b.write(file, fmt.Sprintf("%s// %d\n", source, time.Now().UnixNano())), b.runs(argv...)())
			}
		}
		if err := edited()(); err != nil { // it builds the precompiled headers
			return err
		}
		times, err := race(5, edited(), edited("--checks", "off"), edited("--samples"), edited("--samples", "--checks", "off"))
		if err != nil {
			return err
		}
		name := slug + filepath.Ext(file)
		b.row(name, compared(times[:2], "unchecked"), "at most 2.5x", ratio(times[0], times[1]) <= 2.5)
		b.row("  its samples", compared(times[2:], "unchecked"), "at most 1.1x", ratio(times[2], times[3]) <= 1.1)
	}
	return nil
}
