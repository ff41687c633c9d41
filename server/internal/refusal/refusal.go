// Package refusal is how the rules say no, so that pages and the API give the
// same reasons. Any other error from a rule is a failure of the server.
package refusal

import (
	"errors"
	"net/http"
	"strconv"
	"syscall"
	"time"

	"github.com/duipai-oj/duipai/judge/phrase"
)

// Kind is the sort of reason.
type Kind string

// The kinds of refusal.
const (
	Malformed       Kind = "malformed"       // the request cannot be read at all
	Invalid         Kind = "invalid"         // its content breaks a rule
	TooLarge        Kind = "too-large"       // it is beyond a stated limit
	Unauthenticated Kind = "unauthenticated" // the asker must sign in first
	Forbidden       Kind = "forbidden"
	NotFound        Kind = "not-found"
	Conflict        Kind = "conflict" // it exists already, or is in the wrong state
	Throttled       Kind = "throttled"
	Unavailable     Kind = "unavailable" // this host cannot do it now
)

// Error is a refusal.
type Error struct {
	Kind Kind
	// Text names the cause and the way out. It may quote what was typed, and commands stand in backquotes.
	Text phrase.Text
	// Field names what is at fault, if one thing is: "name", "password", "current_password",
	// "label", "language", "source", "inputs", "input", "expected" and so on.
	Field string
	// Index is the position at fault, from zero, when Field is "inputs".
	Index int
	// Reference and Typed hold both answers when a typed answer is refused.
	Reference, Typed string
	// RetryAfter is set, in whole seconds, when Kind is Throttled.
	RetryAfter time.Duration
	// pattern is the English that New was given.
	pattern string
}

// New formats a refusal in both languages, as phrase.New does.
func New(kind Kind, en, zh string, args ...any) *Error {
	return &Error{Kind: kind, Text: phrase.New(en, zh, args...), pattern: en}
}

// At names the field at fault.
func (e *Error) At(field string) *Error {
	e.Field = field
	return e
}

// As returns the refusal inside err, if there is one.
func As(err error) (*Error, bool) { return errors.AsType[*Error](err) }

// Is reports whether err is a refusal of the given kind.
func Is(err error, kind Kind) bool {
	refused, ok := As(err)
	return ok && refused.Kind == kind
}

func (e *Error) Error() string { return e.Text.En }

// Status is the HTTP status for the refusal.
func (e *Error) Status() int {
	switch e.Kind {
	case Malformed:
		return http.StatusBadRequest
	case Invalid:
		return http.StatusUnprocessableEntity
	case TooLarge:
		return http.StatusRequestEntityTooLarge
	case Unauthenticated:
		return http.StatusUnauthorized
	case Forbidden:
		return http.StatusForbidden
	case NotFound:
		return http.StatusNotFound
	case Conflict:
		return http.StatusConflict
	case Throttled:
		return http.StatusTooManyRequests
	case Unavailable:
		return http.StatusServiceUnavailable
	}
	return http.StatusInternalServerError
}

// SetRetryAfter tells an HTTP client how long to wait, if the refusal says.
func (e *Error) SetRetryAfter(header http.Header) {
	if e.RetryAfter > 0 {
		header.Set("Retry-After", strconv.Itoa(int(e.RetryAfter.Seconds())))
	}
}

// OfFailure is what to tell people of an error that is no refusal, whose own words belong in the log.
func OfFailure(err error) *Error {
	if errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT) {
		return New(Unavailable, "the server's disk is full, so this was not saved; try again once its admin has made room",
			"服务器磁盘已满，本次操作未能保存；请等管理员清理出空间后重试")
	}
	return New("", "the server failed; its log says why. Try again in a moment", "服务器出错，原因已记入日志。请稍后重试")
}
