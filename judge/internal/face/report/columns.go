package report

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// Columns lines up rows of plain cells. align has an l or an r for each column.
func Columns(rows [][]string, align string) []string {
	widths := make([]int, len(align))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	lines := make([]string, len(rows))
	for n, row := range rows {
		var cells []string
		for i, cell := range row {
			if width := widths[i]; width > 0 && align[i] == 'r' {
				cells = append(cells, fmt.Sprintf("%*s", width, cell))
			} else if width > 0 {
				cells = append(cells, fmt.Sprintf("%-*s", width, cell))
			}
		}
		lines[n] = strings.TrimRight(strings.Join(cells, "  "), " ")
	}
	return lines
}

// Headed writes rows under a faint first one. paint, if any, styles each other line.
func (p *Printer) Headed(rows [][]string, align string, paint func(i int, line string) string) {
	for i, line := range Columns(rows, align) {
		if i == 0 {
			line = p.Faint(line)
		} else if paint != nil {
			line = paint(i-1, line)
		}
		p.Printf("%s\n", line)
	}
}
