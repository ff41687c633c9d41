package site

import (
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/store"
)

func TestASweepTakesOnlyOldFilesThatNothingRefersTo(t *testing.T) {
	must := func(_ any, err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	ctx, admin, dir := t.Context(), access.Operator(), t.TempDir()
	s, err := Open(ctx, Config{DataDir: dir, Judge: judgetest.New(t), Logger: slog.Default()})
	must(nil, err)
	defer func() { must(nil, s.Close()) }()
	attach := func(content string) authoring.Draft {
		must(s.Authoring.ReplaceAttachment(ctx, admin, authoring.At{Slug: "p"}, authoring.Upload{Name: "a", Content: strings.NewReader(content)}))
		draft, err := s.Authoring.Draft(ctx, admin, "p")
		must(nil, err)
		return draft
	}
	must(s.Authoring.Create(ctx, admin, "p", phrase.Text{}, problem.KindStdio))
	published, previewed, replaced, drafted := attach("published"), attach("previewed"), attach("replaced"), attach("drafted")
	must(nil, s.store.Write(ctx, func(tx store.Tx) error {
		batch := store.TestBatch{Problem: "p", CreatedAt: store.Now(), Content: store.BatchContent{Tests: make([]worker.Vetted, 1)}}
		batch.Content.Tests[0].Input = previewed.Attachments[0].Ref
		if _, err := tx.AddTestBatch(batch); err != nil {
			return err
		}
		_, err := tx.Define(published.Package)
		return err
	}))
	longAgo := time.Now().Add(-2 * sweepGrace)
	must(nil, filepath.WalkDir(filepath.Join(dir, store.FilesFolder), func(path string, _ fs.DirEntry, _ error) error { return os.Chtimes(path, longAgo, longAgo) }))
	young, _ := attach("young"), attach("drafted")
	must(nil, os.Chtimes(s.files.Path(drafted.Attachments[0].Ref), longAgo, longAgo))

	must(nil, s.sweep(ctx))
	for content, draft := range map[string]authoring.Draft{"published": published, "previewed": previewed, "": replaced, "drafted": drafted, "young": young} {
		if got, _ := s.files.Read(draft.Attachments[0].Ref); got != content {
			t.Errorf("a file holds %q, want %q", got, content)
		}
	}
	first, err := s.Catalog.Revision(ctx, "p", 1)
	if entry, _ := s.Catalog.Problem(ctx, admin, "p"); err != nil || entry.Problem != first {
		t.Errorf("a revision was loaded twice (%v), so the judge would prepare it twice", err)
	}
}
