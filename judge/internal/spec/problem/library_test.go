package problem_test

import (
	"maps"
	"path"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/base/workspace"
	"chalkboard/judge/internal/engine/enginetest"
	"chalkboard/judge/internal/spec/casefile"
	"chalkboard/judge/internal/spec/draw"
	"chalkboard/judge/internal/spec/problem"
)

const manifest = `title: Pick
signature: {function: pick, params: [{name: nums, type: "int[]", len: 1..50, range: 0..9}], returns: int}
`

// pick loads a small problem, with some of its files replaced or added.
func pick(t *testing.T, changes map[string]string) (*problem.Problem, problem.Library, error) {
	library := problem.Library{
		Workspace: &workspace.Workspace{Root: t.TempDir()},
		IsSource:  func(name string) bool { return path.Ext(name) == ".c" },
	}
	library.Dir = library.Root
	files := map[string]string{"problems/pick/problem.yaml": manifest, "cases/pick/a.yaml": "- {name: first, input: [3, 9], output: 9}\n"}
	maps.Copy(files, changes)
	enginetest.Write(t, library, files)
	p, err := library.Load(t.Context(), "pick")
	return p, library, err
}

func mustPick(t *testing.T, changes map[string]string) *problem.Problem {
	t.Helper()
	p, _, err := pick(t, changes)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestLoadOrdersCasesAndGivesSolutionsTheirRoles(t *testing.T) {
	p := mustPick(t, map[string]string{
		"problems/pick/problem.yaml":       manifest + "solutions: {flawed/bad.c: {verdict: WA, why: Guesses.}}\n",
		"problems/pick/reference/good.c":   "",
		"problems/pick/reference/notes.md": "",
		"problems/pick/flawed/bad.c":       "",
		"cases/pick/b.yml":                 "[{input: [1], output: 1}, {name: shown, input: [2], output: 2, sample: true}]",
		"cases/pick/stress.yaml":           "- {name: saved, input: [4], output: 4}",
	})
	var got []string
	for _, c := range p.Cases {
		got = append(got, c.Name)
	}
	for _, s := range p.Solutions {
		got = append(got, string(s.Role)+" "+path.Base(s.Path)+" "+s.Claim.Why)
	}
	if diff := cmp.Diff([]string{"saved", "shown", "first", "b.yml#1", "reference good.c ", "flawed bad.c Guesses."}, got); diff != "" {
		t.Error(diff)
	}
}

func TestABadProblemIsRefusedAtItsPlace(t *testing.T) {
	const own = "problems/pick/problem.yaml"
	for _, c := range []struct{ file, text, want string }{
		{own, "minutes: 3", "problem.yaml:1: title"},
		{own, manifest + "time_limit: 2", "problem.yaml:3: time_limit"},
		{own, manifest + "memory_limit: 256", "problem.yaml:3: memory_limit: a size needs its unit"},
		{own, manifest + "compare: checker", "problem.yaml:3: compare: a checker needs"},
		{own, manifest + "constraints: [{check: 'len(other) > 0'}]", "problem.yaml:3: constraints"},
		{own, manifest + "constraints: [{check: 'len(nums) == 1', text: Alone.}]", `a.yaml:1: `},
		{own, manifest + "---\ntitle: Again", "problem.yaml:4: a problem is one document"},
		{"cases/pick/b.yaml", "\n- {input: [10], output: 1}", "b.yaml:2: "},
		{"cases/pick/b.yaml", "- {name: first, input: [1], output: 1}", "the other is at cases/pick/a.yaml:1"},
		{"cases/pick/more/b.yaml", "- {input: [1], output: 1}", "more/b.yaml: "},
		{"cases/pick/7.in", "[1]", "7.in: "},
	} {
		if _, _, err := pick(t, map[string]string{c.file: c.text}); !fault.IsInput(err) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %q", c.text, err, c.want)
		}
	}
}

func TestASlugIsNeverAPath(t *testing.T) {
	_, library, _ := pick(t, nil)
	for slug, want := range map[string]bool{"pick": true, "../problems/pick": false, "pick/": false, ".": false, "": false} {
		if library.Has(slug) != want {
			t.Errorf("Has(%q) is %v", slug, !want)
		}
	}
}

func TestGeneratedInputsObeyTheConstraints(t *testing.T) {
	p := mustPick(t, map[string]string{
		"problems/pick/problem.yaml": manifest + "constraints: [{check: 'len(nums) % 2 == 0'}]",
		"problems/pick/problem.star": "def odd(r, size):\n    return [[1]]\n",
	})
	for seed := range uint64(50) {
		drawn, err := p.Generate(t.Context(), problem.Varied, draw.NewSource(seed), 9)
		if err != nil || (strings.Count(drawn.Text, ",")+1)%2 != 0 {
			t.Fatalf("seed %d: %q, %v", seed, drawn.Text, err)
		}
	}
	for generator, want := range map[string]string{"odd": "made a bad input", "absent": "has no generator"} {
		if _, err := p.Generate(t.Context(), generator, draw.NewSource(1), 9); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", generator, err, want)
		}
	}
}

func TestARecipeIsTrustedOnlyWithItsDigest(t *testing.T) {
	p := mustPick(t, map[string]string{"problems/pick/problem.star": "def sevens(r, size):\n    return [[7] * size]\n"})
	recipe := casefile.Recipe{With: "sevens", Size: 2, Digest: casefile.Digest("[7,7]\n")}
	if input, err := p.Input(t.Context(), &casefile.Case{Generate: &recipe}); err != nil || input.Text != "[7,7]\n" {
		t.Errorf("got %q, %v", input.Text, err)
	}
	recipe.Size++
	if _, err := p.Input(t.Context(), &casefile.Case{Generate: &recipe}); err == nil || fault.IsInput(err) {
		t.Errorf("a changed input gave %v", err)
	}
}

func TestACheckerDecidesAndItsFailureIsNoVerdict(t *testing.T) {
	p := mustPick(t, map[string]string{
		"problems/pick/problem.yaml": manifest + "compare: checker",
		"problems/pick/problem.star": `def check(args, got, expected):
    if got == 0:
        return 1 // got
    if got == 1:
        return False
    return None if got in args[0] else "is not there"
`,
	})
	for output, want := range map[string]string{"9": "right", "3": "right", "4": "wrong", "three": "wrong", "0": "failure", "1": "failure"} {
		got := "right"
		if difference, err := p.CheckOutput(t.Context(), p.Cases[0], p.Cases[0].Input, output); err != nil {
			got = "failure"
		} else if difference != nil {
			got = "wrong"
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", output, got, want)
		}
	}
}

func TestSaveCopiesAndNeverReplaces(t *testing.T) {
	p, library, _ := pick(t, map[string]string{"problems/pick/problem.yaml": "title: Text\ntime_limit: 1500ms", "cases/pick/a.yaml": "- {input: \"#.#\\n007\", output: no}"})
	if err := library.Save(t.Context(), p, "copy", "all.yaml"); err != nil {
		t.Fatal(err)
	}
	saved, err := library.Load(t.Context(), "copy")
	if err != nil {
		t.Fatal(err)
	}
	if c := saved.Cases[0]; saved.TimeLimit != p.TimeLimit || c.Input.Text != "#.#\n007\n" || c.Output.Text != "no\n" {
		t.Errorf("got %v and %+v", saved.TimeLimit, c)
	}
	for _, slug := range []string{"copy", "../out", ""} {
		if err := library.Save(t.Context(), p, slug, "all.yaml"); !fault.IsInput(err) {
			t.Errorf("saving as %q gave %v", slug, err)
		}
	}
}
