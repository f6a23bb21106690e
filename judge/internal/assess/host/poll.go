package host

import (
	"context"
	"sync"
	"time"

	"chalkboard/judge/internal/assess/host/store"
)

// poller lets any number of guests wait on one query. Workers may be on other
// machines, so only the database knows how far a task has come.
type poller struct {
	read func(context.Context) ([]store.Task, error)

	mutex sync.Mutex
	next  *poll
	pause time.Duration
}

// poll is the queue at one moment. A task that is not in it is done, or gone.
type poll struct {
	ready    chan struct{}
	statuses map[int64]TaskStatus
	err      error
}

// TaskStatus is how far a task has come.
type TaskStatus struct {
	Running       bool
	Ahead         int // tasks of its kind that have waited longer
	Passed, Total int
}

// nextPoll returns a poll of the queue that starts after this call. Wait for its ready channel.
func (p *poller) nextPoll() *poll {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.next == nil {
		p.next = &poll{ready: make(chan struct{})}
		time.AfterFunc(p.pause, p.run)
	}
	return p.next
}

func (p *poller) run() {
	p.mutex.Lock()
	now := p.next
	p.next = nil
	p.mutex.Unlock()
	began, ahead := time.Now(), map[store.Kind]int{}
	tasks, err := p.read(context.Background())
	now.statuses, now.err = make(map[int64]TaskStatus, len(tasks)), err
	for _, t := range tasks {
		if t.Worker != "" {
			now.statuses[t.ID] = TaskStatus{Running: true, Passed: t.Passed, Total: t.Total}
		} else {
			now.statuses[t.ID] = TaskStatus{Ahead: ahead[t.Kind]}
			ahead[t.Kind]++
		}
	}
	// A long queue is polled less often, so that watching it takes little from judging it.
	p.mutex.Lock()
	p.pause = min(max(25*time.Millisecond, 40*time.Since(began)), time.Second)
	p.mutex.Unlock()
	close(now.ready)
}
