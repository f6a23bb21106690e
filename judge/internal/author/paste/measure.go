package paste

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"chalkboard/judge/internal/value"
)

// measure is something that a constraint can bound.
type measure struct {
	param  *value.Param
	bounds **value.Range // its Range, Len or InnerLen
}

// measures finds what a term such as nums[i], s.length or Node.val stands for.
func (c *limiter) measures(term string) []measure {
	term = lenCall().ReplaceAllString(strings.TrimSpace(term), "$1.length")
	found := slices.Clone(c.aliases[term])
	m := subject().FindStringSubmatch(term)
	if m == nil {
		return found
	}
	indices, length := strings.Count(m[2], "["), m[3] != "" && m[3] != ".val"
	for _, p := range c.params {
		spelled := p.Type.String()
		switch kind := p.Type.Kind; {
		case p.Name != m[1] && (!strings.EqualFold(m[1], "Node") || kind != value.ListNode && kind != value.TreeNode):
		case length && indices == 0:
			found = append(found, measure{p, &p.Len})
		case length && indices == 1:
			found = append(found, measure{p, &p.InnerLen})
		case !length && indices >= strings.Count(spelled, "[")+strings.Count(spelled, "<"):
			found = append(found, measure{p, &p.Range})
		}
	}
	return found
}

// number reads a bound. Where other exponents kept their mark, 104 may be just that.
func (c *limiter) number(text string) (int64, error) {
	n, guess, ok := number(text)
	switch {
	case !ok:
		return 0, errUnread
	case guess != "" && c.powers:
		return 0, fmt.Errorf("not checked, because one could read %s", guess)
	case guess != "":
		c.guesses = append(c.guesses, guess)
	}
	return n, nil
}

// chain applies 1 <= a, b <= 100, and the outer bounds of 1 <= k <= n <= 100.
func (c *limiter) chain(text string) error {
	terms, signs := comparison().Split(text, -1), comparison().FindAllString(text, -1)
	last := len(terms) - 1
	if last < 2 {
		return errUnread
	}
	lo, badLo := c.number(terms[0])
	hi, badHi := c.number(terms[last])
	if err := cmp.Or(badLo, badHi); err != nil {
		return err
	}
	var outcome error
	if last > 2 {
		outcome = errPartly
	}
	for _, term := range separator().Split(strings.Join(terms[1:last], ","), -1) {
		found := c.measures(term)
		if len(found) == 0 {
			return errUnread
		}
		for _, m := range found {
			r := value.Range{Min: lo, Max: hi}
			openLo, openHi := signs[0] == "<", signs[last-1] == "<"
			if m.bounds == &m.param.Range && m.param.Type.Leaf().Kind == value.Double && (openLo || openHi) {
				openLo, openHi, outcome = false, false, errPartly
			}
			if openLo {
				r.Min++
			}
			if openHi {
				r.Max--
			}
			if err := c.bound(m, r); err != nil {
				return err
			}
		}
	}
	return outcome
}

func (c *limiter) bound(m measure, r value.Range) error {
	if old := *m.bounds; old != nil {
		r = value.Range{Min: max(r.Min, old.Min), Max: min(r.Max, old.Max)}
	}
	p := m.param
	if r.Min > r.Max {
		return errUnread
	}
	if leaf := p.Type.Leaf().Kind; m.bounds == &p.Range && leaf != value.Long && leaf != value.Double && (r.Min < math.MinInt32 || r.Max > math.MaxInt32) {
		if !c.narrow[p] {
			return fmt.Errorf("not checked, because %s has 32 bits", p.Name)
		}
		p.Type = withLeaf(p.Type, value.Type{Kind: value.Long})
	}
	*m.bounds = &r
	return nil
}

// equate applies pairs[i].length == 2, or learns a name from n == nums.length.
func (c *limiter) equate(terms []string) error {
	var same []measure
	var names []string
	var exactly *value.Range
	for _, term := range terms {
		term = strings.TrimSpace(term)
		found := c.measures(term)
		if n, err := c.number(term); err == nil {
			exactly = &value.Range{Min: n, Max: n}
		} else if word().FindString(term) == term {
			names = append(names, term)
		} else if len(found) == 0 {
			return errUnread
		}
		same = append(same, found...)
	}
	if len(terms) < 2 || len(same) == 0 {
		return errUnread
	}
	for _, m := range same {
		if exactly != nil {
			if err := c.bound(m, *exactly); err != nil {
				return err
			}
		} else if m.bounds == &m.param.InnerLen {
			m.param.Rectangular = true
		}
	}
	for _, name := range names {
		c.aliases[name] = same
	}
	if len(same) > 1 && exactly == nil {
		return errPartly // they share their bounds, but nothing holds them equal
	}
	return nil
}
