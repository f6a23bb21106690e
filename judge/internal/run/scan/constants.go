package scan

import (
	"math"
	"regexp"
	"strconv"
	"strings"
)

// constants works out arithmetic on numbers, in the notation that most languages share.
type constants struct {
	tokens []string
	named  map[string]float64 // the constants given a name so far
}

func (r *constants) at(i int) string {
	if i < 0 || i >= len(r.tokens) {
		return ""
	}
	return r.tokens[i]
}

type operator struct {
	rank  int
	apply func(a, b float64) float64
}

func shiftLeft(a, b float64) float64 { return a * math.Exp2(b) }
func divide(a, b float64) float64    { return math.Trunc(a / b) }

var operators = map[string]operator{
	"<<":  {1, shiftLeft},
	"shl": {1, shiftLeft},
	">>":  {1, func(a, b float64) float64 { return math.Floor(a / math.Exp2(b)) }},
	"+":   {2, func(a, b float64) float64 { return a + b }},
	"-":   {2, func(a, b float64) float64 { return a - b }},
	"*":   {3, func(a, b float64) float64 { return a * b }},
	"/":   {3, divide},
	"//":  {3, divide},
	"**":  {4, math.Pow},
}

// expression reads the longest constant from token i whose operators rank above a floor.
func (r *constants) expression(i, floor, depth int) (n float64, end int, ok bool) {
	const mostTerms = 8 // with the depth, it keeps the work for each token bounded
	if n, end, ok = r.operand(i, depth); !ok {
		return 0, i, false
	}
	for range mostTerms {
		op := operators[r.at(end)]
		if op.rank <= floor {
			break
		}
		right, after, ok := r.expression(end+1, op.rank, depth+1)
		if !ok {
			break
		}
		n, end = op.apply(n, right), after
	}
	return n, end, true
}

// limitName matches the usual names of a 32-bit integer's ends.
var limitName = regexp.MustCompile(`^(?i:(?:std::|math\.)?(?:(?:INT(?:32)?_|(?:Integer|Int|Int32|i32|numeric_limits<int>)[.:]+)(?:MAX|MIN)(?:_?VALUE)?|(?:Max|Min)Int32))$`)

func (r *constants) operand(i, depth int) (n float64, end int, ok bool) {
	const deepest = 6
	switch word := r.at(i); {
	case word == "" || depth > deepest:
	case word == "-":
		n, end, ok = r.expression(i+1, operators["*"].rank, depth+1)
		return -n, end, ok
	case word == "~":
		n, end, ok = r.operand(i+1, depth+1)
		return -n - 1, end, ok
	case word == "(":
		n, end, ok = r.expression(i+1, 0, depth+1)
		return n, end + 1, ok && r.at(end) == ")"
	case word[0] >= '0' && word[0] <= '9':
		n, ok = number(word)
		return n, i + 1, ok
	case strings.EqualFold(lastPart(word), "pow") && r.at(i+1) == "(":
		base, comma, okBase := r.expression(i+2, 0, depth+1)
		n, end, ok = r.expression(comma+1, 0, depth+1)
		return math.Pow(base, n), end + 1, okBase && ok && r.at(comma) == "," && r.at(end) == ")"
	case limitName.MatchString(word):
		if end = i + 1; r.at(end) == "(" && r.at(end+1) == ")" {
			end += 2
		}
		if strings.Contains(strings.ToLower(word), "max") {
			return math.MaxInt32, end, true
		}
		return math.MinInt32, end, true
	default:
		n, ok = r.named[lastPart(word)]
		return n, i + 1, ok && lastPart(word) == strings.ToUpper(lastPart(word)) // any other name is likely a variable
	}
	return 0, i, false
}

// numeral is a number without the letters that give its type.
var numeral = regexp.MustCompile(`^(?:0[xX][[:xdigit:]]+|0[bBoO]\d+|[\d.]+(?:[eE][+-]?\d+)?)`)

func number(word string) (float64, bool) {
	word = numeral.FindString(strings.NewReplacer("_", "", "'", "").Replace(word))
	if n, err := strconv.ParseUint(word, 0, 64); err == nil {
		return float64(n), true
	}
	n, err := strconv.ParseFloat(word, 64)
	return n, err == nil
}
