package kind

import "fmt"

// MaxText bounds each text that a result carries.
const MaxText = 16 << 10

// Ends keeps the start and the end of a stream: the first prints, and the crash.
type Ends struct {
	head, tail []byte
	total      int64
}

const endSize = 8 << 10

func (e *Ends) Write(p []byte) (int, error) {
	e.total += int64(len(p))
	room := min(endSize-len(e.head), len(p))
	e.head = append(e.head, p[:room]...)
	rest := p[room:]
	e.tail = append(e.tail, rest[max(0, len(rest)-endSize):]...)
	if extra := len(e.tail) - endSize; extra > 0 {
		e.tail = e.tail[:copy(e.tail, e.tail[extra:])]
	}
	return len(p), nil
}

func (e *Ends) String() string {
	if lost := e.total - int64(len(e.head)+len(e.tail)); lost > 0 {
		return fmt.Sprintf("%s\n… %d bytes left out …\n%s", e.head, lost, e.tail)
	}
	return string(e.head) + string(e.tail)
}
