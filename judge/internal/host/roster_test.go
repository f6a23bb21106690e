package host

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestRostersAsPeopleSaveThem(t *testing.T) {
	for text, want := range map[string]string{
		"ana\nben":                                     "ana|ben",
		"\ufeff ana \r\n\r\nben\u00a0ode\r\n":          "ana|ben ode",
		"ana\rben\r":                                   "ana|ben",
		"\xff\xfea\x00\n\x00b\x00":                     "a|b",
		"\"Ode, Ben\"\nana,,\n":                        "Ode, Ben|ana",
		"ID,Student Name,Email\n1,ana,a@x\n,,\n2,ben,": "ana|ben",
		"Class 3b\n\nid;Name\n1;Ode, Ben\n":            "Ode, Ben",
		"sep=;\nname;email\nana;a@x\n":                 "ana",
		"Last name\tFirst name\nOde\tBen\n":            "Ben Ode",
		"email\na@x\n":                                 "a@x",
		"name,email\nana,a@x\nana,b@x\n":               "ana (a@x)|ana (b@x)",
		"name\nana\nguest\n":                           "ana|guest",
		"ana\nguest\nben\n":                            "ana|guest|ben",

		"ana\nben\nana\n":      `:3: "ana" is also on line 1`,
		"ana,a@x\nben,b@x\n":   ":1: there are several columns",
		"ana;a@x\nben;b@x\n":   ":1: there are several columns",
		"name\nOde, Ben\n":     ":2: the row has more columns",
		"name,seat\n,4\n":      ":2: a guest needs a name",
		"ana\nJos\xe9\n":       ":2: the name \"Jos\\xe9\" is not in UTF-8",
		"name\n\"ana\nben\n":   ":2: a name runs over several lines",
		"name\n":               ": it names no guest",
		"PK\x03\x04a workbook": ": this is a workbook",
	} {
		path := filepath.Join(t.TempDir(), "class.csv")
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		names, err := ReadRoster(path)
		if got := strings.Join(names, "|"); err == nil && got != want || err != nil && !strings.HasPrefix(err.Error(), path+want) {
			t.Errorf("%q gives %q, %v; want %s", text, got, err, want)
		}
	}
}
