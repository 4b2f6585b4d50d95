package main

import (
	"cmp"
	"crypto/rand"
	"os"

	"github.com/spf13/cobra"

	"hearsay/server"
)

// accessFlags say who may use a server.
type accessFlags struct {
	token string
}

func (f *accessFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.token, "token", "", "the `secret` that visitors need (default: HEARSAY_TOKEN)")
}

// configure guards a server on a host, and returns what its printed URL ends in. A token that the user chose stays out of the logs.
func (f *accessFlags) configure(cmd *cobra.Command, host string, options *server.Options) (urlEnd string, err error) {
	var made bool
	if options.Token, made = tokenFor(host, f.token); made {
		return "/?token=" + options.Token, nil
	}
	if options.Token != "" {
		cmd.PrintErrln("Add /?token= and your token to the URL on your first visit.")
	}
	return "", nil
}

// tokenFor gives the user's token, or else makes one if other machines can reach the host.
func tokenFor(host, given string) (token string, made bool) {
	if token = cmp.Or(given, os.Getenv("HEARSAY_TOKEN")); token != "" || server.Loopback(host) {
		return token, false
	}
	return rand.Text(), true
}
