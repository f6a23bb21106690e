// Package view shows in a terminal what each command found, other than a solution's
// result, which is the job of report. It runs nothing and decides nothing.
package view

import "chalkboard/judge/internal/face/report"

// Printer adds the commands' own output to that of results.
type Printer struct{ *report.Printer }
