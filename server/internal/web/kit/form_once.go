package kit

import (
	"bytes"
	"context"
	"crypto/rand"
	"time"

	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// finishingGrace lets an action end after its browser has hung up, as one does on the second click of two.
const finishingGrace = 2 * time.Minute

func sentAlready() *refusal.Error {
	return refusal.New(refusal.Conflict,
		"this form was sent already, so it was not done again; to do it once more, open its page anew",
		"这个表单已经提交过，因此没有重复执行；如需再做一次，请重新打开它所在的页面")
}

// once runs the handler, unless the same stamp has come with the same content before. A refused post may come again.
func (on *Router) once(r *Request, sent stamp, handle Handler) error {
	digest, err := r.digest(sent)
	if err != nil {
		return err
	}
	release, err := on.turns.take(r.Ctx(), digest)
	if err != nil {
		return err
	}
	defer release()

	replies := on.formReplies
	if r.WantsFragment() {
		replies = on.scriptReplies
	}
	if kept, found := replies.find(digest); found {
		return r.replay(kept)
	}
	// A browser sends a form again by itself, days later or after a restart. A script never does.
	lasting := !r.WantsFragment() && r.Viewer.SignedIn()
	if lasting {
		if err := on.requireUnsent(r, digest); err != nil {
			return err
		}
	}

	defer r.outlastClient()()
	reply, accepted := r.answer(handle)
	if accepted {
		kept := keptReply{heldReply: reply, opened: r.openedSession, pageKey: r.pageKey, at: time.Now()}
		if r.Viewer.SignedIn() {
			kept.session = r.Cookie(SessionCookie)
		}
		replies.add(digest, kept)
		if lasting {
			on.noteSent(r, digest)
		}
	}
	reply.sendTo(r.Writer, reply.body.Bytes())
	return nil
}

func (on *Router) requireUnsent(r *Request, digest string) error {
	sent, err := on.Accounts.HasSentForm(r.Ctx(), digest)
	if err == nil && sent {
		return sentAlready()
	}
	return err
}

// noteSent only logs a failure: the action is done, and its reply must reach the user.
func (on *Router) noteSent(r *Request, digest string) {
	if err := on.Accounts.NoteSentForm(r.Ctx(), digest); err != nil {
		_ = r.Error(err)
	}
}

func (r *Request) replay(kept keptReply) error {
	if kept.session != "" && kept.session != r.Cookie(SessionCookie) {
		return sentAlready()
	}
	body := kept.body.Bytes()
	if kept.pageKey != "" {
		// The forms of that page may have been used since, and using them now is a new action.
		body = bytes.ReplaceAll(body, []byte(kept.pageKey), []byte(rand.Text()))
	}
	kept.sendTo(r.Writer, body)
	return nil
}

// outlastClient keeps the request's context alive for finishingGrace after its client has gone.
func (r *Request) outlastClient() (restore func()) {
	original := r.Request
	ctx, cancel := context.WithCancel(context.WithoutCancel(r.Ctx()))
	stop := context.AfterFunc(r.Ctx(), func() { time.AfterFunc(finishingGrace, cancel) })
	r.Request = original.WithContext(ctx)
	return func() {
		r.Request = original
		stop()
		cancel()
	}
}
