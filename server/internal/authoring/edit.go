package authoring

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/site/audit"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// change is one edit of a draft.
type change struct {
	// part names what it replaces. Edits of different parts never conflict.
	part string
	// what names the part to people.
	what   phrase.Text
	action audit.Action
	detail phrase.Text
	apply  func(*store.DraftContent) error
}

// edited is the change that replaces a part.
func edited(part string, what phrase.Text, apply func(*pack.Package) error) change {
	return change{
		part: part, what: what, action: audit.Edit, detail: phrase.New("changed %s", "修改了%s", what),
		apply: func(c *store.DraftContent) error { return apply(&c.Package) },
	}
}

// replacement is the change that puts another package in a draft.
func replacement(p *pack.Package, detail phrase.Text) change {
	c := edited(wholePart, phrase.New("the problem", "题目"), func(into *pack.Package) error {
		*into = *p
		return nil
	})
	c.detail = detail
	return c
}

func (s *Service) edit(ctx context.Context, viewer access.Viewer, at At, c change) (Draft, error) {
	if err := s.store.Write(ctx, func(tx store.Tx) error { return editIn(tx, viewer, at, c) }); err != nil {
		return Draft{}, err
	}
	return s.Draft(ctx, viewer, at.Slug)
}

func editIn(tx store.Tx, viewer access.Viewer, at At, c change) error {
	row, err := readDraft(tx.Queries, viewer, at.Slug)
	if err != nil {
		return err
	}
	content := &row.Content
	before, answersBefore := fingerprint(content.Package), answerersOf(&content.Package)
	testsBefore := slices.Clone(content.Package.Tests)
	if err := c.apply(content); err != nil || fingerprint(content.Package) == before {
		return err
	}
	touched := c.touches(testsBefore, &content.Package)
	if err := requireSeen(content, at.Version, touched); err != nil {
		return err
	}
	if answerersOf(&content.Package) != answersBefore {
		forgetDerivedAnswers(content)
	}
	row.Version++
	row.ChangedBy, row.ChangedAt = viewer.Name, tx.Now()
	recordTouches(content, store.PartChange{Version: row.Version, By: viewer.Name}, touched)
	if err := tx.SaveDraft(row); err != nil {
		return err
	}
	return audit.Record(tx, viewer, c.action, at.Slug, c.detail)
}

// fingerprint is equal for what is stored alike.
func fingerprint(parts ...any) string {
	encoded, _ := json.Marshal(parts) // a package has nothing that JSON cannot hold
	return store.Hash(string(encoded))
}

// answerersOf stands for all that decides an input's answer.
func answerersOf(p *pack.Package) string {
	return fingerprint(p.Kind, p.Signature, p.Reference, p.BuiltIn)
}

// forgetDerivedAnswers has the next reference answer what the last one did. With none, the answers are all there is.
func forgetDerivedAnswers(c *store.DraftContent) {
	if !c.Package.HasReference() {
		return
	}
	for i, test := range c.Package.Tests {
		if c.Derived[test.Input.Hash] {
			c.Package.Tests[i].Answer = blob.Ref{}
		}
	}
	c.Derived = nil
}

func markDerived(c *store.DraftContent, test pack.Test) {
	if c.Derived == nil {
		c.Derived = map[string]bool{}
	}
	c.Derived[test.Input.Hash] = true
}

// putNamed replaces the item that has the same name, or else adds it.
func putNamed[T any](items []T, item T, nameOf func(T) string) []T {
	if at := slices.IndexFunc(items, func(other T) bool { return nameOf(other) == nameOf(item) }); at >= 0 {
		items[at] = item
		return items
	}
	return append(items, item)
}

// removeNamed refuses a name that no item has.
func removeNamed[T any](items []T, name string, nameOf func(T) string) ([]T, error) {
	at := slices.IndexFunc(items, func(item T) bool { return nameOf(item) == name })
	if at < 0 {
		return items, noSuch(name)
	}
	return slices.Delete(items, at, at+1), nil
}
