package sandbox

import (
	"sync"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A meter measures the processes below a worker, through the system call behind
// libproc. If a call fails, the wall limit and the final figures still hold.
type meter struct {
	worker *worker
	tree   treeMeter
}

func (m *meter) read(Bytes) usage { return m.tree.read(xnu{}, m.worker.pid, time.Now()) }

// From XNU's sys/proc_info.h, sys/proc_info_private.h and sys/resource.h.
const (
	callListPIDs  = 1
	callPIDInfo   = 2
	callPIDRusage = 9

	listGroup    = 2
	listChildren = 6
	taskInfo     = 4
	rusageV4     = 4
)

// rusageInfo is struct rusage_info_v4. Its times are in ticks.
type rusageInfo struct {
	_                      [16]byte
	user, system           uint64
	_                      [4]uint64
	resident, footprint    uint64
	_                      [2]uint64
	childUser, childSystem uint64
	_                      [22]uint64
	runnable               uint64 // on a core, or waiting for one
}

// procTaskInfo is struct proc_taskinfo.
type procTaskInfo struct {
	_       [6]uint64
	_       [10]int32
	running int32 // threads that are runnable
	_       int32
}

// The kernel writes this many bytes, whatever room there is.
var _ [296]byte = [unsafe.Sizeof(rusageInfo{})]byte{}

var ticksPerSecond = sync.OnceValue(func() uint64 {
	rate, _ := unix.SysctlUint64("hw.tbfrequency") // with none, no time is sampled
	return rate
})

// procInfo makes the call itself, since libproc would need cgo.
func procInfo(call, pid, flavor int, buffer unsafe.Pointer, size uintptr) (int, bool) {
	n, _, errno := unix.Syscall6(unix.SYS_PROC_INFO, uintptr(call), uintptr(pid), uintptr(flavor), 0, uintptr(buffer), size)
	return int(n), errno == 0
}

type xnu struct{}

func (x xnu) children(pid int) []int { return x.list(listChildren, pid) }
func (x xnu) group(id int) []int     { return x.list(listGroup, id) }

func (xnu) list(kind, of int) (pids []int) {
	var found [1024]int32
	size, ok := procInfo(callListPIDs, kind, of, unsafe.Pointer(&found), unsafe.Sizeof(found))
	for i := 0; ok && i < min(size/4, len(found)); i++ {
		pids = append(pids, int(found[i]))
	}
	return pids
}

func (xnu) describe(pid int) (process, bool) {
	var used rusageInfo
	if _, ok := procInfo(callPIDRusage, pid, rusageV4, unsafe.Pointer(&used), 0); !ok {
		return process{}, false
	}
	var task procTaskInfo
	_, alive := procInfo(callPIDInfo, pid, taskInfo, unsafe.Pointer(&task), unsafe.Sizeof(task))
	own, rate := used.user+used.system, ticksPerSecond()
	p := process{cpu: fromTicks(own+used.childUser+used.childSystem, rate), queued: fromTicks(max(used.runnable, own)-own, rate)}
	if alive { // a zombie keeps its last figures
		// The footprint also has the pages that were compressed.
		p.memory, p.awake = Bytes(max(used.resident, used.footprint)), task.running > 0
	}
	return p, true
}
