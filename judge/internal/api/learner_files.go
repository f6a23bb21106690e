package api

import (
	"context"

	"chalkboard/judge/internal/practice"
)

// file finds the solution in a language, or with none named the notes.
func (l *Learner) file(ctx context.Context, at Target) (*practice.File, error) {
	if at.language == nil {
		return l.own.Notes(ctx, at.problem)
	}
	return l.own.Solution(at.problem, at.language)
}

// ReadFile follows a file in solutions/.
func (l *Learner) ReadFile(ctx context.Context, at Target) (*practice.FileState, error) {
	f, err := l.file(ctx, at)
	if err != nil {
		return nil, err
	}
	return l.editor.Read(ctx, f)
}

// SaveFile refuses a save that is based on an outdated revision.
func (l *Learner) SaveFile(ctx context.Context, at Target, r SaveRequest) (*practice.FileState, error) {
	f, err := l.file(ctx, at)
	if err != nil {
		return nil, err
	}
	return l.editor.Save(ctx, f, r.Source, r.Base, r.Keep)
}

// KeepText puts a text beside the file.
func (l *Learner) KeepText(ctx context.Context, at Target, r SaveRequest) (*Kept, error) {
	f, err := l.file(ctx, at)
	if err != nil {
		return nil, err
	}
	kept, err := l.editor.Keep(f, r.Source)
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
