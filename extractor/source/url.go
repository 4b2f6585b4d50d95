package source

import (
	"bytes"
	"mime"
	"net/url"
	"path"
	"sync"

	"hearsay/extractor/source/internal/fetch"
)

// visits remembers what each URL gave, so that reading it again gives only what changed.
type visits struct {
	sweep  sync.Once
	mutex  sync.Mutex
	latest map[string]visit
}

type visit struct {
	response *fetch.Response
	// entries holds the versions of a feed's entries that are done with, by Path.
	entries map[[2]string]bool
}

func (v *visits) get(address string) visit {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	return v.latest[address]
}

func (v *visits) set(address string, latest visit) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	v.latest[address] = latest
}

func (r *Reader) readURL(f *file, address string) {
	r.visits.sweep.Do(fetch.Sweep)
	session := fetch.NewSession(address, r.timing)
	defer session.Close()
	earlier := r.visits.get(address)
	response, failure := session.Get(f.ctx, address, earlier.response)
	if failure != nil {
		f.fail("", failure)
		return
	}
	// An unchanged feed is still gone through, for the entries that failed last time.
	if earlier.response != nil && len(earlier.entries) == 0 && bytes.Equal(earlier.response.Body, response.Body) {
		return
	}
	entries := map[[2]string]bool{}
	f.fetchEntry = func(entry *file, link, version string, fallback func() bool) {
		key := [2]string{entry.path, version}
		entries[key] = entries[key] || earlier.entries[key] || entry.readEntry(session, link, fallback)
	}
	f.readResponse(response)
	if !f.stopped() {
		r.visits.set(address, visit{response, entries})
	}
}

// readEntry reads the page of a feed's entry, or else falls back on the feed's
// own text. It reports whether the entry is done with.
func (f *file) readEntry(session *fetch.Session, link string, fallback func() bool) bool {
	if link == "" {
		return fallback()
	}
	f.name, f.budget = link, &budget{}
	response, failure := session.Get(f.ctx, link, nil)
	switch {
	case failure == nil:
		f.readResponse(response)
		return true
	case fallback():
		f.warn("", failure.Cause+"; only the feed's summary was read")
	default:
		f.fail("", failure)
	}
	return failure.Lasting
}

// mediaExtensions gives the hint that a file's name would, for the formats whose content may not tell.
var mediaExtensions = map[string]string{
	"text/html": ".html", "text/csv": ".csv", "text/tab-separated-values": ".tsv", "text/markdown": ".md", "message/rfc822": ".eml",
}

func (f *file) readResponse(response *fetch.Response) {
	kind, parameters, _ := mime.ParseMediaType(response.ContentType)
	f.charset, f.known.URL, f.budget.packed = parameters["charset"], response.URL, int64(len(response.Body))
	f.base, f.hint = f.name, mediaExtensions[kind]
	if parsed, err := url.Parse(response.URL); err == nil && f.hint == "" {
		f.hint = path.Ext(parsed.Path)
	}
	f.read(bytes.NewReader(response.Body))
}

// withoutPassword gives a URL as it may be shown and stored.
func withoutPassword(address string) string {
	parsed, err := url.Parse(address)
	if err != nil || parsed.User == nil {
		return address
	}
	parsed.User = nil
	return parsed.String()
}
