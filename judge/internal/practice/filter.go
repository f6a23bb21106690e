package practice

import (
	"slices"
	"strings"

	"chalkboard/judge/internal/base/fault"
)

// Filter narrows the problems. An empty field allows any.
type Filter struct {
	Tags       []string
	Difficulty string
	Status     string // a Status, "unsolved" or "due"
}

// Apply deletes the standings that do not pass. A tag that none has is an error.
func (f Filter) Apply(standings []Standing) ([]Standing, error) {
	var known []string
	for _, s := range standings {
		known = append(known, s.Tags...)
	}
	known = slices.Compact(slices.Sorted(slices.Values(known)))
	for _, tag := range f.Tags {
		is := func(other string) bool {
			return strings.EqualFold(other, tag) || strings.EqualFold(strings.ReplaceAll(other, "-", " "), tag)
		}
		if !slices.ContainsFunc(known, is) {
			return nil, fault.Input("no problem has the tag %q", tag).Hintf("the tags are %s", strings.Join(known, ", ")).Suggest(tag, known)
		}
		standings = slices.DeleteFunc(standings, func(s Standing) bool { return !slices.ContainsFunc(s.Tags, is) })
	}
	return slices.DeleteFunc(standings, func(s Standing) bool {
		hasStatus := f.Status == "" || f.Status == string(s.Status) || f.Status == "due" && s.Due || f.Status == "unsolved" && s.Status != Solved
		return !hasStatus || f.Difficulty != "" && f.Difficulty != string(s.Difficulty)
	}), nil
}
