package driver_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"gopkg.in/yaml.v3"

	"chalkboard/judge/internal/driver"
	"chalkboard/judge/internal/lang"
	"chalkboard/judge/internal/sandbox"
	"chalkboard/judge/internal/sandbox/sandboxtest"
	"chalkboard/judge/internal/value"
)

var (
	languages = []string{"c", "cpp", "go", "python", "java", "javascript", "rust"}

	box      *sandbox.Sandbox
	builder  *lang.Builder
	registry *lang.Registry
)

func TestMain(m *testing.M) {
	sandboxtest.Main(m, func(opened *sandbox.Sandbox, cache string) (err error) {
		box, builder = opened, lang.NewBuilder(opened, cache, nil)
		registry, err = lang.Load("")
		return err
	})
}

func eachLanguage(t *testing.T, test func(t *testing.T, id string)) {
	for _, id := range languages {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			test(t, id)
		})
	}
}

func readYAML[T any](t testing.TB, name string) (v T) {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name + ".yaml")
	if err == nil {
		err = yaml.Unmarshal(data, &v)
	}
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func signature(t testing.TB, name string) *value.Signature {
	t.Helper()
	sig := readYAML[map[string]*value.Signature](t, "signatures")[name]
	if sig == nil {
		t.Fatalf("no signature is named %q", name)
	}
	return sig
}

// build wraps and compiles source, which the user is taken to call "mine".
func build(t *testing.T, id, source string, sig *value.Signature) (*lang.Program, error) {
	t.Helper()
	wrapped, err := driver.Wrap(id, []byte(source), sig)
	if err != nil {
		return nil, err
	}
	sources := lang.Sources{Main: wrapped.Main}
	for _, f := range wrapped.Files {
		file := lang.File{Path: f.Path, Data: f.Data}
		if f.Own {
			file.Shown = "mine"
		}
		sources.Files = append(sources.Files, file)
	}
	l, err := registry.Named(id)
	if err != nil {
		t.Fatal(err)
	}
	program, err := builder.Build(t.Context(), l, sources, lang.Options{})
	sandboxtest.SkipIf[*lang.MissingError](t, err)
	if err == nil {
		t.Cleanup(program.Close)
	}
	return program, err
}

type result struct {
	failed         bool
	stdout, stderr string
}

func run(t *testing.T, p *lang.Program, stdin string) result {
	t.Helper()
	command := p.Command(sandbox.Limits{CPU: 20 * time.Second, Wall: 2 * time.Minute, Memory: 256 * sandbox.MiB, Output: 64 * sandbox.MiB})
	outcome, stdout, stderr := sandboxtest.Run(t, box, p.Access(), command, stdin)
	if outcome.Exceeded != sandbox.NoLimit {
		t.Fatalf("a limit stopped the program: %+v", outcome)
	}
	return result{outcome.Exit != 0 || outcome.Signal != 0, strings.TrimSuffix(stdout, "\n"), p.Explain(stderr)}
}
