package classroom

import (
	"context"
	"fmt"
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/classroom/sheet"
	"github.com/duipai-oj/duipai/server/internal/store"
)

const zonedLayout = "2006-01-02 15:04:05 UTC-07:00"

// Format is what Export writes. It is also the file's extension.
type Format string

// The formats.
const (
	XLSX Format = "xlsx"
	CSV  Format = "csv"
	// Zip holds the code of every submission that counts.
	Zip Format = "zip"
)

// Export writes the grades or the code of one assignment or, given 0, of all, for the class's staff. Its headings are in "en" or "zh".
func (s *Service) Export(ctx context.Context, viewer access.Viewer, classID, assignmentID int64, format Format, locale string) (authoring.Download, error) {
	book, err := s.gradebook(ctx, viewer, store.CourseScope{ClassID: classID, AssignmentID: assignmentID}, access.Assistant, "")
	if err != nil {
		return authoring.Download{}, err
	}
	name := book.Class.Name + " " + book.Class.Term
	if assignmentID != 0 {
		name += " " + book.Assignments[0].Title
	}
	file := authoring.Download{Name: safeName(name) + "." + string(format)}
	switch format {
	case XLSX:
		file.Write = book.table(locale).WriteXLSX
	case CSV:
		file.Write = book.table(locale).WriteCSV
	case Zip:
		file.Write = s.archiver(ctx, book, locale)
	default:
		err = invalid("format", "format is %q, but must be xlsx, csv or zip", "format 为 %q，但必须是 xlsx、csv 或 zip", value.Abbreviate(string(format)))
	}
	return file, err
}

// inLocale takes headings in English and Chinese in turn.
func inLocale(locale string, texts ...string) (chosen []string) {
	for i := 0; i < len(texts); i += 2 {
		chosen = append(chosen, phrase.Text{En: texts[i], Zh: texts[i+1]}.In(locale))
	}
	return chosen
}

// studentHeadings are ones that package roster reads back.
func studentHeadings(locale string) []string {
	return inLocale(locale, "Student number", "学号", "Name", "姓名", "Section", "班级", "User name", "用户名")
}

func (m Member) cells() []any { return []any{m.Number, m.Name(), m.Section, m.User} }

// table leaves a problem's cell empty where nothing was sent, which tells that from a zero.
// If any grade waits for a contest, a last column says which.
func (g Gradebook) table(locale string) sheet.Table {
	words := inLocale(locale, "Grades", "成绩", "Total", "总分")
	table, total := sheet.Table{Name: words[0], Headings: studentHeadings(locale), Frozen: 2}, words[1]
	several := len(g.Assignments) > 1
	for _, a := range g.Assignments {
		for _, p := range a.Problems {
			table.Headings = append(table.Headings, fmt.Sprintf("%s: %s (%d)", a.Title, p.Title.In(locale), p.Points))
		}
		if several {
			table.Headings = append(table.Headings, fmt.Sprintf("%s: %s (%d)", a.Title, total, a.Points()))
		}
	}
	table.Headings = append(table.Headings, fmt.Sprintf("%s (%d)", total, g.Points()))
	notes := g.waitNotes(locale)
	if len(notes) > 0 {
		table.Headings = append(table.Headings, inLocale(locale, "Not final", "尚未确定")...)
	}
	for _, record := range g.Records {
		row := record.cells()
		for _, result := range record.Results {
			for _, mark := range result.Marks {
				row = append(row, mark.cell(locale))
			}
			if several {
				row = append(row, result.Points)
			}
		}
		row = append(row, record.Points)
		if len(notes) > 0 {
			row = append(row, strings.Join(notes[record.UserID], "; "))
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

func (m Mark) cell(locale string) any {
	switch {
	case m.Best.ID != 0:
		return m.Best.Points
	case m.Wait != nil:
		return inLocale(locale, "waits for a contest", "等待比赛结果")[0]
	}
	return nil
}

// waitNotes name, by user id, the grades that wait for a contest.
func (g Gradebook) waitNotes(locale string) map[int64][]string {
	notes := map[int64][]string{}
	for _, record := range g.Records {
		for i, a := range g.Assignments {
			for j, mark := range record.Results[i].Marks {
				if mark.Wait == nil {
					continue
				}
				note := phrase.New("%s, %s: %s", "%s，%s：%s", a.Title, a.Problems[j].Title, mark.Wait.Text())
				notes[record.UserID] = append(notes[record.UserID], note.In(locale))
			}
		}
	}
	return notes
}
