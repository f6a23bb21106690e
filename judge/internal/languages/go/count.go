package golang

import (
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strings"

	"chalkboard/judge/internal/run/scan"
)

// charge names the probe's function that charges for a library call by its
// first argument. A call that takes a function of the user's needs none.
func charge(name string) string {
	for function, names := range map[string]string{
		"cb_sorts":  "sort.Ints sort.Strings sort.Float64s slices.Sort",
		"cb_halves": "sort.SearchInts sort.SearchStrings sort.SearchFloat64s slices.BinarySearch",
		"cb_reads":  "slices.Contains slices.Index slices.Min slices.Max slices.Reverse slices.Compact maps.Clone maps.Keys maps.Values",
		"cb_walks": "slices.Clone slices.Equal strings.Contains strings.ContainsRune strings.Count strings.Split strings.Fields " +
			"strings.Join strings.ReplaceAll strings.ToLower strings.ToUpper clear",
	} {
		if slices.Contains(strings.Fields(names), name) {
			return function
		}
	}
	return ""
}

// count rewrites a Go file to count its loop rounds, its calls and its
// library calls. Every line keeps its number.
func count(s *scan.Source) error {
	file, err := parser.ParseFile(token.NewFileSet(), "", s.Text, 0)
	if err != nil {
		return err
	}
	insert := func(at token.Pos, text string) { s.Insert(int(at-file.FileStart), text) }
	wrap := func(function string, x ast.Expr) {
		s.Around(function, int(x.Pos()-file.FileStart), int(x.End()-file.FileStart))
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
		case *ast.BlockStmt:
			for _, statement := range node.List {
				if name := summed(statement); name != "" {
					insert(statement.End(), "; cb_joined("+name+")")
				}
			}
		case *ast.BranchStmt:
			if node.Tok == token.GOTO {
				insert(node.Pos(), "cb_tick();")
			}
		case *ast.CallExpr:
			switch name := callee(node.Fun); {
			case len(node.Args) == 0:
			case name == "copy":
				wrap("cb_counted", node)
			case name == "make":
				wrap("cb_makes", node)
			case name == "append" && node.Ellipsis.IsValid():
				wrap("cb_walks", node.Args[1])
			case name == "os.Exit":
				wrap("cb_exit", node.Args[0])
			case charge(name) != "":
				wrap(charge(name), node.Args[0])
			}
		}
		return true
	})
	return nil
}

// summed names the variable that a statement sets to a sum, which may be of strings.
func summed(statement ast.Stmt) string {
	assign, ok := statement.(*ast.AssignStmt)
	if !ok {
		return ""
	}
	sum, _ := assign.Rhs[0].(*ast.BinaryExpr)
	if id, ok := assign.Lhs[0].(*ast.Ident); ok && id.Name != "_" && (assign.Tok == token.ADD_ASSIGN || sum != nil && sum.Op == token.ADD) {
		return id.Name
	}
	return ""
}

// callee names a built-in or a package's function, and nothing that the file declares.
func callee(function ast.Expr) string {
	suffix := ""
	if selector, ok := function.(*ast.SelectorExpr); ok {
		function, suffix = selector.X, "."+selector.Sel.Name
	}
	if id, ok := function.(*ast.Ident); ok && id.Obj == nil {
		return id.Name + suffix
	}
	return ""
}
