package driver

import (
	"bytes"
	"regexp"
	"slices"
)

// functionHead matches the start of a function in C, C++ or Java, once its
// parameters are blanked.
const functionHead = `(?:(\w+)\s*::\s*)?(\w+)\s*\(\s*\)[^;{}()=#]*\{`

// outlineOf lists the definitions of a language with braces. typeHead matches
// the text before a type's opening brace and captures its name. member matches
// any other definition, and captures its owner, if it says one, then its name.
func outlineOf(typeHead, member string) func(*source) []definition {
	return func(s *source) []definition {
		skeleton, found, scopes := strip(s.code, regexp.MustCompile(typeHead))
		for _, m := range regexp.MustCompile(member).FindAllSubmatchIndex(skeleton, -1) {
			name, at := group(skeleton, m[2:])
			i, _ := slices.BinarySearchFunc(scopes, at+1, func(d definition, at int) int { return d.at - at })
			def := definition{name: name, owner: scopes[i-1].name, at: at}
			if m[2] >= 0 {
				def.owner = string(skeleton[m[2]:m[3]])
			}
			found = append(found, def)
		}
		return found
	}
}

// strip blanks what lies within parentheses, and within braces other than a
// type's. It returns the types, and each offset at which the owner changes.
func strip(code []byte, typeHead *regexp.Regexp) (skeleton []byte, types, scopes []definition) {
	skeleton, scopes = bytes.Clone(code), []definition{{}}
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
		case c == '(':
			hidden++
		case c == '{':
			m := typeHead.FindSubmatchIndex(skeleton[start:i])
			if m == nil {
				hidden++
				continue
			}
			name, at := group(skeleton[start:i], m)
			types = append(types, definition{name, owners[len(owners)-1], start + at, true})
			owners, scopes, start = append(owners, name), append(scopes, definition{name: name, at: i}), i+1
		case c == '}' && len(owners) > 1:
			owners = owners[:len(owners)-1]
			scopes, start = append(scopes, definition{name: owners[len(owners)-1], at: i}), i+1
		case c == ';':
			start = i + 1
		}
	}
	return skeleton, types, scopes
}
