package authoring

import (
	"cmp"
	"context"
	"strings"

	"github.com/duipai-oj/duipai/judge/builtin"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site/audit"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Restore makes a built-in's draft the original again, and publishes it. The added tests stay.
func (s *Service) Restore(ctx context.Context, viewer access.Viewer, at At) (Publication, error) {
	entry, err := s.catalog.FindManaged(ctx, viewer, at.Slug)
	if err != nil {
		return Publication{}, err
	}
	if !entry.BuiltIn {
		return Publication{}, refusal.New(refusal.Conflict, "only a built-in problem has an original to restore",
			"只有内置题目才能恢复原题")
	}
	original := s.catalog.Original(at.Slug).Package().Clone()
	original.Slug = at.Slug
	if entry.Edited {
		// An added test may not fit the original, and that refusal must not cost the draft.
		if err := s.catalog.Library().PutFilesOf(original, s.files); err != nil {
			return Publication{}, err
		}
		trial := firstDraft(viewer, store.DraftContent{Package: *original}, 0)
		if _, err := s.prove(ctx, viewer, trial); err != nil {
			return Publication{}, err
		}
	}
	restoring := replacement(original, phrase.New("restored the original", "恢复了原题"))
	put := restoring.apply
	restoring.apply = func(c *store.DraftContent) error {
		c.Derived = nil // The original's answers are given.
		return put(c)
	}
	err = s.store.Write(ctx, func(tx store.Tx) error {
		if err := editIn(tx, viewer, at, restoring); err != nil {
			return err
		}
		published, err := s.catalog.FindIn(tx.Queries, viewer, at.Slug)
		if err != nil || published.Edited {
			return err
		}
		// Learners never saw the edits, so there is no revision to make.
		return tx.MarkPublished(at.Slug)
	})
	if err != nil {
		return Publication{}, err
	}
	return s.Publish(ctx, viewer, At{Slug: at.Slug})
}

// Override is how a built-in's limits and statement differ from the original's. Zero fields do not differ.
type Override struct {
	TimeMS    int `json:"time_ms,omitempty"`
	MemoryMiB int `json:"memory_mib,omitempty"`
	// Statement is Markdown.
	Statement phrase.Text `json:"statement,omitzero"`
}

// Override returns that of the newest revision. It is zero for a problem that is not built in.
func (s *Service) Override(ctx context.Context, viewer access.Viewer, slug string) (Override, error) {
	entry, err := s.catalog.FindForAdmin(ctx, viewer, slug)
	if err != nil || !entry.BuiltIn {
		return Override{}, err
	}
	return overrideOf(entry.Problem).less(s.catalog.Original(slug)), nil
}

func overrideOf(p *problem.Problem) Override {
	return Override{TimeMS: int(p.Limits.Time.Milliseconds()), MemoryMiB: p.Limits.MemoryMiB, Statement: p.Statements}
}

// less drops what is as in the original, so that a new build's improvements still come through.
func (o Override) less(original *builtin.Problem) Override {
	same := overrideOf(original.Load())
	if o.TimeMS == same.TimeMS {
		o.TimeMS = 0
	}
	if o.MemoryMiB == same.MemoryMiB {
		o.MemoryMiB = 0
	}
	if strings.TrimSpace(o.Statement.En) == strings.TrimSpace(same.Statement.En) {
		o.Statement.En = ""
	}
	if strings.TrimSpace(o.Statement.Zh) == strings.TrimSpace(same.Statement.Zh) {
		o.Statement.Zh = ""
	}
	return o
}

// SetOverride edits a built-in's limits and statement, and publishes that alone: other changes of the draft stay
// unpublished. Refusals have Field "time_ms", "memory_mib" or "statement".
func (s *Service) SetOverride(ctx context.Context, viewer access.Viewer, slug string, o Override) error {
	entry, err := s.catalog.FindForAdmin(ctx, viewer, slug)
	if err != nil {
		return err
	}
	if !entry.BuiltIn {
		return refusal.New(refusal.Conflict, "only a built-in problem is overridden; edit this one's draft",
			"只有内置题目可以覆盖；请编辑本题的草稿")
	}
	if err := catalog.CheckLimits(o.TimeMS, o.MemoryMiB); err != nil {
		return err
	}
	o.Statement, err = catalog.CleanProse("statement", o.Statement)
	if err != nil {
		return err
	}
	original := s.catalog.Original(slug)
	o = o.less(original)
	return s.store.Write(ctx, func(tx store.Tx) error { return o.publish(tx, viewer, slug, original.Package()) })
}

// publish changes both the newest revision and the draft. An override needs no proof.
func (o Override) publish(tx store.Tx, viewer access.Viewer, slug string, original *pack.Package) error {
	row, err := tx.Problem(0, slug)
	if err != nil {
		return err
	}
	published, err := tx.Definition(slug, row.DefinedIn)
	if err != nil {
		return err
	}
	edit := func(p *pack.Package) error {
		follow(&p.Limits.TimeMS, published.Limits.TimeMS, cmp.Or(o.TimeMS, original.Limits.TimeMS))
		follow(&p.Limits.MemoryMiB, published.Limits.MemoryMiB, cmp.Or(o.MemoryMiB, original.Limits.MemoryMiB))
		follow(&p.Statement.En, published.Statement.En, cmp.Or(o.Statement.En, original.Statement.En))
		follow(&p.Statement.Zh, published.Statement.Zh, cmp.Or(o.Statement.Zh, original.Statement.Zh))
		return nil
	}
	next := published.Clone()
	if err := edit(next); err != nil || fingerprint(next) == fingerprint(published) {
		return err
	}
	if _, err := tx.Define(next); err != nil {
		return err
	}
	what := phrase.New("the limits and the statement", "限制和题面")
	if err := editIn(tx, viewer, At{Slug: slug}, edited(wholePart, what, edit)); err != nil {
		return err
	}
	if row.DraftVersion == row.PublishedVersion {
		if err := tx.MarkPublished(slug); err != nil {
			return err
		}
	}
	return audit.Record(tx, viewer, audit.Override, slug, o.describe())
}

// follow sets a field only if its published value changes, so that a draft keeps its edits of the others.
func follow[T comparable](field *T, published, next T) {
	if next != published {
		*field = next
	}
}

func (o Override) describe() phrase.Text {
	if o == (Override{}) {
		return phrase.New("restored the built-in limits and statement", "恢复了内置的限制和题面")
	}
	text := phrase.New("overrode", "覆盖了")
	if o.TimeMS != 0 {
		text = phrase.New("%s the time limit (%d ms),", "%s时间限制（%d ms）、", text, o.TimeMS)
	}
	if o.MemoryMiB != 0 {
		text = phrase.New("%s the memory limit (%d MiB),", "%s内存限制（%d MiB）、", text, o.MemoryMiB)
	}
	if !o.Statement.IsZero() {
		text = phrase.New("%s the statement", "%s题面", text)
	}
	return phrase.Text{En: strings.TrimSuffix(text.En, ","), Zh: strings.TrimSuffix(text.Zh, "、")}
}
