package practice

import (
	"bytes"
	"context"
	"strings"

	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/fault"
	"chalkboard/judge/internal/practice/history"
	"chalkboard/judge/internal/problem"
	"chalkboard/judge/internal/verdict"
)

// The example that a checkout ships is nobody's attempt until it is edited.
const (
	exampleFile   = "solutions/divisor-game/example.go"
	exampleDigest = "ad5431bccb629037c3f19f3c073052e6"
)

// Recorded is an attempt that was added to the history.
type Recorded struct {
	Attempt history.Attempt  `json:"attempt"`
	Solved  *history.Sitting `json:"solved,omitempty"` // the sitting that it ended, if it did
}

// ownFile returns the name of a job's file if it is the learner's own.
func (c *Coach) ownFile(job engine.Job) (string, bool) {
	name, inside := c.Library.Name(job.Solution.Path)
	if !inside || job.Solution.Role != problem.Candidate || !strings.HasPrefix(name, "solutions/"+job.Problem+"/") {
		return "", false
	}
	return name, name != exampleFile || history.Digest(bytes.ReplaceAll(job.Solution.Source, []byte("\r"), nil)) != exampleDigest
}

// Record may be given any result. It adds an attempt, and returns it, only for
// the learner's own file in solutions/, changed since it was last judged, and
// judged on all the cases. In a mock it keeps the source for the debrief instead.
func (c *Coach) Record(ctx context.Context, job engine.Job, result *engine.Result) (*Recorded, error) {
	file, own := c.ownFile(job)
	if !own {
		return nil, nil
	}
	if mock, err := c.OpenMock(ctx); err != nil {
		return nil, err
	} else if mock.Task(job.Problem) != nil {
		return nil, c.Draft(ctx, job.Problem, file, job.Solution.Source)
	}
	if result.Verdict == verdict.JE || job.Trial != nil || job.SamplesOnly || len(job.Cases) > 0 || job.Debug {
		return nil, nil
	}
	return update(ctx, c, func(tx *history.Tx) (*Recorded, error) {
		if err := tx.Remember(problemSetting, job.Problem); err != nil {
			return nil, err
		}
		s, err := c.sitting(tx, job.Problem, false)
		if err != nil {
			return nil, err
		}
		return c.record(tx, s, file, job.Solution.Source, result)
	})
}

func (c *Coach) record(tx *history.Tx, s *history.Sitting, file string, source []byte, result *engine.Result) (*Recorded, error) {
	last, err := tx.LastAttempt(file)
	if err != nil {
		return nil, err
	}
	if last != nil && last.Digest == history.Digest(source) {
		retyped := s.File == file && last.At.Before(s.Started)
		nowPasses := last.Verdict != verdict.AC && result.Verdict == verdict.AC
		if !retyped && !nowPasses {
			return nil, nil
		}
	}
	r := &Recorded{Attempt: history.Attempt{
		At: c.now(), Problem: result.Problem, File: file, Language: result.Language, Verdict: result.Verdict,
		Passed: result.Passed, Total: result.Total, CPU: float64(result.MaxCPU), MemoryKiB: result.MaxMemoryKiB,
	}}
	if failed := result.FirstFailure(); failed != nil {
		r.Attempt.FailedCase = failed.Name
	}
	if err := tx.AddAttempt(&r.Attempt, source); err != nil || !s.Open() {
		return r, err
	}
	if s.Kind != history.InMock { // a mock keeps its own time
		c.touch(s)
	}
	switch result.Verdict {
	case verdict.AC:
		manifest, err := c.Library.Manifest(result.Problem)
		if err != nil {
			return nil, err
		}
		s.Solved, s.Grade, r.Solved = c.now(), int(grade(s, manifest.Minutes)), s
	case verdict.CE: // a file saved in mid-sentence is no wrong idea
	case verdict.UD: // neither a solve nor a failure
	default:
		s.Failures++
	}
	return r, tx.PutSitting(s)
}

// Attempts returns the latest attempts, newest first: of one problem, or with
// "" of all. A limit of 0 is none.
func (c *Coach) Attempts(ctx context.Context, slug string, limit int) ([]history.Attempt, error) {
	attempts, err := view(ctx, c, func(tx *history.Tx) ([]history.Attempt, error) { return tx.Attempts(slug, limit) })
	if attempts == nil {
		attempts = []history.Attempt{}
	}
	levels := map[string]problem.Tested{}
	for i, a := range attempts {
		if a.Verdict != verdict.AC || a.Total == 0 {
			continue
		}
		level, known := levels[a.Problem]
		if !known {
			level = c.Library.Summary(a.Problem).Tested
			levels[a.Problem] = level
		}
		if a.Passed < a.Total { // the rest were in doubt
			level = problem.OnExamples
		}
		if level != problem.InFull {
			attempts[i].Tested = string(level)
		}
	}
	return attempts, err
}

// Attempt returns one attempt and its source.
func (c *Coach) Attempt(ctx context.Context, id int64) (attempt *history.Attempt, source []byte, err error) {
	err = c.History.View(ctx, func(tx *history.Tx) (err error) {
		if attempt, err = tx.Attempt(id); attempt != nil {
			source, err = tx.Source(attempt.Digest)
		}
		return err
	})
	if err == nil && attempt == nil {
		err = fault.Input("there is no attempt %d", id).Hintf("`judge history` lists them")
	}
	return attempt, source, err
}
