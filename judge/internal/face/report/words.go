package report

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"chalkboard/judge/internal/engine"
)

// Count words a number of things, as "1 case" or "2 cases".
func Count(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}

// caseName quotes a case's name, which may be a phrase that would run into the sentence around it.
func caseName(name string) string { return `"` + Safe(name) + `"` }

// Time words a time with about three digits.
func Time(ms engine.Millis) string {
	switch {
	case ms >= 1000:
		return fmt.Sprintf("%.2f s", ms/1000)
	case ms >= 100:
		return fmt.Sprintf("%.0f ms", ms)
	}
	return fmt.Sprintf("%.1f ms", ms)
}

// Clock words a time as a stopwatch shows it.
func Clock(d time.Duration) string {
	seconds := int(max(d, 0).Seconds())
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Day words the day of a review, which may be overdue.
func Day(at, now time.Time) string {
	midnight := func(t time.Time) time.Time {
		year, month, day := t.In(now.Location()).Date()
		return time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	}
	switch days := int(math.Round(midnight(at).Sub(midnight(now)).Hours() / 24)); {
	case days < 0:
		return Count(-days, "day") + " ago"
	case days == 0:
		return "today"
	case days == 1:
		return "tomorrow"
	default:
		return "in " + Count(days, "day")
	}
}

// Memory words a size in KiB.
func Memory(kib int64) string {
	if kib == 0 {
		return "-"
	}
	return fmt.Sprintf("%.1f MiB", float64(kib)/1024)
}

func limitSize(kib int64) string { return humanize.IBytes(uint64(kib) << 10) }

// short words a number with two digits, such as 1.5k.
func short(value float64) string {
	value, _ = strconv.ParseFloat(strconv.FormatFloat(value, 'e', 1, 64), 64) // it was just formatted
	if value < 1000 {
		return humanize.Ftoa(value)
	}
	return strings.ReplaceAll(humanize.SIWithDigits(value, 1, ""), " ", "")
}

// longNumber groups decimal digits, or keeps the first three of too many.
func longNumber(digits string) string {
	if len(digits) > 24 {
		return fmt.Sprintf("%s.%s × 10^%d", digits[:1], digits[1:3], len(digits)-1)
	}
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

func unlessZero(format string, n int) string {
	if n == 0 {
		return ""
	}
	return fmt.Sprintf(format, n)
}
