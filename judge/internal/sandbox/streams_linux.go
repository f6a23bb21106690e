package sandbox

import (
	"errors"
	"io"
	"os"

	"golang.org/x/sys/unix"
)

func newPipe(fds []int) error { return unix.Pipe2(fds, unix.O_CLOEXEC) }

// sealedCopy puts the rest of a file where a program can seek in it and map it,
// but cannot change it, even by opening /proc/self/fd/0 anew.
func sealedCopy(f *os.File) (int, error) {
	fd, err := unix.MemfdCreate("stdin", unix.MFD_CLOEXEC|unix.MFD_ALLOW_SEALING)
	if err != nil {
		return 0, errors.ErrUnsupported
	}
	for n := 1; err == nil && n > 0; {
		if n, err = unix.Sendfile(fd, int(f.Fd()), nil, int(GiB)); errors.Is(err, unix.EINTR) {
			n, err = 1, nil
		}
	}
	if err == nil {
		_, err = unix.FcntlInt(uintptr(fd), unix.F_ADD_SEALS, unix.F_SEAL_SEAL|unix.F_SEAL_SHRINK|unix.F_SEAL_GROW|unix.F_SEAL_WRITE)
	}
	if err == nil {
		_, err = unix.Seek(fd, 0, io.SeekStart)
	}
	if err != nil {
		unix.Close(fd)
	}
	return fd, err
}
