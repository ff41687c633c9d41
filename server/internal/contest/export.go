package contest

import (
	"cmp"
	"context"
	"fmt"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/classroom/sheet"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Export writes the scoreboard as a spreadsheet, frozen verdicts included, for a manager. Its headings are in "en" or "zh".
func (s *Service) Export(ctx context.Context, c Contest, format classroom.Format, locale string) (authoring.Download, error) {
	c.Virtual = nil // A manager's own replay is no part of the results.
	board, err := s.Scoreboard(ctx, c, true)
	if err != nil {
		return authoring.Download{}, err
	}
	students, err := s.parts.Store.Read(ctx).NamedStudents(c.viewer.ID)
	if err != nil {
		return authoring.Download{}, err
	}
	table := board.table(c.Rules, students, locale)
	file := authoring.Download{Name: fmt.Sprintf("contest-%d-scoreboard.%s", c.ID, cmp.Or(format, classroom.XLSX))}
	switch format {
	case classroom.XLSX, "":
		file.Write = table.WriteXLSX
	case classroom.CSV:
		file.Write = table.WriteCSV
	default:
		err = invalid("format", "format is %q, but must be xlsx or csv", "format 为 %q，但必须是 xlsx 或 csv", value.Abbreviate(string(format)))
	}
	return file, err
}

// table leaves a problem's cells empty where nothing counted, which tells that from a zero.
func (b Scoreboard) table(rules Rules, students []store.Member, locale string) sheet.Table {
	table := sheet.Table{Name: phrase.New("Scoreboard", "榜单").In(locale), Frozen: 2}
	head := func(en, zh string, args ...any) {
		table.Headings = append(table.Headings, phrase.New(en, zh, args...).In(locale))
	}
	head("Rank", "排名")
	head("User name", "用户名")
	head("Student number", "学号")
	head("Name", "姓名")
	head("Section", "班级")
	if rules == IOI {
		head("Points", "总分")
	} else {
		head("Solved", "通过题数")
		head("Penalty", "罚时")
	}
	head("Pending", "待定")
	for _, column := range b.Columns {
		if rules == IOI {
			head("%s: points", "%s：得分", column.Label)
		} else {
			head("%s: minute", "%s：通过时间（分钟）", column.Label)
		}
		head("%s: tries", "%s：尝试次数", column.Label)
	}
	known := make(map[int64]store.Member, len(students))
	for _, student := range students {
		known[student.UserID] = student
	}
	for _, row := range b.Rows {
		table.Rows = append(table.Rows, row.sheetCells(rules, known[row.UserID]))
	}
	return table
}

func (r Row) sheetCells(rules Rules, student store.Member) []any {
	cells := []any{float64(r.Rank), r.User, student.Number, student.FullName, student.Section, r.Score}
	if rules == ICPC {
		cells = append(cells, float64(r.Penalty))
	}
	var pending float64
	var problems []any
	for _, cell := range r.Cells {
		pending += float64(cell.Pending)
		switch tries := float64(cell.Tries); {
		case tries == 0:
			problems = append(problems, nil, nil)
		case rules == IOI:
			problems = append(problems, cell.Score, tries)
		case cell.Solved:
			problems = append(problems, float64(cell.Minute), tries)
		default:
			problems = append(problems, nil, tries)
		}
	}
	return append(append(cells, pending), problems...)
}
