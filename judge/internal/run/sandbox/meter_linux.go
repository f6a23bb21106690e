package sandbox

import (
	"bytes"
	"os"
	"strconv"
	"time"

	"golang.org/x/sys/unix"
)

// clockTick is the unit of time in /proc/PID/stat on every architecture we build for.
const clockTick = 10 * time.Millisecond

// A meter measures the processes below a worker, through /proc.
type meter struct {
	worker *worker
	buffer []byte
	own    map[string]time.Duration // CPU time of each process, when last seen
	seen   time.Duration            // the sum of those
	delays map[string]time.Duration // each thread's time in the run queue, when last seen
	queued time.Duration
	tree   treeMeter
}

// read takes a sample. Pages that processes share are told apart, which is
// slow, only when the plain sum passes the limit.
func (m *meter) read(limit Bytes) usage {
	if m.own == nil {
		if unix.Access("/proc/thread-self/children", unix.F_OK) != nil { // a kernel may be built without it
			return m.tree.read(scanProc(), m.worker.pid, time.Now())
		}
		m.buffer, m.own, m.delays = make([]byte, 64*KiB), map[string]time.Duration{}, map[string]time.Duration{}
	}
	var u usage
	var delay time.Duration
	resident := map[string]Bytes{} // by the folder of one live thread of each process
	// Parents come first, so that a child reaped meanwhile is not counted twice.
	tree := []string{strconv.Itoa(m.worker.pid)}
	visited := map[string]bool{}
	for i := 0; i < len(tree); i++ {
		pid := tree[i]
		line := m.file("/proc/" + pid + "/stat")
		stat := bytes.Fields(line[bytes.LastIndexByte(line, ')')+1:])
		if len(stat) < 15 || visited[pid] {
			continue
		}
		visited[pid] = true
		own := time.Duration(number(stat, 11)+number(stat, 12)) * clockTick
		reaped := time.Duration(number(stat, 13)+number(stat, 14)) * clockTick
		measured := i == 0
		if measured {
			u.cpu = max(0, reaped-m.worker.spent)
		} else {
			u.cpu += own + reaped
			m.seen += max(0, own-m.own[pid])
			m.own[pid] = own
		}
		for _, tid := range threads(pid) {
			task := "/proc/" + pid + "/task/" + tid
			for _, child := range bytes.Fields(m.file(task + "/children")) {
				tree = append(tree, string(child))
			}
			if i > 0 {
				now := time.Duration(number(bytes.Fields(m.file(task+"/schedstat")), 1))
				delay, m.delays[tid] = max(delay, now-m.delays[tid]), now
				u.awake = u.awake || m.awake(task)
			}
			if measured {
				continue
			}
			// A main thread that has ended reports no memory, though the others run on.
			if pages := number(bytes.Fields(m.file(task+"/statm")), 1); pages > 0 {
				resident[task], measured = Bytes(pages)*Bytes(os.Getpagesize()), true
				u.memory += resident[task]
			}
		}
	}
	if limit > 0 && u.memory > limit && len(resident) > 1 {
		u.memory = m.proportional(resident)
	}
	m.queued += delay
	// Children that nobody waits for are in no parent's account, only in ours.
	u.cpu, u.queued = max(u.cpu, m.seen), m.queued
	return u
}

func (m *meter) awake(task string) bool {
	line := m.file(task + "/stat")
	state := line[bytes.LastIndexByte(line, ')')+1:]
	return bytes.HasPrefix(state, []byte(" R")) || bytes.HasPrefix(state, []byte(" D"))
}

// proportional sums resident sizes with each shared page counted once.
func (m *meter) proportional(resident map[string]Bytes) (sum Bytes) {
	for task := range resident {
		if _, rest, ok := bytes.Cut(m.file(task+"/smaps_rollup"), []byte("\nPss:")); ok {
			sum += Bytes(number(bytes.Fields(rest), 0)) * KiB
		} else { // it has ended, or hides its mappings
			sum += Bytes(number(bytes.Fields(m.file(task+"/statm")), 1)) * Bytes(os.Getpagesize())
		}
	}
	return sum
}

// file reads a small file into the meter's buffer. That of an ended process is empty.
func (m *meter) file(path string) []byte {
	fd, err := unix.Open(path, unix.O_RDONLY|unix.O_CLOEXEC, 0)
	if err != nil {
		return nil
	}
	defer unix.Close(fd)
	n, _ := descriptor(fd).Read(m.buffer)
	return m.buffer[:n]
}

func threads(pid string) []string {
	dir, err := os.Open("/proc/" + pid + "/task")
	if err != nil {
		return nil
	}
	defer dir.Close()
	names, _ := dir.Readdirnames(-1)
	return names
}

func number(fields [][]byte, i int) int64 {
	if i >= len(fields) {
		return 0
	}
	n, _ := strconv.ParseInt(string(fields[i]), 10, 64)
	return n
}
