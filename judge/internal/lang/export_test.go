package lang

import (
	"time"

	"chalkboard/judge/internal/sandbox"
)

var RealPath, WriteFile, WriteFiles = realPath, writeFile, writeFiles

func (b *Builder) CacheRoot() string      { return b.cache.root }
func (b *Builder) BoundCache(bytes int64) { b.cache.maxBytes = bytes }

func (b *Builder) BoundCompiler(memory sandbox.Bytes, cpu time.Duration) {
	b.limits.Memory, b.limits.CPU = memory, cpu
}
