package graph

import (
	"errors"
	"fmt"
)

// Errors to test for with errors.Is.
var (
	ErrNotFound = errors.New("not found")
	ErrInvalid  = errors.New("invalid request")
	ErrReadOnly = errors.New("the store is read-only")
)

// Invalidf returns an ErrInvalid with its own message.
func Invalidf(format string, args ...any) error {
	return &classedError{ErrInvalid, fmt.Sprintf(format, args...)}
}

// NotFoundf returns an ErrNotFound with its own message.
func NotFoundf(format string, args ...any) error {
	return &classedError{ErrNotFound, fmt.Sprintf(format, args...)}
}

type classedError struct {
	class   error
	message string
}

func (e *classedError) Error() string { return e.message }
func (e *classedError) Unwrap() error { return e.class }
