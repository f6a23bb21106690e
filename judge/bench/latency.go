package main

func editToVerdict(b *bench) {
	const header = "#include <bits/stdc++.h>\nusing namespace std;\n"
	const function = "class Solution { public: bool divisorGame(int n) { return n % 2 == 0; } };\n"
	const program = header + function + `int main() { int n; cin >> n; cout << boolalpha << Solution().divisorGame(n) << "\n"; }` + "\n"
	b.write("plain.cpp", program)
	for _, form := range [][2]string{{"whole program", program}, {"bare function", function}} {
		edit := func() { b.edit("edit.cpp", form[1]+"//") }
		edit()
		judge := b.judging("edit.cpp", game, "--samples")
		times := race(7, func() { edit(); judge() }, b.runs("g++", "-O2", "plain.cpp", "-o", "plain"))
		b.atLeast(4, "C++ "+form[0], times[0], times[1], "g++")
	}
}

func startUp(b *bench) {
	b.stageGame()
	b.write("empty.go", "package main\n\nfunc main() {}\n")
	must(b.output("go", "build", "-o", "empty", "empty.go"))
	times := race(51, b.judging("memo.c", game, "--case", "n=7"), b.runs("./empty"))
	b.atMost(40, "one cached case", times[0], times[1], "empty Go program")
}
