package value

import (
	"errors"
	"regexp"
	"regexp/syntax"
	"slices"
)

// pattern is a regular expression that a whole string must match.
type pattern struct {
	*regexp.Regexp
	program *syntax.Prog
}

func newPattern(text string) (*pattern, error) {
	const mostSteps = 4000
	tree, err := syntax.Parse(text, syntax.Perl|syntax.DotNL)
	if err != nil {
		return nil, err
	}
	p := &pattern{}
	if p.program, err = syntax.Compile(tree.Simplify()); err != nil || len(p.program.Inst) > mostSteps {
		return nil, errors.Join(err, errors.New("the pattern is too large"))
	}
	p.Regexp, err = regexp.Compile(`^(?s:` + text + `)$`)
	return p, err
}

// next lists the steps that read a character, or end the match, from a step on.
func (p *pattern) next(from uint32) (steps []uint32) {
	seen := map[uint32]bool{}
	for queue := []uint32{from}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if seen[at] {
			continue
		}
		switch seen[at] = true; p.program.Inst[at].Op {
		case syntax.InstAlt, syntax.InstAltMatch:
			queue = append(queue, p.program.Inst[at].Out, p.program.Inst[at].Arg)
		case syntax.InstCapture, syntax.InstNop, syntax.InstEmptyWidth:
			queue = append(queue, p.program.Inst[at].Out)
		case syntax.InstFail:
		default:
			steps = append(steps, at)
		}
	}
	return steps
}

// spell changes as few characters as it can on a walk through the pattern, and
// takes the nearest length that the pattern allows.
func (d *drawer) spell(s subject) []any {
	const slack = 64
	p, steps := s.pattern, s.pattern.program.Inst
	alphabet := d.alphabet(s.args[0].at, s.args[0].key+"[*]", " -~")
	reads, after := make([][]rune, len(steps)), make([][]uint32, len(steps))
	ends := [][]bool{make([]bool, len(steps))} // ends[n][step]: a match can end n characters on
	for at, step := range steps {
		if ends[0][at] = step.Op == syntax.InstMatch; len(step.Rune) > 0 {
			reads[at] = slices.DeleteFunc(slices.Clone(alphabet), func(r rune) bool { return !step.MatchRune(r) })
			after[at] = p.next(step.Out)
		}
	}
	for len(ends) <= len(s.items)+slack {
		last, row := ends[len(ends)-1], make([]bool, len(steps))
		for at := range steps {
			row[at] = len(reads[at]) > 0 && slices.ContainsFunc(after[at], func(to uint32) bool { return last[to] })
		}
		ends = append(ends, row)
	}
	options, length, allowed := p.next(uint32(p.program.Start)), -1, d.declared.of(&term{op: "len", key: "len(" + s.args[0].key + ")", wide: "len(" + s.args[0].wide + ")"})
	for n, row := range ends {
		if allowed.has(int64(n)) && (n <= len(s.items) || length < 0) && slices.ContainsFunc(options, func(at uint32) bool { return row[at] }) {
			length = n
		}
	}
	items := make([]any, max(length, 0))
	for i := range items {
		options = slices.DeleteFunc(slices.Clone(options), func(at uint32) bool { return !ends[length-i][at] })
		at, kept := options[d.Index(len(options))], false
		if i < len(s.items) {
			r, first := []rune(s.items[i].(string))[0], d.Index(len(options))
			for j := range options {
				if option := options[(first+j)%len(options)]; slices.Contains(reads[option], r) {
					at, kept, items[i] = option, true, s.items[i]
				}
			}
		}
		if !kept {
			items[i] = string(reads[at][d.Index(len(reads[at]))])
		}
		options = after[at]
	}
	return items
}
