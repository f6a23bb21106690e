package growth

import (
	"context"
	"sync"

	"chalkboard/judge/internal/spec/casefile"
)

// noInput says that the generator cannot make an input of some size.
type noInput struct{ error }

// inputOf returns the one worst-case input of a size. It is the same on every run.
func (b *bench) inputOf(ctx context.Context, size int64) (casefile.Data, error) {
	once, _ := b.inputs.LoadOrStore(size, sync.OnceValues(func() (casefile.Data, error) {
		text, err := b.problem.InputOfSize(ctx, b.along.With, size)
		if err != nil && ctx.Err() == nil {
			err = noInput{err}
		}
		return casefile.Data{Text: text}, err
	}))
	return once.(func() (casefile.Data, error))()
}
