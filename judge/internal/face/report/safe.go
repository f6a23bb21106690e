package report

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Safe escapes whatever a terminal would act on or hide, line breaks included.
func Safe(text string) string { return escape(text, "") }

// SafeLines is Safe for a text that keeps its lines and tabs.
func SafeLines(text string) string { return escape(strings.ReplaceAll(text, "\r\n", "\n"), "\n\t") }

func escape(text, keep string) string {
	var safe strings.Builder
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		if r == utf8.RuneError && size == 1 || !unicode.IsPrint(r) && !strings.ContainsRune(keep, r) {
			quoted := strconv.Quote(text[:size])
			safe.WriteString(quoted[1 : len(quoted)-1])
		} else {
			safe.WriteString(text[:size])
		}
		text = text[size:]
	}
	return safe.String()
}

// Shorten cuts a line to a number of characters.
func Shorten(line string, width int) string {
	if utf8.RuneCountInString(line) <= width {
		return line
	}
	return string([]rune(line)[:max(width-1, 0)]) + "…"
}
