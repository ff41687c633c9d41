package authoring

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/audit"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

const (
	// MaxShownOfBatch bounds each list of a Batch.
	MaxShownOfBatch = 200
	// BatchLife is how long a preview waits to be applied.
	BatchLife = 7 * 24 * time.Hour
)

// Batch is a stored preview of new tests, compared with the tests that the problem has now.
type Batch struct {
	ID        int64
	Problem   string
	Author    string
	CreatedAt time.Time
	// These count all of the batch. The lists below hold the first MaxShownOfBatch of each.
	AddedCount, DuplicateCount, InvalidCount, IgnoredCount int
	Added, Duplicate, Invalid                              []BatchTest
	// Ignored are the files of a zip that are no part of any test.
	Ignored []pack.Ignored
	// Notes say what was normalised.
	Notes []phrase.Text
}

// BatchTest is one test of a Batch. A pasted one has no name until it is applied.
type BatchTest struct {
	Test
	// SameAs names the test that has a duplicate's input.
	SameAs string
	// Fault says why an invalid one is.
	Fault phrase.Text
}

// Batch returns a preview.
func (s *Service) Batch(ctx context.Context, viewer access.Viewer, slug string, id int64) (Batch, error) {
	q := s.store.Read(ctx)
	row, sorted, err := readBatch(q, viewer, slug, id)
	if err != nil {
		return Batch{}, err
	}
	ignored := row.Content.Ignored
	batch := Batch{
		ID: id, Problem: slug, Author: row.Author, CreatedAt: row.CreatedAt.Time(), Notes: row.Content.Notes,
		AddedCount: len(sorted.added), DuplicateCount: len(sorted.duplicate), InvalidCount: len(sorted.invalid),
		IgnoredCount: len(ignored), Ignored: ignored[:min(len(ignored), MaxShownOfBatch)],
	}
	var errs [3]error
	batch.Added, errs[0] = s.previewAll(sorted.added)
	batch.Duplicate, errs[1] = s.previewAll(sorted.duplicate)
	batch.Invalid, errs[2] = s.previewAll(sorted.invalid)
	return batch, cmp.Or(errs[:]...)
}

// Batches lists the ids of a problem's previews that wait, newest first.
func (s *Service) Batches(ctx context.Context, viewer access.Viewer, slug string) ([]int64, error) {
	if _, err := s.catalog.FindManaged(ctx, viewer, slug); err != nil {
		return nil, err
	}
	return s.store.Read(ctx).TestBatchIDs(slug)
}

func (s *Service) previewAll(tests []worker.Vetted) ([]BatchTest, error) {
	shown := make([]BatchTest, min(len(tests), MaxShownOfBatch))
	for i := range shown {
		test, err := s.preview(tests[i].Test)
		if err != nil {
			return nil, err
		}
		shown[i] = BatchTest{Test: test, SameAs: tests[i].SameAs, Fault: tests[i].Fault}
	}
	return shown, nil
}

type sortedBatch struct {
	builtIn                   bool
	added, duplicate, invalid []worker.Vetted
}

func findBatch(q store.Queries, viewer access.Viewer, slug string, id int64) (store.TestBatch, error) {
	if err := catalog.RequireManager(q, viewer, slug); err != nil {
		return store.TestBatch{}, err
	}
	row, found, err := q.TestBatch(slug, id)
	if err == nil && !found {
		err = refusal.New(refusal.NotFound, "there is no preview %d; it may have been applied or discarded", "没有编号为 %d 的预览；它可能已被应用或丢弃", id)
	}
	return row, err
}

func readBatch(q store.Queries, viewer access.Viewer, slug string, id int64) (row store.TestBatch, sorted sortedBatch, err error) {
	if row, err = findBatch(q, viewer, slug, id); err != nil {
		return row, sorted, err
	}
	present, err := catalog.AddedInputs(q, slug)
	if err != nil {
		return row, sorted, err
	}
	draft, stored, err := q.Draft(slug)
	for _, test := range draft.Content.Package.Tests {
		if !test.Input.IsZero() {
			present[test.Input.Hash] = test.Name
		}
	}
	sorted.builtIn = !stored
	for _, test := range row.Content.Tests {
		test.SameAs = cmp.Or(present[test.Input.Hash], present[test.NotationHash], test.SameAs)
		switch {
		case !test.Fault.IsZero():
			sorted.invalid = append(sorted.invalid, test)
		case test.SameAs != "":
			sorted.duplicate = append(sorted.duplicate, test)
		default:
			sorted.added, present[test.Input.Hash] = append(sorted.added, test), test.Name
		}
	}
	return row, sorted, err
}

