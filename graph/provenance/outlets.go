package provenance

import (
	_ "embed"
	"regexp"
	"slices"
	"strings"
	"sync"

	"hearsay/graph"
	"hearsay/graph/internal/sets"
	"hearsay/graph/internal/words"
)

//go:embed outlets.txt
var outletList string

var (
	// descriptors may follow an outlet's name without changing it.
	descriptors = sets.Of("news", "agency", "newspaper", "magazine", "online", "com", "tv", "television", "network")
	mastheads   = sets.Of("news", "times", "post", "herald", "tribune", "gazette", "journal", "chronicle", "telegraph", "observer",
		"daily", "weekly", "courier", "dispatch", "inquirer", "newspaper", "magazine", "radio", "tv", "television", "newswire", "zeitung")
)

var knownOutlets = sync.OnceValue(func() map[string]string {
	known := map[string]string{}
	for line := range strings.Lines(outletList) {
		if !strings.HasPrefix(line, "#") {
			names := strings.Split(line, "=")
			for _, name := range names {
				known[bareName(name)] = bareName(names[0])
			}
		}
	}
	return known
})

func bareName(name string) string {
	parts := words.Split(name)
	if len(parts) > 1 && (parts[0] == "the" || parts[0] == "www") {
		parts = parts[1:]
	}
	for len(parts) > 1 && descriptors[parts[len(parts)-1]] {
		parts = parts[:len(parts)-1]
	}
	return strings.Join(parts, "")
}

// OutletKey is the same for all the names of one outlet: "AP", "the Associated Press".
func OutletKey(name string) string {
	bare := bareName(name)
	if key, known := knownOutlets()[bare]; known {
		return key
	}
	return bare
}

// IsOutlet reports whether an organization's name alone shows it to be a news outlet.
func IsOutlet(name string) bool {
	parts := words.Split(name)
	if len(parts) > 1 && (mastheads[parts[len(parts)-1]] || parts[0] == "radio" || slices.Contains(parts, "broadcasting") || slices.Contains(parts, "news")) {
		return true
	}
	return knownOutlets()[bareName(name)] != ""
}

// An agency's name in a dateline, "OSLO (Reuters) -", or an outlet's under or after "By Ida Berg".
var bylines = []*regexp.Regexp{
	regexp.MustCompile(`\(([^()\n]{2,30})\) ?[-–—]`),
	regexp.MustCompile(`(?m)^By [^\n,]{3,60}(?:, |\s*\n\s*)([^\n,]{2,30}?)\s*$`),
}

// Outlet returns a document's outlet or, if it has none, the one in its byline.
func Outlet(document graph.Document) string {
	for _, byline := range bylines {
		if found := byline.FindStringSubmatch(document.Text[:min(len(document.Text), opening)]); document.Outlet == "" && found != nil && IsOutlet(found[1]) {
			return found[1]
		}
	}
	return document.Outlet
}
