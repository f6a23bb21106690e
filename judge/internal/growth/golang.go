package growth

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strings"
)

// goCharge names the probe's function that charges for a library call by its
// first argument. A call that takes a function of the user's needs none.
func goCharge(name string) string {
	for charge, names := range map[string]string{
		"cb_sorts":  "sort.Ints sort.Strings sort.Float64s slices.Sort",
		"cb_halves": "sort.SearchInts sort.SearchStrings sort.SearchFloat64s slices.BinarySearch",
		"cb_walks": "slices.Contains slices.Index slices.Min slices.Max slices.Reverse slices.Clone slices.Equal slices.Compact " +
			"maps.Clone maps.Keys maps.Values strings.Contains strings.ContainsRune strings.Count strings.Split strings.Fields " +
			"strings.Join strings.ReplaceAll strings.ToLower strings.ToUpper clear",
	} {
		if slices.Contains(strings.Fields(names), name) {
			return charge
		}
	}
	return ""
}

// countGo rewrites a Go file to count its loop rounds, its calls and its
// library calls. Every line keeps its number.
func countGo(source []byte) ([]byte, error) {
	file, err := parser.ParseFile(token.NewFileSet(), "", source, 0)
	if err != nil {
		return nil, err
	}
	var edits []insertion
	insert := func(at token.Pos, text string) { edits = append(edits, insertion{int(at - file.FileStart), text}) }
	wrap := func(function string, x ast.Expr) {
		insert(x.Pos(), function+"(")
		insert(x.End(), ")")
	}
	const enter = "cb_enter(); defer cb_leave();"
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			if node.Name.Name == "main" && node.Recv == nil {
				insert(node.Body.Lbrace+1, "cb_begin(); defer cb_end();")
			} else if node.Body != nil {
				insert(node.Body.Lbrace+1, enter)
			}
		case *ast.FuncLit:
			insert(node.Body.Lbrace+1, enter)
		case *ast.ForStmt:
			insert(node.Body.Lbrace+1, "cb_tick();")
		case *ast.RangeStmt:
			insert(node.Body.Lbrace+1, "cb_tick();")
		case *ast.BranchStmt:
			if node.Tok == token.GOTO {
				insert(node.Pos(), "cb_tick();")
			}
		case *ast.CallExpr:
			switch name := goCallee(node.Fun); {
			case len(node.Args) == 0:
			case name == "copy":
				wrap("cb_counted", node)
			case name == "make":
				wrap("cb_makes", node)
			case name == "append" && node.Ellipsis.IsValid():
				wrap("cb_walks", node.Args[1])
			case name == "os.Exit":
				wrap("cb_exit", node.Args[0])
			case goCharge(name) != "":
				wrap(goCharge(name), node.Args[0])
			}
		}
		return true
	})
	return apply(source, edits), nil
}

// goCallee names a built-in or a package's function, and nothing that the file declares.
func goCallee(function ast.Expr) string {
	suffix := ""
	if selector, ok := function.(*ast.SelectorExpr); ok {
		function, suffix = selector.X, "."+selector.Sel.Name
	}
	if id, ok := function.(*ast.Ident); ok && id.Obj == nil {
		return id.Name + suffix
	}
	return ""
}

type insertion struct {
	at   int
	text string
}

func apply(source []byte, edits []insertion) []byte {
	slices.SortStableFunc(edits, func(a, b insertion) int { return cmp.Compare(a.at, b.at) })
	var out []byte
	done := 0
	for _, edit := range edits {
		out = append(append(out, source[done:edit.at]...), edit.text...)
		done = edit.at
	}
	return append(out, source[done:]...)
}
