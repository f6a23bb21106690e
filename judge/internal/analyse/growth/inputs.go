package growth

import (
	"context"
	"sync"

	"chalkboard/judge/internal/spec/casefile"
	"chalkboard/judge/internal/spec/problem"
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
		text, err := in.problem.InputOfSize(ctx, in.along.With, size)
		if err != nil && ctx.Err() == nil {
			err = noInput{err}
		}
		return casefile.Data{Text: text}, err
	}))
	return once.(func() (casefile.Data, error))()
}
