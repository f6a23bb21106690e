package cpp

import (
	"fmt"
	"regexp"
	"strings"
)

// viewArrays gives each array of a variable size a view that bears its name, as clang's
// lambdas can capture such an array and GCC's cannot. The view is a function driver's.
func viewArrays(source []byte, complaint string) []byte {
	if !regexp.MustCompile(`variably-modified|~<lambda>|internal compiler error`).MatchString(complaint) {
		return nil
	}
	declaration := regexp.MustCompile(`(?m)^([ \t]+)(int|long long|long|bool|char|double|unsigned) +(\w+)((?:\[[^\]\n]+\]){1,3});`)
	text := string(source)
	for _, m := range declaration.FindAllStringSubmatch(text, -1) {
		indent, item, name, sizes := m[1], m[2], m[3], m[4]
		// A row of the view has another size than a row of the array.
		sizeOfPart := regexp.MustCompile(`\bsizeof[\s(]*(?:\*[\s*]*` + name + `\b|` + name + `\s*\[)`)
		if strings.Trim(sizes, "[]0123456789") == "" {
			continue
		} else if sizeOfPart.MatchString(text) {
			return nil
		}
		rows := ""
		for depth := 1; depth < strings.Count(sizes, "["); depth++ {
			rows += ", sizeof cb_" + name + strings.Repeat("[0]", depth)
		}
		text = strings.Replace(text, m[0], fmt.Sprintf("%s%s cb_%[3]s%s; auto %[3]s = cb_view((%[2]s *)cb_%[3]s%[5]s); size_t cb_size_%[3]s = sizeof cb_%[3]s;",
			indent, item, name, sizes, rows), 1)
		text = regexp.MustCompile(`\bsizeof *(?:\( *`+name+` *\)|\b`+name+`\b)`).ReplaceAllLiteralString(text, "cb_size_"+name)
	}
	if text == string(source) {
		return nil
	}
	return []byte(text)
}
