package paste

import (
	"cmp"
	"fmt"
	"html"
	"math"
	"slices"
	"strconv"
	"strings"

	"chalkboard/judge/internal/spec/value"
)

// This file turns a statement's mathematics, such as 1 <= k <= nums.length, into keys and rules.

const pathPattern = `[A-Za-z_]\w*(?:\[(?:[^\[\]]|\[[^\[\]]*\])*\])*`

var (
	pathName   = lazy(pathPattern)
	token      = lazy(`'[^']*'|"[^"]*"|\.[a-z]+|\d+(?:\.\d+)?(?:e\d\d?\b)?|[A-Za-z_]\w*(?:[-+]1\b)?`)
	dotLength  = lazy(`(` + pathPattern + `)\.(?:length|size|len)\b(?:\(\))?`)
	dotValue   = lazy(`(?i)\b(\w+)\.(?:val|value|data)\b`)
	bars       = lazy(`\|([^|]+)\|`)
	juxtaposed = lazy(`\b(\d+)([a-df-z(])|(\d) x (\d)`)
	comparison = lazy(`<=|>=|===?|!=|<|>|=`)
	keyed      = lazy(`^(len\()?(\w+)((?:\[[a-zA-Z]\w*\])*)\)?$`)
	// What a copy makes of 10⁴ or 2³¹.
	flattened = lazy(`^(10)([2-9]|1[0-8])$|^(2)(15|16|20|3[012]|53|6[234])$`)
)

func depthOf(t value.Type) int {
	if t.Kind < value.Array {
		return 0
	}
	return 1 + depthOf(t.Item())
}

func leafOf(p *value.Param) string { return p.Name + "[i][j][l]"[:3*min(depthOf(p.Type), 3)] }

func isLinked(p *value.Param) bool { return p.Type.Leaf().Shape() != nil }

// nameOf finds the parameter that a word means.
func (c *ruleReader) nameOf(word string) string {
	if len(c.named(word)) > 0 {
		return word
	} else if found := c.params(func(p *value.Param) bool { return fold(p.Name) == fold(word) && word != "a" && word != "A" }); len(found) > 0 {
		return found[0].Name
	}
	return c.aliases[word]
}

var (
	listUse  = lazy(`\b([A-Za-z]\w+)(?:\[[a-z]\]|\.length)`)
	returned = lazy(`\b[Rr]eturn (?:the|an) (?:\w+ )?(?:array|string) (\w+)`)
)

// findAliases matches the names in a statement that no parameter has: a
// singular for a plural, and else one that is alone with a parameter that no constraint names.
func (c *ruleReader) findAliases() {
	var text string
	for _, l := range c.constraints {
		text += plainMath(l.plain) + "\n"
	}
	words, prose := word().FindAllString(text, -1), strings.Join(c.prose, "\n")
	unnamed := c.params(func(p *value.Param) bool { return indexFolded(words, p.Name) < 0 })
	var strange []string
	for _, m := range listUse().FindAllStringSubmatch(text+prose, 1000) {
		name := m[1]
		if c.nameOf(name) != "" {
			continue
		}
		for _, other := range []string{name + "s", name + "es", strings.TrimSuffix(name, "y") + "ies", strings.TrimSuffix(name, "s")} {
			if found := c.named(other); len(found) > 0 && found[0].Type.HasLength() {
				c.aliases[name] = other
			}
		}
		if name == group(returned, prose) {
			c.aliases[name] = "result"
		} else if c.aliases[name] == "" && slices.Contains(words, name) && !slices.Contains(strange, name) {
			strange = append(strange, name)
		}
	}
	lists := slices.DeleteFunc(slices.Clone(unnamed), func(p *value.Param) bool { return p.Type.Kind < value.String || isLinked(p) })
	for _, name := range strange {
		for _, p := range c.params(func(p *value.Param) bool { return p.Type.HasLength() && strings.HasPrefix(p.Name, name) }) {
			c.aliases[name] = p.Name
		}
		if len(strange) == 1 && len(lists) == 1 {
			c.aliases[name] = lists[0].Name
		}
	}
	for _, p := range unnamed {
		if i := slices.IndexFunc(words, func(w string) bool {
			return len(w) > 1 && c.nameOf(w) == "" && strings.HasPrefix(p.Name, w) && p.Name[len(w)] <= 'Z'
		}); i >= 0 && !isList(p) {
			c.aliases[words[i]] = p.Name // id, for idKey
		}
	}
}

