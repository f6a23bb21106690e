package practice

import (
	"context"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/base/workspace"
	"chalkboard/judge/internal/practice/internal/history"
	"chalkboard/judge/internal/run/lang"
)

// Language returns the one to work in, or nil: for a review that has not begun,
// that in which the problem was solved; or else that of its latest file; or else
// the one remembered. The slug may be "".
func (l *Learner) Language(ctx context.Context, slug string, review bool) *lang.Language {
	// Whatever writes to the history reports one that cannot be read.
	if review && !l.reviewing(ctx, slug) {
		attempts, _ := l.Attempts(ctx, slug, 0)
		for _, a := range attempts {
			if language, err := l.Languages.Named(a.Language); err == nil && a.Verdict == verdict.AC {
				return language
			}
		}
	}
	if slug != "" {
		var files []string
		for _, language := range l.Languages.All() {
			files = append(files, l.Library.Path(SolutionName(slug, language)))
		}
		if language, begun := l.Languages.ForFile(workspace.Newest(files)); begun {
			return language
		}
	}
	id, _ := l.setting(ctx, languageSetting)
	language, _ := l.Languages.Named(id) // another workspace's language is none here
	return language
}

// RememberLanguage makes it the one for new problems.
func (l *Learner) RememberLanguage(ctx context.Context, language *lang.Language) error {
	return l.store.Update(ctx, func(tx *history.Tx) { tx.Remember(languageSetting, language.ID) })
}

// FirstLanguage returns the best that is installed, for someone who has chosen none.
func (l *Learner) FirstLanguage(ctx context.Context) (*lang.Language, error) {
	for _, language := range l.Languages.ByChoice() {
		if _, err := l.Engine.Builder.Toolchain(ctx, language); err == nil {
			return language, nil
		}
	}
	return nil, fault.Cannot("no language is installed").Hintf("`judge doctor` says what to install")
}
