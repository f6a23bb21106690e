package main

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// Lowest first. A package may import from its own folder, and from those before it.
var folders = []string{"base", "spec", "run", "languages", "engine", "analyse", "library", "practice", "assess", "api", "face"}

func TestImportsRunOneWay(t *testing.T) {
	const prefix = "chalkboard/judge/internal/"
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./internal/...").Output()
	if err != nil || len(listing) == 0 {
		t.Fatalf("go list: %v", err)
	}
	architecture, err := os.ReadFile("../docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	layer := func(path string) int {
		folder, _, _ := strings.Cut(path, "/")
		if !slices.Contains(folders, folder) || !strings.Contains(string(architecture), "| `"+folder+"` |") {
			t.Fatalf("%s is in no folder that this test and docs/architecture.md name", path)
		}
		return slices.Index(folders, folder)
	}
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		importer := strings.TrimPrefix(paths[0], prefix)
		for _, path := range paths[1:] {
			switch imported, ours := strings.CutPrefix(path, prefix); {
			case !ours:
			case layer(imported) > layer(importer):
				t.Errorf("%s imports %s, which is above it", importer, imported)
			case importer == "face/report" && layer(imported) > layer("engine"):
				t.Errorf("report imports %s, and should need only the engine's results", imported)
			case strings.HasPrefix(imported, "engine/kind/") && !strings.HasPrefix(importer, "engine"):
				t.Errorf("%s imports %s, and only the engine may tell the kinds apart", importer, imported)
			}
		}
	}
}
