package batch

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/run/driver"
	"chalkboard/judge/internal/spec/problem"
)

// entrant is a candidate before the judging.
type entrant struct {
	name    string
	answers [][]draft      // by task
	skips   []*engine.Skip // by task: why there may be no answer
}

// draft is one answer. It has several jobs where a function comes with a program
// that calls it, since only judging them tells which was meant.
type draft []attempt

type attempt struct {
	job   engine.Job
	whole string // the zip or folder to name, where the file alone cannot be judged
}

func (b *Batch) newEntrant(name string) *entrant {
	e := &entrant{name, make([][]draft, len(b.Tasks)), make([]*engine.Skip, len(b.Tasks))}
	b.entrants = append(b.entrants, e)
	return e
}

func (b *Batch) attempt(task int, s *source, helpers []*source) attempt {
	a := attempt{engine.Job{Problem: b.Tasks[task], Solution: s.solution(helpers), Options: b.Options}, s.zip}
	if len(helpers) > 0 {
		a.whole = cmp.Or(s.zip, filepath.Dir(s.shown))
		if a.job.As == "" && s.parts[task].Entry && !s.parts[task].Solves {
			a.job.As = driver.Program // a helper may do its reading
		}
	}
	b.Jobs = append(b.Jobs, a.job)
	return a
}

// skip records why a task has no answer. Only a failure changes the exit code.
func (b *Batch) skip(e *entrant, task int, path, reason string, failure bool) {
	skip := &engine.Skip{Problem: b.Tasks[task].Ref, Solution: path, Role: problem.Candidate, Reason: reason, NotStarted: !failure}
	b.Skipped, e.skips[task] = append(b.Skipped, skip), cmp.Or(e.skips[task], skip)
}

func (f *file) unusable() string {
	if f.err != nil {
		return reasonOf(f.err)
	}
	return NoLanguage(f.shown).What
}

// renamed returns the name of the source file that a note such as fay.py.txt was saved from, or "".
func (b *Batch) renamed(f *file) string {
	if name := strings.TrimSuffix(filepath.Base(f.shown), filepath.Ext(f.shown)); b.Library.IsSource(name) {
		return name
	}
	return ""
}

func (b *Batch) skipRenamed(e *entrant, task int, f *file) {
	b.skip(e, task, f.shown, fmt.Sprintf("it is saved as %s; to judge it, save it as plain text named %s", filepath.Ext(f.shown), b.renamed(f)), true)
}

// enterLoose accounts for every file at the top of the folder, so that nobody drops out unseen.
func (b *Batch) enterLoose(p *fileSet) {
	b.LeftOut = append(b.LeftOut, b.enterEach(p)...)
	for _, f := range p.notes {
		switch {
		case b.renamed(f) != "":
			b.skipRenamed(b.newEntrant(f.name), max(b.namedFor(f), 0), f)
		case isPaperwork(f.name):
			b.LeftOut = append(b.LeftOut, f.shown)
		default:
			b.skip(b.newEntrant(f.name), max(b.namedFor(f), 0), f.shown, "it is no source file", false)
		}
	}
}

// enterEach makes a candidate of each file, but for the helpers and tests of the others. It returns those tests.
func (b *Batch) enterEach(p *fileSet) (tests []string) {
	sources, taken := b.sourcesOf(p), map[*file]bool{}
	isAnswer := func(s *source) bool {
		return b.EachFile || slices.ContainsFunc(s.parts, func(p driver.Part) bool { return p.Solves || p.Entry })
	}
	helpers, byFile, parts := map[*source][]*source{}, map[*file]*source{}, slices.DeleteFunc(slices.Clone(sources), isAnswer)
	for _, s := range sources {
		byFile[s.file] = s
		if s.language == nil || b.EachFile {
			continue
		}
		if s.isTest() && len(s.helpers(sources)) > 0 {
			taken[s.file], tests = true, append(tests, s.shown)
		} else if isAnswer(s) {
			helpers[s] = s.helpers(parts)
			for _, h := range helpers[s] {
				taken[h.file] = true
			}
		}
	}
	for _, f := range p.files {
		if !taken[f] {
			b.enterFile(f, byFile[f], helpers[byFile[f]])
		}
	}
	return tests
}

func (b *Batch) enterFile(f *file, s *source, helpers []*source) {
	e := b.newEntrant(f.name)
	if b.EachFile {
		e.name = f.shown
	}
	if s == nil || s.language == nil {
		b.skip(e, max(b.namedFor(f), 0), f.shown, f.unusable(), true)
		return
	}
	solvesOne, found := slices.ContainsFunc(s.parts, func(p driver.Part) bool { return p.Solves }), false
	for task := range b.Tasks {
		if b.solves(s, task) || !solvesOne && b.mayAnswer(f, task) {
			e.answers[task], found = []draft{{b.attempt(task, s, helpers)}}, true
		}
	}
	if !found {
		b.skip(e, 0, f.shown, noProblemFound, true)
	}
}

