package web

import (
	"net/url"
	"strconv"

	"github.com/duipai-oj/duipai/server/internal/paging"
)

func (r *request) paging() paging.Request { return paging.Request{Cursor: r.Query("cursor")} }

// addressAt is this address with another cursor, which is empty for the first page.
func (r *request) addressAt(cursor string) string {
	query := r.Request.URL.Query()
	query.Del("cursor")
	if cursor != "" {
		query.Set("cursor", cursor)
	}
	return (&url.URL{Path: r.Request.URL.Path, RawQuery: query.Encode()}).String()
}

// pager links to the first and the next page of a list. An empty link is not shown.
type pager struct{ First, Next string }

func (r *request) pager(next string) (links pager) {
	if r.Query("cursor") != "" {
		links.First = r.addressAt("")
	}
	if next != "" {
		links.Next = r.addressAt(next)
	}
	return links
}

// pagesBeside is how many pages are linked on each side of the present one.
const pagesBeside = 2

// numberedPager links the pages of a list whose cursor is an offset. It is zero for a list of one page.
type numberedPager struct {
	Pages          []pageLink
	Previous, Next string
}

// pageLink stands for the pages left out where its Number is 0.
type pageLink struct {
	Number  int64
	Address string
	Current bool
}

// pageAddress is this address at the page that holds a row, counted from zero.
func (r *request) pageAddress(row int64) string {
	if start := row - row%paging.DefaultLimit; start > 0 {
		return r.addressAt(strconv.FormatInt(start, 10))
	}
	return r.addressAt("")
}

func (r *request) numberedPager(total int64) (links numberedPager) {
	offset, _ := strconv.ParseInt(r.Query("cursor"), 10, 64) // the list has refused a bad one
	current, last := offset/paging.DefaultLimit+1, max(total-1, 0)/paging.DefaultLimit+1
	if last == 1 && offset == 0 {
		return links
	}
	at := func(number int64) string { return r.pageAddress((number - 1) * paging.DefaultLimit) }
	for number := int64(1); number <= last; number++ {
		switch {
		case number == 1 || number == last || number >= current-pagesBeside && number <= current+pagesBeside:
			links.Pages = append(links.Pages, pageLink{Number: number, Address: at(number), Current: number == current})
		case links.Pages[len(links.Pages)-1].Number != 0:
			links.Pages = append(links.Pages, pageLink{})
		}
	}
	if current > 1 {
		links.Previous = at(min(current-1, last))
	}
	if current < last {
		links.Next = at(current + 1)
	}
	return links
}
