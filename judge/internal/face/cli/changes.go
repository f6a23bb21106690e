package cli

import (
	"slices"

	"chalkboard/judge/internal/engine"
)

// noteChanges adds to a run what the workspace changed of its problems and languages.
func (a *app) noteChanges(run *engine.Run, jobs []engine.Job) {
	run.Replaced, run.Added = a.library.Replaced(), a.library.Added()
	// A validator may be in any language.
	validated := slices.ContainsFunc(jobs, func(job engine.Job) bool { return len(job.Problem.Validators) > 0 })
	for _, l := range a.languages.All() {
		used := validated || slices.ContainsFunc(run.Results, func(r *engine.Result) bool { return r.Language == l.ID })
		if used && len(l.Changed) > 0 {
			run.Configured = append(run.Configured, engine.Configured{Language: l.ID, Keys: l.Changed})
		}
	}
}

// warnIgnored names, once each, the workspace's files that were not allowed to configure anything.
func (a *app) warnIgnored() {
	for _, reason := range a.library.TakeIgnored() {
		a.warn(reason)
	}
}
