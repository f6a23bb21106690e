package problem

import (
	"path"
	"slices"
	"strings"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/spec/casefile"
)

func isCaseFile(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return extension == ".yaml" || extension == ".yml"
}

// refuseStrays names a file that was meant as a case and would not be run: an
// AC must not rest on fewer cases than the user thinks.
func (l Library) refuseStrays(p *Problem, files, folders []string) error {
	dir := "cases/" + p.Slug
	for _, folder := range folders {
		nested, _, err := l.List(path.Join(dir, folder))
		if err != nil {
			return err
		}
		if i := slices.IndexFunc(nested, isCaseFile); i >= 0 {
			return fault.Input("case files in a subfolder are not run").At(l.Shown(path.Join(dir, folder, nested[i])), 0).
				Hintf("move it up into %s", l.Shown(dir))
		}
	}
	for _, file := range files {
		name := path.Join(dir, file)
		if path.Ext(file) == ".in" && !slices.ContainsFunc(p.Cases, func(c *casefile.Case) bool { return c.Input.Path == l.Path(name) }) {
			return fault.Input("no case names this input, so it would not be run").At(l.Shown(name), 0).
				Hintf("add a case with input_file: %s and an output_file to a .yaml file beside it", file)
		}
	}
	return nil
}
