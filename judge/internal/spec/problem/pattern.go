package problem

import (
	"embed"
	"strings"
)

//go:embed patterns/*.md
var patternPages embed.FS

// Pattern names the technique that solves a problem. It gives the answer away,
// so only the editorial shows it.
type Pattern string

// Patterns lists those that have a page.
func Patterns() (patterns []Pattern) {
	pages, _ := patternPages.ReadDir("patterns") // embedded, so it is there
	for _, page := range pages {
		patterns = append(patterns, Pattern(strings.TrimSuffix(page.Name(), ".md")))
	}
	return patterns
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (p *Pattern) UnmarshalText(text []byte) error { return oneOf(p, text, Patterns()...) }

// after returns an editorial that ends with the pattern's page, if there is a pattern.
func (p Pattern) after(editorial string) string {
	page, err := patternPages.ReadFile("patterns/" + string(p) + ".md")
	if err != nil {
		return editorial
	}
	return editorial + "\n\n" + string(page)
}
