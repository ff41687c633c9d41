package server

import (
	"io"
	"net/http"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/duipai-oj/duipai/server/internal/api"
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// maxBodyBytes lets the largest input and source through a form, which writes a byte in up to three.
const maxBodyBytes = 3*catalog.MaxInputBytes + 2<<20

const (
	// maxUploadBodyBytes leaves room for the other fields of a form.
	maxUploadBodyBytes = authoring.MaxUploadBytes + 1<<20
	uploadPatience     = 2 * time.Minute
)

func limitBody(c *gin.Context) {
	if authoring.IsUploadRoute(c.FullPath()) {
		limitUpload(c)
		return
	}
	// A page reads up to the bound, so that it can refuse in its own form.
	if c.Request.ContentLength > maxBodyBytes && api.Owns(c.Request.URL.Path) {
		api.Fail(c, api.BodyTooLarge(maxBodyBytes))
		return
	}
	c.Request.Body = http.MaxBytesReader(c.Writer, c.Request.Body, maxBodyBytes)
}

// limitUpload reads nothing, so a handler can still refuse the sender before the body comes.
func limitUpload(c *gin.Context) {
	if c.Request.ContentLength > maxUploadBodyBytes {
		refused, _ := refusal.As(authoring.UploadTooLarge(authoring.MaxUploadBytes))
		refuse(c, refused)
		return
	}
	patient := &patientBody{ReadCloser: c.Request.Body, connection: http.NewResponseController(c.Writer)}
	c.Request.Body = http.MaxBytesReader(c.Writer, patient, maxUploadBodyBytes)
}

// patientBody may take any time in all, as long as it keeps coming.
type patientBody struct {
	io.ReadCloser
	connection *http.ResponseController
	ended      bool
}

func (b *patientBody) Read(into []byte) (int, error) {
	// After the body's end, a deadline would cancel the request while it is being worked on.
	if !b.ended {
		_ = b.connection.SetReadDeadline(time.Now().Add(uploadPatience))
	}
	n, err := b.ReadCloser.Read(into)
	b.ended = err != nil
	return n, err
}
