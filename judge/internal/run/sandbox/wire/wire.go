// Package wire holds the messages between the judge and a cell's worker. Both
// ends are the same binary, so a message is the bytes of its struct. It knows
// nothing of how either end does its work.
package wire

import "unsafe"

// Op says what a request asks for.
type Op uint32

// The requests. Run and SetUp get one Reply each; Kill gets none.
const (
	Run   Op = iota + 1 // comes with stdin, stdout and stderr, and a body
	Kill                // ends the running command; ignored if it has ended already
	SetUp               // runs the worker's pending set-up
)

// Bounds on a command.
const (
	MaxBody    = 1 << 20
	MaxStrings = 1 << 14
)

// Request goes from the judge to the worker. A body of Size bytes follows it:
// the working folder, the arguments and the environment, each ended by a NUL.
type Request struct {
	Op         Op
	Size       uint32
	Argc, Envc uint32
	CPUSeconds uint64 // the kernel's backstop, for when the judge is not watching
	Stack      uint64
}

// Reply says how a command ended, once all of its processes are gone.
type Reply struct {
	Errno  int64 // why the command or the set-up failed, if it did
	Step   int64 // which step of the set-up
	Status int64 // as from wait4
	CPU    int64 // nanoseconds
	Wall   int64 // nanoseconds
	Memory int64 // bytes
}

// Bytes is the memory of a message, to read into or to write from.
func Bytes[T Request | Reply](m *T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(m)), unsafe.Sizeof(*m))
}
