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
	// After this many looks with no new beat, a worker counts as dead. Counting
	// looks needs no clocks to agree, and blames nobody for the database's absence.
	silence = 10
)

type pulse struct {
	id, offer string
	beats     int64
}

func (p *pulse) fields() []any { return []any{&p.id, &p.offer, &p.beats} }

func (s *Store) pulses(ctx context.Context) ([]pulse, error) {
	return all[pulse](ctx, s, `SELECT id, offer, beats FROM workers ORDER BY id`)
}

// Offers lists what the living workers can do.
func (s *Store) Offers(ctx context.Context) ([]Offer, error) {
	pulses, err := s.pulses(ctx)
	offers := make([]Offer, len(pulses))
	for i := 0; err == nil && i < len(pulses); i++ {
		err = json.Unmarshal([]byte(pulses[i].offer), &offers[i])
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
	for looks, failing := map[pulse]int{}, false; ; {
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(beatInterval):
		}
		looks, err = s.rescue(ctx, jobs, looks)
		if err != nil && !failing && ctx.Err() == nil {
			s.log.Warn("the database does not answer; trying again", "error", err)
		}
		failing = err != nil
	}
}

func (s *Store) rescue(ctx context.Context, jobs client, before map[pulse]int) (looks map[pulse]int, _ error) {
	// The jobs are read first, since a worker has its row before it has a job.
	running, err := jobs.JobList(ctx, river.NewJobListParams().States(rivertype.JobStateRunning).First(10_000))
	if err != nil {
		return nil, err
	}
	pulses, err := s.pulses(ctx)
	if err != nil {
		return nil, err
	}
	looks = map[pulse]int{}
	var living []string
	for _, p := range pulses {
		if looks[p] = before[p] + 1; looks[p] <= silence {
			living = append(living, p.id)
		} else if _, err := s.change(ctx, `DELETE FROM workers WHERE id = $1 AND beats = $2`, p.id, p.beats); err != nil {
			return nil, err
		}
	}
	for _, job := range running.Jobs {
		if by := job.AttemptedBy; len(by) > 0 && !slices.Contains(living, by[len(by)-1]) {
			if err := s.putBack(ctx, job); err != nil {
				return nil, err
			}
		}
	}
	return looks, nil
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
