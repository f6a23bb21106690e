package shell

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

func TestAShellReadsBackWhatIsQuoted(t *testing.T) {
	words := []string{"n=7", "", "#1", "~", "a b", "it's", `a"b\c`, "$HOME", "`id`", "a;b", "*", "{a,b}", "é\n\r", "a/b.py"}
	line := Quote(words...)
	printed, err := exec.Command("sh", "-c", `printf '%s\0' `+line).Output()
	if want := strings.Join(words, "\x00") + "\x00"; err != nil || string(printed) != want {
		t.Errorf("sh read %s as %q: %v", line, printed, err)
	}
	if split, err := Split(line); err != nil || !slices.Equal(split, words) {
		t.Errorf("Split read %s as %q: %v", line, split, err)
	}
	if got := Quote("run", "a/b.py", "--case", "n=7"); got != "run a/b.py --case n=7" {
		t.Errorf("plain words became %s", got)
	}
}
