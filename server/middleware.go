package server

import (
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"runtime/debug"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/duipai-oj/duipai/server/internal/api"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site/monitor"
)

const contentSecurityPolicy = "default-src 'self'; script-src 'self'; style-src 'self'; img-src 'self' data:; " +
	"object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

// statusClientLeft is what proxies log for a client that did not wait for its reply.
const statusClientLeft = 499

func countRequests(counter *monitor.Service) gin.HandlerFunc {
	return func(c *gin.Context) {
		start, client := time.Now(), c.Request.Context()
		// Deferred, since a download that breaks off ends in a panic.
		defer func() {
			status := c.Writer.Status()
			// A closed tab must not look like a failure of the server.
			if status == http.StatusServiceUnavailable && client.Err() != nil {
				status = statusClientLeft
			}
			counter.ObserveRequest(monitor.Request{Method: c.Request.Method, Route: c.FullPath(), Status: status, Took: time.Since(start), Held: isHeld(c)})
		}()
		c.Next()
	}
}

// logRequests leaves out the query, which may hold a secret: the setup link's, a class's code or a provider's.
func logRequests(logger *slog.Logger) gin.HandlerFunc {
	return func(c *gin.Context) {
		start := time.Now()
		c.Next()
		level, details := slog.LevelDebug, []any{}
		if failure := c.Errors.Last(); failure != nil {
			level, details = slog.LevelError, []any{"error", failure.Err}
		}
		if logger.Enabled(c, level) {
			logger.Log(c, level, "request", append([]any{
				"method", c.Request.Method, "path", c.Request.URL.Path, "route", c.FullPath(), "status", c.Writer.Status(),
				"took", time.Since(start), "client", c.ClientIP(),
			}, details...)...)
		}
	}
}

// recoverPanics stands in for Gin's, which logs the request's cookies.
func recoverPanics(c *gin.Context) {
	defer func() {
		cause := recover()
		if cause == nil {
			return
		}
		if err, ok := cause.(error); ok && errors.Is(err, http.ErrAbortHandler) {
			panic(cause)
		}
		failure := c.Error(fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
		if c.Abort(); !c.Writer.Written() {
			refuse(c, refusal.OfFailure(failure))
		}
	}()
	c.Next()
}

func setSecurityHeaders(c *gin.Context) {
	c.Header("Content-Security-Policy", contentSecurityPolicy)
	c.Header("X-Content-Type-Options", "nosniff")
	c.Header("X-Frame-Options", "DENY")
	c.Header("Referrer-Policy", "same-origin")
	c.Header("Cross-Origin-Resource-Policy", "same-origin")
}

func refuseCrossOrigin() gin.HandlerFunc {
	protection := http.NewCrossOriginProtection()
	return func(c *gin.Context) {
		if protection.Check(c.Request) != nil {
			refuse(c, refusal.New(refusal.Forbidden,
				"this request came from another site, so it was refused; if a proxy stands before this one, it must pass on the Host header",
				"该请求来自其他网站，已被拒绝；如果本站前面有反向代理，它必须转发 Host 请求头"))
		}
	}
}

// refuse answers before any handler has chosen a language, so outside the API it speaks both.
func refuse(c *gin.Context, refused *refusal.Error) {
	if api.Owns(c.Request.URL.Path) {
		api.Fail(c, refused)
		return
	}
	c.Abort()
	refused.SetRetryAfter(c.Writer.Header())
	c.String(refused.Status(), "%s\n%s\n", refused.Text.En, refused.Text.Zh)
}
