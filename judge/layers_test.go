package main

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// Lowest first. A package may import only from rows above it, and its own sub-packages.
var layers = [][]string{
	{"verdict", "fault"},
	{"sandbox", "workspace"},
	{"yamlfile"},
	{"value"},
	{"script", "casefile", "compare", "scan"},
	{"lang"},
	{"languages", "driver"},
	{"warm", "crash", "probe", "problem"},
	{"icpc", "companion", "curve"},
	{"engine"},
	{"stress", "growth", "verify", "practice", "trace", "debug", "author"},
	{"debrief", "backlog", "batch"},
	{"desk"},
	{"host"},
	{"report", "web"},
	{"cli"},
}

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
	place := func(path string) (name string, layer int) {
		name, _, _ = strings.Cut(strings.TrimPrefix(path, prefix), "/")
		if layer = slices.IndexFunc(layers, func(row []string) bool { return slices.Contains(row, name) }); layer < 0 {
			t.Fatalf("%s is in no layer", name)
		}
		return name, layer
	}
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		name, layer := place(paths[0])
		if !strings.Contains(string(architecture), "`"+strings.TrimPrefix(paths[0], prefix)+"`") {
			t.Errorf("docs/architecture.md does not name %s", paths[0])
		}
		for _, path := range paths[1:] {
			if !strings.HasPrefix(path, prefix) {
				continue
			}
			if imported, below := place(path); imported != name && below >= layer {
				t.Errorf("%s imports %s, which is not below it", paths[0], path)
			}
		}
	}
}
