package sandbox

import (
	"os/exec"
	"strconv"
	"strings"
	"time"
)

// A psMeter measures a command where there is no /proc.
type psMeter struct{ worker *worker }

func (m *psMeter) read(Bytes) usage {
	var u usage
	table, err := exec.Command("/bin/ps", "-A", "-o", "pid=", "-o", "ppid=", "-o", "rss=", "-o", "time=").Output()
	if err != nil {
		return u // the wall limit and the final figures still hold
	}
	children := map[string][][]string{}
	for line := range strings.Lines(string(table)) {
		if row := strings.Fields(line); len(row) == 4 {
			children[row[1]] = append(children[row[1]], row)
		}
	}
	for rows := children[strconv.Itoa(m.worker.pid)]; len(rows) > 0; rows = rows[1:] {
		row := rows[0]
		rows = append(rows, children[row[0]]...)
		delete(children, row[0])
		kib, _ := strconv.ParseInt(row[2], 10, 64)
		u.memory += Bytes(kib) * KiB
		var seconds float64
		for part := range strings.SplitSeq(row[3], ":") {
			n, _ := strconv.ParseFloat(part, 64)
			seconds = seconds*60 + n
		}
		u.cpu += time.Duration(seconds * float64(time.Second))
	}
	return u
}
