package engine

import (
	"slices"

	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/spec/problem"
)

// Preference says what a reference is wanted for. The zero value asks for the quickest.
type Preference struct {
	Language *lang.Language // comes before the others; it may be nil
	// ToRead is for a person, to whom the language matters more than the complexity.
	ToRead bool
	// Order, if set, ranks the other languages, lowest first.
	Order func(*lang.Language) int
}

// References returns a problem's references, the one that best meets a preference first.
func References(languages *lang.Registry, p *problem.Problem, want Preference) []problem.Solution {
	against := func(fault bool) float64 {
		if fault {
			return 1
		}
		return 0
	}
	rank := func(s problem.Solution) []float64 {
		language, known := languages.ForFile(s.Path)
		if !known {
			language = &lang.Language{}
		}
		// Only a reference that is not of the best class needs to declare one.
		slower := against(s.Claim.Growth != "" && (p.Growth == nil || s.Claim.Growth != p.Growth.Time))
		foreign := against(language != want.Language)
		if want.ToRead {
			return []float64{foreign, slower, against(want.Language == nil || language.ID != want.Language.Kin), against(!language.FirstChoice)}
		}
		var order int
		if want.Order != nil && known {
			order = want.Order(language)
		}
		// One with a checked build has integers that overflow unseen, and may wait for a header.
		return []float64{slower, foreign, float64(order), language.TimeFactor, float64(len(language.CheckFlags))}
	}
	references := p.WithRole(problem.Reference)
	slices.SortStableFunc(references, func(a, b problem.Solution) int { return slices.Compare(rank(a), rank(b)) })
	return references
}
