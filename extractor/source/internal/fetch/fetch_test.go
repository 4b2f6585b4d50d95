package fetch

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

var hasty = Timing{Answer: time.Minute, Whole: time.Minute, Retry: time.Millisecond}

// serve answers with handle, which is told the number of the request, from 1.
func serve(t *testing.T, handle func(int32, http.ResponseWriter, *http.Request)) (string, *atomic.Int32) {
	t.Setenv("HEARSAY_CACHE", "off")
	var requests atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { handle(requests.Add(1), w, r) }))
	t.Cleanup(server.Close)
	return server.URL, &requests
}

func TestRetries(t *testing.T) {
	for name, c := range map[string]struct {
		status        int
		header, value string
		requests      int32
		failure       string
	}{
		"a passing fault is tried again": {status: 503, requests: 2},
		"a missing page is not":          {status: 404, requests: 1, failure: "404 Not Found"},
		"a long wait is not sat out":     {429, "Retry-After", "3600", 1, "asks to wait 1h0m0s"},
		"a huge download is never begun": {200, "Content-Length", "9999999999", 1, "over the limit"},
	} {
		t.Run(name, func(t *testing.T) {
			address, requests := serve(t, func(n int32, w http.ResponseWriter, _ *http.Request) {
				if n == 1 {
					w.Header().Set(c.header, c.value)
					w.WriteHeader(c.status)
				}
			})
			_, failure := NewSession(address, hasty).Get(t.Context(), address, nil)
			if requests.Load() != c.requests || (failure == nil) != (c.failure == "") || failure != nil && !strings.Contains(failure.Cause, c.failure) {
				t.Errorf("%d requests, failure %v; want %d, %q", requests.Load(), failure, c.requests, c.failure)
			}
		})
	}
}

func TestRetryAfterIsObeyed(t *testing.T) {
	address, _ := serve(t, func(n int32, w http.ResponseWriter, _ *http.Request) {
		if n == 1 {
			w.Header().Set("Retry-After", "1")
			w.WriteHeader(http.StatusTooManyRequests)
		}
	})
	started := time.Now()
	if _, failure := NewSession(address, hasty).Get(t.Context(), address, nil); failure != nil || time.Since(started) < time.Second {
		t.Errorf("came back after %v with %v", time.Since(started), failure)
	}
}

func TestASilentServerTimesOut(t *testing.T) {
	address, _ := serve(t, func(_ int32, _ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	timing := hasty
	timing.Answer = 20 * time.Millisecond
	if _, failure := NewSession(address, timing).Get(t.Context(), address, nil); failure == nil || !strings.Contains(failure.Cause, "timed out") {
		t.Errorf("got %v", failure)
	}
}

func TestLastModifiedIsSentBack(t *testing.T) {
	address, _ := serve(t, func(_ int32, w http.ResponseWriter, r *http.Request) {
		http.ServeContent(w, r, "a.txt", time.Unix(1e9, 0), strings.NewReader("News."))
	})
	session := NewSession(address, hasty)
	first, _ := session.Get(t.Context(), address, nil)
	if second, failure := session.Get(t.Context(), address, first); failure != nil || second != first {
		t.Errorf("got %v, %v; want the first response again", second, failure)
	}
}

func TestAPublicSiteCannotLeadToAPrivateAddress(t *testing.T) {
	address, requests := serve(t, func(int32, http.ResponseWriter, *http.Request) {})
	// The session's own address is only a name here: it is never fetched.
	_, failure := NewSession("https://news.invalid/feed", hasty).Get(t.Context(), address, nil)
	if failure == nil || failure.Cause != errPrivate.Error() || requests.Load() != 0 {
		t.Errorf("%d requests, failure %v", requests.Load(), failure)
	}
}
