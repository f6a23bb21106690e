package icpc

import (
	"cmp"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/spec/casefile"
	"chalkboard/judge/internal/spec/problem"
)

// inherited is the settings that hold below the folder or for the case that has them.
type inherited struct {
	Flags         words `yaml:"output_validator_flags"`
	ValidatorArgs words `yaml:"output_validator_args"`
	Args          words

	// These are the legacy version's.
	OnReject    string `yaml:"on_reject"`
	Grading     string
	GraderFlags words  `yaml:"grader_flags"`
	AcceptScore string `yaml:"accept_score"`
	RejectScore string `yaml:"reject_score"`
	Range       words
}

// settings is a testdata.yaml or a test_group.yaml.
type settings struct {
	inherited   `yaml:",inline"`
	MaxScore    string                              `yaml:"max_score"`
	Aggregation string                              `yaml:"score_aggregation"`
	RequirePass words                               `yaml:"require_pass"`
	Scoring     struct{ Score, Aggregation string } // as drafts spelled the first two
}

// folder is a folder of data.
type folder struct {
	settings
	name  string // below data/
	file  string // of its settings; "" if it has none
	cases int    // in it and below it
}

func (r *reader) data() error {
	var folders []*folder
	if err := r.walk(".", inherited{}, &folders); err != nil {
		return err
	}
	r.shareArgs()
	if !r.meta.is("scoring") || len(r.p.Cases) == 0 {
		return nil
	}
	// Some packages of the drafts between the versions still score in the old way.
	legacy := r.meta.legacy() || slices.ContainsFunc(folders, func(f *folder) bool {
		return f.OnReject+f.AcceptScore != "" || len(f.GraderFlags)+len(f.Range) > 0
	})
	group := r.group
	if legacy {
		group = r.legacyGroup
	}
	for _, f := range folders {
		if isGroup := legacy || !strings.Contains(f.name, "/") || path.Dir(f.name) == "secret" && f.file != ""; isGroup && f.cases > 0 {
			if err := group(f); err != nil {
				return err
			}
		}
	}
	if secret := slices.IndexFunc(r.p.Groups, func(g problem.Group) bool { return g.Name == "secret" }); secret > 0 && (!legacy || r.p.Groups[0].Max == nil && r.p.Groups[1].Ignored) {
		r.p.Groups[0].Max = r.p.Groups[secret].Max
	}
	if r.meta.Grading.Objective == "min" {
		r.p.Groups[0].Max = nil // the top of the range is not the best score
	}
	if err := r.p.CheckGroups(); err != nil {
		return fault.Input("%v", err).At(r.shown("data"), 0)
	}
	return nil
}

// walk adds the cases of a folder and those below it, in the order of their names.
func (r *reader) walk(name string, above inherited, folders *[]*folder) error {
	f := &folder{settings: settings{inherited: above}, name: name}
	*folders = append(*folders, f)
	for _, own := range []string{"testdata.yaml", "test_group.yaml"} {
		if file := path.Join("data", name, own); r.has(file) {
			f.file = file
			if err := r.decode(file, &f.settings); err != nil {
				return err
			}
		}
	}
	entries, err := r.list(path.Join("data", name))
	slices.SortStableFunc(entries, func(a, b entry) int {
		return strings.Compare(strings.TrimSuffix(a.name, ".in"), strings.TrimSuffix(b.name, ".in"))
	})
	before := len(r.p.Cases)
	for i := 0; err == nil && i < len(entries); i++ {
		e, below := entries[i], strings.TrimPrefix(entries[i].name, "data/")
		switch {
		case name == "." && below != "sample" && below != "secret":
		case e.dir && strings.HasSuffix(below, ".files"):
			r.lack("cases with files of their own")
		case e.dir:
			err = r.walk(below, f.inherited, folders)
		case strings.HasSuffix(below, ".in"):
			err = r.addCase(strings.TrimSuffix(below, ".in"), f.inherited)
		case strings.HasSuffix(below, ".ans") && !r.has(strings.TrimSuffix(e.name, ".ans")+".in"):
			r.warn(errNoInput(r.shown(e.name)))
		}
	}
	f.cases = len(r.p.Cases) - before
	return err
}

func (r *reader) addCase(name string, own inherited) error {
	c, err := r.readCase("data/" + name)
	if err == nil {
		err = r.decode("data/"+name+".yaml", &own)
	}
	if err != nil {
		return err
	}
	if len(own.Args) > 0 {
		r.lack("cases with command-line arguments")
	}
	c.Name, c.Sample, c.ValidatorArgs = name, strings.HasPrefix(name, "sample/"), slices.Concat(r.meta.ValidatorFlags, own.Flags, own.ValidatorArgs)
	if err := r.p.CheckValidatorArgs(c); err != nil {
		return fault.Input("%v", err).At(c.File, 0).Hintf("a case has its flags from problem.yaml and from the settings of its folders")
	}
	r.p.Cases = append(r.p.Cases, c)
	return nil
}

