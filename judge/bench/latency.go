package main

import (
	"errors"
	"fmt"
	"time"
)

func editToVerdict(b *bench) error {
	const header = "#include <bits/stdc++.h>\nusing namespace std;\n"
	const function = "class Solution { public: bool divisorGame(int n) { return n % 2 == 0; } };\n"
	const program = header + function + `int main() { int n; cin >> n; cout << boolalpha << Solution().divisorGame(n) << "\n"; }` + "\n"
	for _, form := range [][2]string{{"whole program", program}, {"bare function", function}} {
		// The time in a comment makes each edit new to the cache.
		edit := func() error {
			return errors.Join(b.write("edit.cpp", fmt.Sprintf("%s// %d\n", form[1], time.Now().UnixNano())), b.write("plain.cpp", program))
		}
		if err := edit(); err != nil {
			return err
		}
		judge, err := b.judging("edit.cpp", game, "--samples")
		if err != nil {
			return err
		}
		times, err := race(7, func() error { return errors.Join(edit(), judge()) }, b.runs("g++", "-O2", "plain.cpp", "-o", "plain"))
		if err != nil {
			return err
		}
		b.row("C++ "+form[0], faster(times[0], times[1], "g++"), "at least 4x faster", ratio(times[1], times[0]) >= 4)
	}
	return nil
}

func startUp(b *bench) error {
	err := errors.Join(b.stageGame(), b.write("empty.go", "package main\n\nfunc main() {}\n"), b.runs("go", "build", "-o", "empty", "empty.go")())
	if err != nil {
		return err
	}
	judge, err := b.judging("memo.c", game, "--case", "n=7")
	if err != nil {
		return err
	}
	times, err := race(51, judge, b.runs("./empty"))
	if err == nil {
		b.row("one cached case", compared(times, "empty Go program"), "at most 40x", ratio(times[0], times[1]) <= 40)
	}
	return err
}
