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

	_ "github.com/emirpasic/gods/utils" // these keep the modules in go.mod
	_ "github.com/emirpasic/gods/v2/utils"
)

var update = flag.Bool("update", false, "write support/gods.zip again")

func TestTheArchiveIsTheDeclaredModule(t *testing.T) {
	check := func(err error) {
		if t.Helper(); err != nil {
			t.Fatal(err)
		}
	}
	want := map[string][]byte{}
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	for _, version := range []string{gods, genericGods} {
		dir, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", strings.TrimSuffix(version, "/")).Output()
		check(err)
		module := os.DirFS(strings.TrimSpace(string(dir)))
		check(fs.WalkDir(module, ".", func(name string, _ fs.DirEntry, err error) error {
			if name == "LICENSE" || strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") && !strings.HasPrefix(name, "examples/") {
				packedAs := strings.TrimPrefix(version, gods) + name
				want[packedAs], err = fs.ReadFile(module, name)
				check(err)
				file, err := writer.Create(packedAs)
				check(err)
				_, err = file.Write(want[packedAs])
				check(err)
			}
			return err
		}))
	}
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
