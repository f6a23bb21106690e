package practice

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"time"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/practice/internal/history"
)

// This file works out what a learner had written when a mock's time ended.

// stopMock ends the open mock's time, if it is not up yet, and collects the
// answers, still unjudged. Until endMock, it may be called again.
func (l *Learner) stopMock(ctx context.Context) (mock *Mock, debrief *Debrief, err error) {
	err = l.store.Update(ctx, func(tx *history.Tx) {
		if mock = tx.OpenMock(); mock == nil {
			tx.Fail(fault.Input("no mock interview is running").Hintf("`judge mock` begins one"))
			return
		}
		allowed := l.endTime(tx, mock)
		debrief = &Debrief{Version: 1, UsedSeconds: wholeSeconds(mock.Deadline.Sub(mock.Started)), AllowedSeconds: wholeSeconds(allowed)}
		late := l.draftSaves(tx, mock)
		for _, task := range mock.Tasks {
			spent := l.sitting(tx, task.Problem, true).Spent()
			answer := Answer{Problem: task.Problem, Seconds: wholeSeconds(spent), Late: len(late[task.Problem]) > 0}
			answer.file, answer.source = l.written(tx, task, late[task.Problem])
			debrief.Answers = append(debrief.Answers, answer)
		}
		tx.PutMock(mock)
	})
	return mock, debrief, err
}

// endTime moves a deadline that is still ahead to now. It returns the time that the mock was given at first.
func (l *Learner) endTime(tx *history.Tx, mock *Mock) time.Duration {
	length := mock.Deadline.Sub(mock.Started)
	if l.now().Before(mock.Deadline) {
		mock.Deadline = l.now()
		tx.Remember(lengthSetting, fmt.Sprint(mock.Started.UnixMilli(), length.Milliseconds()))
	}
	var started, milliseconds int64
	if _, unset := fmt.Sscan(tx.Setting(lengthSetting), &started, &milliseconds); unset == nil && started == mock.Started.UnixMilli() {
		return time.Duration(milliseconds) * time.Millisecond
	}
	return length
}

// noteSaves keeps what was saved in time while no judge watched, if the problem is in a
// mock that has had no debrief. Call it before replacing one of the problem's files.
func (l *Learner) noteSaves(ctx context.Context, slug string) error {
	if mock, _, err := l.Mock(ctx); mock.Task(slug) == nil {
		return err
	}
	return l.store.Update(ctx, func(tx *history.Tx) {
		if mock := tx.OpenMock(); mock != nil {
			l.draftSaves(tx, mock)
		}
	})
}

// save is a file as it is now. Its own date says whether it was saved in time
// with no judge watching.
type save struct {
	Task
	source []byte
	at     time.Time
}

// lastSave returns the latest work on a task, in any language, that is on disk
// as it was at the deadline; or nil if the task's draft is later. It also lists
// the files that have changed since the deadline.
func (l *Learner) lastSave(task Task, drafted, deadline time.Time) (last *save, late []string) {
	files, _ := l.Library.Candidates(task.Problem) // the draft stands without them
	var own *save
	for _, file := range files {
		info, missing := os.Stat(l.Library.Abs(file))
		solution, unreadable := l.Library.ReadSolution(file)
		if missing != nil || unreadable != nil {
			continue
		}
		s := &save{Task{Problem: task.Problem}, solution.Source, info.ModTime().UTC().Truncate(time.Millisecond)}
		s.File, _ = l.Library.Name(file)
		if s.at.After(deadline) {
			late = append(late, s.File)
			continue
		} else if s.File == task.File {
			own = s
		}
		if !l.noAnswer(task.Problem, file, s.source) && (last == nil || s.at.After(last.at)) {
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

// draftSaves drafts each problem's last save, and returns each one's late files.
func (l *Learner) draftSaves(tx *history.Tx, mock *Mock) (late map[string][]string) {
	var saves []*save
	late = map[string][]string{}
	for _, task := range mock.Tasks {
		last, changed := l.lastSave(task, l.sitting(tx, task.Problem, true).Touched, mock.Deadline)
		late[task.Problem] = changed
		if last != nil {
			saves = append(saves, last)
		}
	}
	slices.SortFunc(saves, func(a, b *save) int { return a.at.Compare(b.at) })
	for _, s := range saves {
		draft(tx, mock, s.Task, s.source, s.at)
	}
	return late
}

// written returns a task's answer. If the file last worked on was left blank, that is
// the draft of one in another language, whose text on disk is too late.
func (l *Learner) written(tx *history.Tx, task Task, late []string) (file string, source []byte) {
	for i, each := range append([]Task{task}, task.Others...) {
		if each.Draft == "" || i > 0 && !slices.Contains(late, each.File) {
			continue
		}
		if source := tx.Source(each.Draft); !l.noAnswer(task.Problem, each.File, source) {
			return each.File, source
		}
	}
	return task.File, nil
}
