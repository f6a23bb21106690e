package golang

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"

	"chalkboard/judge/internal/lang"
)

// gods is the one module that LeetCode offers. support/gods.zip holds the version
// that go.mod names, with its licence, so that no solution needs the network.
const gods = "github.com/emirpasic/gods/"

// godsPackages are imported for a solution that uses them and does not say so.
const godsPackages = "lists/arraylist lists/doublylinkedlist lists/singlylinkedlist maps/hashbidimap maps/hashmap maps/linkedhashmap " +
	"maps/treebidimap maps/treemap queues/arrayqueue queues/circularbuffer queues/linkedlistqueue queues/priorityqueue sets/hashset " +
	"sets/linkedhashset sets/treeset stacks/arraystack stacks/linkedliststack trees/avltree trees/binaryheap trees/btree trees/redblacktree utils"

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
