// Package fetch downloads pages and feeds, with time-outs, polite retries and
// conditional requests.
package fetch

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strconv"
	"time"

	"github.com/cenkalti/backoff/v5"
)

const (
	maxDownload = 128 << 20
	tries       = 3
	userAgent   = "Hearsay/1 (news reader)"
	// longestWait is the longest Retry-After that is worth waiting for.
	longestWait = time.Minute
)

// Timing holds the waits of a session.
type Timing struct {
	// Answer bounds connecting, and then the wait for headers. Whole bounds a request with its body.
	Answer, Whole time.Duration
	// Retry is the wait before the second try, which doubles for the third.
	Retry time.Duration
	// Pause is kept between requests.
	Pause time.Duration
}

// DefaultTiming is patient with slow sites and gentle on all.
var DefaultTiming = Timing{Answer: 15 * time.Second, Whole: 2 * time.Minute, Retry: time.Second, Pause: 250 * time.Millisecond}

// Response is a download, or an earlier one that the server says still holds.
type Response struct {
	// URL is the address after redirects.
	URL          string
	ContentType  string
	ETag         string
	LastModified string
	Body         []byte
}

// Error is a failed download.
type Error struct {
	Cause string
	// Lasting means that trying again would not help.
	Lasting bool
	wait    time.Duration
	// status is the server's answer, if there was one.
	status int
}

func (e *Error) Error() string { return e.Cause }

// Session fetches one address that the user gave, and then the pages that it links to.
type Session struct {
	client *http.Client
	timing Timing
	last   time.Time
	// robots holds each site's rules, by scheme and host.
	robots map[string]rules
}

// NewSession returns a session that starts from address. Close it after use.
func NewSession(address string, timing Timing) *Session {
	g := newGuard(address, timing.Answer)
	// Some sites redirect for ever unless their cookie comes back.
	jar, _ := cookiejar.New(nil)
	return &Session{timing: timing, robots: map[string]rules{}, client: &http.Client{Timeout: timing.Whole, Jar: jar, CheckRedirect: checkRedirect, Transport: &http.Transport{
		Proxy:                 g.proxy,
		DialContext:           g.dial,
		ForceAttemptHTTP2:     true,
		TLSHandshakeTimeout:   timing.Answer,
		ResponseHeaderTimeout: timing.Answer,
	}}}
}

// Close drops the session's connections.
func (s *Session) Close() { s.client.CloseIdleConnections() }

// Get downloads an address. It asks only for what changed since earlier, or,
// if that is nil, since the copy in the cache.
func (s *Session) Get(ctx context.Context, address string, earlier *Response) (*Response, *Error) {
	s.pause(ctx, s.timing.Pause)
	defer func() { s.last = time.Now() }()
	if earlier == nil {
		earlier = load(address)
	}
	var failure *Error
	response, err := backoff.Retry(ctx, func() (response *Response, err error) {
		switch response, failure = s.try(ctx, address, earlier); {
		case failure == nil:
			return response, nil
		case failure.Lasting || failure.wait > longestWait:
			return nil, backoff.Permanent(failure)
		case failure.wait > 0:
			return nil, &backoff.RetryAfterError{Duration: failure.wait}
		}
		return nil, failure
	}, backoff.WithMaxTries(tries), backoff.WithBackOff(&backoff.ExponentialBackOff{
		InitialInterval: s.timing.Retry, Multiplier: 2, RandomizationFactor: 0.2, MaxInterval: longestWait,
	}))
	if err != nil {
		return nil, failure
	}
	if response != earlier {
		save(address, response)
	}
	return response, nil
}

// pause waits until this long after the last request.
func (s *Session) pause(ctx context.Context, gap time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(time.Until(s.last.Add(gap))):
	}
}

func (s *Session) try(ctx context.Context, address string, earlier *Response) (*Response, *Error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil || request.URL.Host == "" {
		return nil, &Error{Cause: "not a valid URL", Lasting: true}
	}
	request.Header.Set("User-Agent", userAgent)
	request.Header.Set("Accept-Language", "en")
	if earlier != nil && earlier.ETag != "" {
		request.Header.Set("If-None-Match", earlier.ETag)
	}
	if earlier != nil && earlier.LastModified != "" {
		request.Header.Set("If-Modified-Since", earlier.LastModified)
	}
	answer, err := s.client.Do(request)
	if err != nil {
		return nil, networkError(err)
	}
	defer func() { _ = answer.Body.Close() }()
	tooLarge := &Error{Cause: fmt.Sprintf("over the limit of %d MiB for a download", maxDownload>>20), Lasting: true}
	switch {
	case answer.StatusCode == http.StatusNotModified && earlier != nil:
		return earlier, nil
	case answer.StatusCode/100 != 2:
		return nil, statusError(answer)
	case answer.ContentLength > maxDownload:
		return nil, tooLarge
	}
	body, err := io.ReadAll(io.LimitReader(answer.Body, maxDownload+1))
	if err != nil {
		return nil, networkError(err)
	}
	if len(body) > maxDownload {
		return nil, tooLarge
	}
	final := *answer.Request.URL
	final.User = nil
	return &Response{
		URL: final.String(), Body: body, ContentType: answer.Header.Get("Content-Type"),
		ETag: answer.Header.Get("ETag"), LastModified: answer.Header.Get("Last-Modified"),
	}, nil
}

func statusError(answer *http.Response) *Error {
	code := answer.StatusCode
	failure := &Error{
		status:  code,
		Cause:   fmt.Sprintf("the server answered %d %s", code, http.StatusText(code)),
		Lasting: code < 500 && code != http.StatusTooManyRequests && code != http.StatusRequestTimeout,
	}
	after := answer.Header.Get("Retry-After")
	if seconds, err := strconv.ParseInt(after, 10, 32); err == nil {
		failure.wait = time.Duration(seconds) * time.Second
	} else if at, err := http.ParseTime(after); err == nil {
		failure.wait = time.Until(at)
	}
	if failure.wait > longestWait {
		failure.Cause += fmt.Sprintf(", and asks to wait %s", failure.wait.Round(time.Second))
	}
	return failure
}

func networkError(err error) *Error {
	if timeout, ok := errors.AsType[net.Error](err); ok && timeout.Timeout() {
		return &Error{Cause: "timed out waiting for the server"}
	}
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal
	}
	if errors.Is(err, errPrivate) {
		return &Error{Cause: errPrivate.Error(), Lasting: true}
	}
	// The wrapper only repeats the address.
	if wrapper, ok := errors.AsType[*url.Error](err); ok {
		err = wrapper.Err
	}
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	return &Error{Cause: "cannot download: " + err.Error(), Lasting: untrusted}
}
