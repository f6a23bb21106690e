package sandbox

import (
	"errors"
	"io"
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

const maxrssUnit = 1

func backends() []backend {
	absent := func() (*worker, error) { return nil, errors.New("it needs Linux") }
	const advice = "run the judge in a Linux virtual machine"
	return []backend{
		{"full", Full, advice, absent},
		{"landlock", Landlock, advice, absent},
		{"limits", LimitsOnly, portableAdvice, startPortable},
		{portableName, LimitsOnly, portableAdvice, startPortable},
	}
}

func newPipe(fds []int) error {
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	err := unix.Pipe(fds)
	if err == nil {
		unix.CloseOnExec(fds[0])
		unix.CloseOnExec(fds[1])
	}
	return err
}

func sealedCopy(io.Reader) (int, error) { return 0, errors.ErrUnsupported }

// userTasks counts what RLIMIT_NPROC counts here: the user's processes.
func userTasks() (uint64, bool) {
	list, err := unix.SysctlKinfoProcSlice("kern.proc.uid", os.Getuid())
	return uint64(len(list)), err == nil
}

type meter = psMeter
