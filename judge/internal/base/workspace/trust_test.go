package workspace

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

func TestAnotherUsersFilesConfigureNothing(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can give a file away")
	}
	const manifest, config = "problems/p/problem.yaml", ".chalkboard/languages.yaml"
	for _, theirs := range [][]string{{"."}, {"problems", ".chalkboard"}, {manifest, config}} {
		root := t.TempDir()
		if err := os.Mkdir(root+"/problems", 0o755); err != nil {
			t.Fatal(err)
		}
		w := Find(root, Embedded{"problems": fstest.MapFS{"p/problem.yaml": {Data: []byte("built in")}}})
		for _, name := range []string{manifest, config} {
			if err := WriteFile(w.Path(name), []byte("changed")); err != nil {
				t.Fatal(err)
			}
		}
		for _, name := range theirs {
			if err := os.Chown(w.Path(name), 54321, -1); err != nil {
				t.Fatal(err)
			}
		}
		t.Setenv(TrustVariable, "")
		if data, _ := w.Read(manifest, 100); string(data) != "built in" || w.MayConfigure(config) {
			t.Errorf("%v: read %q, or may configure", theirs, data)
		}
		if reasons := w.TakeIgnored(); len(reasons) != 2 || !strings.Contains(reasons[0].Error(), "another user owns") {
			t.Errorf("%v: %v", theirs, reasons)
		}
		t.Setenv(TrustVariable, root)
		if data, _ := w.Read(manifest, 100); string(data) != "changed" || !w.MayConfigure(config) {
			t.Errorf("%v, once trusted: read %q, or may not configure", theirs, data)
		}
	}
}
