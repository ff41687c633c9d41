package kit

import (
	"net/http"
	"net/url"
	"reflect"
	"strings"
	"testing"

	"github.com/gin-gonic/gin"

	"github.com/duipai-oj/duipai/server/internal/refusal"
)

type role string

type input struct {
	Title   string  `form:"title"`
	Role    *role   `form:"role"`
	Contact *string `form:"contact"`
	Open    *bool   `form:"open"`
	Revoke  bool    `form:"revoke"`
	Minutes int     `form:"minutes"`
	ID      int64   `form:"id"`
	Points  []int   `form:"points"`
	Owner   string  `form:"-"`
}

func posted(form url.Values) *Request {
	return &Request{Context: &gin.Context{Request: &http.Request{PostForm: form}}}
}

func bind(t *testing.T, body string) (input, error) {
	t.Helper()
	sent, err := url.ParseQuery(body)
	if err != nil {
		t.Fatal(err)
	}
	got := input{Minutes: 20}
	err = posted(sent).Bind(&got)
	return got, err
}

func TestBindReadsWhatBrowsersSend(t *testing.T) {
	for body, want := range map[string]input{
		"stamp=x&owner=me&Owner=me&-=me": {Minutes: 20},
		"title=a%0D%0Ab&role=admin":      {Minutes: 20, Title: "a\nb", Role: new(role("admin"))},
		"contact=&minutes=":              {Contact: new("")},
		"open=false&revoke=on":           {Minutes: 20, Open: new(false), Revoke: true},
		"minutes=+1e3+&id=7":             {Minutes: 1000, ID: 7},
		"points=5&points=&points=6":      {Minutes: 20, Points: []int{5, 0, 6}},
	} {
		got, err := bind(t, body)
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", body, got, err)
		}
	}
}

func TestBindNamesTheBadNumberAndKeepsTheRest(t *testing.T) {
	for body, want := range map[string]struct{ field, quoted string }{
		"minutes=1.5":                {"minutes", `"1.5"`},
		"minutes=NaN":                {"minutes", `"NaN"`},
		"id=4294967296":              {"id", `"4294967296"`},
		"points=1&points=x&points=2": {"points", `"x"`},
	} {
		got, err := bind(t, body+"&title=kept")
		refused, ok := refusal.As(err)
		if !ok || refused.Field != want.field || !strings.Contains(err.Error(), want.quoted) || got.Title != "kept" {
			t.Errorf("%s: got %+v, %v", body, got, err)
		}
	}
}

func TestAnEmptyOptionalNumberIsNotTakenForZero(t *testing.T) {
	for typed, want := range map[string]*int{"": nil, " ": nil, "0": new(0)} {
		var budget struct {
			Seconds *int `form:"seconds"`
		}
		err := posted(url.Values{"seconds": {typed}}).Bind(&budget)
		if err != nil || !reflect.DeepEqual(budget.Seconds, want) {
			t.Errorf("%q: got %v, %v", typed, budget.Seconds, err)
		}
	}
}
