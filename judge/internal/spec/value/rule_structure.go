package value

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
)

// structure is a named property of a list, such as being sorted or a tree of edges.
type structure struct {
	name    string
	wording string // with the arguments as $1 and $2, and the parts of a pair as $3 and $4
	takes   string // what the arguments must be: see suits
	holds   func(subject) bool
	mend    func(*drawer, subject) []any // items for which it is likely to hold
}

// subject is what a structure is asked of.
type subject struct {
	*clause
	items []any
	whole any // the first argument, unless the items were gathered
	other any // the second argument
}

const (
	aList     = "a list"
	numbers   = "a list of whole numbers"
	aSpan     = "a list of whole numbers, and a span such as 1..n"
	aPair     = "a list of whole numbers, and two constants: [times, lone]"
	aTree     = "a TreeNode"
	rows      = "rows of whole numbers"
	someEdges = "rows of whole numbers, and the span of the nodes, such as 0..n-1"
	aString   = "a string"
	aPattern  = "a string, and a pattern in quotes"
	twoLists  = "two lists of one type"
	anything  = "whole numbers"
)

func structures() []structure {
	return []structure{
		{"distinct", "the values of $1 are distinct", aList, func(s subject) bool { return len(setOf(s.items)) == len(s.items) }, (*drawer).separate},
		{"sorted", "$1 is sorted, smallest first", aList, func(s subject) bool { return slices.IsSortedFunc(s.items, Compare) }, (*drawer).sort},
		{"increasing", "$1 is strictly increasing", aList, func(s subject) bool { return rises(s.items) }, (*drawer).raise},
		{"descending", "$1 is sorted, largest first", aList, func(s subject) bool { return slices.IsSortedFunc(reversed(s.items), Compare) },
			func(d *drawer, s subject) []any { return reversed(d.sort(s)) }},
		{"rotated", "$1 is a sorted list, rotated by any number of places", aList, isRotated, (*drawer).rotate},
		{"mountain", "$1 rises strictly to one peak, and then falls strictly", numbers, isMountain, (*drawer).peak},
		{"palindrome", "$1 reads the same from either end", aList, func(s subject) bool { return slices.CompareFunc(s.items, reversed(s.items), Compare) == 0 }, (*drawer).mirror},
		{"repeated", "each value of $1 appears $3 times, but for $4 with no repeat", aPair, isRepeated, (*drawer).repeat},
		{"permutation", "$1 holds each number from $2 once", aSpan, isPermutation, (*drawer).permute},
		{"bst", "$1 is a binary search tree, with no value twice", aTree, func(s subject) bool { return rises(s.items) }, (*drawer).raise},
		{"disjoint", "the intervals of $1 are in order, and no two share a point", rows, areDisjoint, (*drawer).spread},
		{"sorted_grid", "each row and each column of $1 is sorted, smallest first", rows, isSortedGrid, (*drawer).sortGrid},
		{"simple", "$1 joins nodes from $2: none to itself, and no two twice", someEdges, isSimple, (*drawer).graph},
		{"connected", "$1 connects all the nodes from $2", someEdges, isConnected, (*drawer).graph},
		{"tree", "$1 forms a tree of the nodes from $2", someEdges, isTree, (*drawer).graph},
		{"rooted", "$1 forms a tree of the nodes from $2, each edge leading away from the first node", someEdges, isRooted, (*drawer).graph},
		{"acyclic", "$1 leads between nodes from $2, and has no directed cycle", someEdges, isAcyclic, (*drawer).graph},
		{"parents", "$1 gives the parent of each node of a tree, and -1 for its root", numbers, areParents, (*drawer).adopt},
		{"balanced", "the brackets of $1 are balanced", aString, isBalanced, (*drawer).balance},
		{"matches", "$1 matches the pattern $2", aPattern, func(s subject) bool { return s.whole == nil || s.pattern.MatchString(s.whole.(string)) }, (*drawer).spell},
		{"subsequence", "$1 is a subsequence of $2", twoLists, isSubsequence, (*drawer).pickFrom},
		{"rearranged", "$1 holds the same values as $2, in any order", twoLists, isRearranged, (*drawer).rearrange},
		{"int32", "$1 fits in a signed 32-bit integer", anything, fits32, func(_ *drawer, s subject) []any { return s.items }},
	}
}

