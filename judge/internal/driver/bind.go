package driver

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// solutionClass holds the function in the languages that have classes.
const solutionClass = "Solution"

// MissingError says that a solution does not define what the problem calls.
type MissingError struct {
	Name     string // the function, class or method
	Near     string // a name in the solution that resembles it, if one does
	Expected string // the signature, in the solution's language
}

func (e *MissingError) Error() string {
	text := fmt.Sprintf("the solution does not define %s", e.Name)
	if e.Near != "" {
		text += fmt.Sprintf(" (is %s a misspelling?)", e.Near)
	}
	return text + "\nexpected:\n    " + strings.ReplaceAll(strings.TrimSpace(e.Expected), "\n", "\n    ")
}

// bind points the plan at the definitions in a solution.
func (p *plan) bind(s *source) error {
	p.OwnNodes = map[string]bool{"ListNode": s.defines("ListNode"), "TreeNode": s.defines("TreeNode")}
	if p.Class != "" {
		return p.bindClass(s)
	}
	for _, name := range append([]string{p.Entry.Name}, p.aliases...) {
		if owner, ok := s.ownerOf(name); ok {
			p.Entry.Name, p.Owner = name, owner
			return nil
		}
	}
	return p.missing(p.Entry.Name, s.nearest(p.Entry.Name, p))
}

func (p *plan) bindClass(s *source) error {
	if !s.defines(p.Entry.Name) && !s.hides(p.Entry.Name) {
		return p.missing(p.Entry.Name, s.nearest(p.Entry.Name, p))
	}
	inherits := s.has(`\bclass\s+` + p.Class + `\s*(?:extends\b|\(|:[\w\s:<>,]*\{)`)
	for _, m := range p.Methods {
		if s.defines(m.Name) {
			continue
		}
		if near := s.nearest(m.Name, p); near != "" || !inherits && !s.has(`\b`+m.Name+`\b`) {
			return p.missing(m.Name, near)
		}
	}
	return nil
}

func (p *plan) missing(name, near string) error {
	expected, err := p.render("expected")
	if err != nil {
		return err
	}
	return &MissingError{Name: name, Near: near, Expected: expected}
}

// ownerOf returns the class to call name on, or "" if it stands free.
func (s *source) ownerOf(name string) (owner string, found bool) {
	var owners []string
	for _, def := range s.definitions {
		if def.name == name && !def.isType {
			owners = append(owners, def.owner)
		}
	}
	switch {
	case slices.Contains(owners, solutionClass):
		return solutionClass, true
	case slices.Contains(owners, ""):
		return "", true
	case len(owners) > 0:
		return owners[0], true
	}
	return "", s.hides(name)
}

// hides reports whether a stray bracket may keep name from the outline. The
// compiler explains that better than a MissingError.
func (s *source) hides(name string) bool { return !s.balanced() && s.has(`\b`+name+`\b`) }

// attempts reports whether the source holds the plan's function or class, or
// something that was meant to be it.
func (s *source) attempts(p *plan) bool {
	for _, name := range append([]string{p.Entry.Name}, p.aliases...) {
		if s.defines(name) || s.nearest(name, p) != "" {
			return true
		}
	}
	return slices.ContainsFunc(s.definitions, func(def definition) bool {
		return def.owner == solutionClass && def.name != "main"
	})
}

// nearest returns the defined name that is most likely a misspelling of want.
func (s *source) nearest(want string, p *plan) string {
	fold := func(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }
	target, best, calls := fold(want), "", p.Calls()
	limit := min(len(target)/3, 3) + 1
	for _, def := range s.definitions {
		if def.name == solutionClass || def.name == "main" || def.name == p.Class ||
			slices.ContainsFunc(calls, func(c call) bool { return c.Name == def.name }) {
			continue
		}
		name := fold(def.name)
		if d := levenshtein.ComputeDistance(name, target); d < limit {
			best, limit = def.name, d
		} else if best == "" && min(len(name), len(target)) >= 6 && (strings.Contains(name, target) || strings.Contains(target, name)) {
			best = def.name
		}
	}
	return best
}
