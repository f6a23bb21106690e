package probe

import (
	"strings"
	"testing"

	"chalkboard/judge/internal/languages"
)

func TestRewritingCountsEachLoopAndCall(t *testing.T) {
	registry, err := languages.BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		language, source, want string
	}{
		{"go", "package p; func f(a []int) { for range a {} }", "{cb_enter(); defer cb_leave(); for range a {cb_tick();} }"},
		{"go", "package p; func main() { os.Exit(0) }", "{cb_begin(); defer cb_end(); os.Exit(cb_exit(0)) }"},
		{"go", "package p; func f() { a := append(b, make([]int, n)...) }", "append(b, cb_walks(cb_makes(make([]int, n)))...)"},
		{"go", "package p; func f() { n += copy(a, b) }", "n += cb_counted(copy(a, b)); cb_joined(n) }"},
		{"go", "package p; func f(sort T) { sort.Ints(a) }", " sort.Ints(a) "},
		{"javascript", "while (a) b()", "while (a) if (cb_tick()) {} else  b()"},
		{"javascript", "do { a() } while (b)\nc()", "do {cb_tick(); a() } while (b)\nc()"},
		{"javascript", "f(x => y = x, 'for (;;) {')", "f(x => cb_tick() ? 0 : y = x, 'for (;;) {')"},
		{"javascript", "function f(a) { if (a) { g() } }", "function f(a) {cb_tick(); if (a) { g() } }"},
		{"java", "A(int x) { super(x); }", "A(int x) { super(x); }"},
		{"java", "f(new Comparator<int[]>() { }, new A(1) { })", "f(new Comparator<int[]>() { }, new A(1) { })"},
		{"java", " Arrays.sort(a[g(1, 2)], c);", "Arrays.sort(ChalkboardProbe.sorts(a[g(1, 2)]), c);"},
		{"java", " x = heap.poll(); q.remove(0);", "ChalkboardProbe.reaches(heap).poll(); ChalkboardProbe.shifts(q).remove(0);"},
		{"typescript", "function f(a: A): B[] { g(x => h(x)) }", "B[] {cb_tick(); g(x => cb_tick() ? 0 : h(x)) }"},
		{"typescript", "type F = (a: A) => B\nf()", "(a: A) => B\n"},
		{"kotlin", "for (x in a) if (x !in seen) s += x", "for (x in a) if (ChalkboardProbe.tick()) {} else if (x !in seen.cb_searches()) s += s.cb_joins() ?: x"},
		{"kotlin", "Math.max(a.max(), b.sorted().take(2).size)", "Math.max(a.cb_reads().max(), b.cb_sorts().sorted().take(2).cb_walks().size)"},
		{"csharp", " n = Math.Max(a.Max(), s.Substring(f(1)).Length);", "Math.Max(a.cb_reads().Max(), s.Substring(f(1)).cb_walks().Length)"},
		{"csharp", " Array.Sort(a); a.Contains(1); s += c;", "Array.Sort(a.cb_sorts()); a.cb_searches().Contains(1); s += s.cb_joins() ? default : c;"},
	} {
		l, _ := registry.Named(c.language)
		r, _ := For(l)
		got, err := r.rewrite(l, []byte(c.source))
		if err != nil || !strings.Contains(string(got), c.want) {
			t.Errorf("%s\nbecame %.200s (%v)\nwant %s", c.source, got, err, c.want)
		}
	}
}
