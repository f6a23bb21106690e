package lang

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

// These serve a language's Prepare hook.

// Add writes more files beside the sources.
func (c *Compilation) Add(files ...File) error { return writeFiles(c.src, files) }

// Deliver copies the files of a shared folder to the compiler's results, before it runs.
func (c *Compilation) Deliver(from string) error { return collect(c.Dir("out"), from) }

// KeepAll copies what the compiler made into a shared folder.
func (c *Compilation) KeepAll(dir string) error { return collect(dir, c.Dir("out")) }

// Set gives a placeholder its words.
func (c *Compilation) Set(name string, words ...string) { c.vars.set(name, words...) }

// Setup names the toolchain and its flags, for the key of what they build.
func (c *Compilation) Setup() string { return c.Program.setup() }

// Share returns a cached folder that the compiler may read. If there is none for
// the key, fill makes it, in a compilation of its own that holds nobody's source.
func (c *Compilation) Share(ctx context.Context, key []string, fill func(own *Compilation, dir string) error) (string, error) {
	h, _, err := c.builder.cache.obtain(ctx, digest(append([]string{format, c.Program.Toolchain.identity()}, key...)...), func(work, entry string) error {
		own, err := c.builder.stage(c.Program, work)
		if err != nil {
			return err
		}
		own.Flags = c.Program.flags()
		if err := fill(own, entry); err != nil || !diskFull(work) {
			return err
		}
		return c.builder.diskFullError()
	})
	if err != nil {
		return "", err
	}
	c.shared = append(c.shared, h)
	return h.dir, nil
}

// Keep copies a file that the toolchain made into a shared folder, all at once.
func (c *Compilation) Keep(from, dir, name string) error {
	root := filepath.Dir(c.src)
	if info, err := os.Stat(from); c.Confined() && (err != nil || !info.Mode().IsRegular() || !within(realPath(from), root)) {
		return fmt.Errorf("%s names %q, which it did not build", c.Program.Toolchain.Path, from)
	}
	// Not where the toolchain writes: it could have left a link of this name.
	if err := copyFile(root, "kept", 0o644, from); err != nil {
		return err
	}
	if err := mkdirs(dir, filepath.Dir(name)); err != nil {
		return err
	}
	return os.Rename(filepath.Join(root, "kept"), filepath.Join(dir, name))
}

// Confined reports whether Ask runs in the sandbox, where it can write only to the folder "tmp".
func (c *Compilation) Confined() bool { return c.Program.Toolchain.confined != nil }

// Ask runs the toolchain on input of the judge's own, and returns its stdout.
func (c *Compilation) Ask(ctx context.Context, env []string, argv ...string) (string, error) {
	t := c.Program.Toolchain
	if t.confined != nil {
		t.confined.access.Read, t.confined.access.Write = append(t.confined.access.Read, t.Home), []string{c.Dir("tmp")}
	}
	if locate := c.Program.Language.Locate; locate != nil {
		env = slices.Concat(locate.Env, env)
	}
	stdout, _, err := t.ask(ctx, env, argv...)
	return stdout, err
}
