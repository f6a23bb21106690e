package debug

import "golang.org/x/sys/unix"

const getTermios, setTermios, noKey = unix.TIOCGETA, unix.TIOCSETA, 0xff
