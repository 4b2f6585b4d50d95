package chat

import (
	"errors"
	"net/http"
	"strings"
	"testing"
	"time"

	"hearsay/graph"
)

const meeting = "Ana Ruiz met Dresk."

var longArticle = graph.Document{Text: strings.Repeat("The harbour was quiet all day. ", 30) + meeting}

func giveMeeting(w http.ResponseWriter, r request) {
	if strings.Contains(r.text, meeting) {
		give(w, answer{harbour, []answeredClaim{told(meeting, "Ana Ruiz", graph.Met, "Dresk")}})
	} else {
		give(w, answer{})
	}
}

func TestWhatIsTooMuchForTheModelIsHalved(t *testing.T) {
	for cause, fail := range map[string]func(http.ResponseWriter, request){
		"cut off":      func(w http.ResponseWriter, _ request) { say(w, `{"entities": [`, "length") },
		"not the JSON": func(w http.ResponseWriter, _ request) { say(w, "Sure! Here it is", "stop") },
		"context": func(w http.ResponseWriter, _ request) {
			refuse(w, 400, "the request exceeds the available context size")
		},
		"in time": func(_ http.ResponseWriter, r request) { <-r.done },
	} {
		t.Run(cause, func(t *testing.T) {
			t.Parallel()
			endpoint := Endpoint{}
			if cause == "in time" {
				endpoint.Timeout = 2 * time.Second
			}
			reading, err := serve(t, func(w http.ResponseWriter, r request) {
				if len(r.text) > 700 {
					fail(w, r)
				} else {
					giveMeeting(w, r)
				}
			}).reader(t, endpoint).Read(t.Context(), longArticle)
			if err != nil {
				t.Fatal(err)
			}
			expect(t, reading, "Ana Ruiz MET Dresk stated | "+meeting)
			_, err = serve(t, fail).reader(t, endpoint).Read(t.Context(), graph.Document{Text: meeting})
			if err == nil || !strings.Contains(err.Error(), cause) || errors.As(err, new(fatalError)) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestABusyServerIsAskedAgainWhenItSays(t *testing.T) {
	var refused, served time.Time
	server := serve(t, func(w http.ResponseWriter, r request) {
		switch {
		case r.number == 0:
			refuse(w, 500, "loading")
		case r.number == 1:
			w.Header().Set("Retry-After", "1")
			refused = time.Now()
			refuse(w, 429, "slow down")
		case r.Temperature != 0:
			served = time.Now()
			refuse(w, 400, "this model takes no temperature")
		default:
			giveMeeting(w, r)
		}
	})
	reading, err := server.reader(t, Endpoint{}).Read(t.Context(), graph.Document{Text: meeting})
	if err != nil || len(server.requests()) != 4 || len(reading.Claims) != 1 || served.Sub(refused) < time.Second {
		t.Errorf("got %v after %v", err, served.Sub(refused))
	}
}

func TestAFailureThatEveryArticleWouldMeetIsFatalAndHidesTheKey(t *testing.T) {
	elsewhere := serve(t, giveMeeting)
	for cause, fail := range map[string]func(http.ResponseWriter, request){
		"refused the key": func(w http.ResponseWriter, _ request) { refuse(w, 401, "wrong key "+secret) },
		"has no model":    func(w http.ResponseWriter, _ request) { http.Error(w, "nothing for "+secret, 404) },
		"no chat answer":  func(w http.ResponseWriter, _ request) { _, _ = w.Write([]byte("<html>")) },
		"again later": func(w http.ResponseWriter, _ request) {
			w.Header().Set("Retry-After", "86400")
			refuse(w, 429, "quota of "+secret)
		},
		"redirects": func(w http.ResponseWriter, _ request) {
			w.Header().Set("Location", elsewhere.url+"chat/completions")
			w.WriteHeader(http.StatusTemporaryRedirect)
		},
	} {
		_, err := serve(t, fail).reader(t, Endpoint{}).Read(t.Context(), longArticle)
		if !errors.As(err, new(fatalError)) || !strings.Contains(err.Error(), cause) || strings.Contains(err.Error(), secret) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
	if len(elsewhere.requests()) > 0 {
		t.Error("a redirect was followed")
	}
}

func TestARunResumesWithoutPayingTwice(t *testing.T) {
	server := serve(t, func(w http.ResponseWriter, r request) {
		switch r.number {
		case 0:
			say(w, "{", "length")
		case 2:
			refuse(w, 401, "expired")
		default:
			giveMeeting(w, r)
		}
	})
	endpoint := Endpoint{CacheDir: t.TempDir()}
	if _, err := server.reader(t, endpoint).Read(t.Context(), longArticle); err == nil {
		t.Fatal("the first run was not cut short")
	}
	reader := server.reader(t, endpoint)
	reading, err := reader.Read(t.Context(), longArticle)
	if err != nil || len(reading.Claims) != 1 || len(server.requests()) != 4 || !strings.Contains(reader.Account(), "earlier run: 1") {
		t.Errorf("got %v, %d requests, %q", err, len(server.requests()), reader.Account())
	}
}

func TestAnEndpointOfTheWrongFormIsRefusedUnquoted(t *testing.T) {
	for _, url := range []string{"", "example.invalid/v1", "ftp://example.invalid", "http://me:" + secret + "@example.invalid/v1", "http://example.invalid/v1?key=" + secret} {
		if _, err := NewClient(Endpoint{URL: url, Model: "small"}); err == nil || strings.Contains(err.Error(), secret) {
			t.Errorf("%s: got %v", url, err)
		}
	}
}
