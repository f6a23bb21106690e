package problem

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"chalkboard/judge/internal/spec/casefile"
	"chalkboard/judge/internal/spec/script"
)

func TestAStashedInputIsUsedOnlyWhileItIsTheCasesOwn(t *testing.T) {
	stash, want := t.TempDir(), strings.Repeat("ab", leastStashed)
	c := &casefile.Case{Generate: &casefile.Recipe{With: "long", Size: leastStashed, Digest: casefile.Digest(want)}}
	const source = "def long(r, size):\n    return 'ab' * size\n"
	// The script that runs may differ from the one on record, to show whether it ran.
	input := func(recorded, runs string) (string, error) {
		loaded, err := script.Load("problem.star", []byte(runs))
		if err != nil {
			t.Fatal(err)
		}
		data, err := (&Problem{stash: stash, scriptSource: recorded, script: loaded}).Input(t.Context(), c)
		return data.Text, err
	}
	drifted := strings.Replace(source, "ab", "ba", 1)
	for _, runs := range []string{source, drifted} {
		if got, err := input(source, runs); got != want {
			t.Fatalf("got %d bytes, %v", len(got), err)
		}
	}
	if _, err := input(drifted, drifted); err == nil {
		t.Error("the stash hid a generator that changed")
	}
	files, _ := filepath.Glob(filepath.Join(stash, "*"))
	if len(files) != 1 || os.Truncate(files[0], 1000) != nil {
		t.Fatalf("the stash holds %v", files)
	}
	if got, err := input(source, source); got != want {
		t.Errorf("a damaged file gave %d bytes, %v", len(got), err)
	}
}
