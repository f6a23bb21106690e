package batch

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/growth"
	"chalkboard/judge/internal/verdict"
)

// Standings is a run, and the same by candidate, the best first.
type Standings struct {
	*engine.Run
	Candidates []*Candidate `json:"candidates"`
}

// Candidate is one row.
type Candidate struct {
	Name    string    `json:"name"`
	Rank    int       `json:"rank,omitempty"` // absent if nothing of theirs got a verdict
	Solved  int       `json:"solved"`
	Answers []*Answer `json:"answers"` // one for each problem

	share float64 // of the cases passed, summed over the problems
}

// Answer is a candidate's best result on a problem, or the reason for none.
type Answer struct {
	Problem  string         `json:"problem"`
	Solution string         `json:"solution"`
	Verdict  string         `json:"verdict"` // or "skipped"
	Passed   int            `json:"passed"`
	Total    int            `json:"total"`
	Note     string         `json:"note,omitempty"`
	Growth   *growth.Report `json:"growth,omitempty"`

	Result *engine.Result `json:"-"`
	Skip   *engine.Skip   `json:"-"`
	Job    engine.Job     `json:"-"`
	Whole  string         `json:"-"` // the zip or folder to judge again, where the file alone will not do
}

// NoAnswer is the note on a problem that a candidate left out.
const NoAnswer = "no answer was found"

// Merit orders the results of one problem. The count of one that the judge failed on means nothing.
func Merit(v verdict.Verdict, passed int) int {
	switch v {
	case verdict.JE:
		return -2
	case verdict.CE:
		return -1
	case verdict.AC:
		return 1<<30 + passed
	}
	return passed
}

// Complexity words the classes that were measured, or gives "". The report may be nil.
func Complexity(r *growth.Report) (time, memory string) {
	spell := func(f growth.Finding) string {
		var words []string
		for _, class := range f.Classes {
			words = append(words, "O("+growth.Spell(class)+")")
		}
		return strings.Join(words, " or ")
	}
	if r == nil || r.Failure != nil && r.Failure.Verdict != verdict.TLE && r.Failure.Verdict != verdict.MLE { // a wrong answer may be quick for the wrong reason
		return "", ""
	}
	return spell(r.Time), spell(r.Memory)
}

// NewStandings ranks candidates by problems solved, and then by the share of cases
// passed. Each answer has its Result or its Skip.
func NewStandings(run *engine.Run, candidates []*Candidate) *Standings {
	for _, c := range candidates {
		judged := false
		for _, a := range c.Answers {
			r := a.Result
			if r == nil {
				a.Solution, a.Verdict, a.Note = a.Skip.Solution, "skipped", a.Skip.Reason
				continue
			}
			a.Solution, a.Verdict, a.Passed, a.Total = r.Solution, r.Verdict.String(), r.Passed, r.Total
			if r.Verdict == verdict.AC {
				c.Solved++
			}
			if r.Verdict != verdict.JE {
				judged, c.share = true, c.share+float64(r.Passed)/float64(max(r.Total, 1))
			}
		}
		if !judged {
			c.share = -1
		}
	}
	order := func(a, b *Candidate) int {
		return cmp.Or(cmp.Compare(b.Solved, a.Solved), cmp.Compare(b.share, a.share))
	}
	slices.SortStableFunc(candidates, func(a, b *Candidate) int { return cmp.Or(order(a, b), cmp.Compare(a.Name, b.Name)) })
	for i, c := range candidates {
		if i > 0 && order(candidates[i-1], c) == 0 {
			c.Rank = candidates[i-1].Rank
		} else if c.share >= 0 {
			c.Rank = i + 1
		}
	}
	for i, place := range Rank(run.Results) {
		run.Results[i] = place.Result
	}
	return &Standings{run, append([]*Candidate{}, candidates...)}
}

// Standings takes the run of the batch's Jobs. Of one answer's several jobs, it keeps the best.
func (b *Batch) Standings(run *engine.Run) *Standings {
	type key struct{ slug, path string }
	judged := map[key]Answer{}
	for _, r := range run.Results {
		judged[key{r.Problem, r.Solution}] = Answer{Result: r}
	}
	for _, s := range run.Skipped {
		judged[key{s.Problem, s.Solution}] = Answer{Skip: s}
	}
	run.Results, run.Skipped = []*engine.Result{}, []*engine.Skip{}
	var candidates []*Candidate
	for _, e := range b.entrants {
		c := &Candidate{Name: e.name}
		for i, task := range b.Tasks {
			var answers []*Answer
			for _, d := range e.answers[i] {
				var tries []*Answer
				for _, attempt := range d {
					a := judged[key{task.Slug, attempt.job.Solution.Path}]
					a.Job, a.Whole = attempt.job, attempt.whole
					tries = append(tries, &a)
				}
				a := best(tries)
				if answers = append(answers, a); a.Result != nil {
					run.Results = append(run.Results, a.Result)
				} else {
					run.Skipped = append(run.Skipped, a.Skip)
				}
			}
			c.Answers = append(c.Answers, e.answer(task, answers, e.skips[i]))
		}
		candidates = append(candidates, c)
	}
	run.Skipped = append(run.Skipped, b.Skipped...)
	return NewStandings(run, candidates)
}

func (e *entrant) answer(task Task, answers []*Answer, skip *engine.Skip) *Answer {
	if len(answers) == 0 {
		return &Answer{Problem: task.Slug, Skip: cmp.Or(skip, &engine.Skip{Problem: task.Slug, Solution: e.name, Reason: NoAnswer})}
	}
	a := best(answers)
	var notes, helpers []string
	if a.Problem = task.Slug; len(answers) > 1 {
		notes = append(notes, fmt.Sprintf("the best of %d answers", len(answers)))
	}
	for _, f := range a.Job.Solution.Files {
		helpers = append(helpers, path.Base(f.Path))
	}
	if len(helpers) > 3 {
		notes = append(notes, fmt.Sprintf("with %d more files", len(helpers)))
	} else if len(helpers) > 0 {
		notes = append(notes, "with "+strings.Join(helpers, ", "))
	}
	if skip != nil {
		notes = append(notes, skip.Error())
	}
	a.Note = strings.Join(notes, "; ")
	return a
}

func best(answers []*Answer) *Answer {
	merit := func(a *Answer) (merit int, time engine.Millis) {
		if a.Result == nil {
			return -3, 0
		}
		return Merit(a.Result.Verdict, a.Result.Passed), a.Result.TotalCPU
	}
	return slices.MaxFunc(answers, func(a, b *Answer) int {
		mine, myTime := merit(a)
		theirs, theirTime := merit(b)
		return cmp.Or(cmp.Compare(mine, theirs), cmp.Compare(theirTime, myTime))
	})
}
