package driver

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"chalkboard/judge/internal/value"
)

func pythonDialect() *dialect {
	return &dialect{
		name: "python",
		reserved: "and as assert async await break class continue def del elif else except finally for from global " +
			"if import in is lambda nonlocal not or pass raise return self try while with yield",
		scalars:  [...]string{"None", "int", "int", "float", "bool", "str", "str", "Optional[ListNode]", "Optional[TreeNode]"},
		array:    func(_ value.Type, elem string) string { return "List[" + elem + "]" },
		input:    `(?:^|[^.\w])(?:raw_)?input\s*\(|\b(?:stdin|__stdin__|fileinput)\b|\b(?:open|fdopen|os\.read|FileIO)\s*\(\s*0|\biter\s*\(\s*input\b`,
		pause:    `(?m)[\w)'"][ \t\r]*\n\s*(input\([^()\n]*\))\s*\z`,
		hasEntry: pythonHasEntry,
		outline:  pythonOutline,
		wrap:     pythonWrap,
	}
}

// pythonHasEntry looks for a top-level statement that does more than define
// things: a keyword that runs a block, a call, or an assignment of what is read.
// In a file with no function or class, any statement but an import will do.
func pythonHasEntry(s *source) bool {
	if !s.has(`\b(?:def|class|lambda)\b`) {
		return len(s.find(`(?m)^\S`)) > len(s.find(`(?m)^(?:import|from)\b[^;\n]*$`))
	}
	const statement = `(?m)^(?:(?:if|for|while|with|try|raise|assert)\b|[\w.]+\s*[(\[]|[\[(]|[^\s@].*\b(?:input|read|readline|readlines|open)\s*\(|import\b.*;)`
	return slices.ContainsFunc(s.find(statement), func(m []int) bool {
		line := string(s.code[m[0]:m[1]])
		return !strings.HasPrefix(line, "def ") && !strings.Contains(line, "setrecursionlimit")
	})
}

func pythonOutline(s *source) []definition {
	type block struct {
		indent int
		class  string // "" for a function
	}
	var (
		found  []definition
		open   []block
		parens int
		offset int
	)
	header := regexp.MustCompile(`^(?:(?:async\s+)?def\s+(\w+)|class\s+(\w+)|(\w+)\s*=[^=])`)
	for line := range strings.Lines(string(s.code)) {
		at, continued := offset, parens > 0
		offset += len(line)
		parens += strings.Count(line, "(") - strings.Count(line, ")")
		statement := strings.TrimLeft(line, " \t")
		if continued || strings.TrimSpace(statement) == "" {
			continue
		}
		indent := len(line) - len(statement)
		open = slices.DeleteFunc(open, func(b block) bool { return b.indent >= indent })
		m := header.FindStringSubmatch(statement)
		if m == nil {
			continue
		}
		def := definition{name: m[1] + m[2] + m[3], at: at, isType: m[2] != ""}
		if len(open) == 1 {
			def.owner = open[0].class
		}
		if len(open) == 0 || def.owner != "" {
			found = append(found, def)
		}
		if m[3] == "" {
			open = append(open, block{indent, m[2]})
		}
	}
	return found
}

func pythonWrap(p *plan, s *source) (Sources, error) {
	// The driver imports only what the solution names, to start quickly.
	names := map[string]bool{}
	for _, m := range s.find(`(\.\s*|\bdef\s+)?\b([A-Za-z_]\w*)`) {
		if m[2] < 0 {
			names[string(s.code[m[4]:m[5]])] = true
		}
	}
	p.Names = slices.Sorted(maps.Keys(names))
	embedded := []string{"chalkboard_driver.py", "chalkboard_values.py", "chalkboard_names.py"}
	if s.has(`\bsortedcontainers\b|\bSorted(?:List|Set|Dict)\b`) {
		embedded = append(embedded, "chalkboard_sorted.py")
	}
	return p.sources(File{Path: "solution.py", Data: s.text}, "chalkboard_main.py", embedded...)
}
