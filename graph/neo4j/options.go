package neo4j

import (
	"cmp"
	"net"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"

	"hearsay/graph"
)

var schemes = []string{"neo4j", "neo4j+s", "neo4j+ssc", "bolt", "bolt+s", "bolt+ssc"}

// Options say how to open a store.
type Options struct {
	// URL is neo4j://host:port, bolt://host:port, or a +s or +ssc form of either.
	// A "user:password@" or a "/database" in it wins over the fields below.
	URL string
	// Username is "neo4j" when empty. Without a Password, no credentials are sent.
	Username, Password string
	// Database is the user's home database when empty.
	Database string
	// ReadOnly refuses every update. It implies MustExist.
	ReadOnly bool
	// MustExist makes a database without a store an error, and not a new store.
	MustExist bool
}

// FromEnvironment reads the variables that Neo4j's own tools read. An empty address stands for NEO4J_URI.
func FromEnvironment(address string) Options {
	return Options{
		URL:      cmp.Or(address, os.Getenv("NEO4J_URI")),
		Username: os.Getenv("NEO4J_USERNAME"),
		Password: os.Getenv("NEO4J_PASSWORD"),
		Database: os.Getenv("NEO4J_DATABASE"),
	}
}

// IsURL reports whether a store's name is a Neo4j URL, and not a file's path.
func IsURL(store string) bool {
	scheme, _, found := strings.Cut(store, "://")
	return found && slices.Contains(schemes, strings.ToLower(scheme))
}

// Redact cuts a URL of any scheme down to its scheme, host and port, which are
// safe to print. A file's path passes unchanged.
func Redact(store string) string {
	if !strings.Contains(store, "://") {
		return store
	}
	parts := split(store)
	if !parts.validHost() {
		return parts.scheme + "://…"
	}
	return parts.scheme + "://" + parts.host
}

type urlParts struct{ scheme, credentials, host, path, query string }

// split stands in for url.Parse, whose errors quote the URL, and which takes a
// password with a raw "/", "?" or "#" in it for a host and a path.
func split(address string) (parts urlParts) {
	scheme, rest, _ := strings.Cut(address, "://")
	parts.scheme = strings.ToLower(scheme)
	if at := strings.LastIndexByte(rest, '@'); at >= 0 {
		parts.credentials, rest = rest[:at], rest[at+1:]
	}
	rest, _, _ = strings.Cut(rest, "#")
	rest, parts.query, _ = strings.Cut(rest, "?")
	parts.host, parts.path, _ = strings.Cut(rest, "/")
	// In "host?password=a@b" the part after the "@" is no host.
	if user, _, _ := strings.Cut(parts.credentials, ":"); strings.Contains(user, "?") || strings.Contains(strings.ToLower(parts.credentials), "password=") {
		parts.host = ""
	}
	return parts
}

func (p urlParts) validHost() bool {
	parsed, err := url.Parse("//" + p.host)
	if err != nil || parsed.Hostname() == "" || strings.ContainsAny(p.host, ";=&") {
		return false
	}
	_, err = strconv.ParseUint(cmp.Or(parsed.Port(), "0"), 10, 16)
	return err == nil && (!strings.Contains(parsed.Hostname(), ":") || net.ParseIP(parsed.Hostname()) != nil)
}

// resolved moves the credentials and the database out of the URL.
func (o Options) resolved() (Options, error) {
	parts := split(o.URL)
	if !IsURL(o.URL) || !parts.validHost() {
		return o, graph.Invalidf("the Neo4j URL is not of the form neo4j://host:port (or bolt://, or their +s forms)")
	}
	o.URL = parts.scheme + "://" + parts.host
	if parts.query != "" && strings.HasPrefix(parts.scheme, "neo4j") {
		o.URL += "?" + parts.query // a cluster's routing policy
	}
	user, password, _ := strings.Cut(parts.credentials, ":")
	o.Username = cmp.Or(unescaped(user), o.Username, "neo4j")
	o.Password = cmp.Or(unescaped(password), o.Password)
	o.Database = cmp.Or(strings.Trim(parts.path, "/"), o.Database)
	return o, nil
}

func unescaped(text string) string {
	if plain, err := url.PathUnescape(text); err == nil {
		return plain
	}
	return text
}
