package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gin-gonic/gin"

	"hearsay/graph"
	"hearsay/graph/derive"
)

// request reads parameters. The first fault is kept in err, so that a handler
// can read them all and check once.
type request struct {
	server *server
	// id is the path's parameter.
	id    string
	query url.Values
	body  io.Reader
	err   error
}

func (s *server) newRequest(c *gin.Context) *request {
	r := &request{server: s, id: c.Param("id"), body: c.Request.Body}
	var err error
	if r.query, err = url.ParseQuery(c.Request.URL.RawQuery); err != nil {
		r.reject("the query string is malformed: %v", err)
	}
	if query, _ := url.QueryUnescape(c.Request.URL.RawQuery); !utf8.ValidString(query) || !utf8.ValidString(r.id) {
		r.reject("the address is not UTF-8")
	}
	return r
}

func (r *request) reject(format string, args ...any) { r.note(graph.Invalidf(format, args...)) }

func (r *request) note(err error) {
	if r.err == nil {
		r.err = err
	}
}

// text reads a parameter that must be there and be short.
func (r *request) text(name string) string {
	value := r.query.Get(name)
	if !r.query.Has(name) {
		r.reject("the parameter %s is missing", name)
	} else if utf8.RuneCountInString(value) > maxQuery {
		r.reject("%s is longer than %d characters", name, maxQuery)
	}
	return value
}

func (r *request) flag(name string) bool {
	value := r.query.Get(name)
	set, err := strconv.ParseBool(value)
	if err != nil && value != "" {
		r.reject("%s is %q; use true or false", name, value)
	}
	return set
}

// integer gives 0 for a parameter that is not there.
func (r *request) integer(name string) int {
	value := r.query.Get(name)
	number, err := strconv.Atoi(value)
	if err != nil && value != "" {
		r.reject("%s is %q; use a whole number", name, value)
	}
	return number
}

// count reads a number from 1 to most.
func (r *request) count(name string, usual, most int) int {
	if r.query.Get(name) == "" {
		return usual
	}
	return r.between(name, r.integer(name), 1, most)
}

func (r *request) between(name string, number, least, most int) int {
	if number < least || number > most {
		r.reject("%s is %d; use %d to %d", name, number, least, most)
	}
	return number
}

func (r *request) page() derive.Page {
	return derive.Page{Cursor: r.query.Get("cursor"), Limit: r.count("limit", 50, maxPage)}
}

// number gives 0 for a parameter that is not there.
func (r *request) number(name string) float64 {
	value := r.query.Get(name)
	number, err := strconv.ParseFloat(value, 64)
	if err != nil && value != "" {
		r.reject("%s is %q; use a number", name, value)
	}
	return number
}

// words reads a repeated parameter whose values are among some known ones.
func words[T ~string](r *request, name string, known ...T) []T {
	values := repeated[T](r, name)
	for _, value := range values {
		if !slices.Contains(known, value) {
			r.reject("%s %q is not one of %v", name, value, known)
		}
	}
	return values
}

// word reads one of some known words. The first is the default.
func word[T ~string](r *request, name string, known ...T) T {
	return append(words(r, name, known...), known[0])[0]
}

func repeated[T ~string](r *request, name string) []T {
	var values []T
	for _, value := range r.query[name] {
		values = append(values, T(value))
	}
	return values
}

// decode reads a JSON body. An unknown key is refused, as a misspelt filter would otherwise show too much.
func (r *request) decode(into any) {
	body, err := io.ReadAll(r.body)
	if _, large := errors.AsType[*http.MaxBytesError](err); large {
		r.note(err)
		return
	}
	if err != nil || !json.Valid(body) {
		r.reject("the body is not JSON")
		return
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		r.reject("the body has the wrong type (%s) at %q", wrong.Value, wrong.Field)
	} else if err != nil {
		r.reject("the body has a fault: %s", strings.TrimPrefix(err.Error(), "json: "))
	}
}
