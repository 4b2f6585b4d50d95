package chat

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/hashicorp/go-retryablehttp"
	"github.com/sashabaranov/go-openai"
)

// Endpoint is a model behind an OpenAI-compatible server.
type Endpoint struct {
	// URL is the one that ends in /v1.
	URL, Model string
	// Key is sent as a bearer token, and never shows in a message.
	Key string
	// Timeout limits one request. Zero means DefaultTimeout.
	Timeout time.Duration
	// CacheDir keeps each answer, so that a run that was cut short does not pay for it twice. Empty keeps none.
	CacheDir string
}

// DefaultTimeout leaves room for a model that runs on a laptop's processor.
const DefaultTimeout = 5 * time.Minute

const (
	retries     = 4
	longestWait = 5 * time.Minute
	// The library leaves out a temperature of 0, and the server then takes its own, which is made for prose.
	temperature = 0.01
)

// firstWait is a variable so that tests need not wait.
var firstWait = time.Second

// Client asks a model for JSON under a schema. It is safe for concurrent use.
type Client struct {
	endpoint Endpoint
	api      *openai.Client
	cache    cache
	// fixedTemperature is set once a server has refused ours, as hosted reasoning models do.
	fixedTemperature atomic.Bool

	sent, received, remembered atomic.Int64
}

// NewClient checks the endpoint's form, and sends nothing.
func NewClient(endpoint Endpoint) (*Client, error) {
	address, err := url.Parse(endpoint.URL)
	switch {
	case err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https":
		return nil, errors.New("the reader's URL must be like http://localhost:11434/v1")
	case address.User != nil || address.RawQuery != "":
		return nil, errors.New("the reader's URL must hold no password or query; put the key in HEARSAY_READER_KEY")
	case endpoint.Model == "":
		return nil, errors.New("the reader needs the name of its model")
	}
	endpoint.URL, endpoint.Key = strings.TrimRight(endpoint.URL, "/"), strings.TrimSpace(endpoint.Key)
	endpoint.Timeout = cmp.Or(endpoint.Timeout, DefaultTimeout)

	transport := retryablehttp.NewClient()
	transport.Logger, transport.RetryMax, transport.RetryWaitMin = nil, retries, firstWait
	transport.CheckRetry, transport.ErrorHandler = worthRetrying, retryablehttp.PassthroughErrorHandler
	transport.HTTPClient.Timeout = endpoint.Timeout
	// An article goes to the server that the user named, and to no other.
	transport.HTTPClient.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	config := openai.DefaultConfig(endpoint.Key)
	config.BaseURL, config.HTTPClient = endpoint.URL, refusingRedirects{&retryablehttp.RoundTripper{Client: transport}}
	return &Client{endpoint: endpoint, api: openai.NewClientWithConfig(config), cache: cache(endpoint.CacheDir)}, nil
}

// worthRetrying leaves a time-out to the caller, who can ask for less, and gives up on a wait that nobody would sit through.
func worthRetrying(ctx context.Context, response *http.Response, err error) (bool, error) {
	if timedOut(err) || response != nil && retryablehttp.DefaultBackoff(0, 0, 0, response) > longestWait {
		return false, nil
	}
	return retryablehttp.DefaultRetryPolicy(ctx, response, err)
}

type refusingRedirects struct{ transport http.RoundTripper }

func (r refusingRedirects) Do(request *http.Request) (*http.Response, error) {
	response, err := r.transport.RoundTrip(request)
	if err == nil && response.StatusCode/100 == 3 {
		return nil, errors.Join(fmt.Errorf("it redirects to %q; give that URL if you trust it", response.Header.Get("Location")), response.Body.Close())
	}
	return response, err
}

// Complete has the model answer some data under instructions and a JSON schema, and decodes its answer.
func (c *Client) Complete(ctx context.Context, instructions, data string, schema json.RawMessage, answer any) error {
	key := cacheKey(c.endpoint.URL, c.endpoint.Model, instructions, data, string(schema))
	if kept, found := c.cache.get(key); found && kept.CutOff {
		return errCutOff
	} else if found && json.Unmarshal(kept.Answer, answer) == nil {
		c.remembered.Add(1)
		return nil
	}
	request := openai.ChatCompletionRequest{
		Model: c.endpoint.Model,
		Messages: []openai.ChatCompletionMessage{
			{Role: openai.ChatMessageRoleSystem, Content: instructions},
			{Role: openai.ChatMessageRoleUser, Content: data},
		},
		ResponseFormat: &openai.ChatCompletionResponseFormat{
			Type:       openai.ChatCompletionResponseFormatTypeJSONSchema,
			JSONSchema: &openai.ChatCompletionResponseFormatJSONSchema{Name: "answer", Schema: schema, Strict: true},
		},
	}
	for range 2 {
		choice, err := c.send(ctx, request)
		switch {
		case err != nil:
			return err
		case choice.FinishReason == openai.FinishReasonLength:
			return cmp.Or(c.cache.put(key, entry{CutOff: true}), errCutOff)
		case choice.FinishReason == openai.FinishReasonContentFilter || choice.Message.Refusal != "":
			return errors.New("the model refused to read it")
		}
		if content := []byte(strings.TrimSpace(choice.Message.Content)); len(content) > 0 && content[0] == '{' && json.Unmarshal(content, answer) == nil {
			return c.cache.put(key, entry{Answer: content})
		}
	}
	return errMalformed
}

func (c *Client) send(ctx context.Context, request openai.ChatCompletionRequest) (openai.ChatCompletionChoice, error) {
	if !c.fixedTemperature.Load() {
		request.Temperature = temperature
	}
	response, err := c.api.CreateChatCompletion(ctx, request)
	if err != nil && request.Temperature != 0 && strings.Contains(err.Error(), "temperature") {
		c.fixedTemperature.Store(true)
		request.Temperature = 0
		response, err = c.api.CreateChatCompletion(ctx, request)
	}
	if err != nil {
		return openai.ChatCompletionChoice{}, cmp.Or(ctx.Err(), c.explain(err))
	}
	c.sent.Add(int64(response.Usage.PromptTokens))
	c.received.Add(int64(response.Usage.CompletionTokens))
	if len(response.Choices) == 0 {
		return openai.ChatCompletionChoice{}, nil
	}
	return response.Choices[0], nil
}
