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

// dataFile is an input or an answer in a plain folder.
type dataFile struct {
	name    string
	isInput bool
	key     string // what it shares with its partner
}

const (
	inputWords  = `inputs?|in`
	answerWords = `outputs?|out|answers?|ans|expected`
)

// pairUp makes a case of each input and its answer, and warns of what is left over.
func (t *tree) pairUp(names []string, warn func(error)) (cases []*casefile.Case, err error) {
	files := classify(names)
	used, taken, answers := map[string]bool{}, map[string]bool{}, map[string][]string{}
	// NAME.in goes with the NAME.ans or NAME.out beside it, whatever else would fit.
	for _, f := range files {
		if base, ok := strings.CutSuffix(f.name, ".in"); ok && (t.has(base+".ans") || t.has(base+".out")) {
			c, err := t.readCase(base)
			if err != nil {
				return nil, err
			}
			cases, taken[base] = append(cases, c), true
			used[f.name], used[base+".ans"], used[base+".out"] = true, true, true
		}
	}
	for _, f := range files {
		if !f.isInput && !used[f.name] {
			answers[f.key] = append(answers[f.key], f.name)
		}
	}
	for _, f := range files {
		var c *casefile.Case
		switch fits := answers[f.key]; {
		case !f.isInput || used[f.name]:
			continue
		case len(fits) > 1:
			err = fault.Input("both %s and %s could be this input's answer", fits[0], fits[1]).At(t.shown(f.name), 0).Hintf("keep one")
		case len(fits) == 1:
			name := strings.TrimSuffix(f.name, path.Ext(f.name))
			if taken[name] {
				name = f.name
			}
			c, err = t.newCase(name, f.name, fits[0])
			used[f.name], used[fits[0]], taken[name] = true, true, true
		case strings.HasSuffix(f.name, ".in"):
			c, err = t.readCase(strings.TrimSuffix(f.name, ".in"))
		default:
			continue
		}
		if err != nil {
			return nil, err
		}
		cases = append(cases, c)
	}
	for _, f := range files {
		if !used[f.name] && f.isInput {
			warn(fault.Input("this input has no answer, so it is not run").At(t.shown(f.name), 0))
		} else if !used[f.name] && path.Base(f.name) != "a.out" {
			warn(errNoInput(t.shown(f.name)))
		}
	}
	return cases, nil
}

func errNoInput(answer string) error {
	return fault.Input("this answer has no input, so it is not checked").At(answer, 0)
}

// classify picks out the inputs and answers. The role of a file is in its
// extension (2.IN, 2.in.txt), or else in its name (input00.txt) or its folder (in/2.txt).
func classify(names []string) (files []dataFile) {
	const role = `(?:(` + inputWords + `)|` + answerWords + `)`
	folder := regexp.MustCompile(`^` + role + `$`)
	extension := regexp.MustCompile(`\.` + role + `$`)
	word := regexp.MustCompile(`(?:^|[^a-z])(` + role + `)(?:$|[^a-z])`)
	for _, name := range names {
		f, known := dataFile{name: name}, false
		parts := strings.Split(strings.ToLower(name), "/")
		base := strings.TrimSuffix(parts[len(parts)-1], ".txt")
		folders := slices.DeleteFunc(parts[:len(parts)-1], func(part string) bool {
			m := folder.FindStringSubmatch(part)
			if m != nil {
				f.isInput, known = m[1] != "", true
			}
			return m != nil
		})
		if m := extension.FindStringSubmatch(base); m != nil {
			f.isInput, known, base = m[1] != "", true, strings.TrimSuffix(base, m[0])
		} else if strings.Trim(path.Ext(base), ".0123456789") != "" {
			continue // code or a document
		} else if m := word.FindStringSubmatchIndex(base); m != nil {
			f.isInput, known, base = m[4] >= 0, true, base[:m[2]]+base[m[3]:]
		}
		if f.key = path.Join(append(folders, base)...); known {
			files = append(files, f)
		}
	}
	return files
}
