package warm

import (
	"path/filepath"
	"regexp"
	"slices"

	"chalkboard/judge/internal/lang"
)

// theirs returns the user's files: those with a name to show, or else all.
func theirs(p *lang.Program) []lang.File {
	own := slices.DeleteFunc(slices.Clone(p.Sources.Files), func(f lang.File) bool { return f.Shown == "" })
	if len(own) == 0 {
		return p.Sources.Files
	}
	return own
}

// mentions errs on the safe side: a comment counts too.
func mentions(p *lang.Program, pattern string) bool {
	matcher := regexp.MustCompile(pattern)
	return slices.ContainsFunc(theirs(p), func(f lang.File) bool { return matcher.Match(f.Data) })
}

// screenPython leaves most of the work to the server, which has the bytecode.
// Its set-up is the entry file, then the user's file.
func screenPython(p *lang.Program) ([][]byte, bool) {
	own := theirs(p)
	// Another file could stand in for a module that the server has loaded.
	if len(own) != 1 || filepath.Base(own[0].Path) != "solution.py" {
		return nil, false
	}
	return [][]byte{[]byte(filepath.Join(p.Dir, p.Sources.Main)), []byte(filepath.Join(p.Dir, own[0].Path))}, true
}

// screenJavaScript refuses what the server's traps cannot see: code made at run
// time, and changes to built-ins, which cold would also reach Node's own code.
// Its set-up is the entry file.
func screenJavaScript(p *lang.Program) ([][]byte, bool) {
	const builtIn = `\b(?:Object|Function|Array|String|Number|Boolean|BigInt|Symbol|RegExp|Promise|Map|Set|Error|JSON|Math|\w+Array)\s*`
	const pattern = `\b(?:globalThis|__proto__|[gs]etPrototypeOf|Reflect|Atomics|WeakRef|FinalizationRegistry|WebAssembly|SharedArrayBuffer)\b` +
		`|\bimport\s*[(.]|\b(?:eval|Function)\s*\(|\.\s*constructor\b|\\u` +
		`|` + builtIn + `\.\s*(?:prototype\b|\w+\s*=[^=])|\bdefinePropert\w+\s*\(\s*` + builtIn
	return [][]byte{[]byte(filepath.Join(p.Dir, p.Sources.Main))}, !mentions(p, pattern)
}
