package value

import (
	"cmp"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"
	"unicode/utf8"
)

// scope holds the compiled rules of a function, a constructor or a method.
type scope struct {
	names   []Param          // the constructor's, then its own, then the result and the names that rules define
	first   int              // where its own parameters start
	count   int              // how many those are
	defined map[int]*clause  // the value of each defined name, as the root of a clause
	columns map[string]*term // names for parts of an argument, unresolved
	methods []Method
	counts  map[string]*clause // the bounds on calls that name an argument, by their text

	clauses  []*clause
	onResult []*clause
	onCalls  []*clause // structures that one parameter has from call to call
	texts    []string
	spelled  map[int]bool // the names whose single characters a rule looks at
	indices  int
}

// clause is one comparison or structure, which holds for every value of its indices.
type clause struct {
	*term
	over      []loop
	text      string
	structure *structure
	gathers   bool    // the structure is of all that the indices reach, not of each
	implied   bool    // only steers the generator: something else checks it
	measures  []*term // the places, lengths and aggregates that it compares
	pattern   *pattern
}

// loop runs an index through the positions of a place.
type loop struct {
	index int
	in    *term
}

const resultName = "result"

func newScope(outer *scope, params []Param, result Type, rules []string, methods []Method) (*scope, error) {
	s := &scope{count: len(params), defined: map[int]*clause{}, columns: map[string]*term{}, spelled: map[int]bool{}, methods: methods, counts: map[string]*clause{}}
	if outer != nil {
		s.names, s.first, s.indices = slices.Clone(outer.names), len(outer.names), outer.indices
		s.spelled = maps.Clone(outer.spelled)
	}
	s.names = append(s.names, params...)
	if result.Kind != Void && s.find(resultName) < 0 {
		s.names = append(s.names, Param{Name: resultName, Type: result})
	}
	var pending []written
	for _, p := range params {
		pending = append(pending, p.written()...)
	}
	for _, text := range rules {
		parts, wording, err := parseRule(text)
		if err != nil {
			return nil, fmt.Errorf("in the rule %q: %w", text, err)
		}
		if wording == "" && structureNamed(parts[0].op) != nil {
			wording = structureNamed(parts[0].op).word(parts[0].args)
		}
		pending = append(pending, written{parts: parts, text: cmp.Or(wording, strings.TrimSpace(text))})
	}
	for more := true; more; { // a name may be used above the rule that defines it
		more = false
		for _, w := range pending {
			for _, part := range w.parts {
				more = s.define(part) || more
			}
		}
	}
	for _, w := range pending {
		for _, part := range w.parts {
			if err := s.add(part, w.text, w.implied); err != nil {
				return nil, fmt.Errorf("in the rule %q: %w", w.text, err)
			}
		}
		if !w.implied && !w.keyed {
			s.texts = append(s.texts, w.text)
		}
	}
	return s, nil
}

// written is a rule before its names are looked up.
type written struct {
	parts          []*term
	text           string
	implied, keyed bool
}

// written turns the keys of a parameter into rules. Constant bounds need none.
func (p Param) written() (rules []written) {
	whole, leaf := named(p.Name), named(p.Name)
	for t := p.Type; t.holdsItems(); t = t.Item() {
		leaf.args = append(leaf.args, named(fmt.Sprint("#", len(leaf.args))))
	}
	for _, key := range []struct {
		bounds *Range
		of     *term
		what   string
	}{{p.Len, apply("len", whole), p.lenName()}, {p.InnerLen, apply("len", named(p.Name, named("#0"))), "len(" + p.Name + "[i])"}, {p.Range, leaf, p.leafName()}} {
		if key.bounds == nil || key.bounds.Text == "" {
			continue
		}
		lo, hi, _ := parseBounds(key.bounds.Text) // it was parsed when it was read
		parts := []*term{apply("<=", lo, key.of), apply("<=", key.of, hi)}
		if lo == hi {
			parts = []*term{apply("==", key.of, lo)}
		}
		rules = append(rules, written{parts: parts, text: key.bounds.describe(key.what), keyed: true})
	}
	imply := func(part *term) { rules = append(rules, written{parts: []*term{part}, text: p.Name, implied: true}) }
	if p.Sorted && p.Type.hasLength() && p.Type.Kind != TreeNode {
		imply(apply("sorted", whole))
	}
	if p.Distinct && p.Type.hasLength() {
		imply(apply("distinct", whole))
	}
	if p.CycleOf != "" {
		imply(apply("<=", literal(big.NewInt(-1)), whole))
		imply(apply("<", whole, apply("len", named(p.CycleOf))))
	}
	if p.NodeOf != "" {
		imply(apply("in", whole, named(p.NodeOf)))
	}
	return rules
}

