package driver

import "bytes"

// WithProbeCalls switches on the calls that a driver holds in comments, just
// before and after the solution runs. Whoever measures it defines them.
func WithProbeCalls(driverFile []byte) []byte {
	for _, comment := range []string{"// probe: ", "# probe: "} {
		driverFile = bytes.ReplaceAll(driverFile, []byte(comment), nil)
	}
	return driverFile
}

// CodeOnly returns source with spaces for its comments and the insides of its literals.
func CodeOnly(language string, source []byte) []byte { return blankOut(language, source) }
