package scan

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
)

// Outline says how a language's definitions are found.
type Outline struct {
	// Blocks is "braces" or "indent". With neither, Member is sought in all the code.
	Blocks string `yaml:"blocks"`
	// Type has the group "name". Among braces it matches the text before a type's
	// opening one, and an empty name is a block that holds definitions but owns
	// none. Among indents it matches the start of a line.
	Type *regexp.Regexp `yaml:"type"`
	// Member matches any other definition, with the group "name" and perhaps "owner".
	// Among braces, what parentheses and the bodies of functions hold is blank.
	Member *regexp.Regexp `yaml:"member"`
}

// A Definition is a function, type or variable outside every function's body.
type Definition struct {
	Name   string
	Owner  string // the class around it, if one is
	At     int    // the offset of its name
	IsType bool
}

// Definitions lists what the code defines.
func (s *Source) Definitions() []Definition {
	o := s.syntax.Outline
	if o.Member == nil {
		return nil
	} else if o.Blocks == "indent" {
		return o.indented(s.Code)
	}
	skeleton, found, scopes := s.Code, []Definition(nil), []Definition{{}}
	if o.Blocks == "braces" {
		skeleton, found, scopes = strip(s.Code, o.Type)
	}
	for _, m := range o.Member.FindAllSubmatchIndex(skeleton, -1) {
		name, at := Group(o.Member, "name", skeleton, m)
		owner, said := Group(o.Member, "owner", skeleton, m)
		if i, _ := slices.BinarySearchFunc(scopes, at+1, func(d Definition, at int) int { return d.At - at }); said < 0 && at >= 0 {
			owner = scopes[i-1].Name
		}
		if at >= 0 {
			found = append(found, Definition{Name: name, Owner: owner, At: at})
		}
	}
	return found
}

// Head returns the code that declares a definition: from the start of its line
// or statement to the end of its parameters' line, or the start of its body.
func (s *Source) Head(def Definition) string {
	end := def.At
	for ; end < len(s.Code) && !strings.ContainsRune("{;\n", rune(s.Code[end])); end++ {
		if s.Code[end] == '(' {
			end = max(end, s.Partner(end))
		}
	}
	return string(s.Code[bytes.LastIndexAny(s.Code[:def.At], "{};\n")+1 : end])
}

// Outside returns the code with all that parentheses and braces hold blanked.
func (s *Source) Outside() []byte {
	skeleton, _, _ := strip(s.Code, nil)
	return skeleton
}

// strip blanks what lies within parentheses, and within braces other than a
// type's. It returns the types, and each offset at which the owner changes.
func strip(code []byte, typeHead *regexp.Regexp) (skeleton []byte, types, scopes []Definition) {
	skeleton, scopes = bytes.Clone(code), []Definition{{}}
	owners := []string{""}
	hidden, start := 0, 0 // brackets open in blanked text; the start of the statement
	for i, c := range code {
		if hidden > 0 && (c == ')' || c == '}') {
			if hidden--; hidden == 0 && c == '}' {
				start = i + 1
			}
			if hidden == 0 {
				continue
			}
		}
		switch {
		case hidden > 0:
			if c == '(' || c == '{' {
				hidden++
			}
			skeleton[i] = ' '
		case c == '(', c == '{' && typeHead == nil:
			hidden++
		case c == '{':
			m := typeHead.FindSubmatchIndex(skeleton[start:i])
			if m == nil {
				hidden++
				continue
			}
			name, at := Group(typeHead, "name", skeleton[start:i], m)
			types = append(types, Definition{name, owners[len(owners)-1], start + max(at, 0), true})
			owners, scopes, start = append(owners, name), append(scopes, Definition{Name: name, At: i}), i+1
		case c == '}' && len(owners) > 1:
			owners = owners[:len(owners)-1]
			scopes, start = append(scopes, Definition{Name: owners[len(owners)-1], At: i}), i+1
		case c == ';':
			start = i + 1
		}
	}
	return skeleton, types, scopes
}

func (o Outline) indented(code []byte) (found []Definition) {
	type block struct {
		indent int
		class  string // "" for a function
	}
	var open []block
	parens, offset := 0, 0
	for line := range bytes.Lines(code) {
		statement, continued := bytes.TrimLeft(line, " \t"), parens > 0
		indent := len(line) - len(statement)
		offset += len(line)
		parens += bytes.Count(line, []byte("(")) - bytes.Count(line, []byte(")"))
		if continued || len(bytes.TrimSpace(statement)) == 0 {
			continue
		}
		open = slices.DeleteFunc(open, func(b block) bool { return b.indent >= indent })
		for _, pattern := range []*regexp.Regexp{o.Type, o.Member} {
			if pattern == nil || !pattern.Match(statement) {
				continue
			}
			name, at := Group(pattern, "name", statement, pattern.FindSubmatchIndex(statement))
			def := Definition{Name: name, At: offset - len(statement) + max(at, 0), IsType: pattern == o.Type}
			if len(open) == 1 {
				def.Owner = open[0].class
			}
			if len(open) == 0 || def.Owner != "" {
				found = append(found, def)
			}
			if open = append(open, block{indent: indent}); def.IsType {
				open[len(open)-1].class = name
			}
			break
		}
	}
	return found
}
