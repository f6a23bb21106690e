package value

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxRule bounds the text of one rule, and so how deeply it nests.
const maxRule = 2000

// term is a node of a rule. The parser fills the first three fields, and a scope the rest.
type term struct {
	op   string // one of the constants below, an operator, or the name of a function
	leaf any    // a literal's value, or a name
	args []*term

	typ   Type
	at    int    // of a place: its argument; of an index: its number
	key   string // of a measure: what its interval is filed under, such as edges[*][0]
	wide  string // the key with every index left open
	plain bool   // a measure whose indices are all bare names or constants
	over  []loop // of an aggregate: the indices that it runs through
}

const (
	opLiteral = "'"
	opPlace   = "@" // a name and its indices
	opIndex   = "#"
	opRow     = "[]"
	opSet     = "{}"
	opSpan    = ".."
)

func literal(v any) *term { return &term{op: opLiteral, leaf: v} }

func named(name string, indices ...*term) *term { return &term{op: opPlace, leaf: name, args: indices} }

func apply(op string, args ...*term) *term { return &term{op: op, args: args} }

func (t *term) walk(visit func(*term) (deeper bool)) {
	if visit(t) {
		for _, arg := range t.args {
			arg.walk(visit)
		}
	}
}

func isComparison(op string) bool {
	return slices.Contains([]string{"<", "<=", "==", "!=", ">", ">=", "in", "not in"}, op)
}

// parser reads one rule. After its first error it finds only the end.
type parser struct {
	rest string
	err  error
}

// parseRule splits a rule such as 0 <= u, v < n into single comparisons, and
// returns the wording that follows a semicolon.
func parseRule(text string) (parts []*term, wording string, err error) {
	if len(text) > maxRule {
		return nil, "", fmt.Errorf("a rule has at most %d characters", maxRule)
	}
	p := &parser{rest: text}
	left := p.list()
	if len(left) == 1 && (p.peek("") || p.peek(";")) {
		parts = left
	}
	for {
		op := p.take("<=", ">=", "==", "!=", "<", ">", "in", "not in")
		if op == "" {
			break
		}
		right := p.list()
		for _, a := range left {
			for _, b := range right {
				if op[0] == '>' {
					parts = append(parts, apply("<"+op[1:], b, a))
				} else {
					parts = append(parts, apply(op, a, b))
				}
			}
		}
		left = right
	}
	if p.take(";") != "" {
		wording, p.rest = strings.TrimSpace(p.rest), ""
	}
	if !p.peek("") || len(parts) == 0 {
		p.fail("a comparison such as <= or ==")
	}
	return parts, wording, p.err
}

func (p *parser) fail(want string) {
	if p.err == nil && p.peek("") {
		p.err = fmt.Errorf("expected %s at the end", want)
	} else if p.err == nil {
		p.err = fmt.Errorf("expected %s at %q", want, p.rest)
	}
	p.rest = ""
}

