package golang

import (
	"archive/zip"
	"bytes"
	"flag"
	"io/fs"
	"os"
	"os/exec"
	"strings"
	"testing"

	_ "github.com/emirpasic/gods/utils" // keeps the module in go.mod
)

var update = flag.Bool("update", false, "write support/gods.zip again")

func TestTheArchiveIsTheDeclaredModule(t *testing.T) {
	check := func(err error) {
		if t.Helper(); err != nil {
			t.Fatal(err)
		}
	}
	dir, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", strings.TrimSuffix(gods, "/")).Output()
	check(err)
	module, want := os.DirFS(strings.TrimSpace(string(dir))), map[string][]byte{}
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	check(fs.WalkDir(module, ".", func(name string, _ fs.DirEntry, err error) error {
		if name == "LICENSE" || strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") && !strings.HasPrefix(name, "examples/") {
			want[name], err = fs.ReadFile(module, name)
			check(err)
			file, err := writer.Create(name)
			check(err)
			_, err = file.Write(want[name])
			check(err)
		}
		return err
	}))
	if check(writer.Close()); *update {
		check(os.WriteFile("support/gods.zip", packed.Bytes(), 0o644))
	}
	archive, err := zip.OpenReader("support/gods.zip")
	check(err)
	defer archive.Close()
	for name, text := range want {
		if got, _ := fs.ReadFile(archive, name); !bytes.Equal(got, text) || len(archive.File) != len(want) {
			t.Fatalf("the archive differs at %s: run this test with -update", name)
		}
	}
}
