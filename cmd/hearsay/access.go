package main

import (
	"cmp"
	"crypto/rand"
	"errors"
	"net/netip"
	"os"

	"github.com/spf13/cobra"

	"hearsay/server"
)

// accessFlags say who may use a server.
type accessFlags struct {
	token  string
	access server.Access
}

func (f *accessFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.token, "token", "", "the `secret` that visitors need (default: HEARSAY_TOKEN)")
	cmd.Flags().StringVar(&f.access.ProxyHeader, "proxy-header", "", "take the user's name from this `header`, which a proxy that signs users in sets")
	cmd.Flags().Func("proxy-from", "believe that header from this `address` or CIDR range (repeatable; default: this machine)", f.addProxy)
	cmd.Flags().StringArrayVar(&f.access.ProxyHosts, "proxy-host", nil, "a `name` that the proxy passes on as Host (repeatable)")
}

func (f *accessFlags) addProxy(text string) error {
	proxies, err := netip.ParsePrefix(text)
	if address, notOne := netip.ParseAddr(text); notOne == nil {
		proxies, err = address.Prefix(address.BitLen())
	}
	if err != nil {
		return errors.New("use an address such as 10.0.0.5, or a range such as 10.0.0.0/24")
	}
	f.access.Proxies = append(f.access.Proxies, proxies)
	return nil
}

// configure guards a server on a host, and returns what its printed URL ends in. A token that the user chose stays out of the logs.
func (f *accessFlags) configure(cmd *cobra.Command, host string, options *server.Options) (urlEnd string, err error) {
	if f.access.ProxyHeader == "" && len(f.access.Proxies)+len(f.access.ProxyHosts) > 0 {
		return "", usagef("--proxy-from and --proxy-host need --proxy-header")
	}
	colleagues, err := options.Graph.Colleagues(cmd.Context())
	if err != nil {
		return "", err
	}
	options.Access = &f.access
	options.Access.Closed = len(colleagues) > 0 || f.access.ProxyHeader != ""
	token, made := tokenFor(host, f.token)
	switch {
	case options.Access.Closed && (made || token == ""):
		cmd.PrintErrln("Colleagues sign in with their own tokens, or through the proxy.")
		return "", nil
	case made:
		urlEnd = "/?token=" + token
	case token != "":
		cmd.PrintErrln("Add /?token= and your token to the URL on your first visit.")
	}
	options.Token = token
	return urlEnd, nil
}

// tokenFor gives the user's token, or else makes one if other machines can reach the host.
func tokenFor(host, given string) (token string, made bool) {
	if token = cmp.Or(given, os.Getenv("HEARSAY_TOKEN")); token != "" || server.Loopback(host) {
		return token, false
	}
	return rand.Text(), true
}