// terms spells one term as rules do. A name for several things, such as Node.val, gives several.
func (c *ruleReader) terms(text string) []string {
	text = strings.NewReplacer("{", "(", "}", ")", "floor(", "(", "Math.", "", "^ ", "^").Replace(strings.TrimSpace(text))
	text = juxtaposed().ReplaceAllString(bars().ReplaceAllString(text, "abs($1)"), "$1$3 * $2$4")
	if m := dotValue().FindStringSubmatch(text); m != nil {
		var all []string
		for _, p := range c.params(func(p *value.Param) bool { return isLinked(p) && (p.Name == m[1] || len(c.named(m[1])) == 0) }) {
			all = append(all, c.terms(strings.Replace(text, m[0], leafOf(p), 1))...)
		}
		return all
	}
	if paths := c.columns[text]; len(paths) > 0 && len(c.named(text)) == 0 {
		return paths
	}
	text = token().ReplaceAllStringFunc(text, func(word string) string {
		if strings.ContainsRune(`'".`, rune(word[0])) {
			return word
		} else if word[0] <= '9' {
			return c.number(word)
		}
		name := strings.TrimSuffix(strings.TrimSuffix(word, "+1"), "-1")
		step, paths := word[len(name):], c.columns[name]
		switch {
		case len(c.named(name)) > 0:
		case len(paths) > 0 && step != "" && strings.HasSuffix(name, "i"):
			return strings.Replace(paths[0], "[i]", "[i"+step+"]", 1)
		case len(paths) > 0:
			return paths[0] + step
		case c.nameOf(name) != "":
			return c.nameOf(name) + step
		case len(name) > 1 && name[len(name)-1] == 'i' && c.nameOf(name[:len(name)-1]) != "":
			return c.nameOf(name[:len(name)-1]) + "[i" + step + "]"
		}
		return word
	})
	return []string{dotLength().ReplaceAllString(text, "len($1)")}
}

// number spells a number. Where other exponents kept their mark, 104 is just that.
func (c *ruleReader) number(digits string) string {
	if m := flattened().FindStringSubmatch(digits); m != nil && !c.powers {
		power := m[1] + m[3] + "^" + m[2] + m[4]
		c.guesses = append(c.guesses, digits+" as "+power+", since copying flattens exponents")
		return power
	}
	if x, err := strconv.ParseFloat(digits, 64); err == nil && strings.ContainsAny(digits, ".e") && x == math.Trunc(x) {
		return strconv.FormatFloat(x, 'f', 0, 64)
	}
	return digits
}

func constant(term string) (int64, bool) {
	var r value.Range
	err := r.UnmarshalText([]byte(term))
	return r.Min, err == nil && r.Text == "" && r.Min == r.Max
}

var listWord = lazy(`,? and |, or `)

// splitTerms splits at the commas that no bracket or quote holds.
func splitTerms(text string) (items []string) {
	text = listWord().ReplaceAllString(text, ",") + ","
	depth, start, quote := 0, 0, rune(0)
	for i, r := range text {
		switch {
		case quote != 0 && r == quote:
			quote = 0
		case quote != 0:
		case r == '\'' || r == '"':
			quote = r
		case strings.ContainsRune("([{", r):
			depth++
		case strings.ContainsRune(")]}", r):
			depth--
		case r == ',' && depth == 0:
			items, start = append(items, strings.TrimSpace(text[start:i])), i+1
		}
	}
	if start < len(text) {
		return []string{text} // unbalanced, so no rule will take it
	}
	return items
}

func (c *ruleReader) listTerms(list string) (terms []string) {
	for _, item := range splitTerms(list) {
		terms = append(terms, c.terms(item)...)
	}
	return terms
}

func (c *ruleReader) between(lo, term, hi string) error {
	return c.relate(lo + " <= " + term + " <= " + hi)
}

