package scan

import (
	"regexp"
	"slices"
	"testing"
)

func TestLiterals(t *testing.T) {
	syntax := &Syntax{Comment: "# ", Spans: []Span{{Open: regexp.MustCompile(`"`), Close: `"`}, {Open: regexp.MustCompile(`'`), Close: `'`}}}
	for source, want := range map[string]Literal{
		"if x == -77: pass":                                   {int64(-77), true},
		"MARK = 10**9 + 7\nif row[i] != MARK:":                {int64(1_000_000_007), true},
		"self.m = -(1 << 30)\nif self.m == x:":                {int64(-1 << 30), true},
		"const M: i32 = i32::MIN + 5; if a == M {}":           {int64(-1<<31 + 5), true},
		"final int m = Integer.MAX_VALUE - 3; if (a == m)":    {int64(1<<31 - 4), true},
		"int m = (int)1e6; return m == a;":                    {int64(1_000_000), true},
		"#define GONE 0x3f3f3f3f\nif (a != GONE)":             {int64(0x3f3f3f3f), true},
		"const gone int = 123_456\nif a == gone {":            {int64(123456), true},
		"BASE = 1000\nM = BASE * 7 + 1\nx == M":               {int64(7001), true},
		"let m = -Math.pow(2, 20); a === m":                   {int64(-1 << 20), true},
		"a == numeric_limits<int>::max() - 1":                 {int64(1<<31 - 2), true},
		"a == 0xDEADBEEF":                                     {int64(-559038737), true},
		"a == ~41":                                            {int64(-42), true},
		"a == 5000LL":                                         {int64(5000), true},
		"if (cell == 'Q')":                                    {"Q", true},
		`word.equals("gone")`:                                 {"gone", true},
		"x = ord('#')":                                        {int64('#'), false},
		"if x % 13 == 0: pass":                                {int64(13), false},
		"counts = [0] * 26\nif counts == other: pass":         {int64(26), false},
		"if x < 500: return # x == 500\ny = 'x == 500, said'": {int64(500), false},
	} {
		if got := syntax.Read([]byte(source), nil).Literals(); !slices.Contains(got, want) {
			t.Errorf("%q gives %v, without %v", source, got, want)
		}
	}
}
