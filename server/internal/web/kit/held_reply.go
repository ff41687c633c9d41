package kit

import (
	"bytes"
	"maps"
	"net/http"

	"github.com/gin-gonic/gin"
)

// heldReply is a reply that has been written, but not sent.
type heldReply struct {
	status  int
	header  http.Header
	body    bytes.Buffer
	written bool
}

// hold runs a handler, and returns its reply instead of sending it.
func (r *Request) hold(handle Handler) (*heldReply, error) {
	reply, client := &heldReply{status: http.StatusOK, header: http.Header{}}, r.Writer
	r.Writer = holder{ResponseWriter: client, reply: reply}
	defer func() { r.Writer = client }()
	return reply, handle(r)
}

// answer is hold with any error made into the reply. It reports whether the handler did what was asked.
func (r *Request) answer(handle Handler) (reply *heldReply, accepted bool) {
	reply, err := r.hold(func(r *Request) error {
		err := handle(r)
		if err != nil {
			r.fail(err)
		}
		return err
	})
	return reply, err == nil && reply.status < http.StatusBadRequest
}

// size is the memory that the reply takes, as far as its sender can choose it.
func (h *heldReply) size() int { return h.body.Cap() + len(h.header.Get("Location")) }

func (h *heldReply) sendTo(client gin.ResponseWriter, body []byte) {
	maps.Copy(client.Header(), h.header.Clone())
	client.WriteHeader(h.status)
	if len(body) > 0 {
		_, _ = client.Write(body) // A client that has gone may ask again.
	}
}

// holder is the writer that fills a heldReply.
type holder struct {
	gin.ResponseWriter
	reply *heldReply
}

func (h holder) Header() http.Header    { return h.reply.header }
func (h holder) Status() int            { return h.reply.status }
func (h holder) Written() bool          { return h.reply.written }
func (h holder) WriteHeader(status int) { h.reply.status = status }
func (h holder) WriteHeaderNow()        { h.reply.written = true }
func (h holder) Flush()                 { h.reply.written = true }

func (h holder) Write(data []byte) (int, error) {
	h.reply.written = true
	return h.reply.body.Write(data)
}

func (h holder) WriteString(text string) (int, error) { return h.Write([]byte(text)) }