func (t Type) holdsItems() bool { return t.Kind >= Array }
func (t Type) isWhole() bool    { return t.Kind == Int || t.Kind == Long }
func (t Type) isNumber() bool   { return t.isWhole() || t.Kind == Double }
func (t Type) isText() bool     { return t.Kind == Char || t.Kind == String }

// part is the type of what an index gives, or void.
func (t Type) part() Type {
	switch {
	case t.Kind == String:
		return Type{Kind: Char}
	case t.holdsItems():
		return t.Item()
	}
	return Type{}
}

func (t Type) comparableTo(u Type) bool {
	if t.holdsItems() && u.holdsItems() {
		return t.Item().comparableTo(u.Item()) && t.Item().isWhole() == u.Item().isWhole()
	}
	return t.isNumber() && u.isNumber() || t.isText() && u.isText() || t.Kind == Bool && u.Kind == Bool
}

// find prefers a method's own parameter to the constructor's.
func (s *scope) find(name string) int {
	for i, p := range slices.Backward(s.names) {
		if p.Name == name {
			return i
		}
	}
	return -1
}

func (s *scope) isNew(t *term) bool {
	return t.op == opPlace && len(t.args) == 0 && s.find(t.leaf.(string)) < 0 && s.columns[t.leaf.(string)] == nil
}

// define learns the names in edges[i] == [u, v], n == len(nums) or len(edges) == n - 1.
func (s *scope) define(part *term) bool {
	if part.op != "==" {
		return false
	}
	for side, name := range part.args {
		known := part.args[1-side]
		if name.op == opRow && known.op == opPlace && slices.ContainsFunc(name.args, s.isNew) {
			for column, item := range name.args {
				if s.isNew(item) {
					s.columns[item.leaf.(string)] = named(known.leaf.(string), append(slices.Clone(known.args), literal(big.NewInt(int64(column))))...)
				}
			}
			return true
		}
		for undo := map[string]string{"+": "-", "-": "+", "*": "/"}; undo[name.op] != ""; {
			a, b := name.args[0], name.args[1]
			if a.op == opLiteral && name.op != "-" {
				a, b = b, a
			}
			name, known = a, apply(undo[name.op], known, b)
		}
		if !s.isNew(name) {
			continue
		}
		r := &resolver{scope: s}
		if c := r.clause(known); r.err == nil && c.typ.isWhole() && (len(c.over) == 0 || c.op == "len") {
			s.defined[len(s.names)] = c
			s.names = append(s.names, Param{Name: name.leaf.(string), Type: Type{Kind: Long}})
			return true
		}
	}
	return false
}

func (s *scope) add(part *term, text string, implied bool) error {
	if i := slices.IndexFunc(part.args, func(t *term) bool { return t.op == opRow }); part.op == "==" && i >= 0 && part.args[1-i].op == opPlace {
		row, place := part.args[i], part.args[1-i]
		for column, item := range row.args {
			cell := named(place.leaf.(string), append(slices.Clone(place.args), literal(big.NewInt(int64(column))))...)
			if name, _ := item.leaf.(string); item.op == opPlace && s.columns[name] != nil && s.columns[name].String() == cell.String() {
				continue
			}
			if err := s.add(apply("==", cell, item), text, implied); err != nil {
				return err
			}
		}
		part = apply("==", apply("len", place), literal(big.NewInt(int64(len(row.args)))))
	}
	shape := structureNamed(part.op)
	if shape == nil && !isComparison(part.op) {
		return fmt.Errorf("it is no comparison, and none of the structures %s", strings.Join(structureNames(), ", "))
	}
	r := &resolver{scope: s}
	c := r.clause(part)
	c.text, c.implied, c.structure = text, implied, shape
	if r.err == nil && shape != nil {
		r.err = s.admit(c, part)
	}
	if r.err != nil {
		return r.err
	}
	c.walk(func(t *term) bool {
		if t.key != "" {
			c.measures = append(c.measures, t)
		}
		return t.key == ""
	})
	switch {
	case r.onResult:
		s.onResult = append(s.onResult, c)
	case shape != nil && c.gathers && len(c.over) == 0 && c.args[0].op == opPlace:
		s.onCalls = append(s.onCalls, c)
	default:
		s.clauses = append(s.clauses, c)
	}
	return nil
}

