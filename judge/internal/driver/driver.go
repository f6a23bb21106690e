// Package driver wraps a bare function or class in a program, and writes the
// starter code for a signature. It deals in source text alone: it knows nothing
// of compilers, processes, cases or verdicts.
//
// The program reads one JSON value per parameter, a line each; for a class, a
// line of names and a line of argument lists. It prints one JSON value. If the
// result has the wrong type or cannot be printed, it prints a line of "!" and a
// sentence instead, and exits with 0. What the solution prints goes to stderr.
package driver

import (
	"errors"
	"fmt"
	"strings"

	"chalkboard/judge/internal/value"
)

// Mode says how a solution is run.
type Mode string

// The modes.
const (
	Program  Mode = "program"  // it reads stdin and prints its answer
	Function Mode = "function" // a driver calls it
)

// ErrInexpressible means that a language has no way to spell a signature.
var ErrInexpressible = errors.New("the language cannot express this problem")

// File is one source file of a wrapped solution.
type File struct {
	Path string
	Data []byte
	Own  bool // the user's file, with its line numbers kept
}

// Sources is a whole program. Main is the Path of its entry file.
type Sources struct {
	Files []File
	Main  string
}

// Supports reports whether functions can be judged in a language.
func Supports(language string) bool {
	_, err := dialectOf(language)
	return err == nil
}

// Detect tells a whole program from a bare function.
func Detect(language string, source []byte, sig *value.Signature) Mode {
	d, err := dialectOf(language)
	if err != nil || sig == nil {
		return Program
	}
	s := read(d, source)
	if d.pause != "" {
		s.overwrite(d.pause, "")
	}
	switch {
	case !d.hasEntry(s):
		return Function
	case s.has(d.input):
		return Program
	case s.attempts(newPlan(d, sig)):
		return Function
	}
	return Program
}

// Wrap returns the program that calls the function or class in source. The
// error is a *MissingError if source does not define it.
func Wrap(language string, source []byte, sig *value.Signature) (Sources, error) {
	p, err := planFor(language, sig)
	if err != nil {
		return Sources{}, err
	}
	s := read(p.dialect, source)
	if err := p.bind(s); err != nil {
		return Sources{}, err
	}
	return p.dialect.wrap(p, s)
}

// Starter returns the code that a solution begins from. It compiles, and fails
// when it is called.
func Starter(language string, sig *value.Signature) (string, error) {
	p, err := planFor(language, sig)
	if err != nil {
		return "", err
	}
	return p.render("starter")
}

// Untouched reports whether source is still the starter, whitespace aside.
func Untouched(language string, source []byte, sig *value.Signature) bool {
	starter, err := Starter(language, sig)
	return err == nil && squeeze(starter) == squeeze(string(source))
}

func squeeze(text string) string { return strings.Join(strings.Fields(text), "") }

func planFor(language string, sig *value.Signature) (*plan, error) {
	d, err := dialectOf(language)
	if err != nil {
		return nil, err
	}
	if sig == nil {
		return nil, errors.New("the problem has no signature, so it takes whole programs only")
	}
	p := newPlan(d, sig)
	if d.refuses != nil {
		if why := d.refuses(p); why != "" {
			return nil, fmt.Errorf("%w: %s", ErrInexpressible, why)
		}
	}
	return p, nil
}
