package verify

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/spec/problem"
)

// unchecked names the parts of a package that are not run, so that none looks passed.
func unchecked(p *problem.Problem) (checks []Check) {
	for _, name := range p.Unchecked {
		detail := "this judge does not run it"
		if strings.HasPrefix(name, "submissions/") {
			detail = "its folder names no verdict"
		}
		checks = append(checks, Check{Kind: "package", Subject: name, Status: Skipped, Detail: detail})
	}
	return checks
}

// needsEveryCase reports whether the first failure is too little to test a claim by.
func needsEveryCase(claim problem.Claim) bool {
	return slices.ContainsFunc(claim.Expect, func(x problem.Expectation) bool {
		allPass := len(x.Cases) == 0 && slices.Equal(x.Permitted, []verdict.Verdict{verdict.AC})
		return !x.OrFirst && (x.Message != "" || len(x.Required) > 0 || len(x.Permitted) > 0 && !allPass)
	})
}

// retry judges a solution on every case, if its first failure did not settle its claim.
func retry(ctx context.Context, e *engine.Engine, job engine.Job, check *Check, emit func(engine.Event)) error {
	lenient := slices.ContainsFunc(job.Solution.Claim.Expect, func(x problem.Expectation) bool { return x.OrFirst })
	if !lenient || job.KeepGoing || check.Result == nil || check.Result.FirstFailure() == nil || check.Verdict == verdict.JE {
		return nil
	}
	job.KeepGoing = true
	result, err := e.Judge(ctx, job, emit)
	if err == nil {
		*check = assess(engine.Event{Job: &job, Result: result})
	}
	return err
}

// unmet words the first expectation that a result does not meet, or returns "".
func unmet(job *engine.Job, r *engine.Result) string {
	if r.Verdict == verdict.JE || r.Verdict == verdict.CE {
		return fmt.Sprintf("got %s", r.Verdict)
	}
	for _, x := range job.Solution.Claim.Expect {
		if x.OrFirst && slices.Contains(x.Required, r.Verdict) {
			continue
		}
		if x.OrFirst && (!job.KeepGoing || r.Verdict == verdict.AC) {
			return fmt.Sprintf("got %s, not %s", r.Verdict, either(x.Required))
		}
		if why := unmetOnCases(x, r); why != "" {
			return why
		}
		if why := unmetScore(x, r.Score); why != "" {
			return why
		}
	}
	return ""
}

func unmetOnCases(x problem.Expectation, r *engine.Result) string {
	required, said, covered := len(x.Required) == 0, x.Message == "", false
	for _, c := range r.Cases {
		if !x.Covers(c.Name) {
			continue
		}
		if len(x.Permitted) > 0 && !slices.Contains(x.Permitted, c.Verdict) {
			return fmt.Sprintf("got %s on %s, where it may only get %s", c.Verdict, c.Name, either(x.Permitted))
		}
		// A pass on the samples is no evidence for a claim that it may pass or fail.
		passes := c.Verdict == verdict.AC && x.OrFirst
		covered, required, said = true, required || !passes && slices.Contains(x.Required, c.Verdict), said || strings.Contains(c.Feedback, x.Message)
	}
	where := "any case"
	if len(x.Cases) > 0 {
		where = strings.Join(x.Cases, " or ")
	}
	switch {
	case !covered && len(x.Permitted) > 0:
		return "no case matches " + where
	case !required:
		return fmt.Sprintf("got %s, and did not get %s on %s", r.Verdict, either(x.Required), where)
	case !said:
		return fmt.Sprintf("the validator did not say %q on %s", x.Message, where)
	}
	return ""
}

func unmetScore(x problem.Expectation, top *verdict.Score) string {
	if !x.Partial && x.MinScore == nil && x.MaxScore == nil {
		return ""
	}
	const slack = 1e-6
	scores := scoresOf(x.Cases, top)
	for _, s := range scores {
		switch {
		case x.Partial && !s.Accepted:
			return "its groups reject it, so it has no partial score"
		case x.Partial && s.Max != nil && s.Points >= *s.Max-slack:
			return fmt.Sprintf("scored the full %g", s.Points)
		case x.MinScore != nil && s.Points < *x.MinScore-slack:
			return fmt.Sprintf("scored %g, which is below %g", s.Points, *x.MinScore)
		case x.MaxScore != nil && s.Points > *x.MaxScore+slack:
			return fmt.Sprintf("scored %g, which is above %g", s.Points, *x.MaxScore)
		}
	}
	if len(scores) == 0 {
		return "it is to have a score, but no group gives one"
	}
	return ""
}

func scoresOf(globs []string, s *verdict.Score) (found []*verdict.Score) {
	if s == nil {
		return nil
	}
	if len(globs) == 0 || slices.ContainsFunc(globs, func(glob string) bool { ok, _ := path.Match(glob, s.Group); return ok }) {
		return []*verdict.Score{s}
	}
	for _, inner := range s.Groups {
		found = append(found, scoresOf(globs, inner)...)
	}
	return found
}

func either(verdicts []verdict.Verdict) string {
	var codes []string
	for _, v := range verdicts {
		codes = append(codes, v.String())
	}
	return strings.Join(codes, " or ")
}
