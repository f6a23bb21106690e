package sandbox

import (
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"
)

const ms = time.Millisecond

func TestLimits(t *testing.T) {
	eachBackend(t, func(t *testing.T, s *Sandbox) {
		c := newCell(t, s, Access{})
		for _, tc := range []struct {
			probe   string
			limits  Limits
			want    Limit
			minCPU  time.Duration
			stopped bool // it must not reach its end
			native  bool // the portable worker does not promise it
		}{
			{probe: "spin 20", limits: Limits{CPU: time.Second}, minCPU: 20 * ms},
			{probe: "spin 9000", limits: Limits{CPU: 50 * ms}, want: CPULimit, minCPU: 50 * ms, stopped: true},
			{probe: "spin 4", limits: Limits{CPU: 2 * ms}, want: CPULimit},
			{probe: "spin-threads 30", minCPU: 60 * ms},
			{probe: "spin-orphan 30", minCPU: 30 * ms, native: true},
			{probe: "spin-orphan 9000", limits: Limits{CPU: 50 * ms}, want: CPULimit, stopped: true, native: true},
			{probe: "spin-unwaited 90", limits: Limits{CPU: 150 * ms}, want: CPULimit, stopped: true, native: true},
			{probe: "sleep 9000", limits: Limits{CPU: time.Second, Wall: 400 * ms}, want: WallLimit, stopped: true},
			{probe: "touch 24", limits: Limits{Memory: 32 * MiB}},
			{probe: "touch 40", limits: Limits{Memory: 32 * MiB}, want: MemoryLimit},
			{probe: "reserve 4096", limits: Limits{Memory: 32 * MiB}},
			{probe: "hold 40", limits: Limits{Memory: 32 * MiB}, want: MemoryLimit, stopped: true},
			{probe: "hold-children 12", limits: Limits{Memory: 32 * MiB}, want: MemoryLimit, stopped: true},
			{probe: "hold-after-main 40", limits: Limits{Memory: 32 * MiB}, want: MemoryLimit, stopped: true},
			{probe: "share 16", limits: Limits{Memory: 32 * MiB}, native: true},
			{probe: "recurse 24", limits: Limits{Memory: 32 * MiB}},
			{probe: "recurse 64", limits: Limits{Memory: 32 * MiB}, want: MemoryLimit, stopped: true},
			{probe: "flood 1", limits: Limits{Output: MiB + 5}},
			{probe: "flood 1", limits: Limits{Output: MiB + 4}, want: OutputLimit},
			{probe: "flood 9000", limits: Limits{Output: MiB}, want: OutputLimit, stopped: true},
		} {
			if tc.native && s.backend.name == portableName || tc.native && runtime.GOOS != "linux" {
				continue
			}
			o, done := attempt(t, c, Command{Argv: probe(strings.Fields(tc.probe)...), Limits: tc.limits})
			if o.Exceeded != tc.want || o.CPU < tc.minCPU || o.CPU > 5*time.Second || o.Wall > 8*time.Second ||
				tc.want == NoLimit && !done || tc.stopped && (done || o.Signal == 0) {
				t.Errorf("%s under %+v: %+v, finished %v; want limit %d", tc.probe, tc.limits, o, done, tc.want)
			}
		}
	})
}

func TestExitAndSignal(t *testing.T) {
	eachBackend(t, func(t *testing.T, s *Sandbox) {
		c := newCell(t, s, Access{})
		if o, _ := attempt(t, c, Command{Argv: probe("exit", "127")}); o.Exit != 127 || o.Signal != 0 || o.Wall <= 0 {
			t.Errorf("exit: %+v", o)
		}
		if o, _ := attempt(t, c, Command{Argv: probe("crash")}); o.Signal != syscall.SIGABRT || o.Exceeded != NoLimit {
			t.Errorf("abort: %+v", o)
		}
	})
}
