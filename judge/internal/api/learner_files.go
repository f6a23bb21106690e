package api

import (
	"context"

	"chalkboard/judge/internal/practice"
)

// file finds the solution in a language, or with none named the notes.
func (l *Learner) file(ctx context.Context, at Target) (*practice.File, error) {
	if at.Language != "" {
		return l.solution(at, at.Language)
	}
	p, err := l.outline(at)
	if err != nil {
		return nil, err
	}
	return l.own.Notes(ctx, p)
}

func (l *Learner) solution(at Target, languageName string) (*practice.File, error) {
	p, err := l.outline(at)
	if err != nil {
		return nil, err
	}
	language, err := l.own.Languages.Named(languageName)
	if err != nil {
		return nil, err
	}
	return l.own.Solution(p, language)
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
	f, err := l.solution(at, r.Language)
	if err != nil {
		return nil, err
	}
	kept, err := l.editor.Review(ctx, f)
	return &Kept{kept}, err
}
