package host

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func saved(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "class.csv")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAGradebookKeepsItsColumnsAndNamesWhatItLeavesOut(t *testing.T) {
	roster, err := ReadRoster(saved(t, "Autumn term\n\nStudent,ID,Essay,Essay,,\n,,Hidden,,,\n  Points Possible,,20,20,,\n"+
		"\"Ode, Ben\",4,17,,late,\n\"Student, Test\",5,,,,\nClass average,,17,,,\n"))
	if err != nil {
		t.Fatal(err)
	}
	const want = "{[{Ode, Ben [{ID 4} {Essay 17} {Essay column 4 } {column 5 late}]}] [Student] " +
		"[{1 Autumn term} {4 Hidden} {5 Points Possible, 20, 20} {7 Student, Test, 5} {8 Class average, 17}]}"
	if got := fmt.Sprint(*roster); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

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
		"```\n# Monday\nana\n---\n```\n":               "ana",
		"Max\nSum\n":                                   "Max|Sum",
		"name,email\nMax,\nana,a@x\n":                  "Max|ana",

		"Student #,First,Last\n7,Ben,Ode\n":                         "Ben Ode",
		"Student,Given name,Family name\ns07,Ben,Ode\n":             "Ben Ode",
		"Student,Email\n7,a@x\n":                                    "a@x",
		"Name,Surname\nBen,Ode\nAnn,Ann\n":                          "Ben Ode|Ann Ann",
		"Name,Surname\nBen Ode,Ode\n":                               "Ben Ode",
		"Name;Vorname\nOde;Ben\n":                                   "Ben Ode",
		"\"Last, First\",Section\n\"Ode, Ben\",1\n":                 "Ode, Ben",
		"Name (in full),ID\nana,1\nana,2\n":                         "ana (1)|ana (2)",
		"Name:,Ms Roy\nID,Student\n1,ana\n":                         "ana",
		"name,role\nana,student\nben,guest\n":                       "ana|ben",
		"ID,Name,Mark\n1,Ben Ode,3\n2,Al Roy,5\n,Max,5\nTotal,,3\n": "Ben Ode|Al Roy",
		"name,mark\nana,3\nname,mark\nben,4\n2 students\n":          "ana|ben",
		"name,email\nTotal,t@x\nExported on 3 May 2025\n":           "Total",

		"ID,Teilnehmer\n1,ana\n":        ":1: there are several columns",
		"ID,Name\n1,ana\n2,\n":          ":3: a guest needs a name",
		"name,note\nana,\"late\nben,\n": ":2: a cell runs over several lines",
		"name,town\nana,K\xf6ln\n":      ":2: \"K\\xf6ln\" is not in UTF-8",
		"ana\nben\nana\n":               `:3: "ana" is also on line 1`,
		"ana,a@x\nben,b@x\n":            ":1: there are several columns",
		"ana;a@x\nben;b@x\n":            ":1: there are several columns",
		"name\nOde, Ben\n":              ":2: the row has more columns",
		"name,seat\n,4\n":               ":2: a guest needs a name",
		"ana\nJos\xe9\n":                ":2: the name \"Jos\\xe9\" is not in UTF-8",
		"name\n\"ana\nben\n":            ":2: a name runs over several lines",
		"name\n":                        ": it names no guest",
		"PK\x03\x04a workbook":          ": this is a workbook",
	} {
		path := saved(t, text)
		roster, err := ReadRoster(path)
		var names []string
		for i := 0; err == nil && i < len(roster.People); i++ {
			names = append(names, roster.People[i].Name)
		}
		if got := strings.Join(names, "|"); err == nil && got != want || err != nil && !strings.HasPrefix(err.Error(), path+want) {
			t.Errorf("%q gives %q, %v; want %s", text, got, err, want)
		}
	}
}
