package workspace

import (
	"net/http"
	"path"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

// attachmentPolicy leaves an SVG its styles, and nothing that runs or fetches.
const attachmentPolicy = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:"

// attachment shows a bitmap, and has all else saved. An img element still draws an SVG, and runs none of its scripts.
func (p *Pages) attachment(r *kit.Request) error {
	name := strings.TrimPrefix(r.Param("name"), "/")
	file, err := p.Catalog.Attachment(r.Ctx(), r.Viewer, r.Param("slug"), name)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	head := make([]byte, 512)
	length, _ := file.ReadAt(head, 0) // A shorter file is told by what there is of it.
	contentType := http.DetectContentType(head[:length])
	if !strings.HasPrefix(contentType, "image/") {
		r.SaveAs(path.Base(name))
		contentType = "application/octet-stream"
		if strings.EqualFold(path.Ext(name), ".svg") {
			contentType = "image/svg+xml"
		}
	}
	r.Header("Content-Type", contentType)
	r.Header("Content-Security-Policy", attachmentPolicy)
	http.ServeContent(r.Writer, r.Request, "", time.Time{}, file)
	return nil
}
