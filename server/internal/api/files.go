package api

import (
	"errors"
	"io"
	"mime"
	"net/http"
	"path"

	"github.com/gin-gonic/gin"

	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

const fileMediaType = "application/octet-stream"

// upload is the body itself or, in a form as `curl -F` sends, its first file. Neither is read here.
func (c *call) upload() (authoring.Upload, error) {
	upload := authoring.Upload{Name: c.Query("name"), Content: c.Request.Body}
	if c.ContentType() != gin.MIMEMultipartPOSTForm {
		return upload, nil
	}
	form, err := c.Request.MultipartReader()
	for err == nil {
		part, partErr := form.NextPart()
		if err = partErr; err == nil && part.FileName() != "" {
			return authoring.Upload{Name: c.DefaultQuery("name", part.FileName()), Content: part}, nil
		}
	}
	if errors.Is(err, io.EOF) {
		return upload, refusal.New(refusal.Invalid, "the form holds no file", "表单中没有文件").At("file")
	}
	return upload, refusal.New(refusal.Malformed, "the form could not be read", "无法读取表单")
}

// download never lets a browser show the file, whatever is in it.
func (c *call) download(file authoring.Download) {
	c.Header("Content-Type", fileMediaType)
	c.Header("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": file.Name}))
	err := file.Write(c.Writer)
	if err == nil {
		return
	}
	if c.Writer.Written() {
		// Only a broken connection keeps the client from taking the start for the whole.
		panic(http.ErrAbortHandler)
	}
	c.Header("Content-Disposition", "")
	Fail(c.Context, err)
}

func (h handlers) attachment(c *call) (authoring.Download, error) {
	file, err := h.Catalog.Attachment(c.ctx(), c.viewer, c.slug, c.Query("name"))
	return authoring.Download{Name: path.Base(c.Query("name")), Write: func(w io.Writer) error {
		_, err := io.Copy(w, file)
		return errors.Join(err, file.Close())
	}}, err
}
