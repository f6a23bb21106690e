package draw

import (
	"iter"

	"chalkboard/judge/internal/spec/rule"
)

// odometer makes every series of choices, one after another.
type odometer struct {
	digits, bases []int
	at            int
}

func (o *odometer) next(n int) int {
	if o.at == len(o.digits) {
		o.digits, o.bases = append(o.digits, 0), append(o.bases, n)
	}
	o.at++
	return min(o.digits[o.at-1], max(n-1, 0))
}

func (o *odometer) advance() bool {
	for last := o.at - 1; last >= 0; last-- {
		if o.digits[last]++; o.digits[last] < o.bases[last] {
			o.digits, o.bases, o.at = o.digits[:last+1], o.bases[:last+1], 0
			return true
		}
	}
	return false
}

// Enumerate yields, for each size up to the one given, all the inputs of that
// length whose elements are the two to four values nearest zero, and whose other
// numbers lie within the size. Some come again, and some break a constraint.
func Enumerate(rules *rule.Set, size int64) iter.Seq[[]any] {
	return func(yield func([]any) bool) {
		source := NewSource(0)
		for level := int64(0); level < size; {
			level = min(size, level+1+level/8)
			for count, more := (&odometer{}), true; more; more = count.advance() {
				d := &drawer{Source: source, style: Every, size: level, every: count}
				if args, _ := d.input(rules); !yield(args) {
					return
				}
			}
		}
	}
}
