package lang

import (
	"context"
	"fmt"
	"go/parser"
	"go/token"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"chalkboard/judge/internal/fault"
)

// A Go program is built by the compiler and the linker alone. The go command
// would want a module and a cache that it may write to, and would pass over
// files by their names and build tags.

func goEnv() []string {
	return []string{"GOTOOLCHAIN=local", "GOFLAGS=-buildvcs=false", "GOWORK=off", "GO111MODULE=off", "CGO_ENABLED=0",
		"GOEXPERIMENT=", "GOOS=" + runtime.GOOS, "GOARCH=" + runtime.GOARCH}
}

// prepareGoPackages supplies the compiled standard packages that the program
// imports. They collect in one entry for each toolchain.
func prepareGoPackages(ctx context.Context, c *compilation) error {
	t := c.program.Toolchain
	h, _, err := c.builder.cache.obtain(ctx, digest(format, "std", t.identity()), func(_, _ string) error { return nil })
	if err != nil {
		return err
	}
	c.shared = append(c.shared, h)
	lacking := slices.DeleteFunc(standardImports(c.program), func(pkg string) bool {
		_, err := os.Stat(filepath.Join(h.dir, archiveName(pkg)))
		return err == nil
	})
	if len(lacking) > 0 {
		if err := exportGoPackages(ctx, t, lacking, h.dir, c.dir("tmp")); err != nil {
			return err
		}
	}
	archives, err := os.ReadDir(h.dir)
	if err != nil {
		return err
	}
	var config []byte
	for _, archive := range archives {
		name, isArchive := strings.CutSuffix(archive.Name(), ".a")
		if pkg, err := url.PathUnescape(name); err == nil && isArchive {
			config = fmt.Appendf(config, "packagefile %s=%s\n", pkg, filepath.Join(h.dir, archive.Name()))
		}
	}
	c.vars.set("importcfg", supportDir+"/importcfg")
	return writeFiles(c.src, []File{{Path: supportDir + "/importcfg", Data: config}})
}

func archiveName(pkg string) string { return url.PathEscape(pkg) + ".a" }

// standardImports lists the imports that name a folder of the standard
// library. The compiler reports the others, and any syntax error.
func standardImports(p *Program) []string {
	imports := []string{"runtime"}
	for _, f := range p.Language.compiled(p.Sources) {
		file, _ := parser.ParseFile(token.NewFileSet(), "", f.Data, parser.ImportsOnly|parser.SkipObjectResolution)
		for _, spec := range file.Imports {
			pkg, _ := strconv.Unquote(spec.Path.Value)
			plain := strings.Trim(pkg, "abcdefghijklmnopqrstuvwxyz0123456789/") == "" && filepath.IsLocal(pkg) && filepath.Clean(pkg) == pkg
			if !plain || pkg == "unsafe" || strings.HasPrefix(pkg, "cmd") || slices.Contains(imports, pkg) {
				continue
			}
			if info, err := os.Stat(filepath.Join(p.Toolchain.Home, "src", pkg)); err == nil && info.IsDir() {
				imports = append(imports, pkg)
			}
		}
	}
	return imports
}

// exportGoPackages copies packages and all that they import into dir. The
// user's own Go cache usually has them, from building the judge.
func exportGoPackages(ctx context.Context, t *Toolchain, packages []string, dir, work string) error {
	argv := append([]string{t.Path, "list", "-e", "-trimpath", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}"}, packages...)
	env := append(goEnv(), "GOROOT="+t.Home, "GOTMPDIR="+work)
	ownCache := "GOCACHE=" + filepath.Join(work, "gocache")
	if t.confined != nil {
		t.confined.access.Read = append(t.confined.access.Read, t.Home)
		t.confined.access.Write, env = []string{work}, append(env, ownCache)
	}
	listing, _, err := t.ask(ctx, env, argv...)
	if err != nil && ctx.Err() == nil && t.confined == nil { // it may have no cache that it can write to
		listing, _, err = t.ask(ctx, append(env, ownCache), argv...)
	}
	if ctx.Err() != nil {
		return ctx.Err()
	} else if err != nil {
		return fault.Cannot("cannot build Go's standard library: %v", err)
	}
	// Each package follows those it imports, so one that is there is complete.
	for line := range strings.SplitSeq(listing, "\n") {
		pkg, export, _ := strings.Cut(line, " ")
		target := filepath.Join(dir, archiveName(pkg))
		if _, err := os.Stat(target); export == "" || err == nil {
			continue
		}
		if info, err := os.Stat(export); t.confined != nil && (err != nil || !info.Mode().IsRegular() || !within(realPath(export), work)) {
			return fault.Cannot("%s names %q, which it did not build", t.Path, export)
		}
		// Not in work, where a confined tool could have left a link of this name.
		if err := copyFile(filepath.Dir(work), "package.a", 0o644, export); err != nil {
			return err
		}
		if err := os.Rename(filepath.Join(filepath.Dir(work), "package.a"), target); err != nil {
			return err
		}
	}
	return nil
}
