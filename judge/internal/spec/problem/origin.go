package problem

// Origin says how the text of a solution reached the user.
type Origin uint8

// The origins.
const (
	UnknownOrigin Origin = iota
	Written              // the user had it judged as an attempt of their own
	Imported             // it came with a repository, and has not been edited since
)

// FromContest reports whether the problem is a contest package, or the copy of one.
func (m *Manifest) FromContest() bool {
	return m.FixedLimits || m.Compare == Contest || m.Validator != nil || m.Timing != nil
}
