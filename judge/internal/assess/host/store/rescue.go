package store

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"
)

const (
	beatInterval = 500 * time.Millisecond
	// After this many polls with no new beat, a worker counts as dead. Counting
	// polls needs no clocks to agree, and stops while the database is down.
	silentPolls = 10
	// Finished jobs are deleted, and lost ones replaced, once in this many polls.
	tidyEvery = 20
)

// sleep is false if stop closes before the time has passed.
func sleep(d time.Duration, stop <-chan struct{}) bool {
	select {
	case <-stop:
		return false
	case <-time.After(d):
		return true
	}
}

type heartbeat struct {
	id, offer string
	beats     int64
}

func (p *heartbeat) fields() []any { return []any{&p.id, &p.offer, &p.beats} }

func (s *Store) heartbeats(ctx context.Context) ([]heartbeat, error) {
	return all[heartbeat](ctx, s, `SELECT id, offer, beats FROM workers ORDER BY id`)
}

// Offers lists what the living workers can do.
func (s *Store) Offers(ctx context.Context) ([]Offer, error) {
	heartbeats, err := s.heartbeats(ctx)
	offers := make([]Offer, len(heartbeats))
	for i := 0; err == nil && i < len(heartbeats); i++ {
		err = json.Unmarshal([]byte(heartbeats[i].offer), &offers[i])
	}
	return offers, err
}

// Rescue puts the jobs of dead workers back in the queue, until ctx ends. River's
// own rescuer cannot tell a dead worker from a long job, so it has to wait out the longest.
// A worker that was only silent does no harm: a task is finished once.
func (s *Store) Rescue(ctx context.Context) error {
	jobs, err := s.client(&river.Config{Logger: s.log})
	if err != nil {
		return err
	}
	for polls, failing, n := map[heartbeat]int{}, false, 0; sleep(beatInterval, ctx.Done()); n++ {
		if polls, err = s.rescue(ctx, jobs, polls); err == nil && n%tidyEvery == 0 {
			err = s.tidy(ctx)
		}
		if err != nil && !failing && ctx.Err() == nil {
			s.log.Warn("the database does not answer; trying again", "error", err)
		}
		failing = err != nil
	}
	return nil
}

func (s *Store) rescue(ctx context.Context, jobs client, before map[heartbeat]int) (polls map[heartbeat]int, _ error) {
	// The jobs are read first, since a worker has its row before it has a job.
	running, err := runningJobs(ctx, jobs)
	if err != nil {
		return nil, err
	}
	heartbeats, err := s.heartbeats(ctx)
	if err != nil {
		return nil, err
	}
	polls = map[heartbeat]int{}
	var living []string
	for _, p := range heartbeats {
		polls[p] = before[p] + 1
		if polls[p] <= silentPolls {
			living = append(living, p.id)
		} else if err := s.change(ctx, `DELETE FROM workers WHERE id = $1 AND beats = $2`, p.id, p.beats); err != nil {
			return nil, err
		}
	}
	for _, job := range running {
		if !slices.Contains(living, holder(job)) {
			if err := s.putBack(ctx, job); err != nil {
				return nil, err
			}
		}
	}
	return polls, nil
}

func runningJobs(ctx context.Context, jobs client) ([]*rivertype.JobRow, error) {
	ctx, cancel := context.WithTimeout(ctx, queryTimeout)
	defer cancel()
	running, err := jobs.JobList(ctx, river.NewJobListParams().Queues(mainQueue, runQueue).States(rivertype.JobStateRunning).First(10_000))
	if err != nil {
		return nil, err
	}
	return running.Jobs, nil
}

// holder names the worker that fetched a job last.
func holder(job *rivertype.JobRow) string {
	if len(job.AttemptedBy) == 0 {
		return ""
	}
	return job.AttemptedBy[len(job.AttemptedBy)-1]
}

// try is one attempt at a job.
type try struct {
	job     int64
	attempt int
}

// recoverUntilStopped puts back the jobs that run under this worker's name, but not here.
// A fetch can commit and lose its reply, and the message that a job has ended can be lost too.
func (w *worker) recoverUntilStopped(ctx context.Context, jobs client) {
	const missed = 3 // polls in a row, since a job is also not held on its way in and out
	for before := map[try]int{}; sleep(2*beatInterval, ctx.Done()); {
		running, _ := runningJobs(ctx, jobs) // beatUntil reports a database that does not answer
		polls := map[try]int{}
		for _, job := range running {
			key := try{job.ID, job.Attempt}
			if _, held := w.holding.Load(key); held || holder(job) != w.id {
				continue
			}
			polls[key] = before[key] + 1
			if polls[key] >= missed {
				_ = w.store.putBack(ctx, job) // the next poll tries again
			}
		}
		before = polls
	}
}

// tidy deletes our finished jobs, and replaces any that a task still needs. Another
// program that leads River in this database discards a long job whose kind it does not know.
func (s *Store) tidy(ctx context.Context) error {
	return s.update(ctx, func(ctx context.Context, tx transaction) error {
		_, err := tx.exec(ctx, `DELETE FROM river_job WHERE queue IN ($1, $2) AND state IN ('completed', 'cancelled', 'discarded')`, mainQueue, runQueue)
		if err != nil {
			return err
		}
		lost, err := all[Task](ctx, tx, `SELECT `+taskColumns+` FROM tasks WHERE NOT done AND NOT EXISTS
			(SELECT 1 FROM river_job WHERE river_job.id = tasks.job AND state IN ('available', 'running')) LIMIT 200`)
		for i := 0; err == nil && i < len(lost); i++ {
			priority := priorityFirst
			if lost[i].Kind == Study && !lost[i].Urgent {
				priority = priorityIdle
			}
			if _, err = tx.exec(ctx, `UPDATE tasks SET worker = '', passed = 0 WHERE id = $1 AND NOT done`, lost[i].ID); err == nil {
				err = enqueue(ctx, tx, &lost[i], priority)
			}
		}
		return err
	})
}

// putBack keeps the job's place in line and its count of attempts. River's JobRetry leaves a running job alone.
func (s *Store) putBack(ctx context.Context, job *rivertype.JobRow) error {
	var args jobArgs
	if err := json.Unmarshal(job.EncodedArgs, &args); err != nil {
		return err
	}
	return s.update(ctx, func(ctx context.Context, tx transaction) error {
		changed, err := tx.exec(ctx, `UPDATE river_job SET state = 'available' WHERE id = $1 AND state = 'running' AND attempt = $2`, job.ID, job.Attempt)
		if changed > 0 {
			_, err = tx.exec(ctx, `UPDATE tasks SET worker = '', passed = 0 WHERE id = $1 AND job = $2 AND NOT done`, args.Task, job.ID)
		}
		return err
	})
}
