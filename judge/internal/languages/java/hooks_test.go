package java

import (
	"testing"

	"chalkboard/judge/internal/run/lang"
)

func TestJavaOutline(t *testing.T) {
	const main = "public static void main(String[] a) {}"
	for source, want := range map[string]string{
		"class A { " + main + " } public class B {}":                             "B.java A",
		"class A { " + main + " } public class B { " + main + " }":               "B.java B",
		"class A { void main(int n) {} } class B { " + main + " }":               "Main.java B",
		"class A { public int x; } class B { Object o = A.class; " + main + " }": "Main.java B",
		"public @SuppressWarnings({\"a\"}) class A { " + main + " }":             "A.java A",
		"package p . q; class A { int record = 1; " + main + " }":                "Main.java p.q.A",
		"class A { String s = \"\"\"\n} \" class X {\"\"\"; " + main + " }":      "Main.java A",
		"void main() {}": "Main.java Main",
	} {
		src := (&lang.Language{Hooks: Hooks(), Extensions: []string{".java"}}).Single("x.java", []byte(source))
		if v, err := mainClass(src); err != nil || src.Main+" "+v["class"] != want {
			t.Errorf("%s: got %s %s, %v; want %s", source, src.Main, v["class"], err, want)
		}
	}
}
