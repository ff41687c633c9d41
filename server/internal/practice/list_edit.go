package practice

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site/audit"
	"github.com/duipai-oj/duipai/server/internal/site/setting"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// The bounds of study lists. Lengths are in characters.
const (
	maxListTitle       = 80
	maxListDescription = 300
	maxListLines       = 1000
	maxLists           = 200
	maxListID          = 40
)

// ListDraft is a study list as an admin writes it.
type ListDraft struct {
	Title       phrase.Text `json:"title" doc:"Either language is enough."`
	Description phrase.Text `json:"description,omitzero"`
	// A line may also name a problem by its address.
	Lines []string `json:"lines" doc:"Each names a problem by slug, number or title, or starts a chapter: # Stacks | 栈"`
}

// DraftOf returns a list that admins made, for editing.
func (s *Service) DraftOf(ctx context.Context, viewer access.Viewer, id string) (ListDraft, error) {
	shelf, err := s.adminShelf(ctx, viewer, id)
	if err != nil {
		return ListDraft{}, err
	}
	list, err := shelf.List(ctx, id)
	draft := ListDraft{Title: list.Title, Description: list.Description}
	for _, chapter := range list.Chapters {
		if !chapter.Title.IsZero() {
			draft.Lines = append(draft.Lines, strings.TrimSuffix("# "+chapter.Title.En+" | "+chapter.Title.Zh, " | "))
		}
		for _, e := range chapter.Entries {
			draft.Lines = append(draft.Lines, e.Slug)
		}
	}
	return draft, err
}

func (s *Service) adminShelf(ctx context.Context, viewer access.Viewer, id string) (Shelf, error) {
	if err := s.requireEditable(ctx, viewer, id); err != nil {
		return Shelf{}, err
	}
	return s.Shelf(ctx, viewer)
}

func (s *Service) requireEditable(ctx context.Context, viewer access.Viewer, id string) error {
	if err := viewer.RequireAdmin(); err != nil {
		return err
	}
	own, err := s.parts.Store.Read(ctx).StudyLists()
	if err != nil || placeOfList(s.builtInListsBeside(own), id) < 0 {
		return err
	}
	return refusal.New(refusal.Conflict, "a built-in study list cannot be changed; make one of your own", "内置题单不能修改；请新建一个题单")
}

func placeOfList(lists []store.StudyList, id string) int {
	return slices.IndexFunc(lists, func(l store.StudyList) bool { return l.ID == id })
}

// SaveList replaces the list with an id, or makes a new one if that is empty. It returns the id.
func (s *Service) SaveList(ctx context.Context, viewer access.Viewer, id string, draft ListDraft) (string, error) {
	shelf, err := s.adminShelf(ctx, viewer, id)
	if err != nil {
		return "", err
	}
	list, err := shelf.plan(draft)
	if err != nil {
		return "", err
	}
	err = s.parts.Store.Write(ctx, func(tx store.Tx) error {
		own, err := tx.StudyLists()
		switch {
		case err != nil:
			return err
		case id == "" && len(own) >= maxLists:
			return refusal.New(refusal.Conflict, "a site may have %d study lists; delete one first", "每个站点最多 %d 个题单，请先删除一个", maxLists)
		case id != "" && placeOfList(own, id) < 0:
			return noSuchList(id)
		}
		list.ID = cmp.Or(id, freeID(list.Title.En, append(own, s.builtInListsBeside(own)...)))
		if err := tx.PutStudyList(list); err != nil {
			return err
		}
		return audit.Record(tx, viewer, audit.Setting, "", phrase.New("saved the study list “%s”", "保存了题单“%s”", list.Title))
	})
	return list.ID, err
}

// DeleteList takes nobody's progress away, since that belongs to the problems.
func (s *Service) DeleteList(ctx context.Context, viewer access.Viewer, id string) error {
	if err := s.requireEditable(ctx, viewer, id); err != nil {
		return err
	}
	return s.parts.Store.Write(ctx, func(tx store.Tx) error {
		if removed, err := tx.RemoveStudyList(id); !removed {
			return cmp.Or(err, noSuchList(id))
		}
		return audit.Record(tx, viewer, audit.Setting, "", phrase.New("deleted the study list %s", "删除了题单 %s", id))
	})
}

// freeID makes an id of a title's Latin letters and digits.
func freeID(title string, taken []store.StudyList) string {
	stem := strings.Join(regexp.MustCompile(`[a-z0-9]+`).FindAllString(strings.Join(wordsOf(title), " "), -1), "-")
	stem = cmp.Or(strings.TrimSuffix(stem[:min(len(stem), maxListID)], "-"), "list")
	id := stem
	// The form for a new list has the address that this id would have.
	for n := 2; id == "new" || placeOfList(taken, id) >= 0; n++ {
		id = stem + "-" + strconv.Itoa(n)
	}
	return id
}

