package lang

import (
	"context"
	"embed"
	"errors"
	"path/filepath"
	"strings"
)

// support holds the judge's own files. They are staged in supportDir.
//
//go:embed support
var support embed.FS

const supportDir = ".judge"

// family is what a built-in language needs beyond its row. Every part is optional.
type family struct {
	locate     func(ctx context.Context, t *Toolchain) error // sees through a shim
	stagedName func(shown string, data []byte) string
	support    []string
	describe   func(s Sources, v vars) error                   // sets placeholders that the source decides
	prepare    func(ctx context.Context, c *compilation) error // supplies what is built once and shared
}

func (l *Language) family() family {
	switch l.ID {
	case "c":
		return family{locate: locateCC, prepare: watchAllocations}
	case "cpp":
		return family{locate: locateCC, prepare: func(ctx context.Context, c *compilation) error {
			return errors.Join(prepareHeader(ctx, c), watchAllocations(ctx, c))
		}}
	case "go":
		return family{locate: locateGo, prepare: prepareGoPackages}
	case "python":
		return family{locate: locatePython, support: []string{"check.py", "start.py"}}
	case "java":
		return family{locate: locateJava, stagedName: javaFileName, describe: describeJava}
	case "javascript":
		return family{locate: locateNode, stagedName: scriptFileName, support: []string{"check.cjs", "start.cjs"}}
	case "rust":
		return family{locate: locateRust}
	}
	return family{}
}

func (f family) supportFiles() (files []File) {
	for _, name := range f.support {
		files = append(files, File{Path: supportDir + "/" + name, Data: supportFile(name)})
	}
	return files
}

func supportFile(name string) []byte {
	data, err := support.ReadFile("support/" + name)
	if err != nil {
		panic(err)
	}
	return data
}

// scriptFileName keeps .mjs, which asks for a module whatever the syntax.
func scriptFileName(shown string, _ []byte) string {
	if strings.EqualFold(filepath.Ext(shown), ".mjs") {
		return "solution.mjs"
	}
	return "solution.js"
}
