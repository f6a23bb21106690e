package host

import (
	"context"
	"sync"
	"time"

	"chalkboard/judge/internal/assess/host/store"
)

// line lets any number of guests wait on one query. Workers may be on other
// machines, so only the database knows how far a task has come.
type line struct {
	read func(context.Context) ([]store.Task, error)

	mutex sync.Mutex
	next  *look
	pause time.Duration
}

// look is the line at one moment. A task that is not in it is done, or gone.
type look struct {
	ready  chan struct{}
	places map[int64]Place
	err    error
}

// Place is how far a task has come.
type Place struct {
	Running       bool
	Ahead         int // tasks of its kind that have waited longer
	Passed, Total int
}

// await returns a look that begins after the call.
func (l *line) await() *look {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.next == nil {
		l.next = &look{ready: make(chan struct{})}
		time.AfterFunc(l.pause, l.take)
	}
	return l.next
}

func (l *line) take() {
	l.mutex.Lock()
	now := l.next
	l.next = nil
	l.mutex.Unlock()
	began, ahead := time.Now(), map[store.Kind]int{}
	tasks, err := l.read(context.Background())
	now.places, now.err = make(map[int64]Place, len(tasks)), err
	for _, t := range tasks {
		if t.Worker != "" {
			now.places[t.ID] = Place{Running: true, Passed: t.Passed, Total: t.Total}
		} else {
			now.places[t.ID] = Place{Ahead: ahead[t.Kind]}
			ahead[t.Kind]++
		}
	}
	// A long line is looked at less often, so that watching it takes little from judging it.
	l.mutex.Lock()
	l.pause = min(max(25*time.Millisecond, 40*time.Since(began)), time.Second)
	l.mutex.Unlock()
	close(now.ready)
}
