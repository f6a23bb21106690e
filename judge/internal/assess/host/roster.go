package host

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"chalkboard/judge/internal/assess/batch"
	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/base/workspace"
)

const (
	maxRoster = 16 << 20
	maxGuests = 100_000
	maxCells  = 2_000_000 // guests times columns
)

// Roster is the people in a file, and how they were read from it.
type Roster struct {
	People  []Person // at least one
	NamedBy []string // the headers of the columns that gave the names
	LeftOut []LeftOut
}

// LeftOut is a row that names no person, such as a title or a total.
type LeftOut struct {
	Line int
	Text string
}

// ReadRoster reads a list with a name on each line, or a CSV file with a header.
func ReadRoster(path string) (*Roster, error) {
	data, err := workspace.ReadFile(path, path, maxRoster)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fault.Input("no such file").At(path, 0)
	} else if err != nil {
		return nil, err
	} else if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return nil, fault.Input("this is a workbook, not a CSV file").At(path, 0).Hintf(`save it as "CSV UTF-8"`)
	}
	t := readTable([]byte(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(workspace.Text(data)))))
	switch {
	case t.broken != nil:
		return nil, fault.Input("%v", t.broken.Err).At(path, t.broken.StartLine)
	case len(t.rows) > maxGuests:
		return nil, fault.Input("it names more than %d guests", maxGuests).At(path, 0)
	case len(t.rows)*t.width > maxCells:
		return nil, fault.Input("it has more than %d cells", maxCells).At(path, 0).Hintf("delete the columns that you do not need")
	}
	r := &rosterReader{rosterTable: t, path: path}
	return r.read()
}

type rosterReader struct {
	rosterTable
	path  string
	named [][]int // the ways to a row's name, the best first: each is the columns to join
}

func (r *rosterReader) read() (*Roster, error) {
	r.chooseNames()
	if len(r.named) == 0 {
		return nil, errNoNames().At(r.path, r.header.line)
	}
	roster := &Roster{}
	others, nameless := r.dropOthers()
	for _, row := range slices.Concat(r.above, others) {
		if text := strings.Join(row.filled(), ", "); !strings.HasPrefix(text, "sep=") { // a spreadsheet's note of its separator
			roster.LeftOut = append(roster.LeftOut, LeftOut{row.line, text})
		}
	}
	if len(r.rows) == 0 && nameless > 0 {
		return nil, fault.Input("a guest needs a name").At(r.path, nameless)
	} else if len(r.rows) == 0 {
		return nil, fault.Input("it names no guest").At(r.path, 0)
	}
	for _, column := range r.named[0] {
		if r.width > 0 {
			roster.NamedBy = append(roster.NamedBy, r.header.at(column))
		}
	}
	var err error
	roster.People, err = r.people()
	return roster, err
}

func errNoNames() *fault.Error {
	return fault.Input("there are several columns, and no header says which has the names").
		Hintf(`head that column "name"; put a name that has a comma in double quotes`)
}

// chooseNames looks at the cells too, since "Student" may head numbers, and "Name" half a name.
func (r *rosterReader) chooseNames() {
	if r.width == 0 || len(r.header.filled()) == 1 {
		r.named = [][]int{{max(len(r.header.cells), 1)}}
		return
	}
	c := r.columns
	hasDigit := func(text string, _ rosterRow) bool { return strings.ContainsFunc(text, unicode.IsDigit) }
	noLetter := func(text string, _ rosterRow) bool { return !strings.ContainsFunc(text, unicode.IsLetter) }
	whole, first, last, number := c[nameColumn], c[firstColumn], c[lastColumn], 0
	if r.mostly(c[personColumn], noLetter) || first+last > 0 && r.mostly(c[personColumn], hasDigit) {
		number, c[idColumn] = c[personColumn], cmp.Or(c[idColumn], c[personColumn])
	} else {
		whole = cmp.Or(whole, c[personColumn])
	}
	holdsHalf := func(text string, row rosterRow) bool {
		half := strings.ToLower(row.at(first + last))
		return len(text) > len(half) && strings.Contains(strings.ToLower(text), half) && strings.ContainsAny(text, " ,")
	}
	if whole > 0 && (first == 0) != (last == 0) && !r.mostly(whole, holdsHalf) {
		whole, first, last = 0, cmp.Or(first, whole), cmp.Or(last, whole)
	}
	for _, way := range [][]int{{whole}, {first, last}, {c[emailColumn]}, {c[loginColumn]}, {number}} {
		// A column that is empty throughout names nobody.
		way = slices.DeleteFunc(way, func(column int) bool { return !r.mostly(column, func(string, rosterRow) bool { return true }) })
		if len(way) > 0 {
			r.named = append(r.named, way)
		}
	}
	if len(r.named) == 0 && whole+first+last+c[emailColumn]+c[loginColumn] > 0 {
		r.named = [][]int{{cmp.Or(whole, first, last, c[emailColumn], c[loginColumn])}}
	}
}

func (r *rosterReader) name(row rosterRow) string {
	for _, way := range r.named {
		var parts []string
		for _, column := range way {
			parts = append(parts, row.at(column))
		}
		if name := strings.TrimSpace(strings.Join(parts, " ")); name != "" {
			return name
		}
	}
	return ""
}

