package practice

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/base/workspace"
	"chalkboard/judge/internal/practice/history"
	"chalkboard/judge/internal/run/driver"
	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/spec/problem"
)

// SolutionName returns the learner's file as a name in the workspace, which
// Library.Path and Library.Shown turn into a path.
func SolutionName(slug string, language *lang.Language) string {
	return path.Join("solutions", slug, "solution"+language.Extensions[0])
}

// BegunIn returns the language of a problem's latest solution.* file, or nil.
func (c *Coach) BegunIn(slug string) *lang.Language {
	var files []string
	for _, language := range c.Languages.All() {
		files = append(files, c.Library.Path(SolutionName(slug, language)))
	}
	language, _ := c.Languages.ForFile(workspace.Newest(files))
	return language
}

// SolvedIn returns the language of a problem's latest accepted attempt, or nil.
func (c *Coach) SolvedIn(ctx context.Context, slug string) *lang.Language {
	attempts, _ := view(ctx, c, func(tx *history.Tx) ([]history.Attempt, error) { return tx.Attempts(slug, 0) }) // with no history nothing is solved
	for _, a := range attempts {
		if language, err := c.Languages.Named(a.Language); err == nil && a.Verdict == verdict.AC {
			return language
		}
	}
	return nil
}

// Starter returns the code to begin from. It is empty where the problem takes
// whole programs only.
func Starter(p *problem.Problem, language *lang.Language) (string, error) {
	if p.Signature == nil || !driver.Supports(language) {
		return "", nil
	}
	source, err := driver.Starter(language, p.Signature)
	if errors.Is(err, driver.ErrInexpressible) {
		err = fault.Input("%s has no starter in %s: %v", p.Slug, language.Name, err).Hintf("choose another language")
	}
	return source, err
}

// Blank reports whether a source holds no work: nothing, or just the starter.
func Blank(p *problem.Problem, language *lang.Language, source []byte) bool {
	source = workspace.Text(source)
	return len(bytes.TrimSpace(source)) == 0 || driver.Untouched(language, source, p.Signature)
}

// WriteStarter creates the learner's file, unless something is already there.
func (c *Coach) WriteStarter(p *problem.Problem, language *lang.Language) (name string, created bool, err error) {
	name = SolutionName(p.Slug, language)
	source, err := Starter(p, language)
	if err != nil {
		return name, false, err
	}
	if err = workspace.Create(c.Library.Path(name), []byte(source)); errors.Is(err, fs.ErrExist) {
		return name, false, nil
	}
	return name, err == nil, err
}

// Replace gives a file in solutions/ a new text. Any work that it held is
// first copied to the name returned, in a hidden folder that is never judged.
func (c *Coach) Replace(p *problem.Problem, name string, source []byte) (kept string, err error) {
	old, err := workspace.ReadFile(c.Library.Path(name), c.Library.Shown(name), problem.MaxSource)
	if errors.Is(err, fs.ErrNotExist) {
		return "", workspace.Create(c.Library.Path(name), source)
	} else if err != nil || bytes.Equal(old, source) {
		return "", err
	}
	if language, known := c.Languages.ForFile(name); !known || !Blank(p, language, old) {
		if kept, err = c.Keep(name, old); err != nil {
			return "", err
		}
	}
	return kept, workspace.WriteFile(c.Library.Path(name), source)
}

// EarlierFolder names the hidden folder that holds a file's earlier texts.
func EarlierFolder(name string) string { return path.Join(path.Dir(name), ".earlier") }

// Keep stores an earlier text of a file, once, and returns the name of the copy.
func (c *Coach) Keep(name string, source []byte) (string, error) {
	extension := path.Ext(name)
	stem := strings.TrimSuffix(path.Base(name), extension)
	for n := 1; ; n++ {
		kept := path.Join(EarlierFolder(name), fmt.Sprintf("%s-%d%s", stem, n, extension))
		if err := workspace.Create(c.Library.Path(kept), source); !errors.Is(err, fs.ErrExist) {
			return kept, err
		}
		if there, err := workspace.ReadFile(c.Library.Path(kept), kept, int64(len(source))); err == nil && bytes.Equal(there, source) {
			return kept, nil
		}
	}
}
