package authoring

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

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

// MaxEditableBytes bounds an input or an answer that TestText returns.
const MaxEditableBytes = 256 << 10

// TestText is what can be typed of a stored test. A nil field is not part of an edit.
type TestText struct {
	Input  *string      `json:"input,omitempty" doc:"The default is the present one."`
	Answer *string      `json:"expected,omitempty" doc:"Empty for the reference's. By default a typed answer stays."`
	Note   *phrase.Text `json:"note,omitempty" doc:"Explains an example, in Markdown. The default is the present one."`
}

// TestText reads one of a draft's tests. It leaves out a file that is too long to edit by hand, or is not text.
func (s *Service) TestText(ctx context.Context, viewer access.Viewer, slug, name string) (TestText, error) {
	row, err := s.openDraft(ctx, viewer, slug)
	if err != nil {
		return TestText{}, err
	}
	test, err := findTest(&row.Content.Package, name)
	if err != nil {
		return TestText{}, err
	}
	input, err := s.editable(test.Input)
	if err != nil {
		return TestText{}, err
	}
	answer, err := s.editable(test.Answer)
	return TestText{Input: input, Answer: answer, Note: &test.Note}, err
}

func (s *Service) editable(ref blob.Ref) (*string, error) {
	if ref.IsZero() {
		return new(""), nil
	}
	if ref.Size > MaxEditableBytes {
		return nil, nil
	}
	text, err := s.files.Read(ref)
	if err != nil || !utf8.ValidString(text) || strings.Contains(text, "\x00") {
		return nil, err
	}
	return &text, nil
}

func findTest(p *pack.Package, name string) (*pack.Test, error) {
	at := slices.IndexFunc(p.Tests, func(t pack.Test) bool { return t.Name == name })
	if at < 0 {
		return nil, noSuch(name)
	}
	return &p.Tests[at], nil
}

// EditTest replaces the texts of one of a draft's tests, which is vetted again in a worker's slot.
// The reference supplies a blank answer, and one that it had supplied unless another is given.
// The test keeps its name, place and marks.
func (s *Service) EditTest(
	ctx context.Context, viewer access.Viewer, at At, name string, typed TestText,
) (Draft, error) {
	row, err := s.openDraft(ctx, viewer, at.Slug)
	if err != nil {
		return Draft{}, err
	}
	vetted, err := s.vetEdit(ctx, viewer, &row.Content, name, typed)
	if err != nil {
		return Draft{}, err
	}
	if at.Version == 0 {
		at.Version = row.Version // What was not typed is as it was read.
	}
	return s.edit(ctx, viewer, at, change{
		part: testsPart, action: audit.Tests, detail: phrase.New("changed the test %s", "修改了测试 %s", name),
		apply: func(c *store.DraftContent) error {
			if inputRulesOf(&c.Package) != inputRulesOf(&row.Content.Package) {
				return rulesChangedMeanwhile()
			}
			return replaceFiles(c, name, vetted)
		},
	})
}

func (s *Service) vetEdit(
	ctx context.Context, viewer access.Viewer, c *store.DraftContent, name string, typed TestText,
) (worker.Vetted, error) {
	test, err := s.editedTest(c, name, typed)
	if err != nil {
		return worker.Vetted{}, err
	}
	task := worker.Task{Kind: worker.Vet, Problem: c.Package.Slug, Draft: &c.Package, Unvetted: []pack.Test{test}}
	outcome, err := s.inSlot(ctx, viewer, task)
	if err != nil {
		return worker.Vetted{}, err
	}
	vetted := outcome.Vetted[0]
	if !vetted.Fault.IsZero() {
		return worker.Vetted{}, invalid("input", vetted.Fault)
	}
	return vetted, s.files.Sync()
}

func (s *Service) editedTest(c *store.DraftContent, name string, typed TestText) (pack.Test, error) {
	stored, err := findTest(&c.Package, name)
	if err != nil {
		return pack.Test{}, err
	}
	test := *stored
	if typed.Note != nil {
		test.Note, err = catalog.CleanProse("note", *typed.Note)
		if err != nil {
			return pack.Test{}, err
		}
	}
	if c.Derived[test.Input.Hash] && c.Package.HasReference() {
		test.Answer = blob.Ref{}
	}
	if typed.Input != nil {
		test.Input, err = s.putTyped("input", *typed.Input)
		if err != nil {
			return pack.Test{}, err
		}
	}
	if test.Input.IsZero() {
		return pack.Test{}, refusal.New(refusal.Invalid, "this test has no input; type one", "该测试没有输入；请填写").At("input")
	}
	if typed.Answer != nil {
		test.Answer, err = s.putTypedAnswer(*typed.Answer)
	}
	return test, err
}

// replaceFiles gives a test of the draft the input, the answer and the note of a vetted one.
func replaceFiles(c *store.DraftContent, name string, vetted worker.Vetted) error {
	test, err := findTest(&c.Package, name)
	if err != nil {
		return err
	}
	if test.Input != vetted.Input {
		twin := slices.IndexFunc(c.Package.Tests, func(t pack.Test) bool { return t.Input == vetted.Input })
		if twin >= 0 {
			return catalog.DuplicateTest(c.Package.Tests[twin].Name)
		}
	}
	test.Input, test.Answer, test.Note = vetted.Input, vetted.Answer, vetted.Note
	noteWhoAnswered(c, vetted)
	return nil
}

func noteWhoAnswered(c *store.DraftContent, vetted worker.Vetted) {
	delete(c.Derived, vetted.Input.Hash)
	if vetted.Derived {
		markDerived(c, vetted.Test)
	}
}

func rulesChangedMeanwhile() error {
	return refusal.New(refusal.Conflict,
		"the signature, constraints, validator or reference changed while the tests were checked; try again",
		"检查测试期间，函数签名、约束、校验器或参考解被修改了；请重试")
}
