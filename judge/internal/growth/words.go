package growth

import (
	"slices"
	"strings"

	"chalkboard/judge/internal/problem"
)

func rank(c problem.Class) int { return slices.Index(problem.Classes(), c) }

// Spell writes a class as people do: n², not n^2.
func Spell(c problem.Class) string {
	return strings.NewReplacer("^2", "²", "^3", "³", "^n", "ⁿ").Replace(string(c))
}

func spell(classes []problem.Class) string {
	words := make([]string, len(classes))
	for i, c := range classes {
		words[i] = Spell(c)
	}
	return strings.Join(words, " or ")
}

func adjective(c problem.Class) string {
	switch c {
	case constant:
		return "constant"
	case exponential:
		return "exponential"
	}
	return Spell(c)
}

// settle records an answer and words it.
func (f *Finding) settle(what string, a answer) {
	f.Classes = append([]problem.Class{}, a.classes...)
	switch {
	case len(f.Classes) == 0:
		f.Sentence = "cannot tell how " + what + " grows: " + a.why
	case len(f.Classes) > 1:
		f.Sentence = what + " grows like " + spell(f.Classes) + " (the data cannot separate them)"
	case f.Classes[0] == constant:
		f.Sentence = what + " is constant"
	case f.Classes[0] == exponential:
		f.Sentence = what + " grows exponentially"
	default:
		f.Sentence = what + " grows like " + spell(f.Classes)
	}
	if len(f.Classes) == 1 && f.Classes[0] == f.Best {
		f.Sentence += ", which is the best known"
	} else if f.Best != "" {
		f.Sentence += "; the best known is " + adjective(f.Best)
	}
}
