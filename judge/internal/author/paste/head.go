package paste

import (
	"cmp"
	"slices"
	"strings"

	"chalkboard/judge/internal/fault"
)

// head is the declaration of a function, with its types still as the language spells them.
type head struct {
	file        string
	line        int
	owner, name string
	params      []variable
	returns     string // "" if the language does not say
	changes     string // the parameter that it is said to change in place

	method, private, rust bool
	sized                 bool // its int has 32 bits
}

type variable struct{ name, spelled string }

func (h head) errorf(format string, args ...any) *fault.Error {
	return fault.Input(format, args...).At(h.file, h.line)
}

var (
	goHead     = lazy(`^func\s*(?:\(\s*\w*[\s*]+(\w+)\s*\))?\s*(\w+)\s*\(`)
	keyedHead  = lazy(`^(?:pub\s+|export\s+)?(def|fn|function)\s+(\w+)\s*(?:<[^(]*>)?\s*\(`)
	scriptHead = lazy(`^(?:(?:var|let|const)\s+|(\w+)\.prototype\.)(\w+)\s*=\s*(?:function\s*\w*\s*)?\(`)
	cHead      = lazy(`^([\w:<>\[\]*&,\s]*?[\s*&>\]])?([A-Za-z_]\w*)\s*\(`)
	modifiers  = lazy(`\b(?:public|private|protected|static|inline|virtual|explicit|final|constexpr)\b`)
	arrowType  = lazy(`^\s*(?:->|:)\s*([^:=]*(?:::[^:=]+)*)`)
	cVariable  = lazy(`(?s)^(.*[\s*&>\].])?(\w+)\s*((?:\[\w*\]\s*)*)$`)
	namedFirst = lazy(`(?s)^(?:mut\s+)?(\w+)\s*:([^:].*)$`)
)

// parseHead reads one declaration in any of the languages.
func parseHead(text string) (h head, ok bool) {
	var m []string
	keyword := ""
	if m = goHead().FindStringSubmatch(text); m != nil {
		keyword, h.owner = "func", m[1]
	} else if m = keyedHead().FindStringSubmatch(text); m != nil {
		keyword = m[1]
	} else if m = scriptHead().FindStringSubmatch(text); m != nil {
		keyword, h.owner = "function", m[1]
	} else if m = cHead().FindStringSubmatch(text); m == nil {
		return h, false
	}
	inside, after, closed := strings.Cut(text[len(m[0]):], ")")
	h.name, h.rust, h.returns = m[2], keyword == "fn", strings.TrimSpace(group(arrowType, after))
	switch keyword {
	case "func":
		fields := strings.Fields(strings.Trim(after, " ()")) // a result may have a name
		h.returns = cmp.Or(strings.Join(fields[min(1, max(len(fields)-1, 0)):], " "), "void")
	case "fn":
		h.returns = cmp.Or(h.returns, "void")
	case "":
		h.returns = cmp.Or(strings.TrimSpace(modifiers().ReplaceAllString(m[1], "")), h.returns)
		h.private, h.sized = strings.Contains(m[1], "private "), true
	}
	h.private = h.private || strings.HasPrefix(h.name, "_") && h.name != "__init__"
	for _, item := range splitList(inside) {
		item, _, _ = strings.Cut(item, "=") // a default
		item = strings.TrimSpace(item)
		v := variable{name: item}
		if named := namedFirst().FindStringSubmatch(item); named != nil {
			v = variable{named[1], named[2]}
		} else if fields := strings.Fields(item); keyword == "func" && len(fields) > 1 {
			v = variable{fields[0], strings.Join(fields[1:], "")}
		} else if typed := cVariable().FindStringSubmatch(item); typed != nil {
			v = variable{typed[2], typed[1] + strings.Repeat("[]", strings.Count(typed[3], "["))}
		}
		v.spelled = strings.TrimSpace(v.spelled)
		switch {
		case v.name == "self":
			h.method = true
		case v.name != "" && v.name != "void":
			if h.params = append(h.params, v); strings.HasPrefix(v.spelled, "&mut") {
				h.changes = cmp.Or(h.changes, v.name)
			}
		}
	}
	for i := len(h.params) - 2; keyword == "func" && i >= 0; i-- { // a, b int
		h.params[i].spelled = cmp.Or(h.params[i].spelled, h.params[i+1].spelled)
	}
	const mostParams = 64
	if ok = closed && len(h.params) <= mostParams; ok {
		h.dropSizes()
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

var sizeName = lazy(`^(\w+?)(?:Col|Column|Row)?Sizes?$`)

// dropSizes removes the parameters that C needs beside an array. They also tell
// an array of characters from a string.
func (h *head) dropSizes() {
	var kept []variable
	for _, v := range h.params {
		m, sized := sizeName().FindStringSubmatch(v.name), (*string)(nil)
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

var (
	documentedParam  = lazy(`@param\s*\{([^}]*)\}\s*(\w+)|:type\s+(\w+)\s*:(.*)`)
	documentedResult = lazy(`@returns?\s*\{([^}]*)\}|:rtype\s*:\s*((?:None|void)\b|.*)`)
	changed          = lazy(`(?i)\b(?:modify|change) (\w+) in[- ]place`)
)

// document takes the types that JSDoc or a docstring gives.
func (h *head) document(lines []line) {
	for _, l := range lines {
		for _, m := range documentedParam().FindAllStringSubmatch(l.raw, -1) {
			if i := slices.IndexFunc(h.params, func(v variable) bool { return v.name == m[2]+m[3] }); i >= 0 {
				h.params[i].spelled = cmp.Or(h.params[i].spelled, strings.TrimSpace(m[1]+m[4]))
			}
		}
		h.returns = cmp.Or(h.returns, strings.TrimSpace(group(documentedResult, l.raw)))
		h.changes = cmp.Or(h.changes, group(changed, l.raw))
	}
}

// camelCase turns Rust's two_sum into twoSum, so that it turns back unchanged.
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
