package sitetest

import (
	"maps"
	"net/http"
	"strconv"
	"strings"
	"time"
)

// FromNow is a time as the API takes it.
func FromNow(d time.Duration) string { return time.Now().Add(d).Format(time.RFC3339Nano) }

// FromNow is a time by the site's clock, for a test that has moved it.
func (s *Site) FromNow(d time.Duration) string { return s.Clock.Now().Add(d).Format(time.RFC3339Nano) }

// Contest is a contest's path, which is the same for its page and below /api/v1.
type Contest string

// ID is the contest's id.
func (c Contest) ID() int {
	id, _ := strconv.Atoi(strings.TrimPrefix(string(c), "/contests/"))
	return id
}

// At is the path of a part of the contest, such as "/scoreboard".
func (c Contest) At(part string) string { return string(c) + part }

// NewContest makes an open ICPC contest that is in its minute 30 of 120, but for the given fields.
func (c Client) NewContest(fields Fields, slugs ...string) Contest {
	c.T.Helper()
	body := Fields{"title": "Spring Cup", "rules": "icpc", "starts_at": FromNow(-30 * time.Minute), "ends_at": FromNow(90 * time.Minute), "problems": slugs}
	maps.Copy(body, fields)
	return Contest("/contests/" + c.Call("POST /contests", body).Is(http.StatusCreated).At("id"))
}

// Change edits a contest.
func (c Client) Change(contest Contest, fields Fields) Reply {
	c.T.Helper()
	return c.Call("PATCH "+string(contest), fields).Is(http.StatusOK)
}

// Do posts to a part of a contest that answers 204, such as "/join".
func (c Client) Do(contest Contest, part string) {
	c.T.Helper()
	c.Call("POST "+contest.At(part), nil).Is(http.StatusNoContent)
}

// PythonIn is Python within a contest.
func PythonIn(contest Contest, slug, source string, inputs ...string) Fields {
	body := Python(slug, source, inputs...)
	body["contest"] = contest.ID()
	return body
}

// SubmitIn is Submit within a contest.
func (c Client) SubmitIn(contest Contest, slug, source string) string {
	c.T.Helper()
	return "/submissions/" + c.Call("POST /submissions", PythonIn(contest, slug, source)).Is(http.StatusAccepted).At("id")
}
