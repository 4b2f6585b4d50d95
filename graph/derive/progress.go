package derive

import "context"

type progressKey struct{}

// WithProgress has a change that is made under the context tell how many documents it has brought up to
// date, and how many it knows of. The total may grow, and both start again if the store retries the change.
func WithProgress(ctx context.Context, tell func(done, total int)) context.Context {
	return context.WithValue(ctx, progressKey{}, tell)
}

func progressOf(ctx context.Context) func(done, total int) {
	tell, _ := ctx.Value(progressKey{}).(func(done, total int))
	return tell
}
