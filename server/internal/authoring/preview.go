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
	draft, err := s.openDraft(ctx, viewer, slug)
	if err != nil {
		return Batch{}, err
	}
	row, sorted, err := s.readBatch(s.store.Read(ctx), viewer, &draft.Content.Package, id)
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

// readBatch compares a batch with a package's tests.
func (s *Service) readBatch(
	q store.Queries, viewer access.Viewer, p *pack.Package, id int64,
) (store.TestBatch, sortedBatch, error) {
	row, err := findBatch(q, viewer, p.Slug, id)
	if err != nil {
		return row, sortedBatch{}, err
	}
	sorted, err := s.sortBatch(q, row, p)
	return row, sorted, err
}

// Applied counts what a batch has changed.
type Applied struct {
	Added     int `json:"added"`
	Corrected int `json:"corrected" doc:"Tests whose answers were replaced."`
}

func (a Applied) describe() phrase.Text {
	switch {
	case a.Corrected > 0:
		return phrase.New("corrected answers (%d) and added tests (%d)", "更正了 %d 个答案，添加了 %d 个测试", a.Corrected, a.Added)
	case a.Added == 1:
		return phrase.New("added a test", "添加了 1 个测试")
	}
	return phrase.New("added %d tests", "添加了 %d 个测试", a.Added)
}

// ApplyBatch adds a preview's Added tests, with marks, to the end of a list. In the draft it also makes the
// corrections. If the list's rules are not the preview's, the tests are first vetted again, in a worker's slot.
func (s *Service) ApplyBatch(
	ctx context.Context, viewer access.Viewer, at At, id int64, list List, marks Marks,
) (applied Applied, err error) {
	entry, list, err := s.findList(ctx, viewer, at.Slug, list)
	if err == nil && list == InDraft {
		entry, err = s.catalog.FindDraft(ctx, viewer, at.Slug)
	}
	if err != nil {
		return Applied{}, err
	}
	if err := s.revet(ctx, viewer, entry, id); err != nil {
		return Applied{}, err
	}
	err = s.store.Write(ctx, func(tx store.Tx) (err error) {
		if list == Added {
			applied, err = s.applyBeside(tx, viewer, entry, id, marks)
		} else {
			applied, err = s.applyToDraft(tx, viewer, at, id, marks)
		}
		if err != nil {
			return err
		}
		return tx.RemoveTestBatch(id)
	})
	return applied, err
}

func (s *Service) applyToDraft(tx store.Tx, viewer access.Viewer, at At, id int64, marks Marks) (Applied, error) {
	draft, err := readDraft(tx.Queries, viewer, at.Slug)
	if err != nil {
		return Applied{}, err
	}
	batch, sorted, err := s.readBatch(tx.Queries, viewer, &draft.Content.Package, id)
	applied := Applied{Added: len(sorted.added), Corrected: len(sorted.corrected)}
	if err != nil || applied == (Applied{}) {
		return Applied{}, err
	}
	apply := func(c *store.DraftContent) error {
		if inputRulesOf(&c.Package) != batch.Content.Rules {
			return rulesChangedMeanwhile()
		}
		correctAnswers(c, sorted.corrected)
		return addToDraft(c, sorted.added, marks)
	}
	c := change{part: testsPart, action: audit.Tests, detail: applied.describe(), apply: apply}
	return applied, editIn(tx, viewer, at, c)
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

// applyBeside makes a revision in which a batch's new tests are added ones.
func (s *Service) applyBeside(
	tx store.Tx, viewer access.Viewer, entry catalog.Entry, id int64, marks Marks,
) (Applied, error) {
	if err := catalog.RequireSameDefinition(tx.Queries, entry); err != nil {
		return Applied{}, err
	}
	_, sorted, err := s.readBatch(tx.Queries, viewer, entry.Package, id)
	if err != nil || len(sorted.added) == 0 {
		return Applied{}, err
	}
	var size int64
	for _, test := range sorted.added {
		size += test.Input.Size + test.Answer.Size
	}
	if err := catalog.RequireRoom(tx.Queries, entry.Slug, size); err != nil {
		return Applied{}, err
	}
	rows := make([]store.AddedTest, len(sorted.added))
	for i, test := range sorted.added {
		rows[i], err = s.asAdded(test, marks)
		if err != nil {
			return Applied{}, err
		}
	}
	if err := tx.AddTests(entry.Slug, viewer.ID, rows); err != nil {
		return Applied{}, err
	}
	applied := Applied{Added: len(rows)}
	return applied, audit.Record(tx, viewer, audit.Tests, entry.Slug, applied.describe())
}

func (s *Service) asAdded(vetted worker.Vetted, marks Marks) (row store.AddedTest, err error) {
	test := pack.Test{Input: vetted.Input, Answer: vetted.Answer}
	if err := marks.apply(&test); err != nil {
		return row, err
	}
	if err := catalog.RequireAddable(test); err != nil {
		return row, err
	}
	row.Sample = test.Sample
	row.Input, err = s.files.Read(test.Input)
	if err != nil || test.Answer.IsZero() {
		return row, err
	}
	row.Expected, err = s.files.Read(test.Answer)
	if vetted.NotationHash != "" {
		row.Input, row.Expected = strings.TrimSuffix(row.Input, "\n"), strings.TrimSuffix(row.Expected, "\n")
	}
	return row, err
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
