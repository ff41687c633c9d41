package authoring

import (
	"context"
	"strings"

	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/site/audit"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Copy starts a hidden draft from a problem's newest revision, or from a draft that was never published.
// An empty newSlug is made of the old one. Refusals of it have Field "slug".
func (s *Service) Copy(ctx context.Context, viewer access.Viewer, slug, newSlug string) (Draft, error) {
	content, err := s.contentToCopy(ctx, viewer, slug)
	if err != nil {
		return Draft{}, err
	}
	// These would name the copy to those who sit the exam.
	content.Package.KnownAs, content.Package.Lists = nil, nil
	if err := s.files.Sync(); err != nil {
		return Draft{}, err
	}
	err = s.store.Write(ctx, func(tx store.Tx) (err error) {
		content.Package.Slug, err = slugOfCopy(tx, viewer, slug, strings.TrimSpace(newSlug))
		if err != nil {
			return err
		}
		row := firstDraft(viewer, content, tx.Now())
		if err := tx.SaveDraft(row); err != nil {
			return err
		}
		if err := tx.SetHidden(row.Problem, true); err != nil {
			return err
		}
		return audit.Record(tx, viewer, audit.Create, row.Problem, phrase.New("copied %s", "复制了 %s", slug))
	})
	if err != nil {
		return Draft{}, err
	}
	return s.Draft(ctx, viewer, content.Package.Slug)
}

func slugOfCopy(tx store.Tx, viewer access.Viewer, slug, wanted string) (string, error) {
	if wanted == "" {
		return claimSlug(tx, pack.MakeSlug(slug+"-copy"), ownerOf(viewer))
	}
	if err := pack.CheckSlug(wanted); err != nil {
		return "", invalid("slug", phrase.Of(err))
	}
	return wanted, takeSlug(tx, viewer, wanted)
}

func (s *Service) contentToCopy(ctx context.Context, viewer access.Viewer, slug string) (store.DraftContent, error) {
	entry, err := s.catalog.FindToCopy(ctx, viewer, slug)
	if err != nil {
		return store.DraftContent{}, err
	}
	if entry.Managed {
		return s.wholeContent(ctx, viewer, slug)
	}
	return store.DraftContent{Package: *publicPart(entry.Package, s.catalog.Original(slug).Package())}, nil
}

// wholeContent keeps in mind which answers came from the reference, so that a new one in the copy answers them again.
func (s *Service) wholeContent(ctx context.Context, viewer access.Viewer, slug string) (store.DraftContent, error) {
	entry, err := s.catalog.FindManaged(ctx, viewer, slug)
	if err != nil {
		return store.DraftContent{}, err
	}
	source, err := s.openDraft(ctx, viewer, slug)
	if err != nil {
		return store.DraftContent{}, err
	}
	whole, err := s.withAddedTests(ctx, entry, entry.Package)
	if err != nil {
		return store.DraftContent{}, err
	}
	content := store.DraftContent{Package: *whole, Derived: source.Content.Derived}
	if whole.HasReference() {
		for _, added := range whole.Tests[len(entry.Package.Tests):] {
			markDerived(&content, added)
		}
	}
	return content, nil
}

// publicPart is a built-in without the tests and programs that this site's admins have given it. It has their
// wording and limits, unless they changed what is asked, which the original's code would then misjudge.
func publicPart(edited, original *pack.Package) *pack.Package {
	public := original.Clone()
	asked := func(p *pack.Package) string {
		return fingerprint(inputRulesOf(p), p.Comparison, p.Checker, p.Interactor)
	}
	if asked(edited) != asked(original) {
		return public
	}
	public.Title, public.Difficulty, public.Tags = edited.Title, edited.Difficulty, edited.Tags
	public.Statement, public.Editorial, public.Attachments = edited.Statement, edited.Editorial, edited.Attachments
	public.Limits, public.Credits = edited.Limits, edited.Credits
	return public
}
