package backlog

import (
	"cmp"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/base/workspace"
	"chalkboard/judge/internal/spec/problem"
)

// Folder is a repository of solved problems.
type Folder struct {
	Path    string
	Entries []*Entry // by slug
	// Described says that some entry has a statement or a plugin's mark, which a folder of tests has not.
	Described bool
}

// Entry is one problem of a folder.
type Entry struct {
	Slug      string
	Statement string // a file below the folder, or "" if the solutions' comments must do
	Files     []File
}

// File is a solution, in any language.
type File struct {
	Name  string // below the folder, with slashes
	Saved time.Time
}

const (
	maxFiles = 200_000
	maxDepth = 12
)

// Scan finds the problems in a folder by the names of its files. It follows no link.
func Scan(folder string) (*Folder, error) {
	root, err := filepath.Abs(folder)
	if err == nil {
		root, err = filepath.EvalSymlinks(root)
	}
	if err != nil {
		return nil, err
	}
	s := &scan{
		Folder: &Folder{Path: root}, bySlug: map[string]*Entry{},
		numbered: regexp.MustCompile(`^\[?(\d{1,7})(?:\]|[-._ ])[-._ ]*(.*\pL.*)$`),
		address:  regexp.MustCompile(`leetcode(?:-cn)?\.(?:com|cn)/problems/([a-z0-9-]+)`),
	}
	if err := s.walk("", ""); err != nil {
		return nil, err
	}
	for _, slug := range slices.Sorted(maps.Keys(s.bySlug)) {
		s.Entries = append(s.Entries, s.bySlug[slug])
	}
	return s.Folder, nil
}

type scan struct {
	*Folder
	bySlug            map[string]*Entry
	numbered, address *regexp.Regexp
	seen              int
}

// walk visits a folder. Its files solve the problem named outer, if it is the src of one.
func (s *scan) walk(dir, outer string) error {
	items, err := os.ReadDir(filepath.Join(s.Path, dir))
	s.seen += len(items)
	if err != nil {
		return fault.Input("%v", err).At(s.Path, 0)
	} else if s.seen > maxFiles || strings.Count(dir, "/") > maxDepth {
		return fault.Input("it has more than %d files, or folders more than %d deep", maxFiles, maxDepth).At(s.Path, 0).Hintf("name the folder that holds the solutions")
	}
	items = slices.DeleteFunc(items, func(item fs.DirEntry) bool {
		return strings.HasPrefix(item.Name(), ".") || slices.Contains([]string{"node_modules", "target", "__pycache__"}, item.Name())
	})
	own, statement := filepath.Base(filepath.Join(s.Path, dir)), ""
	var code []fs.DirEntry
	for _, item := range items {
		switch name := strings.ToLower(item.Name()); {
		case !item.Type().IsRegular():
		case name == "readme_en.md", statement == "" && (name == "readme.md" || name == "question.md"):
			statement = path.Join(dir, item.Name())
		case mayBeCode(name):
			code = append(code, item)
		}
	}
	slug := outer
	if statement != "" && slices.ContainsFunc(code, func(item fs.DirEntry) bool { return stem(item.Name()) == own }) && !s.numbered.MatchString(own) {
		slug = s.addressIn(statement) // the first LeetHub wrote no numbers
	} else if s.numbered.MatchString(own) && (dir != "" || statement != "") && !s.isChapter(own, statement, code) {
		slug = s.slugOf(own, statement, dir, code)
	}
	if slug != "" && statement != "" {
		s.entry(slug).Statement, s.Described = statement, true
	}
	for _, item := range code {
		name, its := path.Join(dir, item.Name()), slug
		if its == "" && s.numbered.MatchString(stem(item.Name())) {
			its = s.slugOf(stem(item.Name()), name, dir, nil)
			s.Described = s.Described || strings.Contains(s.head(name), "@lc ")
		}
		if info, err := item.Info(); its != "" && err == nil {
			s.entry(its).Files = append(s.entry(its).Files, File{name, info.ModTime()})
		}
	}
	for _, item := range items {
		if inner := ""; item.IsDir() {
			if item.Name() == "src" {
				inner = slug
			}
			if err := s.walk(path.Join(dir, item.Name()), inner); err != nil {
				return err
			}
		}
	}
	return nil
}

// isChapter tells a folder such as 01-arrays/, whose files have numbers of their
// own, from the folder of one problem.
func (s *scan) isChapter(name, statement string, code []fs.DirEntry) bool {
	number := func(name string) string {
		if m := s.numbered.FindStringSubmatch(name); m != nil {
			return strings.TrimLeft(m[1], "0")
		}
		return ""
	}
	return slices.ContainsFunc(code, func(item fs.DirEntry) bool {
		return !slices.Contains([]string{"", number(name)}, number(stem(item.Name())))
	}) && (statement == "" || !strings.HasSuffix(name, cmp.Or(s.addressIn(statement), "/")))
}

func (s *scan) entry(slug string) *Entry {
	if s.bySlug[letters(slug)] == nil {
		s.bySlug[letters(slug)] = &Entry{Slug: slug}
	}
	return s.bySlug[letters(slug)]
}

// letters makes the spellings of a slug equal: vscode-leetcode writes 3sum as 3-sum.
func letters(slug string) string { return strings.ReplaceAll(slug, "-", "") }

// slugOf reads a name such as 0322-coin-change. One in Chinese leaves it to the address in a file.
func (s *scan) slugOf(name, file, dir string, others []fs.DirEntry) string {
	m := s.numbered.FindStringSubmatch(name)
	if !strings.ContainsFunc(m[2], func(c rune) bool { return c > '~' }) {
		title := strings.NewReplacer("'", "", "(", "", ")", "", ",", "").Replace(strings.ToLower(m[2]))
		return strings.Join(strings.FieldsFunc(title, func(c rune) bool { return (c < 'a' || c > 'z') && (c < '0' || c > '9') }), "-")
	}
	if file == "" && len(others) > 0 {
		file = path.Join(dir, others[0].Name())
	}
	return cmp.Or(s.addressIn(file), "leetcode-"+strings.TrimLeft(m[1], "0"))
}

func (s *scan) addressIn(name string) string {
	if m := s.address.FindStringSubmatch(s.head(name)); m != nil {
		return m[1]
	}
	return ""
}

func (s *scan) head(name string) string {
	text, _ := s.read(name) // importing says what is wrong with it
	return text[:min(len(text), 1000)]
}

func (f *Folder) read(name string) (string, error) {
	data, err := workspace.ReadFile(filepath.Join(f.Path, name), name, problem.MaxSource)
	return string(workspace.Text(data)), err
}

func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

// mayBeCode leaves out the notes, data and tests that lie beside solutions.
func mayBeCode(name string) bool {
	return !strings.HasSuffix(stem(name), "_test") && !strings.HasSuffix(name, "~") &&
		!slices.Contains(strings.Split(" .md .txt .json .yaml .yml .toml .lock .mod .sum .png .jpg .jpeg .gif .svg .pdf .html .in .out .ans .exe .o .class .pyc", " "), path.Ext(name))
}
