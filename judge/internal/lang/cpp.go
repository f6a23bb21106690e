package lang

import (
	"bytes"
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"
)

// heavyNames matches every name in the headers that slim.h leaves out.
const heavyNames = `future|promise|async|launch|packaged_task|filesystem|regex|match_results|sub_match|\bw?[cs]match\b|` +
	`thread|mutex|\block|_lock|once_flag|call_once|cv_status|condition_variable|pmr|memory_resource|` +
	`barrier|latch|semaphore|stop_(token|source|callback)|nostopstate|syncstream|syncbuf|emit_on_flush|flush_emit|` +
	`laguerre|legendre|ellint|bessel|neumann|expint|hermite|riemann_zeta|hyperg|airy_|::beta|\bbeta[fl]?\s*\(`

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
	var source []byte
	if precompile {
		heavy := regexp.MustCompile(heavyNames)
		if !slices.ContainsFunc(p.Sources.Files, func(f File) bool { return heavy.Match(f.Data) }) {
			source = supportFile("slim.h")
		}
		source = append(source, supportFile("precompiled.h")...)
		key = digest(key, p.setup(), string(source))
	}
	h, _, err := c.builder.cache.obtain(ctx, key, func(work, entry string) error {
		if err := writeFiles(entry, header); err != nil || !precompile {
			return err
		}
		return precompileHeader(ctx, c, header, source, work, entry)
	})
	if err != nil {
		return err
	}
	c.shared = append(c.shared, h)
	c.flags = append(c.flags, "-I", h.dir)
	return nil
}

// precompileHeader runs in a cell of its own, which holds nobody's source.
func precompileHeader(ctx context.Context, user *compilation, header []File, best []byte, work, entry string) error {
	c, err := user.builder.stage(user.program, work)
	if err != nil {
		return err
	}
	c.flags = user.program.flags()
	for _, source := range [][]byte{best, []byte("#include <bits/stdc++.h>\n")} {
		if err := writeFiles(c.src, append(header, File{Path: "all.h", Data: source})); err != nil {
			return err
		}
		err = c.run(ctx, Words{"{tool}", "-pthread", "{flags}", "-I", ".", "-x", "c++-header", "all.h", "-o", "{out}/all.gch"})
		if err == nil {
			return copyFile(entry, "bits/stdc++.h.gch", 0o644, c.dir("out")+"/all.gch")
		} else if _, failed := errors.AsType[*CompileError](err); !failed {
			return err
		}
	}
	if diskFull(work) {
		return c.builder.diskFullError()
	}
	return nil // the header itself will do
}
