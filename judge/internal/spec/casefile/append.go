package casefile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/base/workspace"
)

// Append adds a case to a file in r.Dir, unless its input is there. What the
// file held stays as it was typed, and the file changes whole or not at all.
func (r Reader) Append(name string, c *Case) error {
	if err := os.MkdirAll(r.Dir, 0o755); err != nil {
		return err
	}
	lock := flock.New(r.Dir, flock.SetFlag(os.O_RDONLY)) // the file itself is about to be replaced
	if err := lock.Lock(); err != nil {
		return err
	}
	defer lock.Close()
	path := filepath.Join(r.Dir, name)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	before, err := r.Read(path, data)
	if err != nil || slices.ContainsFunc(before, func(old *Case) bool { return old.Input == c.Input && old.Generate == nil }) {
		return err
	}
	document, err := r.Marshal([]*Case{c})
	if err != nil {
		return err
	}
	old, lineEnd := string(workspace.Text(data)), "\n"
	if strings.Contains(old, "\r\n") {
		lineEnd = "\r\n"
	}
	if old != "" && !strings.HasSuffix(old, "\n") {
		old += lineEnd
	}
	// Go on with the list where the file's layout allows it, else start a document.
	additions := []string{strings.TrimPrefix(string(document), "cases:\n"), "---\n" + string(document)}
	if old == "" {
		additions = []string{string(document)}
	}
	for _, addition := range additions {
		text := []byte(old + strings.ReplaceAll(addition, "\n", lineEnd))
		after, err := r.Read(path, text)
		if err == nil && len(after) == len(before)+1 && slices.EqualFunc(before, after[:len(before)], sameCase) {
			return workspace.WriteFile(path, text)
		}
	}
	return fault.Cannot("a case cannot be added without changing those that are there").At(path, 0)
}

func sameCase(a, b *Case) bool {
	return a.Name == b.Name && a.Note == b.Note && a.Input == b.Input && a.Output == b.Output
}
