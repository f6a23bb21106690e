package paste

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"chalkboard/judge/internal/spec/value"
)

// A statement restricts its input in two ways: by a promise ("it is guaranteed
// that ..."), and by a word in the sentence that brings the input in ("a sorted array").

var (
	sentenceEnd = lazy(`([^.\s]{2}|[\w)\]"'] \w)\. +([A-Za-z])`)
	promise     = lazy(`(?i)\b(?:(?:is|it's|also) guaranteed|(?:you|\w{5,}|\]) are guaranteed|you (?:may|can) (?:safely |also )?assume|(?:inputs?|test ?cases?|tests?) (?:is|are|will be|has been|have been) (?:generated|given|designed|such)|is given such that|` +
		`(?:will|would) (?:only|never|always) be called)\b|^(?:(?:any|every|each) \w+|you) can (?:reach|be reached from) (?:any|every|all|other)\b|保证|题目数据|你可以假设`)
	counts      = lazy(`(?i)^(?:note:? (?:that )?)?there (?:is|are|will be|exists?) (?:always |also )?(?:exactly|at most|at least|only|no (?:two|\S+ (?:in|between|with)|obstacle|.*(?:edge|loop|cycle|duplicate|repeated)))`)
	bullet      = lazy(`^\s*(?:[-*+•]|\d+\.)\s`)
	introduces  = lazy(`(?i)^(?:you(?:'re| are| will be) (?:also |then |now )?given|we(?: are)? given|given|there (?:is|are|exists?)|(?:you|we) (?:also )?have (?:[^t]|t[^o]|to\w)\w*)\b|^(?:给你|给定)`)
	task        = lazy(`(?i)(?:,| and|\.) (?:please )?(?:return|find|determine|write|implement|check|convert|construct|compute|calculate|count|remove|delete|sort|merge|replace|build|design|reorder|reverse|rotate|split|add|consider|format|partition|your? (?:task|goal|need|will|can|should|must|have to|want))\b.*|, (?:an? (?:\S+ ){1,3}|\S+ = \[[^]]*\] )is\b[^.]*\b(?:if|such that)\b.*|，\s*(?:请|返回|找出|判断).*`)
	describes   = lazy(`(?i)^(?:note:? (?:that )?)?(?:all|each|every|no|the (?:given |input )?(?:graph|array|list|tree|grid|matrix|string|values|elements))\b`)
	conditional = lazy(`(?i)\b(?:if|when|whenever|must|should|can|cannot|may|might|could|called|considered|defined|return|after|operation|answer|result|resulting|output|become)\b`)
	denied      = lazy(`(?i)\b(?:not necessarily|not|possibly|may (?:not )?(?:be|contain|have)|might (?:be|contain|have)) \S+(?: \S+)?|\([^()]*(?:i\.e\.|e\.g\.)[^()]*\)`)
)

// sentences splits a text, and gives each sentence one spelling.
func sentences(text string) (all []string) {
	for row := range strings.Lines(strings.ReplaceAll(text, "。", "\n")) {
		row = plainMath(row[len(margin().FindString(row)):])
		for sentence := range strings.SplitSeq(sentenceEnd().ReplaceAllString(row, "$1\n$2"), "\n") {
			if sentence != "" {
				all = append(all, sentence)
			}
		}
	}
	return all
}

// trait is a word that restricts the input, and how to declare it of a parameter nearby.
type trait struct {
	pattern *regexp.Regexp
	suits   func(*value.Param) bool // nil where the trait is not of one parameter
	read    func(c *ruleReader, p subject, m []string, sentence string) error
}

