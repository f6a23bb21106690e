package driver

import (
	"bytes"
	"strings"
)

// A scanner blanks the comments and literals of one language.
type scanner struct {
	language string
	text     []byte
	code     []byte
	nesting  int // of strings within the expressions within strings
}

// maxNesting stops a hostile file from exhausting the stack.
const maxNesting = 64

// blankOut returns text with spaces for its comments and for the insides of its
// literals. The expressions in f-strings and template strings stay, as they run.
func blankOut(language string, text []byte) []byte {
	s := scanner{language: language, text: text, code: bytes.Clone(text)}
	s.scan(0)
	return s.code
}

// scan reads code from i to the end or, within a string, to its closing brace.
func (s *scanner) scan(i int) int {
	braces, last := 0, "" // last is the token before this one
	for i < len(s.text) {
		if end := s.comment(i); end > i {
			blank(s.code[i:end])
			i = end
			continue
		}
		c, end := s.text[i], i+1
		switch {
		case c <= ' ':
			i++
			continue
		case isWord(c):
			end = s.word(i)
		case c == '"' || c == '\'' || c == '`':
			end = s.literal(i)
		case c == '/' && s.language == "javascript" && (last == "return" || strings.Contains("(,=:[!&|?{;>", last)):
			end = s.regexp(i)
		case c == '{':
			braces++
		case c == '}':
			if braces--; braces < 0 && s.nesting > 0 {
				return end
			}
		}
		last, i = string(s.text[i:end]), end
	}
	return len(s.text)
}

func isWord(c byte) bool {
	return c == '_' || c == '$' || c >= 0x80 || isDigit(c) || 'a' <= c|0x20 && c|0x20 <= 'z'
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func (s *scanner) word(i int) int {
	separators := isDigit(s.text[i]) && (s.language == "c" || s.language == "cpp") // 1'000
	for i < len(s.text) && (isWord(s.text[i]) || separators && s.text[i] == '\'') {
		i++
	}
	return i
}

func (s *scanner) at(i int, prefix string) bool {
	return i <= len(s.text) && bytes.HasPrefix(s.text[i:], []byte(prefix))
}

// past returns the offset after the next closer, or the end.
func (s *scanner) past(i int, closer string) int {
	if n := bytes.Index(s.text[i:], []byte(closer)); n >= 0 {
		return i + n + len(closer)
	}
	return len(s.text)
}

// comment returns the end of the comment at i, or i.
func (s *scanner) comment(i int) int {
	switch {
	case s.language == "python":
		if s.text[i] == '#' && s.nesting == 0 {
			return s.past(i, "\n")
		}
	case s.at(i, "//"):
		return s.past(i, "\n")
	case s.at(i, "/*"):
		open := 1
		for i += 2; i < len(s.text) && open > 0; i++ {
			if s.at(i, "*/") {
				open, i = open-1, i+1
			} else if s.language == "rust" && s.at(i, "/*") {
				open, i = open+1, i+1
			}
		}
	}
	return i
}

// literal blanks the string or character whose quote is at i, and returns its end.
func (s *scanner) literal(i int) int {
	start := i
	for start > 0 && (isWord(s.text[start-1]) || s.language == "rust" && s.text[start-1] == '#') {
		start--
	}
	prefix, quote := string(s.text[start:i]), string(s.text[i])
	raw, opener := "", ""
	switch s.language {
	case "cpp":
		if quote == `"` && strings.HasSuffix(prefix, "R") {
			raw = ")" + strings.TrimSuffix(string(s.text[i+1:s.past(i, "(")]), "(") + quote
		}
	case "go":
		if quote == "`" {
			raw = quote
		}
	case "rust":
		if letters := strings.TrimRight(prefix, "#"); letters == "r" || letters == "br" {
			raw = quote + prefix[len(letters):]
		}
		if quote == "'" && i+1 < len(s.text) && isWord(s.text[i+1]) && !s.at(s.word(i+1), "'") {
			return i + 1 // a lifetime
		}
	case "javascript":
		if quote == "`" {
			opener = "${"
		}
	case "python", "java":
		if triple := strings.Repeat(quote, 3); s.at(i, triple) {
			quote = triple
		}
		if strings.Trim(strings.ToLower(prefix), "r") == "f" {
			opener = "{"
		}
	}
	if raw != "" {
		end := s.past(i+1, raw)
		blank(s.code[i+1 : end])
		return end
	}
	return s.quoted(i+len(quote), quote, opener)
}

// quoted blanks from i up to quote, but for the expressions that opener begins.
func (s *scanner) quoted(i int, quote, opener string) int {
	const stdin = "/dev/stdin" // the one string that says how a program reads
	if s.at(i, stdin+quote) {
		i += len(stdin)
	}
	multiline := len(quote) == 3 || quote == "`" || s.language == "rust"
	for i < len(s.text) {
		step := 1
		switch {
		case s.at(i, quote):
			if len(quote) == 3 {
				blank(s.code[i : i+3]) // so that it does not seem to start a line of code
			}
			return i + len(quote)
		case s.text[i] == '\n' && !multiline:
			return i
		case s.at(i, "\\\r\n"):
			step = 3
		case s.text[i] == '\\' || opener == "{" && s.at(i, "{{"):
			step = min(2, len(s.text)-i)
		case opener != "" && s.at(i, opener) && s.nesting < maxNesting:
			s.nesting++
			i = s.scan(i + len(opener))
			s.nesting--
			continue
		}
		blank(s.code[i : i+step])
		i += step
	}
	return i
}

// regexp blanks the JavaScript pattern at i, and returns its end.
func (s *scanner) regexp(i int) int {
	class := false
	for j := i + 1; j < len(s.text) && s.text[j] != '\n'; j++ {
		switch c := s.text[j]; {
		case c == '\\':
			j++
		case c == '[' || c == ']':
			class = c == '['
		case c == '/' && !class:
			blank(s.code[i+1 : j])
			return j + 1
		}
	}
	return i + 1
}
