package authoring

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/paging"
	"github.com/duipai-oj/duipai/server/internal/store"
)

const previewBytes = 300

// Test is the start of a test. Its Name is unique within the problem, and may hold slashes.
type Test struct {
	Name        string      `json:"name"`
	Input       string      `json:"input"`
	Answer      string      `json:"expected"`
	Cut         bool        `json:"cut" doc:"input and expected are only the start."`
	InputBytes  int64       `json:"input_bytes"`
	AnswerBytes int64       `json:"expected_bytes"`
	Unanswered  bool        `json:"unanswered" doc:"The reference is yet to supply the answer."`
	Sample      bool        `json:"sample"`
	Group       string      `json:"group"`
	Points      float64     `json:"points"`
	Interaction string      `json:"interaction,omitempty"`
	Note        phrase.Text `json:"note,omitzero"`
}

// Tests pages through a draft's tests in judging order. catalog.Service.Tests lists the generated and added ones.
func (s *Service) Tests(ctx context.Context, viewer access.Viewer, slug string, request paging.Request) (paging.Page[Test], error) {
	row, err := s.openDraft(ctx, viewer, slug)
	if err != nil {
		return paging.Page[Test]{}, err
	}
	page, err := paging.Slice(row.Content.Package.Tests, request)
	shown := paging.Page[Test]{Items: make([]Test, len(page.Items)), Next: page.Next}
	for i := 0; err == nil && i < len(page.Items); i++ {
		shown.Items[i], err = s.preview(page.Items[i])
	}
	return shown, err
}

// Samples returns the start of each test that a draft's statement shows.
func (s *Service) Samples(draft Draft) ([]Test, error) {
	var samples []Test
	for _, test := range draft.Tests {
		if !test.Sample {
			continue
		}
		sample, err := s.preview(test)
		if err != nil {
			return nil, err
		}
		samples = append(samples, sample)
	}
	return samples, nil
}

func (s *Service) preview(t pack.Test) (shown Test, err error) {
	shown = Test{
		Name: t.Name, Cut: max(t.Input.Size, t.Answer.Size) > previewBytes, InputBytes: t.Input.Size, AnswerBytes: t.Answer.Size,
		Unanswered: t.Answer.IsZero(), Sample: t.Sample, Group: t.Group, Points: t.Points, Interaction: t.Interaction,
		Note: t.Note,
	}
	if shown.Input, err = s.head(t.Input); err == nil {
		shown.Answer, err = s.head(t.Answer)
	}
	return shown, err
}

func (s *Service) head(ref blob.Ref) (string, error) {
	if ref.IsZero() {
		return "", nil
	}
	head, err := value.Text{Path: s.files.Path(ref)}.Head(previewBytes)
	return strings.ToValidUTF8(head, ""), err
}

// DownloadTest writes the input, or else the answer, of one of a draft's tests.
func (s *Service) DownloadTest(ctx context.Context, viewer access.Viewer, slug, name string, answer bool) (Download, error) {
	row, err := s.openDraft(ctx, viewer, slug)
	tests := row.Content.Package.Tests
	if err == nil && answer {
		tests, err = s.testsAsAnswered(ctx, viewer, &row.Content.Package)
	}
	at := slices.IndexFunc(tests, func(t pack.Test) bool { return t.Name == name })
	if at < 0 {
		return Download{}, cmp.Or(err, noSuch(name))
	}
	ref, extension := tests[at].Input, ".in"
	if answer {
		ref, extension = tests[at].Answer, ".ans"
	}
	if ref.IsZero() {
		return Download{}, noSuch(name + extension)
	}
	return Download{Name: strings.ReplaceAll(name, "/", "-") + extension, Write: func(w io.Writer) error {
		file, err := s.files.Open(ref)
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }()
		_, err = io.Copy(w, file)
		return err
	}}, nil
}

type nameSet map[string]bool

func namesOf(tests []pack.Test) nameSet {
	names := make(nameSet, len(tests))
	for _, test := range tests {
		names[test.Name] = true
	}
	return names
}

// claim takes a name like the wanted one. Its number starts from the count of names, so that a free one is near.
func (n nameSet) claim(wanted string) string {
	name := wanted
	for number := len(n) + 1; name == "" || n[name]; number++ {
		name = fmt.Sprintf("%s-%d", cmp.Or(wanted, "test"), number)
	}
	n[name] = true
	return name
}

// claimUnused is claim for a test with no name. It passes over those of tests that were removed, by which
// a page that is still open would take the new test for the old one.
func (n nameSet) claimUnused(c *store.DraftContent) string {
	for {
		name := n.claim("")
		if _, used := c.Parts[filesPart(name)]; !used {
			return name
		}
	}
}