var traits = sync.OnceValue(func() (all []trait) {
	add := func(pattern string, suits func(*value.Param) bool, read func(c *ruleReader, p subject, m []string, sentence string) error) {
		all = append(all, trait{regexp.MustCompile(`(?i)` + pattern), suits, read})
	}
	rule := func(pattern string, suits func(*value.Param) bool, rule string) {
		add(pattern, suits, func(c *ruleReader, p subject, _ []string, _ string) error { return c.rule(rule, p.text) })
	}
	graph := func(pattern, structure string) {
		add(pattern, nil, func(c *ruleReader, _ subject, _ []string, _ string) error { return c.graph(structure, "") })
	}
	isTree := func(p *value.Param) bool { return p.Type.Kind == value.TreeNode }

	rule(`\b(?:binary search tree|BST)s?\b|二叉搜索树`, isTree, "bst(%s)")
	rule(`\brotated\b`, isList, "rotated(%s)")
	rule(`\bmountain array\b`, isList, "mountain(%s)")
	rule(`\bpalindromic string\b`, isText, "palindrome(%s)")
	rule(`\b(?:balanced|valid) parenthes[ei]s string\b`, isText, "balanced(%s)")
	rule(`\bof even length\b|\beven[- ]length\b`, hasLength, "len(%s) %% 2 == 0")
	add(`\b(?:sorted\b(?:.*?\b((?:strictly |non-?)?(?:increasing|decreasing|ascending|descending))\b)?|(strictly (?:in|de)creasing|non-?(?:in|de)creasing))`, hasLength,
		func(c *ruleReader, p subject, m []string, sentence string) error {
			if strings.Contains(sentence, "rotated") {
				return nil
			} else if by := group(sortedBy, sentence); by != "" {
				return c.each(by, func(p subject) error { return c.order(p, m[1]+m[2]) })
			} else if depthOf(p.Type) > 1 {
				p = subject{p.Param, p.inner(), 1}
			}
			if err := c.order(p, m[1]+m[2]); err != nil || depthOf(p.Type) < 2 || !strings.Contains(sentence, "column") {
				return err
			}
			return c.sortLines([]string{"", "column", m[1] + m[2]})
		})
	add(`\b(?:distinct|unique|without duplicates|no duplicates)\b(?: (?:positive |non-negative )?(?:(?:lower|upper)case )?(?:English )?(integers|numbers|values|characters|letters))?`, hasLength, func(c *ruleReader, p subject, m []string, sentence string) error {
		if column := group(eachColumn, sentence); len(c.columns[column]) > 0 {
			return c.distinct(column)
		} else if m[1] != "" && depthOf(p.Type) == 2 && strings.Contains(sentence, p.Name+"[i] is") {
			return c.distinct(m[1] + " of " + p.inner())
		} else if p.Type.Kind == value.String && !letterWord().MatchString(m[1]+" of") {
			return errUnread
		}
		return c.distinct(cmp.Or(m[1], "items") + " of " + p.text)
	})
	add(`\b(?:distinct|different) (?:\w+ ){0,3}?(\w+(?:, \w+)*,? and \w+)\b`, nil, func(c *ruleReader, _ subject, m []string, _ string) error {
		if subjects := c.subjects(m[1]); len(subjects) > 1 && !isList(subjects[0].Param) {
			return c.distinct(m[1])
		}
		return nil
	})
	add(`(\w+),? (?:that |which )?is an? (permutation|subsequence|subset|anagram) of (\w+)|\bpermutation\b`, nil, func(c *ruleReader, _ subject, m []string, sentence string) error {
		if c.nameOf(m[3]) != "" {
			return c.drawnFrom(m[1], strings.ToLower(m[2]), m[3])
		}
		return c.near(sentence, strings.Index(sentence, m[0]), isList, func(p subject) error { return c.permutation(p, "", "") })
	})
	add(`\b(?:appears?|occurs?) (?:exactly )?(twice|three times),? except(?: for)? (one|two)|exactly (two) elements appear only once and all the other elements appear exactly (twice)`, isList,
		func(c *ruleReader, p subject, m []string, _ string) error { return c.repeats(p, m[1]+m[4], m[2]+m[3]) })
	add(`\b(?:without|no|not contain any) leading zero`, hasLength, func(c *ruleReader, p subject, _ []string, _ string) error { return c.noLeadingZero(p) })
	rule(`\bnon-overlapping\b|\bdisjoint\b`, isRows, "disjoint(%s)")
	add(`\btrees?\b`, nil, func(c *ruleReader, _ subject, _ []string, sentence string) error {
		known := strings.Contains(sentence, "additional edge") && c.says("connected(") || c.says("tree(", "rooted(", "parents(")
		if known || len(c.params(isLinked)) > 0 || !isGraph().MatchString(sentence) || len(c.params(isList)) == 0 {
			return nil
		}
		return c.graph("tree", "")
	})
	graph(`\bacyclic\b|\bDAG\b`, "acyclic")
	graph(`\bconnected,? (?:\w+,? ){0,2}graph\b|\ball (?:the )?\w+ are connected\b`, "connected")
	graph(`\bsimple (?:\w+ ){0,2}graph\b|\bat most one (?:edge|road)\b`, "simple")
	graph(`\bno (?:\w+ has an edge to itself|self[- ]loops)`, "loopless")
	add(`\badjacency matrix\b`, isRows, func(c *ruleReader, p subject, _ []string, _ string) error {
		return c.relate(p.text + "[i][j] == " + p.text + "[j][i]")
	})
	add(`\b(?:perfect|complete|full|balanced) binary\b|\bvalid\b|\bformat(?:ted)?\b|\b(?:pre|in|post)order traversal\b|\b(?:exactly|only) (?:once|twice)\b|\bprime (?:number|integer)|\bwell-formed\b|`+
		`递增|递减|排列|有效的`, nil, func(c *ruleReader, _ subject, _ []string, _ string) error {
		if c.says("matches(", "balanced(", "repeated(", "permutation(") {
			return nil
		}
		return errUnread
	})
	return all
})

