package host

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"strings"
)

type rosterRow struct {
	line  int
	cells []string // trimmed, without the empty ones at the end
}

func (r rosterRow) filled() (cells []string) {
	for _, cell := range r.cells {
		if cell != "" {
			cells = append(cells, cell)
		}
	}
	return cells
}

// at takes a column's number, from 1. There is nothing at 0.
func (r rosterRow) at(column int) string {
	if column > 0 && column <= len(r.cells) {
		return r.cells[column-1]
	}
	return ""
}

// rosterTable is a file as one separator splits it.
type rosterTable struct {
	header      rosterRow
	width       int                // of the header, with its empty cells; 0 if there is none
	columns     map[columnKind]int // the first of each kind
	above, rows []rosterRow
	broken      *csv.ParseError
	unclosed    bool // some quote has no partner
}

// readTable tries each separator, and takes the one that makes the most sense of the header.
func readTable(text []byte) rosterTable {
	t := splitTable(text, ',')
	for _, separator := range ";\t|" {
		other := splitTable(text, separator)
		wider := len(other.columns) == len(t.columns) && other.width > t.width
		if len(other.columns) > len(t.columns) || wider || t.width == 0 && len(other.rows) > 0 && len(other.rows[len(other.rows)-1].cells) > 1 {
			t = other
		}
	}
	t.unclosed = bytes.Count(text, []byte(`"`))%2 == 1
	return t
}

func splitTable(text []byte, separator rune) (t rosterTable) {
	const titleRows = 20
	reader := csv.NewReader(bytes.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, true, separator != '\t'
	for {
		cells, err := reader.Read()
		if err != nil {
			if !errors.Is(err, io.EOF) {
				t.broken, _ = errors.AsType[*csv.ParseError](err)
			}
			return t
		}
		var row rosterRow
		row.line, _ = reader.FieldPos(0)
		for i := range cells {
			if cells[i] = strings.TrimSpace(cells[i]); cells[i] != "" {
				row.cells = cells[:i+1]
			}
		}
		switch {
		case len(row.cells) == 0:
		case len(t.above)+len(t.rows) >= titleRows || !t.takeHeader(row, len(cells)):
			t.rows = append(t.rows, row)
		}
	}
}

// takeHeader makes a row the header if it reads more like one than any row above it.
func (t *rosterTable) takeHeader(row rosterRow, width int) bool {
	columns := map[columnKind]int{}
	for i, cell := range row.cells {
		if kind := kindOf(cell); kind != otherColumn && columns[kind] == 0 {
			columns[kind] = i + 1
		}
	}
	// In a plain list, a later line that reads "guest" is a guest. A title is set off by a blank line.
	follows := len(t.rows) > 0 && t.rows[len(t.rows)-1].line == row.line-1
	if len(columns) <= len(t.columns) || len(row.cells) == 1 && follows {
		return false
	}
	// Under a header, only a title such as "Name:, Ms Ode" gives way: a person's row may hold a header's word too.
	if t.width > 0 && (len(t.columns) > 1 || len(row.cells) == 1) {
		return false
	} else if t.width > 0 {
		t.above = append(t.above, t.header)
	}
	t.header, t.width, t.columns, t.above, t.rows = row, width, columns, append(t.above, t.rows...), nil
	return true
}

// mostly reports whether something holds for most of the rows that have a text in a column.
func (t *rosterTable) mostly(column int, holds func(text string, row rosterRow) bool) bool {
	balance := 0
	for _, row := range t.rows {
		if text := row.at(column); text != "" && holds(text, row) {
			balance++
		} else if text != "" {
			balance--
		}
	}
	return balance > 0
}
