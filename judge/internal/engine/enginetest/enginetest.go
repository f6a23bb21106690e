// Package enginetest gives a test a real engine over the checkout's library, in a
// workspace of its own. Only tests import it.
package enginetest

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"chalkboard/judge/internal/base/workspace"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/languages"
	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/run/sandbox"
	"chalkboard/judge/internal/run/sandbox/sandboxtest"
	"chalkboard/judge/internal/spec/problem"
)

const cacheVariable = "ENGINETEST_CACHE"

// Main is the whole of a TestMain. The package's tests share one build cache.
func Main(m *testing.M) {
	sandboxtest.Main(m, func(_ *sandbox.Sandbox, cache string) error { return os.Setenv(cacheVariable, cache) })
}

// New returns an engine and its library. Without one of the languages, it skips
// the test, or fails it when CI is set.
func New(t *testing.T, needs ...string) (*engine.Engine, problem.Library) {
	t.Helper()
	must := func(err error) {
		if err != nil {
			t.Helper()
			t.Fatal(err)
		}
	}
	here, err := os.Getwd()
	must(err)
	checkout, root := workspace.Find(here, nil), t.TempDir()
	must(os.Mkdir(filepath.Join(root, "solutions"), 0o755))
	registry, err := languages.BuiltIn()
	must(err)
	box, err := sandboxtest.Open(context.WithoutCancel(t.Context()))
	must(err)
	t.Cleanup(func() { must(box.Close()) })
	library := problem.Library{
		Workspace: workspace.Find(root, workspace.Embedded{"problems": os.DirFS(checkout.Path("problems")), "cases": os.DirFS(checkout.Path("cases"))}),
		IsSource:  func(name string) bool { _, known := registry.ForFile(name); return known },
	}
	e := &engine.Engine{Sandbox: box, Languages: registry, Builder: lang.NewBuilder(box, os.Getenv(cacheVariable), nil)}
	for _, name := range needs {
		language, err := registry.Named(name)
		must(err)
		_, err = e.Builder.Toolchain(t.Context(), language)
		sandboxtest.SkipIf[*lang.MissingError](t, err)
		must(err)
	}
	return e, library
}

// Load reads one of a library's problems.
func Load(t *testing.T, library problem.Library, slug string) *problem.Problem {
	t.Helper()
	p, err := library.Load(t.Context(), slug)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// Write puts files, by name, into a library's workspace.
func Write(t *testing.T, library problem.Library, files map[string]string) {
	t.Helper()
	for name, text := range files {
		path := library.Path(name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
