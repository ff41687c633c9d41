package node

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/server/internal/fleet"
)

const fileBytes = 10 << 10

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func refOf(letter rune) (blob.Ref, string) {
	content := strings.Repeat(string(letter), fileBytes)
	return fleet.Wrap([]byte(content)).Ref, content
}

// take takes a file for each letter, and checks which of them had to be fetched.
func take(t *testing.T, l *lease, letters, wantFetched string) *lease {
	t.Helper()
	fetched := ""
	for _, letter := range letters {
		ref, content := refOf(letter)
		must(t, l.take(t.Context(), ref, func(keep func(io.Reader) error) error {
			fetched += string(letter)
			return keep(strings.NewReader(content))
		}))
		if got, err := l.cache.files.Read(ref); got != content {
			t.Fatalf("%c has other content (%v)", letter, err)
		}
	}
	if fetched != wantFetched {
		t.Fatalf("taking %q fetched %q, want %q", letters, fetched, wantFetched)
	}
	return l
}

func open(t *testing.T, dir string) *cache {
	c, err := openCache(dir, 3*fileBytes+fileBytes/2)
	must(t, err)
	t.Cleanup(c.close)
	return c
}

func wantFiles(t *testing.T, dir string, want int) {
	t.Helper()
	if files, _ := filepath.Glob(filepath.Join(dir, "*", "files", "*", "*")); len(files) != want {
		t.Fatalf("there are %d files, want %d", len(files), want)
	}
}

func TestTheCacheDropsWhatWasUsedLongestAgoButNothingInUse(t *testing.T) {
	dir := t.TempDir()
	c := open(t, dir)
	take(t, c.lease(), "abca", "abc").end()
	take(t, c.lease(), "d", "d").end()
	take(t, c.lease(), "acdb", "b").end()
	wantFiles(t, dir, 3)
	large := take(t, c.lease(), "uvwxyz", "uvwxyz")
	take(t, c.lease(), "a", "a").end()
	take(t, large, "uvwxyz", "").end()
	wantFiles(t, dir, 3)
}

func TestDamagedFilesAreFetchedAgain(t *testing.T) {
	dir := t.TempDir()
	c := open(t, dir)
	take(t, c.lease(), "abc", "abc").end()
	damage := func(letter rune, size int) {
		ref, _ := refOf(letter)
		must(t, os.WriteFile(c.files.Path(ref), make([]byte, size), 0o600))
		must(t, os.Chtimes(c.files.Path(ref), time.Time{}, time.Now().Add(-time.Minute)))
	}
	damage('a', fileBytes)
	take(t, c.lease(), "abc", "a").end()
	damage('b', fileBytes)
	damage('c', 5)
	take(t, open(t, dir).lease(), "a", "a").end() // a second worker has a folder of its own
	c.close()
	take(t, open(t, dir).lease(), "abc", "bc").end()
}

func TestWhatProgramsWriteCountsTowardTheBound(t *testing.T) {
	c := open(t, t.TempDir())
	use := func(key, letters string) *bench {
		l := c.lease()
		defer l.end()
		b, err := l.bench(key)
		must(t, err)
		for _, letter := range letters {
			_, content := refOf(letter)
			_, err := b.files.Put(strings.NewReader(content))
			must(t, err)
		}
		return b
	}
	wantKept := func(b *bench, want bool) {
		t.Helper()
		if _, err := os.Stat(b.dir); (err == nil) != want {
			t.Fatalf("the bench %q: %v, but kept should be %t", b.key, err, want)
		}
	}
	first := use("first", "a")
	if use("first", "") != first {
		t.Error("a bench was not used again")
	}
	wantKept(use("", "a"), false)
	wantKept(use("large", "ab"), false)
	wantKept(first, true)
	take(t, c.lease(), "xyz", "xyz").end()
	wantKept(first, false)
}
