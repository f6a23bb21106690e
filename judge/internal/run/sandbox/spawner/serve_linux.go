package spawner

// Everything here runs in the fork, without the Go runtime. So each function is
// nosplit, and none may allocate, write a pointer, panic, use a package variable
// or call a function from outside this file.

import (
	"unsafe"

	"golang.org/x/sys/unix"

	"chalkboard/judge/internal/run/sandbox/wire"
)

// call makes a system call, and returns its result or the negated errno. Unlike
// syscall.RawSyscall6, it can return twice from a vfork.
func call(trap, a1, a2, a3, a4, a5 uintptr) int

// fork returns only in the judge. The caller has blocked every signal, and they
// stay blocked in the spawner.
//
//go:nosplit
//go:norace
//go:nocheckptr
func (a *arena) fork(trap, a1, a2, page uintptr) int {
	pid := call(trap, a1, a2, 0, 0, 0)
	if pid != 0 {
		return pid
	}
	// Of all the judge's memory, only the stack around this frame is needed.
	here := uintptr(unsafe.Pointer(&pid))
	low, high := (here-2048)&^(page-1), (here+2048+page)&^(page-1)
	for i := range len(a.shed) {
		s := &a.shed[i]
		if s.from < low {
			call(unix.SYS_MADVISE, s.from, min(s.to, low)-s.from, unix.MADV_DONTNEED, 0, 0)
		}
		if from := max(s.from, high); from < s.to {
			call(unix.SYS_MADVISE, from, s.to-from, unix.MADV_DONTNEED, 0, 0)
		}
	}
	if a.perform(a.boot) {
		a.serve()
	}
	a.perform(a.last)
	for {
		call(unix.SYS_EXIT_GROUP, 0, 0, 0, 0, 0)
	}
}

// serve answers requests until the judge is gone.
//
//go:nosplit
//go:norace
//go:nocheckptr
func (a *arena) serve() {
	for a.receive() {
		a.reply = wire.Reply{}
		switch a.request.Op {
		case wire.SetUp:
			a.perform(a.setUp)
		case wire.Run:
			a.run()
		default:
			continue
		}
		call(unix.SYS_WRITE, socket, uintptr(unsafe.Pointer(&a.reply)), unsafe.Sizeof(a.reply), 0, 0)
	}
}

//go:nosplit
//go:norace
//go:nocheckptr
func (a *arena) receive() bool {
	const header = unsafe.Sizeof(wire.Request{})
	a.vector = span{uintptr(unsafe.Pointer(&a.request)), header}
	a.message.vector, a.message.vectorLen = uintptr(unsafe.Pointer(&a.vector)), 1
	a.message.control, a.message.controlLen = uintptr(unsafe.Pointer(&a.control)), unsafe.Sizeof(a.control)
	if call(unix.SYS_RECVMSG, socket, uintptr(unsafe.Pointer(&a.message)), unix.MSG_WAITALL, 0, 0) != int(header) {
		return false
	}
	size := uintptr(a.request.Size)
	return size == 0 || size <= wire.MaxBody && a.message.flags&unix.MSG_CTRUNC == 0 &&
		call(unix.SYS_RECVFROM, socket, uintptr(unsafe.Pointer(&a.body)), size, unix.MSG_WAITALL, 0) == int(size)
}

// perform makes a list of system calls. It stops at a failure, and notes it in
// the reply.
//
//go:nosplit
//go:norace
//go:nocheckptr
func (a *arena) perform(list span) bool {
	for i := list.from; i < list.to; i++ {
		s := &a.steps[i%maxSteps]
		if s.trap == StorePID {
			*(*int32)(unsafe.Add(unsafe.Pointer(a), s.args[0]-uintptr(unsafe.Pointer(a)))) = int32(call(unix.SYS_GETPID, 0, 0, 0, 0, 0))
		} else if r := call(s.trap, s.args[0], s.args[1], s.args[2], s.args[3], s.args[4]); r < 0 && !s.optional {
			a.reply.Errno, a.reply.Step = int64(-r), int64(i)
			return false
		}
	}
	return true
}

