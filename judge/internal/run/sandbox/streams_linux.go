package sandbox

import (
	"errors"
	"io"
	"os"

	"golang.org/x/sys/unix"
)

func newPipe(fds []int) error { return unix.Pipe2(fds, unix.O_CLOEXEC) }

// sealedCopy puts the rest of a file or a text where a program can seek in it and map it,
// but cannot change it, even by opening /proc/self/fd/0 anew.
func sealedCopy(r io.Reader) (int, error) {
	fd, err := unix.MemfdCreate("stdin", unix.MFD_CLOEXEC|unix.MFD_ALLOW_SEALING)
	if err != nil {
		return 0, errors.ErrUnsupported
	}
	f, isFile := r.(*os.File)
	if !isFile {
		err = fill(fd, r)
	}
	for n := 1; isFile && err == nil && n > 0; {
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

// fill copies through a small buffer, where io.Copy would copy a whole string first.
func fill(fd int, r io.Reader) error {
	size := 256 * KiB
	if held, ok := r.(sized); ok {
		size = min(size, Bytes(held.Len())+1)
	}
	_, err := io.CopyBuffer(descriptor(fd), struct{ io.Reader }{r}, make([]byte, size))
	return err
}
