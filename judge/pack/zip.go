package pack

import (
	"archive/zip"
	"cmp"
	"compress/flate"
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"path"
	"strconv"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/unicode/norm"

	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/pack/internal/archive"
)

// zipWriter writes a zip whose bytes depend only on its content. It keeps the first error.
type zipWriter struct {
	ctx   context.Context
	zip   *zip.Writer
	files *blob.Store
	// hashes has what was written, by its path.
	hashes map[string]string
	err    error
}

func newZipWriter(ctx context.Context, w io.Writer, files *blob.Store) *zipWriter {
	out := &zipWriter{ctx: ctx, zip: zip.NewWriter(w), files: files, hashes: map[string]string{}}
	// One compressor serves every file, at the level that keeps up with a download.
	compressor, _ := flate.NewWriter(nil, flate.BestSpeed)
	out.zip.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) {
		compressor.Reset(w)
		return compressor, nil
	})
	return out
}

func (w *zipWriter) add(name string, content io.Reader) {
	if w.err = cmp.Or(w.err, w.ctx.Err()); w.err != nil {
		return
	}
	header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
	header.SetMode(0o644)
	if base := path.Base(name); base == "build" || base == "run" {
		header.SetMode(0o755)
	}
	file, err := w.zip.CreateHeader(header)
	if err == nil {
		_, err = io.Copy(file, content)
	}
	if err != nil {
		w.err = fmt.Errorf("writing %s: %w", name, err)
	}
}

// free returns name, or one like it if that is taken.
func (w *zipWriter) free(name string) string {
	for w.hashes[name] != "" {
		name = path.Join(path.Dir(name), "_"+path.Base(name))
	}
	return name
}

func (w *zipWriter) text(name, text string) {
	name = w.free(name)
	w.hashes[name] = fmt.Sprintf("%x", sha256.Sum256([]byte(text)))
	w.add(name, strings.NewReader(text))
}

// copy writes a stored file, unless ref is zero.
func (w *zipWriter) copy(name string, ref blob.Ref) {
	if ref.IsZero() || w.err != nil {
		return
	}
	content, err := w.files.Open(ref)
	if err != nil {
		w.err = fmt.Errorf("reading %s: %w", name, err)
		return
	}
	defer func() { _ = content.Close() }()
	name = w.free(name)
	w.hashes[name] = ref.Hash
	w.add(name, content)
}

func (w *zipWriter) yaml(name string, settings map[string]any) {
	text, err := yaml.Marshal(settings)
	w.err = cmp.Or(w.err, err)
	w.text(name, string(text))
}

func (w *zipWriter) close() error {
	if w.err != nil {
		return w.err
	}
	return w.zip.Close()
}

// ordinal numbers the i-th of count things, so that the order of the strings is theirs.
func ordinal(i, count int) string { return fmt.Sprintf("%0*d", max(len(strconv.Itoa(count)), 2), i+1) }

// portable makes a path that stays in its folder, and that every system and every reader takes.
func portable(name string) string {
	parts := strings.Split(norm.NFC.String(name), "/")
	for i, part := range parts {
		parts[i] = cmp.Or(strings.TrimLeft(unsafeInName.ReplaceAllString(strings.ReplaceAll(part, "+", "p"), "_"), ".-"), "_")
		if archive.IsJunk(parts[i]) {
			parts[i] += "_"
		}
	}
	return strings.Join(parts, "/")
}
