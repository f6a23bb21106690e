package engine_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/engine/enginetest"
	"chalkboard/judge/internal/spec/problem"
	"chalkboard/judge/internal/spec/value"
)

// Every pair of 1,000 numbers is half a million steps, in a loop or in a library.
// So each of these is too slow for a limit of 300,000, and none for one of 1,200,000.
func TestStepsMeanTheSameInEveryLanguage(t *testing.T) {
	const loops = "for (int i = 0; i < n; i++) for (int j = 0; j < i; j++) if (a[i] == a[j]) return true; return false;"
	for _, c := range []struct{ language, file, source string }{
		{"c", "loops.c", "bool repeats(int *a, int n) { " + loops + " }"},
		{"cpp", "find.cpp", "bool repeats(vector<int>& a) { for (auto i = a.begin(); i != a.end(); i++) " +
			"if (count(a.begin(), i, *i)) return true; return false; }"},
		{"csharp", "loops.cs", "public class Solution { public bool Repeats(int[] a) { int n = a.Length; " + loops + " } }"},
		{"go", "contains.go", "func repeats(a []int) bool { for i, x := range a { if slices.Contains(a[:i], x) { return true } }; return false }"},
		{"java", "contains.java", "class Solution { public boolean repeats(int[] a) { List<Integer> seen = new ArrayList<>(); " +
			"for (int x : a) { if (seen.contains(x)) return true; seen.add(x); } return false; } }"},
		{"javascript", "includes.js", "function repeats(a) { const seen = []; for (const x of a) { if (seen.includes(x)) return true; seen.push(x); } return false; }"},
		{"kotlin", "contains.kt", "class Solution {\nfun repeats(a: IntArray): Boolean {\nval seen = mutableListOf<Int>()\nfor (x in a) {\n" +
			"if (x in seen) return true\nseen.add(x)\n}\nreturn false\n}\n}"},
		{"python", "member.py", "def repeats(a):\n    return any(x in a[:i] for i, x in enumerate(a))"},
		{"ruby", "include.rb", "def repeats(a)\n  a.each_with_index.any? { |x, i| a[0...i].include?(x) }\nend"},
		{"rust", "loops.rs", "impl Solution { pub fn repeats(a: Vec<i32>) -> bool { (0..a.len()).any(|i| (0..i).any(|j| a[i] == a[j])) } }"},
		{"typescript", "index.ts", "function repeats(a: number[]): boolean { return a.some((x, i) => a.indexOf(x) < i); }"},
	} {
		t.Run(c.language, func(t *testing.T) {
			t.Parallel()
			e, library := enginetest.New(t, c.language)
			numbers := make([]any, 1000)
			for i := range numbers {
				numbers[i] = int64(i)
			}
			for limit, want := range map[string]verdict.Verdict{"300000": verdict.TLE, "1200000": verdict.AC} {
				slug := "repeats-" + limit
				for name, text := range map[string]string{
					"problems/" + slug + "/problem.yaml": "title: Repeats\nsteps: {best: 1000, limit: " + limit + "}\n" +
						"signature: {function: repeats, returns: bool, params: [{name: a, type: 'int[]'}]}",
					"cases/" + slug + "/all.yaml": "- {input: '" + value.Format(numbers) + "', output: false}",
				} {
					path := library.Path(name)
					if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil || os.WriteFile(path, []byte(text), 0o600) != nil {
						t.Fatalf("cannot write %s", path)
					}
				}
				job := engine.Job{Problem: enginetest.Load(t, library, slug), Solution: problem.Solution{Path: c.file, Role: problem.Flawed, Source: []byte(c.source)}}
				job.Checks = engine.ChecksOff
				r, err := e.Judge(t.Context(), job, nil)
				if err != nil {
					t.Fatal(err)
				}
				if r.Verdict != want || strings.Contains(r.Slower, "cannot be counted") || want == verdict.TLE && !strings.Contains(r.FirstFailure().Reason, "steps") {
					t.Errorf("with a limit of %s: got %s %s %s, want %s", limit, r.Verdict, r.Message, r.Slower, want)
				}
			}
		})
	}
}
