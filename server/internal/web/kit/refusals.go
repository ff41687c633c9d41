package kit

import (
	"errors"
	"net/http"
	"net/url"

	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// RefuseForm shows a form again with the reason for which err refused it. A
// script needs only the reason, since its form is still on the page. A nil err is returned as it is.
func (r *Request) RefuseForm(err error, again func(*refusal.Error) (Page, error)) error {
	refused, ok := refusal.As(err)
	if !ok || r.WantsFragment() {
		return err
	}
	form, err := again(refused)
	if err != nil {
		return err
	}
	refused.SetRetryAfter(r.Writer.Header())
	return r.SendPage(refused.Status(), form)
}

type errorView struct {
	Status  int
	Refused *refusal.Error
	// SignIn is set when signing in is the way out.
	SignIn string
}

func (r *Request) fail(err error) {
	if r.Ctx().Err() != nil {
		// Nobody is waiting for the reply, or the server is stopping.
		r.Status(http.StatusServiceUnavailable)
		return
	}
	refused, ok := refusal.As(err)
	if !ok {
		_ = r.Error(err)
		refused = refusal.OfFailure(err)
	}
	if r.Writer.Written() {
		return
	}
	refused.SetRetryAfter(r.Writer.Header())
	view := errorView{Status: refused.Status(), Refused: refused}
	if refused.Kind == refusal.Unauthenticated {
		view.SignIn = r.signInAddress()
	}
	switch {
	case r.WantsFragment():
		err = r.Send(view.Status, "error-fragment", view)
	case view.SignIn != "":
		err = r.Redirect(view.SignIn)
	default:
		err = r.SendPage(view.Status, Page{Template: "error", View: view})
	}
	if err != nil {
		_ = r.AbortWithError(http.StatusInternalServerError, err)
	}
}

// NotFound refuses an address that leads nowhere.
func NotFound() error {
	return refusal.New(refusal.NotFound, "there is no page at this address", "这个地址没有对应的页面")
}

// Unreadable turns an error in reading the body, if there is one, into a refusal.
func Unreadable(err error) error {
	if err == nil {
		return nil
	}
	if refused, ok := refusal.As(err); ok {
		return refused
	}
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return refusal.New(refusal.TooLarge, "this is more than the %s that one request may hold",
			"内容超过了单次请求 %s 的上限", formatBytes(int(tooLarge.Limit)))
	}
	return refusal.New(refusal.Malformed, "the request could not be read; reload the page and try again",
		"无法读取请求；请刷新页面后重试")
}

// signInAddress leads back to this page.
func (r *Request) signInAddress() string { return "/signin?next=" + url.QueryEscape(r.Here()) }
