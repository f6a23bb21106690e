package scan

import (
	"bytes"
	"math"
	"regexp"
	"slices"
	"strings"
)

// A Literal is a constant that a source spells out.
type Literal struct {
	Value any // an int64 or a string
	// Tested says that the code asks whether something equals it, directly or through a name that it is given.
	Tested bool
}

// token matches the end of a line, a name with what qualifies it, a number, an operator, or a short quotation.
var token = regexp.MustCompile(`\n|[A-Za-z_$@][\w$]*(?:(?:\.|(?:<\w+>)?::)[A-Za-z_]\w*)*|` +
	`0[xXbBoO]\w+|\d(?:[\d_]|'\d)*(?:\.\d+)?(?:[eE][+-]?\d+)?\w*|[=!]==?|[<>:]=|\*\*|<<|>>|//|' {1,32}'|" {1,32}"|\S`)

// Literals lists the whole numbers and short strings in the code, each once, in the order
// in which they come. Arithmetic on constants is worked out, so 10**9 + 7 gives its result
// as well as its parts. A character also gives its code.
func (s *Source) Literals() []Literal {
	const mostTokens = 200_000
	r := &constants{named: map[string]float64{}}
	places := token.FindAllIndex(s.Code, mostTokens)
	for _, m := range places {
		r.tokens = append(r.tokens, string(s.Code[m[0]:m[1]]))
	}
	tested := map[string]bool{}
	for i, name := range r.tokens {
		if r.equality(i-1) || r.equality(i+1) {
			tested[lastPart(name)] = true
		}
	}
	var found []Literal
	index := map[any]int{}
	add := func(value any, isTested bool) {
		if _, known := index[value]; !known {
			index[value], found = len(found), append(found, Literal{Value: value})
		}
		found[index[value]].Tested = found[index[value]].Tested || isTested
	}
	for i, within := 0, 0; i < len(r.tokens); i++ {
		values, end := r.valuesAt(i, s.Text[places[i][0]:places[i][1]])
		if values == nil {
			continue
		}
		whole := i >= within && (i == 0 || !slices.Contains([]string{"*", "/", "%", "&", "[", "//"}, r.tokens[i-1]))
		within = max(within, end)
		isTested := whole && (r.equality(i-1) || r.equality(end))
		if name := r.assignedTo(i); whole && name != "" {
			isTested = isTested || tested[name]
			if n, isNumber := values[0].(int64); isNumber && !strings.ContainsAny(r.at(end), "*/%+-") {
				r.named[name] = float64(n)
			}
		}
		for k, value := range values {
			add(value, isTested && k == 0)
		}
	}
	return found
}

// valuesAt reads the constant that starts at a token, whose text is given, and returns the token after it.
func (r *constants) valuesAt(i int, text []byte) (values []any, end int) {
	if quote := r.tokens[i][0]; (quote == '"' || quote == '\'') && len(text) > 2 {
		if inside := text[1 : len(text)-1]; bytes.ContainsRune(inside, '\\') {
			return nil, i
		} else if letters := []rune(string(inside)); len(letters) == 1 {
			return []any{string(inside), int64(letters[0])}, i + 1
		}
		return []any{string(text[1 : len(text)-1])}, i + 1
	}
	const exact = 1 << 53
	if _, isName := r.named[lastPart(r.tokens[i])]; isName && r.at(i+1) == "=" {
		return nil, i
	}
	if n, end, ok := r.expression(i, 0, 0); ok && n >= -exact && n <= exact && n == float64(int64(n)) {
		if isHex := strings.HasPrefix(strings.ToLower(r.tokens[i]), "0x"); isHex && n > math.MaxInt32 && n <= math.MaxUint32 {
			return []any{int64(n) - 1<<32, int64(n)}, end // 0xdeadbeef in an int is negative
		}
		return []any{int64(n)}, end
	}
	return nil, i
}

func (r *constants) equality(i int) bool {
	return slices.Contains([]string{"==", "!=", "===", "!==", "is", "not", "case", "when"}, r.at(i)) ||
		r.at(i) == "(" && strings.HasSuffix(strings.ToLower(r.at(i-1)), "equals")
}

// assignedTo names what the constant at a token is given to, or returns "".
// It sees through a cast on the right and a type on the left.
func (r *constants) assignedTo(i int) string {
	if r.at(i-2) == "define" {
		return r.at(i - 1)
	}
	for _, cast := range [][]string{{"(", "int", ")"}, {"(", "long", ")"}, {"int", "("}} {
		if from := i - len(cast); from >= 0 && slices.Equal(r.tokens[from:i], cast) {
			i = from
		}
	}
	switch {
	case r.at(i-1) != "=" && r.at(i-1) != ":=":
		return ""
	case r.at(i-3) == ":":
		return lastPart(r.at(i - 4))
	case r.at(i-4) == "const" && strings.HasPrefix(r.at(i-2), "int"), r.at(i-4) == "var":
		return r.at(i - 3)
	}
	if name := lastPart(r.at(i - 2)); name != "]" && name != ")" {
		return name
	}
	return ""
}

// lastPart takes MARK out of self.MARK.
func lastPart(name string) string { return name[strings.LastIndexAny(name, ".:")+1:] }
