package driver

import (
	"embed"
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"
	"text/template"

	"chalkboard/judge/internal/value"
)

//go:embed */*.tmpl c/*.h cpp/*.hpp go/*.txt java/*.java javascript/*.js python/*.py rust/*.rs
var assets embed.FS

// A plan is a signature in the terms of one language. The templates read it.
type plan struct {
	dialect *dialect
	aliases []string

	Class   string // "" for a function
	Entry   call   // the function, or the constructor
	Methods []call
	InPlace *param
	Cycles  []cycle

	// What bind finds in a solution.
	Owner    string // the class that holds the function, if one does
	OwnNodes map[string]bool
	Names    []string // what it takes from the implicit environment, or may
	Frees    bool     // it defines the destructor of a C class
	Source   string   // its text, for a driver that evaluates it
}

type call struct {
	Name    string  // in the language
	Wire    string  // in the input
	Class   string  // that it belongs to, if any
	Inputs  []param // what the driver reads
	Params  []param // what it passes on
	Returns value.Type
}

type param struct {
	Name  string // in the starter
	Index int    // among the inputs
	Type  value.Type

	InPlace bool
}

// A cycle links the tail of List to its node at Pos.
type cycle struct{ List, Pos param }

// Var names the driver's variable for the parameter.
func (p param) Var() string { return fmt.Sprintf("cb_arg%d", p.Index) }

// Void reports whether the call returns nothing.
func (c call) Void() bool { return c.Returns.Kind == value.Void }

func newPlan(d *dialect, sig *value.Signature) *plan {
	p := &plan{dialect: d, Class: sig.Class}
	newCall := func(name string, params []value.Param, returns value.Type) call {
		c := call{Name: d.funcName(sig.Class, name), Wire: name, Class: sig.Class, Returns: returns}
		for i, in := range params {
			c.Inputs = append(c.Inputs, param{d.paramName(in.Name), i, in.Type, in.Name == sig.InPlace})
			if in.CycleOf == "" {
				c.Params = append(c.Params, c.Inputs[i])
			}
		}
		return c
	}
	p.Entry = newCall(sig.Function, sig.Params, sig.Returns)
	for _, m := range sig.Methods {
		p.Methods = append(p.Methods, newCall(m.Name, m.Params, m.Returns))
	}
	for _, alias := range sig.Aliases {
		p.aliases = append(p.aliases, d.funcName("", alias))
	}
	for i, in := range sig.Params {
		if in.Name == sig.InPlace {
			p.InPlace = &p.Entry.Inputs[i]
		}
		if list := slices.IndexFunc(sig.Params, func(q value.Param) bool { return q.Name == in.CycleOf }); list >= 0 {
			p.Cycles = append(p.Cycles, cycle{p.Entry.Inputs[list], p.Entry.Inputs[i]})
		}
	}
	return p
}

// Calls lists the entry and the methods.
func (p *plan) Calls() []call { return append([]call{p.Entry}, p.Methods...) }

func (p *plan) types() []value.Type {
	var all []value.Type
	for _, c := range p.Calls() {
		all = append(all, c.Returns)
		for _, in := range c.Inputs {
			all = append(all, in.Type)
		}
	}
	return all
}

// Uses reports whether the signature holds a ListNode or a TreeNode.
func (p *plan) Uses(node string) bool {
	return slices.ContainsFunc(p.types(), func(t value.Type) bool { return t.Leaf().String() == node })
}

// Node spells ListNode or TreeNode as the driver must.
func (p *plan) Node(name string) (string, error) {
	t, err := value.ParseType(name)
	return p.dialect.typeName(t), err
}

// render runs one of the templates of the plan's language.
func (p *plan) render(name string) (string, error) {
	t, err := template.New("").Funcs(template.FuncMap{
		"type":  p.dialect.typeName,
		"kind":  kindName,
		"code":  typeCode,
		"depth": depth,
		"title": upperFirst,
		"json":  jsonText,
		"spell": p.dialect.funcName,
		"file": func(name string) (string, error) {
			data, err := assets.ReadFile(path.Join(p.dialect.name, name))
			return string(data), err
		},
	}).ParseFS(assets, p.dialect.name+"/*.tmpl")
	if err != nil {
		return "", err
	}
	var out strings.Builder
	err = t.ExecuteTemplate(&out, name, p)
	return out.String(), err
}

// sources joins the user's file, the rendered driver and the embedded files
// that it needs.
func (p *plan) sources(own File, main string, embedded ...string) (Sources, error) {
	text, err := p.render("driver")
	if err != nil {
		return Sources{}, err
	}
	own.Own = true
	files := []File{own, {Path: main, Data: []byte(text)}}
	for _, name := range embedded {
		data, err := assets.ReadFile(path.Join(p.dialect.name, name))
		if err != nil {
			return Sources{}, err
		}
		files = append(files, File{Path: strings.TrimSuffix(path.Base(name), ".txt"), Data: data})
	}
	return Sources{Files: files, Main: main}, nil
}

// Spec describes the plan to the drivers that interpret it as they run. It is
// JSON with no null or boolean, and so a Python literal too.
func (p *plan) Spec() (string, error) {
	type method struct {
		Name    string   `json:"name"`
		Params  []string `json:"params"`
		Returns string   `json:"returns"`
	}
	var calls []method
	for _, c := range p.Calls() {
		m := method{c.Name, []string{}, typeCode(c.Returns)}
		for _, in := range c.Inputs {
			m.Params = append(m.Params, typeCode(in.Type))
		}
		calls = append(calls, m)
	}
	inPlace, cycles := -1, [][2]int{}
	if p.InPlace != nil {
		inPlace = p.InPlace.Index
	}
	for _, c := range p.Cycles {
		cycles = append(cycles, [2]int{c.List.Index, c.Pos.Index})
	}
	return jsonText(map[string]any{
		"class": p.Class, "owner": p.Owner, "entry": calls[0], "methods": calls[1:], "inPlace": inPlace, "cycles": cycles,
	})
}

func jsonText(v any) (string, error) {
	text, err := json.Marshal(v)
	return string(text), err
}

// kindName is "array", or the name of a type that is none.
func kindName(t value.Type) string {
	if t.Kind == value.Array {
		return "array"
	}
	return t.String()
}

// typeCode spells a type for a driver: "[" for an array or "<" for a List,
// and last a letter for what they hold.
func typeCode(t value.Type) string {
	switch {
	case t.Kind != value.Array:
		return "vildbcsLT"[slot(t.Kind) : slot(t.Kind)+1]
	case t.List:
		return "<" + typeCode(*t.Elem)
	}
	return "[" + typeCode(*t.Elem)
}

// depth counts the arrays around a type's leaf.
func depth(t value.Type) int { return len(typeCode(t)) - 1 }
