package server

import (
	"context"
	"io"
	"strings"
	"sync/atomic"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

const (
	// liveLifetime ends a live update, which a page that is still open then asks for again.
	liveLifetime = 10 * time.Minute
	// bodyBudgetBytes bounds what the bodies of all requests hold in memory at once, beyond freeBodyBytes each.
	bodyBudgetBytes = 4 * maxBodyBytes
	freeBodyBytes   = 256 << 10
)

func crowded(en, zh string) *refusal.Error {
	refused := refusal.New(refusal.Throttled, en, zh)
	refused.RetryAfter = 5 * time.Second
	return refused
}

// isHeld reports whether a request is for live updates, or asks to be kept waiting.
func isHeld(c *gin.Context) bool {
	return strings.HasSuffix(c.FullPath(), "/events") || c.Query("wait") != ""
}

// limitLive keeps live updates and held replies from taking every connection.
func limitLive(most int, lifetime time.Duration) gin.HandlerFunc {
	var open atomic.Int64
	return func(c *gin.Context) {
		if !isHeld(c) {
			return
		}
		defer open.Add(-1)
		if open.Add(1) > int64(most) {
			refuse(c, crowded("too many clients are waiting for updates; try again in a moment", "等待更新的客户端过多，请稍后重试"))
			return
		}
		ctx, cancel := context.WithTimeout(c.Request.Context(), lifetime)
		defer cancel()
		c.Request = c.Request.WithContext(ctx)
		c.Next()
	}
}

// shareBodyBudget charges for bytes as they arrive, so a client cannot hold the budget by only announcing them.
// Uploads go to disk, and are free.
func shareBodyBudget(budget int64) gin.HandlerFunc {
	var held atomic.Int64
	return func(c *gin.Context) {
		length := c.Request.ContentLength
		if 0 <= length && length <= freeBodyBytes || authoring.IsUploadRoute(c.FullPath()) {
			return
		}
		if held.Load()+max(0, min(length, maxBodyBytes)) > budget {
			refuse(c, tooManyLargeBodies())
			return
		}
		body := &chargedBody{ReadCloser: c.Request.Body, held: &held, budget: budget}
		defer func() { held.Add(-body.charged) }()
		c.Request.Body = body
		c.Next()
	}
}

func tooManyLargeBodies() *refusal.Error {
	return crowded("the server is busy with other large requests; try again in a moment", "服务器正在处理其他较大的请求，请稍后重试")
}

type chargedBody struct {
	io.ReadCloser
	held                  *atomic.Int64
	budget, read, charged int64
}

func (b *chargedBody) Read(into []byte) (int, error) {
	n, err := b.ReadCloser.Read(into)
	b.read += int64(n)
	due := max(0, b.read-freeBodyBytes) - b.charged
	if b.charged += due; due > 0 && b.held.Add(due) > b.budget {
		return n, tooManyLargeBodies()
	}
	return n, err
}
