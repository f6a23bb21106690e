package driver

import (
	"bytes"

	"chalkboard/judge/internal/value"
)

const javaImports = "import java.io.*; import java.math.*; import java.util.*; import java.util.concurrent.*; " +
	"import java.util.concurrent.atomic.*; import java.util.function.*; import java.util.stream.*; "

func javaDialect() *dialect {
	return &dialect{
		name: "java",
		reserved: "abstract assert boolean break byte case catch char class const continue default do double else enum " +
			"extends final finally float for goto if implements import instanceof int interface long native new package " +
			"private protected public return short static super switch synchronized this throw throws transient try " +
			"void volatile while",
		scalars:  [...]string{"void", "int", "long", "double", "boolean", "char", "String", "ListNode", "TreeNode"},
		array:    javaArray,
		input:    `\bSystem\s*\.\s*(?:in|console)\b|\bFileDescriptor\s*\.\s*in\b|/dev/stdin|\bIO\s*\.\s*readln|\bstatic\s+java\.lang\.System\.\*[\s\S]*\(\s*in\s*[,)]`,
		hasEntry: entryMatching(`\bvoid\s+main\s*\(`),
		outline:  outlineOf(`\b(?:class|interface|enum)\s+(\w+)[^()]*$`, functionHead),
		wrap:     javaWrap,
	}
}

func javaArray(t value.Type, elem string) string {
	if !t.List {
		return elem + "[]"
	}
	switch t.Elem.Kind {
	case value.Int:
		elem = "Integer"
	case value.Char:
		elem = "Character"
	case value.Long, value.Double, value.Bool:
		elem = upperFirst(elem)
	}
	return "List<" + elem + ">"
}

func javaWrap(p *plan, s *source) (Sources, error) {
	s.overwrite(`\b(package\s+[^;]*;)`, "")
	s.overwrite(`\b(import\s+javafx\.util\.(?:Pair|\*)\s*;)`, "")
	// A public class would have to bear the file's name.
	s.overwrite(`\b(public|private)\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+\w+\s*[\w<({]`, "")
	edits := []insertion{{0, javaImports}}

	// reach spells a class from outside, and lets it be made from there.
	reach := func(class string) string {
		name := class
		for range maxNesting {
			def, ok := s.lookUp(class)
			if !ok || def.owner == "" || def.owner == class {
				break
			}
			head := s.code[bytes.LastIndexAny(s.code[:def.at], ";{}")+1 : def.at]
			if keyword := bytes.LastIndex(head, []byte("class")); keyword >= 0 && !bytes.Contains(head, []byte("static")) {
				edits = append(edits, insertion{def.at - len(head) + keyword, "static "})
			}
			name, class = def.owner+"."+name, def.owner
		}
		return name
	}
	for _, kind := range []value.Kind{value.ListNode, value.TreeNode} {
		if node := p.dialect.scalars[slot(kind)]; p.Uses(node) {
			p.dialect.scalars[slot(kind)] = reach(node)
		}
	}
	switch {
	case p.Class != "":
		p.Class = reach(p.Class)
	case p.Owner != "":
		p.Owner = reach(p.Owner)
	case s.balanced() && !s.defines(solutionClass): // a method with no class around it
		start := 0
		for _, m := range s.find(`\bimport\s[^;]*;`) {
			start = m[1]
		}
		edits = append(edits, insertion{start, "class Solution { "}, insertion{len(s.text), "\n}"})
		fallthrough
	default:
		p.Owner = solutionClass
	}

	embedded := []string{"ChalkboardValues.java"}
	for _, class := range []string{"ListNode", "TreeNode", "Pair"} {
		if def, own := s.lookUp(class); (!own || def.owner != "") && (p.Uses(class) || s.has(`\b`+class+`\b`)) {
			embedded = append(embedded, class+".java")
		}
	}
	return p.sources(File{Path: "Solution.java", Data: s.with(edits...)}, "ChalkboardMain.java", embedded...)
}