// cleanText puts a text that has only one language where every reader finds it.
func cleanText(text phrase.Text, most int) (cleaned phrase.Text, fits bool) {
	en, enFits := setting.OneLine(text.En, most)
	zh, zhFits := setting.OneLine(text.Zh, most)
	if en == "" {
		en, zh = zh, ""
	}
	return phrase.Text{En: en, Zh: zh}, enFits && zhFits
}

func (s Shelf) plan(draft ListDraft) (list store.StudyList, err error) {
	var fits bool
	if list.Title, fits = cleanText(draft.Title, maxListTitle); !fits || list.Title.IsZero() {
		return list, refusal.New(refusal.Invalid, "a list needs a title in at least one language, of at most %d characters",
			"题单至少需要一种语言的标题，且不超过 %d 个字符", maxListTitle).At("title")
	}
	if list.Description, fits = cleanText(draft.Description, maxListDescription); !fits {
		return list, refusal.New(refusal.Invalid, "a description must be text of at most %d characters", "简介须为不超过 %d 个字符的文字", maxListDescription).At("description")
	}
	list.Chapters, err = s.chaptersOf(draft.Lines)
	return list, err
}

func (s Shelf) chaptersOf(lines []string) ([]store.StudyChapter, error) {
	if len(lines) > maxListLines {
		return nil, refusal.New(refusal.TooLarge, "a list may have at most %d lines", "题单不能超过 %d 行", maxListLines).At("lines")
	}
	chapters, lineOf, names := []store.StudyChapter{{}}, map[string]int{}, s.slugsByName()
	for i, line := range lines {
		refuse := func(en, zh string, args ...any) error {
			return refusal.New(refusal.Invalid, "line %d: %s", "第 %d 行：%s", i+1, phrase.New(en, zh, args...)).At("lines")
		}
		if line = setting.Trim(line); line == "" {
			continue
		}
		if heading, isHeading := headingOf(line); isHeading {
			title, fits := cleanText(heading, maxListTitle)
			if !fits {
				return nil, refuse("a chapter's title must be text of at most %d characters", "章节标题须为不超过 %d 个字符的文字", maxListTitle)
			}
			chapters = append(chapters, store.StudyChapter{Title: title})
			continue
		}
		slugs := []string{line}
		if s.find(line) == nil {
			slugs = names.named(line)
		}
		switch {
		case len(slugs) == 0:
			return nil, refuse("no problem has the slug, number or title %q", "没有标识、题号或标题为 %q 的题目", value.Abbreviate(line))
		case len(slugs) > 1:
			return nil, refuse("%q fits both %s and %s; write the slug", "%q 同时对应 %s 和 %s，请写题目标识", value.Abbreviate(line), slugs[0], slugs[1])
		case lineOf[slugs[0]] != 0:
			return nil, refuse("%s is on line %d already", "%s 已经写在第 %d 行", slugs[0], lineOf[slugs[0]])
		}
		last := &chapters[len(chapters)-1]
		last.Problems, lineOf[slugs[0]] = append(last.Problems, slugs[0]), i+1
	}
	if len(lineOf) == 0 {
		return nil, refusal.New(refusal.Invalid, "name at least one problem", "请至少写一道题").At("lines")
	}
	return slices.DeleteFunc(chapters, func(c store.StudyChapter) bool { return len(c.Problems) == 0 }), nil
}

// headingOf takes "#36" for a number, not a heading.
func headingOf(line string) (title phrase.Text, isHeading bool) {
	rest := strings.TrimLeft(line, "#＃")
	if rest == line || rest != "" && strings.TrimFunc(rest, unicode.IsDigit) == "" {
		return phrase.Text{}, false
	}
	title.En, title.Zh, _ = strings.Cut(strings.Replace(rest, "｜", "|", 1), "|")
	return title, true
}

// slugsByName holds the problems under each of their exact names and numbers.
type slugsByName map[number][]string

func (s Shelf) slugsByName() slugsByName {
	names := slugsByName{}
	for i := range s.entries {
		e := &s.entries[i]
		keys := numbersOf(e)
		for _, title := range titlesOf(e) {
			keys = append(keys, number{series: title})
			// As in "36. Valid Sudoku".
			for _, n := range numbersOf(e) {
				keys = append(keys, number{series: n.series + n.digits + title})
			}
		}
		for _, key := range keys {
			if key != (number{}) && !slices.Contains(names[key], e.Slug) {
				names[key] = append(names[key], e.Slug)
			}
		}
	}
	return names
}

func (n slugsByName) named(line string) []string {
	q := parseQuery(line)
	if slugs := n[q.number]; slugs != nil {
		return slugs
	}
	return n[number{series: q.whole}]
}
