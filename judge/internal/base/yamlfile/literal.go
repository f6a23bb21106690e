package yamlfile

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

const useBlock = "use a | block, or quotes, to keep the text as typed"

// position is a place in the text: yaml.v3's line and column, less one each.
type position struct{ line, column, offset int }

// from returns the text from a node on. Nodes are mostly asked for in order,
// so a cursor keeps the whole read linear.
func (f *File) from(n *yaml.Node) string {
	at, line, column := &f.cursor, n.Line-1, n.Column-1
	if line < at.line {
		*at = position{}
	} else if line == at.line && column < at.column {
		for ; at.column > column; at.column-- {
			_, size := utf8.DecodeLastRuneInString(f.text[:at.offset])
			at.offset -= size
		}
	}
	for at.offset < len(f.text) && (at.line < line || at.line == line && at.column < column) {
		r, size := utf8.DecodeRuneInString(f.text[at.offset:])
		at.offset, at.column = at.offset+size, at.column+1
		if r == '\n' || r == '\u0085' || r == '\u2028' || r == '\u2029' || r == '\r' && !strings.HasPrefix(f.text[at.offset:], "\n") {
			at.line, at.column = at.line+1, 0
		}
	}
	return f.text[at.offset:]
}

// Literal returns the text that the writer typed for a node, or an error where
// YAML would drop or fold some of it.
func (f *File) Literal(n *yaml.Node) (string, error) {
	if n.Kind == yaml.AliasNode || f.aliased[n] > 0 || strings.HasPrefix(n.Tag, "!!") && n.Style&yaml.TaggedStyle != 0 {
		// Whoever writes a working anchor or a standard tag means YAML's reading.
		if n = Resolve(n); n.Kind == yaml.ScalarNode {
			return n.Value, nil
		}
	}
	if n.Style&yaml.LiteralStyle != 0 && n.Anchor == "" && n.Style&yaml.TaggedStyle == 0 {
		return n.Value, nil
	}
	source := f.from(n)
	if f.aliased[n] > 0 {
		source = strings.TrimLeft(strings.TrimPrefix(source, "&"+n.Anchor), " ")
	}
	var lost string
	switch {
	case IsEmpty(n) && n.Anchor == "":
		return "", f.Missing(n)
	case strings.HasPrefix(source, "&") || strings.HasPrefix(source, "!"):
		lost = "YAML drops a first word that starts with " + source[:1]
	case n.Kind != yaml.ScalarNode && n.Style&yaml.FlowStyle != 0:
		return bracketed(source), nil
	case n.Kind != yaml.ScalarNode:
		lost = "YAML reads this as a list or a mapping, not as text"
	case isFolded(n, source):
		lost = "YAML folds these lines into one"
	case n.Style == 0 && isCutShort(source[len(n.Value):]):
		lost = "YAML drops the text from # on, as a comment"
	default:
		return n.Value, nil
	}
	return "", f.Errorf(n, "%s", lost).Hintf(useBlock)
}

// Missing explains a key that has no value.
func (f *File) Missing(n *yaml.Node) error {
	if strings.HasPrefix(strings.TrimSpace(f.from(n)), "#") {
		return f.Errorf(n, "the value is missing: YAML drops text that starts with #, as a comment").Hintf(useBlock)
	}
	return f.Errorf(n, "the value is missing").Hintf(`write "" for empty text`)
}

func isFolded(n *yaml.Node, source string) bool {
	switch {
	case n.Style == 0:
		return !strings.HasPrefix(source, n.Value)
	case n.Style&yaml.FoldedStyle != 0:
		_, body, _ := strings.Cut(source, "\n")
		first, _, _ := strings.Cut(strings.TrimSpace(body), "\n")
		return strings.TrimSpace(first) != strings.TrimSpace(n.Value)
	}
	// A quoted text that did come out with line breaks was written by someone who knows the rule.
	quoted := source[:endOfQuote(source, 0)]
	return !strings.Contains(n.Value, "\n") && strings.Count(quoted, "\n") > strings.Count(quoted, "\\\n")
}

// isCutShort tells data such as "1 #2" or ". # ." from a remark such as "3 # odd".
func isCutShort(rest string) bool {
	comment, ok := strings.CutPrefix(strings.TrimLeft(rest, " \t"), "#")
	if !ok {
		return false
	}
	comment, _, _ = strings.Cut(comment, "\n")
	return !strings.HasPrefix(comment, " ") || !strings.ContainsFunc(comment, unicode.IsLetter)
}

func endOfQuote(text string, start int) int {
	quote := text[start]
	for i := start + 1; i < len(text); i++ {
		switch {
		case quote == '"' && text[i] == '\\', quote == '\'' && strings.HasPrefix(text[i:], "''"):
			i++
		case text[i] == quote:
			return i + 1
		}
	}
	return len(text)
}

// bracketed returns the flow list or mapping that text starts with.
func bracketed(text string) string {
	depth := 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '"', '\'':
			if i > 0 && strings.ContainsRune("[{,: \n", rune(text[i-1])) {
				i = endOfQuote(text, i) - 1
			}
		case '[', '{':
			depth++
		case ']', '}':
			if depth--; depth == 0 {
				return strings.ReplaceAll(text[:i+1], "\r\n", "\n")
			}
		}
	}
	return text
}
