package debug

import (
	"io"
	"os"
	"os/signal"
	"syscall"

	"golang.org/x/sys/unix"
)

// lendTerminal makes a child the terminal's foreground, so that Ctrl-C
// interrupts the solution and not the judge.
func lendTerminal(stdin io.Reader, child *syscall.SysProcAttr) (takeBack func()) {
	file, ok := stdin.(*os.File)
	if !ok {
		return func() {}
	}
	fd := int(file.Fd())
	saved, err := unix.IoctlGetTermios(fd, getTermios)
	owner, notOurs := unix.IoctlGetInt(fd, unix.TIOCGPGRP)
	if err != nil || notOurs != nil || owner != syscall.Getpgrp() {
		return func() {}
	}
	// Ctrl-Z would stop the child alone, and leave the terminal to nobody.
	lent := *saved
	lent.Cc[unix.VSUSP] = noKey
	_ = unix.IoctlSetTermios(fd, setTermios, &lent) // it was just read
	child.Foreground, child.Ctty = true, fd
	return func() {
		signal.Ignore(syscall.SIGTTOU) // which is sent to a background process that does this
		defer signal.Reset(syscall.SIGTTOU)
		_ = unix.IoctlSetPointerInt(fd, unix.TIOCSPGRP, owner) // the terminal may be gone
		_ = unix.IoctlSetTermios(fd, setTermios, saved)
	}
}
