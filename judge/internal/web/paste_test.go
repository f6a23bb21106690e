package web

import (
	"fmt"
	"strings"
	"testing"

	"chalkboard/judge/internal/engine/enginetest"
)

func TestPastingAProblemAndSettlingADoubt(t *testing.T) {
	p := serve(t, "python").open(startBrowser(t), "")
	p.click("#add")
	p.enter("#paste", "Halve it.")
	p.eval(`(data => { data.setData("text/html", '<p style="x">n &lt;= 10<sup>4</sup></p>'); document.querySelector("#paste").dispatchEvent(new ClipboardEvent("paste", {clipboardData: data})) })(new DataTransfer())`)
	if got := p.eval(`document.querySelector("#paste").value`); got != "Halve it.\n<div><p>n &lt;= 10<sup>4</sup></p></div>\n" {
		t.Errorf("a copied exponent arrived as %q", got)
	}
	p.click("#make")
	p.see(".adding .notice", "no example")
	p.enter("#paste", "<h2>9. Halve <b>It</b></h2><p>Halve n.</p><pre>Input: n = 4\nOutput: 2</pre><p>Constraints:</p><ul><li>1 &lt;= n &lt;= 12</li><li>n is a tidy number</li></ul>\nint halve(int n) {}")
	p.click("#make")
	p.see("#added", "n is a tidy number")
	p.click("#solve")
	p.see("article .tested", "crashes, time and memory")

	p.submit("def halve(n):\n    return n // 2\n", "Accepted on the examples and the limits only")
	p.click("#adopt")
	p.until("a plain pass", func() bool { return p.text("#results .verdict") == "Accepted" })

	p.submit("def halve(n):\n    return (n + 1) // 2\n", "Not rejected, with 6 doubts")
	p.see("#results .fields", "n is a tidy number")
	p.see("#results .fields", "reference/mine.py")
	p.enter("#constraint", "n % 2 == 0")
	p.click("#state")
	p.until("a plain pass", func() bool { return p.text("#results .verdict") == "Accepted" })
	p.submit("def halve(n):\n    return 2\n", "Wrong answer")
}

func TestALongListShowsItsStartAndSearchesAllOfIt(t *testing.T) {
	s := serve(t)
	files := map[string]string{}
	for n := range 250 {
		files[fmt.Sprintf("problems/z%03d/problem.yaml", n)] = fmt.Sprintf("title: Zed%03d", n)
	}
	enginetest.Write(t, s.Coach.Library, files)
	p := s.open(startBrowser(t), "")
	p.see("#all", "Show all")
	if strings.Contains(p.text(".problems"), "Zed249") {
		t.Error("every row was laid out at once")
	}
	p.click("#all")
	p.see(".problems", "Zed249")
	p.enter("input[type=search]", "zed249")
	p.until("one row", func() bool { return p.text(".problems a") == "Zed249" })
}
