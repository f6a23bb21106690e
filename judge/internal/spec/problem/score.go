package problem

import (
	"fmt"
	"math"
	"path"
	"slices"

	"chalkboard/judge/internal/spec/casefile"
)

// TopGroup is the name of the group that holds all others.
const TopGroup = "."

// Group scores the cases and groups whose names begin with its name and a slash.
type Group struct {
	Name      string    `yaml:"name"`
	Combine   Combine   `yaml:"combine,omitempty"`
	Accept    Accepting `yaml:"accept,omitempty"`
	Points    *float64  `yaml:"points,omitempty"`   // of an accepted case; without it the validator must give a score
	Rejected  float64   `yaml:"rejected,omitempty"` // the score of a rejected case, and of the group if it is rejected
	Max       *float64  `yaml:"max,omitempty"`
	Capped    bool      `yaml:"capped,omitempty"`     // the validator may give a case no more than Points
	KeepGoing bool      `yaml:"keep_going,omitempty"` // past a rejected member
	Ignored   bool      `yaml:"ignored,omitempty"`    // it is run, but counts for nothing in the group above
	Needs     []string  `yaml:"needs,omitempty,flow"` // earlier groups, every case of which must pass
}

// Combine makes one score of those of a group's members. The zero value sums.
type Combine string

// UnmarshalText implements encoding.TextUnmarshaler.
func (c *Combine) UnmarshalText(text []byte) error {
	return oneOf(c, text, "sum", "avg", "min", "max", "pass-fail")
}

// Accepting says how many members a group needs accepted. The zero value is all.
type Accepting string

// UnmarshalText implements encoding.TextUnmarshaler.
func (a *Accepting) UnmarshalText(text []byte) error { return oneOf(a, text, "all", "any", "always") }

// CheckGroups refuses groups that cannot be scored.
func (m *Manifest) CheckGroups() error {
	seen := map[string]bool{}
	for _, g := range m.Groups {
		if g.Name == "" || seen[g.Name] {
			return fmt.Errorf("each group needs a name of its own, not %q", g.Name)
		}
		if g.Combine == "pass-fail" && g.Max == nil {
			return fmt.Errorf("the group %s is pass-fail, so it needs a maximum score", g.Name)
		}
		for _, name := range g.Needs {
			if !seen[name] {
				return fmt.Errorf("the group %s needs %q, which is no earlier group", g.Name, name)
			}
		}
		seen[g.Name] = true
	}
	if len(m.Groups) > 0 && !seen[TopGroup] {
		return fmt.Errorf("one group must be named %q, and holds the others", TopGroup)
	}
	return nil
}

// Mark is what scoring needs to know of a judged case.
type Mark struct {
	Accepted bool
	Score    *float64 // from the validator
	Share    *float64 // of the case's points, from the validator
}

// Score is what a solution earned in a group.
type Score struct {
	Group    string   `json:"group"`
	Points   float64  `json:"points"`
	Max      *float64 `json:"max,omitempty"`
	Accepted bool     `json:"accepted"` // by the group's own rule
	Passed   int      `json:"passed"`
	Total    int      `json:"total"`
	Groups   []*Score `json:"groups,omitempty"`
}

// member is a group with what it holds, or else a run of cases.
type member struct {
	group   *Group
	members []*member
	cases   []*casefile.Case
	total   int
}

// Grade scores a solution. It asks judge for the marks of just those cases that
// can still matter, in order; unless keepGoing, judge may stop at a rejection.
// An error is the problem's own failure.
func (p *Problem) Grade(judge func(cases []*casefile.Case, keepGoing bool) []Mark) (*Score, error) {
	nodes := map[string]*member{}
	for i := range p.Groups {
		nodes[p.Groups[i].Name] = &member{group: &p.Groups[i]}
	}
	above := func(name string) *member {
		for name = path.Dir(name); nodes[name] == nil && name != path.Dir(name); {
			name = path.Dir(name)
		}
		if nodes[name] == nil {
			return nodes[TopGroup]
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
		for node.total++; node != nodes[TopGroup]; node.total++ {
			parent := above(node.group.Name)
			if node.total == 1 {
				parent.members = append(parent.members, node)
			}
			node = parent
		}
	}
	return (&grading{judge: judge, flawed: map[string]bool{}}).group(nodes[TopGroup], true)
}

type grading struct {
	judge  func([]*casefile.Case, bool) []Mark
	flawed map[string]bool // groups in which not every case passed
}

func (r *grading) group(node *member, run bool) (*Score, error) {
	g := node.group
	s := &Score{Group: g.Name, Max: g.Max, Total: node.total}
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
			var mark Mark // a case that was not run did not pass
			if i < len(marks) {
				mark = marks[i]
			}
			points, err := g.pointsOf(mark)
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
		s.Points = math.Round(g.combine(scores, r.flawed[g.Name])*1e9) / 1e9 // so that thirds add up to the whole
	}
	if g.Max != nil && s.Points > *g.Max+1e-6 {
		return nil, fmt.Errorf("the group %s scored %g, above its maximum of %g", g.Name, s.Points, *g.Max)
	}
	return s, nil
}

func (g *Group) pointsOf(mark Mark) (float64, error) {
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

func (g *Group) combine(scores []float64, flawed bool) (points float64) {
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
