package enginetest

import (
	"os"
	"path/filepath"
	"testing"

	"chalkboard/judge/internal/spec/problem"
)

// Write puts files, by name, into a library's workspace.
func Write(t *testing.T, library problem.Library, files map[string]string) {
	t.Helper()
	for name, text := range files {
		path := library.Path(name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
