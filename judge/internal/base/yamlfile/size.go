package yamlfile

import (
	"bytes"
	"regexp"
	"strings"

	"gopkg.in/yaml.v3"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/base/workspace"
)

// yaml.v3 needs about 200 bytes for a value, which may take two in the file.
// These bounds are where reading a file passes 1 GiB.
const (
	maxValues     = 4_100_000 // that are then converted to a type
	maxTextValues = 5_200_000
)

// ParseText is Parse for a file whose values under these keys are only read by
// Literal. A long list of numbers there gets no nodes for its items.
func ParseText(name string, data []byte, keys ...string) (*File, error) {
	const long = 256
	text := workspace.Text(data)
	if len(text) < 1<<20 {
		return parse(name, string(text), string(text), maxTextValues)
	}
	key := regexp.MustCompile(`\b(?:` + strings.Join(keys, "|") + `): +$`)
	original, blank, emptied := string(text), bytes.Clone(text), map[int]bool{}
	for at := 0; at < len(text); at++ {
		if text[at] != '[' {
			continue
		}
		end, closed := numbersFrom(text, at)
		if closed && end-at > long && key.Match(text[max(at-32, 0):at]) {
			copy(blank[at+1:end], bytes.Repeat([]byte(" "), end-at-1))
			emptied[at] = true
		}
		at = end
	}
	if len(emptied) > 0 {
		// What looked like a list may have been part of a text. Then the parser did not see it as one.
		f, err := parse(name, original, string(blank), maxTextValues)
		if err == nil && f.countLists(f.Documents, emptied) == len(emptied) {
			return f, nil
		}
	}
	return parse(name, original, original, maxTextValues)
}

// numbersFrom follows a list of numbers, or of such lists, as far as it goes on one line.
func numbersFrom(text []byte, at int) (end int, closed bool) {
	for depth := 0; at < len(text) && strings.IndexByte("0123456789,[] -.", text[at]) >= 0; at++ {
		switch text[at] {
		case '[':
			depth++
		case ']':
			if depth--; depth == 0 {
				return at, true
			}
		}
	}
	return at, false
}

func (f *File) countLists(nodes []*yaml.Node, offsets map[int]bool) (count int) {
	for _, n := range nodes {
		if n.Kind == yaml.SequenceNode && len(n.Content) == 0 && offsets[len(f.text)-len(f.from(n))] {
			count++
		}
		count += f.countLists(n.Content, offsets)
	}
	return count
}

// refuseLarge counts a file's values without building them. It passes over
// comments, quotes and blocks, whose commas cost nothing.
func refuseLarge(name, text string, most int) error {
	if len(text) <= most {
		return nil
	}
	values, depth, inWord := 0, 0, false
	for i := 0; i < len(text); i++ {
		c := text[i]
		switch beforeSpace := i+1 == len(text) || text[i+1] <= ' '; {
		case c == '\n', c == ':' && beforeSpace, c == ',' && depth > 0:
			inWord = false
		case c <= ' ', c == '-' && beforeSpace && !inWord:
		case c == '#' && (i == 0 || text[i-1] <= ' '):
			i = endOfLine(text, i) - 1
		case (c == ']' || c == '}') && depth > 0:
			depth, inWord = depth-1, false
		case inWord:
		default:
			if values++; values > most {
				return fault.Input("the file holds more than %.1f million YAML values", float64(most)/1e6).At(name, 1+strings.Count(text[:i], "\n")).
					Hintf("keep a large case's data in files of its own, and name them with input_file and output_file")
			}
			switch {
			case c == '[' || c == '{':
				depth++
			case c == '"' || c == '\'':
				i = endOfQuote(text, i) - 1
			case (c == '|' || c == '>') && depth == 0:
				i = endOfBlock(text, i) - 1
			default:
				inWord = true
			}
		}
	}
	return nil
}

func endOfLine(text string, at int) int {
	if length := strings.IndexByte(text[at:], '\n'); length >= 0 {
		return at + length
	}
	return len(text)
}

// endOfBlock passes the lines after a block's header that are indented as far as the first.
func endOfBlock(text string, header int) int {
	end, indent := endOfLine(text, header), 0
	for end < len(text) {
		line := text[end+1 : endOfLine(text, end+1)]
		if rest := strings.TrimLeft(line, " "); strings.TrimSpace(rest) != "" {
			own := len(line) - len(rest)
			if own < max(indent, 1) {
				break
			} else if indent == 0 {
				indent = own
			}
		}
		end += 1 + len(line)
	}
	return end
}
