// Hearsay reads news articles into a graph of who is linked to whom, and who says so.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"regexp"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"hearsay/graph"
)

// The exit statuses.
const (
	exitOK     = 0
	exitFailed = 1
	exitUsage  = 2
)

// stopWithin is how long a command has to wind up after Ctrl-C. Leaving
// sooner is safe too, since every change to a store is a transaction.
const stopWithin = 1500 * time.Millisecond

const interrupted = "interrupted"

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, func() {
		stop()
		time.Sleep(stopWithin)
		fmt.Fprintln(os.Stderr, "hearsay:", interrupted)
		os.Exit(exitFailed)
	})
	os.Exit(run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := rootCommand(stdout)
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetErr(stderr)
	// Whatever fails before a command starts is a fault in the command line.
	started := false
	for _, command := range root.Commands() {
		if body := command.RunE; body != nil {
			command.RunE = func(cmd *cobra.Command, args []string) error {
				started = true
				return body(cmd, args)
			}
		}
	}

	command, err := root.ExecuteContextC(graph.WithAuthor(ctx, os.Getenv("HEARSAY_AUTHOR")))
	_, misused := errors.AsType[usageError](err)
	switch {
	case err == nil:
		return exitOK
	case errors.Is(err, errReported):
	case ctx.Err() != nil:
		root.PrintErrln("hearsay:", interrupted)
	case misused || !started:
		root.PrintErrf("hearsay: %s\nRun \"%s --help\" for usage.\n", withoutPasswords(err.Error()), command.CommandPath())
		return exitUsage
	default:
		root.PrintErrln("hearsay:", withoutPasswords(err.Error()))
	}
	return exitFailed
}

// errReported fails a command that has already said why.
var errReported = errors.New("reported")

// usageError is a fault in the command line.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

var urlPassword = regexp.MustCompile(`(://[^:/\s]*):\S*@`)

// withoutPasswords hides the password of each URL in a message.
func withoutPasswords(message string) string {
	return urlPassword.ReplaceAllString(message, "$1:***@")
}
