package sandbox

// Guarantee is one promise about what a program in a cell cannot do.
type Guarantee struct {
	Name   string `json:"name"`
	Holds  bool   `json:"holds"`
	Advice string `json:"advice,omitempty"` // how to get it, where it does not hold
}

// Guarantees lists every promise, and whether this sandbox keeps it.
func (s *Sandbox) Guarantees() []Guarantee {
	full := s.Level() == Full
	confined := s.Level() != LimitsOnly
	list := []Guarantee{
		{Name: "limits on time, memory, output, open files and file size", Holds: true},
		{Name: "a limit on processes", Holds: !s.unlimitedTasks, Advice: "run the judge as an ordinary user, on Linux 5.9 or later"},
		{Name: "reads only its toolchain and its own files", Holds: confined},
		{Name: "writes only its scratch folder", Holds: confined},
		{Name: "no network", Holds: confined},
		{Name: "cannot signal or trace other processes, or reach the terminal", Holds: confined},
		{Name: "leaves nothing running, even if the judge is killed", Holds: full || s.Level() == Landlock},
		{Name: "cannot see other processes, or the names of other files", Holds: full},
		{Name: "a limit on the scratch folder's size", Holds: full},
	}
	for i := range list {
		if g := &list[i]; g.Holds {
			g.Advice = ""
		} else if g.Advice == "" {
			g.Advice = s.advice
		}
	}
	return list
}
