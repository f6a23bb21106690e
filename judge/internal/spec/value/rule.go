package value

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
)

// rulebook is what a signature's rules compile to. docs/constraints.md describes the language.
type rulebook struct {
	*scope
	methods []*scope
	names   []string // of the methods
}

// HasRules reports whether the signature says more than constant bounds can.
func (s *Signature) HasRules() bool {
	computed := func(r *Range) bool { return r != nil && r.Text != "" }
	return slices.ContainsFunc(append([]Method{{Params: s.Params, Rules: s.Rules}}, s.Methods...), func(m Method) bool {
		return len(m.Rules) > 0 || m.Calls != nil || slices.ContainsFunc(m.Params, func(p Param) bool {
			return computed(p.Range) || computed(p.Len) || computed(p.InnerLen)
		})
	}) || computed(s.Calls)
}

// compiled returns what Validate left, or else compiles the rules.
func (s *Signature) compiled() (*rulebook, error) {
	if s.rulebook != nil {
		return s.rulebook, nil
	}
	var result Type
	if s.Class == "" {
		result = s.Result()
	}
	main, err := newScope(nil, s.Params, result, s.Rules, nil)
	if err != nil {
		return nil, err
	}
	book, limits := &rulebook{scope: main}, []*Range{s.Calls}
	for _, m := range s.Methods {
		limits = append(limits, m.Calls)
	}
	for _, r := range limits {
		if err := main.addLimit(r); err != nil {
			return nil, fmt.Errorf("calls: %w", err)
		}
	}
	for _, m := range s.Methods {
		own, err := newScope(main, m.Params, Type{}, m.Rules, s.Methods)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", m.Name, err)
		}
		book.methods, book.names = append(book.methods, own), append(book.names, m.Name)
	}
	return book, nil
}

func (s *scope) addLimit(r *Range) error {
	if r == nil || r.Text == "" {
		return nil
	}
	lo, hi, err := parseBounds(r.Text)
	if err != nil {
		return err
	}
	resolving := &resolver{scope: s}
	c := resolving.clause(apply(opSpan, lo, hi))
	if resolving.err == nil && (len(c.over) > 0 || !c.args[0].typ.isWhole()) {
		return fmt.Errorf("%s is no span of whole numbers", r)
	}
	s.counts[r.Text] = c
	return resolving.err
}

// limits works out a bound on calls for one object.
func (f *frame) limits(r *Range) interval {
	if r == nil {
		return unbounded()
	} else if r.Text == "" {
		return interval{r.Min, r.Max}
	}
	return subject{other: f.eval(f.counts[r.Text].term)}.span()
}

// thread is the values that one parameter takes from call to call, in all the
// methods whose rules ask the same structure of it.
type thread struct {
	subject
	method int
	cells  []*any
}

func (b *rulebook) threads(names, calls []any) (threads []*thread) {
	for i, name := range names[1:] {
		method := slices.Index(b.names, name.(string))
		for _, c := range b.methods[method].onCalls {
			at := slices.IndexFunc(threads, func(t *thread) bool {
				return t.op == c.op && t.args[0].leaf == c.args[0].leaf && t.args[0].typ.Kind == c.args[0].typ.Kind
			})
			if at < 0 {
				at, threads = len(threads), append(threads, &thread{subject: subject{clause: c}, method: method})
			}
			cell := &calls[i+1].([]any)[c.args[0].at-b.methods[method].first]
			threads[at].cells, threads[at].items = append(threads[at].cells, cell), append(threads[at].items, *cell)
		}
	}
	return threads
}

func (s *Signature) checkRules(args []any) error {
	if !s.HasRules() {
		return nil
	}
	book, err := s.compiled()
	if err != nil {
		return err
	}
	if s.Class == "" {
		return book.frame(nil, args).check(book.clauses)
	}
	names, calls := args[0].([]any), args[1].([]any)
	object := book.frame(nil, calls[0].([]any))
	if err := object.check(book.clauses); err != nil {
		return fmt.Errorf("call 0 (%s): %w", s.Class, err)
	}
	object.calls = make([]int64, len(s.Methods))
	for i := 1; i < len(names); i++ {
		method := slices.Index(book.names, names[i].(string))
		if own := book.methods[method]; len(own.clauses) > 0 {
			if err := own.frame(object, calls[i].([]any)).check(own.clauses); err != nil {
				return fmt.Errorf("call %d (%s): %w", i, names[i], err)
			}
		}
		object.calls[method]++
	}
	if !object.limits(s.Calls).has(int64(len(names) - 1)) {
		return fmt.Errorf("%d calls break the constraint %s", len(names)-1, s.Calls.describe("calls"))
	}
	for i, m := range s.Methods {
		if !object.limits(m.Calls).has(object.calls[i]) {
			return fmt.Errorf("%d calls break the constraint %s", object.calls[i], m.Calls.describe("calls to "+m.Name))
		}
	}
	for _, t := range book.threads(names, calls) {
		if !t.structure.holds(t.subject) {
			return fmt.Errorf("the calls break the constraint %s", t.text)
		}
	}
	return nil
}

