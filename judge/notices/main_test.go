package main

import (
	"os"
	"strings"
	"testing"
)

// This needs no npm, so `make test` notices a new or upgraded module too.
func TestTheNoticesHoldEachLinkedModule(t *testing.T) {
	t.Chdir("../..")
	written, err := os.ReadFile("docs/NOTICES.txt")
	if err != nil {
		t.Fatal(err)
	}
	modules, err := goModules()
	if err != nil || len(modules) == 0 {
		t.Fatalf("found %d modules: %v", len(modules), err)
	}
	for _, m := range modules {
		if !strings.Contains(string(written), "\n"+m.name+"\n") {
			t.Fatalf("docs/NOTICES.txt lacks %s: run make notices", m.name)
		}
	}
}

func TestATextIsGivenOnceAndNoneMayBeMissing(t *testing.T) {
	text, err := render([]component{{"b", []string{"same terms\r\n"}}, {"a", []string{"same terms\n"}}})
	if err != nil || strings.Count(text, "same terms") != 1 || !strings.Contains(text, "\na\nb\n") {
		t.Errorf("got %v and\n%s", err, text)
	}
	if _, err := render([]component{{name: "bare"}}); err == nil {
		t.Error("a component with no licence was passed over")
	}
}