const noProblemFound = "it defines no problem's function, and its path names no problem"

// enter makes one candidate of a folder or a zip.
func (b *Batch) enter(p *fileSet, name string) {
	if b.EachFile && len(p.files) > 0 {
		b.enterEach(p)
		return
	}
	e, sources, used := b.newEntrant(name), b.sourcesOf(p), map[*file]bool{}
	work := slices.DeleteFunc(slices.Clone(sources), func(s *source) bool { return s.starter || s.isTest() })
	if !slices.ContainsFunc(work, func(s *source) bool { return s.language != nil }) { // a take-home may itself be called a test
		work = slices.DeleteFunc(slices.Clone(sources), func(s *source) bool { return s.starter })
	}
	for _, s := range sources {
		used[s.file] = s.language == nil || !slices.Contains(work, s)
	}
	for task := range b.Tasks {
		e.answers[task] = b.drafts(task, work, used, func(s *source, helpers []*source) bool {
			reads := slices.ContainsFunc(append(helpers, s), func(s *source) bool { return s.parts[task].Reads })
			return b.solves(s, task) || s.parts[task].Entry && reads && b.mayAnswer(s.file, task)
		})
	}
	for task := range b.Tasks {
		if len(e.answers[task]) == 0 { // judge the files that are left, so that the verdict says what they lack
			spare := slices.DeleteFunc(slices.Clone(work), func(s *source) bool { return used[s.file] || !b.mayAnswer(s.file, task) })
			if all := slices.Concat(b.drafts(task, work, used, func(s *source, _ []*source) bool { return slices.Contains(spare, s) })...); len(all) > 0 {
				e.answers[task] = []draft{all}
			}
		}
	}
	b.explain(e, p, sources, used)
}

// drafts finds the answers to a task, and marks the files that they use.
func (b *Batch) drafts(task int, work []*source, used map[*file]bool, isAnswer func(s *source, helpers []*source) bool) (drafts []draft) {
	var members [][]*source // of each draft
	helpers := map[*source][]*source{}
	for _, s := range work {
		if s.language == nil {
			continue
		}
		helpers[s] = s.helpers(work)
		if !isAnswer(s, slices.Clip(helpers[s])) {
			continue
		}
		for _, part := range append(slices.Clip(helpers[s]), s) {
			used[part.file] = true
		}
		linked := func(other *source) bool {
			return slices.Contains(helpers[s], other) || slices.Contains(helpers[other], s)
		}
		i := slices.IndexFunc(members, func(group []*source) bool { return slices.ContainsFunc(group, linked) })
		if i < 0 {
			i, members, drafts = len(drafts), append(members, nil), append(drafts, nil)
		}
		members[i], drafts[i] = append(members[i], s), append(drafts[i], b.attempt(task, s, helpers[s]))
	}
	return drafts
}

// explain accounts for what could not be read, and for each task with no answer.
func (b *Batch) explain(e *entrant, p *fileSet, sources []*source, used map[*file]bool) {
	for _, f := range p.files {
		if f.err != nil {
			b.skip(e, max(b.namedFor(f), 0), f.shown, f.unusable(), true)
		}
	}
	for task := range b.Tasks {
		if len(e.answers[task]) > 0 || e.skips[task] != nil {
			continue
		}
		spare := slices.IndexFunc(sources, func(s *source) bool { return !used[s.file] })
		foreign := slices.IndexFunc(p.files, func(f *file) bool {
			return f.err == nil && !b.Library.IsSource(f.shown) && (b.mayAnswer(f, task) || len(sources) == 0)
		})
		renamed := slices.IndexFunc(p.notes, func(f *file) bool { return b.renamed(f) != "" && (b.mayAnswer(f, task) || len(sources) == 0) })
		switch {
		case renamed >= 0:
			b.skipRenamed(e, task, p.notes[renamed])
		case foreign >= 0:
			b.skip(e, task, p.files[foreign].shown, p.files[foreign].unusable(), true)
		case spare >= 0:
			b.skip(e, task, sources[spare].shown, noProblemFound, true)
		case slices.ContainsFunc(sources, func(s *source) bool { return s.starter && s.parts[task].Solves }):
			b.skip(e, task, p.path, "not started", false)
		default:
			b.skip(e, task, p.path, NoAnswer, false)
		}
	}
}
