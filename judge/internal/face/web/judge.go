package web

import (
	"context"
	"errors"
	"time"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/practice/desk"
)

func (s *Server) run(ctx context.Context, o *order, emit emitter) error {
	return s.desk.Try(ctx, o.job, o.Input, func(event desk.Event) { emit("case", event.Case) })
}

// submit sends the verdict, and then what takes longer: how it compares.
func (s *Server) submit(ctx context.Context, o *order, emit emitter) error {
	var last time.Time
	submission, err := s.desk.Submit(ctx, o.job, func(event desk.Event) {
		if time.Since(last) > 50*time.Millisecond {
			last = time.Now()
			emit("progress", event.Progress)
		}
	})
	if skip, ok := errors.AsType[*engine.Skip](err); ok && skip.NotStarted {
		return fault.Input("this is still the starter").Hintf("write a solution, then submit it")
	} else if err != nil {
		return err
	}
	emit("result", submission.Result)
	if submission.Unrecorded != nil {
		emit("warning", "The attempt was not recorded: "+submission.Unrecorded.Error())
	}
	if submission.Recorded != nil && submission.Recorded.Withdrawn {
		emit("warning", "This code was accepted before, and fails now, so that solve is withdrawn.")
	}
	if submission.SamplesOnly {
		emit("warning", "In a mock interview only the samples are judged. The other cases wait for the debrief.")
		return nil
	}
	if submission.Notes != "" {
		emit("notes", prose(submission.Notes))
	}
	if slower := submission.Result.Slower; slower != "" {
		emit("warning", "It is "+slower+".")
	}
	reference, err := s.desk.TimeReference(ctx, o.job.Problem, submission.Result)
	if reference != nil {
		emit("reference", reference)
	}
	return err
}

func (s *Server) smallest(ctx context.Context, o *order, emit emitter) error {
	finding, err := s.desk.Smallest(ctx, o.job, o.Case)
	if err == nil {
		emit("smallest", finding)
	}
	return err
}

func (s *Server) growth(ctx context.Context, o *order, emit emitter) error {
	report, err := s.desk.Growth(ctx, o.job, func(event desk.Event) { emit("measuring", event.Measuring) })
	if err == nil {
		emit("growth", report)
	}
	return err
}

func (s *Server) trace(ctx context.Context, o *order, emit emitter) error {
	const steps = 4000 // what a browser draws without a pause
	t, err := s.desk.Trace(ctx, desk.TraceRequest{Job: o.job, Reference: o.Reference, Input: o.Input, Steps: steps})
	if err == nil {
		emit("trace", t)
	}
	return err
}
