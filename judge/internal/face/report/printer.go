// Package report shows the engine's events and results, and needs nothing else.
// It runs nothing and decides nothing.
package report

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"github.com/fatih/color"
	"golang.org/x/term"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/base/verdict"
)

// Printer writes text for people, in colour only on a terminal.
type Printer struct {
	io.Writer
	Terminal bool
	Colour   bool
	Width    int
}

// NewPrinter looks at what w is.
func NewPrinter(w io.Writer) *Printer {
	p := &Printer{Writer: w, Width: 100}
	if file, ok := w.(*os.File); ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb" {
		p.Terminal, p.Colour = true, os.Getenv("NO_COLOR") == ""
		if width, _, err := term.GetSize(int(file.Fd())); err == nil && width >= 20 {
			p.Width = width
		}
	}
	return p
}

// Printf writes formatted text. Pass users' text through Safe first.
func (p *Printer) Printf(format string, args ...any) { fmt.Fprintf(p, format, args...) }

// Paint styles a text, if colour is on.
func (p *Printer) Paint(text string, attributes ...color.Attribute) string {
	if !p.Colour || text == "" {
		return text
	}
	style := color.New(attributes...)
	style.EnableColor()
	return style.Sprint(text)
}

// Bold styles a heading.
func (p *Printer) Bold(text string) string { return p.Paint(text, color.Bold) }

// Faint styles what matters less.
func (p *Printer) Faint(text string) string { return p.Paint(text, color.Faint) }

// Verdict returns a verdict's code in its colour, three columns wide.
func (p *Printer) Verdict(v verdict.Verdict) string {
	tint := color.FgYellow
	switch v {
	case verdict.AC:
		tint = color.FgGreen
	case verdict.WA, verdict.RE, verdict.CE:
		tint = color.FgRed
	case verdict.JE:
		tint = color.FgMagenta
	}
	return p.Paint(fmt.Sprintf("%-3s", v), tint, color.Bold)
}

// Error writes what went wrong, and what to do next.
func (p *Printer) Error(err error) { p.fault("error:", color.FgRed, err) }

// Warning is Error for what stops nothing.
func (p *Printer) Warning(err error) { p.fault("warning:", color.FgYellow, err) }

func (p *Printer) fault(label string, tint color.Attribute, err error) {
	p.Printf("%s %s\n", p.Paint(label, tint, color.Bold), SafeLines(err.Error()))
	if hint := fault.HintOf(err); hint != "" {
		p.Printf("%s %s\n", p.Paint("hint:", color.FgCyan), SafeLines(hint))
	}
}

// JSON writes one document.
func JSON(w io.Writer, document any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(document)
}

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
