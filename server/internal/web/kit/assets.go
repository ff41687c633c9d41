package kit

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/gin-gonic/gin"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/templates"
)

// assets serves the static files under one digest of all their contents, so
// that scripts and the stylesheet can refer to other files by relative names.
type assets struct {
	digest string
	files  map[string]asset
}

type asset struct {
	contentType string
	// plain copies the file out of the binary at each call. Browsers keep it, so a lasting copy would only take memory.
	plain func() []byte
	// gzipped is nil for a format that is compressed already.
	gzipped func() []byte
}

// staticFiles are embedded, so they are read once.
var staticFiles = sync.OnceValues(loadAssets)

func loadAssets() (*assets, error) {
	// The host's own table of types may lack these, or be wrong.
	types := map[string]string{
		".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".txt": "text/plain; charset=utf-8",
		".svg": "image/svg+xml", ".woff2": "font/woff2",
	}
	files, hash := map[string]asset{}, sha256.New()
	err := fs.WalkDir(templates.Files, "static", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		file := asset{contentType: types[path.Ext(name)], plain: func() []byte {
			content, _ := templates.Files.ReadFile(name) // it is embedded
			return content
		}}
		if file.contentType == "" {
			return fmt.Errorf("%s has no known content type", name)
		}
		if path.Ext(name) != ".woff2" {
			file.gzipped = sync.OnceValue(func() []byte { return compress(file.plain()) })
		}
		files[strings.TrimPrefix(name, "static")] = file
		plain := file.plain()
		_, err = fmt.Fprintf(hash, "%s %d %s", name, len(plain), plain)
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("loading the static files: %w", err)
	}
	files["/site.css"] = joinStyles(files)
	// The editor's script looks for this beside itself.
	languages, err := json.Marshal(judge.Editings())
	if err != nil {
		return nil, fmt.Errorf("describing the languages: %w", err)
	}
	files["/built/languages.json"] = madeAsset("application/json", languages)
	hash.Write(languages)
	return &assets{digest: fmt.Sprintf("%.6x", hash.Sum(nil)), files: files}, nil
}

// joinStyles follows site.css with those in the folder styles, so that a page needs one request for them all.
func joinStyles(files map[string]asset) asset {
	// Each of these may override those before it, and any other sheet all of them.
	var names []string
	for _, shared := range []string{"controls", "frame", "pieces", "prose", "values", "results"} {
		names = append(names, "/styles/shared/"+shared+".css")
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if strings.HasPrefix(name, "/styles/") && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	joined := files["/site.css"]
	plain := joined.plain()
	for _, name := range names {
		plain = append(plain, files[name].plain()...)
		delete(files, name)
	}
	return madeAsset(joined.contentType, plain)
}

func madeAsset(contentType string, content []byte) asset {
	return asset{
		contentType: contentType,
		plain:       func() []byte { return content },
		gzipped:     sync.OnceValue(func() []byte { return compress(content) }),
	}
}

func compress(plain []byte) []byte {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	// Writing to memory cannot fail.
	_, _ = writer.Write(plain)
	_ = writer.Close()
	return packed.Bytes()
}

func (a *assets) url(name string) (string, error) {
	if _, found := a.files["/"+name]; !found {
		return "", fmt.Errorf("there is no static file %s", name)
	}
	return "/static/" + a.digest + "/" + name, nil
}

func (a *assets) serve(c *gin.Context) {
	file, found := a.files[c.Param("name")]
	if !found {
		c.Status(http.StatusNotFound)
		return
	}
	// A page that was opened before an upgrade still gets its files, but they are not kept under the old digest.
	c.Header("Cache-Control", "no-cache")
	if c.Param("digest") == a.digest {
		c.Header("Cache-Control", "public, max-age=31536000, immutable")
	}
	c.Header("Vary", "Accept-Encoding")
	body := file.plain
	if file.gzipped != nil && acceptsGzip(c.GetHeader("Accept-Encoding")) {
		c.Header("Content-Encoding", "gzip")
		body = file.gzipped
	}
	c.Data(http.StatusOK, file.contentType, body())
}

func acceptsGzip(header string) bool {
	for coding := range strings.SplitSeq(strings.ReplaceAll(header, " ", ""), ",") {
		if name, quality, weighted := strings.Cut(coding, ";q="); name == "gzip" {
			weight, _ := strconv.ParseFloat(quality, 64)
			return !weighted || weight > 0
		}
	}
	return false
}
