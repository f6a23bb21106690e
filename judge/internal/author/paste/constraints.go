package paste

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"chalkboard/judge/internal/value"
)

// limiter puts constraints into a signature.
type limiter struct {
	*reader
	params  []*value.Param
	aliases map[string][]measure // n, after n == nums.length
	powers  bool                 // some exponent survived the copy
	guesses []string             // about the constraint in hand
}

var (
	errUnread = errors.New("not checked")
	errPartly = errors.New("checked only in part")
)

// readConstraints takes each constraint that is plain and that the examples
// obey, and says what it did with the rest.
func (r *reader) readConstraints() {
	const most = 100
	c := &limiter{reader: r, aliases: map[string][]measure{}}
	lists := [][]value.Param{r.Signature.Params}
	for _, method := range r.Signature.Methods {
		lists = append(lists, method.Params)
	}
	for _, list := range lists {
		for i := range list {
			c.params = append(c.params, &list[i])
		}
	}
	c.powers = slices.ContainsFunc(r.limits, func(l line) bool { return strings.Contains(plainMath(l.plain), "^") })
	// Equations go first, since n == nums.length may follow the bounds on n.
	bounds := func(l line) int { return min(strings.Count(plainMath(l.plain), "<"), 1) }
	slices.SortStableFunc(r.limits[:min(most, len(r.limits))], func(a, b line) int { return bounds(a) - bounds(b) })
	for i, l := range r.limits {
		text, err := plainMath(l.plain), errUnread
		if c.guesses = nil; i < most {
			err = c.try(text)
		}
		if len(c.guesses) > 0 && (err == nil || errors.Is(err, errPartly)) {
			r.doubt(l.number, "read %s, since copying flattens exponents: %s", strings.Join(slices.Compact(c.guesses), " and "), text)
		}
		if err != nil {
			r.doubt(l.number, "%v: %s", err, text)
			r.Unchecked = append(r.Unchecked, text)
		}
	}
}

// try applies a constraint, and takes it back if it does not hold.
func (c *limiter) try(text string) error {
	saved, calls := make([]value.Param, len(c.params)), c.Signature.Calls
	for i, p := range c.params {
		saved[i] = *p
	}
	err := c.apply(text)
	if c.Signature.Validate() != nil {
		err = errUnread
	}
	for i := 0; i < len(c.args) && (err == nil || errors.Is(err, errPartly)); i++ {
		if c.Signature.Check(c.args[i]) != nil {
			err = fmt.Errorf("not checked, because example %d breaks it", i+1)
		}
	}
	if err != nil && !errors.Is(err, errPartly) {
		for i, p := range c.params {
			*p = saved[i]
		}
		c.Signature.Calls = calls
	}
	return err
}

var (
	nodeCount  = lazy(`(?i)^the number of (?:the )?nodes in (?:the|each|both) (?:linked |binary )?(?:list|tree)s? (?:is|will be) (?:in the range \[(.+), ?(.+)\]|(\w+))$`)
	callCount  = lazy(`(?i)^at most (.+?) calls,? (?:in total,? )?will be made(.*)$`)
	consists   = lazy(`^(.+?) (?:only )?(?:consists? (?:only )?of|contains? only|only contains?|(?:is|are) (?:made|composed) of|(is|are)) (.+)$`)
	twoValues  = lazy(`^(?:either )?(-?\d+) or (-?\d+)$`)
	unique     = lazy(`(?i)^all (?:the )?(?:integers|values|elements|numbers|strings) (?:of|in) (\w+) are (?:unique|distinct)$`)
	ascending  = lazy(`(?i)^(?:both )?(.+?) (?:is|are) sorted in (?:non-decreasing|ascending) order$`)
	comparison = lazy(`<=?`)
)

func (c *limiter) apply(text string) error {
	if m := nodeCount().FindStringSubmatch(text); m != nil && m[3] != "" {
		return c.equate([]string{m[3], "Node.length"})
	} else if m != nil {
		return c.chain(m[1] + "<= Node.length <=" + m[2])
	}
	if m := callCount().FindStringSubmatch(text); m != nil {
		return c.limitCalls(m[1], m[2])
	}
	if name := group(unique, text); name != "" {
		return c.each(name, false, func(p *value.Param) { p.Distinct = true })
	}
	if names := group(ascending, text); names != "" {
		return c.each(names, false, func(p *value.Param) { p.Sorted = true })
	}
	if m := consists().FindStringSubmatch(text); m != nil {
		if two := twoValues().FindStringSubmatch(m[3]); two != nil {
			lo, _, _ := number(two[1])
			if hi, _, _ := number(two[2]); hi == lo+1 {
				return c.chain(two[1] + "<=" + m[1] + "<=" + two[2])
			}
		} else if chars := alphabet(m[3]); chars != "" {
			return c.each(m[1], true, func(p *value.Param) { p.Chars = chars })
		}
		return errUnread
	}
	if strings.Contains(text, "<") {
		return c.chain(text)
	}
	return c.equate(strings.Split(strings.ReplaceAll(text, "==", "="), "="))
}

var (
	separator = lazy(`\s*,\s*(?:and\s+)?|\s+and\s+`)
	subject   = lazy(`^(\w+)((?:\[[a-z]\])*)(\.(?:length|size)(?:\(\))?|\.val)?$`)
	lenCall   = lazy(`^len\((.*)\)$`)
)

// each changes every parameter in a list such as "s and words[i]".
func (c *limiter) each(list string, indexed bool, change func(*value.Param)) error {
	for _, item := range separator().Split(list, -1) {
		m, found := subject().FindStringSubmatch(item), false
		for _, p := range c.params {
			if m != nil && m[3] == "" && p.Name == m[1] && (indexed || m[2] == "" && p.Type.Kind >= value.String && p.Type.Kind != value.TreeNode) {
				change(p)
				found = true
			}
		}
		if !found {
			return errUnread
		}
	}
	return nil
}

// limitCalls applies a bound on the calls to all the methods together.
func (c *limiter) limitCalls(count, methods string) error {
	words, named := word().FindAllString(methods, -1), 0
	for _, method := range c.Signature.Methods {
		if slices.Contains(words, method.Name) {
			named++
		}
	}
	n, err := c.number(count)
	if err != nil || n < 1 || slices.Contains(words, "each") || named > 0 && named < len(c.Signature.Methods) {
		return cmp.Or(err, errUnread)
	}
	c.Signature.Calls = &value.Range{Min: 1, Max: n}
	return nil
}
