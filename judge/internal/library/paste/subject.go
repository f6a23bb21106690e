package paste

import (
	"slices"
	"strings"

	"chalkboard/judge/internal/spec/value"
)

// place is a parameter or a part of one, such as words[i].
type place struct {
	*value.Param
	text  string
	depth int
}

// held is the type of what is at the place. It is void past a string.
func (p place) held() value.Type {
	t := p.Type
	for range p.depth {
		if t.Kind < value.Array {
			return value.Type{}
		}
		t = t.Item()
	}
	return t
}

func (p place) inner() string { return p.text + "[i][j][l]"[3*min(p.depth, 2):][:3] }

var (
	subjectWord = lazy(`(?i)Node\.val|` + placePattern)
	filler      = lazy(`(?i)^(?:all|the|each|every|both|any|of|in|and|given|inputs?|an?|its|two|binary|linked|integer|` +
		`values?|integers?|elements?|numbers?|strings?|characters?|letters?|words?|entries|items|cells?|nodes?|ids?|times?|` +
		`arrays?|lists?|trees?|bst|grid|matrix|board|pairs?|points?|intervals?|coordinates?|rows?|edges?|graph)$`)
	partOf = lazy(`(?i)^(.*?\b(?:values?|integers?|elements?|numbers?|strings?|characters?|letters?|words?|entries|items|cells?|nodes?|pairs?|points?)) (?:of|in|from) (.+)$`)
)

func isText(p *value.Param) bool {
	return p.Type.Leaf().Kind == value.String || p.Type.Leaf().Kind == value.Char
}

func isList(p *value.Param) bool { return p.Type.Kind >= value.Array }

func isTable(p *value.Param) bool {
	return p.Type.Kind == value.Array && p.Type.Elem.Kind >= value.String && !isLinked(p)
}

func isRows(p *value.Param) bool { return isTable(p) && depthOf(p.Type) == 2 && !isText(p) }

func wholes(params []*value.Param) (places []place) {
	for _, p := range params {
		places = append(places, place{p, p.Name, 0})
	}
	return places
}

func (c *limiter) placesOf(term string) (places []place) {
	for _, text := range c.terms(term) {
		name, _, _ := strings.Cut(text, "[")
		for _, p := range c.named(name) {
			places = append(places, place{p, text, strings.Count(text, "[")})
		}
	}
	return places
}

// subjects finds what a phrase such as "all the values of nums" is about. Any word that it does not know makes it find nothing.
func (c *limiter) subjects(phrase string) (places []place) {
	nouns := strings.ToLower(phrase)
	if m := partOf().FindStringSubmatch(phrase); m != nil && !slices.ContainsFunc(strings.Fields(m[1]), func(w string) bool { return !filler().MatchString(w) }) {
		phrase = m[2]
	}
	if strings.Trim(subjectWord().ReplaceAllString(phrase, ""), " ,()[]") != "" {
		return nil
	}
	for _, w := range subjectWord().FindAllString(phrase, -1) {
		found := c.placesOf(w)
		if len(found) == 0 && !filler().MatchString(w) { // "the scores" are the items of score
			found = wholes(c.params(func(p *value.Param) bool { return isList(p) && p.Name+"s" == w }))
		}
		if filler().MatchString(w) && len(c.named(w)) == 0 && c.aliases[w] == "" && (len(found) == 0 || !strings.HasSuffix(found[0].Name, "s")) {
			continue
		} else if len(found) == 0 {
			return nil
		}
		places = append(places, found...)
	}
	if len(places) > 0 {
		return places
	}
	has := func(words ...string) bool {
		return slices.ContainsFunc(words, func(w string) bool { return strings.Contains(nouns, w) })
	}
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
func (c *limiter) each(phrase string, say func(place) error) error {
	places := c.subjects(phrase)
	for _, p := range places {
		if err := say(p); err != nil {
			return err
		}
	}
	if len(places) == 0 {
		return errUnread
	}
	return nil
}
