package verdict

// Score is what a solution earned in a group of cases.
type Score struct {
	Group    string   `json:"group"`
	Points   float64  `json:"points"`
	Max      *float64 `json:"max,omitempty"`
	Accepted bool     `json:"accepted"` // by the group's own rule
	Passed   int      `json:"passed"`
	Total    int      `json:"total"`
	Groups   []*Score `json:"groups,omitempty"`
}
