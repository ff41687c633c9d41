// Package paging cuts long lists into pages.
package paging

import (
	"strconv"

	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// The sizes of a page.
const (
	DefaultLimit = 50
	MaxLimit     = 200
)

// Request asks for a page. The zero Request asks for the first, of DefaultLimit items.
type Request struct {
	Limit int
	// Cursor is the Next of the page before.
	Cursor string
}

// Page is a part of a list.
type Page[T any] struct {
	Items []T
	// Next is empty on the last page.
	Next string
}

// Window is a Request that has been checked.
type Window struct {
	Limit int
	// After is an id or an offset, as the list chooses; zero is the start.
	After int64
}

// Window checks the request.
func (r Request) Window() (Window, error) {
	window := Window{Limit: r.Limit}
	if r.Limit == 0 {
		window.Limit = DefaultLimit
	}
	if window.Limit < 1 || window.Limit > MaxLimit {
		return Window{}, BadLimit()
	}
	if r.Cursor == "" {
		return window, nil
	}
	after, err := strconv.ParseUint(r.Cursor, 10, 62)
	if err != nil {
		return Window{}, refusal.New(refusal.Invalid, "cursor must be the value of next from an earlier page",
			"cursor 必须是上一页返回的 next 值").At("cursor")
	}
	window.After = int64(after)
	return window, nil
}

// BadLimit refuses a page size.
func BadLimit() error {
	return refusal.New(refusal.Invalid, "limit must be a whole number between 1 and %d",
		"limit 必须是 1 到 %d 之间的整数", MaxLimit).At("limit")
}

// Fetch is how many rows to read: one more than the page holds shows whether another follows.
func (w Window) Fetch() int { return w.Limit + 1 }

// Cut makes a page of up to w.Fetch() rows. position gives the After with which the list resumes behind an item.
func Cut[Row, T any](w Window, rows []Row, convert func(Row) T, position func(T) int64) Page[T] {
	page := Page[T]{Items: make([]T, min(len(rows), w.Limit))}
	for i := range page.Items {
		page.Items[i] = convert(rows[i])
	}
	if len(rows) > w.Limit {
		page.Next = strconv.FormatInt(position(page.Items[w.Limit-1]), 10)
	}
	return page
}

// Slice pages a list that is held whole.
func Slice[T any](all []T, request Request) (Page[T], error) {
	window, err := request.Window()
	if err != nil {
		return Page[T]{}, err
	}
	rest := all[min(window.After, int64(len(all))):]
	return Cut(window, rest, func(item T) T { return item }, func(T) int64 { return window.After + int64(window.Limit) }), nil
}
