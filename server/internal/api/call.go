package api

import (
	"context"
	"strconv"
	"strings"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/account"
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/paging"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// maxWait bounds how long a reply is held. A longer wait is cut to it.
const maxWait = 5 * time.Minute

// call is one request, with who asks and with its parameters read.
type call struct {
	*gin.Context
	viewer access.Viewer
	locale string
	id     int64
	slug   string
	// at is the slug with the version parameter.
	at   authoring.At
	wait time.Duration
	page paging.Request
}

func (c *call) ctx() context.Context { return c.Request.Context() }

func (c *call) read(accounts *account.Service, r route) error {
	if err := c.authenticate(accounts, r.audience); err != nil {
		return err
	}
	c.slug, c.locale, c.page.Cursor = c.Param("slug"), localeOf(c.Context), c.Query("cursor")
	asked := c.Query("locale")
	if _, known := phrase.LocaleNamed(asked); asked != "" && !known {
		return refusal.New(refusal.Invalid, "locale is %q, but must be en or zh", "locale 为 %q，但必须是 en 或 zh",
			value.Abbreviate(asked)).At("locale")
	}
	var err error
	if text := c.Param("id"); text != "" {
		if c.id, err = strconv.ParseInt(text, 10, 64); err != nil {
			return refusal.New(refusal.NotFound, "%q is not an id; an id is a whole number", "%q 不是编号；编号是整数", value.Abbreviate(text))
		}
	}
	if text := c.Query("limit"); text != "" {
		if c.page.Limit, err = strconv.Atoi(text); err != nil || c.page.Limit == 0 {
			return paging.BadLimit()
		}
	}
	c.at.Slug = c.slug
	if c.at.Version, err = strconv.ParseInt(c.DefaultQuery("version", "0"), 10, 64); err != nil || c.at.Version < 0 {
		return refusal.New(refusal.Invalid, "version must be that of the draft, a whole number", "version 必须是草稿的版本号（整数）").At("version")
	}
	c.wait, err = parseWait(c.Query("wait"))
	return err
}

// authenticate never looks at cookies, so another site cannot act through a browser.
func (c *call) authenticate(accounts *account.Service, who audience) (err error) {
	words := strings.Fields(c.GetHeader("Authorization"))
	switch {
	case len(words) == 2 && strings.EqualFold(words[0], "Bearer"):
		c.viewer, err = accounts.ViewerOfToken(c.ctx(), words[1])
	case who != anyone:
		err = refusal.New(refusal.Unauthenticated, "this needs the header `Authorization: Bearer TOKEN`; make a token on the settings page",
			"此操作需要请求头 `Authorization: Bearer TOKEN`；令牌可在设置页创建")
	}
	switch {
	case err != nil:
		return err
	case who == admin:
		return c.viewer.RequireAdmin()
	case who == author:
		return c.viewer.RequireAuthor()
	}
	return nil
}

func localeOf(c *gin.Context) string {
	return phrase.Locale(c.Query("locale"), c.GetHeader("Accept-Language"))
}

func parseWait(text string) (time.Duration, error) {
	if text == "" {
		return 0, nil
	}
	wait, err := time.ParseDuration(text)
	if err != nil {
		wait, err = time.ParseDuration(text + "s")
	}
	if err != nil || wait < 0 {
		return 0, refusal.New(refusal.Invalid, "wait is %q, but must be a duration such as 30s", "wait 为 %q，但必须是时长，例如 30s",
			value.Abbreviate(text)).At("wait")
	}
	return min(wait, maxWait), nil
}

func (c *call) flag(name string) (bool, error) {
	on, err := strconv.ParseBool(c.DefaultQuery(name, "false"))
	if err != nil {
		return false, refusal.New(refusal.Invalid, "%s must be true or false", "%s 必须是 true 或 false", name).At(name)
	}
	return on, nil
}

// list is a page of any list.
type list[T any] struct {
	Items []T     `json:"items"`
	Next  *string `json:"next" doc:"The cursor of the next page, or null on the last."`
}

func listOf[From, To any](page paging.Page[From], convert func(From) To) list[To] {
	return list[To]{Items: convertAll(page.Items, convert), Next: unlessZero(page.Next)}
}

// convertAll never returns nil, which JSON would write as null.
func convertAll[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

func unlessZero[T comparable](v T) *T {
	var zero T
	if v == zero {
		return nil
	}
	return &v
}

// asItIs converts what a rule has given its JSON names already.
func asItIs[T any](item T) T { return item }
