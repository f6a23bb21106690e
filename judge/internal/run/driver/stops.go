package driver

import (
	"strings"

	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/run/scan"
	"chalkboard/judge/internal/spec/value"
)

// A Stop is a definition through which a run enters a solution.
type Stop struct {
	scan.Definition
	Line int
}

// Stops lists what a driver calls, in the signature's order. For a whole
// program it is the main function, if there is one.
func Stops(l *lang.Language, source []byte, sig *value.Signature, as Mode) (stops []Stop, err error) {
	if as == Program {
		s, err := Scan(l, source)
		if err != nil {
			return nil, err
		}
		for _, def := range s.Definitions() {
			if !def.IsType && strings.EqualFold(def.Name, "main") {
				stops = append(stops, Stop{def, s.Line(def.At)})
			}
		}
		return stops, nil
	}
	p, err := planFor(l, sig)
	if err != nil {
		return nil, err
	}
	p = p.reading(source)
	if err := p.adapt(); err != nil {
		return nil, err
	}
	for _, c := range p.Calls() {
		def := p.function(c.Name)
		if def.Name == "" {
			def = p.lookUp(c.Name)
		}
		if def.Name != "" {
			stops = append(stops, Stop{def, p.source.Line(def.At)})
		}
	}
	return stops, nil
}
