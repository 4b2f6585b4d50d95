package server

import (
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"github.com/gin-gonic/gin"
)

const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; " +
	"img-src 'self' data:; connect-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// protect sets the headers that keep an answer out of other sites' reach and off the disk.
func protect(c *gin.Context) {
	c.Header("Content-Security-Policy", contentSecurityPolicy)
	c.Header("X-Content-Type-Options", "nosniff")
	c.Header("Referrer-Policy", "same-origin")
	c.Header("Cross-Origin-Resource-Policy", "same-origin")
	c.Header("Cache-Control", "no-store")
}

// Loopback reports whether a host, given without a port, can only mean this machine.
func Loopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && address.IsLoopback()
}

// checkHost stops a site that points its own name at this machine. With a
// token there is no need: such a site does not have it.
func checkHost(c *gin.Context) {
	if !Loopback((&url.URL{Host: c.Request.Host}).Hostname()) {
		refuse(c, http.StatusForbidden, "this server answers only to localhost; start it with --token to use another name")
	}
}

// checkOrigin stops the requests that a browser makes for another site, reads too.
func checkOrigin(c *gin.Context) {
	if !sameOrigin(c.Request) {
		refuse(c, http.StatusForbidden, "requests from other sites are refused")
	}
}

func sameOrigin(r *http.Request) bool {
	// The browser's own verdict holds even behind a proxy that rewrites Host.
	switch r.Header.Get("Sec-Fetch-Site") {
	case "same-origin":
		return true
	case "", "none":
		if r.Header.Get("Origin") == "" {
			return true
		}
		origin, err := url.Parse(r.Header.Get("Origin"))
		return err == nil && strings.EqualFold(origin.Host, r.Host)
	}
	return false
}
