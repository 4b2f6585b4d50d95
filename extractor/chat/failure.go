package chat

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"regexp"
	"strings"

	"github.com/sashabaranov/go-openai"
)

// A shorter text may mend each of these.
var (
	errCutOff    = errors.New("the model's answer was cut off")
	errMalformed = errors.New("the model's answer is not the JSON that was asked for")
	errTooLong   = errors.New("the text and the instructions do not fit the model's context")
	errTimedOut  = errors.New("the model did not answer in time")
)

func mendedByLess(err error) bool {
	return errors.Is(err, errCutOff) || errors.Is(err, errMalformed) || errors.Is(err, errTooLong) || errors.Is(err, errTimedOut)
}

// fatalError is a failure that the next article would meet too.
type fatalError struct{ error }

// Fatal tells a job to stop, where another error skips one article.
func (fatalError) Fatal() bool { return true }

func timedOut(err error) bool {
	var network net.Error
	var dial *net.OpError
	return errors.As(err, &network) && network.Timeout() && (!errors.As(err, &dial) || dial.Op != "dial")
}

// Servers share no code for this, but each says it in some of these words.
var overContext = regexp.MustCompile(`(?i)context.(length|size|window)|too (long|large|many tokens)|maximum.*(tokens|length)`)

const longestReason = 300

// explain words a failed request. It builds a new error, so that nothing that holds the key can be unwrapped from it.
func (c *Client) explain(err error) error {
	status, reason := 0, err.Error()
	if refusal, ok := errors.AsType[*openai.RequestError](err); ok {
		status, reason = refusal.HTTPStatusCode, string(refusal.Body)
	} else if refusal, ok := errors.AsType[*openai.APIError](err); ok {
		status, reason = refusal.HTTPStatusCode, refusal.Message
	}
	if c.endpoint.Key != "" {
		reason = strings.ReplaceAll(reason, c.endpoint.Key, "[key]")
	}
	reason = fmt.Sprintf("%.*s", longestReason, strings.Join(strings.Fields(reason), " "))
	at := "the reader at " + c.endpoint.URL
	switch {
	case timedOut(err):
		return fmt.Errorf("%w (%s)", errTimedOut, c.endpoint.Timeout)
	case status == 0:
		return fatalError{fmt.Errorf("%s gave no chat answer: %s", at, reason)}
	case status == http.StatusUnauthorized || status == http.StatusForbidden:
		// Its reason is left out, as some servers quote a part of the key.
		return fatalError{fmt.Errorf("%s refused the key (%d); set HEARSAY_READER_KEY", at, status)}
	case status == http.StatusNotFound:
		return fatalError{fmt.Errorf("%s has no model %q, or its URL lacks /v1: %s", at, c.endpoint.Model, reason)}
	case status == http.StatusTooManyRequests || status == http.StatusPaymentRequired:
		return fatalError{fmt.Errorf("%s takes no more requests for now (%d); run the command again later: %s", at, status, reason)}
	case status == http.StatusRequestEntityTooLarge || overContext.MatchString(reason):
		return errTooLong
	}
	return fmt.Errorf("%s answered %d: %s", at, status, reason)
}
