package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"time"
)

const solvedPage = `<h2>%[1]d. Count %[1]d</h2><h3>Medium</h3><p>Count the values above k.</p>
<pre>Input: nums = [5,1,9], k = 4
Output: 2</pre><p>Constraints:</p><ul><li>1 &lt;= nums.length &lt;= 10<sup>5</sup></li><li>0 &lt;= nums[i], k &lt;= 99</li></ul>`

// longList imports a large folder of solved problems, and lists them beside a long history.
func longList(shared *bench) {
	const problems, attempts = 2000, 100_000
	b := *shared
	b.dir = shared.path("many")
	defer func() { shared.missed = b.missed }()
	check(os.MkdirAll(b.path("solutions"), 0o755))
	for n := 1; n <= problems; n++ {
		folder := fmt.Sprintf("../solved/%04d-count-%d/", n, n)
		b.write(folder+"README.md", fmt.Sprintf("---\ntags: [t%d, u%d]\n---\n", n%40, n%30)+fmt.Sprintf(solvedPage, n))
		b.write(folder+"solution.py", "def count(nums, k):\n    return sum(x > k for x in nums)\n")
	}
	judge := func(args ...string) []string {
		return append([]string{"env", "XDG_DATA_HOME=" + b.path(".data"), "XDG_CACHE_HOME=" + b.path(".cache"), b.judge}, args...)
	}
	imported := timed(b.runs(judge("import", "../solved")...))
	b.row("import", fmt.Sprintf("%.1f s for %d problems", imported.Seconds(), problems), "under 60 s", imported < time.Minute)
	b.writeHistory("long.json", attempts)
	must(b.output(judge("history", "import", "long.json")...))
	list := b.runs(judge("list")...)
	b.note("first list", ms(timed(list))+", which reads every problem.yaml")
	times := race(11, list, shared.runs(b.judge, "list"))
	b.row("list", compared(times[0], times[1], "the library alone"), "under 200 ms", times[0] < 200*time.Millisecond)
	took := b.pageList(judge("serve", "--port", "0"))
	b.row("the page's list", ms(took), "under 200 ms", took < 200*time.Millisecond)
}

// pageList returns the median wait for the list of a server.
func (b *bench) pageList(argv []string) time.Duration {
	server := b.command(argv...)
	stdout := must(server.StdoutPipe())
	defer start(server)()
	address, token, _ := strings.Cut(strings.TrimSpace(must(bufio.NewReader(stdout).ReadString('\n'))), "/?token=")
	request := must(http.NewRequestWithContext(b.ctx, http.MethodGet, address+"/api/v1/problems", nil))
	request.Header.Set("Authorization", "Bearer "+token)
	return race(11, func() {
		response := must(http.DefaultClient.Do(request))
		defer response.Body.Close()
		if response.StatusCode != http.StatusOK {
			check(errors.New(response.Status))
		}
		must(io.Copy(io.Discard, response.Body))
	})[0]
}
