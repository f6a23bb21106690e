package icpc

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/spec/problem"
)

const rulesFile = "submissions/submissions.yaml"

// rule is what a folder, or a pattern of submissions.yaml, asks of submissions.
type rule struct {
	Language, Entrypoint string
	Permitted, Required  words
	Score                words
	Message              string
	Timed                string               `yaml:"use_for_time_limit"`
	Others               map[string]yaml.Node `yaml:",inline"` // among them, rules for some of the cases

	orFirst, partial bool
}

// folderRule returns what filing a submission in a folder says of it.
func (r *reader) folderRule(folder string) rule {
	rules := map[string][2]string{ // permitted, required
		"accepted":            {"AC", ""},
		"rejected":            {"", "RTE TLE WA"},
		"wrong_answer":        {"AC WA", "WA"},
		"time_limit_exceeded": {"AC TLE", "TLE"},
		"run_time_error":      {"AC RTE", "RTE"},
		"brute_force":         {"AC RTE TLE", "RTE TLE"},
	}
	own := rule{partial: folder == "partially_accepted" && len(r.p.Groups) > 0}
	if r.meta.legacy() && folder != "accepted" {
		rules["time_limit_exceeded"], rules["run_time_error"] = [2]string{"AC WA TLE", "TLE"}, [2]string{"", "RTE"}
		own.Timed, own.orFirst = "false", folder != "brute_force"
	}
	own.Permitted, own.Required = strings.Fields(rules[folder][0]), strings.Fields(rules[folder][1])
	return own
}

// taggedRule reads DOMjudge's tag in a source, which overrules a legacy folder.
func taggedRule(source []byte) (own rule, tagged bool) {
	_, rest, tagged := strings.Cut(string(source), "@EXPECTED_RESULTS@:")
	line, _, _ := strings.Cut(rest, "\n")
	for word := range strings.SplitSeq(strings.ToUpper(strings.ReplaceAll(line, "_", "-")), ",") {
		for name, code := range map[string]string{
			"CORRECT": "AC", "ACCEPTED": "AC", "WRONG-ANSWER": "WA", "NO-OUTPUT": "WA", "OUTPUT-LIMIT": "WA",
			"TIMELIMIT": "TLE", "TIME-LIMIT": "TLE", "RUN-ERROR": "RTE", "RUN-TIME-ERROR": "RTE",
		} {
			if strings.HasPrefix(strings.TrimSpace(word), name) {
				own.Required = append(own.Required, code)
			}
		}
	}
	if own.Permitted, own.orFirst, own.Timed = append(words{"AC"}, own.Required...), true, "false"; slices.Equal(own.Required, words{"AC"}) {
		return rule{Permitted: words{"AC"}}, true
	}
	return own, tagged && len(own.Required) > 0
}

func (r *reader) submissions() error {
	patterns := map[string]yaml.Node{}
	if err := r.decode(rulesFile, &patterns); err != nil {
		return err
	}
	folders, err := r.list("submissions")
	for i := 0; err == nil && i < len(folders); i++ {
		var programs []entry
		if folders[i].dir {
			programs, err = r.list(folders[i].name)
		}
		for j := 0; err == nil && j < len(programs); j++ {
			if programs[j].dir || !isClutter(programs[j].name) {
				err = r.submission(programs[j], path.Base(folders[i].name), patterns)
			}
		}
	}
	return err
}

