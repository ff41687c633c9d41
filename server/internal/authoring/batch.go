package authoring

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// The bounds on what GenerateTests makes at once.
const (
	maxGeneratedCount = judge.MaxBatch
	maxGeneratedSize  = 10_000_000
)

// PasteTest previews one typed test, in a worker's slot. A blank answer comes from the reference.
// Like GenerateTests and UploadTests it changes nothing until ApplyBatch.
func (s *Service) PasteTest(ctx context.Context, viewer access.Viewer, slug, input, answer string) (Batch, error) {
	entry, err := s.catalog.FindDraft(ctx, viewer, slug)
	if err != nil {
		return Batch{}, err
	}
	var test pack.Test
	test.Input, err = s.putTyped("input", input)
	if err != nil {
		return Batch{}, err
	}
	test.Answer, err = s.putTypedAnswer(answer)
	if err != nil {
		return Batch{}, err
	}
	return s.vet(ctx, viewer, entry, worker.Task{Kind: worker.Vet, Unvetted: []pack.Test{test}}, store.BatchContent{})
}

// putTyped ends the last line, as programs that read lines expect.
func (s *Service) putTyped(field, text string) (blob.Ref, error) {
	text, err := catalog.CleanText(field, text, catalog.MaxInputBytes)
	if err != nil {
		return blob.Ref{}, err
	}
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	return s.files.Put(strings.NewReader(text))
}

// putTypedAnswer takes a blank answer for none.
func (s *Service) putTypedAnswer(text string) (blob.Ref, error) {
	if strings.TrimSpace(text) == "" {
		return blob.Ref{}, nil
	}
	return s.putTyped("answer", text)
}

// GenerateTests previews a batch from one of Draft.Generators, in a worker's slot. Refusals have Field "generator", "size" or "count".
func (s *Service) GenerateTests(ctx context.Context, viewer access.Viewer, slug string, batch judge.Batch) (Batch, error) {
	entry, err := s.catalog.FindDraft(ctx, viewer, slug)
	if err := cmp.Or(err, entry.RequireJudgeable()); err != nil {
		return Batch{}, err
	}
	switch generators := generators(entry.Problem); {
	case len(generators) == 0:
		return Batch{}, refusal.New(refusal.Invalid, "this problem has no generator; give it one, and a reference", "本题没有生成器；请先提供生成器和参考解").At("generator")
	case !slices.Contains(generators, batch.Generator):
		return Batch{}, refusal.New(refusal.Invalid, "the generator must be one of: %s", "生成器必须是以下之一：%s", strings.Join(generators, ", ")).At("generator")
	case batch.Count < 1 || batch.Count > maxGeneratedCount:
		return Batch{}, refusal.New(refusal.Invalid, "count must be between 1 and %d", "数量必须在 1 到 %d 之间", maxGeneratedCount).At("count")
	case batch.Size < 1 || batch.Size > maxGeneratedSize:
		return Batch{}, refusal.New(refusal.Invalid, "size must be between 1 and %d", "规模必须在 1 到 %d 之间", maxGeneratedSize).At("size")
	}
	return s.vet(ctx, viewer, entry, worker.Task{Kind: worker.Generate, Batch: batch}, store.BatchContent{})
}

// UploadTests previews a zip of pairs, or of inputs alone, in a worker's slot. One that cannot be read is refused, with Field "file".
func (s *Service) UploadTests(ctx context.Context, viewer access.Viewer, slug string, upload Upload) (Batch, error) {
	entry, err := s.catalog.FindDraft(ctx, viewer, slug)
	if err != nil {
		return Batch{}, err
	}
	var set pack.TestSet
	err = s.receive(upload, func(path string) (err error) {
		set, err = pack.ReadTests(ctx, path, upload.baseName(), s.files)
		return refuseFile(err)
	})
	if err != nil {
		return Batch{}, err
	}
	task := worker.Task{Kind: worker.Vet, Unvetted: set.Tests}
	return s.vet(ctx, viewer, entry, task, store.BatchContent{Ignored: set.Ignored, Notes: set.Notes})
}

func (s *Service) vet(
	ctx context.Context, viewer access.Viewer, entry catalog.Entry, task worker.Task, content store.BatchContent,
) (Batch, error) {
	task = entry.Task(task)
	outcome, err := s.inSlot(ctx, viewer, task)
	if err != nil {
		return Batch{}, err
	}
	if err := s.files.Sync(); err != nil {
		return Batch{}, err
	}
	content.Tests, content.Rules = outcome.Vetted, inputRulesOf(entry.Package)
	var id int64
	err = s.store.Write(ctx, func(tx store.Tx) error {
		if recorded, err := tx.Problem(0, task.Problem); recorded.Slug == "" {
			return cmp.Or(err, catalog.NoSuchProblem(task.Problem))
		}
		id, err = tx.AddTestBatch(store.TestBatch{Problem: task.Problem, Author: viewer.Name, CreatedAt: tx.Now(), Content: content})
		return err
	})
	if err != nil {
		return Batch{}, err
	}
	return s.Batch(ctx, viewer, task.Problem, id)
}

// revet checks a batch again if it was vetted by other rules than the entry's. It refuses if that
// turns down more tests, which the author should see before the rest is applied.
func (s *Service) revet(ctx context.Context, viewer access.Viewer, entry catalog.Entry, id int64) error {
	batch, err := findBatch(s.store.Read(ctx), viewer, entry.Slug, id)
	if err != nil || inputRulesOf(entry.Package) == batch.Content.Rules {
		return err
	}
	task := entry.Task(worker.Task{Kind: worker.Vet})
	before := batch.Content.Tests
	for _, test := range before {
		if test.Derived {
			test.Answer = blob.Ref{}
		}
		task.Unvetted = append(task.Unvetted, test.Test)
	}
	outcome, err := s.inSlot(ctx, viewer, task)
	if err != nil {
		return err
	}
	if err := s.files.Sync(); err != nil {
		return err
	}
	batch.Content.Tests, batch.Content.Rules = outcome.Vetted, inputRulesOf(entry.Package)
	if err := s.store.Write(ctx, func(tx store.Tx) error { return tx.SetTestBatch(id, batch.Content) }); err != nil {
		return err
	}
	for i, test := range outcome.Vetted {
		if !test.Fault.IsZero() && before[i].Fault.IsZero() {
			return refusal.New(refusal.Conflict,
				"the problem has changed since this preview, and a test no longer fits (%s); reload the preview to see them all",
				"生成此预览之后题目已被修改，有测试不再适用（%s）；请刷新预览查看全部", test.Fault)
		}
	}
	return nil
}
