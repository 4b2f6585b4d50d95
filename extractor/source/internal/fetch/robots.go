package fetch

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"

	"github.com/temoto/robotstxt"
)

const (
	robotName = "Hearsay"
	// largestRobots is as much of a robots.txt as RFC 9309 has a crawler read.
	largestRobots = 500 << 10
	maxRedirects  = 10
)

// rules are what a site's robots.txt allows us, or the reason that nothing is fetched from it.
type rules struct {
	group   *robotstxt.Group
	failure *Error
}

// followKey marks the context of a request whose redirects must be allowed too. Its value checks one.
type followKey struct{}

// Follow downloads a page that the user did not name, if its site's robots.txt allows it.
func (s *Session) Follow(ctx context.Context, address string) (*Response, *Error) {
	target, err := url.Parse(address)
	if err != nil {
		return nil, &Error{Cause: "not a valid URL", Lasting: true}
	}
	allow := func(target *url.URL) *Error { return s.allow(ctx, target) }
	if refusal := allow(target); refusal != nil {
		return nil, refusal
	}
	return s.Get(context.WithValue(ctx, followKey{}, allow), address, nil)
}

func checkRedirect(request *http.Request, earlier []*http.Request) error {
	if len(earlier) >= maxRedirects {
		return errors.New("it redirects too often")
	}
	if allow, ok := request.Context().Value(followKey{}).(func(*url.URL) *Error); ok {
		if refusal := allow(request.URL); refusal != nil {
			return refusal
		}
	}
	return nil
}

// allow also waits out the site's Crawl-delay.
func (s *Session) allow(ctx context.Context, target *url.URL) *Error {
	site := target.Scheme + "://" + target.Host
	r, known := s.robots[site]
	if !known {
		r = s.readRobots(ctx, site)
		s.robots[site] = r
	}
	switch {
	case r.group == nil:
		return r.failure
	case !r.group.Test(target.RequestURI()):
		return &Error{Cause: "the site's robots.txt does not allow fetching it", Lasting: true}
	case r.group.CrawlDelay > longestWait:
		return &Error{Cause: fmt.Sprintf("the site's robots.txt asks to wait %s between pages", r.group.CrawlDelay), Lasting: true}
	}
	s.pause(ctx, r.group.CrawlDelay)
	return nil
}

// readRobots follows RFC 9309: a site without the file allows all, and one that cannot serve it allows nothing for now.
func (s *Session) readRobots(ctx context.Context, site string) rules {
	response, failure := s.Get(ctx, site+"/robots.txt", nil)
	switch {
	case failure == nil:
	case failure.status == 0:
		return rules{failure: failure}
	case failure.Lasting:
		return rules{}
	default:
		return rules{failure: &Error{Cause: "the site's robots.txt cannot be read: " + failure.Cause}}
	}
	// A rule above the first User-agent line binds nobody, but the library would refuse the whole file for it.
	robots, err := robotstxt.FromString("User-agent: nobody\nAllow: /\n" + string(response.Body[:min(len(response.Body), largestRobots)]))
	if err != nil {
		return rules{failure: &Error{Cause: "the site's robots.txt is not valid", Lasting: true}}
	}
	return rules{group: robots.FindGroup(robotName)}
}
