package sandbox

import (
	"strings"
	"sync"
	"testing"
	"time"
)

type madeTable struct {
	parents, groups map[int][]int
	processes       map[int]process
}

func (m madeTable) children(pid int) []int { return m.parents[pid] }
func (m madeTable) group(id int) []int     { return m.groups[id] }

func (m madeTable) describe(pid int) (process, bool) {
	p, there := m.processes[pid]
	return p, there
}

func TestTreeMeterCountsEachProcessOnce(t *testing.T) {
	// 1 is the worker, 2 the command, 3 its child, 4 an orphan, 5 has just gone, and 9 is somebody else's.
	table := madeTable{map[int][]int{1: {2}, 2: {3, 5}}, map[int][]int{2: {2, 3, 4}}, map[int]process{
		1: {cpu: time.Hour}, 9: {cpu: time.Hour},
		2: {cpu: 1 * ms, memory: 1 * MiB, queued: 3 * ms}, 3: {cpu: 2 * ms, memory: 2 * MiB, queued: 4 * ms}, 4: {cpu: 4 * ms, memory: 4 * MiB, awake: true},
	}}
	var m treeMeter
	now := time.Now()
	if got, want := m.read(table, 1, now), (usage{cpu: 7 * ms, memory: 7 * MiB, queued: 4 * ms, awake: true}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	table.processes[2] = process{queued: time.Second} // of many threads
	if got := m.read(table, 1, now.Add(20*ms)); got.queued != 24*ms {
		t.Errorf("%v is excused after 20 ms more", got.queued)
	}
	if got := fromTicks(36_000_000, 24_000_000); got != 1500*ms {
		t.Errorf("a second and a half at 24 MHz is %v", got)
	}
}

// tail calls done when it has been given a number of bytes.
type tail struct {
	left int
	done func()
}

func (w *tail) Write(data []byte) (int, error) {
	if w.left -= len(data); w.left == 0 {
		w.done()
	}
	return len(data), nil
}

// The first sample lasts until all the output has come, and the input starts only during it.
func TestASlowSampleHoldsUpNoPipe(t *testing.T) {
	t.Parallel()
	all := backends()
	c := newCell(t, openBackend(t, all[len(all)-1]), Access{})
	stdin, feed := pipe(t)
	copied := make(chan struct{})
	cmd := Command{Argv: probe("echo"), Stdin: stdin, Stdout: &tail{int(8 * MiB), func() { close(copied) }}, Limits: Limits{Wall: time.Hour}}
	watch := newWatch(c.worker, cmd.Limits)
	slow := sync.OnceFunc(func() {
		go func() {
			defer feed.Close()
			_, _ = feed.WriteString(strings.Repeat("x", int(8*MiB))) // a failure shows as missing output
		}()
		select {
		case <-copied:
		case <-time.After(time.Minute):
			t.Error("the output waited for the sample")
		}
	})
	watch.sample = func(Bytes) usage { slow(); return usage{} }
	s := streams{buffer: c.buffer}
	defer s.close()
	request, body, err := c.worker.encode(cmd)
	check(t, err)
	check(t, s.open(cmd))
	check(t, c.worker.send(request, body, s.child[:]...))
	if reply, err := c.waitForReply(t.Context(), &s, watch); err != nil || reply.Status != 0 {
		t.Errorf("%+v, %v", reply, err)
	}
}
