package paste

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"chalkboard/judge/internal/base/fault"
)

// head is the declaration of a function, with its types still as the language spells them.
type head struct {
	file        string
	line        int
	owner, name string
	params      []variable
	returns     string // "" if the language does not say
	changes     string // the parameter that it is said to change in place

	method, private                 bool
	snake, sized, charless, capital bool // as in its dialect
}

type variable struct{ name, spelled string }

func (h head) errorf(format string, args ...any) *fault.Error {
	return fault.Input(format, args...).At(h.file, h.line)
}

// parseHead reads one declaration in any of the languages.
func parseHead(text string) (h head, ok bool) {
	d, m := firstMatch(text, func(d *dialect) *regexp.Regexp { return d.Head })
	if d == nil {
		return h, false
	}
	inside, after, closed := strings.Cut(text[len(m[0]):], ")")
	h = head{name: part(d.Head, m, "name"), owner: part(d.Head, m, "owner"), snake: d.Snake, sized: d.Sized}
	h.charless = d.Charless && strings.Contains(inside, ":")
	h.capital = slices.ContainsFunc(dialects(), func(d *dialect) bool { return d.Capital != nil && d.Capital.MatchString(text) })
	before := part(d.Head, m, "result")
	if d.Noise != nil {
		h.returns = strings.TrimSpace(d.Noise.ReplaceAllString(before, ""))
	}
	if result := d.Result.FindStringSubmatch(after); result != nil {
		h.returns = cmp.Or(h.returns, strings.TrimSpace(result[1]))
	}
	h.returns = cmp.Or(h.returns, d.Silent)
	h.private = strings.Contains(m[0], "private ") || strings.HasPrefix(h.name, "_") && !isConstructor(h.name)
	for _, item := range splitList(inside) {
		item, _, _ = strings.Cut(item, "=") // a default
		v := variable{name: strings.TrimSpace(item)}
		if m := d.Param.FindStringSubmatch(v.name); m != nil {
			v = variable{part(d.Param, m, "name"), strings.TrimSpace(part(d.Param, m, "type")) + strings.Repeat("[]", strings.Count(part(d.Param, m, "brackets"), "["))}
		}
		switch {
		case v.name == "self" || strings.HasPrefix(v.name, "&") && strings.HasSuffix(v.name, "self"):
			h.method = true
		case v.name != "" && v.name != "void":
			if h.params = append(h.params, v); d.Changes != nil && d.Changes.MatchString(v.spelled) {
				h.changes = cmp.Or(h.changes, v.name)
			}
		}
	}
	for i := len(h.params) - 2; d.SharesTypes && i >= 0; i-- {
		h.params[i].spelled = cmp.Or(h.params[i].spelled, h.params[i+1].spelled)
	}
	const mostParams = 64
	if ok = closed && len(h.params) <= mostParams; ok && d.Sizes != nil {
		h.dropSizes(d.Sizes)
	}
	return h, ok
}

// splitList cuts at the commas that no brackets enclose.
func splitList(text string) []string {
	var items []string
	depth, from := 0, 0
	for i, c := range text {
		switch {
		case c == '<' || c == '[':
			depth++
		case c == '>' || c == ']':
			depth--
		case c == ',' && depth == 0:
			items, from = append(items, text[from:i]), i+1
		}
	}
	return append(items, text[from:])
}

// dropSizes removes the parameters that give the size of an array beside them. They also tell
// an array of characters from a string.
func (h *head) dropSizes(sizeName *regexp.Regexp) {
	var kept []variable
	for _, v := range h.params {
		m, sized := sizeName.FindStringSubmatch(v.name), (*string)(nil)
		switch last := len(kept) - 1; {
		case m == nil:
		case (m[1] == "return" || m[1] == "ret") && strings.HasSuffix(v.spelled, "*"):
			sized = &h.returns
		case last >= 0 && fold(m[1]) == fold(kept[last].name):
			sized = &kept[last].spelled
		}
		// Other languages have arrays that know their size, so there it is a real parameter.
		if sized == nil || !strings.Contains(*sized, "*") || strings.HasPrefix(*sized, "*") {
			kept = append(kept, v)
		} else {
			at := strings.LastIndex(*sized, "*")
			*sized = (*sized)[:at] + "[]" + (*sized)[at+1:]
		}
	}
	h.params = kept
}

var changed = lazy(`(?i)\b(?:modify|change) (\w+) in[- ]place`)

// document takes the types that a documentation comment gives.
func (h *head) document(lines []line) {
	for _, l := range lines {
		for _, d := range dialects() {
			if d.DocParam == nil || d.DocResult == nil {
				continue
			}
			for _, m := range d.DocParam.FindAllStringSubmatch(l.raw, -1) {
				if i := slices.Index(h.names(), part(d.DocParam, m, "name")); i >= 0 {
					h.params[i].spelled = cmp.Or(h.params[i].spelled, strings.TrimSpace(part(d.DocParam, m, "type")))
				}
			}
			if m := d.DocResult.FindStringSubmatch(l.raw); m != nil {
				h.returns = cmp.Or(h.returns, strings.TrimSpace(m[1]))
			}
		}
		h.changes = cmp.Or(h.changes, group(changed, l.raw))
	}
}

// camelCase turns two_sum into twoSum, so that it turns back unchanged.
func camelCase(name string) string {
	parts := strings.Split(strings.TrimSuffix(name, "_"), "_")
	text := parts[0]
	for i, part := range parts[1:] {
		if part == "" || part[0] < 'a' || i > 0 && len(part) == 1 && len(parts[i]) == 1 {
			text += "_" + part
		} else {
			text += strings.ToUpper(part[:1]) + part[1:]
		}
	}
	return text
}
