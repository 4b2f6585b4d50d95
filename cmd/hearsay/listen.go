package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strconv"
	"syscall"

	"github.com/spf13/cobra"
)

const defaultAddress = "127.0.0.1:8080"

// windowsAddressInUse is WSAEADDRINUSE, which syscall.EADDRINUSE does not match.
const windowsAddressInUse = syscall.Errno(10048)

// address is the --addr flag.
type address struct{ host, port string }

func addAddress(cmd *cobra.Command, a *address, usage string) {
	cobra.CheckErr(a.Set(defaultAddress))
	cmd.Flags().Var(a, "addr", usage)
}

func (a *address) Type() string   { return "host:port" }
func (a *address) String() string { return net.JoinHostPort(a.host, a.port) }

func (a *address) Set(text string) error {
	host, port, err := net.SplitHostPort(text)
	if _, badPort := strconv.ParseUint(port, 10, 16); err != nil || badPort != nil {
		return errors.New("use HOST:PORT, such as " + defaultAddress)
	}
	a.host, a.port = host, port
	return nil
}

// url is where a browser on this machine finds the address.
func (a *address) url() string {
	local := *a
	if a.host == "" || net.ParseIP(a.host).IsUnspecified() {
		local.host = "127.0.0.1"
	}
	return "http://" + local.String()
}

// listen opens the address, and fills in its port if that was 0.
func (a *address) listen(ctx context.Context) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", a.String())
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddressInUse) {
		return nil, fmt.Errorf("port %s is in use, perhaps by a Hearsay at %s; stop that program, or choose another port with --addr, such as %s for any free one",
			a.port, a.url(), net.JoinHostPort(a.host, "0"))
	}
	if err != nil {
		return nil, fmt.Errorf("%w; choose another address with --addr", err)
	}
	_, a.port, err = net.SplitHostPort(listener.Addr().String())
	return listener, err
}
