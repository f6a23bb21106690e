package driver

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"strconv"
	"strings"

	"chalkboard/judge/internal/value"
)

// goPackages are imported for a solution that uses them and does not say so.
const goPackages = "bufio bytes cmp container/heap container/list container/ring errors fmt hash/fnv index/suffixarray " +
	"io iter log maps math math/big math/bits math/cmplx math/rand os reflect regexp runtime runtime/debug slices sort " +
	"strconv strings sync sync/atomic time unicode unicode/utf8 unsafe"

func goDialect() *dialect {
	return &dialect{
		name: "go",
		reserved: "break case chan const continue default defer else fallthrough for func go goto if import interface " +
			"map package panic range return select struct switch this type var",
		scalars: [...]string{"", "int", "int64", "float64", "bool", "byte", "string", "*ListNode", "*TreeNode"},
		array:   func(_ value.Type, elem string) string { return "[]" + elem },
		spell: func(class, name string) string {
			switch {
			case class == "":
				return name
			case name == "":
				return "Constructor"
			}
			return upperFirst(name)
		},
		input:    `\b(?:Stdin|stdin)\b|(?:\bfmt\.|[^.\w])Scan(?:f|ln)?\s*\(|\b(?:syscall\.Read|NewFile)\s*\(\s*0`,
		hasEntry: entryMatching(`\bfunc\s+main\s*\(`),
		outline:  goOutline,
		wrap:     goWrap,
	}
}

func goOutline(s *source) []definition {
	var found []definition
	const pattern = `\bfunc\s*\(\s*(?:\w+\s+)?\*?\s*(\w+)\s*\)\s*(\w+)\s*\(|\bfunc\s+(\w+)|\b(\w+)\s+struct\b|(?m:^)var\s+(\w+)`
	for _, m := range s.find(pattern) {
		name, at := group(s.code, m)
		def := definition{name: name, at: at}
		if m[2] >= 0 {
			def = definition{name: string(s.code[m[4]:m[5]]), owner: name, at: m[4]}
		}
		found = append(found, def)
	}
	return found
}

func goWrap(p *plan, s *source) (Sources, error) {
	s.overwrite(`\A\s*(package\s+\w+[ \t]*;?)`, "")
	s.overwrite(`\bfunc\s+(main)\s*\(`, "_")
	own := File{Path: "solution.go", Data: s.with(goImports(s)...)}
	return p.sources(own, "chalkboard_main.go", "chalkboard_driver.go.txt")
}

// goImports adds the package clause and the imports that are missing, and
// disarms those that are not used.
func goImports(s *source) []insertion {
	const clause = "package main;"
	// The directive gives the first line its columns back.
	const restart = "/*line :1:1*/"
	file, err := parser.ParseFile(token.NewFileSet(), "", clause+string(s.text), 0)
	if err != nil {
		return []insertion{{0, clause + restart}} // the compiler will say what is wrong
	}
	used := map[string]bool{}
	ast.Inspect(file, func(n ast.Node) bool {
		if sel, ok := n.(*ast.SelectorExpr); ok {
			if id, ok := sel.X.(*ast.Ident); ok && id.Obj == nil {
				used[id.Name] = true
			}
		}
		return true
	})
	var edits []insertion
	for _, spec := range file.Imports {
		target, _ := strconv.Unquote(spec.Path.Value) // it parsed
		name := path.Base(strings.TrimSuffix(target, "/v2"))
		if spec.Name != nil {
			name = spec.Name.Name
		} else if !used[name] {
			edits = append(edits, insertion{int(spec.Pos()-file.FileStart) - len(clause), "_ "})
		}
		delete(used, name)
	}
	prelude := clause
	for _, target := range strings.Fields(goPackages) {
		if used[path.Base(target)] {
			prelude += fmt.Sprintf("import %q;", target)
		}
	}
	return append(edits, insertion{0, prelude + restart})
}
