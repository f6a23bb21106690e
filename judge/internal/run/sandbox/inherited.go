package sandbox

import (
	"fmt"
	"slices"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// A process cannot raise a hard limit, so those of the shell that started the
// judge bind its programs too.

const unlimited = 1 << 62 // the systems differ on the exact value

func inherited(resource int) unix.Rlimit {
	limit := unix.Rlimit{Cur: unlimited, Max: unlimited}
	_ = unix.Getrlimit(resource, &limit) // it fails only for an unknown resource
	return limit
}

// memoryCap names a limit on address space. Runtimes reserve far more of that
// than they use, and fail in many ways without it.
func memoryCap() string {
	if limit := inherited(unix.RLIMIT_AS).Cur; limit < unlimited {
		return fmt.Sprintf("address space (ulimit -v %d)", limit>>10)
	} else if limit := inherited(unix.RLIMIT_DATA).Cur; limit < unlimited {
		return fmt.Sprintf("data (ulimit -d %d)", limit>>10)
	}
	return ""
}

// SystemStack returns the size past which the system lets no main thread's stack
// grow, whatever the shell allows, or 0. On macOS that is a page under 64 MiB.
func SystemStack() Bytes {
	if limit := Bytes(min(inherited(unix.RLIMIT_STACK).Max, unlimited)); likeMac() && limit >= 64*MiB-16*KiB && limit <= 64*MiB {
		return limit
	}
	return 0
}

func stackCap(want Bytes) string {
	if limit := inherited(unix.RLIMIT_STACK).Max; limit < uint64(want) && SystemStack() == 0 {
		return fmt.Sprintf("the stack (ulimit -s %d)", limit>>10)
	}
	return ""
}

func cpuCap(want time.Duration) string {
	if limit := inherited(unix.RLIMIT_CPU).Max; limit <= uint64(want/time.Second) {
		return fmt.Sprintf("CPU time (ulimit -t %d)", limit)
	}
	return ""
}

func fileCap(want Bytes) string {
	if inherited(unix.RLIMIT_FSIZE).Max < uint64(want) {
		return "the size of files (ulimit -f)"
	}
	return ""
}

func inWords(caps ...string) string {
	if caps = slices.DeleteFunc(caps, func(name string) bool { return name == "" }); len(caps) == 0 {
		return ""
	}
	return "the judge inherited a limit on " + strings.Join(caps, " and on ") + "; start it from a shell without that limit"
}

// Inherited describes the judge's own resource limits that would stop a program
// within the given ones, or returns "".
func Inherited(want Limits) string {
	return inWords(memoryCap(), stackCap(want.Memory), cpuCap(want.CPU), fileCap(quotaFor(Access{}).disk))
}

// inheritedCause describes the inherited limits that could explain how a process failed.
func inheritedCause(o Outcome, limits Limits) string {
	if o.Exceeded != NoLimit || o.Exit == 0 && o.Signal == 0 {
		return ""
	}
	var own string
	switch o.Signal {
	case syscall.SIGSEGV, syscall.SIGBUS, syscall.SIGABRT, syscall.SIGILL:
		// A stack that overflowed is resident, so a smaller process had another fault.
		if o.Memory == 0 || uint64(o.Memory) >= inherited(unix.RLIMIT_STACK).Max/2 {
			own = stackCap(limits.Memory &^ 0x3fff)
		}
	case syscall.SIGKILL, syscall.SIGXCPU:
		own = cpuCap(limits.CPU)
	case syscall.SIGXFSZ:
		own = fileCap(quotaFor(Access{}).disk)
	}
	return inWords(own, memoryCap())
}
