package icpc

import (
	"archive/zip"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/languages"
	"chalkboard/judge/internal/spec/problem"
)

// files maps a name to its text, or to "-> target" for a link.
type files map[string]string

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func smallest(more files) files {
	all := files{"problem.yaml": "", "data/secret/1.in": "1\n", "data/secret/1.ans": "1\n"}
	maps.Copy(all, more)
	return all
}

func (f files) folder(t *testing.T) string {
	dir := filepath.Join(t.TempDir(), "p")
	for name, text := range f {
		name = filepath.Join(dir, name)
		must(t, os.MkdirAll(filepath.Dir(name), 0o755))
		if target, link := strings.CutPrefix(text, "-> "); link {
			must(t, os.Symlink(target, name))
		} else {
			must(t, os.WriteFile(name, []byte(text), 0o644))
		}
	}
	return dir
}

func (f files) zip(t *testing.T, prefix string, extra ...*zip.FileHeader) string {
	file, err := os.Create(filepath.Join(t.TempDir(), "p.zip"))
	must(t, err)
	defer file.Close()
	z := zip.NewWriter(file)
	for name, text := range f {
		header := &zip.FileHeader{Name: prefix + name}
		text, link := strings.CutPrefix(text, "-> ")
		if link {
			header.SetMode(fs.ModeSymlink)
		}
		w, err := z.CreateHeader(header)
		must(t, err)
		_, err = w.Write([]byte(text))
		must(t, err)
	}
	for _, header := range extra {
		_, err := z.CreateRaw(header)
		must(t, err)
	}
	must(t, z.Close())
	return file.Name()
}

func load(t *testing.T, path string) (*problem.Problem, error) {
	registry, err := languages.BuiltIn()
	must(t, err)
	l := &Loader{Languages: registry}
	t.Cleanup(func() { must(t, l.Close()) })
	return l.Load(path)
}

func TestFormsLoad(t *testing.T) {
	f := smallest(files{
		"problem.yaml":     "\ufeffname: {sv: Hej, en: Hello}\r\nunknown: [1]\r\nlimits:\r\n  time_limit: 1.5\r\n",
		"data/secret/2.in": "-> 1.in", "data/secret/2.ans": "-> 1.ans", "data/sample": "-> secret",
	})
	for _, path := range []string{f.folder(t), f.zip(t, ""), f.zip(t, "inner/")} {
		p, err := load(t, path)
		must(t, err)
		if p.Slug != "p" || p.Title != "Hello" || time.Duration(p.TimeLimit) != 1500*time.Millisecond || len(p.Cases) != 4 || len(p.Samples()) != 2 {
			t.Errorf("%s: %+v", path, p)
		}
		if text, err := p.Cases[3].Input.All(); text != "1\n" || p.Cases[3].Input.Path == "" {
			t.Errorf("%s: the input is %q, %v", path, text, err)
		}
	}
	p, err := load(t, smallest(nil).folder(t))
	if must(t, err); p.Timing.Multiplier != 5 || p.MemoryLimit != 2048<<20 || !p.FixedLimits {
		t.Errorf("an empty problem.yaml gives %+v", p.Manifest)
	}
}

func TestBadPackagesAreRefused(t *testing.T) {
	outside := filepath.Join(files{"secret": "x"}.folder(t), "secret")
	for want, path := range map[string]string{
		"2.in: this input has no answer":    smallest(files{"data/secret/2.in": ""}).folder(t),
		"1.ans: a link leads out":           smallest(files{"data/secret/1.ans": "-> " + outside}).folder(t),
		"a.c: a link leads out":             smallest(files{"submissions/accepted/a.c": "-> " + outside}).folder(t),
		"data/sample: a link leads out":     smallest(files{"data/sample": "-> " + filepath.Dir(outside)}).folder(t),
		"deep":                              smallest(files{"data/secret/loop": "-> ."}).folder(t),
		"problem.yaml:2: this value":        smallest(files{"problem.yaml": "limits:\n  memory: lots"}).folder(t),
		".timelimit: the time limit":        smallest(files{".timelimit": "soon"}).folder(t),
		`no flag "exactly"`:                 smallest(files{"problem.yaml": "validator_flags: exactly"}).folder(t),
		"needs a validator":                 smallest(files{"problem.yaml": "validation: custom"}).folder(t),
		`"../up" would unpack outside`:      smallest(files{"../up": ""}).zip(t, ""),
		`"/problem.yaml" would unpack`:      files{"problem.yaml": ""}.zip(t, "/"),
		"the link leads outside its folder": smallest(files{"data/out": "-> ../.."}).zip(t, ""),
		"more than 2 GiB":                   smallest(nil).zip(t, "", &zip.FileHeader{Name: "vast", UncompressedSize64: 3 << 30}),
	} {
		if _, err := load(t, path); !fault.IsInput(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestLackedFeaturesAreNamed(t *testing.T) {
	for want, more := range map[string]files{
		"custom grader":       {"problem.yaml": "type: scoring", "data/testdata.yaml": "grading: custom"},
		"build or run script": {"problem.yaml": "validation: custom", "output_validators/v/build": ""},
		"runs .hs":            {"problem.yaml": "validation: custom", "output_validators/v.hs": ""},
		"command-line":        {"data/secret/1.yaml": "args: [x]"},
		"files of their own":  {"data/secret/1.files/x": ""},
		"static validator":    {"static_validator/v.c": ""},
	} {
		p, err := load(t, smallest(more).folder(t))
		if must(t, err); !strings.Contains(p.Lacks, want) {
			t.Errorf("got %q, want %q", p.Lacks, want)
		}
	}
}

func TestGlobs(t *testing.T) {
	got := globs("a/{x,y{1,2}}.c")
	if slices.Sort(got); !slices.Equal(slices.Compact(got), []string{"a/x.c", "a/y1.c", "a/y2.c"}) {
		t.Errorf("got %q", got)
	}
}
