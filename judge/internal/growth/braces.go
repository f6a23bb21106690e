package growth

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"chalkboard/judge/internal/driver"
)

// braced rewrites Java and JavaScript, whose loops and functions can be found
// by their brackets. If it misreads a file, the build fails and the clock takes over.
type braced struct {
	code  []byte      // with comments and literals blanked
	match map[int]int // each bracket's partner
	edits []insertion
}

func newBraced(language string, source []byte) *braced {
	b := &braced{code: driver.CodeOnly(language, source), match: map[int]int{}}
	var open []int
	for i, c := range b.code {
		if c == '(' || c == '[' || c == '{' {
			open = append(open, i)
		} else if last := len(open) - 1; last >= 0 && (c == ')' || c == ']' || c == '}') {
			b.match[i], b.match[open[last]], open = open[last], i, open[:last]
		}
	}
	return b
}

func (b *braced) find(pattern string) [][]int {
	return regexp.MustCompile(pattern).FindAllSubmatchIndex(b.code, -1)
}

func (b *braced) insert(at int, text string) { b.edits = append(b.edits, insertion{at, text}) }

func (b *braced) after(at int) []byte { return bytes.TrimSpace(b.code[at:]) }

// wordBefore returns the name, dots and all, that ends at an offset, and where it starts.
func (b *braced) wordBefore(at int) (string, int) {
	head := bytes.TrimRight(b.code[:at], " \t\r\n")
	start := bytes.LastIndexAny(head, " \t\r\n(){}[];,=?:!&|+-*/>") + 1
	return string(head[start:]), start
}

// expressionEnd returns where the argument or arrow's body that starts at an offset ends.
func (b *braced) expressionEnd(at int) int {
	for ; at < len(b.code) && !strings.ContainsRune(",;)]}", rune(b.code[at])); at++ {
		at = max(at, b.match[at])
	}
	return at
}

// countSteps makes each loop round and each call tick. A tick is false.
func (b *braced) countSteps(tick string) {
	each := " if (" + tick + ") {} else "
	for _, m := range b.find(`(?:^|[^.\w$])(?:(for|while)\s*\(|do\s*\{)`) {
		if m[2] < 0 {
			b.insert(m[1], tick+";")
		} else if end, closed := b.match[m[1]-1]; closed && !b.endsDo(m[2]) {
			b.insert(end+1, each)
		}
	}
	for _, m := range b.find(`(\))\s*(?:throws[\w\s,.]+)?\{|[-=]>\s*\{`) {
		if m[2] >= 0 && !b.isFunction(b.match[m[2]]) {
			continue
		}
		if rest := b.after(m[1]); !bytes.HasPrefix(rest, []byte("super(")) && !bytes.HasPrefix(rest, []byte("this(")) {
			b.insert(m[1], tick+";")
		}
	}
}

// endsDo reports whether the while at an offset closes a do loop.
func (b *braced) endsDo(at int) bool {
	head := bytes.TrimRight(b.code[:at], " \t\r\n")
	if !bytes.HasSuffix(head, []byte("}")) {
		return false
	}
	word, _ := b.wordBefore(b.match[len(head)-1])
	return word == "do"
}

// isFunction reports whether the parenthesis at an offset, with a block after it, holds parameters.
func (b *braced) isFunction(open int) bool {
	name, start := b.wordBefore(open)
	before, _ := b.wordBefore(start)
	generic := name == "" && bytes.HasSuffix(bytes.TrimSpace(b.code[:open]), []byte(">"))
	return !generic && !strings.Contains(name, "<") && before != "new" && before != "record" &&
		!slices.Contains(strings.Fields("if for while switch catch try synchronized with"), name)
}

func countJavaScript(source []byte) ([]byte, error) {
	b := newBraced("javascript", source)
	b.countSteps("cb_tick()")
	// A missing semicolon hides where an arrow's expression ends, so this adds no bracket.
	for _, m := range b.find(`=>\s*[^\s{]`) {
		b.insert(m[0]+2, " cb_tick() ? 0 :")
	}
	return apply(source, b.edits), nil
}

func countJava(source []byte) ([]byte, error) {
	const probe = "ChalkboardProbe."
	b := newBraced("java", source)
	b.countSteps(probe + "tick()")
	wrap := func(charge string, from, to int) { b.edits = around(b.edits, probe+charge, from, to) }
	for _, m := range b.find(`[^.\w$](\w+)\s*\+=`) {
		if name := string(b.code[m[2]:m[3]]); len(b.find(`\bString\s+`+name+`\s*=`)) > 0 {
			b.insert(m[1], probe+"joins("+name+") + (")
			b.insert(b.expressionEnd(m[1]), ")")
		}
	}
	for charge, names := range map[string]string{"sorts": "sort", "halves": "binarySearch", "walks": "fill|equals|stream|reverse|min|max|frequency|toString"} {
		for _, m := range b.find(`\b(?:Arrays|Collections)\.(?:` + names + `)\(`) {
			wrap(charge, m[1], b.expressionEnd(m[1]))
		}
	}
	// These cost as much as what they make.
	for _, m := range b.find(`[=(,]\s*(Arrays\.copyOf(?:Range)?\(|new (?:ArrayList|LinkedList|HashSet|HashMap|ArrayDeque|String)(?:<[^()]*>)?\()[^)]`) {
		if end := b.match[m[3]-1] + 1; end > 1 && !bytes.HasPrefix(b.after(end), []byte("{")) {
			wrap("walks", m[2], end)
		}
	}
	for _, m := range b.find(`[^.\w$]((?:this\.)?[a-z_]\w*)\.(\w+)\((0\s*[,)])?`) {
		end := b.match[m[5]] + 1
		switch method := string(b.code[m[4]:m[5]]); {
		case end == 1 || string(b.code[m[2]:m[3]]) == "super":
		case slices.Contains([]string{"substring", "toCharArray", "clone", "split"}, method):
			wrap("walks", m[2], end)
		case javaCharge(method, m[6] >= 0) != "":
			wrap(javaCharge(method, m[6] >= 0), m[2], m[3])
		}
	}
	class, err := probes.ReadFile("probes/chalkboard_probe.java")
	return append(apply(source, b.edits), class...), err
}

// javaCharge names the probe's function that charges for a method by its object.
func javaCharge(method string, atZero bool) string {
	switch {
	case atZero && (method == "remove" || method == "add"):
		return "shifts"
	case method == "sort":
		return "sorts"
	case method == "stream" || method == "containsValue":
		return "walks"
	case method == "contains" || method == "indexOf":
		return "searches"
	}
	if regexp.MustCompile(`^(?:add|offer|remove|containsKey|merge|(?:poll|put|get|compute|floor|ceiling|higher|lower)\w*)$`).MatchString(method) {
		return "reaches"
	}
	return ""
}