// relate reads a chain of comparisons: links holds the terms between its signs.
func (c *ruleReader) relate(text string) error {
	signs := comparison().FindAllString(text, -1)
	var links [][]string
	for _, part := range comparison().Split(text, -1) {
		terms := c.listTerms(part)
		if len(terms) == 0 || len(signs) == 0 {
			return errUnread
		}
		links = append(links, terms)
	}
	for i, sign := range signs {
		if sign[0] == '=' {
			signs[i] = "=="
		}
	}
	if !slices.ContainsFunc(signs, func(sign string) bool { return sign[0] != '>' }) {
		slices.Reverse(links)
		slices.Reverse(signs)
		for i := range signs {
			signs[i] = "<" + signs[i][1:]
		}
	}
	whole := strings.Join(slices.Concat(links...), " ")
	if len(links) > 2 && !strings.ContainsAny(strings.Join(signs, ""), "<>!") && strings.Contains(whole, "[j]") && !strings.Contains(whole, "][j]") {
		if _, fixed := constant(links[len(links)-1][0]); fixed {
			slices.Reverse(links)
		}
		links, signs = [][]string{links[0], slices.Concat(links[1:]...)}, signs[:1] // each equals the first, so no pairs are compared
	}
	if strings.HasPrefix(links[0][0], "'") && len(links) == 3 {
		for _, p := range c.subjectsAt(links[1][0]) {
			p.Chars = cmp.Or(p.Chars, "0-9a-zA-Z")
		}
	}
	if _, bounded := constant(links[0][0]); bounded && signs[0][0] == '<' {
		c.reachNumbers(links)
		c.noteSpans(links, signs)
	}
	if done, err := c.setKeys(links, signs); done || err != nil {
		return err
	}
	return c.addChain(links, signs)
}

// reachNumbers takes 0 <= grid[i] <= 9 to speak of the numbers inside.
func (c *ruleReader) reachNumbers(links [][]string) {
	for _, terms := range links {
		for i, term := range terms {
			if m := keyed().FindStringSubmatch(term); m != nil && m[1] == "" && len(c.named(m[2])) == 1 && strings.Count(term, "[") < depthOf(c.named(m[2])[0].Type) {
				terms[i] = leafOf(c.named(m[2])[0])
			}
		}
	}
}

var firstColumn = lazy(`^(\w+)\[\w\]\[[0a-z]\]$`)

// noteSpans remembers the bounds of a list's first column, which may prove to be the nodes of a graph.
func (c *ruleReader) noteSpans(links [][]string, signs []string) {
	lo, hi := links[0][0], links[len(links)-1][0]
	if signs[0] == "<" {
		lo += "+1"
	}
	if signs[len(signs)-1] == "<" {
		hi += "-1"
	}
	for _, term := range slices.Concat(links[1 : len(links)-1]...) {
		if name := group(firstColumn, term); name != "" {
			c.spans[name] = lo + ".." + strings.ReplaceAll(hi, " ", "")
		}
	}
}

// setKeys takes constant bounds on a length or on all the numbers of a parameter.
func (c *ruleReader) setKeys(links [][]string, signs []string) (done bool, err error) {
	first, last, terms := links[0], links[len(links)-1], links[1]
	if len(signs) == 1 && signs[0] == "==" {
		first, terms = last, first
	} else if len(signs) != 2 || signs[0][0] != '<' || signs[1][0] != '<' {
		return false, nil
	}
	lo, okLo := constant(first[0])
	hi, okHi := constant(last[0])
	if !okLo || !okHi || len(first)+len(last) > 2 {
		return false, nil
	}
	open := slices.Contains(signs, "<")
	if signs[0] == "<" {
		lo++
	}
	if signs[len(signs)-1] == "<" {
		hi--
	}
	var rest []string
	for _, term := range terms {
		m, found := keyed().FindStringSubmatch(term), false
		for _, p := range c.params(func(p *value.Param) bool { return m != nil && p.Name == m[2] && !strings.Contains(term, "[i][i]") }) {
			depth, leaf := strings.Count(m[3], "["), p.Type.Leaf().Kind
			if slices.ContainsFunc(word().FindAllString(m[3], -1), func(index string) bool { return len(c.named(index)) > 0 }) {
				break
			}
			var key **value.Range
			switch {
			case m[1] != "" && depth == 0 && p.Type.HasLength():
				key = &p.Len
			case m[1] != "" && depth == 1 && p.Type.Kind == value.Array:
				key = &p.InnerLen
			case m[1] != "" || depth != depthOf(p.Type) || leaf == value.Double && open || leaf == value.Char || leaf == value.String:
				continue
			case leaf != value.Long && leaf != value.Double && (lo < math.MinInt32 || hi > math.MaxInt32):
				if !c.narrow[p] {
					return false, fmt.Errorf("not checked, because %s has 32 bits", p.Name)
				}
				p.Type = withLeaf(p.Type, value.Type{Kind: value.Long})
				fallthrough
			default:
				key = &p.Range
			}
			old := cmp.Or(*key, &value.Range{Min: lo, Max: hi})
			*key, found = &value.Range{Min: max(lo, old.Min), Max: min(hi, old.Max)}, true
			if (*key).Min > (*key).Max {
				return false, errUnread
			}
		}
		if !found {
			rest = append(rest, term)
		}
	}
	links[len(signs)-1] = rest
	return len(rest) == 0, nil
}

