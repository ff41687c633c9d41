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
// A built-in that a package could not judge alike is refused as a Conflict.
func (s *Service) Export(ctx context.Context, viewer access.Viewer, slug string) (Download, error) {
	entry, err := s.catalog.FindManaged(ctx, viewer, slug)
	if err != nil {
		return Download{}, err
	}
	var p *pack.Package
	if entry.BuiltIn {
		p, err = s.packageOf(ctx, entry.Problem)
	} else {
		p, err = s.answered(ctx, viewer, entry.Package)
	}
	if err != nil {
		return Download{}, err
	}
	whole := *p
	whole.Tests, err = s.withAddedTests(ctx, entry.Problem, p.Tests)
	return Download{Name: slug + ".zip", Write: func(w io.Writer) error { return pack.Export(ctx, w, &whole, s.files) }}, err
}

// DownloadTests writes a zip of all the tests of a draft or a built-in, which UploadTests reads back.
func (s *Service) DownloadTests(ctx context.Context, viewer access.Viewer, slug string) (Download, error) {
	entry, err := s.catalog.FindDraft(ctx, viewer, slug)
	if err != nil {
		return Download{}, err
	}
	var tests []pack.Test
	if entry.BuiltIn {
		tests, err = s.ownTests(ctx, entry.Problem)
	} else {
		tests, err = s.testsAsAnswered(ctx, viewer, entry.Package)
	}
	if err == nil {
		tests, err = s.withAddedTests(ctx, entry.Problem, tests)
	}
	return Download{Name: slug + "-tests.zip", Write: func(w io.Writer) error { return pack.WriteTests(w, tests, s.files) }}, err
}

// answered has a worker supply the answers that a draft lacks.
func (s *Service) answered(ctx context.Context, viewer access.Viewer, p *pack.Package) (*pack.Package, error) {
	if p.Reference == nil || !slices.ContainsFunc(p.Tests, func(t pack.Test) bool { return t.Answer.IsZero() && !t.Input.IsZero() }) {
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

func (s *Service) withAddedTests(ctx context.Context, p *problem.Problem, own []pack.Test) ([]pack.Test, error) {
	_, added, err := catalog.NewestTests(s.store.Read(ctx), p.Slug)
	if err != nil {
		return nil, err
	}
	tests, names := slices.Clone(own), namesOf(own)
	for _, test := range added {
		stored, err := s.putTest(p, test)
		if err != nil {
			return nil, err
		}
		stored.Name = names.claim(stored.Name)
		tests = append(tests, stored)
	}
	return tests, nil
}

func (s *Service) putTest(p *problem.Problem, test judge.Test) (stored pack.Test, err error) {
	stored = pack.Test{Name: test.Name, Sample: test.Origin == judge.FromExample}
	if !p.Signature.IsStreams() {
		test.Input, test.Expected = test.Input+"\n", test.Expected+"\n"
	}
	if stored.Input, err = s.files.Put(strings.NewReader(test.Input)); err == nil {
		stored.Answer, err = s.files.Put(strings.NewReader(test.Expected))
	}
	return stored, err
}
