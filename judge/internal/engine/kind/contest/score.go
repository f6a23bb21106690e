package contest

import (
	"fmt"
	"math"
	"path"
	"slices"

	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/engine/kind"
	"chalkboard/judge/internal/spec/casefile"
	"chalkboard/judge/internal/spec/problem"
)

// member is a group with what it holds, or else a run of cases.
type member struct {
	group   *problem.Group
	members []*member
	cases   []*casefile.Case
	total   int
}

// Score implements kind.Scorer.
func (k scored) Score(judge func(cases []*casefile.Case, keepGoing bool) []kind.Mark) (*verdict.Score, error) {
	p := k.Problem
	nodes := map[string]*member{}
	for i := range p.Groups {
		nodes[p.Groups[i].Name] = &member{group: &p.Groups[i]}
	}
	above := func(name string) *member {
		for name = path.Dir(name); nodes[name] == nil && name != path.Dir(name); {
			name = path.Dir(name)
		}
		if nodes[name] == nil {
			return nodes[problem.TopGroup]
		}
		return nodes[name]
	}
	for _, c := range p.Cases {
		node := above(c.Name)
		if n := len(node.members); n == 0 || node.members[n-1].group != nil {
			node.members = append(node.members, &member{})
		}
		last := node.members[len(node.members)-1]
		last.cases = append(last.cases, c)
		for node.total++; node != nodes[problem.TopGroup]; node.total++ {
			parent := above(node.group.Name)
			if node.total == 1 {
				parent.members = append(parent.members, node)
			}
			node = parent
		}
	}
	return (&grading{judge: judge, flawed: map[string]bool{}}).group(nodes[problem.TopGroup], true)
}

type grading struct {
	judge  func([]*casefile.Case, bool) []kind.Mark
	flawed map[string]bool // groups in which not every case passed
}

func (r *grading) group(node *member, run bool) (*verdict.Score, error) {
	g := node.group
	s := &verdict.Score{Group: g.Name, Max: g.Max, Total: node.total}
	run = run && !slices.ContainsFunc(g.Needs, func(name string) bool { return r.flawed[name] })
	started, accepted := run, 0
	var scores []float64
	count := func(ok bool, points float64) {
		if scores = append(scores, points); ok {
			accepted++
		}
		run = ok || g.KeepGoing
	}
	for _, m := range node.members {
		if m.group != nil {
			inner, err := r.group(m, run)
			if err != nil {
				return nil, err
			}
			if s.Groups, s.Passed = append(s.Groups, inner), s.Passed+inner.Passed; run && !m.group.Ignored {
				count(inner.Accepted, inner.Points)
			}
			continue
		}
		if !run {
			continue
		}
		marks := r.judge(m.cases, g.KeepGoing)
		for i := 0; i < len(m.cases) && run; i++ {
			var mark kind.Mark // a case that was not run did not pass
			if i < len(marks) {
				mark = marks[i]
			}
			points, err := pointsOf(g, mark)
			if err != nil {
				return nil, fmt.Errorf("case %s: %w", m.cases[i].Name, err)
			}
			if count(mark.Accepted, points); mark.Accepted {
				s.Passed++
			}
		}
	}
	r.flawed[g.Name] = s.Passed < s.Total
	s.Accepted = started && (accepted == len(scores) || g.Accept == "always" || g.Accept == "any" && accepted > 0)
	if s.Points = g.Rejected; s.Accepted {
		s.Points = math.Round(combine(g, scores, r.flawed[g.Name])*1e9) / 1e9 // so that thirds add up to the whole
	}
	if g.Max != nil && s.Points > *g.Max+1e-6 {
		return nil, fmt.Errorf("the group %s scored %g, above its maximum of %g", g.Name, s.Points, *g.Max)
	}
	return s, nil
}

func pointsOf(g *problem.Group, mark kind.Mark) (float64, error) {
	switch {
	case !mark.Accepted:
		return g.Rejected, nil
	case g.Ignored && g.Capped:
		return 0, nil
	case g.Combine == "pass-fail" && (mark.Score != nil || mark.Share != nil):
		return 0, fmt.Errorf("the validator gave a score, but the group %s is pass-fail", g.Name)
	case g.Combine == "pass-fail":
		return 0, nil
	case mark.Score != nil && g.Capped && (*mark.Score < 0 || g.Points != nil && *mark.Score > *g.Points+1e-9):
		return 0, fmt.Errorf("the validator gave the score %g, which is out of range", *mark.Score)
	case mark.Score != nil:
		return *mark.Score, nil
	case g.Points == nil:
		return 0, fmt.Errorf("the validator wrote no score.txt, and the group %s gives a case no points of its own", g.Name)
	case mark.Share != nil:
		return *mark.Share * *g.Points, nil
	}
	return *g.Points, nil
}

func combine(g *problem.Group, scores []float64, flawed bool) (points float64) {
	switch {
	case len(scores) == 0, g.Combine == "pass-fail" && flawed:
		return 0
	case g.Combine == "pass-fail":
		return *g.Max
	case g.Combine == "min":
		return slices.Min(scores)
	case g.Combine == "max":
		return slices.Max(scores)
	}
	for _, score := range scores {
		points += score
	}
	if g.Combine == "avg" {
		points /= float64(len(scores))
	}
	return points
}
