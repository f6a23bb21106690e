package store

import (
	"context"
	"crypto/rand"
	"encoding/hex"
	"encoding/json"
	"errors"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/riverqueue/river"
)

// River's priorities.
const (
	priorityFirst   = 1 // a guest's only task, or a study that the host is waiting for
	priorityFurther = 2 // a guest's further tasks
	priorityRejudge = 3 // a submission that is judged again
	priorityIdle    = 4 // a study that nobody has asked for
)

// Our queues. Any other in the database is another program's.
const (
	mainQueue = "chalkboard"
	runQueue  = "chalkboard_runs" // has slots of its own, so that a run never waits for a submission
)

// runSlots is more than the cores, so that a few runs that sleep or loop hold up no other.
func runSlots(slots int) int { return 2*slots + 2 }

const (
	fetchCooldown = time.Millisecond
	pollInterval  = 250 * time.Millisecond // for jobs that were put off; a new job wakes the workers at once
	watchInterval = 200 * time.Millisecond
)

// jobArgs is a River job. Languages share a queue, and the kind names what a worker
// must have. With a queue for each language, a worker would hold a job from every
// one of them while it ran a single one.
type jobArgs struct {
	Task int64 `json:"task"`

	kind string
}

func (a jobArgs) Kind() string { return a.kind }

func kindOf(language string, exposed bool) string {
	kind := "judge." + language
	if slices.ContainsFunc([]byte(language), func(c byte) bool { return c < 'a' || c > 'z' }) {
		kind = "judge:" + hex.EncodeToString([]byte(language)) // River takes few characters, and a workspace's ID may have any
	}
	if exposed {
		kind += ".full"
	}
	return kind
}

// enqueue gives a task a new job. Any earlier one of its jobs will do nothing.
func enqueue(ctx context.Context, tx transaction, t *Task, priority int) (err error) {
	// The worker gives up long before River would, so that a task always ends with an outcome.
	options := &river.InsertOpts{Queue: mainQueue, Priority: priority, MaxAttempts: math.MaxInt16}
	if t.Kind == Run {
		options.Queue = runQueue
	}
	t.job, err = tx.enqueue(ctx, jobArgs{t.ID, kindOf(t.Language, t.Exposed)}, options)
	if err == nil {
		_, err = tx.exec(ctx, `UPDATE tasks SET job = $2 WHERE id = $1`, t.ID, t.job)
	}
	return err
}

// Offer is what a worker can do.
type Offer struct {
	Name      string            `json:"name"`
	Slots     int               `json:"slots"`     // submissions at once
	Full      bool              `json:"full"`      // it has the full sandbox
	Languages map[string]string `json:"languages"` // each one's version, by ID
}

// Takes reports whether the worker takes such a task.
func (o Offer) Takes(language string, exposed bool) bool {
	_, has := o.Languages[language]
	return has && (o.Full || !exposed)
}

// Work does a task and calls Finish. attempt counts from 1, and leaves out the
// times that the task only had to wait. After an error the task comes again.
type Work func(ctx context.Context, t Task, attempt int) error

// Serve works on tasks until ctx ends, and then puts back those under way.
// It calls ready once it takes jobs.
func (s *Store) Serve(ctx context.Context, offer Offer, work Work, ready func()) error {
	w := &worker{store: s, id: rand.Text(), offer: offer, work: work, stopping: ctx.Err}
	workers := river.NewWorkers()
	for language := range offer.Languages {
		for _, exposed := range []bool{false, true} {
			if offer.Takes(language, exposed) {
				river.AddWorkerArgs(workers, jobArgs{kind: kindOf(language, exposed)}, w)
			}
		}
	}
	jobs, err := s.client(&river.Config{
		ID: w.id, Logger: s.log, Workers: workers,
		Queues:              map[string]river.QueueConfig{mainQueue: {MaxWorkers: offer.Slots}, runQueue: {MaxWorkers: runSlots(offer.Slots)}},
		FetchOnlyKnownKinds: true, FetchCooldown: fetchCooldown, FetchPollInterval: pollInterval,
		JobTimeout: -1, // Work bounds its own time
		// As leader, River would discard stuck jobs and delete finished ones, whoever's they are. Rescue does both for ours.
		RescueStuckJobsAfter:        100 * 365 * 24 * time.Hour,
		CompletedJobRetentionPeriod: -1, CancelledJobRetentionPeriod: -1, DiscardedJobRetentionPeriod: -1,
	})
	if err != nil {
		return err
	}
	if err := w.beat(ctx); err != nil {
		return err
	}
	if err = jobs.Start(ctx); err == nil {
		ready()
		go w.recoverUntilStopped(ctx, jobs)
		w.beatUntil(ctx, jobs.Stopped())
	}
	_ = s.change(ctx, `DELETE FROM workers WHERE id = $1`, w.id) // if this fails, Rescue finds it silent
	return err
}

