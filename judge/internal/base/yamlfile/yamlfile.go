// Package yamlfile reads YAML as people type it, and refuses what yaml.v3 would
// silently lose. It knows nothing of what the files mean.
package yamlfile

import (
	"bytes"
	"errors"
	"io"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/base/workspace"
)

// Aliases may add this much to a file, counted as nodes plus bytes of text.
const maxExpansion = 64 << 20

// File is a parsed file.
type File struct {
	Name      string
	Documents []*yaml.Node // the root of each document that is not empty

	text    string
	cursor  position
	aliased map[*yaml.Node]int // the expanded weight of each node that an alias names
	added   int
}

// Parse reads every document of a file.
func Parse(name string, data []byte) (*File, error) {
	text := string(workspace.Text(data))
	return parse(name, text, text, maxValues)
}

// parse builds the nodes from outline, in which each has its place in text.
func parse(name, text, outline string, most int) (*File, error) {
	if err := refuseLarge(name, outline, most); err != nil {
		return nil, err
	}
	f := &File{Name: name, text: text, aliased: map[*yaml.Node]int{}}
	for decoder := yaml.NewDecoder(strings.NewReader(outline)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return f, nil
		} else if err != nil {
			return nil, f.syntaxError(err)
		}
		root := document.Content[0]
		if _, err := f.weigh(root); err != nil {
			return nil, err
		}
		if !IsEmpty(root) {
			f.Documents = append(f.Documents, root)
		}
	}
}

// Marshal writes a document as people do, indented by two spaces.
func Marshal(v any) ([]byte, error) {
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	err := encoder.Encode(v)
	return text.Bytes(), err
}

// IsEmpty reports whether nothing at all was written for a node.
func IsEmpty(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Value == "" && n.Style == 0 }

// Resolve follows an alias.
func Resolve(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

// Errorf blames the line of a node.
func (f *File) Errorf(n *yaml.Node, format string, args ...any) *fault.Error {
	return fault.Input(format, args...).At(f.Name, n.Line)
}

// weigh returns the size of a node with its aliases expanded. On the way it
// refuses repeated keys, and aliases that loop or grow too large.
func (f *File) weigh(n *yaml.Node) (int, error) {
	const nodeWeight, inProgress = 16, -1
	if n.Kind == yaml.AliasNode {
		weight, known := f.aliased[n.Alias]
		if !known {
			f.aliased[n.Alias] = inProgress
			var err error
			if weight, err = f.weigh(n.Alias); err != nil {
				return 0, err
			}
			f.aliased[n.Alias] = weight
		}
		if f.added += weight; weight == inProgress || f.added > maxExpansion {
			return 0, f.Errorf(n, "the alias *%s expands without end, or past %d MiB", n.Value, maxExpansion>>20)
		}
		return weight, nil
	}
	total, keys := nodeWeight+len(n.Value), map[string]int{}
	for i, child := range n.Content {
		if n.Kind == yaml.MappingNode && i%2 == 0 && child.Kind == yaml.ScalarNode {
			if line, seen := keys[child.Value]; seen {
				return 0, f.Errorf(child, "repeated key %q: it is already on line %d", child.Value, line).
					Hintf("remove one, or start a new item with a dash")
			}
			keys[child.Value] = child.Line
		}
		weight, err := f.weigh(child)
		if err != nil {
			return 0, err
		}
		total += weight
	}
	return total, nil
}

// syntaxError gives yaml.v3's message a line where it has none or a wrong one.
func (f *File) syntaxError(err error) error {
	what, line := strings.TrimPrefix(err.Error(), "yaml: "), 1
	if rest, ok := strings.CutPrefix(what, "line "); ok {
		number, after, _ := strings.Cut(rest, ": ")
		line, _ = strconv.Atoi(number)
		what = after
	}
	anchor, unknownAnchor := strings.CutPrefix(what, "unknown anchor '")
	anchor, _, _ = strings.Cut(anchor, "'")
	number := 0
	for text := range strings.Lines(f.text) {
		number++
		indent := text[:len(text)-len(strings.TrimLeft(text, " \t-"))]
		mayBeTab := strings.Contains(what, "tab") || number <= line+1
		switch {
		case number >= line && mayBeTab && strings.Contains(indent, "\t"):
			return fault.Input("a tab is used for indentation").At(f.Name, number).Hintf("indent with spaces")
		case strings.HasPrefix(text, "```"):
			return fault.Input("a Markdown fence is not YAML").At(f.Name, number).Hintf("remove the lines of backticks")
		case strings.Contains(text, ":\u00a0") || strings.HasPrefix(text[len(indent):], "\u00a0"):
			return fault.Input("a non-breaking space stands where YAML needs a plain one").At(f.Name, number).Hintf("retype the spaces of this line")
		case strings.Contains(what, "UTF-8") && strings.ToValidUTF8(text, "") != text:
			return fault.Input("the text is not UTF-8").At(f.Name, number).Hintf("save the file as UTF-8")
		case strings.Contains(what, "control characters") && strings.ContainsFunc(text, isControl):
			return fault.Input("a control character is not allowed").At(f.Name, number).Hintf(`save the file as UTF-8, and write such a character in double quotes, as "\x1b"`)
		case unknownAnchor && strings.Contains(text, "*"+anchor):
			return fault.Input("*%s is read as an alias", anchor).At(f.Name, number).Hintf(useBlock)
		}
	}
	return fault.Input("not valid YAML: %s", what).At(f.Name, line).Hintf("check the indentation near there; for text with special characters, " + useBlock)
}

func isControl(r rune) bool { return r < ' ' && r != '\t' && r != '\n' && r != '\r' || r == 0x7f }
