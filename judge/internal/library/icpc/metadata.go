package icpc

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"gopkg.in/yaml.v3"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/base/yamlfile"
	"chalkboard/judge/internal/spec/problem"
)

// metadata is what bears on judging in a package's problem.yaml, of either version.
type metadata struct {
	Version        string `yaml:"problem_format_version"`
	Type           words
	Name           yaml.Node
	Validation     words
	ValidatorFlags words `yaml:"validator_flags"`
	Languages      words
	Constants      map[string]yaml.Node
	FileWriting    bool `yaml:"allow_file_writing"`
	Grading        struct{ Objective string }
	Limits         struct {
		Time        float64 `yaml:"time_limit"`
		Resolution  float64 `yaml:"time_resolution"`
		Multiplier  float64 `yaml:"time_multiplier"`
		Multipliers struct {
			Accepted float64 `yaml:"ac_to_time_limit"`
		} `yaml:"time_multipliers"`
		Memory, Output   float64
		ValidationTime   float64 `yaml:"validation_time"`
		ValidationMemory float64 `yaml:"validation_memory"`
	}
}

func (m *metadata) legacy() bool { return m.Version == "" || strings.HasPrefix(m.Version, "legacy") }

func (m *metadata) is(kind string) bool {
	return slices.Contains(m.Type, kind) || slices.Contains(m.Validation, kind)
}

// words is a list, a text of words, or a mapping that has such a text as its flags.
type words []string

func (w *words) UnmarshalYAML(n *yaml.Node) error {
	var named struct{ Flags string }
	switch n.Kind {
	case yaml.SequenceNode:
		*w = words{}
		return n.Decode((*[]string)(w))
	case yaml.MappingNode:
		if err := n.Decode(&named); err != nil {
			return err
		}
	default:
		named.Flags = n.Value
	}
	*w = append(words{}, strings.Fields(named.Flags)...)
	return nil
}

// decode reads a file of settings, which may be missing or empty, over what into
// holds. Unknown keys are let be: every contest system has added its own.
func (r *reader) decode(name string, into any) error {
	text, err := r.text(name)
	if err != nil {
		return err
	}
	file, err := yamlfile.Parse(r.shown(name), []byte(r.expand(text)))
	if err != nil || len(file.Documents) == 0 {
		return err
	}
	err = file.Documents[0].Decode(into)
	if wrong, ok := errors.AsType[*yaml.TypeError](err); ok {
		var line int
		_, _ = fmt.Sscanf(wrong.Errors[0], "line %d", &line) // 0 is the whole file
		return fault.Input("this value is not of the kind that the package format gives its key").At(file.Name, line)
	} else if err != nil {
		return file.Errorf(file.Documents[0], "%v", err)
	}
	return nil
}

// expand replaces the package's constants.
func (r *reader) expand(text string) string {
	if r.constants == nil {
		return text
	}
	return r.constants.Replace(text)
}

func (r *reader) metadata() error {
	m, p := &r.meta, r.p
	if err := r.decode("problem.yaml", m); err != nil {
		return err
	}
	p.FixedLimits, p.Compare = true, problem.Contest
	for _, kind := range []string{"multi-pass", "submit-answer"} {
		if m.is(kind) {
			r.lack(kind + " judging")
		}
	}
	if m.FileWriting {
		r.lack("solutions to write files beside their own")
	}
	if r.has("static_validator") {
		r.lack("a static validator")
	}
	for _, code := range m.Languages {
		if language := r.language(code); language != nil {
			p.Languages = append(p.Languages, language.ID)
		} else if code != "all" {
			p.Languages = append(p.Languages, code)
		}
	}
	var pairs []string
	for name, node := range m.Constants {
		variants := map[string]string{"value": node.Value}
		if node.Kind == yaml.MappingNode {
			_ = node.Decode(&variants) // a variant that is no text stays undefined
		}
		pairs = append(pairs, "{{"+name+"}}", variants["value"])
		for variant, text := range variants {
			pairs = append(pairs, "{{"+name+"."+variant+"}}", text)
		}
	}
	if len(pairs) > 0 {
		r.constants = strings.NewReplacer(pairs...)
	}
	return r.limits()
}

