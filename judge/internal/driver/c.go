package driver

import (
	"regexp"
	"slices"
	"strings"

	"chalkboard/judge/internal/value"
)

const (
	cReserved = "asm auto bool break case char const continue default do double else enum extern float for goto if " +
		"inline int long obj register restrict return short signed sizeof static struct switch typedef union unsigned " +
		"void volatile while"
	cInput = `\bstdin\b|\bSTDIN_FILENO\b|\b(?:v?w?scanf(?:_s)?|getchar(?:_unlocked)?|gets)\s*\(|\b(?:read|fdopen)\s*\(\s*0`
	cPause = `[;}]\s*((?:(?:getchar|(?:std::)?cin\.(?:get|ignore))\(\s*\)\s*;\s*)+)`
	cEntry = `\bmain\s*\([^;{]*\{`

	// The last group is empty, for blocks that hold definitions but own none.
	cTypeHead = `\b(?:class|struct)\s+(\w+)\s*(?:final\s*)?(?::[^()]*)?$|\b(?:namespace|extern\s*"\s*")\s*()$`
)

func cDialect() *dialect {
	return &dialect{
		name:     "c",
		reserved: cReserved,
		scalars:  [...]string{"void", "int", "long long", "double", "bool", "char", "char*", "struct ListNode*", "struct TreeNode*"},
		array:    func(_ value.Type, elem string) string { return elem + "*" },
		spell: func(class, name string) string {
			if class == "" {
				return name
			}
			if name == "" {
				name = "create"
			}
			return strings.ToLower(class[:1]) + class[1:] + upperFirst(name)
		},
		refuses: func(p *plan) string {
			if slices.ContainsFunc(p.types(), func(t value.Type) bool { return depth(t) > 2 }) {
				return "a C function is told the sizes of two levels of arrays, and no more"
			}
			return ""
		},
		input:    cInput,
		pause:    cPause,
		hasEntry: entryMatching(cEntry),
		outline:  cOutline,
		wrap:     cWrap,
	}
}

func cppDialect() *dialect {
	return &dialect{
		name: "cpp",
		reserved: cReserved + " and catch class delete explicit export friend mutable namespace new not operator or " +
			"private protected public requires string template this throw try typename using vector virtual xor",
		scalars:  [...]string{"void", "int", "long long", "double", "bool", "char", "string", "ListNode*", "TreeNode*"},
		array:    func(_ value.Type, elem string) string { return "vector<" + elem + ">" },
		input:    cInput + `|\bw?cin\s*(?:>>|[,)]|\.\s*(?:get|read|peek|ignore|rdbuf|eof))|[=(]\s*(?:std::)?cin\s*;`,
		pause:    cPause,
		hasEntry: entryMatching(cEntry),
		outline:  cOutline,
		wrap:     cppWrap,
	}
}

func cOutline(s *source) []definition {
	blankDeadBranches(s)
	return outlineOf(cTypeHead, functionHead)(s)
}

// blankDeadBranches hides from the driver what the preprocessor will drop under
// #if 0 or #ifdef LOCAL, which is where people keep a main for their own tests.
func blankDeadBranches(s *source) {
	defined := map[string]bool{"ONLINE_JUDGE": true}
	compilers := regexp.MustCompile(`^_[_A-Z]`)
	nesting, from := 0, 0
	for _, m := range s.find(`(?m)^[ \t]*#[ \t]*(\w+)[ \t]*(\w*)`) {
		directive, word := string(s.code[m[2]:m[3]]), string(s.code[m[4]:m[5]])
		switch {
		case nesting == 0 && directive == "define":
			defined[word] = true
		case nesting == 0 && (directive == "if" && word == "0" || directive == "ifdef" && !defined[word] && !compilers.MatchString(word)):
			nesting, from = 1, m[0]
		case nesting > 0 && strings.HasPrefix(directive, "if"):
			nesting++
		case nesting > 0 && directive == "endif" || nesting == 1 && strings.HasPrefix(directive, "el"):
			if nesting--; nesting == 0 {
				blank(s.code[from:m[1]])
			}
		}
	}
}

func cWrap(p *plan, s *source) (Sources, error) {
	p.Frees = p.Class != "" && s.defines(p.dialect.funcName(p.Class, "free"))
	s.overwrite(`(#\s*include\s*<uthash\.h>)`, "")
	embedded := []string{"chalkboard_io.h", "chalkboard_arrays.h", "chalkboard_nodes.h", "uthash.h"}
	return p.sources(File{Path: "solution.inc", Data: s.text}, "chalkboard_main.c", embedded...)
}

func cppWrap(p *plan, s *source) (Sources, error) {
	const recursiveLambda = `=\s*\[[^\]]*\]\s*\(\s*(this)\b`
	var edits []insertion
	for _, m := range s.find(recursiveLambda) {
		edits = append(edits, insertion{m[0] + len("="), " cb_recursive() +"})
	}
	s.overwrite(recursiveLambda, "")
	embedded := []string{"../c/chalkboard_io.h", "../c/chalkboard_nodes.h", "chalkboard_values.hpp"}
	return p.sources(File{Path: "solution.inc", Data: s.with(edits...)}, "chalkboard_main.cpp", embedded...)
}
