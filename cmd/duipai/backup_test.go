package main

import (
	"archive/zip"
	"bytes"
	"context"
	"io"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

func TestABackupOfABusySiteRestoresWhole(t *testing.T) {
	duipai(t, "", "import", twicePackage(t), "--publish").want(t, 0, "")
	class := &learners{tokens: []string{addUser(t, "admin", "--admin"), addUser(t, "mei")}, want: map[string]string{}}
	site := startServe(t, class.tokens[0])
	class.want[site.submit(t, "twice", rightDouble)] = "AC"
	ctx, stop := context.WithCancel(t.Context())
	var load sync.WaitGroup
	load.Go(func() { class.keepSubmitting(ctx, site, rand.New(rand.NewPCG(1, 1))) })
	site.wantVerdict(t, site.submit(t, "twice", doubleOfSmall), "WA")
	class.mutex.Lock()
	before := maps.Clone(class.want)
	class.mutex.Unlock()
	file := filepath.Join(t.TempDir(), "我的 site.zip")
	duipai(t, "", "backup", file).want(t, 0, "")
	stop()
	load.Wait()
	site.stop(t)
	if info, err := os.Stat(file); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the backup is %v, %v", info, err)
	}
	if left := strayFiles(os.Getenv("DUIPAI_DATA")); len(left) > 0 {
		t.Errorf("the backup left %v", left)
	}

	duipai(t, "", "restore", file).want(t, 2, "is not empty")
	t.Setenv("DUIPAI_DATA", filepath.Join(t.TempDir(), "new"))
	duipai(t, "", "restore", file).want(t, 0, "Restored")
	site = startServe(t, site.token)
	before[site.submit(t, "twice", doubleOfSmall)] = "WA"
	for path, verdict := range before {
		site.wantVerdict(t, path, verdict)
	}
}

// rezip copies a zip, with each entry's content as edit returns it. An entry that becomes nil is left out.
func rezip(t *testing.T, original []byte, edit func(name string, content []byte) []byte) string {
	t.Helper()
	reader, err := zip.NewReader(bytes.NewReader(original), int64(len(original)))
	if err != nil {
		t.Fatal(err)
	}
	var edited bytes.Buffer
	writer := zip.NewWriter(&edited)
	for _, entry := range reader.File {
		file, _ := entry.Open()
		content, _ := io.ReadAll(file)
		if content = edit(entry.Name, content); content != nil {
			target, _ := writer.Create(entry.Name)
			_, _ = target.Write(content)
		}
	}
	_ = writer.Close()
	return edited.String()
}

func TestABadBackupIsNamedAndLeavesNoSite(t *testing.T) {
	folder := twicePackage(t)
	duipai(t, "", "backup", "-").want(t, 2, "there is no site in")
	duipai(t, "", "import", folder).want(t, 0, "")
	good := []byte(duipai(t, "", "backup", "-").want(t, 0, "").stdout)
	replacing := func(prefix string, with func([]byte) []byte) string {
		return rezip(t, good, func(name string, content []byte) []byte {
			if strings.HasPrefix(name, prefix) {
				return with(content)
			}
			return content
		})
	}
	dataDir := filepath.Join(t.TempDir(), "new")
	restore := func(content string) ending {
		return duipai(t, "", "restore", "--data", dataDir, filepath.Join(writeFiles(t, t.TempDir(), "site.zip", content), "site.zip"))
	}
	for cause, content := range map[string]string{
		"cut short":               string(good[:len(good)/2]),
		"did not make it":         replacing("duipai-backup", func([]byte) []byte { return nil }),
		"version 99":              replacing("duipai-backup", func([]byte) []byte { return []byte(`{"version": 99}`) }),
		"has no duipai.db":        replacing("duipai.db", func([]byte) []byte { return nil }),
		"malformed":               replacing("duipai.db", func(db []byte) []byte { return db[:len(db)/2] }),
		"does not match its name": replacing("files/", func(file []byte) []byte { return append(file, 'x') }),
		"lacks the file":          replacing("files/", func([]byte) []byte { return nil }),
	} {
		restore(content).want(t, 2, cause)
		if left, _ := filepath.Glob(filepath.Join(dataDir, "[df]*")); len(left) > 0 {
			t.Errorf("after %q, %v is left", cause, left)
		}
	}
	writeFiles(t, dataDir, "duipai.db.restoring", "what a kill left")
	duipai(t, "", "serve", "--data", dataDir, "--addr", "127.0.0.1:0").want(t, 2, "did not finish")
	restore(string(good)).want(t, 0, "Restored")
}

func TestABackupThatSucceedsCanBeRestored(t *testing.T) {
	duipai(t, "", "import", twicePackage(t)).want(t, 0, "")
	files, file := filepath.Join(os.Getenv("DUIPAI_DATA"), "files"), filepath.Join(t.TempDir(), "site.zip")
	needed, _ := filepath.Glob(filepath.Join(files, "*", "*"))
	writeFiles(t, files, "00/"+strings.Repeat("0", 62), "what a power cut left of an upload")
	duipai(t, "", "backup", file).want(t, 0, "")

	if err := os.Truncate(needed[0], 0); err != nil {
		t.Fatal(err)
	}
	duipai(t, "", "backup", file).want(t, 2, needed[0]+", which a problem needs, is missing or damaged")
	duipai(t, "", "restore", file, "--data", t.TempDir()).want(t, 0, "Restored")
}
