// Package paging cuts long lists into pages.
package paging

import (
	"cmp"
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

// BadLimit refuses a page size.
func BadLimit() error {
	return refusal.New(refusal.Invalid, "limit must be a whole number between 1 and %d",
		"limit 必须是 1 到 %d 之间的整数", MaxLimit).At("limit")
}

// Read makes a page. fetch reads at least limit rows, if there are so many, from behind a position, which is zero at
// the start. position tells an item's: its id or its place, as the list chooses.
func Read[Row, T any](request Request, fetch func(after int64, limit int) ([]Row, error),
	convert func(Row) T, position func(T) int64,
) (Page[T], error) {
	limit := cmp.Or(request.Limit, DefaultLimit)
	if limit < 1 || limit > MaxLimit {
		return Page[T]{}, BadLimit()
	}
	after, err := strconv.ParseUint(cmp.Or(request.Cursor, "0"), 10, 62)
	if err != nil {
		return Page[T]{}, refusal.New(refusal.Invalid, "cursor must be the value of next from an earlier page",
			"cursor 必须是上一页返回的 next 值").At("cursor")
	}
	// One row more than the page holds shows whether another page follows.
	rows, err := fetch(int64(after), limit+1)
	if err != nil {
		return Page[T]{}, err
	}
	page := Page[T]{Items: make([]T, min(len(rows), limit))}
	for i := range page.Items {
		page.Items[i] = convert(rows[i])
	}
	if len(rows) > limit {
		page.Next = strconv.FormatInt(position(page.Items[limit-1]), 10)
	}
	return page, nil
}

// Slice pages a list that is held whole.
func Slice[T any](all []T, request Request) (Page[T], error) {
	var end int64
	fetch := func(after int64, limit int) ([]T, error) {
		end = after + int64(limit-1)
		return all[min(after, int64(len(all))):], nil
	}
	return Read(request, fetch, func(item T) T { return item }, func(T) int64 { return end })
}
