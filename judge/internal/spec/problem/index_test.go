package problem_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"chalkboard/judge/internal/engine/enginetest"
)

func TestAListSeesEveryChangeThroughItsCache(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("XDG_CACHE_HOME", home)
	files := map[string]string{}
	for n := range 60 {
		files[fmt.Sprintf("problems/p%02d/problem.yaml", n)], files[fmt.Sprintf("cases/p%02d/samples.yaml", n)] = "title: Old", ""
	}
	_, library, _ := pick(t, nil)
	age := time.Hour
	write := func(files map[string]string) {
		enginetest.Write(t, library, files)
		age -= time.Minute
		for name := range files {
			for _, path := range []string{library.Path(name), filepath.Dir(library.Path(name))} {
				if err := os.Chtimes(path, time.Time{}, time.Now().Add(-age)); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
	expect := func(want string) {
		t.Helper()
		all, err := library.Summaries()
		if got := fmt.Sprintf("%d %s %s %v", len(all), all[0].Title, all[0].Tested, all[0].Err != nil); err != nil || got != want {
			t.Errorf("got %s, %v; want %s", got, err, want)
		}
	}
	write(files)
	expect("61 Old examples false")
	cache, _ := os.UserCacheDir()
	kept, _ := filepath.Glob(filepath.Join(cache, "chalkboard", "lists", "*"))
	if len(kept) != 1 {
		t.Fatalf("the cache holds %q", kept)
	}
	write(map[string]string{"problems/p00/problem.yaml": "title: New"})
	expect("61 New examples false")
	write(map[string]string{"cases/p00/more.yaml": ""})
	expect("61 New full false")
	if err := os.WriteFile(kept[0], []byte("damaged"), 0o644); err != nil {
		t.Fatal(err)
	}
	expect("61 New full false")
	write(map[string]string{"problems/p00/problem.yaml": "title: [x"})
	expect("61   true")
}
