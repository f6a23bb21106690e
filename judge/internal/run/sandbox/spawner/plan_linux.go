package spawner

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"

	"chalkboard/judge/internal/run/sandbox/wire"
)

// Plan is the judge's view of one spawner's arena.
type Plan struct {
	memory  []byte
	arena   *arena
	used    int      // bytes of the arena's data
	names   []string // of each step, for errors
	folders int
	err     error
}

var errTooLong = errors.New("too many paths for one cell")

// NewPlan maps an arena.
func NewPlan() (*Plan, error) {
	memory, err := unix.Mmap(-1, 0, int(unsafe.Sizeof(arena{})), unix.PROT_READ|unix.PROT_WRITE, unix.MAP_SHARED|unix.MAP_ANON)
	if err != nil {
		return nil, err
	}
	return &Plan{memory: memory, arena: (*arena)(unsafe.Pointer(&memory[0]))}, nil
}

// Close unmaps the judge's view. The spawner keeps its own.
func (p *Plan) Close() error { return unix.Munmap(p.memory) }

func (p *Plan) bytes(b []byte) uintptr {
	at := (p.used + 7) &^ 7
	if at+len(b) >= len(p.arena.data) {
		p.err = errTooLong
		return 0
	}
	p.used = at + copy(p.arena.data[at:], b)
	return uintptr(unsafe.Pointer(&p.arena.data[at]))
}

// Text copies a string into the arena, and returns its address.
func (p *Plan) Text(s string) uintptr { return p.bytes(append([]byte(s), 0)) }

// Put copies values that hold no pointer into the arena, and returns their address.
func Put[T any](p *Plan, values ...T) uintptr {
	return p.bytes(unsafe.Slice((*byte)(unsafe.Pointer(&values[0])), len(values)*int(unsafe.Sizeof(values[0]))))
}

// Call adds a system call to the list being built. The name is for errors.
func (p *Plan) Call(name string, trap uintptr, args ...uintptr) { p.add(name, trap, args, false) }

// Try adds a system call that may fail.
func (p *Plan) Try(trap uintptr, args ...uintptr) { p.add("", trap, args, true) }

func (p *Plan) add(name string, trap uintptr, args []uintptr, optional bool) {
	if len(p.names) == maxSteps {
		p.err = errTooLong
		return
	}
	s := &p.arena.steps[len(p.names)]
	s.trap, s.optional = trap, optional
	copy(s.args[:], args)
	p.names = append(p.names, name)
}

// Keep moves the descriptor just opened to fd, which programs do not inherit.
func (p *Plan) Keep(fd uintptr) {
	p.Call("keep a descriptor", unix.SYS_DUP3, Opened, fd, unix.O_CLOEXEC)
	p.Try(unix.SYS_CLOSE, Opened)
}

func (p *Plan) list(build func()) span {
	from := len(p.names)
	build()
	return span{uintptr(from), uintptr(len(p.names))}
}

// OnSetUp builds the list that the next wire.SetUp request performs.
func (p *Plan) OnSetUp(build func()) { p.arena.setUp = p.list(build) }

// OnSpawn builds the list that each child performs before its exec.
func (p *Plan) OnSpawn(build func()) { p.arena.child = p.list(build) }

// OnAbandon builds the list that the spawner performs if the judge dies.
func (p *Plan) OnAbandon(build func()) { p.arena.last = p.list(build) }

// OnChange builds the list that makes a folder anew. It is performed before the
// first command, and before any that would find the folder changed.
func (p *Plan) OnChange(path string, build func()) {
	p.arena.folders[p.folders] = folder{path: p.Text(path), renew: p.list(build)}
	p.folders++
}

// Err says whether everything fitted the arena.
func (p *Plan) Err() error { return p.err }

// Failure is the error in the reply to a wire.SetUp request, if it holds one.
func (p *Plan) Failure(reply wire.Reply) error {
	if reply.Errno == 0 {
		return nil
	}
	return fmt.Errorf("%s: %w", p.names[reply.Step], syscall.Errno(reply.Errno))
}

