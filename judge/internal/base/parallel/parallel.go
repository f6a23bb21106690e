// Package parallel does one thing to many items at once. It knows nothing of errors:
// each call keeps its own result, and none stops the rest.
package parallel

import (
	"sync"
	"sync/atomic"
)

// Each calls do for every item, in order and at most workers at a time, and waits for all of them.
func Each[T any](items []T, workers int, do func(i int, item T)) {
	var taken atomic.Int64
	var group sync.WaitGroup
	for range min(workers, len(items)) {
		group.Go(func() {
			for n := int(taken.Add(1)); n <= len(items); n = int(taken.Add(1)) {
				do(n-1, items[n-1])
			}
		})
	}
	group.Wait()
}
