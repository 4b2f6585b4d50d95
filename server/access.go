package server

import (
	"context"
	"crypto/subtle"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gin-gonic/gin"

	"hearsay/graph"
)

// Access says who may use the server, beside the holder of Options.Token. While the
// store has colleagues, each of their tokens is taken too, and nobody comes in without one.
type Access struct {
	// Closed keeps strangers out even after the last colleague is removed. Set it wherever other machines can reach the server.
	Closed bool
	// ProxyHeader holds the user's name, when a proxy in front of the server signs users in.
	ProxyHeader string
	// Proxies are the addresses from which that header is believed: by default, this machine's own.
	Proxies []netip.Prefix
	// ProxyHosts are the names that the proxy may give as Host, beside localhost and bare addresses.
	ProxyHosts []string
}

type readerKey struct{}

// onlyReads reports whether a request's user cannot change the store.
func (s *server) onlyReads(ctx context.Context) bool { return s.ReadOnly || isReader(ctx) }

// isReader reports whether a request is from a colleague who may only read.
func isReader(ctx context.Context) bool { return ctx.Value(readerKey{}) != nil }

// owner is the one analyst of an open server, or the holder of Options.Token.
var owner = graph.Colleague{Edits: true}

// admit lets a known user go on under their name, and turns anyone else away.
func (s *server) admit(c *gin.Context) {
	user, known, err := s.identify(c)
	switch {
	case c.IsAborted():
	case err != nil:
		s.fail(c, err)
	case !known && strings.HasPrefix(c.Request.URL.Path, "/api/"):
		c.Header("WWW-Authenticate", "Bearer")
		refuse(c, http.StatusUnauthorized, "this server needs its token: open the link that it printed, which ends in ?token=, or send an Authorization: Bearer header")
	case !known:
		showSignIn(c, c.Request.URL.Query().Has("token"))
	default:
		ctx := graph.WithAuthor(c.Request.Context(), user.Name)
		if !user.Edits {
			ctx = context.WithValue(ctx, readerKey{}, true)
		}
		c.Request = c.Request.WithContext(ctx)
	}
}

func (s *server) identify(c *gin.Context) (user graph.Colleague, known bool, err error) {
	ctx := c.Request.Context()
	if name := s.nameFromProxy(c.Request); name != "" {
		colleagues, err := s.Graph.Colleagues(ctx)
		reads := slices.ContainsFunc(colleagues, func(c graph.Colleague) bool { return strings.EqualFold(c.Name, name) && !c.Edits })
		return graph.Colleague{Name: name, Edits: !reads}, true, err
	}
	for _, token := range s.tokensOf(c) {
		if user, known, err = s.holder(ctx, token); known || err != nil {
			return user, known, err
		}
	}
	if s.alwaysAsks() {
		return user, false, nil
	}
	colleagues, err := s.Graph.Colleagues(ctx)
	if err != nil || len(colleagues) > 0 {
		return user, false, err
	}
	checkHost(c)
	return owner, true, nil
}

// tokensOf lists those that a request offers. A feed reader can send no header, so the feed alone takes one in its address.
func (s *server) tokensOf(c *gin.Context) []string {
	cookie, _ := c.Cookie(s.cookieName(c))
	tokens := []string{cookie}
	if scheme, bearer, _ := strings.Cut(c.GetHeader("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		tokens = []string{bearer, cookie}
	}
	if c.Request.URL.Path == apiRoot+feedPath {
		tokens = append(tokensInAddress(c.Request.URL), tokens...)
	}
	return tokens
}

// tokensInAddress reads ?token= both ways: a "+" is a space to a form, and itself to someone who pasted the token.
func tokensInAddress(address *url.URL) []string {
	pasted, _ := url.ParseQuery(strings.ReplaceAll(address.RawQuery, "+", "%2B"))
	return []string{pasted.Get("token"), address.Query().Get("token")}
}

func (s *server) holder(ctx context.Context, token string) (graph.Colleague, bool, error) {
	switch {
	case token == "":
		return graph.Colleague{}, false, nil
	case subtle.ConstantTimeCompare([]byte(token), []byte(s.Token)) == 1:
		return owner, true, nil
	}
	return s.Graph.Holder(ctx, token)
}

// nameFromProxy is empty unless a trusted proxy gave one name. The check of Host stops
// a site that points its own name at the proxy's machine, and could then set the header itself.
func (s *server) nameFromProxy(r *http.Request) string {
	names := r.Header.Values(s.Access.ProxyHeader)
	peer, err := netip.ParseAddrPort(r.RemoteAddr)
	if s.Access.ProxyHeader == "" || len(names) != 1 || err != nil || !utf8.ValidString(names[0]) || strings.ContainsFunc(names[0], unicode.IsControl) {
		return ""
	}
	from, host := peer.Addr().Unmap(), (&url.URL{Host: r.Host}).Hostname()
	trusted := len(s.Access.Proxies) == 0 && from.IsLoopback() || slices.ContainsFunc(s.Access.Proxies, func(p netip.Prefix) bool { return p.Contains(from) })
	_, notAnAddress := netip.ParseAddr(host)
	if !trusted || notAnAddress != nil && !Loopback(host) && !slices.ContainsFunc(s.Access.ProxyHosts, func(name string) bool { return strings.EqualFold(name, host) }) {
		return ""
	}
	return strings.TrimSpace(names[0])
}

// checkHealthHost is checkHost for the one route that needs no token, and asks nothing of the store.
func (s *server) checkHealthHost(c *gin.Context) {
	if !s.alwaysAsks() {
		checkHost(c)
	}
}

// alwaysAsks reports whether users must say who they are even while the store has no colleagues.
func (s *server) alwaysAsks() bool {
	return s.Token != "" || s.Access.Closed || s.Access.ProxyHeader != ""
}

func (s *server) checkWritable(c *gin.Context) {
	if s.ReadOnly {
		refuse(c, http.StatusForbidden, "this server is read-only")
	}
}

func checkEditor(c *gin.Context) {
	if isReader(c.Request.Context()) {
		refuse(c, http.StatusForbidden, "your token is only to read; ask for one to edit")
	}
}
