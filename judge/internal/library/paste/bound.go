package paste

import (
	"html"
	"slices"
	"strings"
)

var (
	superscript = lazy(`[⁰¹²³⁴⁵⁶⁷⁸⁹]+`)
	starPower   = lazy(`(\d) ?\*\* ?(\d)`)
	thousands   = lazy(`\b[1-9]\d{0,2}(?:,000)+\b`)
	markup      = lazy("</?(?:code|sup|sub|li|em|strong|b)>|\\*\\*|`")
	latex       = lazy(`(^|[^'"])\$([^$'"]+)\$`)
	emphasis    = lazy(`(^|[\s(])[*_]([A-Za-z][^*_]*[\w.]|[A-Za-z])[*_]($|[\s.,;:)])`)
)

// plainMath gives a constraint one spelling: no markup, <= and ^.
func plainMath(text string) string {
	text = superscript().ReplaceAllStringFunc(text, func(digits string) string {
		return "^" + strings.Map(func(c rune) rune { return '0' + rune(slices.Index([]rune("⁰¹²³⁴⁵⁶⁷⁸⁹"), c)) }, digits)
	})
	text = latex().ReplaceAllString(text, "$1$2")
	text = starPower().ReplaceAllString(strings.ReplaceAll(text, "<sup>", "^"), "$1^$2")
	text = strings.NewReplacer("≤", "<=", `\leq`, "<=", `\le`, "<=", "×", "*", "·", "*", `\times`, "*", `\cdot`, "*", `\*`, "*", "−", "-", "–", "-",
		"‘", "'", "’", "'", "“", `"`, "”", `"`, "≥", ">=", "≠", "!=", `\_`, "_", `\[`, "[", `\]`, "]").Replace(html.UnescapeString(markup().ReplaceAllString(text, "")))
	text = thousands().ReplaceAllStringFunc(text, func(digits string) string { return strings.ReplaceAll(digits, ",", "") })
	text = emphasis().ReplaceAllString(text, "$1$2$3")
	return strings.TrimSuffix(strings.Join(strings.Fields(text), " "), ".")
}
