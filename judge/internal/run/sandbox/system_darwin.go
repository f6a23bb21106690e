package sandbox

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"
)

const maxrssUnit = 1

func backends() []backend {
	belt := sync.OnceValue(func() seatbelt {
		folder, _ := exec.Command("/usr/bin/xcode-select", "-p").Output() // it fails where there are no developer tools
		tools := findDeveloperTools(strings.TrimSpace(string(folder)))
		return seatbelt{launcher: "/usr/bin/sandbox-exec", system: systemPaths + " " + macPaths, tools: tools}
	})
	return []backend{
		{"seatbelt", Seatbelt, "it does not work inside another sandbox; start the judge from a plain terminal, or in a Linux virtual machine",
			func() (*worker, error) { return belt().start() }},
		{portableName, LimitsOnly, portableAdvice, startPortable},
	}
}

func readEnvironment(pid int) error {
	_, err := unix.SysctlRaw("kern.procargs2", pid)
	return err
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
