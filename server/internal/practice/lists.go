package practice

import (
	"context"
	"slices"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// List is a study list as one viewer sees it: with only the problems that exist and are visible to them.
type List struct {
	ID                 string
	Title, Description phrase.Text
	BuiltIn            bool
	Chapters           []Chapter
	Progress
	// Next is the first problem that is left to solve, or nil.
	Next *catalog.Entry
}

// Chapter is a part of a list. Its title may be empty.
type Chapter struct {
	Title   phrase.Text
	Entries []*catalog.Entry
	Progress
}

func (l List) entries() []*catalog.Entry {
	var all []*catalog.Entry
	for _, chapter := range l.Chapters {
		all = append(all, chapter.Entries...)
	}
	return all
}

// after returns the unsolved problem that follows one, starting again from the top if need be.
func (l List) after(slug string) *catalog.Entry {
	entries := l.entries()
	at := slices.IndexFunc(entries, func(e *catalog.Entry) bool { return e.Slug == slug })
	for _, e := range slices.Concat(entries[at+1:], entries[:max(at, 0)]) {
		if !solved(e) && !e.Draft {
			return e
		}
	}
	return nil
}

func (s Shelf) listOf(plan store.StudyList, builtIn bool) List {
	list := List{ID: plan.ID, Title: plan.Title, Description: plan.Description, BuiltIn: builtIn}
	for _, planned := range plan.Chapters {
		chapter := Chapter{Title: planned.Title}
		for _, slug := range planned.Problems {
			if e := s.find(slug); e != nil {
				chapter.Entries = append(chapter.Entries, e)
				chapter.count(solved(e))
				list.count(solved(e))
			}
		}
		if chapter.Total > 0 {
			list.Chapters = append(list.Chapters, chapter)
		}
	}
	list.Next = list.after("")
	return list
}

// builtInListsBeside fits the build's lists to this site, whose own lists and problems keep their names.
func (s *Service) builtInListsBeside(own []store.StudyList) []store.StudyList {
	lists := builtInLists(s.parts.Catalog.Library())
	for i, list := range lists {
		if placeOfList(own, list.ID) >= 0 {
			lists[i].ID = freeID(list.ID, slices.Concat(own, lists))
		}
		for _, chapter := range list.Chapters {
			for at, slug := range chapter.Problems {
				chapter.Problems[at] = s.parts.Catalog.SlugOfBuiltIn(slug)
			}
		}
	}
	return lists
}

// Lists returns the site's own study lists, then the built-in ones. An empty list is left out, unless the viewer can mend it.
func (s Shelf) Lists(ctx context.Context) ([]List, error) {
	own, err := s.parts.Store.Read(ctx).StudyLists()
	var lists []List
	for i, plan := range append(own, s.builtInListsBeside(own)...) {
		if list := s.listOf(plan, i >= len(own)); list.Total > 0 || s.viewer.Admin && !list.BuiltIn {
			lists = append(lists, list)
		}
	}
	return lists, err
}

// List finds one of Lists.
func (s Shelf) List(ctx context.Context, id string) (List, error) {
	lists, err := s.Lists(ctx)
	if err != nil {
		return List{}, err
	}
	if at := slices.IndexFunc(lists, func(l List) bool { return l.ID == id }); at >= 0 {
		return lists[at], nil
	}
	return List{}, noSuchList(id)
}

func noSuchList(id string) error {
	return refusal.New(refusal.NotFound, "there is no study list %q", "没有 %q 这个题单", value.Abbreviate(id))
}
