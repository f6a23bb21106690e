package host

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"io/fs"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"chalkboard/judge/internal/fault"
	"chalkboard/judge/internal/workspace"
)

const (
	maxName   = 200
	maxRoster = 16 << 20
	maxGuests = 100_000
)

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

// columnKind says what a header stands for, by its letters alone.
func columnKind(header string) string {
	word := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, header)
	for kind, words := range map[string]string{
		"name":  "name names fullname displayname student students studentname candidate candidates candidatename guest guests guestname participant participants",
		"first": "firstname givenname forename",
		"last":  "lastname familyname surname",
		"login": "email emails emailaddress mail username login",
	} {
		if slices.Contains(strings.Fields(words), word) {
			return kind
		}
	}
	return ""
}

type rosterRow struct {
	line  int
	cells []string // trimmed, without the empty ones at the end
}

// roster is a file as one separator splits it.
type roster struct {
	rows    []rosterRow    // below the header
	columns map[string]int // by kind
	width   int            // of the header; 0 if there is none
	broken  *csv.ParseError
}

func splitRoster(text []byte, separator rune) (r roster) {
	reader := csv.NewReader(bytes.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, true, separator != '\t'
	for {
		cells, err := reader.Read()
		if err != nil {
			if !errors.Is(err, io.EOF) {
				r.broken, _ = errors.AsType[*csv.ParseError](err)
			}
			return r
		}
		line, _ := reader.FieldPos(0)
		columns, width := map[string]int{}, 0
		for i := range cells {
			if cells[i] = strings.TrimSpace(cells[i]); cells[i] != "" {
				width = i + 1
			}
			const titleRows = 20
			if r.width == 0 && len(r.rows) < titleRows {
				if kind := columnKind(cells[i]); kind != "" {
					columns[kind] = cmp.Or(columns[kind], i+1)
				}
			}
		}
		// In a plain list, a later line that reads "guest" is a guest. A title is set off by a blank line.
		if follows := len(r.rows) > 0 && r.rows[len(r.rows)-1].line == line-1; len(columns) > 0 && (width > 1 || !follows) {
			r = roster{columns: columns, width: len(cells)}
		} else if width > 0 {
			r.rows = append(r.rows, rosterRow{line, cells[:width]})
		}
	}
}

func (r roster) cell(row rosterRow, kind string) string {
	if at := r.columns[kind]; at > 0 && at <= len(row.cells) {
		return row.cells[at-1]
	}
	return ""
}

func (r roster) name(row rosterRow) string {
	if r.width == 0 {
		return row.cells[0]
	}
	return cmp.Or(r.cell(row, "name"), strings.TrimSpace(r.cell(row, "first")+" "+r.cell(row, "last")), r.cell(row, "login"))
}

// ReadRoster reads guests' names from a list with one on each line, or from a
// CSV file with a header. Namesakes are told apart by their email.
func ReadRoster(path string) ([]string, error) {
	data, err := workspace.ReadFile(path, path, maxRoster)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fault.Input("no such file").At(path, 0)
	} else if err != nil {
		return nil, err
	} else if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return nil, fault.Input("this is a workbook, not a CSV file").At(path, 0).Hintf(`save it as "CSV UTF-8"`)
	}
	text := []byte(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(workspace.Text(data))))
	r := splitRoster(text, ',')
	for _, separator := range ";\t|" {
		other := splitRoster(text, separator)
		if other.width > r.width || r.width == 0 && len(other.rows) > 0 && len(other.rows[len(other.rows)-1].cells) > 1 {
			r = other
		}
	}
	switch {
	case r.broken != nil:
		return nil, fault.Input("%v", r.broken.Err).At(path, r.broken.StartLine)
	case len(r.rows) == 0:
		return nil, fault.Input("it names no guest").At(path, 0)
	case len(r.rows) > maxGuests:
		return nil, fault.Input("it names more than %d guests", maxGuests).At(path, 0)
	}
	return r.names(path)
}

func (r roster) names(path string) ([]string, error) {
	names, count, lines := make([]string, len(r.rows)), map[string]int{}, map[string]int{}
	for _, row := range r.rows {
		count[r.name(row)]++
	}
	for i, row := range r.rows {
		name := r.name(row)
		if login := r.cell(row, "login"); count[name] > 1 && login != "" && login != name {
			name += " (" + login + ")"
		}
		name, bad := CleanName(name)
		switch {
		case r.width == 0 && len(row.cells) > 1:
			bad = fault.Input("there are several columns, and no header says which has the names").Hintf(`head that column "name"; put a name that has a comma in double quotes`)
		case r.width > 0 && len(row.cells) > r.width:
			bad = fault.Input("the row has more columns than the header").Hintf("put a name that has a comma in double quotes")
		case strings.Count(r.name(row), "\n") > 0:
			bad = fault.Input("a name runs over several lines").Hintf("is a closing quote missing?")
		case bad == nil && lines[name] > 0:
			bad = fault.Input("%q is also on line %d", name, lines[name]).Hintf("two people must not share a link: change one name, or add a column of emails")
		}
		if bad != nil {
			return nil, bad.At(path, row.line)
		}
		names[i], lines[name] = name, row.line
	}
	return names, nil
}
