package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"
)

func scale(b *bench) {
	b.stageGame()
	var base time.Duration
	for _, count := range []int{1000, 10_000, 100_000} {
		var cases strings.Builder
		for i := range count {
			fmt.Fprintf(&cases, "- input: %d\n  output: %t\n", i%1000+1, i%2 == 1)
		}
		took, peak := b.cost("memo.c", cases.String(), min(5, 100_000/count))
		if base == 0 {
			base = took
		}
		figure := fmt.Sprintf("%.1fx the time of 1000  (%s; judge %.0f MiB)", ratio(took, base), ms(took), peak)
		target, met := fmt.Sprintf("at most %dx", count/1000*11/10), ratio(took, base) <= float64(count)/1000*1.1
		switch count {
		case 1000:
			target, met = "under 50 MiB", peak < 50
		case 10_000:
			target, met = target+", under 50 MiB", met && peak < 50
		}
		b.row(fmt.Sprint(count, " cases"), figure, target, met)
	}
}

func largeInputs(b *bench) {
	const count = "#include <stdio.h>\nint main(void) { static char b[1 << 16]; long n = 0, k; while ((k = fread(b, 1, sizeof b, stdin))) n += k; printf(\"%ld\\n\", n); }\n"
	line := strings.Repeat("1234567 ", 7) + "1234567\n"
	for _, mib := range []int{16, 64} {
		lines := mib << 20 / len(line)
		b.write("count.c", count)
		b.write("cases/scale/big.txt", strings.Repeat(line, lines))
		for _, form := range [][2]string{{"in a file", "input_file: big.txt\n"}, {"in YAML", "input: |\n" + strings.Repeat("  "+line, lines)}} {
			took, peak := b.cost("count.c", fmt.Sprintf("output: %d\n%s", mib<<20, form[1]), 3)
			b.note(fmt.Sprintf("%d MiB input %s", mib, form[0]), fmt.Sprintf("%s; judge %.0f MiB", ms(took), peak))
		}
	}
}

// cost judges a file on the given cases, and returns the time and the judge's peak in MiB.
func (b *bench) cost(file, cases string, rounds int) (time.Duration, float64) {
	b.write("problems/scale/problem.yaml", "title: Scale\n")
	b.write("cases/scale/all.yaml", cases)
	took := race(rounds, b.judging(file, "scale"))[0]
	// A child's peak starts at its parent's, so a small program has to do the asking.
	if _, err := b.output("time", "-f", "%M", "-o", "peak", b.judge, "run", file, "--problem", "scale"); err != nil {
		check(fmt.Errorf("measuring memory needs GNU time: %w", err))
	}
	kib := strings.TrimSpace(string(must(os.ReadFile(b.path("peak")))))
	return took, must(strconv.ParseFloat(kib, 64)) / 1024
}
