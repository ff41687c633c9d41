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
	Sample      *bool    `json:"sample,omitempty"`
	Group       *string  `json:"group,omitempty" doc:"A subtask's name, or empty for none."`
	Points      *float64 `json:"points,omitempty" doc:"Each test's worth in a subtask that sums."`
	Interaction *string  `json:"interaction,omitempty" doc:"An interactive sample's exchange."`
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

// List names one of a problem's two lists of tests. The empty one is Added for a built-in, and InDraft for any other.
type List string

// The lists.
const (
	// InDraft tests are part of the package, and a change of them reaches learners when it is published.
	InDraft List = "draft"
	// Added tests stand beside the package, and a change of them is a revision at once.
	// At.Version is then the revision that was seen.
	Added List = "added"
)

// UsualList is the one that is meant when none is named.
func UsualList(entry catalog.Entry) List {
	if entry.BuiltIn {
		return Added
	}
	return InDraft
}

// findList returns a problem as catalog.Service.FindManaged does, with the list that is meant.
func (s *Service) findList(
	ctx context.Context, viewer access.Viewer, slug string, asked List,
) (catalog.Entry, List, error) {
	entry, err := s.catalog.FindManaged(ctx, viewer, slug)
	list := cmp.Or(asked, UsualList(entry))
	switch {
	case err != nil:
	case list != InDraft && list != Added:
		err = refusal.New(refusal.Invalid, "list must be draft or added", "list 必须是 draft 或 added").At("list")
	case list == Added:
		err = entry.RequirePublished()
	}
	return entry, list, err
}

// Chosen are some tests of one list.
type Chosen struct {
	List  List
	Names []string
}

func (c Chosen) has(test pack.Test) bool { return slices.Contains(c.Names, test.Name) }

// MarkTests sets marks on tests. Added ones take only Sample.
func (s *Service) MarkTests(ctx context.Context, viewer access.Viewer, at At, chosen Chosen, marks Marks) error {
	detail := phrase.New("changed the marks of %s", "修改了 %s 的标记", listNames(chosen.Names))
	return s.editTests(ctx, viewer, at, chosen, detail, func(p *pack.Package) error {
		if err := marks.check(p); err != nil {
			return err
		}
		for i, test := range p.Tests {
			if !chosen.has(test) {
				continue
			}
			if err := marks.apply(&p.Tests[i]); err != nil {
				return err
			}
		}
		return nil
	})
}

// MoveTests puts tests, in the order given, where the first of them has the position, which counts from 1.
// A position beyond the end means the end. To name all the tests gives a whole new order.
func (s *Service) MoveTests(ctx context.Context, viewer access.Viewer, at At, chosen Chosen, position int) error {
	position = max(position, 1)
	detail := phrase.New("moved %s to position %d", "将 %s 移到了第 %d 位", listNames(chosen.Names), position)
	place := make(map[string]int, len(chosen.Names))
	for i, name := range chosen.Names {
		place[name] = i + 1
	}
	return s.editTests(ctx, viewer, at, chosen, detail, func(p *pack.Package) error {
		// Those that are not chosen have place 0, so they come first and keep their order.
		slices.SortStableFunc(p.Tests, func(a, b pack.Test) int { return place[a.Name] - place[b.Name] })
		rest, moved := p.Tests[:len(p.Tests)-len(place)], p.Tests[len(p.Tests)-len(place):]
		p.Tests = slices.Insert(slices.Clone(rest), min(position-1, len(rest)), moved...)
		return nil
	})
}

// RemoveTests removes tests.
func (s *Service) RemoveTests(ctx context.Context, viewer access.Viewer, at At, chosen Chosen) error {
	detail := phrase.New("removed %s", "删除了 %s", listNames(chosen.Names))
	return s.editTests(ctx, viewer, at, chosen, detail, func(p *pack.Package) error {
		p.Tests = slices.DeleteFunc(p.Tests, chosen.has)
		return nil
	})
}

func (s *Service) editTests(
	ctx context.Context, viewer access.Viewer, at At, chosen Chosen, detail phrase.Text, edit func(*pack.Package) error,
) error {
	entry, list, err := s.findList(ctx, viewer, at.Slug, chosen.List)
	if err != nil {
		return err
	}
	if len(chosen.Names) == 0 {
		return refusal.New(refusal.Invalid, "choose at least one test", "请至少选择一个测试").At("names")
	}
	editPresent := func(p *pack.Package) error {
		present := namesOf(p.Tests)
		for _, name := range chosen.Names {
			if !present[name] {
				return noSuch(name)
			}
		}
		return edit(p)
	}
	return s.store.Write(ctx, func(tx store.Tx) error {
		if list == InDraft {
			apply := func(c *store.DraftContent) error { return editPresent(&c.Package) }
			return editIn(tx, viewer, at, change{part: testsPart, action: audit.Tests, detail: detail, apply: apply})
		}
		if err := catalog.RequireTestsSeen(tx.Queries, at.Slug, at.Version, chosen.Names...); err != nil {
			return err
		}
		if err := catalog.ArrangeAdded(tx, entry, editPresent); err != nil {
			return err
		}
		return audit.Record(tx, viewer, audit.Tests, at.Slug, detail)
	})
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
