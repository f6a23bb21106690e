package paste

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"chalkboard/judge/internal/spec/value"
)

// This file holds what the stock sentences of phrases.go do to a signature.

func (c *ruleReader) countNodes(m []string) error {
	if m[1] == "" && len(c.params(isLinked)) > 1 {
		return errUnread // of each, or of all together
	}
	return c.each(cmp.Or(m[1], "nodes"), func(p subject) error {
		if p.Type.Kind == value.Array {
			p.text = p.Name + "[i]"
		}
		if !isLinked(p.Param) {
			return errUnread
		} else if m[6] != "" {
			return c.relate(p.text + ".length == " + m[6])
		}
		return c.between(m[2]+m[4], p.text+".length", m[3]+m[5])
	})
}

var (
	tuple      = lazy(`[(\[](\w+(?:\[i\])?(?:, ?\w+(?:\[i\])?)+)[)\]]`)
	tupleNoun  = lazy(`(?i)^(?:all |each |every )?(?:of )?(?:the )?(?:given )?(?:\w+ )?(?:of \w+ )? ?(?:pairs?|in \w+)?$`)
	singleKind = lazy(`(?i)\b(?:values?|integers?|elements?|numbers?|cells?|characters?|letters?|strings?) (?:of|in)\b`)
	letterWord = lazy(`(?i)\b(?:characters?|letters?) (?:of|in)\b`)
)

func (c *ruleReader) distinct(phrase string) error {
	if m := tuple().FindStringSubmatch(phrase); m != nil {
		if !tupleNoun().MatchString(strings.Replace(phrase, m[0], "", 1)) {
			return errUnread
		}
		return c.rule("distinct([%s])", strings.Join(c.listTerms(m[1]), ", "))
	}
	subjects := c.subjects(phrase)
	if len(subjects) > 1 && c.Signature.Class == "" && !slices.ContainsFunc(subjects, func(p subject) bool { return p.depth > 0 || isList(p.Param) }) && !letterWord().MatchString(phrase) {
		for i, p := range subjects {
			for _, other := range subjects[:i] {
				c.scopes()[0].add(other.text + " != " + p.text)
			}
		}
		return nil
	}
	if c.Signature.Class != "" && slices.ContainsFunc(subjects, func(p subject) bool { return p.Name != subjects[0].Name && !isList(p.Param) }) {
		return errUnread // the values of one are to differ from those of another
	}
	ofParts := singleKind().MatchString(phrase)
	return c.each(phrase, func(p subject) error {
		switch held := p.held(); {
		case p.Type.Kind < value.Array && !letterWord().MatchString(phrase), p.depth > 1, p.depth == 1 && (held.HasItems() && ofParts || letterWord().MatchString(phrase)):
			return c.rule("distinct(%s)", p.text)
		case p.depth == 0 && ofParts && isRows(p.Param) && (p.InnerLen == nil || p.InnerLen.Min != p.InnerLen.Max):
			return c.rule("distinct(%s[i][j])", p.text)
		}
		p.Distinct = true
		return nil
	})
}

func (c *ruleReader) order(p subject, how string) error {
	how = strings.ToLower(how)
	if p.depth == 1 && p.held().Kind < value.String {
		p = subject{p.Param, p.Name, 0}
	}
	falls := strings.Contains(how, "decreasing") != strings.Contains(how, "non") || strings.Contains(how, "descending")
	if strings.Contains(how, "non") {
		falls = strings.Contains(how, "increasing") || strings.Contains(how, "ascending")
	}
	switch strict := strings.Contains(how, "strictly"); {
	case falls && strict:
		return cmp.Or(c.rule("descending(%s)", p.text), c.rule("distinct(%s)", p.text))
	case falls:
		return c.rule("descending(%s)", p.text)
	case strict:
		return c.rule("increasing(%s)", p.text)
	case p.depth > 0 || p.Type.Kind < value.String || p.Type.Kind == value.TreeNode:
		return c.rule("sorted(%s)", p.text)
	}
	p.Sorted = true
	return nil
}

func (c *ruleReader) sortLines(m []string) error {
	return c.each("matrix", func(p subject) error {
		if strings.EqualFold(m[1], "row") {
			return c.order(subject{p.Param, p.inner(), 1}, m[2])
		} else if slices.Contains(c.Signature.Rules, "sorted("+p.inner()+")") && !strings.Contains(m[2], "strictly") {
			return c.rule("sorted_grid(%s)", p.text)
		}
		return errUnread
	})
}

