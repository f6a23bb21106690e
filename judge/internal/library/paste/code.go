package paste

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

var (
	blockComment = lazy(`^\s*(/\*|"""|'''|=begin)`)
	lexeme       = lazy(`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|/\*.*?\*/|//.*|#.*`)
	blockEnd     = lazy(`^\s*(?:\)|end$)`)
	standIns     = lazy(`^\W*\[(stand-ins|solution)\]`)
)

// opening returns the dialect in which a line opens a class or a function, or nil, and the name of the class.
func opening(code string) (*dialect, string) {
	if d, m := firstMatch(code, func(d *dialect) *regexp.Regexp { return d.Type }); d != nil {
		return d, m[1]
	}
	d, _ := firstMatch(code, func(d *dialect) *regexp.Regexp { return cmp.Or(d.Starts, d.Head) })
	return d, ""
}

// markCode finds the lines that are code, and returns the functions that they declare.
func markCode(file string, lines []line) []head {
	stripComments(lines)
	var heads []head
	class := ""
	for i := 0; i < len(lines); {
		end := i + 1
		code := lines[i].code
		d, opened := opening(code)
		preamble, _ := firstMatch(lines[i].raw, func(d *dialect) *regexp.Regexp { return d.Preamble })
		switch {
		case group(standIns, lines[i].raw) == "stand-ins": // of our own starter, which declare no problem
			next := slices.IndexFunc(lines[end:], func(l line) bool { return standIns().MatchString(l.raw) })
			if next >= 0 && group(standIns, lines[end+next].raw) == "solution" {
				end += next + 1
			}
		case d != nil && d.Indents:
			for end < len(lines) && (lines[end].code == "" || indent(lines[end].code) > indent(code) || blockEnd().MatchString(lines[end].code)) {
				end++
			}
			for lines[end-1].code == "" && !lines[end-1].isCode {
				end--
			}
			class = cmp.Or(opened, class)
			heads = append(heads, indentedHeads(d, lines[:end], i, class, opened != "")...)
		case d != nil:
			end = braceEnd(lines, i)
			heads = append(heads, braceHeads(lines, i, end)...)
		case preamble == nil:
			i++
			continue
		}
		for ; i < end; i++ {
			lines[i].isCode = true
		}
	}
	claimComments(lines)
	for i := range heads {
		heads[i].file = file
	}
	return slices.DeleteFunc(heads, func(h head) bool {
		return h.name == "main" || slices.Contains([]string{"ListNode", "TreeNode", "Node", "_Node"}, cmp.Or(h.owner, h.name))
	})
}

func indent(text string) int { return len(text) - len(strings.TrimLeft(text, " \t")) }

// stripComments fills in code. Only a comment that opens its line may span
// lines, since a statement may well hold a stray /*.
func stripComments(lines []line) {
	closer := ""
	for i := range lines {
		l := &lines[i]
		text := l.raw
		if opener := group(blockComment, text); closer == "" && opener != "" {
			closer, text = strings.NewReplacer("/*", "*/", "begin", "end").Replace(opener), text[indent(text)+len(opener):]
		}
		if closer != "" {
			var closed bool
			if _, text, closed = strings.Cut(text, closer); closed {
				closer = ""
			}
			l.isCode = true
		}
		l.code = strings.TrimRight(lexeme().ReplaceAllStringFunc(text, func(token string) string {
			if token[0] == '/' || token[0] == '#' || strings.ContainsAny(token, "(){};") || len(token) <= len(`"["`) {
				return " "
			}
			return token // some types are written in quotes
		}), " \t")
	}
}

// claimComments counts as code the line comments next to it. Elsewhere # starts a heading.
func claimComments(lines []line) {
	claim := func(l *line, near bool) bool {
		if l.code == "" && near && l.label == "" && strings.TrimSpace(l.raw) != "" && (l.number > 1 || !titleLine().MatchString(l.raw) || strings.ContainsAny(l.raw, ".:")) {
			l.isCode = true
		}
		return l.isCode || near && strings.TrimSpace(l.raw) == ""
	}
	down, up := false, false
	for i := range lines {
		down = claim(&lines[i], down)
	}
	for i := range slices.Backward(lines) {
		up = claim(&lines[i], up)
	}
}

