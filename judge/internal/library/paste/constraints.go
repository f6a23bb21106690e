package paste

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"chalkboard/judge/internal/spec/draw"
	"chalkboard/judge/internal/spec/rule"
	"chalkboard/judge/internal/spec/value"
)

// ruleReader puts constraints into a signature. A sentence counts as read only if
// the signature then checks it, the examples obey it, and inputs can be drawn.
type ruleReader struct {
	*reader
	prose   []string            // the statement's sentences
	columns map[string][]string // what a name such as starti stands for
	aliases map[string]string   // what the statement calls a parameter, where the code has another name
	spans   map[string]string   // the nodes that a list of edges may name, as 0..n-1
	powers  bool                // some exponent survived the copy
	careful bool                // draw inputs after each sentence
	guesses []string            // about the constraint in hand
}

var errUnread = errors.New("not checked")

// item is one sentence that may restrict the input.
type item struct {
	line    int
	text    string
	read    func(string) error
	err     error
	guesses []string
}

// readConstraints takes what it understands of the list of constraints and of
// the statement, and says what it did with the rest.
func (r *reader) readConstraints() error {
	c := &ruleReader{reader: r, prose: sentences(r.Statement), aliases: map[string]string{}}
	c.findAliases()
	count := len(c.restrictions())
	for _, l := range r.constraints {
		count += len(sentences(l.plain))
	}
	if err := r.refuseManyRules(count); err != nil {
		return err
	}
	c.powers = slices.ContainsFunc(r.constraints, func(l line) bool { return strings.Contains(plainMath(l.plain), "^") })
	restore := c.checkpoint()
	items := c.readAll()
	if !canDraw(c.rules()) { // read again, to find the sentence that is to blame
		restore()
		c.careful = true
		items = c.readAll()
	}
	for _, it := range items {
		if it.err != nil && !slices.Contains(r.Unchecked, it.text) {
			r.warn(it.line, "%v: %s", it.err, it.text)
			r.Unchecked = append(r.Unchecked, it.text)
		} else if len(it.guesses) > 0 {
			r.warn(it.line, "read %s: %s", strings.Join(slices.Compact(it.guesses), " and "), it.text)
		}
	}
	c.widen()
	if len(r.constraints) > 0 {
		r.Unchecked = append(r.Unchecked, c.unstated()...)
	}
	return nil
}

func (c *ruleReader) readAll() (items []*item) {
	const most, longest = 100, 600
	c.columns, c.spans = map[string][]string{}, map[string]string{}
	for _, l := range c.constraints {
		for _, text := range sentences(l.plain) {
			items = append(items, &item{line: l.number, text: text, read: c.constraint, err: errUnread})
		}
	}
	listed := len(items)
	for _, text := range c.prose[:min(most, len(c.prose))] {
		c.nameColumns(text, false)
	}
	for _, text := range c.restrictions() {
		items = append(items, &item{text: text, read: c.statement, err: errUnread})
	}
	// A sentence may need a name that a later one defines, so each is tried until nothing changes.
	settle := func(items []*item) {
		for more := true; more; {
			more = false
			for _, it := range items[:min(most, len(items))] {
				if it.err != nil && len(it.text) <= longest {
					c.guesses = nil
					it.err = c.try(func() error { return it.read(it.text) })
					it.guesses, more = c.guesses, more || it.err == nil
				}
			}
		}
	}
	settle(items[:listed])
	for _, text := range c.prose[:min(most, len(c.prose))] {
		if len(text) <= longest {
			c.nameSizes(text)
		}
	}
	settle(items[:listed])
	c.guessSizes(items[:listed])
	settle(items)
	c.guessRows()
	return items
}

// scope is a function, a constructor or a method.
type scope struct {
	params []value.Param
	rules  *[]string
}

func (c *ruleReader) scopes() []scope {
	all := []scope{{c.Signature.Params, &c.Signature.Rules}}
	for i, m := range c.Signature.Methods {
		all = append(all, scope{m.Params, &c.Signature.Methods[i].Rules})
	}
	return all
}

// params lists the parameters for which keep holds.
func (c *ruleReader) params(keep func(*value.Param) bool) (found []*value.Param) {
	for _, s := range c.scopes() {
		for i := range s.params {
			if keep(&s.params[i]) {
				found = append(found, &s.params[i])
			}
		}
	}
	return found
}

func (c *ruleReader) named(name string) []*value.Param {
	return c.params(func(p *value.Param) bool { return p.Name == name })
}

// checkpoint returns a function that takes back every change made since.
func (c *ruleReader) checkpoint() (restore func()) {
	signature, methods, spans := *c.Signature, slices.Clone(c.Signature.Methods), maps.Clone(c.spans)
	saved := map[*value.Param]value.Param{}
	c.params(func(p *value.Param) bool { saved[p] = *p; return false })
	return func() {
		*c.Signature, c.spans = signature, spans
		copy(c.Signature.Methods, methods)
		for p, was := range saved {
			*p = was
		}
	}
}

// try keeps the first reading that holds.
func (c *ruleReader) try(readings ...func() error) error {
	failure := errUnread
	for _, read := range readings {
		restore := c.checkpoint()
		err := read()
		if err == nil {
			err = c.holds()
		}
		if err == nil {
			return nil
		}
		if restore(); failure == errUnread { //nolint:errorlint // any other says more
			failure = err
		}
	}
	return failure
}

