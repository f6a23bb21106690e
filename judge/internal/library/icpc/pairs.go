package icpc

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/spec/casefile"
)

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
