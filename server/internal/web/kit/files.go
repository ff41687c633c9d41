package kit

import (
	"errors"
	"io"
	"mime"
	"net/http"
	"net/url"

	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

const (
	// An upload's form has only a few short fields before its file.
	maxUploadFields     = 16
	maxUploadFieldBytes = 1 << 10
)

func filesPath(slug string) string { return "/problems/" + slug + "/files" }

// Upload returns a form's file, still unread, with the fields before it.
func (r *Request) Upload() (authoring.Upload, url.Values, error) {
	form, err := r.Request.MultipartReader()
	if err != nil {
		return authoring.Upload{}, nil, Unreadable(err)
	}
	fields := url.Values{}
	for range maxUploadFields {
		part, err := form.NextPart()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return authoring.Upload{}, nil, Unreadable(err)
		}
		if part.FileName() != "" {
			return authoring.Upload{Name: part.FileName(), Content: part}, fields, nil
		}
		text, err := io.ReadAll(io.LimitReader(part, maxUploadFieldBytes))
		if err != nil {
			return authoring.Upload{}, nil, Unreadable(err)
		}
		fields.Set(part.FormName(), string(text))
	}
	return authoring.Upload{}, nil, refusal.New(refusal.Invalid, "choose a file first", "请先选择文件").At("file")
}

// SaveAs has the browser save the reply as a file.
func (r *Request) SaveAs(name string) {
	r.Header("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}

// SendFile takes a rule's results as they come.
func (r *Request) SendFile(file authoring.Download, err error) error {
	if err != nil {
		return err
	}
	r.SaveAs(file.Name)
	r.Header("Content-Type", "application/octet-stream")
	err = file.Write(r.Writer)
	if err == nil {
		return nil
	}
	if r.Writer.Written() {
		// Only a broken connection keeps the browser from taking the start for the whole.
		panic(http.ErrAbortHandler)
	}
	r.Header("Content-Disposition", "")
	r.Header("Content-Type", "")
	return err
}
