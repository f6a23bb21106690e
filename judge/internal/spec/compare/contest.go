package compare

import (
	"fmt"
	"math"
	"strings"

	"chalkboard/judge/internal/spec/value"
)

// Contest compares as the default validator of the ICPC package format does:
// token by token, whatever the lines and the letter case.
type Contest struct {
	caseSensitive, spaceSensitive bool
	absolute, relative            float64 // negative when not set
}

// ParseContest reads that validator's flags.
func ParseContest(flags []string) (Contest, error) {
	c := Contest{absolute: -1, relative: -1}
	for i := 0; i < len(flags); i++ {
		switch flag := flags[i]; flag {
		case "case_sensitive":
			c.caseSensitive = true
		case "space_change_sensitive":
			c.spaceSensitive = true
		case "float_tolerance", "float_absolute_tolerance", "float_relative_tolerance":
			tolerance, ok := 0.0, false
			if i++; i < len(flags) {
				tolerance, ok = value.ParseFloat(flags[i])
			}
			if !ok || tolerance < 0 {
				return c, fmt.Errorf("%s needs a tolerance after it, such as 1e-6", flag)
			}
			if flag != "float_relative_tolerance" {
				c.absolute = tolerance
			}
			if flag != "float_absolute_tolerance" {
				c.relative = tolerance
			}
		default:
			return c, fmt.Errorf("the default validator has no flag %q", flag)
		}
	}
	return c, nil
}

// Compare returns nil if got is a right answer.
func (c Contest) Compare(expected, got string) *Difference {
	for wantRest, haveRest := expected, got; ; {
		want, wantAfter := next(wantRest)
		have, haveAfter := next(haveRest)
		wantSpace, haveSpace := wantRest[:len(wantRest)-len(wantAfter)-len(want)], haveRest[:len(haveRest)-len(haveAfter)-len(have)]
		var what string
		switch {
		case want != "" && have == "" && len(haveRest) == len(got):
			return &Difference{Summary: "the output is empty"}
		case want != "" && have == "":
			return &Difference{Summary: "the output ends early: " + clip(want, 0) + " is missing"}
		case want == "" && have != "":
			what = "extra " + clip(have, 0) + ", a token too many"
		case c.spaceSensitive && wantSpace != haveSpace:
			what = fmt.Sprintf("the spacing must match exactly: expected %q, got %q", clip(wantSpace, 0), clip(haveSpace, 0))
		case want == "":
			return nil
		case c.same(want, have):
			wantRest, haveRest = wantAfter, haveAfter
			continue
		default:
			what = differ(want, have)
		}
		before := got[:len(got)-len(haveAfter)-len(have)]
		at := 1
		for range strings.FieldsSeq(before[strings.LastIndexByte(before, '\n')+1:]) {
			at++
		}
		return &Difference{Summary: fmt.Sprintf("line %d, token %d: %s", strings.Count(before, "\n")+1, at, what), Hint: hint(want, have)}
	}
}

func (c Contest) same(expected, got string) bool {
	if expected == got {
		return true
	}
	if c.absolute >= 0 || c.relative >= 0 {
		if want, isNumber := value.ParseFloat(expected); isNumber {
			have, gotNumber := value.ParseFloat(got)
			off := math.Abs(want - have)
			return gotNumber && (off <= c.absolute || c.relative >= 0 && off <= c.relative*math.Abs(want))
		}
	}
	if c.caseSensitive || len(expected) != len(got) {
		return false
	}
	// Only ASCII letters fold, so strings.EqualFold would accept too much.
	for i := range len(expected) {
		if lower := expected[i] | 0x20; expected[i] != got[i] && (lower < 'a' || lower > 'z' || lower != got[i]|0x20) {
			return false
		}
	}
	return true
}
