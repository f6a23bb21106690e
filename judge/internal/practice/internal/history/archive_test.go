package history

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"chalkboard/judge/internal/base/fault"
)

func export(t *testing.T, s *Store) string {
	t.Helper()
	var text strings.Builder
	must(t, s.Export(t.Context(), &text))
	return text.String()
}

func fixture(t *testing.T, name string) []byte {
	data, err := os.ReadFile(filepath.Join("testdata", name))
	must(t, err)
	return data
}

// The fixtures were written by the first version. Never write them again.
func TestAHistoryOfTheFirstVersionStillOpens(t *testing.T) {
	store := &Store{Path: filepath.Join(t.TempDir(), "history.db")}
	defer store.Close()
	must(t, os.WriteFile(store.Path, fixture(t, "v1.db"), 0o600))
	if diff := cmp.Diff(string(fixture(t, "v1.export")), export(t, store)); diff != "" {
		t.Error(diff)
	}
	must(t, add(store, "later", nil))
}

func TestAnExportComesBackWholeAndOnlyOnce(t *testing.T) {
	clean := fixture(t, "v1.export")
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(clean)
	must(t, err)
	store := newStore(t)
	for i, text := range [][]byte{clean, append([]byte("\ufeff"), clean...), wide} {
		added, known, err := store.Import(t.Context(), bytes.NewReader(text), "export")
		must(t, err)
		if added+known == 0 || (i == 0) != (known == 0) || i > 0 && added > 0 {
			t.Errorf("import %d added %d and knew %d", i, added, known)
		}
		if diff := cmp.Diff(string(clean), export(t, store)); diff != "" {
			t.Error(diff)
		}
	}
}

func TestAnySourceSurvivesAnExport(t *testing.T) {
	from, to := newStore(t), newStore(t)
	sources := []string{"", "caf\xe9\x00\r\n", "\ufeff# é <&>\u2028"}
	for _, source := range sources {
		must(t, add(from, "", []byte(source)))
	}
	_, _, err := to.Import(t.Context(), strings.NewReader(export(t, from)), "export")
	must(t, err)
	must(t, to.View(t.Context(), func(tx *Tx) {
		for _, source := range sources {
			if got := tx.Source(Digest([]byte(source))); string(got) != source {
				t.Errorf("got %q, want %q", got, source)
			}
		}
	}))
}

func TestABadImportChangesNothing(t *testing.T) {
	good := string(fixture(t, "v1.export"))
	for want, text := range map[string]string{
		"export:3:":       good[:strings.Index(good, "},\n")+10],
		"newer":           `{"version": 2, "attempts": 7}`,
		"not an export":   `{"version": 1, "results": []}`,
		"unknown verdict": strings.Replace(good, `"AC"`, `"OK"`, 1),
		"a file in":       strings.ReplaceAll(good, `/solution.py"`, `/../../solution.py"`),
		"a grade":         strings.Replace(good, `"grade":`, `"grade":9`, 1),
	} {
		store := newStore(t)
		if _, _, err := store.Import(t.Context(), strings.NewReader(text), "export"); !fault.IsInput(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		if _, err := os.Stat(store.Path); err == nil {
			t.Errorf("%s: a history was written", want)
		}
	}
}
