package debug

import "golang.org/x/sys/unix"

const getTermios, setTermios, noKey = unix.TCGETS, unix.TCSETS, 0
