package practice

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"time"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/practice/history"
	"chalkboard/judge/internal/spec/problem"
)

// Answer is what a learner had written for one problem when a mock stopped.
type Answer struct {
	Problem  string
	Solution problem.Solution
	Spent    time.Duration
	Late     bool           // a file was changed after the deadline, which does not count
	Result   *engine.Result // the caller fills it in, where there is one

	file string
}

// StopMock ends the open mock's time, if it is not up yet, and collects the
// answers. Judge them, then call EndMock. Until then it may be called again.
func (c *Coach) StopMock(ctx context.Context) (mock *history.Mock, answers []*Answer, err error) {
	err = c.History.Update(ctx, func(tx *history.Tx) (err error) {
		if mock, err = tx.OpenMock(); mock == nil {
			return cmp.Or[error](err, fault.Input("no mock interview is running").Hintf("`judge mock` begins one"))
		}
		if c.now().Before(mock.Deadline) {
			if err := tx.Remember(lengthSetting, fmt.Sprint(mock.Started.UnixMilli(), mock.Deadline.Sub(mock.Started).Milliseconds())); err != nil {
				return err
			}
			mock.Deadline = c.now()
		}
		if answers, err = c.collect(tx, mock); err != nil {
			return err
		}
		return tx.PutMock(mock)
	})
	return mock, answers, err
}

// Allowed returns the time that the latest mock was given, even if it was stopped early.
func (c *Coach) Allowed(ctx context.Context, mock *history.Mock) (time.Duration, error) {
	kept, err := view(ctx, c, func(tx *history.Tx) (string, error) { return tx.Setting(lengthSetting) })
	var started, length int64
	if _, unset := fmt.Sscan(kept, &started, &length); unset != nil || started != mock.Started.UnixMilli() {
		return mock.Deadline.Sub(mock.Started), err
	}
	return time.Duration(length) * time.Millisecond, nil
}

// NoteSaves keeps what was saved in time while no judge watched, if the problem is in a
// mock that has had no debrief. Call it before replacing one of the problem's files.
func (c *Coach) NoteSaves(ctx context.Context, slug string) error {
	if mock, err := c.OpenMock(ctx); mock.Task(slug) == nil {
		return err
	}
	return c.History.Update(ctx, func(tx *history.Tx) error {
		mock, err := tx.OpenMock()
		if mock != nil {
			_, err = c.noteSaves(tx, mock)
		}
		return err
	})
}

// save is a file as it is now. Its own date says whether it was saved in time
// with no judge watching.
type save struct {
	history.Task
	source []byte
	at     time.Time
}

// lastSave returns the latest work on a task, in any language, that is on disk
// as it was at the deadline; or nil if the task's draft is later. It also lists
// the files that have changed since the deadline.
func (c *Coach) lastSave(task history.Task, drafted, deadline time.Time) (last *save, late []string) {
	files, _ := c.Library.Candidates(task.Problem) // the draft stands without them
	var own *save
	for _, file := range files {
		info, missing := os.Stat(c.Library.Abs(file))
		solution, unreadable := c.Library.ReadSolution(file)
		if missing != nil || unreadable != nil {
			continue
		}
		s := &save{history.Task{Problem: task.Problem}, solution.Source, info.ModTime().UTC().Truncate(time.Millisecond)}
		if s.File, _ = c.Library.Name(file); s.at.After(deadline) {
			late = append(late, s.File)
			continue
		} else if s.File == task.File {
			own = s
		}
		if !c.noAnswer(task.Problem, file, s.source) && (last == nil || s.at.After(last.at)) {
			last = s
		}
	}
	if own == nil && task.Draft != "" && last != nil && last.at.Before(drafted) {
		return nil, late
	}
	if last == nil && task.Draft == "" {
		return nil, late // an untouched starter is no work
	}
	return cmp.Or(last, own), late
}

// noteSaves drafts each problem's last save, and returns each one's late files.
func (c *Coach) noteSaves(tx *history.Tx, mock *history.Mock) (late map[string][]string, err error) {
	var saves []*save
	late = map[string][]string{}
	for _, task := range mock.Tasks {
		s, err := c.sitting(tx, task.Problem, true)
		if err != nil {
			return nil, err
		}
		var last *save
		if last, late[task.Problem] = c.lastSave(task, s.Touched, mock.Deadline); last != nil {
			saves = append(saves, last)
		}
	}
	slices.SortFunc(saves, func(a, b *save) int { return a.at.Compare(b.at) })
	for _, s := range saves {
		if err := draft(tx, mock, s.Task, s.source, s.at); err != nil {
			return nil, err
		}
	}
	return late, nil
}

// written returns a task's answer. If the file last worked on was left blank, that is
// the draft of one in another language, whose text on disk is too late.
func (c *Coach) written(tx *history.Tx, task history.Task, late []string) (file string, source []byte, err error) {
	for i, each := range append([]history.Task{task}, task.Others...) {
		if each.Draft == "" || i > 0 && !slices.Contains(late, each.File) {
			continue
		}
		if source, err = tx.Source(each.Draft); err != nil || !c.noAnswer(task.Problem, each.File, source) {
			return each.File, source, err
		}
	}
	return task.File, nil, nil
}

func (c *Coach) collect(tx *history.Tx, mock *history.Mock) (answers []*Answer, err error) {
	late, err := c.noteSaves(tx, mock)
	if err != nil {
		return nil, err
	}
	for _, task := range mock.Tasks {
		file, source, err := c.written(tx, task, late[task.Problem])
		if err != nil {
			return nil, err
		}
		answer := &Answer{Late: len(late[task.Problem]) > 0, file: file}
		answer.Problem, answer.Solution = task.Problem, problem.Solution{Path: c.Library.Shown(file), Role: problem.Candidate, Source: source}
		if s, err := tx.LastSitting(task.Problem); err != nil {
			return nil, err
		} else if s != nil {
			answer.Spent = s.Spent()
		}
		answers = append(answers, answer)
	}
	return answers, nil
}

// EndMock records each answer that was judged as an attempt. What is not
// solved goes on as ordinary practice. The debrief is kept for LastDebrief.
func (c *Coach) EndMock(ctx context.Context, mock *history.Mock, answers []*Answer, debrief string) error {
	return c.History.Update(ctx, func(tx *history.Tx) error {
		if err := tx.Remember(debriefSetting, debrief); err != nil {
			return err
		}
		for _, answer := range answers {
			s, err := c.sitting(tx, answer.Problem, true)
			if r := answer.Result; err == nil && r != nil && r.Verdict != verdict.JE && s.Kind == history.InMock {
				_, err = c.record(tx, s, answer.file, answer.Solution.Source, r)
			}
			if err == nil && s.Open() {
				s.Kind, s.Touched = history.Practice, c.now()
				err = tx.PutSitting(s)
			}
			if err != nil {
				return err
			}
		}
		mock.Ended = c.now()
		return tx.PutMock(mock)
	})
}

// LastDebrief returns what the latest mock ended with, or "".
func (c *Coach) LastDebrief(ctx context.Context) (string, error) {
	return view(ctx, c, func(tx *history.Tx) (string, error) { return tx.Setting(debriefSetting) })
}
