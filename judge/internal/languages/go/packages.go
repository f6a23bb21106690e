package golang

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

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/run/lang"
)

// A Go program is built by the compiler and the linker alone. The go command
// would want a module and a cache that it may write to, and would pass over
// files by their names and build tags.

// preparePackages supplies the compiled standard packages that the program
// imports. They collect in one entry for each toolchain.
func preparePackages(ctx context.Context, c *lang.Compilation) error {
	dir, err := c.Share(ctx, []string{"std"}, func(*lang.Compilation, string) error { return nil })
	if err != nil {
		return err
	}
	lacking := slices.DeleteFunc(standardImports(c.Program), func(pkg string) bool {
		_, err := os.Stat(filepath.Join(dir, archiveName(pkg)))
		return err == nil
	})
	if len(lacking) > 0 {
		if err := exportPackages(ctx, c, lacking, dir); err != nil {
			return err
		}
	}
	archives, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	var config []byte
	for _, archive := range archives {
		name, isArchive := strings.CutSuffix(archive.Name(), ".a")
		if pkg, err := url.PathUnescape(name); err == nil && isArchive {
			config = fmt.Appendf(config, "packagefile %s=%s\n", pkg, filepath.Join(dir, archive.Name()))
		}
	}
	c.Set("importcfg", lang.SupportDir+"/importcfg")
	return c.Add(lang.File{Path: lang.SupportDir + "/importcfg", Data: config})
}

func archiveName(pkg string) string { return url.PathEscape(pkg) + ".a" }

// standardImports lists the imports that name a folder of the standard
// library or of gods. The compiler reports the others, and any syntax error.
func standardImports(p *lang.Program) []string {
	imports := []string{"runtime"}
	for _, f := range p.Language.Compiled(p.Sources) {
		file, _ := parser.ParseFile(token.NewFileSet(), "", f.Data, parser.ImportsOnly|parser.SkipObjectResolution)
		for _, spec := range file.Imports {
			pkg, _ := strconv.Unquote(spec.Path.Value)
			if isGods(pkg) {
				imports = append(imports, pkg)
			}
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

// exportPackages copies packages and all that they import into dir. The
// user's own Go cache usually has them, from building the judge.
func exportPackages(ctx context.Context, c *lang.Compilation, packages []string, dir string) error {
	t := c.Program.Toolchain
	argv := append([]string{t.Path, "list", "-e", "-trimpath", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}"}, packages...)
	env := []string{"GOROOT=" + t.Home, "GOTMPDIR=" + c.Dir("tmp"), "GOOS=" + runtime.GOOS, "GOARCH=" + runtime.GOARCH}
	if slices.ContainsFunc(packages, isGods) {
		env = append(env, "GOPATH="+filepath.Join(c.Dir("tmp"), "gopath"))
		if err := unpackGods(c.Program.Language, filepath.Join(c.Dir("tmp"), "gopath")); err != nil {
			return err
		}
	}
	ownCache := "GOCACHE=" + filepath.Join(c.Dir("tmp"), "gocache")
	if c.Confined() {
		env = append(env, ownCache)
	}
	listing, err := c.Ask(ctx, env, argv...)
	if err != nil && ctx.Err() == nil && !c.Confined() { // it may have no cache that it can write to
		listing, err = c.Ask(ctx, append(env, ownCache), argv...)
	}
	if ctx.Err() != nil {
		return ctx.Err()
	} else if err != nil {
		return fault.Cannot("cannot build Go's standard library: %v", err)
	}
	// Each package follows those it imports, so one that is there is complete.
	for line := range strings.SplitSeq(listing, "\n") {
		pkg, export, _ := strings.Cut(line, " ")
		if _, err := os.Stat(filepath.Join(dir, archiveName(pkg))); export == "" || err == nil {
			continue
		}
		if err := c.Keep(export, dir, archiveName(pkg)); err != nil {
			return fault.Cannot("%v", err)
		}
	}
	return nil
}
