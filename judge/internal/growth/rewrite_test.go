package growth

import (
	"strings"
	"testing"
)

func TestRewritingCountsEachLoopAndCall(t *testing.T) {
	for _, c := range []struct {
		rewrite      func([]byte) ([]byte, error)
		source, want string
	}{
		{countGo, "package p; func f(a []int) { for range a {} }", "{cb_enter(); defer cb_leave(); for range a {cb_tick();} }"},
		{countGo, "package p; func main() { os.Exit(0) }", "{cb_begin(); defer cb_end(); os.Exit(cb_exit(0)) }"},
		{countGo, "package p; func f() { a := append(b, make([]int, n)...) }", "append(b, cb_walks(cb_makes(make([]int, n)))...)"},
		{countGo, "package p; func f() { n += copy(a, b) }", "n += cb_counted(copy(a, b)); cb_joined(n) }"},
		{countGo, "package p; func f(sort T) { sort.Ints(a) }", " sort.Ints(a) "},
		{countJavaScript, "while (a) b()", "while (a) if (cb_tick()) {} else  b()"},
		{countJavaScript, "do { a() } while (b)\nc()", "do {cb_tick(); a() } while (b)\nc()"},
		{countJavaScript, "f(x => y = x, 'for (;;) {')", "f(x => cb_tick() ? 0 : y = x, 'for (;;) {')"},
		{countJavaScript, "function f(a) { if (a) { g() } }", "function f(a) {cb_tick(); if (a) { g() } }"},
		{countJava, "A(int x) { super(x); }", "A(int x) { super(x); }"},
		{countJava, "f(new Comparator<int[]>() { }, new A(1) { })", "f(new Comparator<int[]>() { }, new A(1) { })"},
		{countJava, " Arrays.sort(a[g(1, 2)], c);", "Arrays.sort(ChalkboardProbe.sorts(a[g(1, 2)]), c);"},
		{countJava, " x = heap.poll(); q.remove(0);", "ChalkboardProbe.reaches(heap).poll(); ChalkboardProbe.shifts(q).remove(0);"},
	} {
		got, err := c.rewrite([]byte(c.source))
		if err != nil || !strings.Contains(string(got), c.want) {
			t.Errorf("%s\nbecame %.200s (%v)\nwant %s", c.source, got, err, c.want)
		}
	}
}