// fits reports whether a scope knows every parameter that a term names, and whether one is its own.
func (c *ruleReader) fits(s scope, term string) (known, own bool) {
	known = true
	for _, name := range token().FindAllString(term, -1) {
		name = strings.TrimSuffix(strings.TrimSuffix(name, "+1"), "-1")
		here := slices.ContainsFunc(s.params, func(p value.Param) bool { return p.Name == name })
		known, own = known && (here || len(c.named(name)) == 0 || c.Signature.ParamIndex(name) >= 0), own || here
	}
	return known, own
}

// addChain gives each scope the terms that it knows.
func (c *ruleReader) addChain(links [][]string, signs []string) error {
	unused := slices.Concat(links...)
	for at, s := range c.scopes() {
		var rule string
		var used []string
		relevant := at == 0
		for i, terms := range links {
			terms = slices.DeleteFunc(slices.Clone(terms), func(term string) bool {
				known, own := c.fits(s, term)
				relevant = relevant || known && own
				return !known
			})
			if len(terms) == 0 {
				relevant, used = false, nil
				break
			}
			if rule, used = rule+strings.Join(terms, ", "), append(used, terms...); i < len(signs) {
				rule += " " + signs[i] + " "
			}
		}
		if relevant {
			s.add(rule)
			unused = slices.DeleteFunc(unused, func(term string) bool { return slices.Contains(used, term) })
		}
	}
	if len(unused) > 0 {
		return errUnread
	}
	return nil
}

func (s scope) add(rule string) {
	if !slices.Contains(*s.rules, rule) {
		*s.rules = append(slices.Clip(*s.rules), rule)
	}
}

// rule adds a rule to each scope that has the parameters that it names.
func (c *ruleReader) rule(format string, args ...any) error {
	rule, err := fmt.Sprintf(format, args...), errUnread
	for at, s := range c.scopes() {
		if known, own := c.fits(s, rule); known && (own || at == 0) {
			s.add(rule)
			err = nil
		}
	}
	return err
}

var rowOfNames = lazy(`(\w+)(\[[a-z]\])? ?(?:==?|is|as|of the form) ?[\[(]((?:[A-Za-z]\w*, ?)+[A-Za-z]\w*)[\])]`)

// nameColumns learns the names in intervals[i] = [starti, endi], and with them the length of a row.
func (c *ruleReader) nameColumns(text string, replace bool) (found bool) {
	for _, m := range rowOfNames().FindAllStringSubmatch(text, -1) {
		name, row, names := c.nameOf(m[1]), "", word().FindAllString(m[3], -1)
		if name == "" || name == "result" {
			continue
		} else if m[2] != "" {
			row = "[i]"
		}
		if c.try(func() error { return c.relate(fmt.Sprintf("%s%s.length == %d", name, row, len(names))) }) != nil {
			continue
		}
		for column, label := range names {
			path := fmt.Sprintf("%s%s[%d]", name, row, column)
			labels := []string{label}
			if bare := strings.TrimSuffix(strings.TrimSuffix(label, strings.Trim(m[2], "[]")), "_"); bare != label && bare != "" && bare != "n" && bare != "m" {
				labels = append(labels, bare, bare+"i", bare+"j")
			} else if row != "" {
				labels = append(labels, label+"i")
			}
			for _, label := range labels {
				if replace {
					c.columns[label] = nil
				}
				if !slices.Contains(c.columns[label], path) {
					c.columns[label] = append(c.columns[label], path)
				}
			}
		}
		found = true
	}
	return found
}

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