func (c *ruleReader) permutation(p subject, lo, hi string) error {
	between := func(lo, hi string) func() error {
		return func() error {
			return c.rule("permutation(%s, %s..%s)", p.text, lo, strings.ReplaceAll(strings.Join(c.terms(hi), ""), " ", ""))
		}
	}
	if lo != "" {
		return c.try(between(lo, hi))
	}
	return c.try(between("0", p.text+".length-1"), between("1", p.text+".length"))
}

func (c *ruleReader) drawnFrom(part, how, whole string) error {
	if part, whole = c.nameOf(part), c.nameOf(whole); part == "" || whole == "" {
		return errUnread
	}
	return c.rule(map[string]string{"subset": "%s[i] in %s", "subsequence": "subsequence(%s, %s)", "permutation": "rearranged(%s, %s)", "anagram": "rearranged(%s, %s)"}[how], part, whole)
}

func (c *ruleReader) member(m []string) error {
	lists := c.subjects(m[3])
	if len(lists) != 1 {
		return errUnread
	}
	return c.each(m[1], func(p subject) error {
		switch {
		case p.NodeOf == lists[0].Name && m[2] == "":
			return nil
		case p.depth == 0 && isList(p.Param) && depthOf(p.Type) == depthOf(lists[0].Type):
			p.text = p.inner()
		}
		if m[2] != "" {
			return c.rule("%s not in %s", p.text, lists[0].text)
		}
		return c.rule("%s in %s", p.text, lists[0].text)
	})
}

var markOrDigit = lazy(`'.'|\d`)

func (c *ruleReader) countMarks(m []string) error {
	sign := map[string]string{"exactly": "==", "only": "==", "at least": ">=", "at most": "<="}[strings.ToLower(m[2])]
	return c.each(cmp.Or(m[1], m[5], "grid"), func(p subject) error {
		return forEach(markOrDigit().FindAllString(m[4], -1), func(sought string) error {
			if mark := regexp.QuoteMeta(strings.Trim(sought, "'")); p.depth > 0 { // count would run through all of them together
				times := map[string]string{"==": "{%s}", ">=": "{%s,}", "<=": "{0,%s}"}[sign]
				return c.rule(`matches(%s, "[^%[2]s]*(%[2]s[^%[2]s]*)%s")`, p.text, mark, fmt.Sprintf(times, numeral(m[3])))
			}
			return c.rule("count(%s, %s) %s %s", p.text, sought, sign, numeral(m[3]))
		})
	})
}

func (c *ruleReader) repeats(p subject, times, lone string) error {
	return c.rule("repeated(%s, [%d, %s])", p.text, 2+strings.Count(times, "three"), numeral(lone))
}

var (
	edgeName   = lazy(`(?i)edge|prerequisite|road|connection|flight|path|highway|relation|hierarchy|corridor`)
	parentName = lazy(`(?i)^(?:par|manager|prev)`)
	directed   = lazy(`(?i)(?:^|[^-\w])(?:directed|uni-?directional|one-way|DAG)\b`)
	ordered    = lazy(`(?i)\b(?:prerequisites?|boss)\b`)
	labelled   = lazy(`(?:from|range) \[?([01])(?: to|,) (\w(?: ?- ?1)?)\b`)
)

