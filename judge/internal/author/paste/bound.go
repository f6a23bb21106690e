package paste

import (
	"cmp"
	"html"
	"math/big"
	"slices"
	"strings"
)

var (
	superscript = lazy(`[⁰¹²³⁴⁵⁶⁷⁸⁹]+`)
	starPower   = lazy(`(\d) ?\*\* ?(\d)`)
	thousands   = lazy(`\b\d{1,3}(?:,\d{3})+\b`)
	markup      = lazy("</?(?:code|sup|sub|li|em|strong|b)>|\\*\\*|[`$]")
)

// plainMath gives a constraint one spelling: no markup, <= and ^.
func plainMath(text string) string {
	text = superscript().ReplaceAllStringFunc(text, func(digits string) string {
		return "^" + strings.Map(func(c rune) rune { return '0' + rune(slices.Index([]rune("⁰¹²³⁴⁵⁶⁷⁸⁹"), c)) }, digits)
	})
	text = starPower().ReplaceAllString(strings.ReplaceAll(text, "<sup>", "^"), "$1^$2")
	text = strings.NewReplacer("≤", "<=", `\leq`, "<=", `\le`, "<=", "×", "*", "·", "*", `\times`, "*", `\cdot`, "*", `\*`, "*", "−", "-", "–", "-",
		"‘", "'", "’", "'", "“", `"`, "”", `"`, `\[`, "[", `\]`, "]").Replace(html.UnescapeString(markup().ReplaceAllString(text, "")))
	return strings.TrimSuffix(strings.Join(strings.Fields(text), " "), ".")
}

var (
	arithmetic = lazy(`^(-?)\(?(?:(\d{1,18}(?:\.\d{1,9})?)[*x])?(\d{1,19}(?:\.\d{1,9})?(?:e\d\d?)?)(?:\^\{?(\d\d?)\}?)?\)?([-+]\d{1,18})?$`)
	// What a copy makes of 10⁴ or 2³¹.
	flattened = lazy(`^(10)([2-9]|1[0-8])$|^(2)(15|16|20|3[012]|53|6[234])$`)
)

// number reads a whole number such as -2^31 or 2 * 10^5 - 1. If it had to take
// digits for an exponent that lost its height, guess says how.
func number(text string) (n int64, guess string, ok bool) {
	text = thousands().ReplaceAllStringFunc(text, func(digits string) string { return strings.ReplaceAll(digits, ",", "") })
	m := arithmetic().FindStringSubmatch(strings.ReplaceAll(text, " ", ""))
	if m == nil {
		return 0, "", false
	}
	sign, factor, base, exponent, offset := m[1], m[2], m[3], m[4], m[5]
	if flat := flattened().FindStringSubmatch(base); flat != nil && exponent == "" {
		base, exponent = flat[1]+flat[3], flat[2]+flat[4]
		guess = flat[0] + " as " + base + "^" + exponent
	}
	rational := func(digits string) *big.Rat {
		x, _ := new(big.Rat).SetString(digits) // the pattern admits only numbers
		return x
	}
	x := rational(sign + cmp.Or(factor, "1"))
	for range rational(cmp.Or(exponent, "1")).Num().Int64() {
		x.Mul(x, rational(base))
	}
	x.Add(x, rational(cmp.Or(offset, "0")))
	return x.Num().Int64(), guess, x.IsInt() && x.Num().IsInt64()
}

var alphabetWord = lazy(`(?i)^(?:'([^']+)'|"([^"]+)"|(lower-?case(?: english)?(?: letters?)?|upper-?case(?: english)?(?: letters?)?|(?:english )?letters?|digits?|spaces?)|` +
	`only|and/or|and|or|either|an?|the|characters?|parentheses|,)\s*`)

// alphabet turns "lowercase English letters and '*'" into a-z*, or else "".
func alphabet(text string) string {
	spans, singles := "", ""
	for text != "" {
		m := alphabetWord().FindStringSubmatch(text)
		if m == nil || len(m[1]+m[2]) > 1 && strings.Trim(m[1]+m[2], "()[]{}<>") != "" {
			return "" // a word in quotes is no list of characters
		}
		text, singles = text[len(m[0]):], singles+m[1]+m[2]
		if m[3] != "" {
			spans += map[string]string{"low": "a-z", "upp": "A-Z", "eng": "a-zA-Z", "let": "a-zA-Z", "dig": "0-9", "spa": " "}[strings.ToLower(m[3])[:min(3, len(m[3]))]]
		}
	}
	if others := strings.ReplaceAll(singles, "-", ""); others != singles {
		singles = others + "-" // at the end it stands for itself
	}
	return spans + singles
}
