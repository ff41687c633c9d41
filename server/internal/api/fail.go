package api

import (
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

const problemMediaType = "application/problem+json"

// problemDocument follows RFC 9457.
type problemDocument struct {
	Type      string `json:"type"`
	Title     string `json:"title"`
	Status    int    `json:"status"`
	Detail    string `json:"detail" doc:"The cause and the way out."`
	Field     string `json:"field,omitempty" doc:"The field or parameter at fault."`
	Index     *int   `json:"index,omitempty" doc:"The position at fault in inputs, from 0."`
	Reference string `json:"reference,omitempty" doc:"The reference's answer, when a typed one is refused."`
	Typed     string `json:"typed,omitempty" doc:"The typed answer that was refused."`
}

// Fail ends a request with a problem document. An error that is no refusal goes to the log, and not to the client.
func Fail(c *gin.Context, err error) {
	refused, ok := refusal.As(err)
	switch {
	case ok:
	case c.Request.Context().Err() != nil:
		refused = refusal.New(refusal.Unavailable, "the request was cancelled", "请求已取消")
	default:
		_ = c.Error(err)
		refused = refusal.OfFailure(err)
	}
	writeProblem(c, refused.Status(), refused)
}

func writeProblem(c *gin.Context, status int, refused *refusal.Error) {
	detail := refused.Text
	if refused.Typed != "" {
		detail = phrase.New("%s (the reference answers %s; the typed answer is %s)", "%s（参考答案是 %s；所填答案是 %s）",
			detail, value.Abbreviate(refused.Reference), value.Abbreviate(refused.Typed))
	}
	problem := problemDocument{
		Type: "about:blank", Title: http.StatusText(status), Status: status, Detail: detail.In(localeOf(c)),
		Field: refused.Field, Reference: refused.Reference, Typed: refused.Typed,
	}
	if refused.Field == "inputs" && refused.Kind == refusal.Invalid {
		problem.Index = &refused.Index
	}
	refused.SetRetryAfter(c.Writer.Header())
	if status == http.StatusUnauthorized {
		c.Header("WWW-Authenticate", "Bearer")
	}
	c.Header("Content-Type", problemMediaType)
	c.AbortWithStatusJSON(status, problem)
}