// shareArgs makes flags that every case has the problem's, so that they hold for
// an input of the user's own too.
func (r *reader) shareArgs() {
	cases := r.p.Cases
	if len(cases) == 0 || slices.ContainsFunc(cases, func(c *casefile.Case) bool { return !slices.Equal(c.ValidatorArgs, cases[0].ValidatorArgs) }) {
		return
	}
	r.p.ValidatorArgs = cases[0].ValidatorArgs
	for _, c := range cases {
		c.ValidatorArgs = nil
	}
}

// number reads a score, and gives nil for no bound.
func (r *reader) number(f *folder, text string) (*float64, error) {
	x, err := strconv.ParseFloat(text, 64)
	switch {
	case text == "unbounded", math.IsInf(x, 0):
		return nil, nil
	case err != nil, math.IsNaN(x):
		return nil, fault.Input("%q is not a score", text).At(r.shown(cmp.Or(f.file, "data")), 0)
	}
	return &x, nil
}

// group scores a folder as version 2025-09 does.
func (r *reader) group(f *folder) (err error) {
	g := problem.Group{Name: f.name, Accept: "always", KeepGoing: true, Capped: true, Needs: f.RequirePass}
	most, how := "unbounded", "pass-fail"
	switch f.name {
	case problem.TopGroup:
		g.Points, g.Capped, how = new(0.0), false, "sum"
	case "sample":
		g.Ignored, how = true, "sum"
	case "secret":
		most, how = "100", "sum"
	}
	if err := g.Combine.UnmarshalText([]byte(cmp.Or(f.Aggregation, f.Scoring.Aggregation, how))); err != nil {
		return fault.Input("score_aggregation: %v", err).At(r.shown(f.file), 0)
	}
	if g.Max, err = r.number(f, cmp.Or(f.MaxScore, f.Scoring.Score, most)); g.Max != nil && g.Combine == "sum" {
		g.Points = new(*g.Max / float64(f.cases))
	} else if g.Combine == "min" {
		g.Points = g.Max
	}
	if g.Combine == "pass-fail" || g.Combine == "min" { // one rejection leaves nothing to win
		g.Accept, g.KeepGoing = "", false
	}
	// With no samples there is no such group, and nothing to fail.
	g.Needs = slices.DeleteFunc(g.Needs, func(name string) bool { return name == "sample" && !r.p.Cases[0].Sample })
	r.p.Groups = append(r.p.Groups, g)
	return err
}

// legacyGroup scores a folder as the default grader does.
func (r *reader) legacyGroup(f *folder) error {
	g := problem.Group{Name: f.name, KeepGoing: f.OnReject == "continue"}
	if f.Grading == "custom" {
		r.lack("a custom grader")
		f.GraderFlags = nil
	}
	var anyOne bool
	for _, flag := range f.GraderFlags {
		switch flag {
		case "sum", "avg", "min", "max":
			g.Combine = problem.Combine(flag)
		case "always_accept":
			g.Accept = "always"
		case "worst_error", "first_error":
			g.Accept = ""
		case "accept_if_any_accepted":
			anyOne = true
		case "ignore_sample":
		default:
			return fault.Input("the default grader has no flag %q", flag).At(r.shown(cmp.Or(f.file, "data")), 0)
		}
	}
	if anyOne && g.Accept == "" {
		g.Accept = "any"
	}
	if f.name == problem.TopGroup {
		r.ignoreSample = slices.Contains(f.GraderFlags, "ignore_sample")
	}
	g.Ignored = f.name == "sample" && r.ignoreSample
	bounds := append(slices.Clone(f.Range), "-inf", "inf")
	var numbers [4]*float64
	for i, text := range []string{cmp.Or(f.AcceptScore, "1"), cmp.Or(f.RejectScore, "0"), bounds[0], bounds[1]} {
		var err error
		if numbers[i], err = r.number(f, text); err != nil {
			return err
		}
	}
	if g.Points, g.Rejected, g.Max = numbers[0], *cmp.Or(numbers[1], new(0.0)), numbers[3]; f.name == problem.TopGroup {
		g.Points, r.lowest = new(0.0), numbers[2] // only cases added after an import sit here
	}
	r.p.Groups = append(r.p.Groups, g)
	return nil
}