// Start forks the spawner, to serve on the given end of a socket pair. It is
// born in the given new namespaces and, unless cgroup is negative, in the cgroup
// that this descriptor names.
func (p *Plan) Start(end int, namespaces uintptr, cgroup int) (pid int, err error) {
	a := p.arena
	var stack unix.Rlimit
	if err := errors.Join(unix.Getrlimit(unix.RLIMIT_STACK, &stack), p.findMemory()); err != nil {
		return 0, err
	}
	a.stackMax, a.childrenPath = stack.Max, p.Text("/proc/thread-self/children")
	a.boot = p.list(func() { p.boot(uintptr(end)) })
	trap, a1, a2 := uintptr(unix.SYS_CLONE), namespaces|uintptr(unix.SIGCHLD), uintptr(0)
	if cgroup >= 0 { // to move a process afterwards takes many milliseconds
		a.clone = [11]uint64{0: uint64(namespaces) | unix.CLONE_INTO_CGROUP, 4: uint64(unix.SIGCHLD), 10: uint64(cgroup)}
		trap, a1, a2 = unix.SYS_CLONE3, uintptr(unsafe.Pointer(&a.clone)), unsafe.Sizeof(a.clone)
	}

	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	all, old := unix.Sigset_t{Val: [16]uint64{^uint64(0)}}, unix.Sigset_t{}
	if err := unix.PthreadSigmask(unix.SIG_SETMASK, &all, &old); err != nil {
		return 0, err
	}
	pid = a.fork(trap, a1, a2, uintptr(os.Getpagesize()))
	_ = unix.PthreadSigmask(unix.SIG_SETMASK, &old, nil) // the same call has just worked
	if pid < 0 {
		return 0, syscall.Errno(-pid)
	}
	return pid, nil
}

// boot lets go of the judge's descriptors, terminal, signal handlers and peak size.
func (p *Plan) boot(end uintptr) {
	p.Call("", unix.SYS_DUP3, end, Opened, 0)
	p.Call("", unix.SYS_CLOSE_RANGE, Opened+1, ^uintptr(0), 0)
	p.Keep(socket)
	p.Call("", unix.SYS_SETSID)
	p.Call("", unix.SYS_CHDIR, p.Text("/"))
	p.Call("", unix.SYS_PRCTL, unix.PR_SET_CHILD_SUBREAPER, 1)
	p.Try(unix.SYS_PRCTL, unix.PR_SET_NAME, p.Text("judge-cell"))
	byDefault := Put(p, [4]uint64{})
	for signal := uintptr(1); signal <= 64; signal++ {
		p.Try(unix.SYS_RT_SIGACTION, signal, byDefault, 0, 8)
	}
	p.Call("", unix.SYS_SIGNALFD4, ^uintptr(0), Put(p, uint64(1)<<(unix.SIGCHLD-1)), 8, unix.SFD_NONBLOCK)
	p.Keep(signals)
	p.write("/proc/self/clear_refs", "5")
	p.write("/proc/self/oom_score_adj", "1000") // a machine short of memory ends the cell first
}

func (p *Plan) write(path, text string) {
	p.Try(unix.SYS_OPENAT, 0, p.Text(path), unix.O_WRONLY)
	p.Try(unix.SYS_WRITE, Opened, p.Text(text), uintptr(len(text)))
	p.Try(unix.SYS_CLOSE, Opened)
}

// findMemory lists the addresses to give back: all but the kernel's own
// mappings, at which madvise would stop.
func (p *Plan) findMemory() error {
	maps, err := os.ReadFile("/proc/self/maps")
	if err != nil {
		return err
	}
	ranges := p.arena.shed[:]
	for line := range strings.Lines(string(maps)) {
		special := strings.Contains(line, " [v") || strings.Contains(line, " [uprobes]")
		if !special && !strings.Contains(line, " rw") {
			continue
		}
		var from, to uintptr
		if _, err := fmt.Sscanf(line, "%x-%x", &from, &to); err != nil {
			return err
		}
		if !special {
			ranges[0].to = to
		} else if len(ranges) > 1 {
			ranges = ranges[1:]
			ranges[0] = span{to, to}
		}
	}
	return nil
}
