package problem

import "fmt"

// TopGroup is the name of the group that holds all others.
const TopGroup = "."

// Group scores the cases and groups whose names begin with its name and a slash.
type Group struct {
	Name      string    `yaml:"name"`
	Combine   Combine   `yaml:"combine,omitempty"`
	Accept    Accepting `yaml:"accept,omitempty"`
	Points    *float64  `yaml:"points,omitempty"`   // of an accepted case; without it the validator must give a score
	Rejected  float64   `yaml:"rejected,omitempty"` // the score of a rejected case, and of the group if it is rejected
	Max       *float64  `yaml:"max,omitempty"`
	Capped    bool      `yaml:"capped,omitempty"`     // the validator may give a case no more than Points
	KeepGoing bool      `yaml:"keep_going,omitempty"` // past a rejected member
	Ignored   bool      `yaml:"ignored,omitempty"`    // it is run, but counts for nothing in the group above
	Needs     []string  `yaml:"needs,omitempty,flow"` // earlier groups, every case of which must pass
}

// Combine makes one score of those of a group's members. The zero value sums.
type Combine string

// UnmarshalText implements encoding.TextUnmarshaler.
func (c *Combine) UnmarshalText(text []byte) error {
	return oneOf(c, text, "sum", "avg", "min", "max", "pass-fail")
}

// Accepting says how many members a group needs accepted. The zero value is all.
type Accepting string

// UnmarshalText implements encoding.TextUnmarshaler.
func (a *Accepting) UnmarshalText(text []byte) error { return oneOf(a, text, "all", "any", "always") }

// CheckGroups refuses groups that cannot be scored.
func (m *Manifest) CheckGroups() error {
	seen := map[string]bool{}
	for _, g := range m.Groups {
		if g.Name == "" || seen[g.Name] {
			return fmt.Errorf("each group needs a name of its own, not %q", g.Name)
		}
		if g.Combine == "pass-fail" && g.Max == nil {
			return fmt.Errorf("the group %s is pass-fail, so it needs a maximum score", g.Name)
		}
		for _, name := range g.Needs {
			if !seen[name] {
				return fmt.Errorf("the group %s needs %q, which is no earlier group", g.Name, name)
			}
		}
		seen[g.Name] = true
	}
	if len(m.Groups) > 0 && !seen[TopGroup] {
		return fmt.Errorf("one group must be named %q, and holds the others", TopGroup)
	}
	return nil
}
