package lang

import (
	"time"

	"chalkboard/judge/internal/sandbox"
)

var RealPath, WriteFiles = realPath, writeFiles

func (b *Builder) CacheRoot() string      { return b.cache.root }
func (b *Builder) BoundCache(bytes int64) { b.cache.maxBytes = bytes }

func (b *Builder) BoundCompiler(memory sandbox.Bytes, cpu time.Duration) {
	b.limits.Memory, b.limits.CPU = memory, cpu
}
