package spawner

import (
	"golang.org/x/sys/unix"

	"chalkboard/judge/internal/run/sandbox/wire"
)

// The spawner keeps descriptors 0 to 2 closed. So a command's three streams
// arrive where it needs them, and a step that opens a file gets Opened.
const (
	Opened  = 0
	socket  = 3
	signals = 4
	Kept    = 5 // free for a descriptor that steps want to keep
)

// StorePID is a step that is no system call: it writes the caller's process id
// to the 32 bits at its argument.
const StorePID = ^uintptr(0)

const (
	maxSteps   = 1 << 14
	maxFolders = 3
)

type step struct {
	trap     uintptr
	args     [5]uintptr
	optional bool
}

// A span is a range of steps, or of addresses.
type span struct{ from, to uintptr }

// A folder is made anew whenever its status differs from the clean one.
type folder struct {
	path  uintptr
	renew span
	clean [32]uint64 // a struct statx
}

// The arena is memory that the judge and the spawner share, at one address. It
// holds no Go pointer. Only the pages that are touched cost anything.
type arena struct {
	// Written by the judge.
	boot, setUp, child, last span
	folders                  [maxFolders]folder
	shed                     [8]span
	stackMax                 uint64
	childrenPath             uintptr
	clone                    [11]uint64 // a struct clone_args

	// The spawner's own.
	request wire.Request
	reply   wire.Reply
	message struct{ name, nameLen, vector, vectorLen, control, controlLen, flags uintptr }
	vector  span
	control [8]uint64
	polled  [2]unix.PollFd
	limit   unix.Rlimit
	clock   unix.Timespec
	used    unix.Rusage
	status  int32
	mask    uint64
	stat    [32]uint64
	text    [4096]byte

	steps    [maxSteps]step
	data     [1 << 20]byte
	body     [wire.MaxBody]byte
	pointers [wire.MaxStrings + 2]uintptr
}
