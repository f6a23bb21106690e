package sandbox

import (
	"errors"
	"fmt"
	"io"
	"runtime"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"chalkboard/judge/internal/run/sandbox/wire"
)

// A worker is the judge's end of the process that starts a cell's programs. The
// worker reaps and kills; the judge moves the streams and watches the limits.
type worker struct {
	pid     int
	socket  int
	home    string        // the scratch folder, as programs see it
	scratch *scratch      // nil where the worker keeps the folder itself
	spent   time.Duration // CPU time of all the commands so far

	unlimitedTasks bool // RLIMIT_NPROC does not bind its programs

	confine func(Access) error             // called once, before the first command
	wrap    func(Command) (Command, error) // if set, gives what is started in a command's place
	release func() error                   // if set, called once the process is gone

	// If set, told each command's memory limit, and asked after a SIGKILL
	// whether the kernel did it for want of memory.
	capMemory   func(Bytes) error
	outOfMemory func() bool
}

// A quota holds the limits that are the same for each command of a cell.
type quota struct {
	tasks uint64 // processes and threads
	files uint64 // open in one process
	disk  Bytes  // of one file, and of the scratch folder
}

// quotaFor gives more to a cell that may write, since that is a build.
func quotaFor(access Access) quota {
	if len(access.Write) > 0 {
		return quota{tasks: 256 + 64*uint64(runtime.NumCPU()), files: 4096, disk: GiB}
	}
	return quota{tasks: 256, files: 256, disk: 256 * MiB}
}

// ceiling lowers a wanted resource limit to the most that this process may set.
func ceiling(resource int, want uint64) uint64 {
	return min(want, inherited(resource).Max)
}

func (w *worker) send(request wire.Request, body []byte, fds ...int) error {
	request.Size = uint32(len(body))
	message := append(wire.Bytes(&request), body...)
	var rights []byte
	if len(fds) > 0 {
		rights = unix.UnixRights(fds...)
	}
	for len(message) > 0 {
		n, err := unix.SendmsgN(w.socket, message, rights, nil, 0)
		if errors.Is(err, unix.EINTR) {
			continue
		}
		if err != nil {
			return fmt.Errorf("the sandbox's worker is gone: %w", err)
		}
		message, rights = message[n:], nil
	}
	return nil
}

func (w *worker) receive() (wire.Reply, error) {
	var reply wire.Reply
	if _, err := io.ReadFull(descriptor(w.socket), wire.Bytes(&reply)); err != nil {
		return reply, fmt.Errorf("the sandbox's worker is gone: %w", err)
	}
	return reply, nil
}

// close ends a worker that runs no command.
func (w *worker) close() error {
	_ = unix.Kill(w.pid, unix.SIGKILL) // it is our child, so the id is still its own
	for {
		if _, err := unix.Wait4(w.pid, nil, 0, nil); !errors.Is(err, unix.EINTR) {
			break
		}
	}
	err := unix.Close(w.socket)
	if w.scratch != nil {
		err = errors.Join(err, w.scratch.remove())
	}
	if w.release != nil {
		err = errors.Join(err, w.release())
	}
	return err
}

func socketPair() ([2]int, error) {
	syscall.ForkLock.RLock() // macOS cannot set close-on-exec in the same call
	defer syscall.ForkLock.RUnlock()
	fds, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM, 0)
	if err == nil {
		unix.CloseOnExec(fds[0])
		unix.CloseOnExec(fds[1])
	}
	return fds, err
}

// A descriptor is read with plain system calls, outside Go's poller.
type descriptor int

// Write suits only a file in memory, which takes all or fails.
func (d descriptor) Write(p []byte) (int, error) {
	n, err := unix.Write(int(d), p)
	return max(n, 0), err
}

func (d descriptor) Read(p []byte) (int, error) {
	for {
		n, err := unix.Read(int(d), p)
		switch {
		case errors.Is(err, unix.EINTR):
		case err != nil:
			return 0, err
		case n == 0:
			return 0, io.EOF
		default:
			return n, nil
		}
	}
}
