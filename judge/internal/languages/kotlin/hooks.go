// Package kotlin holds what Kotlin needs beyond its tables and Java's.
package kotlin

import (
	"context"
	"errors"
	"path"
	"regexp"
	"slices"
	"strings"

	"chalkboard/judge/internal/languages/java"
	"chalkboard/judge/internal/run/lang"
)

// stateless lists what a warm case may use of Kotlin's library.
const stateless = `kotlin kotlin/collections kotlin/collections/builders kotlin/comparisons kotlin/enums kotlin/math kotlin/random
	kotlin/ranges kotlin/sequences kotlin/text kotlin/internal kotlin/jvm kotlin/jvm/functions kotlin/jvm/internal kotlin/jvm/internal/markers
	kotlin/io/ConsoleKt kotlin/io/TextStreamsKt kotlin/io/ByteStreamsKt kotlin/io/CloseableKt`

// Hooks returns the language's hooks.
func Hooks() lang.Hooks {
	return lang.Hooks{
		Describe: mainClass, Prepare: compileJava, Adapt: addImports, Reword: reword,
		Placeholders: []string{"class"}, Screen: java.Screen(strings.Fields(stateless)),
	}
}

// mainClass finds the class to run: that of the entry file, or an object with a static main.
func mainClass(s lang.Sources) (map[string]string, error) {
	if path.Ext(s.Main) == ".java" {
		return java.Hooks().Describe(s)
	}
	source := regexp.MustCompile(`(?s)/\*.*?\*/|//[^\n]*`).ReplaceAllString(string(s.Entry()), "")
	name := regexp.MustCompile(`\W`).ReplaceAllString(strings.TrimSuffix(path.Base(s.Main), path.Ext(s.Main)), "_") + "Kt"
	class := strings.ToUpper(name[:1]) + name[1:]
	for _, pattern := range []string{`@file:JvmName\("(\w+)"\)`, `(?m)^(?:object|class)\s+(\w+)(?:.|\n[^a-z])*@JvmStatic\s+fun\s+main\b`} {
		if m := regexp.MustCompile(pattern).FindStringSubmatch(source); m != nil {
			class = m[1]
		}
	}
	if m := regexp.MustCompile(`(?m)^\s*package\s+([\w.]+)`).FindStringSubmatch(source); m != nil {
		class = m[1] + "." + class
	}
	if !regexp.MustCompile(`\bfun\s+main\s*\(`).Match(s.Entry()) {
		return map[string]string{"class": class}, &lang.CompileError{Output: "the file has no main function: fun main()"}
	}
	return map[string]string{"class": class}, nil
}

// compileJava builds the judge's own Java files, once, for Kotlin's to use.
func compileJava(ctx context.Context, c *lang.Compilation) error {
	sources := c.Program.Sources
	files := slices.DeleteFunc(slices.Clone(sources.Files), func(f lang.File) bool { return f.Shown != "" || path.Ext(f.Path) != ".java" })
	if len(files) == 0 {
		return nil
	} else if len(files) == len(sources.Files) {
		c.Steps = []lang.Words{nil}
	}
	javac, key := lang.Words{"{tool}", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-XDstringConcat=inline", "-d", "{out}"}, []string{"javac"}
	for _, f := range files {
		javac, key = append(javac, f.Path), append(key, f.Path, string(f.Data))
	}
	dir, err := c.Share(ctx, key, func(own *lang.Compilation, dir string) error {
		return errors.Join(own.Add(files...), own.Run(ctx, javac), own.KeepAll(dir))
	})
	if err != nil {
		return err
	}
	return c.Deliver(dir)
}
