package crash

import (
	"fmt"
	"syscall"

	"golang.org/x/sys/unix"
)

// SignalWords says what a signal means, with its name.
func SignalWords(signal syscall.Signal) string {
	words := signal.String()
	if signal == syscall.SIGFPE {
		words = "arithmetic error, such as a division by zero"
	}
	return fmt.Sprintf("%s (%s)", words, unix.SignalName(signal))
}