// CheckResult names the first rule that a right answer breaks, which makes the
// input invalid. Where rules bound the answer, so does its type.
func (s *Signature) CheckResult(input, output string) error {
	if !s.HasRules() {
		return nil
	}
	book, err := s.compiled()
	if err != nil || len(book.onResult) == 0 {
		return err
	}
	args, badInput := s.ParseArgs(input)
	answer, badAnswer := s.ParseResult(input, output)
	if badInput == nil && badAnswer == nil {
		return book.frame(nil, append(args, answer)).check(book.onResult)
	}
	values, _ := ParseAll(output) // the caller says what else is wrong with it
	if s.Result().Leaf().isWhole() && !everyLeaf(values, func(v any) bool {
		number, ok := v.(json.Number)
		_, err := s.Result().Leaf().Conform(v)
		return !ok || err == nil || strings.ContainsAny(string(number), ".eE")
	}) {
		return fmt.Errorf("the answer %s does not fit its type", Brief(values[0]))
	}
	return nil
}

func (s *Signature) ruleTexts() (texts []string) {
	book, err := s.compiled()
	if err != nil {
		return nil
	}
	texts = slices.Clone(book.texts)
	for i, m := range s.Methods {
		for _, text := range book.methods[i].texts {
			if !slices.Contains(texts, text) {
				texts = append(texts, text)
			}
		}
		if m.Calls != nil {
			texts = append(texts, m.Calls.describe("calls to "+m.Name))
		}
	}
	return texts
}

// Extent returns the range that the rules leave to a parameter: its length, or
// else its value. For name[*] it is the length of a row, and for "" the calls of a
// class. It is nil where nothing bounds it.
func (s *Signature) Extent(param string) *Range {
	book, err := s.compiled()
	if err != nil {
		return nil
	}
	known := domains{}
	known.declare(book.scope)
	known.propagate(book.scope)
	found := known.at(param)
	if at := s.ParamIndex(strings.TrimSuffix(param, "[*]")); at >= 0 && s.Params[at].Type.hasLength() {
		found = known.at("len(" + param + ")").meet(atLeast(0))
	} else if at < 0 {
		span := func(r *Range) interval {
			if r == nil || r.Text == "" {
				return (*frame)(nil).limits(r).meet(atLeast(0))
			}
			return narrowing{of: known.of}.span(book.counts[r.Text].term)
		}
		var sum int64
		for _, m := range s.Methods {
			sum = plus(sum, span(m.Calls).hi)
		}
		found = span(s.Calls).meet(atMost(sum))
	}
	if found.empty() || found.hi > unbounded().hi/2 || found.lo < unbounded().lo/2 {
		return nil
	}
	return &Range{Min: found.lo, Max: found.hi}
}

// Overflows reports whether the bounds let a number in a parameter pass 32 bits.
func (s *Signature) Overflows(param string) bool {
	book, err := s.compiled()
	if err != nil {
		return false
	}
	known := domains{}
	known.declare(book.scope)
	known.propagate(book.scope)
	known.chain(book.scope)
	for key, found := range known {
		if name, _, _ := strings.Cut(key, "["); name == param && (interval{1 << 31, math.MaxInt64 / 2}.has(found.hi) || interval{math.MinInt64 / 2, -1<<31 - 1}.has(found.lo)) {
			return true
		}
	}
	return false
}

// Repair changes as little as it can of a function's arguments, so that a
// shrunk input obeys the rules again: n follows len(nums), and an index stays inside.
func (s *Signature) Repair(args []any) []any {
	book, err := s.compiled()
	if err != nil || s.Class != "" || !s.HasRules() {
		return args
	}
	d := &drawer{Source: Replay(nil), style: Dense, size: 1, shrinks: true}
	d.begin(book.scope)
	d.frame = book.frame(nil, joined(args).([]any))
	d.mend()
	repaired := slices.Clone(args)
	for i, p := range s.Params {
		if p.Type.Leaf().Shape() == nil { // the frame has lost a structure's links
			repaired[i] = joined(d.values[i])
		}
	}
	return repaired
}
