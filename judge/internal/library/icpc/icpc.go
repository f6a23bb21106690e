// Package icpc loads a contest package, or a plain folder of inputs and answers,
// as a problem. It knows the ICPC package format, legacy and 2025-09, and nothing
// of running a solution.
package icpc

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/spec/problem"
)

// Loader loads packages. A zip stays unpacked until Close.
type Loader struct {
	Languages *lang.Registry
	Warn      func(error) // told of data that no case uses; may be nil

	mutex    sync.Mutex
	unpacked map[string]string // folders, by the path of their zip
}

// Close removes what was unpacked.
func (l *Loader) Close() (err error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for _, dir := range l.unpacked {
		err = errors.Join(err, os.RemoveAll(dir))
	}
	clear(l.unpacked)
	return err
}

// Is reports whether a path is a package, by its looks. A plain folder is not.
func Is(path string) bool { return isZip(path) || isPackage(&tree{root: path}) }

func isZip(path string) bool {
	extension := strings.ToLower(filepath.Ext(path))
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && (extension == ".zip" || extension == ".kpp")
}

func isPackage(t *tree) bool {
	return t.has("data/secret") || t.has("data/sample") || t.has("data") && (t.has("problem.yaml") || t.has("domjudge-problem.ini"))
}

// Load reads the folder or zip at a path.
func (l *Loader) Load(path string) (*problem.Problem, error) {
	path = filepath.Clean(path)
	t, err := l.open(path)
	if err != nil {
		return nil, err
	}
	whole, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	p := &problem.Problem{Slug: filepath.Base(whole), Private: []string{t.root, whole}}
	if isZip(path) {
		p.Slug = strings.TrimSuffix(p.Slug, filepath.Ext(p.Slug))
	}
	if p.Title = p.Slug; isPackage(t) {
		err = (&reader{tree: t, languages: l.Languages, p: p, warn: l.warn}).load()
	} else {
		p.Cases, err = plainCases(t, l.warn)
	}
	if err == nil && len(p.Cases) == 0 && p.Lacks == "" {
		err = fault.Cannot("there are no cases here, so nothing can be judged").At(path, 0).
			Hintf("a package keeps them in data/secret/; a plain folder holds 1.in with 1.out or 1.ans")
	}
	return p, err
}

func (l *Loader) warn(err error) {
	if l.Warn != nil {
		l.Warn(err)
	}
}

func (l *Loader) open(path string) (*tree, error) {
	if !isZip(path) {
		if info, err := os.Stat(path); err != nil || !info.IsDir() {
			return nil, fault.Input("no such folder or zip").At(path, 0).Hintf("name a problem's slug, a package, or a folder of .in and .out files")
		}
		return newTree(path, path)
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	dir := l.unpacked[path]
	if dir == "" {
		var err error
		if dir, err = os.MkdirTemp("", "chalkboard-package-"); err != nil {
			return nil, err
		}
		if err := unzip(path, dir); err != nil {
			return nil, errors.Join(err, os.RemoveAll(dir))
		}
		if l.unpacked == nil {
			l.unpacked = map[string]string{}
		}
		l.unpacked[path] = dir
	}
	t, err := newTree(dir, path)
	if err != nil || isPackage(t) {
		return t, err
	}
	// A zip of a folder holds that folder.
	if entries, err := t.list("."); err == nil && len(entries) == 1 && entries[0].dir {
		inner, err := t.resolve(entries[0].name)
		return &tree{root: inner, name: path}, err
	}
	return t, nil
}

// reader is one package on its way in.
type reader struct {
	*tree
	languages *lang.Registry
	p         *problem.Problem
	warn      func(error)
	meta      metadata
	constants *strings.Replacer

	// These are said of the top group, in the legacy version.
	ignoreSample bool
	lowest       *float64
}

func (r *reader) load() error {
	for _, step := range []func() error{r.metadata, r.statement, r.validators, r.included, r.data, r.submissions} {
		if err := step(); err != nil {
			return err
		}
	}
	for _, name := range []string{"input_validators", "input_format_validators", "data/invalid_input", "data/invalid_output", "data/valid_output"} {
		if r.has(name) {
			r.p.Unchecked = append(r.p.Unchecked, name)
		}
	}
	return nil
}

// lack notes that the package needs a feature without which no verdict would hold.
func (r *reader) lack(feature string) {
	r.p.Lacks = cmp.Or(r.p.Lacks, "the package needs "+feature+", which this judge lacks")
}