func (r *reader) submission(e entry, folder string, patterns map[string]yaml.Node) error {
	rules := []rule{r.folderRule(folder)}
	var code, start string
	for _, pattern := range slices.Sorted(maps.Keys(patterns)) {
		if !problem.Matches(globs(pattern), strings.TrimPrefix(e.name, "submissions/")) {
			continue
		}
		at := 0 // the folder's own name replaces its rule; any other pattern adds one
		if pattern != folder {
			at, rules = len(rules), append(rules, rule{})
		}
		node := patterns[pattern]
		if node.Decode(&rules[at]) != nil {
			return fault.Input("these are not rules for submissions").At(r.shown(rulesFile), node.Line)
		}
		code, start = cmp.Or(rules[at].Language, code), cmp.Or(rules[at].Entrypoint, start)
	}
	s, err := r.program(e, code, start)
	if own, tagged := taggedRule(s.Source); tagged && r.meta.legacy() {
		rules[0] = own
	}
	for i := 0; err == nil && i < len(rules); i++ {
		err = r.expect(&s, rules[i], nil)
	}
	if s.Role = problem.Flawed; folder == "accepted" && !rules[0].orFirst {
		s.Role = problem.Reference
	}
	s.Claim.Why = "Filed under " + folder + "."
	if len(s.Claim.Expect) == 0 && s.Lacks == "" {
		r.p.Unchecked = append(r.p.Unchecked, e.name) // its folder names no verdict
	} else {
		r.p.Solutions = append(r.p.Solutions, s)
	}
	return err
}

// expect adds to a solution's claim what a rule says of the cases that match.
func (r *reader) expect(s *problem.Solution, own rule, cases []string) (err error) {
	x := problem.Expectation{Cases: cases, OrFirst: own.orFirst && len(own.Required) > 0, Message: own.Message, Partial: own.partial}
	if x.Permitted, err = r.verdicts(own.Permitted); err != nil {
		return err
	}
	if x.Required, err = r.verdicts(own.Required); err != nil {
		return err
	}
	x.Timed = own.Timed == "lower" || own.Timed != "false" && own.Timed != "upper" && len(x.Permitted) > 0 && !slices.Contains(x.Permitted, verdict.TLE)
	if n := len(own.Score); n > 0 {
		at := &folder{file: rulesFile}
		if x.MinScore, err = r.number(at, own.Score[0]); err == nil {
			x.MaxScore, err = r.number(at, own.Score[n-1])
		}
	} else if own.partial && r.meta.Grading.Objective == "min" && r.lowest != nil {
		x.MinScore = new(*r.lowest + 1e-5)
	} else if own.partial && !r.meta.legacy() {
		x.MinScore = new(1e-5) // with no verdict of its own, a part is more than nothing
	}
	if len(x.Permitted)+len(x.Required) > 0 || x.Message != "" || x.Partial || x.Timed || x.MinScore != nil || x.MaxScore != nil {
		s.Claim.Expect = append(s.Claim.Expect, x)
	}
	for _, key := range slices.Sorted(maps.Keys(own.Others)) {
		var inner rule
		if node := own.Others[key]; err == nil && cases == nil && key != "authors" && node.Kind == yaml.MappingNode {
			if node.Decode(&inner) != nil {
				return fault.Input("these are not rules for cases").At(r.shown(rulesFile), node.Line)
			}
			err = r.expect(s, inner, globs(key))
		}
	}
	return err
}

// verdicts turns the format's four into ours. It has none for memory or output.
func (r *reader) verdicts(codes words) (all []verdict.Verdict, _ error) {
	for _, code := range codes {
		ours := map[string][]verdict.Verdict{
			"AC": {verdict.AC}, "WA": {verdict.WA, verdict.OLE}, "TLE": {verdict.TLE}, "RTE": {verdict.RE, verdict.MLE, verdict.OLE},
		}[code]
		if ours == nil {
			return nil, fault.Input("%q is not one of AC, WA, TLE and RTE", code).At(r.shown(rulesFile), 0)
		}
		all = append(all, ours...)
	}
	slices.Sort(all)
	return slices.Compact(all), nil
}

// globs expands the braces of a pattern, which path.Match does not know.
func globs(pattern string) (done []string) {
	const most = 4096
	for queue := []string{strings.TrimSuffix(pattern, "/")}; len(queue) > 0 && len(queue)+len(done) < most; queue = queue[1:] {
		glob := queue[0]
		end := strings.IndexByte(glob, '}')
		start := strings.LastIndexByte(glob[:max(end, 0)], '{')
		if start < 0 {
			done = append(done, glob)
			continue
		}
		for choice := range strings.SplitSeq(glob[start+1:end], ",") {
			queue = append(queue, glob[:start]+choice+glob[end+1:])
		}
	}
	return done
}
