package icpc

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/base/workspace"
	"chalkboard/judge/internal/spec/casefile"
	"chalkboard/judge/internal/spec/problem"
)

// plainCases reads a folder of inputs and answers: samples first, then 2 before 10.
func plainCases(t *tree, warn func(error)) (cases []*casefile.Case, err error) {
	names, err := t.below(".")
	if err == nil {
		cases, err = t.pairUp(names, warn)
	}
	if err != nil {
		return nil, err
	}
	digits := regexp.MustCompile(`\d+`)
	keys := map[*casefile.Case]string{}
	for _, c := range cases {
		c.Sample = strings.Contains(strings.ToLower(c.Name), "sample") || strings.Contains(strings.ToLower(c.Name), "example")
		keys[c] = digits.ReplaceAllStringFunc(c.Name, func(number string) string { return fmt.Sprintf("%020s", number) })
	}
	rank := map[bool]int{true: 0, false: 1}
	slices.SortStableFunc(cases, func(a, b *casefile.Case) int {
		return cmp.Or(cmp.Compare(rank[a.Sample], rank[b.Sample]), strings.Compare(keys[a], keys[b]))
	})
	return cases, nil
}

// readCase takes <base>.in and its answer. Both stay on disk.
func (t *tree) readCase(base string) (*casefile.Case, error) {
	answer := base + ".ans"
	if !t.has(answer) {
		answer = base + ".out"
	}
	if !t.has(answer) {
		return nil, fault.Input("this input has no answer").At(t.shown(base+".in"), 0).Hintf("put it in %s.ans or %[1]s.out", path.Base(base))
	}
	return t.newCase(base, base+".in", answer)
}

func (t *tree) newCase(name, input, answer string) (c *casefile.Case, err error) {
	c = &casefile.Case{Name: name, File: t.shown(input)}
	if c.Input.Path, err = t.file(input); err == nil {
		c.Output.Path, err = t.file(answer)
	}
	return c, err
}

// AddChecker makes a testlib checker the judge of a problem's outputs. The
// headers beside its source, such as testlib.h, are built with it.
func (l *Loader) AddChecker(p *problem.Problem, source string) error {
	switch _, known := l.Languages.ForFile(source); {
	case !known:
		return fault.Input("a checker is given as its source, in a language that the judge runs").At(source, 0)
	case p.Interactive():
		return fault.Input("%s is interactive, so --checker cannot judge it", p.Slug)
	case slices.ContainsFunc(p.Cases, func(c *casefile.Case) bool { return c.OutputDigest != "" }):
		return fault.Input("%s keeps some answers as digests, which a checker cannot read", p.Slug)
	}
	if _, err := os.Stat(source); err != nil {
		return fault.Input("no such file").At(source, 0)
	}
	// The user named this folder, so its links are their own: testlib.h often is one.
	folder := filepath.Dir(source)
	names, _ := os.ReadDir(folder) // a folder that cannot be listed fails below
	var files []problem.File
	for _, name := range names {
		if own := name.Name(); own == filepath.Base(source) || !name.IsDir() && slices.Contains([]string{".h", ".hpp"}, path.Ext(own)) {
			data, err := workspace.ReadFile(filepath.Join(folder, own), filepath.Join(folder, own), problem.MaxSource)
			if err != nil {
				return err
			}
			files = append(files, problem.File{Path: own, Data: data})
		}
	}
	checker, err := problem.NewProgram(source, filepath.Base(source), files)
	if err != nil {
		return fault.Input("cannot read it").At(source, 0)
	}
	p.Validator, p.Validators = &problem.Validator{Testlib: true}, []problem.Solution{checker}
	return nil
}