func (r *reader) limits() (err error) {
	limits, p := r.meta.Limits, r.p
	// Our own types hold the bounds, so that an import loads whatever a package does.
	set := func(into interface{ UnmarshalText([]byte) error }, file, key string, amount float64, unit string) {
		if amount != 0 && err == nil {
			if err = into.UnmarshalText([]byte(strconv.FormatFloat(amount, 'f', -1, 64) + unit)); err != nil {
				err = fault.Input("%s: %v", key, err).At(r.shown(file), 0)
			}
		}
	}
	set(&p.MemoryLimit, "problem.yaml", "memory", cmp.Or(limits.Memory, 2048), "MiB")
	set(&p.OutputLimit, "problem.yaml", "output", limits.Output, "MiB")
	set(&p.TimeLimit, "problem.yaml", "time_limit", limits.Time, "s")
	p.Validator = &problem.Validator{Interactive: r.meta.is("interactive")}
	set(&p.Validator.TimeLimit, "problem.yaml", "validation_time", limits.ValidationTime, "s")
	set(&p.Validator.MemoryLimit, "problem.yaml", "validation_memory", limits.ValidationMemory, "MiB")
	for _, file := range []string{".timelimit", "domjudge-problem.ini"} {
		text, unread := r.text(file)
		if file != ".timelimit" {
			p.Title = cmp.Or(iniValue(text, "name"), p.Title)
			text = iniValue(text, "timelimit")
		}
		if err = cmp.Or(err, unread); p.TimeLimit != 0 || strings.TrimSpace(text) == "" {
			continue
		}
		seconds, _ := strconv.ParseFloat(strings.TrimSpace(text), 64)
		if !(seconds > 0) {
			return fault.Input("the time limit must be a number of seconds").At(r.shown(file), 0)
		}
		set(&p.TimeLimit, file, "the time limit", seconds, "s")
	}
	if p.TimeLimit == 0 {
		p.Timing = &problem.Timing{Multiplier: cmp.Or(limits.Multipliers.Accepted, 2), Resolution: problem.Duration(time.Second)}
		if r.meta.legacy() {
			p.Timing.Multiplier = cmp.Or(limits.Multiplier, 5)
		}
		if !(p.Timing.Multiplier > 0 && p.Timing.Multiplier <= 1000) {
			return fault.Input("the time multiplier must be above 0, and 1000 at most").At(r.shown("problem.yaml"), 0)
		}
		set(&p.Timing.Resolution, "problem.yaml", "time_resolution", limits.Resolution, "s")
	}
	return err
}

func iniValue(text, key string) string {
	for line := range strings.Lines(text) {
		if name, value, found := strings.Cut(line, "="); found && strings.TrimSpace(name) == key {
			return strings.Trim(strings.TrimSpace(value), `'"`)
		}
	}
	return ""
}

// statement takes the English one if there is one. LaTeX is shown as its source.
func (r *reader) statement() error {
	var found []string
	for _, folder := range []string{"statement", "problem_statement"} {
		entries, err := r.list(folder)
		if err != nil {
			return err
		}
		for _, e := range entries {
			found = append(found, e.name)
		}
	}
	for _, glob := range []string{"*/problem.en.md", "*/problem.md", "*/problem.en.tex", "*/problem.tex", "*/problem.*.md", "*/problem.*.tex"} {
		i := slices.IndexFunc(found, func(name string) bool { return problem.Matches([]string{glob}, name) })
		if i < 0 {
			continue
		}
		text, err := r.text(found[i])
		if err != nil {
			return err
		}
		if r.p.Statement = r.expand(text); strings.HasSuffix(glob, ".tex") {
			r.p.Statement = fenced("latex", text)
			if name := regexp.MustCompile(`\\problemname\{([^{}\\]+)\}`).FindStringSubmatch(text); name != nil {
				r.p.Title = name[1]
			}
		}
		break
	}
	names := map[string]string{"en": r.meta.Name.Value}
	if r.meta.Name.Kind == yaml.MappingNode {
		_ = r.meta.Name.Decode(&names) // a title is not worth refusing a package for
	}
	r.p.Title = cmp.Or(names["en"], cmp.Or(slices.Sorted(maps.Values(names))...), r.p.Title)
	samples, err := r.list("data/sample")
	for i := 0; err == nil && i < len(samples); i++ {
		if strings.HasSuffix(samples[i].name, ".interaction") {
			var text string
			text, err = r.text(samples[i].name)
			r.p.Statement += "\n## Example\n\n" + fenced("", text)
		}
	}
	return err
}

func fenced(language, text string) string {
	const fence = "~~~~~~" // LaTeX quotes with backticks
	return fence + language + "\n" + strings.TrimSpace(text) + "\n" + fence + "\n"
}
