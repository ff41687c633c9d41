package sitetest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"testing"
)

// Fields is a JSON object.
type Fields = map[string]any

// Transport keeps connections open, which counts in a walk of every route. It uses no proxy.
var Transport = new(http.Transport)

// Client calls the API, and fails the test if it cannot.
type Client struct {
	T          testing.TB
	URL, Token string
}

// Call takes a request such as "GET /problems". A body that is a string is sent as it is, and any other as JSON.
func (c Client) Call(request string, body any) Reply {
	c.T.Helper()
	text, isText := body.(string)
	if body != nil && !isText {
		encoded, err := json.Marshal(body)
		must(c.T, err)
		text = string(encoded)
	}
	method, path, _ := strings.Cut(request, " ")
	r, err := http.NewRequestWithContext(c.T.Context(), method, c.URL+"/api/v1"+path, strings.NewReader(text))
	must(c.T, err)
	return c.Send(r)
}

// Send adds the token to any request.
func (c Client) Send(r *http.Request) Reply {
	c.T.Helper()
	if c.Token != "" {
		r.Header.Set("Authorization", "Bearer "+c.Token)
	}
	client := http.Client{Transport: Transport}
	response, err := client.Do(r)
	must(c.T, err)
	defer func() { must(c.T, response.Body.Close()) }()
	body, err := io.ReadAll(response.Body)
	must(c.T, err)
	return Reply{t: c.T, request: r.Method + " " + r.URL.RequestURI(), Status: response.StatusCode, Header: response.Header, Body: string(body)}
}

// Put is Call for a PUT that must answer 200.
func (c Client) Put(path string, body any) Reply {
	c.T.Helper()
	return c.Call("PUT "+path, body).Is(http.StatusOK)
}

// Get is Call for a GET that must answer 200.
func (c Client) Get(path string) Reply {
	c.T.Helper()
	return c.Call("GET "+path, nil).Is(http.StatusOK)
}

// Python is the body of a run or a submission.
func Python(slug, source string, inputs ...string) Fields {
	body := Fields{"problem": slug, "language": "python", "source": source}
	if inputs != nil {
		body["inputs"] = inputs
	}
	return body
}

// Submit sends Python, and returns the submission's path.
func (c Client) Submit(slug, source string) string {
	c.T.Helper()
	return "/submissions/" + c.Call("POST /submissions", Python(slug, source)).Is(http.StatusAccepted).At("id")
}

// Await returns a submission once it has its verdict, which must be the given one.
func (c Client) Await(path, verdict string) Reply {
	c.T.Helper()
	return c.Get(path+"?wait=60s").Has("status", "done").Has("verdict", verdict)
}

// Reply is what the site answered. Its checks fail the test, and return the reply so that they chain.
type Reply struct {
	Status  int
	Header  http.Header
	Body    string
	t       testing.TB
	request string
}

func (r Reply) failf(format string, args ...any) {
	r.t.Helper()
	r.t.Fatalf("%s: %s; the reply is %d %.1500s", r.request, fmt.Sprintf(format, args...), r.Status, r.Body)
}

// Is checks the status.
func (r Reply) Is(status int) Reply {
	r.t.Helper()
	if r.Status != status {
		r.failf("want status %d", status)
	}
	return r
}

// At returns the JSON value at a path such as "items.0.user", as text. "#" is the length of an array.
func (r Reply) At(path string) string {
	r.t.Helper()
	decoder := json.NewDecoder(bytes.NewBufferString(r.Body))
	decoder.UseNumber()
	var node any
	if err := decoder.Decode(&node); err != nil {
		r.failf("want JSON: %v", err)
	}
	for step := range strings.SplitSeq(path, ".") {
		found := false
		switch parent := node.(type) {
		case Fields:
			node, found = parent[step]
		case []any:
			if i, err := strconv.Atoi(step); err == nil && i < len(parent) {
				node, found = parent[i], true
			} else if step == "#" {
				node, found = len(parent), true
			}
		}
		if !found {
			r.failf("want a value at %s", path)
		}
	}
	if node == nil {
		return "null"
	}
	return fmt.Sprint(node)
}

// Has checks the value at a path.
func (r Reply) Has(path, want string) Reply {
	r.t.Helper()
	if got := r.At(path); got != want {
		r.failf("%s is %q, want %q", path, got, want)
	}
	return r
}

// Shows checks that the body holds each text.
func (r Reply) Shows(texts ...string) Reply { r.t.Helper(); return r.contains(texts, true) }

// Hides checks that the body holds none of the texts.
func (r Reply) Hides(texts ...string) Reply { r.t.Helper(); return r.contains(texts, false) }

func (r Reply) contains(texts []string, want bool) Reply {
	r.t.Helper()
	for _, text := range texts {
		if strings.Contains(r.Body, text) != want {
			r.failf("want the presence of %q to be %t", text, want)
		}
	}
	return r
}
