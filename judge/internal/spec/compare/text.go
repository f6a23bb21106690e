package compare

import (
	"fmt"
	"slices"
	"strings"

	"chalkboard/judge/internal/spec/value"
)

const blanks = " \t\r\v\f"

func isSpace(c byte) bool { return c == ' ' || '\t' <= c && c <= '\r' }

// next cuts the first token off a text. It is "" at the end.
func next(text string) (token, rest string) {
	start := 0
	for start < len(text) && isSpace(text[start]) {
		start++
	}
	end := start
	for end < len(text) && !isSpace(text[end]) {
		end++
	}
	return text[start:end], text[end:]
}

func tokens(line string) []string {
	var all []string
	for token, rest := next(line); token != ""; token, rest = next(rest) {
		all = append(all, token)
	}
	return all
}

// orderText drops blank lines at either end, and sorts what may come in any order.
func (r Rule) orderText(text string) string {
	text = strings.Trim(text, blanks+"\n")
	if r.Order == Exact {
		return text
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		words := tokens(line)
		if r.Order == AnyNested {
			slices.Sort(words)
		}
		lines[i] = strings.Join(words, " ")
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n")
}

func (r Rule) sameToken(expected, got string) bool {
	if expected == got || r.Tolerance == 0 {
		return expected == got
	}
	want, isNumber := value.ParseFloat(expected)
	have, gotNumber := value.ParseFloat(got)
	return isNumber && gotNumber && r.near(want, have)
}

// compareText walks both texts once, and keeps no copy of either.
func (r Rule) compareText(expected, got string) *Difference {
	expected, got = r.orderText(expected), r.orderText(got)
	if got == "" && expected != "" {
		return &Difference{Summary: "the output is empty"}
	}
	wantRest, haveRest := expected, got
	for line := 0; wantRest != "" || haveRest != ""; line++ {
		wantEnded, haveEnded := wantRest == "", haveRest == ""
		var want, have string
		want, wantRest, _ = strings.Cut(wantRest, "\n")
		have, haveRest, _ = strings.Cut(haveRest, "\n")
		d := r.compareLine(line, want, have)
		switch {
		case d == nil:
			continue
		case wantEnded:
			d.Summary = fmt.Sprintf("line %d is extra: the output has a token too many", line+1)
		case haveEnded:
			d.Summary = fmt.Sprintf("line %d is missing: the output ends early", line+1)
		}
		if len(want)+len(have) <= 2*rowWidth && strings.Contains(expected, "\n") {
			d.Rows = r.window("line ", 1, line, lineWindow(expected, line), lineWindow(got, line))
		}
		if d.Hint == "" && len(expected)+len(got) < 1<<20 && slices.Equal(tokens(expected), tokens(got)) {
			d.Hint = "the tokens are right, but the line breaks differ"
		}
		return d
	}
	return nil
}

func (r Rule) compareLine(line int, expected, got string) *Difference {
	wantRest, haveRest := expected, got
	for at := 0; ; at++ {
		var want, have, what string
		want, wantRest = next(wantRest)
		have, haveRest = next(haveRest)
		switch {
		case want == "" && have == "":
			return nil
		case r.sameToken(want, have):
			continue
		case want == "":
			what = "extra " + clip(have, 0) + ", a token too many"
		case have == "":
			what = clip(want, 0) + " is missing"
		default:
			what = differ(want, have)
		}
		return &Difference{
			Summary: fmt.Sprintf("line %d, token %d: %s", line+1, at+1, what),
			Hint:    hint(want, have),
			Rows:    r.window("token ", 1, at, tokenWindow(expected, at), tokenWindow(got, at)),
		}
	}
}

func lineWindow(text string, centre int) map[int]any {
	items, at := map[int]any{}, 0
	for line := range strings.Lines(text) {
		if at >= centre-reach {
			items[at] = raw(strings.Join(tokens(clip(line, 0)), " "))
		}
		if at++; at > centre+reach {
			break
		}
	}
	return items
}

func tokenWindow(line string, centre int) map[int]any {
	items := map[int]any{}
	for at := 0; at <= centre+reach; at++ {
		var token string
		if token, line = next(line); token != "" && at >= centre-reach {
			items[at] = raw(token)
		}
	}
	return items
}
