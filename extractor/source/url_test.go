package source

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"hearsay/extractor/source/internal/fetch"
	"hearsay/graph"
)

// site serves pages with ETags, and logs each path and status. A page that is "busy" answers 503.
type site struct {
	*httptest.Server
	mutex sync.Mutex
	pages map[string]string
	log   []string
}

func newSite(t *testing.T, pages map[string]string) *site {
	s := &site{pages: pages}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		page, status := s.pages[r.URL.Path], http.StatusOK
		tag := `"` + graph.DocumentID(page) + `"`
		switch {
		case page == "":
			status = http.StatusNotFound
		case page == "busy":
			status = http.StatusServiceUnavailable
		case r.Header.Get("If-None-Match") == tag:
			status = http.StatusNotModified
		}
		s.log = append(s.log, fmt.Sprint(r.URL.Path, " ", status))
		w.Header().Set("ETag", tag)
		w.WriteHeader(status)
		fmt.Fprint(w, page)
	}))
	t.Cleanup(s.Close)
	return s
}

func (s *site) set(path, page string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.pages[path] = page
}

func (s *site) requests() (log []string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	log, s.log = s.log, nil
	return log
}

func hastyReader() *Reader {
	r := New(Options{})
	r.timing = fetch.Timing{Answer: time.Minute, Whole: time.Minute, Retry: time.Millisecond}
	return r
}

func TestAPageIsDownloadedOnlyWhenItHasChanged(t *testing.T) {
	t.Setenv("HEARSAY_CACHE", t.TempDir())
	s := newSite(t, map[string]string{"/a": articlePage})
	inputs := List(strings.Replace(s.URL, "//", "//kari:secret@", 1) + "/a")
	r := hastyReader()
	first := slices.Collect(r.Read(t.Context(), inputs...))
	expect(t, []string{first[0].Path, first[0].Document.Name, first[0].Document.URL, first[0].Document.Text}, s.URL+"/a", s.URL+"/a", s.URL+"/a", article)
	expect(t, slices.Collect(r.Read(t.Context(), inputs...)))
	// A later run may fill another store, so it still gets the article.
	expect(t, slices.Collect(hastyReader().Read(t.Context(), inputs...)), first...)
	expect(t, s.requests(), "/a 200", "/a 304", "/a 304")
}

func TestAFeedGivesEachEntryOnce(t *testing.T) {
	entries := []string{
		"<link>/a</link><description>A teaser.</description><pubDate>Thu, 09 Feb 2012 10:00:00 GMT</pubDate>",
		"<link>/whole</link>" + tagged("<content:encoded>%s</content:encoded>", paragraphs[0]+" "+paragraphs[2]),
		"<link>/gone</link><description>Ruiz has left.</description>",
		"<link>/late</link>",
	}
	s := newSite(t, map[string]string{"/feed": feedOf(entries...), "/a": articlePage, "/late": "busy", "/new": "Berg has won."})
	r := hastyReader()
	poll := func() []Item { return slices.Collect(r.Read(t.Context(), List(s.URL+"/feed")...)) }

	items := poll()
	documents, problems := split(items)
	expect(t, each(documents, textOf), article, paragraphs[0]+" "+paragraphs[2], "Ruiz has left.")
	expect(t, []string{items[0].Path, documents[0].Date, documents[0].Outlet}, s.URL+"/a", "2012-02-09", "Fjord Post")
	expectProblems(t, problems, s.URL+"/gone: the server answered 404 Not Found; only the feed's summary", s.URL+"/late: the server answered 503")
	expect(t, s.requests(), "/feed 200", "/robots.txt 404", "/a 200", "/gone 404", "/late 503", "/late 503", "/late 503")

	s.set("/late", "Lund has lost.")
	documents, _ = split(poll())
	expect(t, each(documents, textOf), "Lund has lost.")
	expect(t, s.requests(), "/feed 304", "/robots.txt 404", "/late 200")

	s.set("/feed", feedOf(append(entries, "<link>/new</link>")...))
	documents, _ = split(poll())
	expect(t, each(documents, textOf), "Berg has won.")
	expect(t, poll())
}

func TestAnUploadNeverFetches(t *testing.T) {
	s := newSite(t, map[string]string{"/a": articlePage})
	feed := feedOf("<link>" + s.URL + "/a</link><description>A teaser.</description>")
	expect(t, []string{only(t, s.URL+"/a", feed).Text, only(t, "a.zip", zipOf("feed.xml", feed)).Text}, "A teaser.", "A teaser.")
	expect(t, s.requests())
}

func TestAFeedsPagesAreFetchedOnlyIfRobotsTxtAllows(t *testing.T) {
	for robots, want := range map[string][]string{
		"User-agent: *\nDisallow: /a":                                 {"/feed 200", "/robots.txt 200", "/b 200"},
		"User-agent: hearsay\nDisallow: /\n\nUser-agent: *\nAllow: /": {"/feed 200", "/robots.txt 200"},
		"Disallow: /\nUser-agent: other\nDisallow: /":                 {"/feed 200", "/robots.txt 200", "/a 200", "/b 200"},
		"busy": {"/feed 200", "/robots.txt 503", "/robots.txt 503", "/robots.txt 503"},
	} {
		s := newSite(t, map[string]string{"/robots.txt": robots, "/a": "Berg has won.", "/b": "Lund has lost.",
			"/feed": feedOf("<link>/a</link><description>A teaser.</description>", "<link>/b</link><description>Another.</description>")})
		documents, problems := split(slices.Collect(hastyReader().Read(t.Context(), List(s.URL+"/feed")...)))
		expect(t, s.requests(), want...)
		if !slices.Contains(want, "/a 200") {
			expect(t, each(documents[:1], textOf), "A teaser.")
			expectProblems(t, problems[:1], s.URL+"/a: the site's robots.txt")
		}
	}
}
