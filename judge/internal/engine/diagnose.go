package engine

import (
	"context"
	"strings"
	"time"

	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/run/crash"
	"chalkboard/judge/internal/run/driver"
	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/run/sandbox"
	"chalkboard/judge/internal/spec/casefile"
)

// Diagnose runs a failed case again in a way that shows why it failed: the line
// of a crash, or the recursion that took the memory. It changes no verdict.
func (r *Runner) Diagnose(ctx context.Context, c *casefile.Case, result *CaseResult) {
	shallow := crash.RulesOf(r.Language).Shallow
	limits := r.Limits
	limits.Stack, limits.Memory = sandbox.Bytes(shallow.Stack*float64(limits.Memory)), 4*limits.Memory+256*sandbox.MiB
	switch v := result.Verdict; {
	case shallow.Stack == 0 || r.Interactive || result.Failure == nil:
		return
	case v == verdict.TLE && shallow.Loops && r.As == driver.Function:
		limits.CPU = min(limits.CPU, time.Second) // it only has to fill its stack
	case v == verdict.MLE, v == verdict.RE && result.Signal != 0 && result.Line == 0:
	default:
		return
	}
	variant := r.shallowVariant(ctx, shallow)
	input, err := r.Problem.Input(ctx, c)
	if variant == nil || err != nil {
		return
	} else if variant != r.checks.runner {
		defer variant.Close()
	}
	x, err := variant.RunWithin(ctx, input, limits, shallow.Env...)
	if err != nil || x.Exit == 0 && x.Signal == 0 {
		return
	}
	switch account := crash.Read(variant.Program, x.Stderr); {
	case account.Recursion:
		result.Reason = account.Words + ": " + result.Reason
	case result.Verdict == verdict.RE && account.Line > 0:
		account.Words = strings.TrimSuffix(result.Reason+": "+account.Words, ": ")
		result.Reason, result.Line, result.Stderr = account.Sentence(""), account.Line, account.Stderr
	}
}

func (r *Runner) shallowVariant(ctx context.Context, shallow crash.Shallow) *Runner {
	if len(r.Language.CheckFlags) > 0 {
		return r.checked(ctx)
	}
	sources, err := r.Sources()
	if err != nil {
		return nil
	}
	files, err := r.Language.Stage("support", shallow.Files...)
	if err != nil {
		return nil
	}
	sources.Files = append(sources.Files, files...)
	variant, _ := r.Variant(ctx, sources, lang.Options{Debug: shallow.Debug}) // if this build fails, the first explanation stays
	return variant
}
