package growth

import (
	"chalkboard/judge/internal/spec/curve"
	"chalkboard/judge/internal/spec/problem"
)

// settle records an answer and words it.
func (f *Finding) settle(what string, a curve.Answer) {
	f.Classes = append([]problem.Class{}, a.Classes...)
	switch {
	case len(f.Classes) == 0:
		f.Sentence = "cannot tell how " + what + " grows: " + a.Why
	case len(f.Classes) > 1:
		f.Sentence = what + " grows like " + curve.SpellAll(f.Classes) + " (the data cannot separate them)"
	case f.Classes[0] == curve.Constant:
		f.Sentence = what + " is constant"
	case f.Classes[0] == curve.Exponential:
		f.Sentence = what + " grows exponentially"
	default:
		f.Sentence = what + " grows like " + curve.SpellAll(f.Classes)
	}
	if len(f.Classes) == 1 && f.Classes[0] == f.Best {
		f.Sentence += ", which is the best known"
	} else if f.Best != "" {
		f.Sentence += "; the best known is " + curve.Adjective(f.Best)
	}
}
