package saves

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestEveryWayOfSavingIsSeenAgainAndAgain(t *testing.T) {
	write := func(path, text string) error { return os.WriteFile(path, []byte(text), 0o644) }
	for name, save := range map[string]func(path, text string) error{
		"in place": write,
		"renamed over": func(path, text string) error {
			return errors.Join(write(path+".tmp", text), os.Rename(path+".tmp", path))
		},
		"moved aside": func(path, text string) error { return errors.Join(os.Rename(path, path+"~"), write(path, text)) },
		"folder remade": func(path, text string) error {
			return errors.Join(os.RemoveAll(filepath.Dir(path)), os.Mkdir(filepath.Dir(path), 0o755), write(path, text))
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			folder := t.TempDir()
			path := filepath.Join(folder, "a.py")
			if err := write(path, ""); err != nil {
				t.Fatal(err)
			}
			saved := Watch(t.Context(), folder, func(name string) bool { return strings.HasSuffix(name, ".py") })
			for i := range 3 {
				if err := errors.Join(save(path, strings.Repeat("x", i+1)), write(filepath.Join(folder, ".#a.py"), ""), write(path+".swp", "")); err != nil {
					t.Fatal(err)
				}
				select {
				case got := <-saved:
					if got != "a.py" {
						t.Fatalf("got a save of %q", got)
					}
				case <-time.After(time.Minute):
					t.Fatalf("save %d was missed", i+1)
				}
			}
		})
	}
}
