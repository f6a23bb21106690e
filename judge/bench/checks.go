package main

import (
	"path/filepath"
)

// checksCost times an edited function with its checked build and without. None of these
// problems demands a growth class, since measuring it would add alike to both times.
func checksCost(b *bench) {
	compare := func(slug, file, source string) {
		edited := func(flags ...string) func() {
			return func() {
				b.edit(file, source+"//")
				must(b.output(append([]string{b.judge, "run", file, "--problem", slug, "--as", "function"}, flags...)...))
			}
		}
		edited()() // it builds the precompiled headers
		times := race(5, edited(), edited("--checks", "off"), edited("--samples"), edited("--samples", "--checks", "off"))
		b.atMost(2.5, slug+filepath.Ext(file), times[0], times[1], "unchecked")
		b.atMost(1.1, "  its samples", times[2], times[3], "unchecked")
	}
	compare(game, "solution.c", "bool divisorGame(int n) { return n % 2 == 0; }\n")
	for _, slug := range []string{"climbing-stairs", "coin-change", "implement-trie-prefix-tree"} {
		compare(slug, "solution.cpp", b.read("problems", slug, "reference", "optimal.cpp"))
	}
}
