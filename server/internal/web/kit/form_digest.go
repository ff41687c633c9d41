package kit

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"maps"
	"mime"
	"mime/multipart"
	"net/url"
	"slices"

	"github.com/duipai-oj/duipai/server/internal/authoring"
)

// uploadPeekBytes is how much of an upload is read before its handler has judged the sender's right.
const uploadPeekBytes = 64 << 10

// digest is the same for two posts with the same stamp, address and content. The key in it is secret and
// not stored, so a digest does not help to guess a password.
func (r *Request) digest(sent stamp) (string, error) {
	sum := sha256.New()
	_, _ = fmt.Fprintf(sum, "%q %q %q\n", sent.user, sent.key, r.Request.URL.RequestURI()) // A hash takes all.
	if err := r.copyContent(sum); err != nil {
		return "", Unreadable(err)
	}
	return hex.EncodeToString(sum.Sum(nil)), nil
}

// copyContent leaves the body for the handler to read. A browser draws a new boundary for each multipart body,
// so those are compared by their parts.
func (r *Request) copyContent(to io.Writer) error {
	if authoring.IsUploadRoute(r.FullPath()) {
		// A script's key names the file, so its upload is left unread.
		var start url.Values
		if !r.WantsFragment() {
			start = r.peekAtUpload(maxUploadFields)
		}
		_, err := fmt.Fprintln(to, r.Request.ContentLength, start.Encode())
		return err
	}
	if _, err := fmt.Fprintln(to, r.Request.PostForm.Encode()); err != nil {
		return err
	}
	if r.Request.MultipartForm != nil {
		return copyFiles(to, r.Request.MultipartForm.File)
	}
	var body bytes.Buffer
	_, err := io.Copy(io.MultiWriter(to, &body), r.Request.Body)
	r.Request.Body = io.NopCloser(&body)
	return err
}

func copyFiles(to io.Writer, files map[string][]*multipart.FileHeader) error {
	for _, field := range slices.Sorted(maps.Keys(files)) {
		for _, header := range files[field] {
			file, err := header.Open()
			if err != nil {
				return err
			}
			_, err = io.Copy(to, file)
			_ = file.Close() // It is in memory.
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// peekAtUpload returns the first parts of an upload, as far as uploadPeekBytes goes, and leaves the body whole.
// A file is filed under its own name. Errors are left for the handler to meet.
func (r *Request) peekAtUpload(parts int) url.Values {
	var read bytes.Buffer
	body := r.Request.Body
	defer func() { r.Request.Body = io.NopCloser(io.MultiReader(&read, body)) }()

	_, parameters, _ := mime.ParseMediaType(r.GetHeader("Content-Type"))
	reader := multipart.NewReader(io.TeeReader(io.LimitReader(body, uploadPeekBytes), &read), parameters["boundary"])
	start := url.Values{}
	for range parts {
		part, err := reader.NextPart()
		if err != nil {
			break
		}
		content, _ := io.ReadAll(io.LimitReader(part, uploadPeekBytes/2))
		start.Add(part.FormName()+part.FileName(), string(content))
	}
	return start
}
