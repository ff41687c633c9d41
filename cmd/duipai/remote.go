package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/spf13/cobra"
)

const (
	// heldFor is below the minute at which proxies commonly give up.
	heldFor       = "30s"
	replyPatience = 2 * time.Minute
	maxReplyBytes = 64 << 20
)

// remote is a site that is reached through its API.
type remote struct {
	address, token string
	locale         locale
	contest        int64
}

func (r *remote) addFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&r.address, "site", "http://127.0.0.1:8080", "the site's `address`")
	cmd.Flags().StringVar(&r.token, "token", "", "an API `token` from the site's settings page; DUIPAI_TOKEN keeps it from other users' view")
	cmd.Flags().TextVar(&r.locale, "locale", locale("en"), "the `language` of statements and messages: en or zh")
	cmd.Flags().Int64Var(&r.contest, "contest", 0, "the `id` of a contest that you have joined")
}

// refusedError is a site's answer to a request that it turned down.
type refusedError struct {
	status        int
	detail, field string
}

func (e *refusedError) Error() string { return inert(e.detail) }

func (r *remote) base() (string, error) {
	address := strings.TrimRight(strings.TrimSpace(r.address), "/")
	if parsed, err := url.Parse(address); err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return "", fmt.Errorf("--site is %q, but must be an address such as https://judge.example.org", r.address)
	}
	return address, nil
}

// call posts body, or without one gets, and decodes the reply. The path follows /api/v1.
func (r *remote) call(ctx context.Context, path string, body, reply any) (status int, err error) {
	base, err := r.base()
	if err != nil {
		return 0, err
	}
	method, sent := http.MethodGet, []byte{}
	if body != nil {
		method = http.MethodPost
		if sent, err = json.Marshal(body); err != nil {
			return 0, err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, base+"/api/v1"+path, bytes.NewReader(sent))
	if err != nil {
		return 0, err
	}
	request.Header.Set("Accept-Language", string(r.locale))
	request.Header.Set("Content-Type", "application/json")
	if token := strings.TrimSpace(r.token); token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	// A redirect would turn a POST into a GET, and might take the token elsewhere.
	client := http.Client{Timeout: replyPatience, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	response, err := client.Do(request)
	if err != nil {
		return 0, fmt.Errorf("the site at %s did not answer (%w); name it with --site or DUIPAI_SITE", base, errors.Unwrap(err))
	}
	defer func() { _ = response.Body.Close() }()
	return response.StatusCode, decodeReply(base, response, reply)
}

func decodeReply(base string, response *http.Response, reply any) error {
	if target := response.Header.Get("Location"); response.StatusCode/100 == 3 {
		return fmt.Errorf("%s redirects to %s; give that site's address with --site", base, inert(target))
	}
	var document struct{ Detail, Field string }
	refused := response.StatusCode/100 != 2
	if refused {
		reply = &document
	}
	if json.NewDecoder(io.LimitReader(response.Body, maxReplyBytes)).Decode(reply) != nil {
		return fmt.Errorf("%s answered %q, and not as a Duipai site does; check --site", base, response.Status)
	}
	if refused {
		return &refusedError{response.StatusCode, cmp.Or(document.Detail, response.Status), document.Field}
	}
	return nil
}
