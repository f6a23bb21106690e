package lang

import (
	"bytes"
	"context"
	"slices"
)

// watchAllocations makes a refused malloc say so on stderr, where the user's
// own code calls it. A linker that links statically also knows --wrap.
func watchAllocations(_ context.Context, c *compilation) error {
	allocates := func(f File) bool { return f.Shown != "" && bytes.Contains(f.Data, []byte("alloc")) }
	if !slices.Contains(c.flags, "-static") || !slices.ContainsFunc(c.program.Sources.Files, allocates) {
		return nil
	}
	const path = supportDir + "/alloc.c"
	c.flags = append(c.flags, "-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc", path)
	return writeFiles(c.src, []File{{Path: path, Data: supportFile("alloc.c")}})
}
