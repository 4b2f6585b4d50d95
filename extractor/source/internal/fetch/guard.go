package fetch

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
)

var errPrivate = errors.New("it leads to a private address; give that URL on the command line to read it")

// guard keeps a public site's links and redirects out of the user's own
// network. A host that the user named is trusted, and if that host is itself
// private, so is the rest of the network.
type guard struct {
	host    string
	timeout time.Duration
	inside  atomic.Bool
	proxies sync.Map
}

func newGuard(address string, timeout time.Duration) *guard {
	g := &guard{timeout: timeout}
	if parsed, err := url.Parse(address); err == nil {
		g.host = parsed.Hostname()
	}
	return g
}

func (g *guard) proxy(request *http.Request) (*url.URL, error) {
	proxy, err := http.ProxyFromEnvironment(request)
	if proxy != nil {
		g.proxies.Store(proxy.Hostname(), true)
	}
	return proxy, err
}

func (g *guard) dial(ctx context.Context, network, address string) (net.Conn, error) {
	host, _, _ := net.SplitHostPort(address)
	_, isProxy := g.proxies.Load(host)
	// Control sees the address after its name is resolved, so a name cannot hide it.
	dialer := net.Dialer{Timeout: g.timeout, Control: func(_, resolved string, _ syscall.RawConn) error {
		switch {
		case isProxy || isPublic(resolved):
		case strings.EqualFold(host, g.host):
			g.inside.Store(true)
		case !g.inside.Load():
			return errPrivate
		}
		return nil
	}}
	return dialer.DialContext(ctx, network, address)
}

var carrierNetwork = netip.MustParsePrefix("100.64.0.0/10")

func isPublic(resolved string) bool {
	parsed, err := netip.ParseAddrPort(resolved)
	ip := parsed.Addr().Unmap()
	return err == nil && ip.IsGlobalUnicast() && !ip.IsPrivate() && !carrierNetwork.Contains(ip)
}