var (
	sortedBy   = lazy(`\bby (?:their |the )?(\w+)`)
	eachColumn = lazy(`\b(?:each|all) (\w+) (?:is|are) (?:unique|distinct)`)
	isGraph    = lazy(`(?i)\bnodes?\b|\bvertices\b|\brooted\b|\bundirected\b|\bedges\b|\bstructure\b`)
)

// says reports whether some rule holds one of the texts.
func (c *ruleReader) says(texts ...string) bool {
	return slices.ContainsFunc(c.scopes(), func(s scope) bool { return containsAny(strings.Join(*s.rules, "\n"), texts...) })
}

// fixesLength reports whether some rule gives the length of what is at a path.
func (c *ruleReader) fixesLength(path string) bool {
	return c.says("len("+path+") ==", "== len("+path+")")
}

func containsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

// given returns the part of a sentence that describes the input, if any does.
func (c *ruleReader) given(sentence string) string {
	first, _, _ := strings.Cut(word().FindString(sentence), "[")
	switch {
	case introduces().MatchString(sentence):
		sentence = task().ReplaceAllString(sentence, "")
	case conditional().MatchString(sentence), !describes().MatchString(sentence) && (len(c.named(first)) == 0 || first == "a"):
		return ""
	}
	return strings.Join(strings.Fields(denied().ReplaceAllString(traitsInEnglish(sentence), "")), " ")
}

// restrictions lists the sentences of the statement that narrow the input. The
// items of a list are mostly conditions of the task, unless the input heads it.
func (c *ruleReader) restrictions() (found []string) {
	var ofInput bool
	for row := range strings.Lines(c.Statement) {
		listed := bullet().MatchString(row)
		for _, sentence := range sentences(row) {
			given := c.given(sentence)
			hasTrait := given != "" && slices.ContainsFunc(traits(), func(t trait) bool { return t.pattern.MatchString(given) })
			if promise().MatchString(sentence) || (ofInput || !listed) && (hasTrait || counts().MatchString(sentence)) {
				found = append(found, sentence)
			}
			if !listed {
				ofInput = strings.HasPrefix(sentence, "Note") || strings.HasSuffix(given, ":") && !conditional().MatchString(sentence)
			}
		}
	}
	return found
}

// statement reads a sentence that restricts.
func (c *ruleReader) statement(sentence string) error {
	if err := c.constraint(sentence); err == nil || promise().MatchString(sentence) || counts().MatchString(sentence) {
		return err
	}
	given := c.given(sentence)
	return forEach(traits(), func(t trait) error {
		return forEach(t.pattern.FindAllStringIndex(given, -1), func(at []int) error {
			m := t.pattern.FindStringSubmatch(given[at[0]:])
			read := func(p subject) error { return t.read(c, p, m, given) }
			if t.suits == nil {
				return read(subject{})
			}
			return c.near(given, at[0], t.suits, read)
		})
	})
}

