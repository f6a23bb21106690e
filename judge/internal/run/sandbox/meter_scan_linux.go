package sandbox

import (
	"bytes"
	"os"
	"strconv"
	"time"
)

// A procScan is all of /proc at one moment, for a kernel that does not list a thread's children.
type procScan struct {
	byParent, byGroup map[int][]int
	processes         map[int]process
}

func scanProc() procScan {
	s := procScan{map[int][]int{}, map[int][]int{}, map[int]process{}}
	entries, _ := os.ReadDir("/proc") // without it, the wall limit and the final figures still hold
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		line, _ := os.ReadFile("/proc/" + entry.Name() + "/stat") // it may have ended
		stat := bytes.Fields(line[bytes.LastIndexByte(line, ')')+1:])
		if len(stat) < 22 {
			continue
		}
		parent, group := int(number(stat, 1)), int(number(stat, 2))
		s.byParent[parent], s.byGroup[group] = append(s.byParent[parent], pid), append(s.byGroup[group], pid)
		s.processes[pid] = process{
			cpu:    time.Duration(number(stat, 11)+number(stat, 12)+number(stat, 13)+number(stat, 14)) * clockTick,
			memory: Bytes(number(stat, 21)) * Bytes(os.Getpagesize()),
			awake:  stat[0][0] == 'R',
		}
	}
	return s
}

func (s procScan) children(pid int) []int { return s.byParent[pid] }
func (s procScan) group(id int) []int     { return s.byGroup[id] }

func (s procScan) describe(pid int) (process, bool) {
	p, there := s.processes[pid]
	return p, there
}
