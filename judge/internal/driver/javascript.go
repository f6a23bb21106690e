package driver

import (
	"regexp"
	"slices"
	"strings"

	"chalkboard/judge/internal/value"
)

const javaScriptTypeHead = `\bclass\s+([\w$]+)(?:\s+extends\s+[\w$.]+)?\s*$|([\w$]+)\s*=\s*class\s*$`

func javaScriptDialect() *dialect {
	return &dialect{
		name: "javascript",
		reserved: "arguments await break case catch class const continue debugger default delete do else enum eval export " +
			"extends finally for function if import in instanceof let new return static super switch this throw try " +
			"typeof var void while with yield",
		scalars:  [...]string{"void", "number", "number", "number", "boolean", "character", "string", "ListNode", "TreeNode"},
		array:    func(_ value.Type, elem string) string { return elem + "[]" },
		input:    `\bstdin\b|\bopenStdin\b|\b(?:readFileSync|readSync|readFile)\s*\(\s*0`,
		hasEntry: javaScriptHasEntry,
		outline: outlineOf(javaScriptTypeHead,
			`(?:([\w$]+)\.prototype\.)?([\w$]+)\s*(?:=[^=>]|\(\s*\)\s*\{)`),
		wrap: javaScriptWrap,
	}
}

// javaScriptHasEntry looks for a top-level call, loop or throw. In a file with no
// function or class, any code will do.
func javaScriptHasEntry(s *source) bool {
	if !s.has(`\b(?:function|class)\b|=>`) {
		return s.has(`\S`)
	}
	skeleton, _, _ := strip(s.code, regexp.MustCompile(`\z.`)) // no block stays open
	const statement = `(?m)(?:^|[;}])\s*(?:(?:if|for|while|do|try|throw|await)\b|[\w$.]*\s*\(\s*\))|\b(?:readFileSync|stdin|createInterface)\b|[^=]=\s*[\w$.]+\(\s*\)\s*(?:[.;]|$)`
	return regexp.MustCompile(statement).Match(skeleton)
}

func javaScriptWrap(p *plan, s *source) (Sources, error) {
	if strings.HasPrefix(string(s.text), "#!") {
		copy(s.text, "//")
	}
	s.overwrite(`\b(export\s*\{[^}]*\}|export\s+default\b|export\b)`, "")
	text := s.text
	for _, m := range slices.Backward(s.find(`\bimport\s*(?:\*\s*as\s)?([^;'"()]*?)\bfrom\s*(['"] *['"])`)) {
		names := strings.ReplaceAll(string(s.code[m[2]:m[3]]), " as ", ": ")
		line := "const " + names + " = require(" + string(s.text[m[4]:m[5]]) + ")"
		text = slices.Concat(text[:m[0]], []byte(line), text[m[1]:])
	}
	if s.has(`\b_\s*\.`) || strings.Contains(string(text), "lodash") {
		p.Names = append(p.Names, "lodash.js")
	}
	if s.has(`(?:Queue|Deque|Heap|Stack)\b`) {
		p.Names = append(p.Names, "queues.js")
	}
	p.Source = string(text)
	return p.sources(File{Path: "solution.js", Data: text}, "chalkboard_main.js")
}