// graph gives a structure to the list of edges of that name, or else to the only one there is.
func (c *ruleReader) graph(structure, name string) error {
	lists := c.named(c.nameOf(name))
	for _, suits := range []func(*value.Param) bool{
		func(p *value.Param) bool { return isRows(p) && edgeName().MatchString(p.Name) },
		func(p *value.Param) bool {
			return structure != "simple" && isList(p) && parentName().MatchString(p.Name)
		},
		func(p *value.Param) bool { return isRows(p) && len(c.params(isRows)) == 1 },
	} {
		if len(lists) == 0 {
			lists = c.params(suits)
		}
	}
	statement := strings.Join(c.prose, ". ")
	oneWay := directed().MatchString(statement)
	return forSome(lists, func(p *value.Param) error {
		span := c.spans[p.Name]
		if m := labelled().FindStringSubmatch(statement); span == "" && m != nil {
			span = m[1] + ".." + strings.ReplaceAll(m[2], " ", "")
		}
		as := func(structure string) func() error {
			return func() error { return c.rule("%s(%s, %s)", structure, p.Name, span) }
		}
		switch {
		case (structure == "tree" || structure == "connected") && depthOf(p.Type) == 1:
			return c.rule("parents(%s)", p.Name)
		case structure == "loopless":
			return c.rule("%[1]s[i][0] != %[1]s[i][1]", p.Name)
		case structure == "simple" && oneWay:
			return c.rule("distinct([%[1]s[i][0], %[1]s[i][1]])", p.Name)
		case structure == "tree" && (oneWay || strings.Contains(statement, "is the parent of")):
			return c.try(as("rooted"), as("tree"))
		case structure == "connected" && oneWay, structure == "acyclic" && !oneWay && !ordered().MatchString(statement):
			return errUnread
		}
		return as(structure)()
	})
}

func (c *ruleReader) match(phrase, pattern string) error {
	return c.each(cmp.Or(phrase, "strings"), func(p subject) error { return c.rule(`matches(%s, "%s")`, leafOf(p.Param), pattern) })
}

func (c *ruleReader) dates(m []string) error {
	first, _ := constant(m[2])
	last, _ := constant(m[3])
	var years, leap []string
	for year := first; year <= last; year++ {
		if years = append(years, fmt.Sprint(year)); time.Date(int(year), 12, 31, 0, 0, 0, 0, time.UTC).YearDay() == 366 {
			leap = append(leap, fmt.Sprint(year))
		}
	}
	const days = `(0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31`
	return c.each(strings.Replace(m[1], "given dates", "strings", 1), func(p subject) error {
		return c.rule(`matches(%s, "(%s)-(%s)|(%s)-02-29"); %[1]s is a date from %[5]d to %d, as yyyy-mm-dd`, p.text, strings.Join(years, "|"), days, strings.Join(leap, "|"), first, last)
	})
}

func (c *ruleReader) noLeadingZero(p subject) error {
	if isText(p.Param) {
		return c.match(p.text, `0|[^0].*`)
	} else if !isList(p.Param) {
		return nil // a number has none
	} else if p.Type.Kind == value.ListNode && strings.Contains(c.Statement, "reverse order") {
		return c.rule("min(len(%[1]s) - 1, 1) <= %[1]s[len(%[1]s) - 1]", p.text)
	}
	return c.rule("min(len(%[1]s) - 1, 1) <= %[1]s[0]", p.text)
}

var (
	choice    = lazy(`"[^"]*"|'[^']*'|-?\b\d+`)
	choiceGap = lazy(`(?i)^(?:\s|[,{}\[\]:]|'?s\b|\b(?:only|either|or|and|one|of|the|in|set|values?|strings?|integers?|following|equal|to)\b)*$`)
	oneLetter = lazy(`(?i)^(?:an? |either |one of |'.'|".")|letters?$`)
)

// consist reads what the values of a subject may be: characters, words or numbers.
func (c *ruleReader) consist(p subject, text string, single bool) error {
	text = strings.NewReplacer("0's", "0", "1's", "1", "0s", "0", "1s", "1").Replace(text)
	choices := choice().FindAllString(text, -1)
	listed := len(choices) > 0 && choiceGap().MatchString(choice().ReplaceAllString(text, ""))
	target := leafOf(p.Param)
	if p.depth >= depthOf(p.Type) {
		target = p.text
	}
	whole := !strings.ContainsAny(p.text[len(p.Name):], "0123456789")
	switch chars := alphabet(text); {
	case isText(p.Param) && chars != "" && (whole || p.depth == depthOf(p.Type) && p.depth > 0 && (p.Chars == "" || p.Chars == chars)):
		if p.Chars = chars; !strings.Contains(chars, " ") && !everyText(c.shown(p.Param), func(s string) bool { return !strings.Contains(s, " ") }) {
			p.Chars = " " + chars // the statement leaves it unsaid between words
		}
		if single && p.Type.Leaf().Kind == value.String && p.depth == depthOf(p.Type) && oneLetter().MatchString(text) &&
			everyText(c.shown(p.Param), func(s string) bool { return utf8.RuneCountInString(s) == 1 }) {
			return c.narrowToChar(p)
		}
		return nil
	case p.Type.Leaf().Kind == value.Bool && whole && (listed || strings.HasSuffix(text, "true or false")):
		return nil
	case !listed:
		return errUnread
	}
	if lo, ok := constant(choices[0]); ok && whole && !isText(p.Param) && fmt.Sprint(choices) == fmt.Sprint(countFrom(lo, len(choices))) {
		return c.between(choices[0], target, choices[len(choices)-1])
	}
	return c.rule("%s in {%s}", target, strings.Join(choices, ", "))
}

