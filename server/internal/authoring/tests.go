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
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/audit"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/paging"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

const previewBytes = 300

// Test is the start of a test.
type Test struct {
	// Name is unique within the problem. It may hold slashes.
	Name string
	// Input and Answer are cut to their start when Cut is set.
	Input, Answer           string
	Cut                     bool
	InputBytes, AnswerBytes int64
	// Unanswered says that it has no answer yet. The reference, if there is one, supplies it when the draft is next used.
	Unanswered  bool
	Sample      bool
	Group       string
	Points      float64
	Interaction string
}

// Tests pages through a draft's tests in judging order. catalog.Service.Tests lists those of a built-in, and those that
// were added to a published problem by a proposal.
func (s *Service) Tests(ctx context.Context, viewer access.Viewer, slug string, request paging.Request) (paging.Page[Test], error) {
	row, err := readDraft(s.store.Read(ctx), viewer, slug)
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

func (s *Service) preview(t pack.Test) (shown Test, err error) {
	shown = Test{
		Name: t.Name, Cut: max(t.Input.Size, t.Answer.Size) > previewBytes, InputBytes: t.Input.Size, AnswerBytes: t.Answer.Size,
		Unanswered: t.Answer.IsZero(), Sample: t.Sample, Group: t.Group, Points: t.Points, Interaction: t.Interaction,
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
	row, err := readDraft(s.store.Read(ctx), viewer, slug)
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

// Marks are set on tests. A nil field leaves what is there.
type Marks struct {
	// Sample shows a test in the statement.
	Sample *bool
	// Group names one of Draft.Groups, or is empty for none.
	Group *string
	// Points is a test's worth in a group that sums.
	Points *float64
	// Interaction is an interactive sample's exchange, as problem.Example has it.
	Interaction *string
}

func (m Marks) check(p *pack.Package) error {
	if m.Group != nil && *m.Group != "" && !slices.ContainsFunc(p.Groups, func(g problem.Group) bool { return g.Name == *m.Group }) {
		return refusal.New(refusal.Invalid, "there is no subtask %q; add it first", "没有子任务 %q，请先添加", value.Abbreviate(*m.Group)).At("group")
	}
	if m.Points != nil {
		return checkAmounts("points", *m.Points)
	}
	return nil
}

func (m Marks) apply(t *pack.Test) (err error) {
	if m.Sample != nil {
		t.Sample = *m.Sample
	}
	if m.Group != nil {
		t.Group = *m.Group
	}
	if m.Points != nil {
		t.Points = *m.Points
	}
	if m.Interaction != nil {
		t.Interaction, err = catalog.CleanText("interaction", *m.Interaction, maxDeclarationBytes)
	}
	return err
}

// MarkTests sets marks on the named tests of a draft. Like MoveTests and RemoveTests it also takes the added tests of a
// built-in: the change is then a revision at once, at.Version does not count, and the Draft is zero. Those take only Sample.
func (s *Service) MarkTests(ctx context.Context, viewer access.Viewer, at At, names []string, marks Marks) (Draft, error) {
	return s.editTests(ctx, viewer, at, testsChange{
		names: names, detail: phrase.New("changed the marks of %s", "修改了 %s 的标记", listNames(names)),
		inDraft: func(p *pack.Package, chosen nameSet) error {
			err := marks.check(p)
			for i := 0; err == nil && i < len(p.Tests); i++ {
				if chosen[p.Tests[i].Name] {
					err = marks.apply(&p.Tests[i])
				}
			}
			return err
		},
		inBuiltIn: func(tx store.Tx) error {
			if marks.Sample == nil || marks.hasGroup() {
				return noGroupsInBuiltIn()
			}
			return catalog.MarkNamedTests(tx, at.Slug, names, *marks.Sample)
		},
	})
}

func (m Marks) hasGroup() bool { return m.Group != nil && *m.Group != "" }

func noGroupsInBuiltIn() error {
	return refusal.New(refusal.Invalid, "a test added to a built-in problem can be a sample, but cannot join a subtask",
		"添加到内置题目的测试可以设为样例，但不能加入子任务").At("group")
}

// MoveTests puts the named tests, in the order given, where the first of them has the position, which
// counts from 1. A position beyond the end means the end. To name all the tests gives a whole new order.
func (s *Service) MoveTests(ctx context.Context, viewer access.Viewer, at At, names []string, position int) (Draft, error) {
	return s.editTests(ctx, viewer, at, testsChange{
		names: names, detail: phrase.New("moved %s to position %d", "将 %s 移到了第 %d 位", listNames(names), max(position, 1)),
		inDraft: func(p *pack.Package, _ nameSet) error {
			p.Tests = catalog.Move(p.Tests, names, position, func(t pack.Test) string { return t.Name })
			return nil
		},
		inBuiltIn: func(tx store.Tx) error { return catalog.MoveNamedTests(tx, at.Slug, names, position) },
	})
}

// RemoveTests removes the named tests.
func (s *Service) RemoveTests(ctx context.Context, viewer access.Viewer, at At, names []string) error {
	_, err := s.editTests(ctx, viewer, at, testsChange{
		names: names, detail: phrase.New("removed %s", "删除了 %s", listNames(names)),
		inDraft: func(p *pack.Package, chosen nameSet) error {
			p.Tests = slices.DeleteFunc(p.Tests, func(t pack.Test) bool { return chosen[t.Name] })
			return nil
		},
		inBuiltIn: func(tx store.Tx) error { return catalog.RemoveNamedTests(tx, at.Slug, names) },
	})
	return err
}

// testsChange is one change of some tests, as each sort of problem makes it.
type testsChange struct {
	names     []string
	detail    phrase.Text
	inDraft   func(p *pack.Package, chosen nameSet) error
	inBuiltIn func(store.Tx) error
}

func (s *Service) editTests(ctx context.Context, viewer access.Viewer, at At, t testsChange) (Draft, error) {
	entry, err := s.catalog.FindManaged(ctx, viewer, at.Slug)
	if err := cmp.Or(err, requireSome(t.names)); err != nil {
		return Draft{}, err
	}
	if entry.BuiltIn {
		return Draft{}, s.store.Write(ctx, func(tx store.Tx) error {
			if err := t.inBuiltIn(tx); err != nil {
				return err
			}
			return audit.Record(tx, viewer, audit.Tests, at.Slug, t.detail)
		})
	}
	return s.edit(ctx, viewer, at, change{part: testsPart, action: audit.Tests, detail: t.detail, apply: func(c *store.DraftContent) error {
		present, chosen := namesOf(c.Package.Tests), nameSet{}
		for _, name := range t.names {
			if !present[name] {
				return noSuch(name)
			}
			chosen[name] = true
		}
		return t.inDraft(&c.Package, chosen)
	}})
}

func requireSome(names []string) error {
	if len(names) == 0 {
		return refusal.New(refusal.Invalid, "choose at least one test", "请至少选择一个测试").At("names")
	}
	return nil
}

// listNames keeps a line of the audit log short.
func listNames(names []string) phrase.Text {
	const most = 5
	listed := strings.Join(names[:min(len(names), most)], ", ")
	if len(names) <= most {
		return phrase.Verbatim(listed)
	}
	return phrase.New("%s and %d more tests", "%s 等另外 %d 个测试", listed, len(names)-most)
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
