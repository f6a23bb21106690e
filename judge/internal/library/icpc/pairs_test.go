package icpc

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestPlainFoldersAsPeopleLayThemOut(t *testing.T) {
	for name, test := range map[string]struct {
		files    files
		cases    []string // name, input and answer
		warnings string
	}{
		"marks":      {files{"1.in": "\ufeffq", "1.out": "\xff\xfea\x00"}, []string{"1 q a"}, ""},
		"upper case": {files{"1.in": "q", "1.out": "a", "2.IN": "r", "2.OUT": "b"}, []string{"1 q a", "2 r b"}, ""},
		"hidden txt": {files{"2.in.txt": "q", "2.out": "a"}, []string{"2.in q a"}, ""},
		"split":      {files{"in/1.in": "q", "out/1.out": "a", "in/2.txt": "r", "out/2.txt": "b"}, []string{"in/1 q a", "in/2 r b"}, ""},
		"words":      {files{"input/input00.txt": "q", "output/output00.txt": "a", "input.py": ""}, []string{"input/input00 q a"}, ""},
		"left over":  {files{"1.in": "q", "1.ans": "a", "1.out": "mine", "2.out": "b", "input.txt": "", "a.out": "", "main.txt": ""}, []string{"1 q a"}, "2.out input.txt"},
	} {
		t.Run(name, func(t *testing.T) {
			var cases, warnings []string
			l := Loader{Warn: func(err error) {
				file, _, _ := strings.Cut(err.Error(), ": ")
				warnings = append(warnings, filepath.Base(file))
			}}
			p, err := l.Load(test.files.folder(t))
			must(t, err)
			for _, c := range p.Cases {
				input, _ := c.Input.All()
				output, _ := c.Output.All()
				cases = append(cases, c.Name+" "+input+" "+output)
			}
			if diff := cmp.Diff(test.cases, cases) + cmp.Diff(test.warnings, strings.Join(warnings, " ")); diff != "" {
				t.Error(diff)
			}
		})
	}
}
