// Package keys reads single key presses. It knows nothing of what they mean.
package keys

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
	"golang.org/x/term"
)

// IsTerminal reports whether a person can type into r.
func IsTerminal(r io.Reader) bool {
	file, ok := r.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// Listen sends each key until stop is called, which puts the terminal back as
// it was, and leaves all further input to others. Unlike raw mode,
// it leaves Ctrl-C, Ctrl-Z and newlines as they are.
func Listen(r io.Reader) (keys <-chan byte, stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	pressed, restored := make(chan byte), make(chan struct{})
	var saved *unix.Termios
	var fd int
	if IsTerminal(r) {
		fd = int(r.(*os.File).Fd())
		saved, _ = unix.IoctlGetTermios(fd, getTermios) // without it, keys wait for Enter
	}
	if saved == nil {
		close(restored)
	} else {
		unbuffer(fd, *saved)
		go func() { defer close(restored); hold(ctx, fd, saved) }()
	}
	ended := make(chan struct{})
	go func() { defer close(ended); read(ctx, r, pressed) }()
	return pressed, func() {
		cancel()
		if <-restored; saved != nil { // only a terminal's reader is sure to notice
			<-ended
		}
	}
}

// Conceal stops a terminal from showing what is typed or pasted, until restore is called.
func Conceal(r io.Reader) (restore func()) {
	fd := int(r.(*os.File).Fd())
	saved, err := unix.IoctlGetTermios(fd, getTermios)
	if err != nil {
		return func() {}
	}
	mode := *saved
	mode.Lflag &^= unix.ECHO
	_ = unix.IoctlSetTermios(fd, setTermios, &mode) // at worst the text shows
	return func() { _ = unix.IoctlSetTermios(fd, setTermios, saved) }
}

// hasInput reports whether a terminal has input before ctx ends. A Read could not
// be called off. It uses select, since poll on macOS does not take devices.
func hasInput(ctx context.Context, fd int) bool {
	for ctx.Err() == nil {
		var set unix.FdSet
		set.Set(fd)
		patience := unix.NsecToTimeval((50 * time.Millisecond).Nanoseconds())
		if n, err := unix.Select(fd+1, &set, nil, nil, &patience); n > 0 || err != nil && !errors.Is(err, unix.EINTR) {
			return ctx.Err() == nil
		}
	}
	return false
}

func unbuffer(fd int, mode unix.Termios) {
	mode.Lflag &^= unix.ICANON | unix.ECHO
	mode.Cc[unix.VMIN], mode.Cc[unix.VTIME] = 1, 0
	_ = unix.IoctlSetTermios(fd, setTermios, &mode) // as above
}

// hold sets the mode again after each `fg`, since the shell resets it.
func hold(ctx context.Context, fd int, saved *unix.Termios) {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	defer signal.Stop(continued)
	for {
		select {
		case <-continued:
			unbuffer(fd, *saved)
		case <-ctx.Done():
			_ = unix.IoctlSetTermios(fd, setTermios, saved) // the terminal may be gone
			return
		}
	}
}

func read(ctx context.Context, r io.Reader, pressed chan<- byte) {
	// More than this at once was pasted, not typed.
	const mostTyped = 4
	buffer := make([]byte, 4096)
	for terminal := IsTerminal(r); !terminal || hasInput(ctx, int(r.(*os.File).Fd())); {
		n, err := r.Read(buffer)
		// An arrow or a function key arrives as Escape and some letters.
		typed, _, _ := bytes.Cut(buffer[:n], []byte{0x1b})
		for i := 0; len(typed) <= mostTyped && i < len(typed); i++ {
			select {
			case pressed <- typed[i]:
			case <-ctx.Done():
				return
			}
		}
		if err != nil {
			return
		}
	}
}
