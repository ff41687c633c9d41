package authoring

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site/audit"
	"github.com/duipai-oj/duipai/server/internal/store"
)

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
// built-in: the change is then a revision at once, at.Version is the revision that was seen,
// and the Draft is zero. Those take only Sample.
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
			if err := catalog.RequireTestsSeen(tx.Queries, at.Slug, at.Version, t.names...); err != nil {
				return err
			}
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
