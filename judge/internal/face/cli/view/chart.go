package view

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"chalkboard/judge/internal/spec/curve"
)

const labelWidth = 7

// chart draws curves in text, on logarithmic axes, where a power is a straight line.
type chart struct {
	width, height int
	curves        []series
	x, y          axis
}

type series struct {
	points     []curve.Point
	mark, line string
}

type axis struct{ low, high float64 }

func (a *axis) hold(value float64) {
	if value > 0 {
		a.low, a.high = min(a.low, value), max(a.high, value)
	}
}

// place returns where a value lies, from 0 to 1. Zero lies at the bottom.
func (a *axis) place(value float64) float64 {
	return math.Log(max(value, a.low)/a.low) / math.Log(a.high/a.low)
}

func (a *axis) value(place float64) float64 { return a.low * math.Pow(a.high/a.low, place) }

func newChart(width, height int) *chart {
	return &chart{width: width, height: height, x: axis{low: math.Inf(1)}, y: axis{low: math.Inf(1)}}
}

// add puts a curve in front of those added before.
func (c *chart) add(points []curve.Point, mark, line string) {
	c.curves = append(c.curves, series{points, mark, line})
	for _, p := range points {
		c.x.hold(float64(p.Size))
		c.y.hold(p.Value)
	}
}

func (c *chart) draw() string {
	if c.y.high == 0 {
		c.y.low = 1
	}
	c.x.high, c.y.high = max(c.x.high, 2*c.x.low), max(c.y.high, 10*c.y.low) // a flat curve looks flat
	var text strings.Builder
	for row, cells := range slices.Backward(c.cells()) {
		label, edge := "", "│"
		if row == 0 || row == c.height-1 || row == c.height/2 {
			label, edge = short(c.y.value(float64(row)/float64(c.height-1))), "┤"
		}
		fmt.Fprintf(&text, "%*s %s%s\n", labelWidth, label, edge, strings.TrimRight(strings.Join(cells, ""), " "))
	}
	left, right := humanize.Comma(int64(c.x.low)), humanize.Comma(int64(c.x.high))
	fmt.Fprintf(&text, "%*s └%s\n", labelWidth, "", strings.Repeat("─", c.width))
	fmt.Fprintf(&text, "%*s  %s %*s\n", labelWidth, "", left, max(c.width-len(left)-1, 0), right)
	return text.String()
}

// cells returns the rows from the bottom up.
func (c *chart) cells() [][]string {
	rows := make([][]string, c.height)
	for i := range rows {
		rows[i] = slices.Repeat([]string{" "}, c.width)
	}
	locate := func(p curve.Point) (column int, row float64) {
		return int(math.Round(c.x.place(float64(p.Size)) * float64(c.width-1))), c.y.place(p.Value) * float64(c.height-1)
	}
	for _, series := range c.curves {
		for i := 1; i < len(series.points); i++ {
			from, low := locate(series.points[i-1])
			to, high := locate(series.points[i])
			for column := from + 1; column < to; column++ {
				rows[int(math.Round(low+(high-low)*float64(column-from)/float64(to-from)))][column] = series.line
			}
		}
	}
	for _, series := range c.curves {
		for _, p := range series.points {
			column, row := locate(p)
			rows[int(math.Round(row))][column] = series.mark
		}
	}
	return rows
}

// short words a number with two digits, such as 1.5k.
func short(value float64) string {
	value, _ = strconv.ParseFloat(strconv.FormatFloat(value, 'e', 1, 64), 64) // it was just formatted
	if value < 1000 {
		return humanize.Ftoa(value)
	}
	return strings.ReplaceAll(humanize.SIWithDigits(value, 1, ""), " ", "")
}
