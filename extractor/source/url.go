package source

import (
	"bytes"
	"net/url"
	"sync"

	"hearsay/extractor/source/internal/fetch"
	"hearsay/extractor/source/internal/file"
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

func (r *Reader) readURL(f *file.File, address string) {
	r.visits.sweep.Do(fetch.Sweep)
	session := fetch.NewSession(address, r.timing)
	defer session.Close()
	earlier := r.visits.get(address)
	response, failure := session.Get(f.Context, address, earlier.response)
	if failure != nil {
		f.Fail("", failure)
		return
	}
	// An unchanged feed is still gone through, for the entries that failed last time.
	if earlier.response != nil && len(earlier.entries) == 0 && bytes.Equal(earlier.response.Body, response.Body) {
		return
	}
	entries := map[[2]string]bool{}
	f.FetchEntry = func(entry *file.File, link, version string, fallback func() bool) {
		key := [2]string{entry.Path, version}
		entries[key] = entries[key] || earlier.entries[key] || readEntry(entry, session, link, fallback)
	}
	readResponse(f, response)
	if !f.Stopped() {
		r.visits.set(address, visit{response, entries})
	}
}

// readEntry reads the page of a feed's entry, or else falls back on the feed's
// own text. It reports whether the entry is done with.
func readEntry(f *file.File, session *fetch.Session, link string, fallback func() bool) bool {
	if link == "" {
		return fallback()
	}
	f.Name, f.Budget = link, &file.Budget{}
	response, failure := session.Follow(f.Context, link)
	switch {
	case failure == nil:
		readResponse(f, response)
		return true
	case fallback():
		f.Warn("", failure.Cause+"; only the feed's summary was read")
	default:
		f.Fail("", failure)
	}
	return failure.Lasting
}

func readResponse(f *file.File, response *fetch.Response) {
	f.Budget.Packed = int64(len(response.Body))
	f.Served(response.URL, response.ContentType)
	f.Base = f.Name
	f.Read(bytes.NewReader(response.Body))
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
