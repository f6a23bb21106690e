package value

import (
	"iter"
	"maps"
	"math"
	"slices"
)

// Chunks yields the spans of n things to try without: all, halves, and so on to each one.
func Chunks(n int) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		for size := n; size > 0; size /= 2 {
			step := size
			if size <= 3 {
				step = 1 // pairs such as "()" sit anywhere
			}
			for to := n; to > 0; to -= step {
				if !yield(max(0, to-size), to) {
					return
				}
			}
			if size == 3 {
				size = 4 // so that pairs come next
			}
		}
	}
}

// Simpler yields arguments of the same types that are likely simpler, the
// boldest first. They may break constraints. args is never changed.
func (s *Signature) Simpler(args []any) iter.Seq[[]any] {
	return func(yield func([]any) bool) {
		if s.Class != "" {
			_ = s.fewerCalls(args, yield) && renumbered(args, yield) && s.simplerCalls(args, yield)
			return
		}
		mended := func(args []any) bool {
			if args = s.Mend(args); s.HasRules() && s.Check(args) != nil {
				args = s.Repair(args)
			}
			return yield(args)
		}
		_ = fewerParts(s.Params, args, mended) && renumbered(args, mended) && simplerLeaves(s.Params, args, mended)
	}
}

// Each pass below returns false as soon as yield does.

func with(items []any, i int, v any) []any {
	items = slices.Clone(items)
	items[i] = v
	return items
}

func without(items []any, from, to int) []any { return slices.Delete(slices.Clone(items), from, to) }

func (s *Signature) fewerCalls(args []any, yield func([]any) bool) bool {
	names, calls := args[0].([]any), args[1].([]any)
	for from, to := range Chunks(len(names) - 1) {
		if !yield([]any{without(names, from+1, to+1), without(calls, from+1, to+1)}) {
			return false
		}
	}
	return true
}

func (s *Signature) simplerCalls(args []any, yield func([]any) bool) bool {
	names, calls := args[0].([]any), args[1].([]any)
	for i, name := range names {
		method, _ := s.Callee(i, name) // typed arguments name only methods
		replace := func(call []any) bool { return yield([]any{names, with(calls, i, call)}) }
		if call := calls[i].([]any); !fewerParts(method.Params, call, replace) || !simplerLeaves(method.Params, call, replace) {
			return false
		}
	}
	return true
}

// fewerParts also lowers a number along with a length, as k may be tied to len(nums).
func fewerParts(params []Param, args []any, yield func([]any) bool) bool {
	for i, p := range params {
		more := shorter(p.Type, args[i], func(v any) bool {
			changed, lost := with(args, i, v), Length(args[i])-Length(v)
			if !yield(changed) {
				return false
			}
			for j, arg := range args {
				if n, ok := arg.(int64); ok && lost > 0 && n >= lost && !yield(with(changed, j, n-lost)) {
					return false
				}
			}
			return true
		})
		if !more {
			return false
		}
	}
	return true
}

func shorter(t Type, v any, yield func(any) bool) bool {
	if text, ok := v.(string); ok && t.Kind == String {
		runes := []rune(text)
		for from, to := range Chunks(len(runes)) {
			if !yield(string(runes[:from]) + string(runes[to:])) {
				return false
			}
		}
	}
	items, _ := v.([]any)
	if shape := t.Shape(); shape != nil {
		for simpler := range shape.Simpler(items) {
			if !yield(simpler) {
				return false
			}
		}
		return true
	}
	for from, to := range Chunks(len(items)) {
		if !yield(without(items, from, to)) {
			return false
		}
	}
	if t.Item().Kind == Array && !narrower(items, yield) {
		return false
	}
	for i, item := range items {
		if t.Item().hasLength() && !shorter(t.Item(), item, func(v any) bool { return yield(with(items, i, v)) }) {
			return false
		}
	}
	return true
}

// narrower drops columns of a grid, alone and with the rows that keep it square.
func narrower(rows []any, yield func(any) bool) bool {
	if len(rows) == 0 || slices.ContainsFunc(rows, func(row any) bool { return Length(row) != Length(rows[0]) }) {
		return true
	}
	for from, to := range Chunks(int(Length(rows[0]))) {
		grid := make([]any, len(rows))
		for i, row := range rows {
			grid[i] = without(row.([]any), from, to)
		}
		if !yield(grid) || to <= len(grid) && !yield(without(grid, from, to)) {
			return false
		}
	}
	return true
}

func mapNumbers(v any, change func(int64) int64) any {
	switch v := v.(type) {
	case int64:
		return change(v)
	case []any:
		items := make([]any, len(v))
		for i, item := range v {
			items[i] = mapNumbers(item, change)
		}
		return items
	}
	return v
}

// renumbered changes equal numbers together, which keeps what ties them: first
// all to their ranks, then each value by itself.
func renumbered(args []any, yield func([]any) bool) bool {
	counts := map[int64]int{}
	mapNumbers(args, func(n int64) int64 { counts[n]++; return n })
	numbers := slices.Sorted(maps.Keys(counts))
	zero, _ := slices.BinarySearch(numbers, 0)
	for _, first := range []int{-zero, 0, 1} {
		rank := func(n int64) int64 { at, _ := slices.BinarySearch(numbers, n); return int64(first + at) }
		if !yield(mapNumbers(args, rank).([]any)) {
			return false
		}
	}
	for _, number := range numbers {
		if counts[number] > 1 && !nearerZero(number, nil, func(to any) bool {
			return yield(mapNumbers(args, func(n int64) int64 {
				if n == number {
					return to.(int64)
				}
				return n
			}).([]any))
		}) {
			return false
		}
	}
	return true
}

func simplerLeaves(params []Param, args []any, yield func([]any) bool) bool {
	for i, p := range params {
		if !simplerLeaf(p, args[i], func(v any) bool { return yield(with(args, i, v)) }) {
			return false
		}
	}
	return true
}

func simplerLeaf(p Param, v any, yield func(any) bool) bool {
	switch v := v.(type) {
	case []any:
		for i, item := range v {
			if !simplerLeaf(p, item, func(item any) bool { return yield(with(v, i, item)) }) {
				return false
			}
		}
	case int64:
		return nearerZero(v, p.Range, yield)
	case float64:
		return yield(0.0) && yield(1.0) && yield(math.Trunc(v/2)) && yield(math.Trunc(v)) && yield(math.Trunc(v*10)/10)
	case string:
		letters := append(p.Alphabet(), 'a', 'b')[:2]
		for i, r := range v {
			for _, letter := range letters {
				if letter < r && !yield(v[:i]+string(letter)+v[i+len(string(r)):]) {
					return false
				}
			}
		}
	}
	return true
}

// nearerZero tries the first few numbers of a range, then ever shorter steps from n.
func nearerZero(n int64, bounds *Range, yield func(any) bool) bool {
	var origin int64
	if bounds != nil {
		origin = min(max(0, bounds.Min), bounds.Max)
	}
	for _, small := range []int64{origin, origin + 1, origin - 1, origin + 2, origin + 3, -n} {
		if !yield(small) {
			return false
		}
	}
	for step := (n - origin) / 2; step != 0; step /= 2 {
		if !yield(n - step) {
			return false
		}
	}
	return n-origin < 4 || yield(n-2) // a failure often hangs on parity
}
