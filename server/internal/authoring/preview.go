package authoring

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site/audit"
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
	AddedCount, CorrectedCount, DuplicateCount, InvalidCount, IgnoredCount int
	Added, Duplicate, Invalid                                              []BatchTest
	// Corrected have the input of one of the draft's tests, and give it another answer.
	Corrected []BatchTest
	// Ignored are the files of a zip that are no part of any test.
	Ignored []pack.Ignored
	// Notes say what was normalised.
	Notes []phrase.Text
}

// BatchTest is one test of a Batch. A pasted one has no name until it is applied.
type BatchTest struct {
	Test
	// SameAs names the test that has the input of a duplicate or of a correction.
	SameAs string
	// Replaces is the start of the answer that a correction replaces.
	Replaces string
	// Fault says why an invalid one is.
	Fault phrase.Text
}

// Batch returns a preview.
func (s *Service) Batch(ctx context.Context, viewer access.Viewer, slug string, id int64) (Batch, error) {
	q := s.store.Read(ctx)
	row, sorted, err := s.readBatch(q, viewer, slug, id)
	if err != nil {
		return Batch{}, err
	}
	ignored := row.Content.Ignored
	batch := Batch{
		ID: id, Problem: slug, Author: row.Author, CreatedAt: row.CreatedAt.Time(), Notes: row.Content.Notes,
		AddedCount: len(sorted.added), DuplicateCount: len(sorted.duplicate), InvalidCount: len(sorted.invalid),
		CorrectedCount: len(sorted.corrected), IgnoredCount: len(ignored),
		Ignored: ignored[:min(len(ignored), MaxShownOfBatch)],
	}
	batch.Added, err = s.previewAll(sorted.added)
	if err != nil {
		return Batch{}, err
	}
	batch.Duplicate, err = s.previewAll(sorted.duplicate)
	if err != nil {
		return Batch{}, err
	}
	batch.Invalid, err = s.previewAll(sorted.invalid)
	if err != nil {
		return Batch{}, err
	}
	batch.Corrected, err = s.previewCorrections(sorted)
	return batch, err
}

func (s *Service) previewCorrections(sorted sortedBatch) ([]BatchTest, error) {
	shown, err := s.previewAll(sorted.corrected)
	if err != nil {
		return nil, err
	}
	for i := range shown {
		shown[i].Replaces, err = s.head(sorted.stored[sorted.corrected[i].Input.Hash].Answer)
		if err != nil {
			return nil, err
		}
	}
	return shown, nil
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

func (s *Service) readBatch(
	q store.Queries, viewer access.Viewer, slug string, id int64,
) (store.TestBatch, sortedBatch, error) {
	row, err := findBatch(q, viewer, slug, id)
	if err != nil {
		return row, sortedBatch{}, err
	}
	sorted, err := s.sortBatch(q, row)
	return row, sorted, err
}

// Applied counts what a batch has changed.
type Applied struct{ Added, Corrected int }

func (a Applied) describe() phrase.Text {
	switch {
	case a.Corrected > 0:
		return phrase.New("corrected answers (%d) and added tests (%d)", "更正了 %d 个答案，添加了 %d 个测试", a.Corrected, a.Added)
	case a.Added == 1:
		return phrase.New("added a test", "添加了 1 个测试")
	}
	return phrase.New("added %d tests", "添加了 %d 个测试", a.Added)
}

// ApplyBatch makes a preview's corrections, and adds its Added tests with marks. They go to the end of a draft's
// tests, or become added tests of a built-in in one revision. A built-in's take only Sample.
// If the draft's rules have changed since the preview, the tests are first vetted again, in a worker's slot.
func (s *Service) ApplyBatch(ctx context.Context, viewer access.Viewer, at At, id int64, marks Marks) (Applied, error) {
	if err := s.revet(ctx, viewer, at.Slug, id); err != nil {
		return Applied{}, err
	}
	var applied Applied
	err := s.store.Write(ctx, func(tx store.Tx) error {
		row, sorted, err := s.readBatch(tx.Queries, viewer, at.Slug, id)
		if err != nil {
			return err
		}
		applied = Applied{Added: len(sorted.added), Corrected: len(sorted.corrected)}
		if err := tx.RemoveTestBatch(id); err != nil || applied == (Applied{}) {
			return err
		}
		if sorted.builtIn {
			return s.addToBuiltIn(tx, viewer, at.Slug, sorted.added, marks, applied.describe())
		}
		apply := func(c *store.DraftContent) error {
			if inputRulesOf(&c.Package) != row.Content.Rules {
				return rulesChangedMeanwhile()
			}
			correctAnswers(c, sorted.corrected)
			return addToDraft(c, sorted.added, marks)
		}
		return editIn(tx, viewer, at, change{part: testsPart, action: audit.Tests, detail: applied.describe(), apply: apply})
	})
	if err != nil {
		return Applied{}, err
	}
	return applied, nil
}

// correctAnswers changes every test that has a correction's input, as a package may hold one in several subtasks.
func correctAnswers(c *store.DraftContent, corrections []worker.Vetted) {
	answers := map[blob.Ref]blob.Ref{}
	for _, correction := range corrections {
		answers[correction.Input] = correction.Answer
		noteWhoAnswered(c, correction)
	}
	for i, test := range c.Package.Tests {
		c.Package.Tests[i].Answer = cmp.Or(answers[test.Input], test.Answer)
	}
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
		if test.Name == "" {
			test.Name = names.claimUnused(c)
		} else {
			test.Name = names.claim(test.Name)
		}
		if !groups[test.Group] {
			test.Group = ""
		}
		if err := marks.apply(&test); err != nil {
			return err
		}
		noteWhoAnswered(c, vetted)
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
