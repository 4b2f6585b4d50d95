package graph

import (
	"context"
	"time"
)

// Colleague is someone who holds a token. The store keeps only the token's hash.
type Colleague struct {
	Name string `json:"name"`
	// Edits is set when they may change the store, and not only read it.
	Edits bool      `json:"edits"`
	Added time.Time `json:"added"`
}

type authorKey struct{}

// WithAuthor returns a context whose decisions, views, imports and follows are someone's own.
func WithAuthor(ctx context.Context, name string) context.Context {
	return context.WithValue(ctx, authorKey{}, name)
}

// Author is the name that WithAuthor gave, or empty for an analyst who works alone.
func Author(ctx context.Context) string {
	name, _ := ctx.Value(authorKey{}).(string)
	return name
}
