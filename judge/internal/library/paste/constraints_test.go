package paste

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"chalkboard/judge/internal/spec/rule"
)

const (
	mixed = "int f(int[] a, int k, String s, int[][] g, TreeNode root, double x)\n" +
		"Input: a = [1,2], k = 2, s = \"ab\", g = [[0,1]], root = [1], x = 0.5\nOutput: 1\nConstraints:\n"
	network = "int f(int n, int[][] edges, int[] parent)\nInput: n = 3, edges = [[0,1,5],[1,2,5]], parent = [-1,0,0]\nOutput: 1\n" +
		"Constraints:\n2 <= n <= 50\nedges[i] = [ui, vi, lengthi]\n0 <= ui, vi < n\n"
)

// unread leaves out the notes on what a statement does not say at all.
func unread(p *Problem) []string {
	return slices.DeleteFunc(slices.Clone(p.Unchecked), func(s string) bool { return strings.HasPrefix(s, "The statement does not say") })
}

func mustRead(t *testing.T, text string) *Problem {
	t.Helper()
	p, err := Read("paste", text, "")
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestConstraintsBecomeKeysAndRules(t *testing.T) {
	for start, cases := range map[string][][2]string{mixed: {
		{"- `1 <= a.length <= 10^5`", "1 <= len(a) <= 100000"},
		{"1 ≤ len(a), k ≤ 2 × 10⁴", "1 <= len(a) <= 20000; 1 <= k <= 20000"},
		{"-2<sup>31</sup> &lt;= a[i] < 2**31", "-2147483648 <= a[i] <= 2147483647"},
		{"0 < k <= 10,000", "1 <= k <= 10000"},
		{"1 <= k <= 5 * 104", "1 <= k <= 50000"},
		{"-231 <= k <= 231 - 1", "-2147483648 <= k <= 2147483647"},
		{"1 <= k <= 104\n0 <= a[i] <= 10^3", "0 <= a[i] <= 1000; 1 <= k <= 104"},
		{"1 <= k <= a.length <= 9", "1 <= k <= len(a) <= 9"},
		{"0 <= g[i][0] <= 5", "0 <= g[i][0] <= 5"},
		{"-1.0 < x < 1.0", "-1 < x < 1"},
		{"1 <= m, n <= 30\nm == g.length\nn == g[0].length\ng[i][j] is 0 or 1.", "0 <= g[i][j] <= 1; m == len(g); n == len(g[i]); 1 <= m, n <= 30"},
		{"a[i] is either -2, -1, or an integer in the range [1, 9].", "a[i] in {-2, -1, 1..9}"},
		{"The parentheses in s are balanced.", "balanced(s)"},
		{"At least two items have different a.", "unique(a) >= 2"},
		{"a[i] != a[j]", "the values of a are distinct"},
		{"Sum of a is equal to 3.", "sum(a) == 3"},
		{"Both k and a.length are even integers.", "k % 2 == 0; len(a) % 2 == 0"},
		{"s only consists of a, b or c characters.", `s has only the characters "abc"`},
		{"s contains lowercase letters and parentheses.", `s has only the characters "a-z()"`},
		{"There are at least two letters in s.", "s matches the pattern (.*[a-zA-Z]){2}.*"},
		{"a[i] is either 1, 2, or 5.", "a[i] in {1, 2, 5}"},
		{"a[i] == -1 or 1 <= a[i] < 9", "a[i] in {-1, 1..9 - 1}"},
		{"a[i] != a[i + 1] for all valid i.", "a[i] != a[i + 1]"},
		{"2 <= a[i] <= 9 for i != 0", "2 <= a[i + 1] <= 9"},
		{"2 <= a[i] <= 9 for all 1 <= i < a.length", "2 <= a[i + 1] <= 9"},
		{"The sum of a[i] does not exceed 500.", "sum(a[i]) <= 500"},
		{"1 <= sum of g[i].length <= 500", "1 <= sum(len(g[i])) <= 500"},
		{"a is a permutation of [1, 2, ..., k].", "permutation(a, 1..k)"},
		{"The number of nodes in the tree is in the range [0, 1000].\n-9 <= Node.val <= 9", "0 <= nodes in root <= 1000; -9 <= each value in root <= 9"},
		{"Each node has a unique value.", "the values of root are distinct"},
		{"Node.val is 0 or 1.", "0 <= each value in root <= 1"},
		{"s consists of only lowercase English letters, '-' and digits.", `s has only the characters "a-z0-9-"`},
		{"s consists of only the letters 'a' and 'b'", `s has only the characters "ab"`},
		{"s consists of lowercase English letters: 'a', 'b' or 'c'.", `s has only the characters "abc"`},
		{"s consists of lowercase letters and the digits 2 and 3.", `s has only the characters "a-z23"`},
		{"s consists of the digits '0' and '1', and lowercase letters.", `s has only the characters "a-z01"`},
		{"s consists of letters, digits, '_' and '.'.", `s has only the characters "a-zA-Z0-9_."`},
		{"s contains at least one 'a'.", "count(s, 'a') >= 1"},
		{"All the integers of a are unique.\na is sorted in ascending order.", "the values of a are distinct; a is sorted, smallest first"},
		{"The answer is guaranteed to fit in a 32-bit signed integer.", "int32(result)"},
		{"It's guaranteed that the answer will be less than or equal to 2 * 10^9.", "result <= 2 * 10^9"},
		{"g[i][j] == 0 or g[i][j] == 1", "0 <= g[i][j] <= 1"},
		{"a contains distinct values sorted in ascending order.", "the values of a are distinct; a is sorted, smallest first"},
		{"s 仅由小写英文字母和数字组成", `s has only the characters "a-z0-9"`},
		{"a 中的所有值 互不相同", "the values of a are distinct"},
		{"树中节点数目在范围 [0, 100] 内", "0 <= nodes in root <= 100"},
		{"k is greater than or equal to the maximum element in a.", "max(a) <= k"},
		{"The sum of a[i] is smaller than or equal 500.", "sum(a[i]) <= 500"},
		{"k is an even integer in the range [2, 8].", "2 <= k <= 8; k % 2 == 0"},
		{"Each character occurs at most once in s.", "the values of s are distinct"},
		{"s consists of distinct lowercase English letters.", `s has only the characters "a-z"; the values of s are distinct`},
		{"k == g[i].length\nAll the rows and columns of g are guaranteed to be sorted in non-decreasing order.", "sorted_grid(g)"},
		{"Each node's value is either 0 or 1.", "0 <= each value in root <= 1"},
		{"Each node has a distinct value between 1 and 9.", "1 <= each value in root <= 9; the values of root are distinct"},
		{"There is at least one element i where a[i] == 1.", "1 <= count(a, 1)"},
		{"The answer fits inside a 32 bit integer.", "int32(result)"},
		{"k is in a.", "k in a"},
		{"s does not contain any leading or trailing spaces.", `matches(s, "([^ ](.*[^ ])?)?")`},
	}, network: {
		{"1 <= lengthi <= 9\n0 <= edges.length <= 9", "1 <= edges[i][2] <= 9"},
		{"The input is generated such that edges represents a valid tree.", "tree(edges, 0..n-1)"},
		{"The given graph is connected and has no repeated edges.", "connected(edges, 0..n-1); simple(edges, 0..n-1)"},
		{"There are no self-loops or repeated edges.", "simple(edges, 0..n-1); edges[i][0] != edges[i][1]"},
		{"All the pairs [ui, vi] are distinct.", "distinct([edges[i][0], edges[i][1]])"},
		{"parent represents a valid tree.", "parents(parent)"},
	}} {
		for _, c := range cases {
			p := mustRead(t, start+c[0])
			got := strings.Join(constraintsOf(t, p), "; ")
			if rules := strings.Join(p.Signature.Rules, "; "); got != c[1] && !strings.HasSuffix(rules, c[1]) || len(unread(p)) > 0 {
				t.Errorf("%s\ngot %q, rules %q, unread %q", c[0], got, rules, unread(p))
			}
		}
	}
}

func TestWhatIsNotUnderstoodStaysUnread(t *testing.T) {
	for text, why := range map[string]string{
		"3 <= a.length <= 9":                            "example 1 breaks it",
		"1 <= k <= 10^12":                               "k has 32 bits",
		"0 <= s[i] <= 5":                                "not checked",
		"1 <= k <= t.length":                            "not checked",
		"s consists of letters and punctuation.":        "not checked",
		"All the sums of a are unique.":                 "not checked",
		"a 中的值都是质数":                                     "not checked",
		"a[i] != 2 * a[j]":                              "not checked",
		"The product of a fits in a 32-bit integer.":    "not checked",
		"a is sorted, and the largest value is a prime": "not checked",
	} {
		p := mustRead(t, mixed+text)
		if got := constraintsOf(t, p); len(got) > 0 || len(unread(p)) != 1 || !strings.Contains(fmt.Sprint(p.Warnings), why) {
			t.Errorf("%s: got %q and %v", text, got, p.Warnings)
		}
	}
}

func TestARuleThatNoDrawnInputObeysStaysUnread(t *testing.T) {
	p := mustRead(t, "int f(int k)\nInput: k = 54321\nOutput: 1\nConstraints:\n1 <= k <= 10^9\nk * k % 1000000007 == 950771027")
	if len(p.Signature.Rules) > 0 || !strings.Contains(fmt.Sprint(p.Warnings), "no input that obeys it") {
		t.Errorf("got %q and %v", p.Signature.Rules, p.Warnings)
	}
}

func TestTheStatementRestrictsToo(t *testing.T) {
	const rest = "\nint f(int[] a, int[] b)\nInput: a = [1,2], b = [2,1]\nOutput: 1\nConstraints:\n0 <= a[i], b[i] <= 9"
	for statement, want := range map[string]string{
		"You are given a sorted array a and an array b.":               "a is sorted, smallest first",
		"Given arrays a and b of distinct integers, return their sum.": "the values of b are distinct",
		"You are given two arrays a and b, both of length n.":          "len(b) == n",
		"You may assume that each input has exactly one solution.":     "unread",
		"You are given a valid schedule a.":                            "unread",
		"You are given a sorted array b.":                              "unread",
		"Given a and b, return the distinct values, sorted.":           "",
	} {
		p := mustRead(t, statement+rest)
		got := constraintsOf(t, p)
		if want == "unread" != (len(p.Unchecked) == 1) || (want == "" || want == "unread") != (len(got) == 2) || len(got) > 2 && !slices.Contains(got, want) {
			t.Errorf("%s: got %q, unread %q", statement, got, p.Unchecked)
		}
	}
}

func TestABoundThatIsMissingIsUnread(t *testing.T) {
	p := mustRead(t, "int f(int k, String s)\nInput: k = 1, s = \"1+2\"\nOutput: 1\nConstraints:\n1 <= s.length <= 9")
	if got := fmt.Sprint(p.Unchecked); got != "[The statement does not say the range of k The statement does not say which characters s may hold]" {
		t.Error(got)
	}
}

func TestBoundsSettleLooseTypes(t *testing.T) {
	p := mustRead(t, "def f(self, n: int, k: int, ch: str) -> int:\nInput: n = 2, k = 1, ch = \"a\"\nOutput: 1\nConstraints:\n1 <= n <= 10^5\n1 <= k <= n * n\nch is a lowercase English letter.")
	if got := fmt.Sprint(p.Signature.Params[0].Type, p.Signature.Params[1].Type, p.Signature.Params[2].Type); got != "int long char" {
		t.Error(got)
	}
}

func TestLooseTypesGetNoWiderThanTheStatementAllows(t *testing.T) {
	p := mustRead(t, "You are given a character c.\ndef f(self, m: int, n: int, k: int, c: str) -> int:\nInput: m = 1, n = 2, k = 1, c = \"a\"\nOutput: 1\n"+
		"Constraints:\n1 <= m, n <= 10^5\n1 <= m * n <= 10^5\n1 <= k <= m * n")
	if got := fmt.Sprint(p.Signature.Params[2].Type, p.Signature.Params[3].Type); got != "int char" {
		t.Error(got)
	}
}

func TestCallFormsAreReadFromTheExamples(t *testing.T) {
	for text, want := range map[string]string{
		"TreeNode f(TreeNode root, TreeNode p)\nInput: root = [1,2], p = 2\nOutput: 2":                                                              "same 2",
		"int f(int[] nums)\nInput: nums = [1,1,2]\nOutput: 2, nums = [1,2,_]":                                                                       "nums [1,2]",
		"ListNode f(ListNode head)\nInput: head = [1,2], pos = 0\nOutput: tail connects to node index 0":                                            `same "tail connects to node index 0"`,
		"Make a deep copy, next and random alike.\nNode* f(Node* head)\nInput: head = [[1,null]]\nOutput: [[1,null]]":                               "copy [[1,null]]",
		"Set next from left to right.\nNode* f(Node* root)\nInput: root = [1]\nOutput: [1,#]":                                                       ` "[1,#]"`,
		"Ask isBadVersion.\nint f(int n)\nInput: n = 5, bad = 4\nOutput: 4":                                                                         " 4",
		"ListNode f(ListNode a, ListNode b)\nInput: intersectVal = 8, listA = [1,8], listB = [8], skipA = 1, skipB = 0\nOutput: Intersected at '8'": `same "Intersected at '8'"`,
	} {
		p := mustRead(t, strings.Replace(text, ")\n", ") {}\n", 1))
		if got := fmt.Sprint(p.Signature.Identity, "", p.Signature.PrefixOf, " ", strings.TrimSpace(p.Examples[0].Output)); got != want {
			t.Errorf("%s: %s", text, got)
		}
	}
}

func TestAPluralNamesTheItemsOfAList(t *testing.T) {
	p := mustRead(t, "int f(int[] score)\nInput: score = [1,2]\nOutput: 1\nConstraints:\nAll the scores are unique.")
	if !p.Signature.Params[0].Distinct || len(unread(p)) > 0 {
		t.Errorf("got %q, unread %q", constraintsOf(t, p), unread(p))
	}
}

func TestAMethodCanWaitForAnother(t *testing.T) {
	const class = "class Box {\nBox() {}\nvoid put() {}\nint take() {}\n}\nInput\n[\"Box\",\"put\",\"take\"]\n[[],[],[]]\nOutput\n[null,null,1]\nConstraints:\n"
	for sentence, want := range map[string]string{
		"take will only be called after put has been called.":                                  "calls(put) >= 1",
		"At any time, the number of calls to take does not exceed the number of calls to put.": "calls(take) < calls(put)",
	} {
		if got := mustRead(t, class+sentence).Signature.Methods[1].Rules; !slices.Equal(got, []string{want}) {
			t.Errorf("%s: got %q", sentence, got)
		}
	}
}

func constraintsOf(t *testing.T, p *Problem) []string {
	t.Helper()
	rules, err := rule.Compile(p.Signature)
	if err != nil {
		t.Fatal(err)
	}
	return rules.Texts()
}