func countFrom(first int64, n int) (numbers []int64) {
	for i := range int64(n) {
		numbers = append(numbers, first+i)
	}
	return numbers
}

// narrowToChar makes a character of a loose string, and holds a declared string to one.
func (c *ruleReader) narrowToChar(p subject) error {
	if !c.narrow[p.Param] || slices.ContainsFunc(c.constraints, func(l line) bool { return strings.Contains(l.plain, p.text+".length") }) {
		return c.relate(p.text + ".length == 1")
	}
	p.Type = withLeaf(p.Type, value.Type{Kind: value.Char})
	return nil
}

func (c *ruleReader) methodsIn(text string) (named []*value.Method) {
	words := word().FindAllString(text, -1)
	for i, m := range c.Signature.Methods {
		if indexFolded(words, m.Name) >= 0 {
			named = append(named, &c.Signature.Methods[i])
		}
	}
	return named
}

// limitCalls bounds the calls to all the methods together, or to those named.
func (c *ruleReader) limitCalls(how, count, methods string) error {
	terms, named, how := c.terms(numeral(count)), c.methodsIn(methods), strings.ToLower(how)
	if len(terms) != 1 || c.Signature.Class == "" {
		return errUnread
	}
	limit := func(calls **value.Range, least int64) error {
		old, r := cmp.Or(*calls, &value.Range{Min: least, Max: cmp.Or(c.Signature.Calls, &value.Range{Max: 100_000}).Max}), &value.Range{}
		text := map[string]string{"at most": fmt.Sprint(old.Min, "..", terms[0]), "at least": fmt.Sprint(terms[0], "..", old.Max), "exactly": terms[0]}[how]
		if *calls = r; r.UnmarshalText([]byte(text)) != nil {
			return errUnread
		}
		return nil
	}
	each := strings.Contains(methods, "each")
	if !each && (len(named) == 0 || len(named) == len(c.Signature.Methods)) {
		return limit(&c.Signature.Calls, 1)
	} else if len(named) == 0 {
		for i := range c.Signature.Methods {
			named = append(named, &c.Signature.Methods[i])
		}
	}
	var counts []string
	for _, m := range named {
		counts = append(counts, "calls("+m.Name+")")
	}
	for _, m := range named {
		if err := limit(&m.Calls, 0); err != nil {
			return err
		}
		if !each && len(named) > 1 && how == "at most" {
			scope{rules: &m.Rules}.add(strings.Join(counts, " + ") + " < " + terms[0])
		}
	}
	return nil
}

func (c *ruleReader) neverEmpty(methods string) error {
	if len(c.methodsIn("push pop")) != 2 {
		return errUnread
	}
	return c.methodRule(methods, func(string) string { return "calls(push) > calls(pop)" })
}

// methodRule gives each method that a text names a rule, made from its name.
func (c *ruleReader) methodRule(methods string, rule func(name string) string) error {
	return forSome(c.methodsIn(methods), func(m *value.Method) error {
		scope{rules: &m.Rules}.add(rule(m.Name))
		return nil
	})
}

func (c *ruleReader) callFirst(m []string) error {
	first, then := c.methodsIn(m[1]), c.methodsIn(m[2])
	if len(first) != 1 || len(then) != 1 {
		return errUnread
	}
	first[0].Calls = &value.Range{Max: 1}
	return c.callAfter(m[2], m[1], "calls(%[2]s) == 1")
}

// callAfter gives methods a rule, in which %[1]s is each of them and %[2]s one that they wait for.
func (c *ruleReader) callAfter(methods, earlier, rule string) error {
	first := c.methodsIn(earlier)
	if len(first) != 1 {
		return errUnread
	}
	return c.methodRule(methods, func(name string) string { return fmt.Sprintf(rule, name, first[0].Name) })
}
