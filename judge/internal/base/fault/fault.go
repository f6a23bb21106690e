// Package fault holds errors meant for people: where, what, and what to do
// next. It knows nothing of what went wrong.
package fault

import (
	"errors"
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Error is a failure with a place and a way out.
type Error struct {
	Where string // "file" or "file:line"; may be empty
	What  string
	Hint  string
	input bool
}

// Input blames what the user typed or wrote: a flag, a problem, a case file.
func Input(format string, args ...any) *Error {
	return &Error{What: fmt.Sprintf(format, args...), input: true}
}

// Cannot says that the judge could not do its job. Any plain error means the same.
func Cannot(format string, args ...any) *Error {
	return &Error{What: fmt.Sprintf(format, args...)}
}

// TooLarge blames a thing, such as "file", that is past a limit in bytes.
func TooLarge(what string, limit int64) *Error {
	return Input("the %s is larger than the limit of %d MiB", what, limit>>20)
}

// At sets the place. Line 0 means the whole file.
func (e *Error) At(file string, line int) *Error {
	e.Where = file
	if line > 0 {
		e.Where = fmt.Sprintf("%s:%d", file, line)
	}
	return e
}

// Hintf sets what to do next.
func (e *Error) Hintf(format string, args ...any) *Error {
	e.Hint = fmt.Sprintf(format, args...)
	return e
}

// Suggest replaces the hint with the option nearest to word, if one is near.
func (e *Error) Suggest(word string, options []string) *Error {
	if near := Nearest(word, options); near != "" {
		return e.Hintf("did you mean %q?", near)
	}
	return e
}

func (e *Error) Error() string {
	if e.Where == "" {
		return e.What
	}
	return e.Where + ": " + e.What
}

// IsInput reports whether err blames the user's input.
func IsInput(err error) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && e.input
}

// HintOf returns the hint that err carries, or "".
func HintOf(err error) string {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Hint
	}
	return ""
}

// OneLine words an error and its hint together.
func OneLine(err error) string {
	if hint := HintOf(err); hint != "" {
		return err.Error() + "; " + hint
	}
	return err.Error()
}

// Nearest returns the option that word is most likely a slip for, or "".
func Nearest(word string, options []string) string {
	word = strings.ToLower(word)
	best, least := "", len(word)/3+2
	for _, option := range options {
		lower := strings.ToLower(option)
		distance := levenshtein.ComputeDistance(word, lower)
		if len(word) >= 3 && strings.Contains(lower, word) {
			distance = min(distance, 2)
		}
		if distance < least && distance < len(word) {
			best, least = option, distance
		}
	}
	return best
}
