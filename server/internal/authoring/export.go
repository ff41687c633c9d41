package authoring

import (
	"context"
	"io"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// Download is a file that is made as it is written. Whatever could be refused has been, so headers may be sent first.
type Download struct {
	// Name is a file name to suggest. It may hold any character.
	Name  string
	Write func(io.Writer) error
}

// Export writes an ICPC package of the newest revision, added tests included, or of a draft that was never published.
func (s *Service) Export(ctx context.Context, viewer access.Viewer, slug string) (Download, error) {
	entry, err := s.catalog.FindManaged(ctx, viewer, slug)
	if err != nil {
		return Download{}, err
	}
	p, err := s.answered(ctx, viewer, entry.Package)
	if err != nil {
		return Download{}, err
	}
	p, err = s.withAddedTests(ctx, entry, p)
	if err != nil {
		return Download{}, err
	}
	plain, err := s.withoutCode(ctx, entry, p)
	roles := s.builtInRoles(p)
	cannotCheck := slices.Contains(roles, Checker) || slices.Contains(roles, Interactor)
	standIn := pack.StandIn{Package: plain, CannotCheck: cannotCheck}
	write := func(w io.Writer) error { return pack.Export(ctx, w, p, standIn, s.files) }
	return Download{Name: slug + ".zip", Write: write}, err
}

// DownloadTests writes a zip, which UploadTests reads back, of a draft's tests, those that built-in code generates
// for it, and the added ones.
func (s *Service) DownloadTests(ctx context.Context, viewer access.Viewer, slug string) (Download, error) {
	entry, err := s.catalog.FindDraft(ctx, viewer, slug)
	if err != nil {
		return Download{}, err
	}
	p := entry.Package.Clone()
	p.Tests, err = s.testsAsAnswered(ctx, viewer, entry.Package)
	if err != nil {
		return Download{}, err
	}
	if entry.Fault.IsZero() {
		p, err = s.withoutCode(ctx, entry, p)
		if err != nil {
			return Download{}, err
		}
	}
	p, err = s.withAddedTests(ctx, entry, p)
	write := func(w io.Writer) error { return pack.WriteTests(w, p.Tests, s.files) }
	return Download{Name: slug + "-tests.zip", Write: write}, err
}

// answered has a worker supply the answers that a draft lacks.
func (s *Service) answered(ctx context.Context, viewer access.Viewer, p *pack.Package) (*pack.Package, error) {
	unanswered := func(t pack.Test) bool { return t.Answer.IsZero() && !t.Input.IsZero() }
	if !p.HasReference() || p.Kind == problem.KindInteractive || !slices.ContainsFunc(p.Tests, unanswered) {
		return p, nil
	}
	outcome, err := s.inSlot(ctx, viewer, worker.Task{Kind: worker.Complete, Problem: p.Slug, Draft: p})
	return outcome.Package, err
}

// testsAsAnswered leaves out the answers that a faulty draft cannot give: its inputs are still its author's to have.
func (s *Service) testsAsAnswered(ctx context.Context, viewer access.Viewer, p *pack.Package) ([]pack.Test, error) {
	completed, err := s.answered(ctx, viewer, p)
	if _, refused := refusal.As(err); refused {
		return p.Tests, nil
	}
	if err != nil {
		return nil, err
	}
	return completed.Tests, nil
}

// withAddedTests returns a copy of p in which the entry's added tests are stored ones.
func (s *Service) withAddedTests(ctx context.Context, entry catalog.Entry, p *pack.Package) (*pack.Package, error) {
	added, err := catalog.WholeAddedTests(s.store.Read(ctx), entry.Slug, entry.Revision)
	if err != nil {
		return nil, err
	}
	whole, names := p.Clone(), namesOf(p.Tests)
	for _, test := range added {
		stored, err := s.putTest(p, test.Test)
		if err != nil {
			return nil, err
		}
		stored.Name, stored.Sample = names.claim(test.Name), test.Sample
		if test.Sample {
			// An added sample counts toward the default subtask, and a stored one only if it says so.
			stored.Group = entry.DefaultGroup
		}
		whole.Tests = append(whole.Tests, stored)
	}
	return whole, nil
}

func (s *Service) putTest(p *pack.Package, test judge.Test) (stored pack.Test, err error) {
	if !IsStreams(p.Kind) {
		test.Input, test.Expected = test.Input+"\n", test.Expected+"\n"
	}
	stored.Input, err = s.files.Put(strings.NewReader(test.Input))
	if err != nil {
		return stored, err
	}
	stored.Answer, err = s.files.Put(strings.NewReader(test.Expected))
	return stored, err
}
