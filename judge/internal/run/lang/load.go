package lang

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"sync"

	"gopkg.in/yaml.v3"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/base/workspace"
	"chalkboard/judge/internal/base/yamlfile"
)

const maxOverrideSize = 1 << 20

// Load returns the languages whose folders builtIn holds, as changed by a
// workspace: by its folders of languages, and then by the rows of its
// overrideFile. Either may be "", or need not exist.
func Load(builtIn fs.FS, hooks map[string]Hooks, folders, overrideFile string) (*Registry, error) {
	r := &Registry{}
	if err := r.addAll(folder{builtIn, "languages", true}, hooks); err != nil {
		return nil, fmt.Errorf("built-in languages: %v", err) //nolint:errorlint // never the user's input
	}
	for _, l := range r.languages {
		l.Adapted, l.Changed = false, nil
	}
	if folders != "" {
		if err := r.addAll(folder{os.DirFS(folders), folders, false}, nil); err != nil {
			return nil, err
		}
	}
	data, err := workspace.ReadFile(overrideFile, overrideFile, maxOverrideSize)
	if err == nil {
		err = r.merge(overrideFile, data)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return r, nil
}

// addAll adds the folders in parent, each after the one that it extends.
func (r *Registry) addAll(parent folder, hooks map[string]Hooks) error {
	entries, err := fs.ReadDir(parent, ".")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fault.Input("cannot list the languages: %v", err).At(parent.name, 0)
	}
	waiting := map[string]bool{}
	for _, entry := range entries {
		info, err := fs.Stat(parent, entry.Name())
		waiting[entry.Name()] = err == nil && info.IsDir() && !strings.HasPrefix(entry.Name(), ".")
	}
	var add func(id string) error
	add = func(id string) error {
		if !waiting[id] {
			return nil
		}
		waiting[id] = false
		files, _ := fs.Sub(parent, id) // the name came from a listing
		return r.add(id, folder{files, path.Join(parent.name, id), parent.builtIn}, hooks, add)
	}
	for _, entry := range entries {
		if err := add(entry.Name()); err != nil {
			return err
		}
	}
	return nil
}

func (r *Registry) add(id string, f folder, hooks map[string]Hooks, addFirst func(id string) error) error {
	file, row := path.Join(f.name, "language.yaml"), &yaml.Node{Tag: "!!null"}
	if data, err := f.read("language.yaml"); err == nil {
		parsed, err := yamlfile.Parse(file, data)
		if err != nil {
			return err
		} else if len(parsed.Documents) > 0 {
			row = parsed.Documents[0]
		}
	} else if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	l, unknown := r.Named(id)
	if unknown != nil {
		l = newLanguage(id)
	}
	for i := 0; row.Kind == yaml.MappingNode && i < len(row.Content); i += 2 {
		if base := row.Content[i+1]; row.Content[i].Value == "extends" && unknown != nil {
			if err := addFirst(base.Value); err != nil {
				return err
			}
			below, err := r.Named(base.Value)
			if err != nil {
				return fault.Input("%v", err).At(file, base.Line).Hintf("%s", fault.HintOf(err))
			}
			l.TimeFactor, l.Install, l.Editor, l.Recipe, l.Hooks = below.TimeFactor, below.Install, below.Editor, below.Recipe, below.Hooks
			l.folders, row.Content = slices.Clone(below.folders), slices.Delete(row.Content, i, i+2)
		}
	}
	if own, ok := hooks[id]; ok {
		l.Hooks = own
	}
	l.folders = append(l.folders, f)
	if unknown != nil {
		r.languages = append(r.languages, l)
	}
	err := l.apply(file, row, 1, unknown)
	l.Adapted, l.Changed = true, []string{"its folder"}
	return err
}

func newLanguage(id string) *Language {
	return &Language{ID: id, Name: id, TimeFactor: 1, parts: &sync.Map{}}
}

func (r *Registry) merge(file string, data []byte) error {
	parsed, err := yamlfile.Parse(file, data)
	if err != nil {
		return err
	}
	seen := map[*Language]bool{}
	for _, rows := range parsed.Documents {
		if rows.Kind != yaml.MappingNode {
			return fault.Input("expected a mapping from each language's ID to its keys").At(file, rows.Line).
				Hintf("for example, %s: {time_factor: 2}", r.languages[0].ID)
		}
		for pair := range slices.Chunk(rows.Content, 2) {
			id := pair[0]
			l, unknown := r.Named(id.Value)
			if unknown != nil {
				l = newLanguage(id.Value)
				r.languages = append(r.languages, l)
			}
			if seen[l] {
				return fault.Input("%s is listed twice", l.ID).At(file, id.Line)
			}
			seen[l] = true
			if err := l.apply(file, pair[1], id.Line, unknown); err != nil {
				return err
			}
		}
	}
	return nil
}

// apply sets a row's keys, and checks that the language is then whole.
func (l *Language) apply(file string, row *yaml.Node, line int, unknown error) error {
	if err := l.set(file, row); err != nil {
		return err
	}
	// Whoever chooses the flags or the tools has made these choices too.
	if sets(row, "flags") && !sets(row, "standards") {
		l.Standards = nil
	}
	if sets(row, "tools") && !sets(row, "newer") {
		l.Newer = nil
	}
	if key := l.lacking(); key != "" {
		return fault.Input("language %q needs the key %q", l.ID, key).At(file, line).
			Hintf("a new language needs extensions, tools and run; %s", fault.HintOf(unknown))
	}
	if l.Install == "" {
		l.Install = "install " + l.Tools[0]
	}
	return nil
}

func sets(row *yaml.Node, key string) bool {
	return slices.ContainsFunc(slices.Collect(slices.Chunk(row.Content, 2)), func(pair []*yaml.Node) bool { return pair[0].Value == key })
}