// resolver looks up the names of one clause, and gives each term its type.
type resolver struct {
	*scope
	bound    map[string]int
	over     []loop
	onResult bool
	err      error
}

func (r *resolver) failf(format string, args ...any) {
	r.err = cmp.Or(r.err, fmt.Errorf(format, args...))
}

func isAggregate(t *term) bool {
	return t.op == "sum" || t.op == "count" || t.op == "unique" || (t.op == "min" || t.op == "max") && len(t.args) == 1
}

func (r *resolver) clause(t *term) *clause {
	r.bound = map[string]int{}
	r.bind(t)
	return &clause{term: r.resolve(t), over: r.over}
}

func (r *resolver) expand(t *term) *term {
	if name, _ := t.leaf.(string); t.op == opPlace && r.columns[name] != nil {
		return named(r.columns[name].leaf.(string), slices.Concat(r.columns[name].args, t.args)...)
	}
	return t
}

// bind makes an index of each new name in brackets.
func (r *resolver) bind(root *term) {
	root.walk(func(t *term) bool {
		if t = r.expand(t); t.op != opPlace {
			return !isAggregate(t)
		}
		for depth, index := range t.args {
			if index.op == "+" || index.op == "-" {
				index = index.args[0]
			}
			name, _ := index.leaf.(string)
			if _, seen := r.bound[name]; seen || !r.isNew(index) {
				continue
			}
			in, uses := r.resolve(named(t.leaf.(string), t.args[:depth]...)), map[int]bool{}
			in.walk(func(t *term) bool {
				if t.op == opIndex {
					uses[t.at] = true
				}
				return true
			})
			if len(uses) < len(r.over) {
				r.failf("it compares every pair of positions; use one index, or a structure such as distinct")
			}
			r.bound[name], r.over = r.indices, append(r.over, loop{r.indices, in})
			r.indices++
		}
		return true
	})
}

func (r *resolver) resolve(t *term) *term {
	t = r.expand(t)
	out := &term{op: t.op, leaf: t.leaf, typ: Type{Kind: Long}}
	switch {
	case t.op == opLiteral:
		if n, ok := t.leaf.(*big.Int); ok {
			out.leaf = clamped(n)
		} else if out.typ.Kind = String; utf8.RuneCountInString(t.leaf.(string)) == 1 {
			out.typ.Kind = Char
		}
		return out
	case t.op == "calls":
		if out.at = slices.IndexFunc(r.methods, func(m Method) bool { return m.Name == t.args[0].String() }); out.at < 0 || len(t.args) > 1 {
			r.failf("calls goes in the rules of a method, and names one method")
		}
		return out
	case isAggregate(t):
		return r.aggregate(t, out)
	}
	for _, arg := range t.args {
		out.args = append(out.args, r.resolve(arg))
	}
	if t.op == opPlace {
		r.place(out)
	} else if r.err == nil {
		r.operation(out, t)
	}
	return out
}

func (r *resolver) place(t *term) {
	name := t.leaf.(string)
	if index, ok := r.bound[name]; ok && len(t.args) == 0 {
		t.op, t.at = opIndex, index
		return
	}
	if t.at = r.find(name); t.at < 0 {
		r.failf("%s is no parameter, and no rule such as %s == len(nums) defines it", name, name)
		return
	}
	r.onResult = r.onResult || name == resultName && t.at == r.first+r.count
	t.typ, t.key, t.plain = r.names[t.at].Type, r.keyOf(t.at), true
	t.wide = t.key
	for _, index := range t.args {
		r.spelled[t.at] = r.spelled[t.at] || t.typ.Kind == String
		if t.typ = t.typ.part(); t.typ.Kind == Void || !index.typ.isWhole() {
			r.failf("%s, of type %s, cannot be indexed so", name, r.names[t.at].Type)
		}
		if t.wide += "[*]"; index.op == opLiteral {
			t.key += fmt.Sprintf("[%v]", index.leaf)
		} else {
			t.key, t.plain = t.key+"[*]", t.plain && index.op == opIndex
		}
	}
	if len(t.args) == 2 && t.args[0].op == opIndex && t.args[1].op == opIndex && t.args[0].at == t.args[1].at {
		t.plain = false // only the diagonal
	}
}

