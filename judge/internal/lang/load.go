package lang

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/kballard/go-shellquote"
	"gopkg.in/yaml.v3"

	"chalkboard/judge/internal/fault"
)

//go:embed languages.yaml
var builtIn []byte

const maxOverrideSize = 1 << 20

// Words is a command or a set of flags. In YAML it is a list, or one string
// that is split as a shell would split it.
type Words []string

// UnmarshalYAML implements yaml.Unmarshaler.
func (w *Words) UnmarshalYAML(node *yaml.Node) (err error) {
	if node.Kind != yaml.ScalarNode {
		return node.Decode((*[]string)(w))
	}
	*w, err = shellquote.Split(node.Value)
	return err
}

// Load returns the built-in languages as changed by overrideFile, which need
// not exist. A row there adds a language, or replaces single keys of one.
func Load(overrideFile string) (*Registry, error) {
	r := &Registry{}
	if err := r.merge("languages.yaml", builtIn); err != nil {
		return nil, fmt.Errorf("built-in languages: %v", err) //nolint:errorlint // never the user's input
	}
	for _, l := range r.languages {
		l.Adapted = false
	}
	f, err := os.Open(overrideFile)
	if errors.Is(err, fs.ErrNotExist) {
		return r, nil
	}
	var data []byte
	if err == nil {
		defer f.Close()
		data, err = io.ReadAll(io.LimitReader(f, maxOverrideSize+1))
	}
	if err != nil {
		return nil, fault.Input("cannot read it: %v", errors.Unwrap(err)).At(overrideFile, 0)
	}
	if len(data) > maxOverrideSize {
		return nil, fault.Input("the file is larger than 1 MiB").At(overrideFile, 0)
	}
	if err := r.merge(overrideFile, data); err != nil {
		return nil, err
	}
	return r, nil
}

func (r *Registry) merge(file string, data []byte) error {
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	seen := map[*Language]bool{}
	for {
		var doc yaml.Node
		if err := decoder.Decode(&doc); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return syntaxFault(file, err)
		}
		rows := doc.Content[0]
		if rows.Tag == "!!null" {
			continue
		}
		if rows.Kind != yaml.MappingNode {
			return fault.Input("expected a mapping from each language's ID to its keys").At(file, rows.Line).
				Hintf("for example, cpp: {flags: -O2 -std=gnu++23}")
		}
		for pair := range slices.Chunk(rows.Content, 2) {
			id := pair[0]
			l, unknown := r.Named(id.Value)
			if unknown != nil {
				l = &Language{ID: id.Value, Name: id.Value, TimeFactor: 1}
				r.languages = append(r.languages, l)
			}
			if seen[l] {
				return fault.Input("%s is listed twice", l.ID).At(file, id.Line)
			}
			seen[l] = true
			if err := l.set(file, pair[1]); err != nil {
				return err
			}
			if key := l.lacking(); key != "" {
				return fault.Input("language %q needs the key %q", l.ID, key).At(file, id.Line).
					Hintf("a new language needs extensions, tools and run; %s", fault.HintOf(unknown))
			}
			if l.Install == "" {
				l.Install = "install " + l.Tools[0]
			}
		}
	}
}

// set replaces the keys that row holds.
func (l *Language) set(file string, row *yaml.Node) error {
	if row.Tag == "!!null" {
		return nil
	}
	if row.Kind != yaml.MappingNode {
		return fault.Input("expected the keys of %s, such as flags", l.ID).At(file, row.Line)
	}
	fields := reflect.VisibleFields(reflect.TypeFor[Language]())
	fields = slices.DeleteFunc(fields, func(f reflect.StructField) bool { return f.Anonymous || f.Tag.Get("yaml") == "-" })
	var keys, seen []string
	for _, f := range fields {
		keys = append(keys, f.Tag.Get("yaml"))
	}
	for pair := range slices.Chunk(row.Content, 2) {
		key, value := pair[0], pair[1]
		i := slices.Index(keys, key.Value)
		if i < 0 {
			return fault.Input("unknown key %q", key.Value).At(file, key.Line).
				Hintf("the keys are %s", strings.Join(keys, ", ")).Suggest(key.Value, keys)
		}
		if slices.Contains(seen, key.Value) {
			return fault.Input("the key %q is repeated", key.Value).At(file, key.Line)
		}
		seen = append(seen, key.Value)
		field := reflect.ValueOf(l).Elem().FieldByIndex(fields[i].Index)
		if value.Kind == yaml.ScalarNode && value.Tag != "!!null" && field.Kind() == reflect.Slice && field.Type() != reflect.TypeFor[Words]() {
			value = &yaml.Node{Kind: yaml.SequenceNode, Content: []*yaml.Node{value}}
		}
		field.SetZero()
		inRecipe := len(fields[i].Index) > 1
		l.Adapted = l.Adapted || inRecipe && key.Value != "tools"
		if err := value.Decode(field.Addr().Interface()); err != nil {
			return fault.Input("%s must be %s", key.Value, describe(field)).At(file, key.Line)
		}
		if err := l.check(key.Value, field); err != nil {
			return err.At(file, key.Line)
		}
	}
	return nil
}

func describe(field reflect.Value) string {
	switch {
	case field.Type() == reflect.TypeFor[Words]():
		return "a list of words, or one string with balanced quotes (quote a value that starts with a {placeholder})"
	case field.Kind() == reflect.Slice:
		return "a list"
	case field.Kind() == reflect.String:
		return "text"
	}
	return "a number"
}

// check vets the key that was just set, and tidies it.
func (l *Language) check(key string, field reflect.Value) *fault.Error {
	switch key {
	case "time_factor":
		if !(l.TimeFactor > 0 && l.TimeFactor <= 1000) {
			return fault.Input("time_factor must be above 0 and at most 1000")
		}
	case "overhead_mib":
		if l.OverheadMiB < 0 {
			return fault.Input("overhead_mib must not be negative")
		}
	case "extensions":
		for i, ext := range l.Extensions {
			bare := strings.TrimPrefix(ext, ".")
			if bare == "" || strings.ContainsAny(bare, "./* ,") {
				return fault.Input("%q is not an extension", ext).Hintf("write them as [.rb, .ruby]")
			}
			l.Extensions[i] = "." + bare
		}
	case "compile", "link", "run":
		for _, word := range field.Interface().(Words) {
			for _, name := range placeholdersIn(word) {
				if known := placeholders(); !slices.Contains(known, name) {
					return fault.Input("unknown placeholder %s", name).
						Hintf("the placeholders are %s", strings.Join(known, " ")).Suggest(name, known)
				}
			}
		}
	}
	return nil
}

func (l *Language) lacking() string {
	switch {
	case len(l.Extensions) == 0:
		return "extensions"
	case len(l.Tools) == 0:
		return "tools"
	case len(l.Run) == 0:
		return "run"
	}
	return ""
}

func syntaxFault(file string, err error) error {
	what, line := strings.TrimPrefix(err.Error(), "yaml: "), 0
	if m := regexp.MustCompile(`^line (\d+): (.*)`).FindStringSubmatch(what); m != nil {
		line, _ = strconv.Atoi(m[1])
		what = m[2]
	}
	return fault.Input("%s", what).At(file, line).
		Hintf("indent with spaces, and quote a value that starts with a {placeholder}")
}
