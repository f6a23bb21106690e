package problem

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"chalkboard/judge/internal/base/fault"
)

func hyphenate(name string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "-")
}

// Slugify makes a short slug of a name. It is "" if the name has no letter or digit.
func Slugify(name string) string {
	const longest = 48
	slug := []rune(hyphenate(name))
	return strings.TrimRight(string(slug[:min(len(slug), longest)]), "-")
}

// CheckSlug says why a word cannot name a new problem, or returns nil.
func CheckSlug(slug string) *fault.Error {
	const longest, mostBytes = 100, 200 // a folder's name has 255, and a draft's is longer than the slug
	if slug != "" && slug == hyphenate(slug) && utf8.RuneCountInString(slug) <= longest && len(slug) <= mostBytes {
		return nil
	}
	return fault.Input("%q is not a slug: use up to %d lower-case letters, digits and hyphens", slug, longest).
		Hintf("for example, %s", cmp.Or(Slugify(slug), "two-sum"))
}