// keyOf keeps a method's parameter apart from the constructor's of the same name.
func (s *scope) keyOf(at int) string {
	if name := s.names[at].Name; slices.Index(paramNames(s.names), name) < at {
		return "." + name
	}
	return s.names[at].Name
}

func (r *resolver) aggregate(t, out *term) *term {
	if want := 1 + strings.Count(t.op, "count"); len(t.args) != want {
		r.failf("%s takes %d arguments", t.op, want)
		return out
	}
	var sought *term
	if t.op == "count" {
		sought = r.resolve(t.args[1])
	}
	for of := r.expand(t.args[0]); ; of = named(of.leaf.(string), append(slices.Clone(of.args), named(fmt.Sprint("#", len(of.args))))...) {
		inner := &resolver{scope: r.scope}
		c := inner.clause(of)
		r.err, r.onResult = cmp.Or(r.err, inner.err), r.onResult || inner.onResult
		deeper := c.typ.holdsItems() || c.typ.Kind == String && sought != nil && sought.typ.Kind == Char
		if t.op == "unique" {
			deeper = len(c.over) == 0 && c.typ.part().Kind != Void
		}
		if r.err == nil && deeper && of.op == opPlace {
			continue
		}
		out.args, out.over, out.plain = []*term{c.term}, c.over, true
		out.key = fmt.Sprintf("%s(%s)", t.op, cmp.Or(c.key, of.String()))
		switch {
		case len(c.over) == 0:
			r.failf("%s has no parts for %s to run through", t.args[0], t.op)
		case sought != nil && sought.typ.comparableTo(c.typ):
			out.args, out.key = append(out.args, sought), out.key+t.args[1].String()
		case sought != nil || t.op != "unique" && !c.typ.isWhole():
			r.failf("%s does not suit values of type %s", t, c.typ)
		}
		out.wide = out.key
		return out
	}
}

func (r *resolver) operation(t, source *term) {
	first, last := t.args[0], t.args[len(t.args)-1]
	all := func(suits func(Type) bool) bool {
		return !slices.ContainsFunc(t.args, func(arg *term) bool { return !suits(arg.typ) })
	}
	var suits bool
	switch {
	case isArithmetic(t.op), t.op == "min", t.op == "max":
		suits = all(Type.isWhole)
	case t.op == "abs":
		suits = len(t.args) == 1 && all(Type.isWhole)
	case t.op == "len":
		suits = len(t.args) == 1 && first.op == opPlace && first.typ.hasLength()
		t.key, t.wide, t.plain = "len("+first.key+")", "len("+first.wide+")", first.plain
	case t.op == opSpan:
		t.typ, suits = Type{}, all(Type.isWhole) || all(func(t Type) bool { return t.Kind == Char })
	case t.op == opRow:
		t.typ, suits = Type{Kind: Array, Elem: &first.typ}, true
	case t.op == opSet:
		t.typ, suits = Type{}, true
	case t.op == "in" || t.op == "not in":
		members := []*term{last}
		if last.op == opSet {
			members = last.args
		}
		suits = !slices.ContainsFunc(members, func(m *term) bool {
			if m.op == opSpan {
				m = m.args[0]
			} else if m == last {
				m = &term{typ: m.typ.part()}
			}
			return !first.typ.comparableTo(m.typ)
		})
	case isComparison(t.op):
		suits = first.typ.comparableTo(last.typ)
	case structureNamed(t.op) != nil:
		t.typ, suits = Type{}, true
	default:
		r.failf("there is no function %s; there are len, sum, min, max, abs, count, unique, calls and the structures %s", t.op, strings.Join(structureNames(), ", "))
	}
	if !suits {
		r.failf("%s does not suit the types of %s", t.op, apply(opRow, source.args...))
	}
}
