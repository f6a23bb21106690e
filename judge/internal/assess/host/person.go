package host

import (
	"encoding/json"
	"strings"
	"unicode"
	"unicode/utf8"

	"chalkboard/judge/internal/assess/batch"
	"chalkboard/judge/internal/assess/host/store"
	"chalkboard/judge/internal/base/fault"
)

const maxName = 200

// Person is someone to invite.
type Person struct {
	Name    string
	Columns batch.Columns // what else a roster says of them
}

func (p Person) row() store.Guest {
	g := store.Guest{Name: p.Name}
	if len(p.Columns) > 0 {
		details, _ := json.Marshal(p.Columns) // plain data
		g.Details = string(details)
	}
	return g
}

// ColumnsOf returns what a roster said of a guest. It is for the host alone.
func ColumnsOf(g store.Guest) (columns batch.Columns) {
	_ = json.Unmarshal([]byte(g.Details), &columns) // it is empty, or row wrote it
	return columns
}

// CleanName returns a guest's name with plain spaces, or says why it cannot be one.
func CleanName(name string) (string, *fault.Error) {
	switch name = strings.Join(strings.Fields(name), " "); {
	case name == "":
		return "", fault.Input("a guest needs a name")
	case !utf8.ValidString(name):
		return "", fault.Input("the name %q is not in UTF-8", name).Hintf(`from a spreadsheet, save the file as "CSV UTF-8"`)
	case strings.ContainsFunc(name, unicode.IsControl):
		return "", fault.Input("the name %.40q holds a control character", name)
	case utf8.RuneCountInString(name) > maxName:
		return "", fault.Input("a name may have %d characters at most", maxName)
	}
	return name, nil
}
