package web

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/practice/desk"
)

// object is a JSON object with no Go type of its own. docs/reference/api.md lists the keys.
type object = map[string]any

// refusal is an error with a status of its own.
type refusal struct {
	status int
	why    string
}

func (r refusal) Error() string { return r.why }

func describe(err error) object { return object{"error": err.Error(), "hint": fault.HintOf(err)} }

func fail(w http.ResponseWriter, err error) {
	status, body := http.StatusInternalServerError, describe(err)
	if refused, ok := errors.AsType[refusal](err); ok {
		status = refused.status
	} else if changed, ok := errors.AsType[*desk.Conflict](err); ok {
		status, body["file"] = http.StatusConflict, changed.File
	} else if errors.Is(err, desk.ErrOutside) {
		status = http.StatusForbidden
	} else if errors.Is(err, desk.ErrTooLarge) {
		status = http.StatusRequestEntityTooLarge
	} else if fault.IsInput(err) {
		status = http.StatusBadRequest
	}
	write(w, status, body)
}

func write(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // the browser has left
}

// answer makes a route of a function that returns one JSON value.
func answer(route func(*http.Request) (any, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if body, err := route(r); err != nil {
			fail(w, err)
		} else {
			write(w, http.StatusOK, body)
		}
	}
}

// decode reads the whole body: only then does the server notice a browser that leaves.
func decode(r *http.Request, into any) error {
	decoder := json.NewDecoder(r.Body)
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if err == nil {
		_, err = io.Copy(io.Discard, r.Body)
	}
	if _, large := errors.AsType[*http.MaxBytesError](err); large {
		return tooLarge("request", maxBody)
	} else if err != nil {
		return fault.Input("the request is not the JSON that this route takes: %v", err)
	}
	return nil
}

func tooLarge(what string, limit int64) error {
	return refusal{http.StatusRequestEntityTooLarge, fault.TooLarge(what, limit).What}
}
