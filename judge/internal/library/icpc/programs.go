package icpc

import (
	"bytes"
	"cmp"
	"path"
	"slices"
	"strings"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/spec/problem"
)

// language returns ours for a code of the package format, or nil.
func (r *reader) language(code string) *lang.Language {
	language, _ := r.languages.Named(code) // one that we lack is skipped by the caller
	return language
}

// languageOf goes by a file's extension and first line, and else names what we lack.
func (r *reader) languageOf(name string, source []byte) (_ *lang.Language, lacks string) {
	first, _, _ := bytes.Cut(source, []byte("\n"))
	language, _ := r.languages.ForFile(name)
	for _, l := range r.languages.All() {
		if slices.Contains(l.Contest.Extensions, path.Ext(name)) {
			language = l
		}
	}
	if language != nil && language.Contest.NotUnder != "" && bytes.HasPrefix(first, []byte("#!")) && bytes.Contains(first, []byte(language.Contest.NotUnder)) {
		return nil, language.Contest.NotUnder
	}
	return language, cmp.Or(path.Ext(name), path.Base(name))
}

// isClutter knows what builds and authors leave beside programs.
func isClutter(name string) bool {
	return slices.Contains(strings.Fields(".bin .exe .out .o .class .pyc .md .txt .yaml"), strings.ToLower(path.Ext(name))) || strings.HasPrefix(path.Base(name), "README")
}

// files reads a folder, or a file as if it were alone in one.
func (r *reader) files(e entry) (files []problem.File, err error) {
	names, top := []string{e.name}, path.Dir(e.name)
	if e.dir {
		names, err = r.below(e.name)
		top = e.name
	}
	for i, size := 0, 0; err == nil && i < len(names); i++ {
		var data []byte
		if data, err = r.read(names[i], problem.MaxProgramSize); r.constants != nil {
			data = []byte(r.expand(string(data)))
		}
		files = append(files, problem.File{Path: strings.TrimPrefix(names[i], top+"/"), Data: data})
		if size += len(data); size > problem.MaxProgramSize || len(names) > problem.MaxProgramFiles {
			err = problem.TooLarge(r.shown(e.name))
		}
	}
	return files, err
}

// program reads a file or a folder. code and start are its language and entry
// point, where the package names them.
func (r *reader) program(e entry, code, start string) (problem.Solution, error) {
	files, err := r.files(e)
	if err != nil {
		return problem.Solution{}, err
	}
	language, sources, lacks := r.sources(files, code)
	if lacks != "" {
		return problem.Solution{Path: r.shown(e.name), Lacks: lacks}, nil
	}
	s := problem.Solution{Path: r.shown(e.name), Source: files[0].Data}
	if e.dir {
		name := entryOf(language, sources, start)
		if s, err = problem.NewProgram(r.shown(path.Join(e.name, name)), name, files); err != nil {
			return s, fault.Input("its entry point %q is not among its files", start).At(r.shown(e.name), 0)
		}
	}
	if usual, _ := r.languages.ForFile(s.Path); usual != language {
		s.Claim.Language = language.ID
	}
	return s, nil
}

// sources finds the one language of a program, and the files that are in it.
func (r *reader) sources(files []problem.File, code string) (language *lang.Language, sources []problem.File, lacks string) {
	byLanguage := map[*lang.Language][]problem.File{}
	unknown := "an empty folder"
	for _, f := range files {
		if own, name := r.languageOf(f.Path, f.Data); own != nil {
			byLanguage[own] = append(byLanguage[own], f)
		} else if !isClutter(f.Path) {
			unknown = name
		}
	}
	for l := range byLanguage {
		for _, extension := range l.AlsoCompiles {
			other, _ := r.languages.ForFile(extension)
			delete(byLanguage, other)
		}
	}
	if code != "" {
		if language, unknown = r.language(code), code; language != nil && len(files) == 1 {
			return language, files, ""
		}
	} else if len(byLanguage) > 1 {
		return nil, nil, "its files are in several languages"
	} else {
		for language = range byLanguage {
			break
		}
	}
	if byLanguage[language] == nil {
		return nil, nil, "no language here runs " + unknown
	}
	return language, byLanguage[language], ""
}

// entryOf picks the file that the package names, or that has the usual name, or
// that looks like the start.
func entryOf(language *lang.Language, sources []problem.File, start string) string {
	for _, is := range []func(problem.File) bool{
		func(f problem.File) bool { // it may name a class
			return f.Path == start || start != "" && strings.HasSuffix("/"+f.Path, "/"+start[strings.LastIndex(start, ".")+1:]+language.Extensions[0])
		},
		func(f problem.File) bool { return start == "" && language.IsEntry(f.Path) },
		func(f problem.File) bool {
			return start == "" && (bytes.Contains(f.Data, []byte(" main(")) || bytes.Contains(f.Data, []byte("__main__")))
		},
	} {
		if i := slices.IndexFunc(sources, is); i >= 0 {
			return sources[i].Path
		}
	}
	return cmp.Or(start, sources[0].Path)
}

func (r *reader) validators() error {
	programs, err := r.list("output_validators")
	if r.has("output_validator") {
		programs = []entry{{"output_validator", true}}
	}
	programs = slices.DeleteFunc(programs, func(e entry) bool { return !e.dir && isClutter(e.name) })
	custom := r.meta.is("custom") || r.meta.is("interactive") || len(programs) > 0 && !r.meta.legacy()
	switch {
	case err != nil:
		return err
	case !custom || len(programs) == 0 && r.p.Lacks != "":
		r.p.Validator = nil
		return nil
	case len(programs) == 0:
		return fault.Input("the problem needs a validator of its own, and has none").At(r.shown("problem.yaml"), 0).
			Hintf("its source goes in output_validator/, or in a legacy package in output_validators/")
	case len(programs) > 1 && r.p.Interactive():
		return fault.Input("an interactive problem has one validator, not %d", len(programs)).At(r.shown("output_validators"), 0)
	}
	for _, e := range programs {
		s, err := r.program(e, "", "")
		if err != nil {
			return err
		}
		if e.dir && (r.has(e.name+"/build") || r.has(e.name+"/run")) {
			r.lack("a validator with its own build or run script")
		} else if s.Lacks != "" {
			r.p.Lacks = cmp.Or(r.p.Lacks, "its validator cannot be built: "+s.Lacks)
		}
		r.p.Validators = append(r.p.Validators, s)
	}
	return nil
}

func (r *reader) included() error {
	folders, err := r.list("include")
	r.p.Include = map[string][]problem.File{}
	for i := 0; err == nil && i < len(folders); i++ {
		code := path.Base(folders[i].name)
		if language := r.language(code); language != nil {
			code = language.ID
		}
		if folders[i].dir {
			r.p.Include[code], err = r.files(folders[i])
		}
	}
	return err
}
