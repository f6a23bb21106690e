package api

import (
	"errors"
	"net/http"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/practice"
)

// Refusal is an error as the page gets it.
type Refusal struct {
	Status int                 `json:"-"`
	What   string              `json:"error"`
	Hint   string              `json:"hint"`
	File   *practice.FileState `json:"file,omitempty"` // what is stored, where a save is refused
	Late   bool                `json:"late,omitempty"` // that save came after a guest's time was up
}

func (r *Refusal) Error() string { return r.What }

// Refuse returns an error with an HTTP status of its own.
func Refuse(status int, what string) *Refusal { return &Refusal{Status: status, What: what} }

// RefusalOf gives any error its status.
func RefusalOf(err error) *Refusal {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal
	}
	refusal := &Refusal{Status: http.StatusInternalServerError, What: err.Error(), Hint: fault.HintOf(err)}
	conflict, _ := errors.AsType[*practice.Conflict](err)
	switch {
	case conflict != nil:
		refusal.Status, refusal.File = http.StatusConflict, conflict.File
	case errors.Is(err, practice.ErrOutside):
		refusal.Status = http.StatusForbidden
	case errors.Is(err, practice.ErrTooLarge):
		refusal.Status = http.StatusRequestEntityTooLarge
	case fault.IsInput(err):
		refusal.Status = http.StatusBadRequest
	}
	return refusal
}

// warning words a failure of the history, which must not stop the judging. It is "" for nil.
func warning(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}