// braceEnd returns the index after the block that starts at a line.
func braceEnd(lines []line, start int) int {
	depth := 0
	for i := start; i < len(lines); i++ {
		code := lines[i].code
		if i > start && (lines[i].label != "" && !lines[i].isCode && (code != "" || depth == 0) && indent(lines[i].raw) == 0) {
			return i // the closing brace was not copied
		}
		depth += strings.Count(code, "{") + strings.Count(code, "(") - strings.Count(code, "}") - strings.Count(code, ")")
		if depth <= 0 && (i+1 == len(lines) || !strings.HasPrefix(strings.TrimSpace(lines[i+1].code), "{")) {
			return i + 1
		}
	}
	return len(lines)
}

var accessLabel = lazy(`^(public|private|protected)\s*:\s*`)

// braceHeads reads the declarations in a block, and skips the bodies of functions.
func braceHeads(lines []line, start, end int) []head {
	var heads []head
	var owners []string // of the open braces; "" for one that is no class
	var text []byte
	opens, private, parens, from := "", false, 0, start
	finish := func() {
		statement := strings.TrimSpace(string(text))
		if text = text[:0]; statement == "" || len(owners) > 1 || len(owners) == 1 && owners[0] == "" {
			return
		}
		if m := accessLabel().FindStringSubmatch(statement); m != nil {
			private, statement = m[1] != "public", statement[len(m[0]):]
		}
		_, opens = opening(statement + "{")
		if h, ok := parseHead(statement); ok && (opens == "" || h.name == opens) {
			h.line, h.private = lines[from].number, h.private || private
			if len(owners) > 0 {
				h.owner = owners[0]
			}
			above := from
			for above > 0 && lines[above-1].code == "" && from-above < 40 && !strings.Contains(lines[above].raw, "/*") {
				above--
			}
			h.document(lines[above:min(from+2, end)])
			heads = append(heads, h)
		}
	}
	for i := start; i < end; i++ {
		for _, c := range []byte(lines[i].code + "\n") {
			if parens == 0 && strings.IndexByte("{};\n", c) >= 0 {
				finish()
				if c == '{' {
					owners, opens = append(owners, opens), ""
				} else if c == '}' && len(owners) > 0 {
					owners = owners[:len(owners)-1]
				}
				continue
			}
			if len(text) == 0 {
				from = i
			}
			if text = append(text, c); c == '(' {
				parens++
			} else if c == ')' && parens > 0 {
				parens--
			}
		}
	}
	return heads
}

// indentedHeads reads the declarations in the block from start on, which may be a class's.
func indentedHeads(d *dialect, lines []line, start int, class string, inClass bool) []head {
	var heads []head
	level := -1
	for i := start; i < len(lines); i++ {
		l := lines[i]
		if !d.Head.MatchString(l.code) || level >= 0 && indent(l.code) > level {
			continue
		}
		level = indent(l.code)
		text, end := l.code, i+1
		for ; end < len(lines) && end-i < 40 && strings.Count(text, "(") > strings.Count(text, ")"); end++ {
			text += lines[end].code
		}
		for end < len(lines) && lines[end].code == "" {
			end++
		}
		if h, ok := parseHead(strings.TrimSpace(text)); ok {
			if h.line = l.number; h.method || d.Selfless && inClass {
				h.owner = class
			}
			above := i
			for d.DocAbove && above > 0 && lines[above-1].code == "" && i-above < 40 {
				above, end = above-1, i
			}
			h.document(lines[above:end])
			heads = append(heads, h)
		}
	}
	return heads
}

const (
	signatureFlag = "--signature"
	signatureHint = "paste the starter code too, or give --signature 'int[] twoSum(int[] nums, int target)'"
)

// flagHeads reads --signature: code, or the short form `twoSum(nums, target)`.
func flagHeads(text string) []head {
	for _, code := range []string{text, text + " {}"} {
		if heads := markCode(signatureFlag, split(code)); len(heads) > 0 {
			return heads
		}
	}
	h, ok := parseHead(strings.TrimSpace(text))
	if h.file, h.line, h.sized = signatureFlag, 1, false; !ok {
		return nil
	}
	return []head{h}
}

var described = lazy(`^((?:[\w<>\[\]]+ )?\w+\([\w<>\[\], ]*\)) +[A-Za-z]`)

// proseHeads reads a statement's list of methods: "int get(int key) Returns ...".
func (r *reader) proseHeads(class string) []head {
	var heads []head
	for _, l := range r.lines {
		h, ok := parseHead(group(described, strings.ReplaceAll(l.plain, "`", "")))
		if _, err := parseType(h.returns); ok && (h.name == class || h.returns != "" && err == nil) {
			h.file, h.line, h.owner = r.name, l.number, class
			heads = append(heads, h)
		}
	}
	return heads
}