var article = lazy(`\b(?:[Gg]iven|is|have) a `)

var clauseBreak = lazy(`,? (?:and|as well as|along with) (?:an?|another|two|three) |, an? `)

// near says something of the parameters in the clause around a position, or else of the only one that suits.
func (c *ruleReader) near(sentence string, at int, suits func(*value.Param) bool, say func(subject) error) error {
	from, to := 0, len(sentence)
	for _, gap := range clauseBreak().FindAllStringIndex(sentence, -1) {
		if gap[1] <= at {
			from = gap[1]
		} else if gap[0] > at {
			to = min(to, gap[0])
		}
	}
	words := word().FindAllString(strings.ReplaceAll(sentence[from:to], "ing order", "ing"), -1)
	named := c.params(func(p *value.Param) bool {
		return slices.Contains(words, p.Name) && (p.Name != "a" || !article().MatchString(sentence[from:to]) || strings.Count(" "+strings.Join(words, "  ")+" ", " a ") > 1)
	})
	found := slices.DeleteFunc(slices.Clone(named), func(p *value.Param) bool { return !suits(p) })
	switch all := c.params(suits); {
	case len(found) > 0:
	case len(all) == 0, len(named) > 0 && !slices.ContainsFunc(named, isList), labels().MatchString(sentence[from:to]):
		return nil // it is said of something that is no list of the input
	case len(all) == 1 || all[0].Type.Shape() != nil:
		found = all
	default: // whichever is meant, it may be known already
		known := c.texts()
		if slices.ContainsFunc(wholes(all), func(p subject) bool { return say(p) != nil }) || !slices.Equal(known, c.texts()) {
			return errUnread
		}
	}
	return forEach(wholes(found), say)
}

const size = `(\d* ?\*? ?\b[a-zA-Z]\b(?: ?[-+*] ?\w\b)?|\d+)`

var (
	labels     = lazy(`(?i)\b(?:unique|distinct) (?:ids?|labels?|numbers?|integer ids?) (?:from|in)\b`)
	dimensions = lazy(`\b(\w+)(?: x| ?\*) (\w+)\b`)
	ofLength   = lazy(`\b(?:of|with|having) (?:the same |equal |even )?(?:length|size)s? ` + size + `(?: and ` + size + `,? respectively)?|\b(?:of|containing|with|has|contains) ([a-z]) (?:\S+ ){0,2}?(?:integers|numbers|strings|elements|nodes)\b`)
	sameLength = lazy(`\b(?:of|have|with) (?:the )?(?:same|equal) (?:length|size)|\bequal[- ]length`)
	ofRows     = lazy(`\b(?:all|each) (?:\w+ ){0,2}?(?:of|have|has|with) (?:the )?(?:same|equal) (?:length|size)|\b(?:strings|words|rows) of (?:the )?(?:same|equal) (?:length|size)`)
	gridWord   = lazy(`(?i)\b(?:matrix|grid|board)\b`)
	signed     = lazy(`\b(positive|non-negative) (?:integers?|numbers?)|\b(binary) (?:strings?|arrays?|matrix|grid)|\b((?:lower|upper)case (?:English )?letters)`)
	aCharacter = lazy(`\ba (?:character|letter) (\w+)`)
	looseSize  = lazy(`\b[nm]\b`)
)