// holds checks the signature as it now stands against the examples.
func (c *ruleReader) holds() error {
	rules, err := rule.Compile(c.Signature)
	if err != nil {
		return errUnread
	}
	for i, args := range c.args {
		_, err := c.Signature.ConformArgs(args)
		if err != nil || rules.CheckDeclared(args) != nil || rules.CheckResult(c.Examples[i].Input, c.Examples[i].Output) != nil {
			return fmt.Errorf("not checked, because example %d breaks it", i+1)
		}
	}
	if c.careful && !canDraw(rules) {
		return errors.New("not checked, because no input that obeys it could be made")
	}
	return nil
}

// rules compiles the signature. That cannot fail between sentences, as one that would not compile is taken back.
func (c *ruleReader) rules() *rule.Set {
	rules, _ := rule.Compile(c.Signature)
	return rules
}

// canDraw reports whether inputs can be drawn.
func canDraw(rules *rule.Set) bool {
	const tries = 4
	for seed := range uint64(tries) {
		if args := draw.Input(rules, draw.NewSource(seed+1), draw.Dense, 8); rules.CheckDeclared(args) != nil {
			return false
		}
	}
	return true
}

// widen gives 64 bits to each int of no declared width, if its bounds need them.
func (c *ruleReader) widen() {
	rules := c.rules()
	for i := range c.Signature.Params {
		if p := &c.Signature.Params[i]; c.narrow[p] && p.Type.Leaf().Kind == value.Int && rules.Overflows(p.Name) {
			p.Type = withLeaf(p.Type, value.Type{Kind: value.Long})
		}
	}
}

// unstated words what the generators would have to make up: a negative count, or a letter among digits.
func (c *ruleReader) unstated() (gaps []string) {
	for _, s := range c.scopes() {
		rules := strings.Join(*s.rules, "\n")
		for at, p := range s.params {
			leaf, gap := p.Type.Leaf(), ""
			bounded := func(path string) bool { return mentions(rules, path) }
			switch {
			case p.Tie != value.Tie{} && p.Type.Shape() == nil, p.CycleOf != "", leaf.Kind == value.Bool, leaf.Unsigned, leaf.Kind == value.GraphNode:
			case leaf.Kind == value.String || leaf.Kind == value.Char:
				if p.Chars == "" && !containsAny(rules, "matches("+p.Name, p.Name+"[i] in ", p.Name+" in ") && !everyText(c.shown(&s.params[at]), isLowercase) {
					gap = "which characters " + p.Name + " may hold"
				}
			case depthOf(p.Type) > 1 && leaf.Shape() == nil && p.InnerLen == nil && !strings.Contains(rules, "len("+p.Name+"["):
				gap = "how long the rows of " + p.Name + " are"
			case p.Range != nil || leaf.Shape() != nil:
			case depthOf(p.Type) == 2 && p.InnerLen != nil && p.InnerLen.Max <= 8 && !bounded(p.Name+"[i][j]"):
				for column := range p.InnerLen.Max {
					if !bounded(fmt.Sprintf("%s[i][%d]", p.Name, column)) && (column > 1 || !bounded(p.Name)) {
						gap = fmt.Sprintf("the range of %s[i][%d]", p.Name, column)
					}
				}
			case !bounded(p.Name) && !bounded(leafOf(&p)) && (p.Len == nil || p.Len.Max > 8 || !bounded(fmt.Sprintf("%s[%d]", p.Name, p.Len.Max-1))):
				gap = "the range of " + leafOf(&p)
			}
			if text := "The statement does not say " + gap; gap != "" && !slices.Contains(gaps, text) {
				gaps = append(gaps, text)
			}
		}
	}
	return gaps
}

var (
	lengthOf  = lazy(`len\([^()]*\)`)
	indexName = lazy(`\[[a-zA-Z]\w*(?: ?[-+] ?1)?\]`)
)

// mentions reports whether some rule says something of the values at a path.
func mentions(rules, path string) bool {
	open := func(text string) string { return indexName().ReplaceAllString(text, "[]") }
	return slices.Contains(pathName().FindAllString(open(lengthOf().ReplaceAllString(rules, "")), -1), open(path))
}

// shown lists what the examples give for a parameter.
func (c *ruleReader) shown(p *value.Param) (values []any) {
	for _, args := range c.args {
		names, calls := []any{c.Signature.Class}, []any{any(args)}
		if c.Signature.Class != "" {
			names, calls = args[0].([]any), args[1].([]any)
		}
		for i, name := range names {
			callee, _ := c.Signature.Callee(i, name) // the examples are typed
			for at := range callee.Params {
				if &callee.Params[at] == p {
					values = append(values, calls[i].([]any)[at])
				}
			}
		}
	}
	return values
}

func isLowercase(text string) bool { return strings.Trim(text, "abcdefghijklmnopqrstuvwxyz") == "" }

func everyText(v any, holds func(string) bool) bool {
	return value.EveryLeaf(v, func(leaf any) bool { text, ok := leaf.(string); return ok && holds(text) })
}

// texts words the constraints so far. It returns nil if they do not compile.
func (c *ruleReader) texts() []string {
	if rules := c.rules(); rules != nil {
		return rules.Texts()
	}
	return nil
}
