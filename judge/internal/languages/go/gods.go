package golang

import (
	"archive/zip"
	"bytes"
	"go/ast"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"chalkboard/judge/internal/run/lang"
)

// gods is the one module that LeetCode offers. support/gods.zip holds the two versions
// that go.mod names, with their licences, so that no solution needs the network.
const (
	gods        = "github.com/emirpasic/gods/"
	genericGods = gods + "v2/"
)

// godsPackages are imported for a solution that uses them and does not say so.
const godsPackages = "lists/arraylist lists/doublylinkedlist lists/singlylinkedlist maps/hashbidimap maps/hashmap maps/linkedhashmap " +
	"maps/treebidimap maps/treemap queues/arrayqueue queues/circularbuffer queues/linkedlistqueue queues/priorityqueue sets/hashset " +
	"sets/linkedhashset sets/treeset stacks/arraystack stacks/linkedliststack trees/avltree trees/binaryheap trees/btree trees/redblacktree utils"

// isGods reports whether an import names a package of either version.
func isGods(pkg string) bool {
	name, ok := strings.CutPrefix(pkg, genericGods)
	if !ok {
		name, ok = strings.CutPrefix(pkg, gods)
	}
	return ok && slices.Contains(strings.Fields(godsPackages+" containers lists maps queues sets stacks trees"), name)
}

// godsOf picks the version for a file's missing imports: only the second takes type arguments.
func godsOf(file *ast.File) string {
	for node := range ast.Preorder(file) {
		var generic ast.Expr
		switch n := node.(type) {
		case *ast.IndexExpr:
			generic = n.X
		case *ast.IndexListExpr:
			generic = n.X
		}
		if name := packageOf(generic); name != "" && strings.Contains(godsPackages, "/"+name+" ") {
			return genericGods
		}
	}
	return gods
}

// unpackGods lays the module out as a GOPATH.
func unpackGods(l *lang.Language, gopath string) error {
	data, err := l.ReadFile("support/gods.zip")
	if err != nil {
		return err
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return err
	}
	return os.CopyFS(filepath.Join(gopath, "src", gods), archive)
}
