package sandbox

import "time"

// A process is what a kernel says of one at a moment.
type process struct {
	cpu    time.Duration // its own, and that of the children it has reaped
	queued time.Duration // summed over its threads
	memory Bytes
	awake  bool
}

// A processTable is a kernel's list of processes.
type processTable interface {
	children(pid int) []int
	group(id int) []int
	describe(pid int) (process, bool) // false once it is gone
}

// A treeMeter measures the processes below a worker, where the kernel says
// nothing of single threads. It is the meter of macOS.
type treeMeter struct {
	delays map[int]time.Duration // each process's queued, when last seen
	queued time.Duration
	last   time.Time
}

func (m *treeMeter) read(table processTable, worker int, now time.Time) (u usage) {
	if m.delays == nil {
		m.delays, m.last = map[int]time.Duration{}, now.Add(-tick)
	}
	// Parents come first, so that a child reaped meanwhile is not counted twice.
	mains := table.children(worker)
	var delay time.Duration
	visited := map[int]bool{}
	visit := func(queue []int) {
		for ; len(queue) > 0; queue = queue[1:] {
			pid := queue[0]
			if visited[pid] {
				continue
			}
			visited[pid] = true
			if p, there := table.describe(pid); there {
				u.cpu, u.memory, u.awake = u.cpu+p.cpu, u.memory+p.memory, u.awake || p.awake
				delay = max(delay, p.queued-m.delays[pid])
				m.delays[pid] = max(m.delays[pid], p.queued)
				queue = append(queue, table.children(pid)...)
			}
		}
	}
	visit(mains)
	for _, main := range mains { // an orphan has left the tree, but not the group
		visit(table.group(main))
	}
	// Many threads may wait at once, but no more time is excused than has passed.
	m.queued += min(delay, now.Sub(m.last))
	u.queued, m.last = m.queued, now
	return u
}

// fromTicks converts the ticks of a clock, which are not nanoseconds on Apple's own chips.
func fromTicks(ticks, perSecond uint64) time.Duration {
	if perSecond == 0 {
		return 0
	}
	return time.Duration(float64(ticks) / float64(perSecond) * float64(time.Second))
}
