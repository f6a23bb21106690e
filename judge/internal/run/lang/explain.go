package lang

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Explain rewrites what the program wrote to stderr in the user's terms: their
// own file names, and no stack frames of the judge's.
func (p *Program) Explain(stderr string) string {
	if stderr == "" {
		return ""
	}
	return p.rename(p.dropOwnFrames(stderr), p.Dir)
}

// rename replaces the staged name of each file under dir by the one to show.
func (p *Program) rename(text, dir string) string {
	shown := map[string]string{}
	var names []string
	for _, f := range p.Sources.Files {
		shown[f.Path] = cmp.Or(f.Shown, f.Path)
		names = append(names, regexp.QuoteMeta(strings.ToValidUTF8(f.Path, "")))
	}
	// Debug information holds the folder that the program was compiled in.
	folder := `(?:file://)?` + regexp.QuoteMeta(strings.ToValidUTF8(dir, "")) + `/|/\S*/work/[0-9a-f]{32}/\d+/\d+/src/`
	pattern := regexp.MustCompile(`(?m)(^|[^\w./-])(?:` + folder + `)?(?:\./)?(` + strings.Join(names, "|") + `)([^\w./-]|$)`)
	text = pattern.ReplaceAllStringFunc(text, func(match string) string {
		m := pattern.FindStringSubmatch(match)
		return m[1] + shown[m[2]] + m[3]
	})
	return strings.ReplaceAll(text, dir+"/", "")
}

// dropOwnFrames removes the frames that lie in the judge's files: those with no
// Shown name, in a program where others have one.
func (p *Program) dropOwnFrames(text string) string {
	own := []string{regexp.QuoteMeta(SupportDir) + `/\w+\.\w+`}
	if slices.ContainsFunc(p.Sources.Files, func(f File) bool { return f.Shown != "" }) {
		for _, f := range p.Sources.Files {
			if f.Shown == "" {
				own = append(own, regexp.QuoteMeta(strings.ToValidUTF8(filepath.Base(f.Path), "")))
			}
		}
	}
	if p.Language.Frames == "" {
		return text
	}
	frame := strings.NewReplacer("{file}", `(?:`+strings.Join(own, "|")+`)`, "{dir}", regexp.QuoteMeta(strings.ToValidUTF8(p.Dir, ""))).Replace(p.Language.Frames)
	pattern, err := regexp.Compile(`(?m)^(?:` + frame + `)`)
	if err != nil {
		return text
	}
	return pattern.ReplaceAllString(text, "")
}
