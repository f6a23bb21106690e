package engine

// WarmAtOnce spares a test the cold runs that come before a warm start.
func (r *Runner) WarmAtOnce() { r.warm.coldLeft.Store(0) }
