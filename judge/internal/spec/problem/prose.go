package problem

import "strings"

// TooIntricate reports whether a text is to be shown as it was typed, and not
// parsed as Markdown: for each mark or line, the parser may scan all the rest.
func TooIntricate(markdown string) bool {
	const budget = 200_000_000
	marks := 0
	for _, mark := range "[]<>*_`-+.)\n" {
		marks += strings.Count(markdown, string(mark))
	}
	return marks*len(markdown) > budget
}
