package batch

import (
	_ "embed"
	"fmt"
	"maps"
	"strings"

	"chalkboard/judge/internal/base/shell"
	"chalkboard/judge/internal/run/driver"
	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/spec/problem"
)

const (
	runnerScript = "run-samples.sh"
	runnerFolder = "samples/runner"
)

var (
	//go:embed runner/run-samples.sh
	runnerText string
	//go:embed runner/compare.awk
	compareText string
)

// recipe is a language's samples.yaml: how to build and run its driver with no
// judge. The commands are for sh, in a folder that holds the driver and the solution.
type recipe struct {
	Build    string            `yaml:"build"`
	Run      string            `yaml:"run"`
	Mentions string            `yaml:"mentions"` // code that makes the driver bring what it has only on demand
	Support  map[string]string `yaml:"support"`  // files of support/, by the name that they get
	Files    map[string]string `yaml:"files"`    // more files, with their texts
}

// runner is the files of run-samples.sh, by name.
type runner map[string]string

func newRunner(p *problem.Problem) runner {
	order := map[problem.Comparison]int{problem.AnyOrder: 1, problem.AnyOrderDeep: 9}[p.Compare]
	lenient := p.Compare == problem.Checker || p.Compare == problem.Contest || p.Validator != nil || p.Several != "" || order > 0 && p.Signature == nil
	if sig := p.Signature; sig != nil {
		for _, m := range sig.Methods { // the script cannot print the nodes that a method returns
			lenient = lenient || m.Returns.Leaf().Shape() != nil
		}
	}
	settings := fmt.Sprintf("typed=%d prefix=%d order=%d tolerance=%g lenient=%d\n",
		count(p.Signature != nil), count(p.Signature != nil && p.Signature.PrefixOf != ""), order, p.Rule().Tolerance, count(lenient))
	return runner{runnerScript: runnerText, runnerFolder + "/compare.awk": compareText, runnerFolder + "/problem.sh": settings}
}

// addSample adds what a driver reads for a sample, counted from 1.
func (r runner) addSample(p *problem.Problem, n int, input string) error {
	if p.Signature == nil {
		return nil
	}
	rehearsal, err := driver.Rehearse(p.Signature, input)
	name := fmt.Sprintf("%s/%d", runnerFolder, n)
	r[name+".in"] = rehearsal.Stdin
	if rehearsal.Back != "" {
		r[name+".back"] = rehearsal.Back
	}
	if rehearsal.Names != nil {
		r[name+".names"] = strings.Join(rehearsal.Names, "\n") + "\n"
	}
	if n == 1 {
		r[runnerFolder+"/problem.sh"] += fmt.Sprintf("line=%d shape=%s\n", rehearsal.Line, shell.Quote(rehearsal.Shape))
	}
	return err
}

// addLanguage adds the driver for a starter, and reports whether the language says how to run one.
func (r runner) addLanguage(p *problem.Problem, l *lang.Language, starter string) (bool, error) {
	how, err := lang.Part[recipe](l, "samples.yaml")
	if err != nil || how.Run == "" {
		return false, err
	}
	wrapped, err := driver.Wrap(l, "solution", []byte(starter+how.Mentions), p.Signature)
	if err != nil {
		return false, err
	}
	files := map[string]string{"language.sh": fmt.Sprintf("own=%s\nbuild() {\n:\n%s\n}\nrun() {\n%s\n}\n", shell.Quote(wrapped.Files[0].Path), how.Build, how.Run)}
	maps.Copy(files, how.Files)
	for _, f := range wrapped.Files[1:] {
		files[f.Path] = string(f.Data)
	}
	for name, from := range how.Support {
		data, err := l.ReadFile("support/" + from)
		if err != nil {
			return false, err
		}
		files[name] = string(data)
	}
	for name, text := range files {
		r[runnerFolder+"/"+strings.TrimPrefix(l.Extensions[0], ".")+"/"+name] = text
	}
	return true, nil
}

// IsRunner reports whether a file of a pack is part of what runs its samples, and of no interest to its reader.
func IsRunner(name string) bool { return strings.HasPrefix(name, runnerFolder+"/") }
