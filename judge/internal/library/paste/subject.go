package paste

import (
	"slices"
	"strings"

	"chalkboard/judge/internal/spec/value"
)

// subject is what a sentence is about: a parameter or a part of one, such as words[i].
type subject struct {
	*value.Param
	text  string
	depth int
}

// held is the type of the subject itself. It is void past a string.
func (p subject) held() value.Type {
	t := p.Type
	for range p.depth {
		if !t.HasItems() {
			return value.Type{}
		}
		t = t.Item()
	}
	return t
}

// inner spells an element of the subject.
func (p subject) inner() string { return p.text + "[i][j][l]"[3*min(p.depth, 2):][:3] }

var (
	subjectWord = lazy(`(?i)Node\.val|` + pathPattern)
	filler      = lazy(`(?i)^(?:all|the|each|every|both|any|of|in|and|given|inputs?|an?|its|two|binary|linked|integer|` +
		`values?|integers?|elements?|numbers?|strings?|characters?|letters?|words?|entries|items|cells?|nodes?|ids?|times?|` +
		`arrays?|lists?|trees?|bst|grid|matrix|board|pairs?|points?|intervals?|coordinates?|rows?|edges?|graph)$`)
	partOf = lazy(`(?i)^(.*?\b(?:values?|integers?|elements?|numbers?|strings?|characters?|letters?|words?|entries|items|cells?|nodes?|pairs?|points?)) (?:of|in|from) (.+)$`)
)

func isText(p *value.Param) bool {
	return p.Type.Leaf().Kind == value.String || p.Type.Leaf().Kind == value.Char
}

func isList(p *value.Param) bool { return p.Type.HasItems() }

func hasLength(p *value.Param) bool { return p.Type.HasLength() }

func isTable(p *value.Param) bool {
	return p.Type.Kind == value.Array && p.Type.Elem.HasLength() && !isLinked(p)
}

func isRows(p *value.Param) bool { return isTable(p) && depthOf(p.Type) == 2 && !isText(p) }

func wholes(params []*value.Param) (subjects []subject) {
	for _, p := range params {
		subjects = append(subjects, subject{p, p.Name, 0})
	}
	return subjects
}

func (c *ruleReader) subjectsAt(term string) (subjects []subject) {
	for _, text := range c.terms(term) {
		name, _, _ := strings.Cut(text, "[")
		for _, p := range c.named(name) {
			subjects = append(subjects, subject{p, text, strings.Count(text, "[")})
		}
	}
	return subjects
}

// subjects finds what a phrase such as "all the values of nums" is about. Any word that it does not know makes it find nothing.
func (c *ruleReader) subjects(phrase string) (subjects []subject) {
	nouns := strings.ToLower(phrase)
	if m := partOf().FindStringSubmatch(phrase); m != nil && !slices.ContainsFunc(strings.Fields(m[1]), func(w string) bool { return !filler().MatchString(w) }) {
		phrase = m[2]
	}
	if strings.Trim(subjectWord().ReplaceAllString(phrase, ""), " ,()[]") != "" {
		return nil
	}
	for _, w := range subjectWord().FindAllString(phrase, -1) {
		found := c.subjectsAt(w)
		if len(found) == 0 && !filler().MatchString(w) { // "the scores" are the items of score
			found = wholes(c.params(func(p *value.Param) bool { return isList(p) && p.Name+"s" == w }))
		}
		if filler().MatchString(w) && len(c.named(w)) == 0 && c.aliases[w] == "" && (len(found) == 0 || !strings.HasSuffix(found[0].Name, "s")) {
			continue
		} else if len(found) == 0 {
			return nil
		}
		subjects = append(subjects, found...)
	}
	if len(subjects) > 0 {
		return subjects
	}
	has := func(words ...string) bool { return containsAny(nouns, words...) }
	var found []*value.Param
	switch {
	case has("tree", "bst", "node", "list") && len(c.params(isLinked)) > 0:
		return wholes(c.params(isLinked))
	case has("strings", "inputs") && len(c.params(isText)) > 0:
		return wholes(c.params(isText))
	case has("grid", "matrix", "board", "pair", "point", "interval", "coordinate", "row", "edge", "graph"):
		found = c.params(isTable)
	case has("string", "word", "character", "letter", "input"):
		found = c.params(isText)
	case has("array", "list", "value", "integer", "element", "number"):
		found = c.params(isList)
	}
	if len(found) != 1 && (len(found) != 2 || !has("both", "two")) {
		return nil
	}
	return wholes(found)
}

// each says something of every subject of a phrase.
func (c *ruleReader) each(phrase string, say func(subject) error) error {
	return forSome(c.subjects(phrase), say)
}
