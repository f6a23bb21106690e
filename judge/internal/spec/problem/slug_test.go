package problem

import (
	"strings"
	"testing"
)

func TestWhatIsMadeASlugIsOne(t *testing.T) {
	for name, want := range map[string]string{"Two Sum II": "two-sum-ii", "Pow(x, n)": "pow-x-n", "两数之和": "两数之和", "Café au lait": "café-au-lait", strings.Repeat("𐐀", 99): strings.Repeat("𐐨", 48)} {
		if got := Slugify(name); got != want || CheckSlug(got) != nil {
			t.Errorf("%q gives %q: %v", name, got, CheckSlug(got))
		}
	}
	for slug, valid := range map[string]bool{strings.Repeat("a", 100): true, strings.Repeat("a", 101): false, strings.Repeat("和", 99): false, "": false, "Two": false, "a--b": false, "-a": false, "../a": false} {
		if (CheckSlug(slug) == nil) != valid {
			t.Errorf("%q: want %v", slug, valid)
		}
	}
}