// ApplyBatch adds a preview's Added tests, with marks, and says how many there were. They go to the end of a draft's
// tests, or become added tests of a built-in in one revision. A built-in's take only Sample.
func (s *Service) ApplyBatch(ctx context.Context, viewer access.Viewer, slug string, id int64, marks Marks) (added int, err error) {
	err = s.store.Write(ctx, func(tx store.Tx) error {
		row, sorted, err := readBatch(tx.Queries, viewer, slug, id)
		if err != nil {
			return err
		}
		if err := tx.RemoveTestBatch(id); err != nil || len(sorted.added) == 0 {
			return err
		}
		added = len(sorted.added)
		detail := phrase.New("added %d tests", "添加了 %d 个测试", added)
		if added == 1 {
			detail.En = "added a test"
		}
		if sorted.builtIn {
			return s.addToBuiltIn(tx, viewer, slug, sorted.added, marks, detail)
		}
		return editIn(tx, viewer, At{Slug: slug}, change{part: testsPart, action: audit.Tests, detail: detail, apply: func(c *store.DraftContent) error {
			if inputRulesOf(&c.Package) != row.Content.Rules {
				return staleBatch()
			}
			return addToDraft(c, sorted.added, marks)
		}})
	})
	if err != nil {
		return 0, err
	}
	return added, nil
}

func addToDraft(c *store.DraftContent, tests []worker.Vetted, marks Marks) error {
	if err := marks.check(&c.Package); err != nil {
		return err
	}
	names, groups := namesOf(c.Package.Tests), nameSet{}
	for _, group := range c.Package.Groups {
		groups[group.Name] = true
	}
	for _, vetted := range tests {
		test := vetted.Test
		if test.Name = names.claim(test.Name); !groups[test.Group] {
			test.Group = ""
		}
		if err := marks.apply(&test); err != nil {
			return err
		}
		if delete(c.Derived, test.Input.Hash); vetted.Derived {
			markDerived(c, test)
		}
		c.Package.Tests = append(c.Package.Tests, test)
	}
	return nil
}

func (s *Service) addToBuiltIn(tx store.Tx, viewer access.Viewer, slug string, tests []worker.Vetted, marks Marks, detail phrase.Text) error {
	if marks.hasGroup() {
		return noGroupsInBuiltIn()
	}
	sample := marks.Sample != nil && *marks.Sample
	var size int64
	for _, test := range tests {
		size += test.Input.Size + test.Answer.Size
		if err := catalog.RequireShowable(max(test.Input.Size, test.Answer.Size)); sample && err != nil {
			return err
		}
	}
	if err := catalog.RequireRoom(tx.Queries, slug, size); err != nil {
		return err
	}
	rows := make([]store.AddedTest, len(tests))
	for i, test := range tests {
		var err error
		rows[i].Sample = sample
		if rows[i].Input, err = s.files.Read(test.Input); err == nil && !test.Answer.IsZero() {
			rows[i].Expected, err = s.files.Read(test.Answer)
		}
		if err != nil {
			return err
		}
		if test.NotationHash != "" {
			rows[i].Input, rows[i].Expected = strings.TrimSuffix(rows[i].Input, "\n"), strings.TrimSuffix(rows[i].Expected, "\n")
		}
	}
	if err := tx.AddTests(slug, viewer.ID, rows); err != nil {
		return err
	}
	return audit.Record(tx, viewer, audit.Tests, slug, detail)
}

// DiscardBatch forgets a preview.
func (s *Service) DiscardBatch(ctx context.Context, viewer access.Viewer, slug string, id int64) error {
	return s.store.Write(ctx, func(tx store.Tx) error {
		if _, err := findBatch(tx.Queries, viewer, slug, id); err != nil {
			return err
		}
		return tx.RemoveTestBatch(id)
	})
}
