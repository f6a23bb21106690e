package sandbox

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"chalkboard/judge/internal/run/sandbox/wire"
)

// The portable worker is this binary, started again. It needs only POSIX.
const (
	portableName   = "portable"
	portableAdvice = "check that the temporary folder is writable"
	workerName     = "judge-cell"
	workerSocket   = 3
)

func startPortable() (*worker, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	_, counted := userTasks()
	w := &worker{unlimitedTasks: !counted}
	w.confine = func(access Access) error {
		q := quotaFor(access)
		body := fmt.Appendf(nil, "%d %d %d", q.tasks, q.files, q.disk)
		if err := w.send(wire.Request{Op: wire.SetUp}, body); err != nil {
			return err
		}
		_, err := w.receive()
		return err
	}
	if w.scratch, err = newScratch(); err != nil {
		return nil, err
	}
	w.home = w.scratch.path
	fds, err := socketPair()
	if err != nil {
		return nil, errors.Join(err, w.scratch.remove())
	}
	defer unix.Close(fds[1])
	w.socket = fds[0]
	const closed = ^uintptr(0)
	w.pid, err = syscall.ForkExec(self, []string{workerName, w.home}, &syscall.ProcAttr{
		Files: []uintptr{closed, closed, closed, uintptr(fds[1])}, // Go opens the null device on the three
		Sys:   &syscall.SysProcAttr{Setsid: true},
	})
	if err != nil {
		return nil, errors.Join(err, unix.Close(w.socket), w.scratch.remove())
	}
	return w, nil
}

func isWorker() bool { return len(os.Args) == 2 && os.Args[0] == workerName }

// macOS lets only the main thread lower the limit on the stack, and only an init is sure to run on it.
func init() {
	if isWorker() {
		runtime.LockOSThread()
	}
}

// Serve must be the first call in main and in every TestMain. If this process
// was started as a worker, it serves its cell and exits, and likewise as the
// program of a proof; otherwise it returns.
func Serve() {
	if len(os.Args) == 6 && os.Args[1] == proofArgument {
		fmt.Print(runTrials(os.Args[2:]))
		os.Exit(0)
	}
	if !isWorker() {
		return
	}
	for fd := workerSocket; fd < 1024; fd++ { // the judge may have inherited some
		unix.CloseOnExec(fd)
	}
	requests := make(chan request)
	go func() {
		defer close(requests)
		for {
			r, err := readRequest()
			if err != nil {
				return
			}
			requests <- r
		}
	}()
	for r := range requests {
		var reply wire.Reply
		switch r.Op {
		case wire.SetUp:
			r.setUp()
		case wire.Run:
			reply = r.run(requests)
		default:
			continue
		}
		_, _ = unix.Write(workerSocket, wire.Bytes(&reply)) // if the judge is gone, the next read says so
	}
	_ = (&scratch{path: os.Args[1]}).remove() // nobody is left to tell
	os.Exit(0)
}

// A request is a wire.Request with its body and its streams.
type request struct {
	wire.Request
	body string
	fds  []int
}

func readRequest() (request, error) {
	var r request
	header, rights := wire.Bytes(&r.Request), make([]byte, unix.CmsgSpace(3*4))
	n, size, _, _, err := unix.Recvmsg(workerSocket, header, rights, 0)
	if err != nil {
		return r, err
	}
	if messages, _ := unix.ParseSocketControlMessage(rights[:size]); len(messages) == 1 {
		r.fds, _ = unix.ParseUnixRights(&messages[0])
	}
	if _, err := io.ReadFull(descriptor(workerSocket), header[n:]); err != nil {
		return r, err
	}
	body := make([]byte, r.Size)
	_, err = io.ReadFull(descriptor(workerSocket), body)
	r.body = string(body)
	return r, err
}

// setUp limits the worker itself: its children inherit the limits.
func (r request) setUp() {
	var q quota
	_, _ = fmt.Sscan(r.body, &q.tasks, &q.files, &q.disk) // startPortable wrote it
	limits := map[int]uint64{unix.RLIMIT_NOFILE: q.files, unix.RLIMIT_FSIZE: uint64(q.disk), unix.RLIMIT_CORE: 0}
	if used, ok := userTasks(); ok {
		limits[unix.RLIMIT_NPROC] = used + q.tasks
	}
	for resource, want := range limits {
		n := ceiling(resource, want)
		_ = syscall.Setrlimit(resource, &syscall.Rlimit{Cur: n, Max: n}) // to lower a limit cannot fail
	}
}

func (r request) run(requests <-chan request) wire.Reply {
	var stack syscall.Rlimit
	if syscall.Getrlimit(unix.RLIMIT_STACK, &stack) == nil {
		stack.Cur = r.Stack
		_ = syscall.Setrlimit(unix.RLIMIT_STACK, &stack) // it is within the hard limit
	}
	texts := strings.Split(r.body, "\x00")
	argv := texts[1:][:r.Argc]
	attr := syscall.ProcAttr{Dir: texts[0], Env: texts[1+r.Argc:][:r.Envc], Sys: &syscall.SysProcAttr{Setpgid: true}}
	for _, fd := range r.fds {
		unix.CloseOnExec(fd)
		attr.Files = append(attr.Files, uintptr(fd))
	}
	start := time.Now()
	pid, err := syscall.ForkExec(argv[0], argv, &attr)
	for _, fd := range r.fds {
		unix.Close(fd)
	}
	if err != nil {
		errno := syscall.EINVAL
		errors.As(err, &errno)
		return wire.Reply{Errno: int64(errno)}
	}
	ended := make(chan wire.Reply)
	go func() {
		var status unix.WaitStatus
		var used unix.Rusage
		for {
			if _, err := unix.Wait4(pid, &status, 0, &used); !errors.Is(err, unix.EINTR) {
				break
			}
		}
		reply := wire.Reply{Status: int64(status), CPU: used.Utime.Nano() + used.Stime.Nano(), Wall: int64(time.Since(start)), Memory: used.Maxrss * maxrssUnit}
		_ = unix.Kill(-pid, unix.SIGKILL) // fails if the group is empty
		ended <- reply
	}()
	select {
	case reply := <-ended:
		return reply
	case <-requests: // a kill, or the end of the judge
		_ = unix.Kill(-pid, unix.SIGKILL)
		_ = unix.Kill(pid, unix.SIGKILL) // it may have left its group
		return <-ended
	}
}
