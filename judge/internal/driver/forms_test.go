package driver_test

import (
	"errors"
	"strings"
	"testing"

	"chalkboard/judge/internal/driver"
	"chalkboard/judge/internal/lang"
	"chalkboard/judge/internal/value"
)

// A form is one way that people write a solution, from testdata/<language>.yaml.
type form struct {
	Name, Signature, Source string

	Program bool   // it is a whole program
	Missing string // part of the *MissingError
	Invalid string // part of the compiler's message
	Runs    []struct {
		In     string // with ";" between lines
		Out    string // the value, or "!" and part of the sentence
		Stderr string // part of it
		Fails  bool
	}
}

func TestForms(t *testing.T) {
	eachLanguage(t, func(t *testing.T, id string) {
		for _, f := range readYAML[[]form](t, id) {
			t.Run(f.Name, func(t *testing.T) { f.check(t, id) })
		}
	})
}

func (f form) check(t *testing.T, id string) {
	sig := signature(t, f.Signature)
	// Windows line ends are the harder of the two.
	source := strings.ReplaceAll(f.Source, "\n", "\r\n")
	for _, text := range []string{f.Source, source} {
		if mode := driver.Detect(id, []byte(text), sig); (mode == driver.Program) != f.Program {
			t.Fatalf("taken for a %s", mode)
		}
	}
	if f.Program {
		return
	}
	program, err := build(t, id, source, sig)
	_, missing := errors.AsType[*driver.MissingError](err)
	_, invalid := errors.AsType[*lang.CompileError](err)
	if missing != (f.Missing != "") || invalid != (f.Invalid != "") || err != nil && !missing && !invalid ||
		err != nil && !strings.Contains(err.Error(), f.Missing+f.Invalid) {
		t.Fatalf("want the error %q, got %v", f.Missing+f.Invalid, err)
	}
	for _, want := range f.Runs {
		got := run(t, program, strings.ReplaceAll(want.In, ";", "\n")+"\n")
		right := got.stdout == want.Out
		if sentence, ok := strings.CutPrefix(want.Out, "!"); ok {
			right = strings.HasPrefix(got.stdout, "!") && strings.Contains(got.stdout, sentence)
		}
		if !right || got.failed != want.Fails || !strings.Contains(got.stderr, want.Stderr) || strings.Contains(strings.ToLower(got.stderr), "chalkboard") {
			t.Errorf("want %+v\ngot %.300q, failed: %t\n%.2000s", want, got.stdout, got.failed, got.stderr)
		}
	}
}

func TestStartersCompileAndFail(t *testing.T) {
	eachLanguage(t, func(t *testing.T, id string) {
		for name, input := range map[string]string{"awkward": "[[1]]\n[1]\n[2]\n", "cache": `["LRUCache","put"]` + "\n[[1],[1,2]]\n"} {
			sig := signature(t, name)
			starter, err := driver.Starter(id, sig)
			if err != nil {
				t.Fatal(err)
			}
			retyped := strings.NewReplacer("\n", "\r\n", "    ", "\t").Replace(starter)
			if !driver.Untouched(id, []byte(retyped), sig) || driver.Untouched(id, []byte(starter+"x"), sig) {
				t.Errorf("%s: Untouched is wrong", name)
			}
			if driver.Detect(id, []byte(starter), sig) != driver.Function {
				t.Errorf("%s: the starter is taken for a program", name)
			}
			program, err := build(t, id, starter, sig)
			if err != nil {
				t.Fatalf("%v\n%s", err, starter)
			}
			if got := run(t, program, input); !got.failed {
				t.Errorf("%s: the starter ran, and gave %s", name, got.stdout)
			}
		}
	})
}

func TestStartersUseTheCustomaryDeclarations(t *testing.T) {
	for _, c := range [][3]string{
		{"c", "levels", "int** levelOrder(struct TreeNode* root, int* returnSize, int** returnColumnSizes) {"},
		{"c", "rotate", "void rotate(int** matrix, int matrixSize, int* matrixColSize) {"},
		{"c", "cache", "LRUCache* lRUCacheCreate(int capacity) {"},
		{"c", "cache", "void lRUCacheFree(LRUCache* obj) {"},
		{"cpp", "rotate", "void rotate(vector<vector<int>>& matrix) {"},
		{"go", "cache", "func Constructor(capacity int) LRUCache {"},
		{"go", "cycle", "func hasCycle(head *ListNode) bool {"},
		{"python", "levels", "def levelOrder(self, root: Optional[TreeNode]) -> List[List[int]]:"},
		{"java", "levels", "public List<List<Integer>> levelOrder(TreeNode root) {"},
		{"javascript", "cache", "LRUCache.prototype.put = function(key, value) {"},
		{"rust", "rotate", "pub fn rotate(matrix: &mut Vec<Vec<i32>>) {"},
		{"rust", "awkward", "pub fn can_i_win_bst(type_: Vec<Vec<i32>>, "},
	} {
		if starter, err := driver.Starter(c[0], signature(t, c[1])); !strings.Contains(starter, c[2]) {
			t.Errorf("want %s, got %v\n%s", c[2], err, starter)
		}
	}
}

func TestWhatALanguageCannotExpress(t *testing.T) {
	cube, _ := value.ParseType("int[][][]")
	for id, sig := range map[string]*value.Signature{"rust": signature(t, "cycle"), "c": {Function: "f", Returns: cube}} {
		if _, err := driver.Starter(id, sig); !errors.Is(err, driver.ErrInexpressible) {
			t.Errorf("%s: got %v", id, err)
		}
	}
}

// A file that is being typed may end anywhere, even inside a literal.
func TestAnyPrefixOfAFileKeepsItsLines(t *testing.T) {
	eachLanguage(t, func(t *testing.T, id string) {
		for i, f := range readYAML[[]form](t, id) {
			sig := signature(t, f.Signature)
			for end := i % 17; end < len(f.Source); end += 17 {
				source := f.Source[:end]
				driver.Detect(id, []byte(source), sig)
				wrapped, err := driver.Wrap(id, []byte(source), sig)
				if err != nil {
					continue
				}
				own := strings.TrimSuffix(string(wrapped.Files[0].Data), "\n}")
				if strings.Count(own, "\n") != strings.Count(strings.TrimSuffix(source, "\n}"), "\n") && !strings.HasSuffix(source, "\n}") {
					t.Fatalf("the lines of\n%s\nmoved in\n%s", source, own)
				}
			}
		}
	})
}
