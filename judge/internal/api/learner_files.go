package api

import (
	"context"

	"chalkboard/judge/internal/practice"
)

// ReadFile follows a solution, or with no language named the notes.
func (l *Learner) ReadFile(ctx context.Context, at Target) (*practice.FileState, error) {
	return l.editor.Read(ctx, at.problem, at.language)
}

// SaveFile refuses a save that is based on an outdated revision.
func (l *Learner) SaveFile(ctx context.Context, at Target, r SaveRequest) (*practice.FileState, error) {
	return l.editor.Save(ctx, at.problem, at.language, r.Source, r.Base, r.Keep)
}

// KeepText puts a text beside the file.
func (l *Learner) KeepText(ctx context.Context, at Target, r SaveRequest) (*Kept, error) {
	kept, err := l.editor.Keep(ctx, at.problem, at.language, r.Source)
	return &Kept{kept}, err
}

// Review begins a solved problem again from the starter.
func (l *Learner) Review(ctx context.Context, at Target, r LanguageRequest) (*Kept, error) {
	language, err := l.own.Languages.Named(r.Language)
	if err != nil {
		return nil, err
	}
	kept, err := l.editor.Review(ctx, at.problem, language)
	return &Kept{kept}, err
}
