package sandbox

import (
	"bytes"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// BenchmarkCase runs a case through a cell and through os/exec by turns, so that
// the ratio holds on a busy machine.
func BenchmarkCase(b *testing.B) {
	for _, backend := range backends() {
		b.Run(backend.name, func(b *testing.B) {
			c, argv := newCell(b, openBackend(b, backend), Access{}), probe("echo")
			var inCell, plain time.Duration
			for b.Loop() {
				var out, noise bytes.Buffer
				start := time.Now()
				_, err := c.Run(b.Context(), Command{Argv: argv, Stdin: strings.NewReader("7\n"), Stdout: &out, Stderr: &noise,
					Limits: Limits{CPU: time.Second, Wall: time.Second, Memory: 256 * MiB, Output: MiB}})
				check(b, err)
				between := time.Now()
				cmd := exec.Command(argv[0], argv[1:]...)
				cmd.Stdin, cmd.Stdout, cmd.Env = strings.NewReader("7\n"), &out, []string{}
				check(b, cmd.Run())
				inCell, plain = inCell+between.Sub(start), plain+time.Since(between)
			}
			b.ReportMetric(float64(inCell)/float64(b.N), "ns/op")
			b.ReportMetric(float64(inCell)/float64(plain), "x-plain")
		})
	}
}

// BenchmarkFirstCase is the whole life of a sandbox that runs one case.
func BenchmarkFirstCase(b *testing.B) {
	for _, level := range []Level{Full, Landlock, LimitsOnly} {
		b.Run(string(level), func(b *testing.B) {
			for b.Loop() {
				s, err := Open(b.Context(), level)
				if err != nil {
					b.Skip(err)
				}
				mustManage(b, newCell(b, s, Access{}), "sleep", "0")
				check(b, s.Close())
			}
		})
	}
}
