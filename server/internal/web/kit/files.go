package web

import (
	"errors"
	"io"
	"mime"
	"net/http"
	"net/url"
	"path"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

const (
	// An upload's form has only a few short fields before its file.
	maxUploadFields     = 16
	maxUploadFieldBytes = 1 << 10
	// attachmentPolicy leaves an SVG its styles, and nothing that runs or fetches.
	attachmentPolicy = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:"
)

func filesPath(slug string) string { return "/problems/" + slug + "/files" }

// upload returns a form's file, still unread, with the fields before it.
func (r *request) upload() (authoring.Upload, url.Values, error) {
	form, err := r.Request.MultipartReader()
	if err != nil {
		return authoring.Upload{}, nil, unreadable(err)
	}
	fields := url.Values{}
	for range maxUploadFields {
		part, err := form.NextPart()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return authoring.Upload{}, nil, unreadable(err)
		}
		if part.FileName() != "" {
			return authoring.Upload{Name: part.FileName(), Content: part}, fields, nil
		}
		text, err := io.ReadAll(io.LimitReader(part, maxUploadFieldBytes))
		if err != nil {
			return authoring.Upload{}, nil, unreadable(err)
		}
		fields.Set(part.FormName(), string(text))
	}
	return authoring.Upload{}, nil, refusal.New(refusal.Invalid, "choose a file first", "请先选择文件").At("file")
}

func (r *request) saveAs(name string) {
	r.Header("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}

// sendFile takes a rule's results as they come.
func (r *request) sendFile(file authoring.Download, err error) error {
	if err != nil {
		return err
	}
	r.saveAs(file.Name)
	r.Header("Content-Type", "application/octet-stream")
	if err = file.Write(r.Writer); err != nil && r.Writer.Written() {
		// Only a broken connection keeps the browser from taking the start for the whole.
		panic(http.ErrAbortHandler)
	} else if err != nil {
		r.Header("Content-Disposition", "")
		r.Header("Content-Type", "")
	}
	return err
}

// attachment shows a bitmap, and has all else saved. An img element still draws an SVG, and runs none of its scripts.
func (p *pages) attachment(r *request) error {
	name := strings.TrimPrefix(r.Param("name"), "/")
	file, err := p.Catalog.Attachment(r.ctx(), r.viewer, r.Param("slug"), name)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	head := make([]byte, 512)
	length, _ := file.ReadAt(head, 0) // A shorter file is told by what there is of it.
	contentType := http.DetectContentType(head[:length])
	if !strings.HasPrefix(contentType, "image/") {
		r.saveAs(path.Base(name))
		if contentType = "application/octet-stream"; strings.EqualFold(path.Ext(name), ".svg") {
			contentType = "image/svg+xml"
		}
	}
	r.Header("Content-Type", contentType)
	r.Header("Content-Security-Policy", attachmentPolicy)
	http.ServeContent(r.Writer, r.Request, "", time.Time{}, file)
	return nil
}