func structureNamed(name string) *structure {
	all := structures()
	if i := slices.IndexFunc(all, func(s structure) bool { return s.name == name }); i >= 0 {
		return &all[i]
	}
	return nil
}

func structureNames() (names []string) {
	for _, s := range structures() {
		names = append(names, s.name)
	}
	return names
}

func (s *structure) word(args []*term) string {
	first := args[0].String()
	if first == resultName {
		first = "the answer"
	}
	second := args[len(args)-1]
	names := []string{"$1", first, "$2", second.String()}
	for i, part := range second.args {
		names = append(names, fmt.Sprint("$", 3+i), part.String())
	}
	return strings.NewReplacer(names...).Replace(s.wording)
}

// admit checks the arguments of a structure, and adds the bounds that follow from it.
func (s *scope) admit(c *clause, source *term) (err error) {
	first, second, takes := c.args[0], c.args[len(c.args)-1], c.structure.takes
	acrossCalls := s.methods != nil && first.op == opPlace && first.at >= s.first && len(first.args) == 0 && !first.typ.holdsItems() && takes == aList
	c.gathers = first.op == opRow || len(c.over) > 0 && !first.typ.hasLength() || acrossCalls
	item := first.typ.part()
	if c.gathers {
		item = first.typ
	}
	spanned := second.op == opSpan && second.args[0].typ.isWhole()
	isRows := !c.gathers && item.Kind == Array && item.Item().isWhole()
	suits := map[string]bool{
		aList: item.Kind != Void, numbers: item.isWhole(), aSpan: item.isWhole() && spanned,
		aPair: !c.gathers && item.isWhole() && second.op == opRow && len(second.args) == 2 && !slices.ContainsFunc(second.args, func(t *term) bool { n, _ := t.leaf.(int64); return n < 1 }),
		aTree: first.typ.Kind == TreeNode, rows: isRows, someEdges: isRows && spanned, aString: first.typ.Kind == String,
		aPattern: first.typ.Kind == String && second.op == opLiteral && second.typ.isText(),
		twoLists: !c.gathers && item.Kind != Void && first.typ.comparableTo(second.typ),
		anything: first.typ.Leaf().isWhole(),
	}[takes]
	count := 1
	if slices.Contains([]string{aSpan, aPair, someEdges, aPattern, twoLists}, takes) {
		count = 2
	}
	switch {
	case !suits || len(c.args) != count || first.op != opPlace && first.op != opRow && takes != anything:
		return fmt.Errorf("%s takes %s", c.op, takes)
	case first.op == opRow && (c.op != "distinct" || len(c.over) == 0 || slices.ContainsFunc(first.args, func(t *term) bool { return t.op != opPlace })):
		return errors.New("only distinct takes a row, and its parts are columns")
	case takes == aPattern:
		c.pattern, err = newPattern(second.leaf.(string))
		return err
	}
	for _, part := range s.follows(c, source, item) {
		err = errors.Join(err, s.add(part, c.text, true))
	}
	return err
}

// follows lists what a structure demands of sizes, which the generator settles first.
func (s *scope) follows(c *clause, source *term, item Type) []*term {
	number := func(n int64) *term { return literal(big.NewInt(n)) }
	list, second := source.args[0], source.args[len(source.args)-1]
	within := func(indices ...*term) *term { return named(list.leaf.(string), slices.Concat(list.args, indices)...) }
	if c.gathers && c.op == "permutation" {
		return []*term{apply("in", list, second)}
	} else if c.gathers || list.op != opPlace {
		return nil
	}
	size, each := apply("len", list), named("#each")
	switch c.op {
	case "mountain":
		return []*term{apply("<=", number(3), size)}
	case "repeated":
		return []*term{apply("<=", second.args[1], size), apply("==", apply("%", apply("-", size, second.args[1]), second.args[0]), number(0))}
	case "subsequence":
		return []*term{apply("<=", size, apply("len", second))}
	case "rearranged":
		return []*term{apply("==", size, apply("len", second))}
	case "parents":
		return []*term{apply("in", within(each), apply(opSpan, number(-1), apply("-", size, number(1))))}
	}
	if second.op != opSpan {
		return nil
	}
	last := apply("-", second.args[1], second.args[0])
	nodes := apply("+", last, number(1))
	if item.isWhole() {
		return []*term{apply("==", size, nodes), apply("in", within(each), second)}
	}
	parts := []*term{apply("<=", number(2), apply("len", within(each))), apply("in", within(each, number(0)), second), apply("in", within(each, number(1)), second)}
	switch c.op {
	case "tree", "rooted":
		return append(parts, apply("==", size, last))
	case "connected":
		return append(parts, apply("<=", last, size))
	}
	return append(parts, apply("<=", size, apply("/", apply("*", nodes, last), number(2))))
}

