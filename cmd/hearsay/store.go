package main

import (
	"cmp"
	"context"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/neo4j"
	"hearsay/graph/sqlite"
)

const (
	storeFlag    = "store"
	defaultStore = "hearsay.db"
)

// access is what a command needs of its store.
type access int

const (
	toRead access = iota
	toChange
	toCreate
)

// storeLocation is --store if it was given, else NEO4J_URI, else the default file.
func storeLocation(cmd *cobra.Command) string {
	flag := cmd.Flag(storeFlag)
	if flag.Changed {
		return flag.Value.String()
	}
	return cmp.Or(os.Getenv("NEO4J_URI"), defaultStore)
}

func openStore(ctx context.Context, location string, need access) (graph.Store, error) {
	scheme, _, isURL := strings.Cut(location, "://")
	switch {
	case location == "":
		return nil, usagef("the store's name is empty")
	case !isURL:
		return sqlite.Open(ctx, location, sqlite.Options{ReadOnly: need == toRead, MustExist: need != toCreate})
	case !neo4j.IsURL(location):
		return nil, usagef("%s:// is not a store; give a SQLite file, or a neo4j:// or bolt:// URL", scheme)
	}
	options := neo4j.FromEnvironment(location)
	options.ReadOnly, options.MustExist = need == toRead, need != toCreate
	store, err := neo4j.Open(ctx, options)
	if err != nil {
		return nil, err
	}
	store.OnWait(func(notice string) { _, _ = os.Stderr.WriteString(notice + "\n") })
	return store, nil
}

// withGraph runs work on the graph in a store, and closes it.
func withGraph(ctx context.Context, location string, need access, work func(*derive.Graph) error) error {
	store, err := openStore(ctx, location, need)
	if err != nil {
		return err
	}
	g := derive.New(store)
	return cmp.Or(work(g), g.Close())
}

// onGraph makes the body of a command that works on the graph in --store.
func onGraph(need access, body func(cmd *cobra.Command, g *derive.Graph, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		return withGraph(cmd.Context(), storeLocation(cmd), need, func(g *derive.Graph) error { return body(cmd, g, args) })
	}
}

// upgrade derives afresh a graph that an earlier release derived, before any of its ids are handed out.
func upgrade(cmd *cobra.Command, g *derive.Graph) error {
	upgraded, err := g.Upgrade(cmd.Context())
	if upgraded {
		cmd.PrintErrln("The store was written by an earlier release, and its graph has been derived afresh.")
	}
	return err
}

// allItems gathers every page of a list.
func allItems[T any](ctx context.Context, list func(context.Context, derive.Page) (derive.List[T], error)) ([]T, error) {
	all := []T{}
	err := eachItem(ctx, list, func(item T) { all = append(all, item) })
	return all, err
}

// eachItem visits every page of a list.
func eachItem[T any](ctx context.Context, list func(context.Context, derive.Page) (derive.List[T], error), visit func(T)) error {
	for page := (derive.Page{Limit: 500}); ; {
		found, err := list(ctx, page)
		if err != nil {
			return err
		}
		for _, item := range found.Items {
			visit(item)
		}
		if page.Cursor = found.Next; page.Cursor == "" {
			return nil
		}
	}
}
