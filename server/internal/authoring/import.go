package authoring

import (
	"context"

	"github.com/duipai-oj/duipai/judge/charset"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site/audit"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Imported is what came of one problem in an upload: it is there whole, with a Slug, or not at all, with a Fault.
// One that has both could not be published, and was kept as a draft.
type Imported struct {
	// Name says where it is in the upload.
	Name   string
	Format pack.Format
	// Slug is the package's own or, if that was taken, a free one like it. Notes then say so.
	Slug  string
	Title phrase.Text
	Tests int
	// Published is false for a draft.
	Published bool
	// Notes say what was normalised, ignored or is not supported.
	Notes []phrase.Text
	Fault phrase.Text
}

// ImportOptions are the choices of an import.
type ImportOptions struct {
	Publish bool
	// Encoding is that of the texts which are not UTF-8. If it is empty, each is told from its content.
	Encoding charset.Encoding
}

// Import makes a draft, or a published problem, of each problem in an upload, in a worker's slot.
// It never changes a problem that is there. An upload that cannot be read at all is refused, with Field "file".
func (s *Service) Import(ctx context.Context, viewer access.Viewer, upload Upload, options ImportOptions) (results []Imported, err error) {
	if err := viewer.RequireAuthor(); err != nil {
		return nil, err
	}
	err = s.receive(upload, func(path string) error {
		return s.ImportPath(ctx, viewer, path, upload.baseName(), options, func(one Imported) { results = append(results, one) })
	})
	return results, err
}

// ImportPath is Import for a file or a folder of this host, whose name may be empty. It reports each problem as it is done.
func (s *Service) ImportPath(ctx context.Context, viewer access.Viewer, path, name string, options ImportOptions, report func(Imported)) error {
	if err := viewer.RequireAuthor(); err != nil {
		return err
	}
	read, err := pack.Import(ctx, path, name, options.Encoding, s.files)
	if err != nil {
		return refuseFile(err)
	}
	for _, found := range read {
		result := Imported{Name: found.Name, Format: found.Format, Notes: found.Notes, Fault: found.Fault}
		if found.Package != nil {
			err := s.importOne(ctx, viewer, found.Package, options.Publish, &result)
			if refused, ok := refusal.As(err); ok {
				result.Fault = refused.Text
			} else if err != nil {
				return err
			}
		}
		report(result)
	}
	return nil
}

func (s *Service) importOne(ctx context.Context, viewer access.Viewer, p *pack.Package, publish bool, result *Imported) error {
	if err := s.requireFitForCode(ctx, viewer, p); err != nil {
		return err
	}
	// A contest's validator that does not build here must not cost its tests, so this asks less than Publish does.
	outcome, err := s.inSlot(ctx, viewer, worker.Task{Kind: worker.Complete, Problem: p.Slug, Draft: p})
	if err != nil {
		return err
	}
	if unmet, refused := refusal.As(s.requireTermsMet(ctx, p.Kind, p.Terms)); refused {
		publish = false
		result.Notes = append(result.Notes, phrase.New("it stays a draft: %s", "本题保留为草稿：%s", unmet.Text))
	}
	if publish {
		proved, err := s.inSlot(ctx, viewer, worker.Task{Kind: worker.ProveScores, Problem: p.Slug, Draft: p})
		if refused, ok := refusal.As(err); ok {
			publish = false
			result.Fault = phrase.New("it stays a draft: %s", "本题保留为草稿：%s", refused.Text)
		} else if err != nil {
			return err
		} else if !proved.Note.IsZero() {
			outcome = proved
			result.Notes = append(result.Notes, proved.Note)
		}
	}
	if err := s.files.Sync(); err != nil {
		return err
	}
	content := store.DraftContent{Package: *p}
	adopt(&content, outcome.Package)
	content.Package.Lists = nil // Only the problems of this build are in its study lists.
	err = s.store.Write(ctx, func(tx store.Tx) (err error) {
		if content.Package.Slug, err = claimSlug(tx, p.Slug, ownerOf(viewer)); err != nil {
			return err
		}
		row := firstDraft(viewer, content, tx.Now())
		detail := phrase.New("imported %s (%s) with %d tests", "导入了 %s（%s），含 %d 个测试", result.Name, result.Format, len(p.Tests))
		if err := audit.Record(tx, viewer, audit.Import, row.Problem, detail); err != nil {
			return err
		}
		if !publish {
			return tx.SaveDraft(row)
		}
		_, err = publishIn(tx, viewer, row)
		return err
	})
	if err != nil {
		return err
	}
	result.Slug, result.Title, result.Tests, result.Published = content.Package.Slug, p.Title, len(p.Tests), publish
	if result.Slug != p.Slug {
		result.Notes = append(result.Notes, phrase.New("the slug %s is taken, so this problem is %s; the other is unchanged",
			"标识 %s 已被占用，因此本题使用 %s；原有题目未作改动", p.Slug, result.Slug))
	}
	return nil
}

// requireFitForCode refuses a stored input that the built-in code which a package names was not written for.
// That code later meets stored tests outside any sandbox, where nothing could stop it.
func (s *Service) requireFitForCode(ctx context.Context, viewer access.Viewer, p *pack.Package) error {
	original := s.catalog.Library().Find(p.BuiltIn)
	if original == nil {
		return nil
	}
	task := worker.Task{Kind: worker.Vet, Problem: original.Slug, Draft: original.Package()}
	for _, test := range p.Tests {
		if !test.Input.IsZero() {
			task.Unvetted = append(task.Unvetted, pack.Test{Name: test.Name, Input: test.Input})
		}
	}
	outcome, err := s.inSlot(ctx, viewer, task)
	for _, test := range outcome.Vetted {
		if !test.Fault.IsZero() {
			return refusal.New(refusal.Invalid, "the test %s does not fit the built-in problem %s: %s",
				"测试 %s 不适用于内置题目 %s：%s", test.Name, original.Slug, test.Fault)
		}
	}
	return err
}

func claimSlug(tx store.Tx, wanted string, ownerID int64) (string, error) {
	slug := wanted
	for n := 2; ; n++ {
		if added, err := tx.AddStoredProblem(slug, ownerID); added || err != nil {
			return slug, err
		}
		slug = pack.NumberSlug(wanted, n)
	}
}