func (f *frame) subject(c *clause) subject {
	s := subject{clause: c}
	switch {
	case c.gathers && len(c.over) > 0:
		s.items = f.gather(c.over, c.args[0])
	default:
		s.whole = f.eval(c.args[0])
		s.items = elements(s.whole)
	}
	if len(c.args) > 1 {
		s.other = f.eval(c.args[1])
	}
	return s
}

// span is the second argument of a permutation or a graph.
func (s subject) span() interval {
	if ends, ok := s.other.([]any); ok {
		return interval{ends[0].(int64), ends[1].(int64)}
	}
	return interval{0, -1}
}

func reversed[T any](items []T) []T {
	items = slices.Clone(items)
	slices.Reverse(items)
	return items
}

func sortedCopy(items []any) []any { return slices.SortedFunc(slices.Values(items), Compare) }

func rises(items []any) bool {
	for i := 1; i < len(items); i++ {
		if Compare(items[i-1], items[i]) >= 0 {
			return false
		}
	}
	return true
}

func isRotated(s subject) bool {
	falls := 0
	for i, v := range s.items {
		if Compare(v, s.items[(i+1)%len(s.items)]) > 0 {
			falls++
		}
	}
	return falls <= 1
}

func isMountain(s subject) bool {
	if len(s.items) < 3 {
		return false
	}
	top := slices.Index(s.items, slices.MaxFunc(s.items, Compare))
	return 0 < top && top < len(s.items)-1 && rises(s.items[:top+1]) && rises(reversed(s.items[top:]))
}

func (s subject) pair() (times, lone int) {
	return int(s.other.([]any)[0].(int64)), int(s.other.([]any)[1].(int64))
}

func isRepeated(s subject) bool {
	times, lone := s.pair()
	counts := map[any]int{}
	for _, v := range s.items {
		counts[v]++
	}
	for _, count := range counts {
		if count == 1 {
			lone--
		} else if count != times {
			return false
		}
	}
	return lone == 0
}

func isPermutation(s subject) bool {
	return int64(len(s.items)) == s.span().width() && len(setOf(s.items)) == len(s.items) &&
		!slices.ContainsFunc(s.items, func(v any) bool { return !s.span().has(v.(int64)) })
}

func areDisjoint(s subject) bool {
	for i, item := range s.items {
		row := item.([]any)
		if len(row) < 2 || Compare(row[0], row[1]) > 0 || i > 0 && Compare(s.items[i-1].([]any)[1], row[0]) >= 0 {
			return false
		}
	}
	return true
}

func isSortedGrid(s subject) bool {
	for i, item := range s.items {
		row, above := item.([]any), s.items[max(i-1, 0)].([]any)
		if len(row) != len(above) || !slices.IsSortedFunc(row, Compare) {
			return false
		}
		for j, v := range row {
			if Compare(above[j], v) > 0 {
				return false
			}
		}
	}
	return true
}

const openers, closers = "([{", ")]}"

func isBalanced(s subject) bool {
	var open []int
	for _, item := range s.items {
		if kind := strings.Index(openers, item.(string)); kind >= 0 {
			open = append(open, kind)
		} else if kind = strings.Index(closers, item.(string)); kind >= 0 {
			if len(open) == 0 || open[len(open)-1] != kind {
				return false
			}
			open = open[:len(open)-1]
		}
	}
	return len(open) == 0
}

func isSubsequence(s subject) bool {
	rest := s.items
	for _, v := range elements(s.other) {
		if len(rest) > 0 && Compare(rest[0], v) == 0 {
			rest = rest[1:]
		}
	}
	return len(rest) == 0
}

func isRearranged(s subject) bool {
	return slices.CompareFunc(sortedCopy(s.items), sortedCopy(elements(s.other)), Compare) == 0
}

func fits32(s subject) bool {
	return everyLeaf([]any{s.whole, s.items}, func(v any) bool { return interval{math.MinInt32, math.MaxInt32}.has(v.(int64)) })
}