// key tells namesakes apart, or is "".
func (r *rosterReader) key(row rosterRow) string {
	return cmp.Or(row.at(r.columns[emailColumn]), row.at(r.columns[loginColumn]), row.at(r.columns[idColumn]))
}

// dropOthers takes out the rows that name no person. It also returns the line of the first with no name at all.
func (r *rosterReader) dropOthers() (others []rosterRow, nameless int) {
	var people []rosterRow
	formal := r.mostly(r.named[0][0], func(_ string, row rosterRow) bool { return r.key(row) != "" && strings.Contains(r.name(row), " ") })
	for _, row := range r.rows {
		if r.isPerson(row, formal) {
			people = append(people, row)
		} else if others = append(others, row); r.name(row) == "" {
			nameless = cmp.Or(nameless, row.line)
		}
	}
	r.rows = people
	return others, nameless
}

// isPerson errs towards a person: a link too many does less harm than one too few.
// In a formal roster, most people have a full name, and an email or a number.
func (r *rosterReader) isPerson(row rosterRow, formal bool) bool {
	name, filled := r.name(row), row.filled()
	label, hasKey := filled[0], r.key(row) != ""
	switch {
	case strings.Contains(row.at(r.columns[emailColumn]), "@"):
		return true
	case r.width > 1 && slices.Equal(row.cells, r.header.cells): // as where two lists were joined
		return false
	case among(summaries, lettersOf(name)), headCount.MatchString(label):
		return false
	case among(summaries, lettersOf(label)) && lettersOf(name) == "": // "Total" stands in another column
		return false
	case formal && !hasKey && among(mayBeNames, lettersOf(name)):
		return false
	case len(filled) == 1 && (markup.MatchString(label) || len(r.header.cells) > 1 && isRemark(label)):
		return false
	}
	return name != "" || hasKey
}

// isRemark tells a line such as "Exported on 3 May 2025" from a name.
func isRemark(text string) bool {
	words := len(strings.Fields(text))
	return strings.Contains(text, ": ") || words > 2 && strings.ContainsFunc(text, unicode.IsDigit)
}

// kept heads each column that is written beside the name. Those that are not have "".
func (r *rosterReader) kept() []string {
	names, taken := make([]string, r.width), map[string]bool{}
	for i := range names {
		name := strings.Join(strings.Fields(r.header.at(i+1)), " ")
		isName := slices.Equal(r.named[0], []int{i + 1}) && i+1 != r.columns[emailColumn] // a mail merge looks for that header
		if isName || name == "" && !slices.ContainsFunc(r.rows, func(row rosterRow) bool { return row.at(i+1) != "" }) {
			continue
		} else if name == "" || taken[name] {
			name = strings.TrimSpace(fmt.Sprintf("%s column %d", name, i+1))
		}
		names[i], taken[name] = name, true
	}
	return names
}

func (r *rosterReader) people() ([]Person, error) {
	plain := func(row rosterRow) string { return strings.Join(strings.Fields(r.name(row)), " ") }
	people, count, lines, kept := make([]Person, len(r.rows)), map[string]int{}, map[string]int{}, r.kept()
	for _, row := range r.rows {
		count[plain(row)]++
	}
	if bad := checkEncoding(r.header); bad != nil {
		return nil, bad.At(r.path, r.header.line)
	}
	for i, row := range r.rows {
		name := plain(row)
		if key := r.key(row); name != "" && count[name] > 1 && key != "" && key != name {
			name += " (" + key + ")"
		}
		name, bad := CleanName(name)
		switch {
		case r.width == 0 && len(row.cells) > 1:
			bad = errNoNames()
		case r.width > 0 && len(row.cells) > r.width:
			bad = fault.Input("the row has more columns than the header").Hintf("put a name that has a comma in double quotes")
		case strings.Contains(r.name(row), "\n"):
			bad = fault.Input("a name runs over several lines").Hintf("is a closing quote missing?")
		case r.unclosed && slices.ContainsFunc(row.cells, func(cell string) bool { return strings.Contains(cell, "\n") }):
			bad = fault.Input("a cell runs over several lines, and so hides the people on them").Hintf("is a closing quote missing?")
		case bad == nil && lines[name] > 0:
			bad = fault.Input("%q is also on line %d", name, lines[name]).Hintf("two people must not share a link: change one name, or add a column of emails")
		case bad == nil:
			bad = checkEncoding(row)
		}
		if bad != nil {
			return nil, bad.At(r.path, row.line)
		}
		people[i].Name, lines[name] = name, row.line
		for column, header := range kept {
			if header != "" {
				people[i].Columns = append(people[i].Columns, batch.Column{Name: header, Value: row.at(column + 1)})
			}
		}
	}
	return people, nil
}

func checkEncoding(row rosterRow) *fault.Error {
	if i := slices.IndexFunc(row.cells, func(cell string) bool { return !utf8.ValidString(cell) }); i >= 0 {
		return fault.Input("%.40q is not in UTF-8", row.cells[i]).Hintf(`from a spreadsheet, save the file as "CSV UTF-8"`)
	}
	return nil
}
