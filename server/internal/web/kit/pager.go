package kit

import (
	"net/url"
	"strconv"

	"github.com/duipai-oj/duipai/server/internal/paging"
)

// Paging is the page of a list that the address asks for.
func (r *Request) Paging() paging.Request { return paging.Request{Cursor: r.Query("cursor")} }

// addressAt is this address with another cursor, which is empty for the first page.
func (r *Request) addressAt(cursor string) string {
	query := r.Request.URL.Query()
	query.Del("cursor")
	if cursor != "" {
		query.Set("cursor", cursor)
	}
	return (&url.URL{Path: r.Request.URL.Path, RawQuery: query.Encode()}).String()
}

// Pager links to the first and the next page of a list. An empty link is not shown.
type Pager struct{ First, Next string }

// Pager takes the cursor of the next page, which is empty on the last.
func (r *Request) Pager(next string) (links Pager) {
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

// NumberedPager links the pages of a list whose cursor is an offset. It is zero for a list of one page.
type NumberedPager struct {
	Pages          []pageLink
	Previous, Next string
}

// pageLink stands for the pages left out where its Number is 0.
type pageLink struct {
	Number  int64
	Address string
	Current bool
}

// PageAddress is this address at the page that holds a row, counted from zero.
func (r *Request) PageAddress(row int64) string {
	if start := row - row%paging.DefaultLimit; start > 0 {
		return r.addressAt(strconv.FormatInt(start, 10))
	}
	return r.addressAt("")
}

// NumberedPager takes the number of rows in the whole list.
func (r *Request) NumberedPager(total int64) (links NumberedPager) {
	offset, _ := strconv.ParseInt(r.Query("cursor"), 10, 64) // the list has refused a bad one
	current, last := offset/paging.DefaultLimit+1, max(total-1, 0)/paging.DefaultLimit+1
	if last == 1 && offset == 0 {
		return links
	}
	at := func(number int64) string { return r.PageAddress((number - 1) * paging.DefaultLimit) }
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
