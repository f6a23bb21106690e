package lang

import (
	"strings"
	"time"

	"chalkboard/judge/internal/run/sandbox"
)

var RealPath, WriteFile, WriteFiles = realPath, writeFile, writeFiles

func (b *Builder) CacheRoot() string      { return b.cache.root }
func (b *Builder) BoundCache(bytes int64) { b.cache.maxBytes = bytes }

func (b *Builder) BoundCompiler(memory sandbox.Bytes, cpu time.Duration) {
	b.limits.Memory, b.limits.CPU = memory, cpu
}

func (b *Builder) BoundIdleness(idle time.Duration) { b.residents.idle = idle }

// LoadedJobs counts what a language's loaded compiler has been given.
func (b *Builder) LoadedJobs(id string) (jobs int) {
	for key, found := range b.residents.slots.Range {
		if !strings.HasPrefix(key.(string), id+" ") {
			continue
		}
		s := found.(*slot)
		if s.turn <- struct{}{}; s.running != nil {
			jobs += s.running.jobs
		}
		<-s.turn
	}
	return jobs
}
