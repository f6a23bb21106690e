package sandbox

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"reflect"
	"slices"

	"golang.org/x/sys/unix"
)

// streams connects one command to its reader and writers, from one goroutine.
// The judge keeps both ends of each pipe: a program that never reads breaks no
// pipe, and the end of a command is the worker's reply, never an end of file.
type streams struct {
	child  [3]int
	owned  []int
	buffer []byte

	source  io.Reader // what is left to feed; nil when all is in the pipe
	feedFD  int
	unsent  []byte
	chunk   []byte
	copied  chan error // the result of a source that is fed by its own goroutine
	outputs []output
}

type output struct {
	fd   int
	to   io.Writer
	room int64 // negative once the limit is passed
}

func (s *streams) open(cmd Command) (err error) {
	if s.child[0], err = s.openInput(cmd.Stdin); err != nil {
		return err
	}
	if s.child[1], err = s.openOutput(cmd.Stdout, cmd.Limits.Output); err != nil {
		return err
	}
	// One pipe keeps the order of the two, but stderr must not count as output.
	if cmd.Limits.Output == 0 && reflect.ValueOf(cmd.Stdout).Comparable() && cmd.Stdout == cmd.Stderr {
		s.child[2] = s.child[1]
		return nil
	}
	s.child[2], err = s.openOutput(cmd.Stderr, 0)
	return err
}

func (s *streams) own(fd int, err error) (int, error) {
	if err == nil {
		s.owned = append(s.owned, fd)
	}
	return fd, err
}

func (s *streams) null() (int, error) {
	return s.own(unix.Open(os.DevNull, unix.O_RDWR|unix.O_CLOEXEC, 0))
}

// pipe returns the reading and the writing end. Ours does not block.
func (s *streams) pipe(ours int) ([2]int, error) {
	var fds [2]int
	if err := newPipe(fds[:]); err != nil {
		return fds, err
	}
	s.owned = append(s.owned, fds[:]...)
	_, err := unix.FcntlInt(uintptr(fds[ours]), unix.F_SETFL, unix.O_NONBLOCK)
	return fds, err
}

// asFile gives the file behind a stream and its type, or else ModeIrregular.
func asFile(stream any) (*os.File, fs.FileMode) {
	if f, ok := stream.(*os.File); ok {
		if info, err := f.Stat(); err == nil {
			return f, info.Mode().Type()
		}
	}
	return nil, fs.ModeIrregular
}

const handedOver = fs.ModeNamedPipe | fs.ModeSocket

// sized is a reader of a text in memory.
type sized interface{ Len() int }

func (s *streams) openInput(r io.Reader) (int, error) {
	if r == nil {
		return s.null()
	}
	f, kind := asFile(r)
	if kind&handedOver != 0 {
		return int(f.Fd()), nil
	}
	// Programs written for contests size or map their input, so it comes as a file.
	held, inMemory := r.(sized)
	if kind.IsRegular() || inMemory {
		if fd, err := s.own(sealedCopy(r)); !errors.Is(err, errors.ErrUnsupported) {
			return fd, err
		}
	}
	fds, err := s.pipe(1)
	if err != nil {
		return 0, err
	}
	s.feedFD = fds[1]
	size := 64 * KiB
	if inMemory {
		size = min(size, Bytes(held.Len())+1)
	} else if !kind.IsRegular() {
		s.feedApart(r)
		return fds[0], nil
	}
	s.source, s.chunk = r, make([]byte, size)
	return fds[0], s.feed()
}

func (s *streams) disown(fd int) {
	s.owned = slices.DeleteFunc(s.owned, func(other int) bool { return other == fd })
}

// feedApart copies a reader that may block. The copy ends with a broken pipe
// once the command is over.
func (s *streams) feedApart(r io.Reader) {
	s.disown(s.feedFD)
	pipe, copied := os.NewFile(uintptr(s.feedFD), "stdin"), make(chan error, 1)
	s.copied = copied
	go func() {
		defer pipe.Close()
		_, err := io.Copy(pipe, r)
		copied <- err
	}()
}

// feed writes input until it ends or the pipe is full.
func (s *streams) feed() error {
	for {
		if len(s.unsent) == 0 {
			n, err := s.source.Read(s.chunk)
			if n == 0 && errors.Is(err, io.EOF) {
				s.source = nil
				s.disown(s.feedFD)
				return unix.Close(s.feedFD)
			}
			if err != nil && !errors.Is(err, io.EOF) {
				return fmt.Errorf("read the input: %w", err)
			}
			s.unsent = s.chunk[:n]
		}
		n, err := unix.Write(s.feedFD, s.unsent)
		if errors.Is(err, unix.EAGAIN) || errors.Is(err, unix.EINTR) {
			return nil
		}
		if err != nil {
			return err
		}
		s.unsent = s.unsent[n:]
	}
}

func (s *streams) openOutput(w io.Writer, limit Bytes) (int, error) {
	if w == nil && limit == 0 {
		return s.null()
	}
	if f, kind := asFile(w); kind&handedOver != 0 {
		return int(f.Fd()), nil
	}
	if w == nil {
		w = io.Discard
	}
	fds, err := s.pipe(0)
	s.outputs = append(s.outputs, output{fd: fds[0], to: w, room: cmp.Or(int64(limit), math.MaxInt64)})
	return fds[1], err
}

// pending appends the descriptors to wait for, in the order that move expects.
func (s *streams) pending(polled []unix.PollFd) []unix.PollFd {
	for _, o := range s.outputs {
		polled = append(polled, unix.PollFd{Fd: int32(o.fd), Events: unix.POLLIN})
	}
	if s.source != nil {
		polled = append(polled, unix.PollFd{Fd: int32(s.feedFD), Events: unix.POLLOUT})
	}
	return polled
}

func (s *streams) move(polled []unix.PollFd) (err error) {
	for i := 0; i < len(polled) && err == nil; i++ {
		switch {
		case polled[i].Revents == 0:
		case i < len(s.outputs):
			_, err = s.outputs[i].copy(s.buffer)
		default:
			err = s.feed()
		}
	}
	return err
}

// copy moves one buffer of output, and says whether there may be more.
func (o *output) copy(buffer []byte) (bool, error) {
	n, err := descriptor(o.fd).Read(buffer)
	if errors.Is(err, unix.EAGAIN) || o.room < 0 {
		return false, nil
	}
	if err == nil {
		_, err = o.to.Write(buffer[:min(int64(n), o.room)])
	}
	o.room -= int64(n)
	return n == len(buffer), err
}

// drain takes what the ended command left in its pipes. The count of rounds is
// bounded for the sake of a writer that has escaped a weak level.
func (s *streams) drain() error {
	for i := range s.outputs {
		for round, more := 0, true; more && round < 1024; round++ {
			var err error
			if more, err = s.outputs[i].copy(s.buffer); err != nil {
				return err
			}
		}
	}
	select {
	case err := <-s.copied:
		return err
	default:
		return nil
	}
}

func (s *streams) overflowed() bool { return len(s.outputs) > 0 && s.outputs[0].room < 0 }

func (s *streams) close() {
	for _, fd := range s.owned {
		unix.Close(fd)
	}
}
