package growth

import (
	"context"
	"sync"

	"chalkboard/judge/internal/casefile"
	"chalkboard/judge/internal/problem"
	"chalkboard/judge/internal/value"
)

// inputs holds one worst-case input for each size. They are the same on every run.
type inputs struct {
	problem *problem.Problem
	along   problem.Growth
	bySize  sync.Map
}

// noInput says that the generator cannot make an input of some size.
type noInput struct{ error }

func (in *inputs) of(ctx context.Context, size int64) (casefile.Data, error) {
	once, _ := in.bySize.LoadOrStore(size, sync.OnceValues(func() (casefile.Data, error) {
		drawn, err := in.problem.Generate(ctx, in.along.With, value.NewSource(uint64(size)), size)
		if err != nil && ctx.Err() == nil {
			err = noInput{err}
		}
		return casefile.Data{Text: drawn.Text}, err
	}))
	return once.(func() (casefile.Data, error))()
}