//go:nosplit
//go:norace
//go:nocheckptr
func (a *arena) run() {
	pid := 0
	ready := a.renewFolders()
	start := a.now()
	if ready {
		if pid = a.spawn(); pid < 0 {
			a.reply.Errno = int64(-pid)
		}
	}
	call(unix.SYS_CLOSE_RANGE, 0, 2, 0, 0, 0)
	if pid <= 0 {
		return
	}
	a.polled[0] = unix.PollFd{Fd: socket, Events: unix.POLLIN}
	a.polled[1] = unix.PollFd{Fd: signals, Events: unix.POLLIN}
	for ended := false; !ended; {
		call(unix.SYS_PPOLL, uintptr(unsafe.Pointer(&a.polled)), 2, 0, 0, 0)
		if a.polled[0].Revents != 0 { // a kill, or the end of the judge; serve reads which
			a.polled[0].Fd = -1
			call(unix.SYS_KILL, uintptr(-pid), uintptr(unix.SIGKILL), 0, 0, 0)
			call(unix.SYS_KILL, uintptr(pid), uintptr(unix.SIGKILL), 0, 0, 0)
		}
		call(unix.SYS_READ, signals, uintptr(unsafe.Pointer(&a.text)), 128, 0, 0)
		for reaped := 1; reaped > 0 && !ended; ended = reaped == pid {
			reaped = a.reap(unix.WNOHANG)
		}
	}
	a.reply.Status, a.reply.Wall = int64(a.status), a.now()-start
	for reaped := a.reap(unix.WNOHANG); reaped >= 0; reaped = a.reap(unix.WNOHANG) {
		if reaped == 0 && (!a.killRest(pid) || a.reap(0) < 0) {
			return
		}
	}
}

//go:nosplit
//go:norace
//go:nocheckptr
func (a *arena) now() int64 {
	call(unix.SYS_CLOCK_GETTIME, unix.CLOCK_MONOTONIC, uintptr(unsafe.Pointer(&a.clock)), 0, 0, 0)
	return a.clock.Sec*1e9 + a.clock.Nsec
}

//go:nosplit
//go:norace
//go:nocheckptr
func (a *arena) renewFolders() bool {
	for i := 0; i < maxFolders && a.folders[i].path != 0; i++ {
		f := &a.folders[i]
		dirty := call(unix.SYS_STATX, 0, f.path, 0, unix.STATX_BASIC_STATS, uintptr(unsafe.Pointer(&a.stat))) < 0
		for j := range len(a.stat) {
			dirty = dirty || a.stat[j] != f.clean[j]
		}
		if dirty {
			if !a.perform(f.renew) {
				return false
			}
			call(unix.SYS_STATX, 0, f.path, 0, unix.STATX_BASIC_STATS, uintptr(unsafe.Pointer(&f.clean)))
		}
	}
	return true
}

// spawn must do nothing after the vfork but return: the child has used its frame.
//
//go:nosplit
//go:norace
//go:nocheckptr
//go:noinline
func (a *arena) spawn() int {
	pid := call(unix.SYS_CLONE, unix.CLONE_VFORK|unix.CLONE_VM|uintptr(unix.SIGCHLD), 0, 0, 0, 0)
	if pid == 0 {
		a.execute()
	}
	return pid
}

