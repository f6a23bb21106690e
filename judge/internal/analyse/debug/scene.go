package debug

import (
	"archive/zip"
	"bytes"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"text/template"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/base/shell"
	"chalkboard/judge/internal/base/workspace"
	"chalkboard/judge/internal/run/driver"
	"chalkboard/judge/internal/run/lang"
)

//go:embed scripts
var scripts embed.FS

// A scene is what the templates read.
type scene struct {
	Request
	Language  *lang.Language
	Toolchain *lang.Toolchain
	Vars      map[string]string // the language's placeholders
	Title     string
	Program   bool   // it is no bare function
	File      string // the user's own, by its absolute path
	Copy      string // what is built in its place
	Main      string
	Stops     []driver.Stop

	recipe  *recipe
	sources lang.Sources
	saved   []byte // File, as it is on disk
}

// Sources lists the files that are handed to the compiler.
func (s *scene) Sources() (paths []string) {
	for _, f := range s.Language.Compiled(s.sources) {
		paths = append(paths, "./"+f.Path)
	}
	return paths
}

// Compile returns the language's own compile command as a line of shell, with its debug flags.
func (s *scene) Compile() string {
	pairs := []string{"{main}", s.Main, "{src}", ".", "{out}", "out"}
	for name, value := range s.Vars {
		pairs = append(pairs, "{"+name+"}", value)
	}
	var argv []string
	for _, word := range s.Language.Compile {
		switch word {
		case "{sources}":
			for _, f := range s.Language.Compiled(s.sources) {
				argv = append(argv, f.Path)
			}
		case "{flags}":
			argv = append(append(argv, s.Language.Flags...), s.Language.DebugFlags...)
		default:
			argv = append(argv, strings.NewReplacer(pairs...).Replace(word))
		}
	}
	return shell.Quote(argv...)
}

// files returns all that the folder holds, by path.
func (s *scene) files(stdin string) (map[string][]byte, error) {
	all, err := s.Language.Templates(template.FuncMap{
		"sh": shell.Quote, "words": func(words []string) string { return shell.Quote(words...) }, "quote": strconv.Quote, "dir": filepath.Dir, "base": filepath.Base,
		"json": func(v any) (string, error) { text, err := json.Marshal(v); return string(text), err },
	}, templateFile)
	if err == nil {
		all, err = all.Option("missingkey=error").ParseFS(scripts, "scripts/folder.tmpl")
	}
	if err != nil {
		return nil, err
	}
	render := func(name string) []byte {
		var text bytes.Buffer
		if all.Lookup(name) != nil && err == nil {
			if failed := all.ExecuteTemplate(&text, name, s); failed != nil {
				err = fault.Input("%v", failed)
			}
		}
		return text.Bytes()
	}
	files := map[string][]byte{"input.txt": []byte(stdin), "expected.txt": []byte(s.Expected)}
	for _, f := range s.sources.Files[1:] {
		files[f.Path] = f.Data
	}
	for _, t := range all.Templates() {
		if name, isFile := strings.CutPrefix(t.Name(), "file "); isFile {
			files[name] = render(t.Name())
		}
	}
	if s.Debugger != nil {
		files[debugScript] = fmt.Appendf(render("preamble"), "%s\n", render(s.Debugger.Name))
	}
	mark, adapted := render("mark"), s.sources.Files[0].Data
	files[s.Copy] = append(bytes.Clone(mark), adapted...)
	files[".judge/saved"], files[".judge/adapted"] = s.saved, files[s.Copy]
	files[".judge/changes"] = changes(string(mark), string(workspace.Text(s.saved)), string(adapted))
	files[".judge/adapt.awk"], _ = scripts.ReadFile("scripts/adapt.awk") // it is embedded
	if err != nil {
		return nil, err
	}
	return files, s.addFiles(files)
}

// addFiles adds those of the language's folder.
func (s *scene) addFiles(files map[string][]byte) error {
	support, err := s.Language.Stage("support", s.Language.Support...)
	if err != nil {
		return err
	}
	for _, f := range support {
		files[path.Join(lang.SupportDir, f.Path)] = f.Data
	}
	for _, f := range s.recipe.Files {
		if f.When != nil && !f.When.Match(s.sources.Files[0].Data) {
			continue
		}
		data, err := s.Language.ReadFile(f.From)
		if err == nil && path.Ext(f.From) == ".zip" {
			err = unpack(files, f.To, data)
		} else {
			files[f.To] = data
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func unpack(files map[string][]byte, to string, data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return err
	}
	return fs.WalkDir(archive, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[path.Join(to, name)], err = fs.ReadFile(archive, name)
		}
		return err
	})
}

// changes says how a file became its copy, line for line, in the form that
// adapt.awk reads. So the folder can apply the user's later edits without the judge.
func changes(mark, own, adapted string) (text []byte) {
	for line := range strings.Lines(mark) {
		text = fmt.Appendf(text, "^%s", line)
	}
	from, to := strings.Split(own, "\n"), strings.Split(adapted, "\n")
	if lead, found := strings.CutSuffix(to[0], from[0]); found {
		text, to[0] = fmt.Appendf(text, "+%s\n", lead), from[0]
	}
	seen := map[string]int{}
	for i, line := range to {
		if i >= len(from) {
			text = fmt.Appendf(text, "$%s\n", line)
		} else if seen[from[i]]++; line != from[i] {
			text = fmt.Appendf(text, "<%d %s\n>%s\n", seen[from[i]], from[i], line)
		}
	}
	return text
}
