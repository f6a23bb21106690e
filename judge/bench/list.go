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
func longList(shared *bench) error {
	const problems, attempts = 2000, 100_000
	b := *shared
	b.dir = shared.path("many")
	defer func() { shared.missed = b.missed }()
	err := os.MkdirAll(b.path("solutions"), 0o755)
	for n := 1; err == nil && n <= problems; n++ {
		folder := fmt.Sprintf("../solved/%04d-count-%d/", n, n)
		err = errors.Join(b.write(folder+"README.md", fmt.Sprintf("---\ntags: [t%d, u%d]\n---\n", n%40, n%30)+fmt.Sprintf(solvedPage, n)),
			b.write(folder+"solution.py", "def count(nums, k):\n    return sum(x > k for x in nums)\n"))
	}
	if err != nil {
		return err
	}
	judge := []string{"env", "XDG_DATA_HOME=" + b.path(".data"), "XDG_CACHE_HOME=" + b.path(".cache"), b.judge}
	with := func(args ...string) []string { return append(judge[:len(judge):len(judge)], args...) }
	imported, err := race(1, b.runs(with("import", "../solved")...))
	if err != nil {
		return err
	}
	b.row("import", fmt.Sprintf("%.1f s for %d problems", imported[0].Seconds(), problems), "under 60 s", imported[0] < time.Minute)
	if err := errors.Join(b.writeHistory("long.json", attempts), b.runs(with("history", "import", "long.json")...)()); err != nil {
		return err
	}
	first, err := race(1, b.runs(with("list")...))
	if err != nil {
		return err
	}
	b.row("first list", ms(first[0])+", which reads every problem.yaml", "", false)
	times, err := race(11, b.runs(with("list")...), shared.runs(b.judge, "list"))
	if err != nil {
		return err
	}
	b.row("list", compared(times, "the library alone"), "under 200 ms", times[0] < 200*time.Millisecond)
	took, err := b.pageList(with("serve", "--port", "0"))
	if err == nil {
		b.row("the page's list", ms(took), "under 200 ms", took < 200*time.Millisecond)
	}
	return err
}

// pageList returns the median wait for the list of a server.
func (b *bench) pageList(argv []string) (time.Duration, error) {
	server := b.command(argv...)
	stdout, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		return 0, err
	}
	defer func() { _, _ = server.Process.Signal(os.Interrupt), server.Wait() }() // it ends by being interrupted
	url, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		return 0, err
	}
	address, token, _ := strings.Cut(strings.TrimSpace(url), "/?token=")
	request, err := http.NewRequestWithContext(b.ctx, http.MethodGet, address+"/api/v1/problems", nil)
	if err != nil {
		return 0, err
	}
	request.Header.Set("Authorization", "Bearer "+token)
	times, err := race(11, func() error {
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			return err
		}
		defer response.Body.Close()
		if _, err = io.Copy(io.Discard, response.Body); response.StatusCode != http.StatusOK {
			return errors.New(response.Status)
		}
		return err
	})
	if err != nil {
		return 0, err
	}
	return times[0], nil
}
