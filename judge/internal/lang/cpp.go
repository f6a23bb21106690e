package lang

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"strings"
)

// prepareHeader supplies bits/stdc++.h to a program that includes it: where the
// compiler has none, and precompiled where it is GCC. GCC takes a precompiled
// header only if the flags and macros so far agree with it, so it changes
// nothing but the time.
func prepareHeader(ctx context.Context, c *compilation) error {
	p := c.program
	if !slices.ContainsFunc(p.Sources.Files, func(f File) bool { return bytes.Contains(f.Data, []byte("bits/stdc++.h")) }) {
		return nil
	}
	header := []File{{Path: "bits/stdc++.h", Data: supportFile("stdc++.h")}}
	key := digest(format, string(header[0].Data))
	// It takes seconds and 100 MiB, which only the everyday flags repay.
	precompile := !p.Options.Debug && len(p.Options.Flags) == 0 && !strings.Contains(p.Toolchain.Version, "clang")
	if precompile {
		key = digest(key, p.setup())
	}
	h, _, err := c.builder.cache.obtain(ctx, key, func(work, entry string) error {
		if err := writeFiles(entry, header); err != nil || !precompile {
			return err
		}
		return precompileHeader(ctx, c, header, work, entry)
	})
	if err != nil {
		return err
	}
	c.shared = append(c.shared, h)
	c.flags = append(c.flags, "-I", h.dir)
	return nil
}

// precompileHeader runs in a cell of its own, which holds nobody's source.
func precompileHeader(ctx context.Context, user *compilation, header []File, work, entry string) error {
	c, err := user.builder.stage(user.program, work)
	if err != nil {
		return err
	}
	c.flags = user.program.flags()
	if err := writeFiles(c.src, append(header, File{Path: "all.h", Data: []byte("#include <bits/stdc++.h>\n")})); err != nil {
		return err
	}
	err = c.run(ctx, Words{"{tool}", "-pthread", "{flags}", "-I", ".", "-x", "c++-header", "all.h", "-o", "{out}/all.gch"})
	if _, failed := errors.AsType[*CompileError](err); failed && !diskFull(work) {
		return nil // the plain header will do
	} else if err != nil {
		return err
	}
	return copyFile(entry, "bits/stdc++.h.gch", 0o644, c.dir("out")+"/all.gch")
}
