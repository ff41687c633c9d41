package course

import (
	"context"
	"fmt"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/course/sheet"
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
	for _, record := range g.Records {
		row := record.cells()
		for _, result := range record.Results {
			for _, mark := range result.Marks {
				if row = append(row, nil); mark.Best.ID != 0 {
					row[len(row)-1] = mark.Best.Points
				}
			}
			if several {
				row = append(row, result.Points)
			}
		}
		table.Rows = append(table.Rows, append(row, record.Points))
	}
	return table
}
