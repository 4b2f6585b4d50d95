package main

import (
	"cmp"
	"context"
	"log"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"hearsay/graph"
	"hearsay/graph/analysis/stories"
	"hearsay/graph/derive"
	"hearsay/graph/neo4j"
	"hearsay/server"
	"hearsay/ui"
)

// openAfter is the longest that the explorer waits for the paths to be read.
// So a small folder is whole on the first screen, and a large one fills it as it goes.
const openAfter = 10 * time.Second

type serveFlags struct {
	intakeFlags
	address address
	access  accessFlags
	options server.Options
}

func serveCommand() *cobra.Command {
	var flags serveFlags
	cmd := &cobra.Command{
		Use:   "serve [PATH...]",
		Short: "Read the paths into the store, and serve the explorer and the API",
		Long: `Read the paths into the store, and serve the explorer and the API until Ctrl-C.

It prints the explorer's URL when the paths are read, or after ten seconds if they
take longer. Any address but this machine's own needs a token; without one given,
it makes one and puts it in the URL.`,
		Example: `  hearsay serve articles/
  hearsay serve --watch inbox/
  hearsay serve --store neo4j://localhost:7687
  hearsay serve --addr 0.0.0.0:8080 --read-only`,
		Args: func(_ *cobra.Command, paths []string) error {
			if flags.options.ReadOnly && len(paths)+len(flags.readings) > 0 {
				return usagef(`--read-only cannot store anything; run "hearsay ingest" first`)
			}
			if flags.options.QueryTime <= 0 {
				return usagef("--query-time must be above zero, such as 30s")
			}
			return flags.check(paths)
		},
		RunE: flags.run,
	}
	flags.add(cmd)
	addAddress(cmd, &flags.address, "where to listen; port 0 takes any free one")
	flags.access.add(cmd)
	cmd.Flags().BoolVar(&flags.options.ReadOnly, "read-only", false, "refuse every change, for sharing")
	cmd.Flags().DurationVar(&flags.options.QueryTime, "query-time", 30*time.Second, "how long one query may take")
	return cmd
}

func (f *serveFlags) run(cmd *cobra.Command, paths []string) error {
	// The port comes first, so that a busy one is known before anything is read.
	listener, err := f.address.listen(cmd.Context())
	if err != nil {
		return err
	}
	defer func() { _ = listener.Close() }()
	need := toCreate
	if f.options.ReadOnly {
		need = toRead
	}
	store, err := openStore(cmd.Context(), storeLocation(cmd), need)
	if err != nil {
		return err
	}
	g := derive.New(store)
	return cmp.Or(f.serve(cmd, listener, store, g, paths), g.Close())
}

func (f *serveFlags) serve(cmd *cobra.Command, listener net.Listener, store graph.Store, g *derive.Graph, paths []string) (err error) {
	options := f.options
	options.Graph, options.Page, options.Version = g, ui.FS, version()
	options.Neo4j, _ = store.(*neo4j.Store)
	options.Log = log.New(cmd.ErrOrStderr(), "hearsay: ", 0)
	if !options.ReadOnly {
		if err := upgrade(cmd, options.Graph); err != nil {
			return err
		}
	}
	if options.Pipeline, err = f.pipeline(cmd, options.Graph); err != nil {
		return err
	}
	options.Glossary = &f.reader.vocabulary.Glossary
	if options.Asking, err = f.reader.asking(); err != nil {
		return err
	}
	urlEnd, err := f.access.configure(cmd, f.address.host, &options)
	if err != nil {
		return err
	}

	jobs, ctx := errgroup.WithContext(cmd.Context())
	web := &http.Server{
		Handler: server.New(options), ErrorLog: options.Log,
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10,
	}
	in := &intake{cmd: cmd, graph: options.Graph, pipeline: options.Pipeline, reader: &f.reader}
	read := make(chan struct{})
	jobs.Go(func() error {
		options.Graph.KeepIndex(ctx)
		return nil
	})
	jobs.Go(func() error {
		stories.Keep(ctx, options.Graph)
		return nil
	})
	jobs.Go(func() error { return in.take(ctx, &f.intakeFlags, paths, sync.OnceFunc(func() { close(read) })) })
	jobs.Go(func() error {
		select {
		case <-ctx.Done():
			return nil
		case <-read:
		case <-time.After(openAfter):
		}
		in.println(cmd.OutOrStdout(), "The explorer is at "+f.address.url()+urlEnd)
		context.AfterFunc(ctx, func() { _ = web.Close() })
		if err := web.Serve(listener); ctx.Err() == nil {
			return err
		}
		return nil
	})
	return in.result(jobs.Wait())
}
