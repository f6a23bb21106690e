package driver_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"chalkboard/judge/internal/driver"
	"chalkboard/judge/internal/value"
)

// samples holds JSON values of each type that every language can represent.
var samples = map[string]string{
	"int":    `0 -1 2147483647 -2147483648`,
	"long":   `0 4294967296 9007199254740991 -9007199254740991`,
	"double": `0 2 -0.1 0.30000000000000004 1e21 1.7976931348623157e308 5e-324`,
	"bool":   `true false`,
	"char":   `"a" " " "\"" "\\" "\n" "," "]" "é" "\u0000"`,
	"string": `"" "a, [b]" "null" "\"\\\/\b\f\n\r\t" "\\n\\u0041" "\u0001\u007f" "é漢😀" "\u2028\u0085" "%s${x}"`,

	"ListNode": `[] [7] [1,-2147483648,2147483647]`,
	"TreeNode": `[] [0] [1,null,2,3] [1,2,3,null,4,null,5,6]`,
}

// An echo is one type with the values to send through it.
type echo struct {
	value.Type
	values []string
}

func echoes(t *testing.T, id string) []echo {
	var all []echo
	for _, leaf := range []string{"int", "long", "double", "bool", "char", "string", "ListNode", "TreeNode"} {
		var values []string
		for _, v := range parse(t, samples[leaf]) {
			values = append(values, value.Format(v))
		}
		switch {
		case leaf == "long" && id != "javascript": // whose numbers are doubles
			values = append(values, fmt.Sprint(int64(math.MaxInt64)), fmt.Sprint(int64(math.MinInt64)))
		case leaf == "string": // with escapes that Format does not use
			values = append(values, `"\u00e9\u6f22\ud83d\ude00"`, `"\/\b\f"`)
			if id != "c" { // whose strings end there
				values = append(values, `"a\u0000b"`)
			}
		}
		row := "[" + strings.Join(values, ",") + "]"
		rows, grids := []string{"[]", row}, []string{"[]", "[[]]", "[" + row + ",[]," + row + "]"}
		shapes := [][]string{append([]string{"%s"}, values...), append([]string{"%s[]"}, rows...), append([]string{"%s[][]"}, grids...)}
		if id == "java" {
			shapes = append(shapes, append([]string{"List<%s>"}, rows...), append([]string{"List<List<%s>>"}, grids...),
				append([]string{"List<%s[]>"}, grids...), append([]string{"List<%s>[]"}, grids...))
		}
		if id != "c" && leaf == "int" {
			shapes = append(shapes, []string{"%s[][][]", "[" + strings.Join(grids, ",") + "]"})
		}
		for _, shape := range shapes {
			typ, err := value.ParseType(fmt.Sprintf(shape[0], leaf))
			if err != nil {
				t.Fatal(err)
			}
			all = append(all, echo{typ, shape[1:]})
		}
	}
	return all
}

func parse(t *testing.T, text string) []any {
	t.Helper()
	values, err := value.ParseAll(text)
	if err != nil {
		t.Fatalf("%v in %.300q", err, text)
	}
	return values
}

// echoSolution fills in a starter so that each method returns its argument.
func echoSolution(t *testing.T, id string, sig *value.Signature) string {
	source, err := driver.Starter(id, sig)
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range sig.Methods {
		body := map[string]string{"go": "return x", "python": "return x", "rust": "x"}[id]
		if body == "" {
			body = "return x;"
		}
		if id == "c" {
			body = []string{"", "*retSize = xSize;", "*retSize = xSize; *retColSize = xColSize;"}[strings.Count(m.Returns.String(), "[")] + body
		}
		source = strings.Replace(source, map[string]string{
			"c":          "abort();",
			"cpp":        `throw logic_error("not implemented");`,
			"go":         `panic("not implemented")`,
			"python":     "raise NotImplementedError",
			"java":       `throw new UnsupportedOperationException("not implemented");`,
			"javascript": `throw new Error("not implemented");`,
			"rust":       "todo!()",
		}[id], body, 1)
	}
	return source
}

func TestEveryTypeComesBackAsItWent(t *testing.T) {
	eachLanguage(t, func(t *testing.T, id string) {
		sig, all := &value.Signature{Class: "Echo"}, echoes(t, id)
		method := map[string]string{}
		for i, e := range all {
			method[e.String()] = fmt.Sprint("echo", i)
			sig.Methods = append(sig.Methods, value.Method{Name: method[e.String()], Params: []value.Param{{Name: "x", Type: e.Type}}, Returns: e.Type})
		}
		program, err := build(t, id, echoSolution(t, id, sig), sig)
		if err != nil {
			t.Fatal(err)
		}
		check := func(name string, all ...echo) {
			calls, args, sent := []string{`"Echo"`}, []string{"[]"}, []string{"null"}
			for _, e := range all {
				for _, v := range e.values {
					calls, args, sent = append(calls, `"`+method[e.String()]+`"`), append(args, "["+v+"]"), append(sent, v)
				}
			}
			input := "[" + strings.Join(calls, ",") + "]\n[" + strings.Join(args, ",") + "]\n"
			r := run(t, program, input)
			if r.failed || strings.HasPrefix(r.stdout, "!") {
				t.Fatalf("%s: %.300s\n%.2000s", name, r.stdout, r.stderr)
			}
			results := func(text string) []any {
				v, err := sig.ParseResult(input, text)
				if err != nil {
					t.Fatalf("%s: %v", name, err)
				}
				return v.([]any)
			}
			got, want := results(r.stdout), results("["+strings.Join(sent, ",")+"]")
			if len(got) != len(want) {
				t.Fatalf("%s: %d results for %d calls", name, len(got), len(want))
			}
			for i := range want {
				if value.Compare(got[i], want[i]) != 0 {
					t.Fatalf("%s: sent %.200s to %s, got %.200s", name, sent[i], calls[i], value.Format(got[i]))
				}
			}
		}
		check("samples", all...)

		large := func(name string, values ...string) echo {
			return echo{all[slices.IndexFunc(all, func(e echo) bool { return e.String() == name })].Type, values}
		}
		repeat := func(item string, n int) string { return "[" + strings.Repeat(item+",", n) + "1]" }
		check("large values",
			large("int", slices.Repeat([]string{"-5"}, 200_000)...),
			large("int[]", repeat("-1000000000", 200_000)),
			large("string", `"`+strings.Repeat(`é\n`, 100_000)+`"`),
			large("ListNode", repeat("3", 100_000)),
			large("TreeNode", repeat("3,null", 100_000)))
	})
}