func isNamePart(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

// peek looks for a token; the empty one is the end.
func (p *parser) peek(token string) bool {
	p.rest = strings.TrimSpace(p.rest)
	after, found := strings.CutPrefix(p.rest, token)
	if token == "" {
		return after == ""
	}
	next, _ := utf8.DecodeRuneInString(after)
	return found && (!isNamePart(rune(token[0])) || !isNamePart(next))
}

func (p *parser) take(tokens ...string) string {
	for _, token := range tokens {
		if p.peek(token) {
			p.rest = p.rest[len(token):]
			return token
		}
	}
	return ""
}

func (p *parser) need(token string) {
	if p.take(token) == "" {
		p.fail(token)
	}
}

func (p *parser) list() []*term {
	items := []*term{p.span()}
	for p.take(",") != "" {
		items = append(items, p.span())
	}
	return items
}

func (p *parser) span() *term {
	t := p.sum()
	if p.take("..") != "" {
		return apply(opSpan, t, p.sum())
	}
	return t
}

func (p *parser) sum() *term     { return p.chain(p.product, "+", "-") }
func (p *parser) product() *term { return p.chain(p.power, "*", "/", "%") }

func (p *parser) chain(operand func() *term, ops ...string) *term {
	t := operand()
	for op := p.take(ops...); op != ""; op = p.take(ops...) {
		t = fold(op, t, operand())
	}
	return t
}

func (p *parser) power() *term {
	if p.take("-") != "" {
		return fold("-", literal(new(big.Int)), p.power())
	}
	t := p.operand()
	if p.take("^") != "" {
		return fold("^", t, p.power())
	}
	return t
}

// fold works out constants exactly, so that 2^63 - 1 is what it says.
func fold(op string, a, b *term) *term {
	x, okX := a.leaf.(*big.Int)
	y, okY := b.leaf.(*big.Int)
	switch {
	case !okX || !okY:
	case op == "+":
		return literal(new(big.Int).Add(x, y))
	case op == "-":
		return literal(new(big.Int).Sub(x, y))
	case op == "*":
		return literal(new(big.Int).Mul(x, y))
	case op == "^" && x.IsInt64() && y.Sign() >= 0 && y.BitLen() <= 8:
		return literal(new(big.Int).Exp(x, y, nil))
	}
	return apply(op, a, b)
}

func clamped(n *big.Int) int64 {
	switch {
	case n.IsInt64():
		return n.Int64()
	case n.Sign() < 0:
		return math.MinInt64
	}
	return math.MaxInt64
}

func (p *parser) operand() *term {
	switch open := p.take("(", "[", "{", "'", `"`); open {
	case "(":
		defer p.need(")")
		return p.sum()
	case "[":
		defer p.need("]")
		return apply(opRow, p.list()...)
	case "{":
		defer p.need("}")
		return apply(opSet, p.list()...)
	case "'", `"`:
		text, rest, closed := strings.Cut(p.rest, open) // no escapes, so a pattern reads as it does elsewhere
		if p.rest = rest; !closed {
			p.fail("a closing " + open)
		}
		return literal(text)
	}
	rest := strings.TrimLeftFunc(p.rest, isNamePart)
	word := p.rest[:len(p.rest)-len(rest)]
	if n, ok := new(big.Int).SetString(word, 10); ok {
		p.rest = rest
		return literal(n)
	}
	if word == "" || unicode.IsDigit(rune(word[0])) {
		p.fail("a name or a whole number")
		return literal("")
	}
	if p.rest = rest; p.take("(") != "" {
		defer p.need(")")
		return apply(word, p.list()...)
	}
	t := named(word)
	for p.take("[") != "" {
		t.args = append(t.args, p.sum())
		p.need("]")
	}
	return t
}

// parseBounds reads the lo..hi of a key, or one expression for both ends.
func parseBounds(text string) (lo, hi *term, err error) {
	if len(text) > maxRule {
		return nil, nil, errors.New("it is too long")
	}
	p := &parser{rest: text}
	t := p.span()
	if !p.peek("") {
		p.fail("the end")
	}
	if t.op == opSpan {
		return t.args[0], t.args[1], p.err
	}
	return t, t, p.err
}

// String spells a term that is fresh from the parser.
func (t *term) String() string {
	args := make([]string, len(t.args))
	for i, arg := range t.args {
		args[i] = arg.String()
		if isArithmetic(t.op) && isArithmetic(arg.op) && (i > 0 || !strings.Contains("+-", t.op)) {
			args[i] = "(" + args[i] + ")"
		}
	}
	list := strings.Join(args, ", ")
	switch {
	case t.op == opLiteral:
		return fmt.Sprint(t.leaf)
	case t.op == opPlace && len(args) == 0:
		return t.leaf.(string)
	case t.op == opPlace:
		return t.leaf.(string) + "[" + strings.Join(args, "][") + "]"
	case t.op == opRow || t.op == opSet:
		return t.op[:1] + list + t.op[1:]
	case t.op == opSpan:
		return args[0] + " to " + args[1]
	case isArithmetic(t.op):
		return args[0] + " " + t.op + " " + args[1]
	}
	return t.op + "(" + list + ")"
}

func isArithmetic(op string) bool { return len(op) == 1 && strings.Contains("+-*/%^", op) }