// execute is the child. It does not return.
//
//go:nosplit
//go:norace
//go:nocheckptr
//go:noinline
func (a *arena) execute() {
	// The body is the folder, the arguments and the environment. Each NUL is
	// followed by the next of them, and each list ends with a zero.
	n, argc := uintptr(0), uintptr(a.request.Argc)
	for i := uintptr(0); i+1 < uintptr(a.request.Size) && i < wire.MaxBody && n < wire.MaxStrings; i++ {
		if a.body[i] != 0 {
			continue
		}
		if n == argc {
			a.pointers[n] = 0
			n++
		}
		a.pointers[n] = uintptr(unsafe.Pointer(&a.body)) + i + 1
		n++
	}
	a.pointers[n] = 0
	argv := uintptr(unsafe.Pointer(&a.pointers))

	a.limit = unix.Rlimit{Cur: a.request.CPUSeconds, Max: a.request.CPUSeconds}
	r := call(unix.SYS_PRLIMIT64, 0, unix.RLIMIT_CPU, uintptr(unsafe.Pointer(&a.limit)), 0, 0)
	if r == 0 {
		// The hard limit stays, because solutions often raise their own stack.
		a.limit = unix.Rlimit{Cur: a.request.Stack, Max: a.stackMax}
		r = call(unix.SYS_PRLIMIT64, 0, unix.RLIMIT_STACK, uintptr(unsafe.Pointer(&a.limit)), 0, 0)
	}
	if r == 0 {
		r = call(unix.SYS_CHDIR, uintptr(unsafe.Pointer(&a.body)), 0, 0, 0, 0)
	}
	if r == 0 && a.perform(a.child) {
		call(unix.SYS_RT_SIGPROCMASK, unix.SIG_SETMASK, uintptr(unsafe.Pointer(&a.mask)), 0, 8, 0)
		r = call(unix.SYS_EXECVE, a.pointers[0], argv, argv+8*(argc+1), 0, 0)
	}
	if r != 0 {
		a.reply.Errno = int64(-r)
	}
	for {
		call(unix.SYS_EXIT_GROUP, 127, 0, 0, 0, 0)
	}
}

// reap waits for any child, orphans included, and adds its use to the reply.
//
//go:nosplit
//go:norace
//go:nocheckptr
func (a *arena) reap(options uintptr) int {
	pid := call(unix.SYS_WAIT4, ^uintptr(0), uintptr(unsafe.Pointer(&a.status)), options|unix.WALL, uintptr(unsafe.Pointer(&a.used)), 0)
	if u := &a.used; pid > 0 {
		a.reply.CPU += (u.Utime.Sec+u.Stime.Sec)*1e9 + (u.Utime.Usec+u.Stime.Usec)*1e3
		a.reply.Memory = max(a.reply.Memory, u.Maxrss*1024)
	}
	return pid
}

// killRest kills what a command has left, and says whether there is a death to
// wait for.
//
//go:nosplit
//go:norace
//go:nocheckptr
func (a *arena) killRest(group int) bool {
	if call(unix.SYS_GETPID, 0, 0, 0, 0, 0) == 1 { // the pid namespace is the cell's own
		return call(unix.SYS_KILL, ^uintptr(0), uintptr(unix.SIGKILL), 0, 0, 0) == 0
	}
	call(unix.SYS_KILL, uintptr(-group), uintptr(unix.SIGKILL), 0, 0, 0)
	// Those that left the group become our children as their parents die.
	fd := call(unix.SYS_OPENAT, 0, a.childrenPath, unix.O_RDONLY, 0, 0)
	if fd < 0 {
		return false
	}
	size := call(unix.SYS_READ, uintptr(fd), uintptr(unsafe.Pointer(&a.text)), unsafe.Sizeof(a.text), 0, 0)
	call(unix.SYS_CLOSE, uintptr(fd), 0, 0, 0, 0)
	pid, killed := uintptr(0), false
	for i := 0; i < size && i < len(a.text); i++ {
		if c := a.text[i]; c != ' ' {
			pid = pid*10 + uintptr(c-'0')
		} else if pid > 0 {
			killed = call(unix.SYS_KILL, pid, uintptr(unix.SIGKILL), 0, 0, 0) == 0 || killed
			pid = 0
		}
	}
	return killed
}