// nameSizes takes what a sentence says of lengths, as in "an m x n grid". What the examples deny was not said of the input.
func (c *ruleReader) nameSizes(sentence string) {
	if sentence = c.given(sentence); sentence == "" {
		return
	}
	around := func(at int, suits func(*value.Param) bool, say func(subject) error) {
		_ = c.near(sentence, at, suits, func(p subject) error { _ = c.try(func() error { return say(p) }); return nil })
	}
	if at := dimensions().FindStringSubmatchIndex(sentence); at != nil && gridWord().MatchString(sentence) && !strings.Contains(sentence, "[i] = [") {
		around(at[0], isTable, func(p subject) error {
			if p.InnerLen != nil && p.InnerLen.Min == p.InnerLen.Max || c.fixesLength(p.text+"[i]") {
				return nil
			}
			return forEach([]string{sentence[at[2]:at[3]] + " == " + p.text + ".length", sentence[at[4]:at[5]] + " == " + p.text + "[i].length"}, c.relate)
		})
	}
	if at := gridWord().FindStringIndex(sentence); at != nil {
		around(at[0], isTable, func(p subject) error {
			p.Rectangular = p.Rectangular || !c.fixesLength(p.text+"[i]") && (p.InnerLen == nil || p.InnerLen.Min < p.InnerLen.Max)
			return nil
		})
	}
	for _, at := range ofLength().FindAllStringIndex(sentence, -1) {
		m, nth := ofLength().FindStringSubmatch(sentence[at[0]:]), 0
		around(at[0], hasLength, func(p subject) error {
			length := m[1] + m[3]
			if nth++; nth == 2 && m[2] != "" {
				length = m[2]
			}
			if strings.HasSuffix(sentence[:at[0]], "each ") && isTable(p.Param) && c.try(func() error { return c.relate(p.text + "[i].length == " + length) }) == nil {
				return nil
			}
			if strings.HasSuffix(m[0], "nodes") && !isLinked(p.Param) || c.says(length+" == len("+p.text+")", "len("+p.text+") == "+length) {
				return nil
			}
			return c.relate(p.text + ".length == " + length)
		})
	}
	if at := sameLength().FindStringIndex(sentence); at != nil {
		var first string
		around(at[0], hasLength, func(p subject) error {
			if first = cmp.Or(first, p.text); first == p.text {
				p.Rectangular = p.Rectangular || isTable(p.Param) && ofRows().MatchString(sentence)
				return nil
			}
			return c.relate(first + ".length == " + p.text + ".length")
		})
	}
	for _, m := range aCharacter().FindAllStringSubmatch(sentence, -1) {
		for _, p := range c.params(func(p *value.Param) bool { return p.Name == m[1] && p.Type.Kind == value.String }) {
			_ = c.try(func() error { return c.narrowToChar(subject{p, p.Name, 0}) })
		}
	}
	for _, at := range signed().FindAllStringIndex(sentence, -1) {
		m := signed().FindStringSubmatch(sentence[at[0]:])
		around(at[0], func(p *value.Param) bool {
			return p.Range == nil && p.Chars == "" && (m[2] != "" || isText(p) == (m[3] != ""))
		}, func(p subject) error {
			switch {
			case m[1] == "":
				return c.consist(p, cmp.Or(m[3], "0 or 1"), false)
			case mentions(strings.Join(c.Signature.Rules, "\n"), leafOf(p.Param)), c.says(p.Name + "[i][0]"):
				return nil
			case m[1] == "positive":
				return c.relate("1 <= " + leafOf(p.Param))
			}
			return c.relate("0 <= " + leafOf(p.Param))
		})
	}
}

// guessSizes takes an n that nothing defines for the length of the only list.
func (c *ruleReader) guessSizes(items []*item) {
	lists := c.params(hasLength)
	for _, it := range items {
		name := looseSize().FindString(it.text)
		if it.err == nil || name == "" || len(lists) != 1 || len(c.named(name)) > 0 || c.fixesLength(lists[0].Name) {
			continue
		}
		if c.try(func() error {
			return forEach([]string{name + " == " + lists[0].Name + ".length", it.text}, c.constraint)
		}) == nil {
			it.err, it.guesses = nil, []string{name + " as the length of " + lists[0].Name}
		}
	}
}

// guessRows takes the length of a row from the examples, where the constraints speak only of its columns.
func (c *ruleReader) guessRows() {
	for _, p := range c.params(func(p *value.Param) bool { return isRows(p) && p.InnerLen == nil && !c.says("len("+p.Name+"[") }) {
		for _, rows := range c.shown(p) {
			if rows := rows.([]any); len(rows) > 0 && p.InnerLen == nil && c.says(fmt.Sprintf("%s[i][%d]", p.Name, value.Length(rows[0])-1)) {
				_ = c.try(func() error { return c.relate(fmt.Sprint(p.Name, "[i].length == ", value.Length(rows[0]))) })
			}
		}
	}
}
