package draw

import (
	"math"
	"math/bits"
	"math/rand/v2"
)

// Source makes a generator's choices. It records them, so that a shrinker can
// replay smaller ones: choice 0 is always the simplest outcome.
//
// Stored cases hold seeds, so the stream that a seed gives must never change.
// That is why only the raw output of PCG is used.
type Source struct {
	random  *rand.PCG
	seed    uint64
	replay  []uint64
	every   *odometer
	Choices []uint64
}

// NewSource makes choices at random, the same for the same seed.
func NewSource(seed uint64) *Source {
	return &Source{random: rand.NewPCG(seed, 0x636861_6c6b), seed: seed}
}

// Replay makes the given choices, each capped to what is asked, and then zeros.
func Replay(choices []uint64) *Source { return &Source{replay: choices} }

// upTo chooses a number from 0 to most.
func (s *Source) upTo(most uint64) uint64 {
	var choice uint64
	switch {
	case s.every != nil:
		choice = uint64(s.every.next(int(most) + 1))
	case s.random != nil && most == math.MaxUint64:
		choice = s.random.Uint64()
	case s.random != nil:
		choice, _ = bits.Mul64(s.random.Uint64(), most+1)
	case len(s.Choices) < len(s.replay):
		choice = min(s.replay[len(s.Choices)], most)
	}
	s.Choices = append(s.Choices, choice)
	return choice
}

// Spent reports whether so many choices were made that a search for a valid input should give up.
func (s *Source) Spent() bool { return len(s.Choices) > 8*maxValues }

// Seed returns the seed that the source was made from.
func (s *Source) Seed() uint64 { return s.seed }

// turn is a choice that counts up with the last three digits of the seed, so
// that the few seeds of a batch take a generator's shapes one after another.
func (s *Source) turn() int {
	const turns = 1000
	if s.random == nil {
		return s.Index(turns)
	}
	s.Choices = append(s.Choices, (s.seed+turns-1)%turns)
	return int(s.Choices[len(s.Choices)-1])
}

// Int chooses from lo to hi. Choices count upward from the number nearest
// zero, and then downward from it.
func (s *Source) Int(lo, hi int64) int64 {
	origin := min(max(0, lo), hi)
	choice, above := s.upTo(uint64(hi-lo)), uint64(hi-origin)
	if choice <= above {
		return origin + int64(choice)
	}
	return origin - int64(choice-above)
}

// Index chooses a position among n.
func (s *Source) Index(n int) int { return int(s.upTo(uint64(n - 1))) }

// Float chooses from lo to hi.
func (s *Source) Float(lo, hi float64) float64 {
	const steps = 1 << 53
	// The conversion forbids a fused multiply-add, which rounds differently on arm64.
	return min(hi, lo+float64((hi-lo)*(float64(s.upTo(steps))/steps)))
}

// Chance is true with probability p.
func (s *Source) Chance(p float64) bool { return p >= 1 || s.Float(0, 1) > 1-p }

// Shuffle reorders items in place.
func (s *Source) Shuffle(items []any) {
	for i := range len(items) - 1 {
		j := i + s.Index(len(items)-i)
		items[i], items[j] = items[j], items[i]
	}
}

// Distinct chooses n different numbers from lo to hi, which must hold that many.
func (s *Source) Distinct(n int, lo, hi int64) []any {
	// A Fisher-Yates shuffle of the whole range that stores only what it moved.
	moved := make(map[int64]int64, n)
	at := func(i int64) int64 {
		if v, ok := moved[i]; ok {
			return v
		}
		return i
	}
	items := make([]any, n)
	for i := range items {
		first := lo + int64(i)
		j := s.Int(first, hi)
		items[i], moved[j] = at(j), at(first)
	}
	return items
}

// Text chooses n of the letters.
func (s *Source) Text(n int, letters []rune) string {
	text := make([]rune, n)
	for i := range text {
		text[i] = letters[s.Index(len(letters))]
	}
	return string(text)
}

// odometer makes every series of choices, one after another, by counting through them.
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
