package driver

import (
	"fmt"
	"strings"
	"unicode"

	"chalkboard/judge/internal/value"
)

// A dialect is what differs from one language to the next. The folder of its
// name holds its templates and the code that runs beside a solution.
type dialect struct {
	name     string
	reserved string // words that cannot name a parameter

	// scalars spells each kind below value.Array; array spells the rest.
	scalars [9]string
	array   func(t value.Type, elem string) string

	// spell names a function, or a method of class; the constructor's name is "".
	// If it is nil, names stay as they are and the constructor bears the class's.
	spell   func(class, name string) string
	refuses func(*plan) string // why the signature is inexpressible, if it is

	input    string // matches code that reads stdin
	pause    string // its group matches a statement that only waits for a key, and so reads nothing
	hasEntry func(*source) bool
	outline  func(*source) []definition
	wrap     func(*plan, *source) (Sources, error)
}

func dialectOf(language string) (*dialect, error) {
	switch language {
	case "c":
		return cDialect(), nil
	case "cpp":
		return cppDialect(), nil
	case "go":
		return goDialect(), nil
	case "java":
		return javaDialect(), nil
	case "javascript":
		return javaScriptDialect(), nil
	case "rust":
		return rustDialect(), nil
	case "python":
		return pythonDialect(), nil
	}
	return nil, fmt.Errorf("functions cannot be judged in %s", language)
}

func (d *dialect) typeName(t value.Type) string {
	if t.Kind == value.Array {
		return d.array(t, d.typeName(*t.Elem))
	}
	return d.scalars[slot(t.Kind)]
}

func (d *dialect) funcName(class, name string) string {
	switch {
	case d.spell != nil:
		return d.spell(class, name)
	case name == "":
		return class
	}
	return name
}

func (d *dialect) paramName(name string) string {
	if d.name == "rust" {
		name = snakeCase(name)
	}
	if strings.Contains(" "+d.reserved+" ", " "+name+" ") {
		return name + "_"
	}
	return name
}

// entryMatching finds an entry point by its declaration.
func entryMatching(pattern string) func(*source) bool {
	return func(s *source) bool { return s.has(pattern) }
}

func upperFirst(name string) string {
	if name == "" {
		return ""
	}
	return strings.ToUpper(name[:1]) + name[1:]
}

// snakeCase turns lengthOfLIS into length_of_lis, and canIWin into can_i_win.
func snakeCase(name string) string {
	var out strings.Builder
	letters := []rune(name)
	for i, r := range letters {
		if i > 0 && unicode.IsUpper(r) && letters[i-1] != '_' &&
			(!unicode.IsUpper(letters[i-1]) || i+1 < len(letters) && unicode.IsLower(letters[i+1])) {
			out.WriteByte('_')
		}
		out.WriteRune(unicode.ToLower(r))
	}
	return out.String()
}

func slot(kind value.Kind) int {
	return int(min(kind, value.Array)) + map[value.Kind]int{value.TreeNode: 1}[kind]
}