type worker struct {
	river.WorkerDefaults[jobArgs]
	store    *Store
	id       string
	offer    Offer
	work     Work
	stopping func() error
	holding  sync.Map // each try that is under way here
}

func (w *worker) beat(ctx context.Context) error {
	offer, _ := json.Marshal(w.offer) // plain data
	return w.store.change(ctx, `INSERT INTO workers (id, offer, beats) VALUES ($1, $2, 0) ON CONFLICT (id) DO UPDATE SET beats = workers.beats + 1`, w.id, string(offer))
}

func (w *worker) beatUntil(ctx context.Context, stopped <-chan struct{}) {
	for failing := false; sleep(beatInterval, stopped); {
		err := w.beat(ctx)
		if err != nil && !failing {
			w.store.log.Warn("the database does not answer; trying again", "error", err)
		}
		failing = err != nil
	}
}

func (*worker) NextRetry(job *river.Job[jobArgs]) time.Time {
	return time.Now().Add(min(time.Duration(job.Attempt)*200*time.Millisecond, 3*time.Second))
}

var errMustWait = errors.New("the task has to wait")

func (w *worker) Work(ctx context.Context, job *river.Job[jobArgs]) error {
	w.holding.Store(try{job.ID, job.Attempt}, true)
	defer w.holding.Delete(try{job.ID, job.Attempt})
	t, err := w.claim(ctx, job)
	if err == nil {
		running, stop := context.WithCancelCause(ctx)
		go w.watch(running, t, stop)
		if err = w.work(running, t, job.Attempt); err != nil && running.Err() != nil {
			err = context.Cause(running)
		}
		stop(nil)
		if err != nil {
			w.release(ctx, t, job)
		}
	}
	switch {
	case err == nil, errors.Is(err, ErrNotFound):
		return nil
	case errors.Is(err, errMustWait):
		return river.JobSnooze(pollInterval)
	case w.stopping() != nil:
		return river.JobSnooze(0)
	}
	w.store.log.Warn("a job failed, and will be tried again", "attempt", job.Attempt, "error", err)
	return err
}

// claim lets a guest have one run and one submission under way, on all workers together,
// so that no guest can fill them. It gives ErrNotFound if there is nothing left to do.
func (w *worker) claim(ctx context.Context, job *river.Job[jobArgs]) (t Task, err error) {
	if t, err = w.store.Task(ctx, job.Args.Task); err != nil {
		return t, err
	} else if t.Done || t.job != job.ID {
		return t, ErrNotFound
	}
	err = w.store.update(ctx, func(ctx context.Context, tx transaction) error {
		if err := lockGuest(ctx, tx, t.Guest); err != nil {
			return err
		}
		var others int64
		err := scan(ctx, tx, []any{&others}, `SELECT count(*) FROM tasks
			WHERE guest = $1 AND NOT done AND kind = $3 AND id <> $2 AND worker IN (SELECT id FROM workers)`, t.Guest, t.ID, string(t.Kind))
		if err != nil {
			return err
		} else if others > 0 && t.Kind != Study {
			return errMustWait
		}
		t, err = one[Task](ctx, tx, `UPDATE tasks SET worker = $2 WHERE id = $1 AND job = $3 AND NOT done RETURNING `+taskColumns, t.ID, w.id, job.ID)
		return err
	})
	return t, err
}

func (w *worker) release(ctx context.Context, t Task, job *river.Job[jobArgs]) {
	// If this fails, the guest's other tasks wait until this one has had its next try.
	_ = w.store.change(ctx, `UPDATE tasks SET worker = '', passed = 0 WHERE id = $1 AND worker = $2 AND job = $3 AND NOT done`, t.ID, w.id, job.ID)
}

// watch stops a task that is no longer wanted, and a study that is in a guest's way.
func (w *worker) watch(ctx context.Context, t Task, stop context.CancelCauseFunc) {
	for sleep(watchInterval, ctx.Done()) {
		now, err := w.store.Task(ctx, t.ID)
		if errors.Is(err, ErrNotFound) || err == nil && (now.Done || now.Bundle != t.Bundle) {
			stop(ErrNotFound)
		} else if err == nil && now.Kind == Study && !now.Urgent && w.othersWait(ctx) {
			stop(errMustWait)
		}
	}
}

// othersWait reports whether a more pressing task, which this worker could take, is waiting for a worker.
func (w *worker) othersWait(ctx context.Context) bool {
	waiting, _ := all[Task](ctx, w.store, `SELECT `+taskColumns+` FROM tasks AS waiting
		WHERE NOT done AND worker = '' AND (urgent OR kind = 'submit' AND NOT EXISTS
			(SELECT 1 FROM tasks WHERE guest = waiting.guest AND NOT done AND kind = 'submit' AND worker <> ''))`) // it is asked again soon
	return slices.ContainsFunc(waiting, func(t Task) bool { return w.offer.Takes(t.Language, t.Exposed) })
}
