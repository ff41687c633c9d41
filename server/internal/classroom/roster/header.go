package roster

import (
	"slices"
	"strings"
	"unicode"

	"github.com/duipai-oj/duipai/judge/phrase"
)

// headerDepth is how many rows that are not empty may stand above the header.
const headerDepth = 30

type column int

const (
	number column = iota
	fullName
	givenName
	familyName
	section
	user
	columnCount
)

// headings lists what a column may be called, in lower case and with letters alone. Where a file has two of them, the earlier wins.
func (c column) headings() []string {
	return strings.Fields([columnCount]string{
		number: `学号 學號 学生学号 studentnumber studentno studentid studentnum studentidnumber stuno stuid sid matriculationnumber matricnumber matricno
			rollnumber rollno registrationnumber regno sisuserid idnumber 学籍号 学工号 考号 准考证号 学生编号 id number 编号`,
		fullName:   `姓名 学生姓名 學生姓名 真实姓名 fullname studentname name 名字 student 学生`,
		givenName:  `firstname givenname forename 名`,
		familyName: `lastname familyname surname 姓`,
		section:    `班级 班級 行政班 行政班级 班级名称 专业班级 section class group 教学班 班 分组 小组`,
		user:       `用户名 用戶名 username login loginid 账号 帐号 登录名 account user`,
	}[c])
}

// rank is the place of a cell among the column's headings, or -1. A heading may have a gloss: "学号 (Student ID)", "Name*".
func (c column) rank(cell string) int {
	if cell == "" || len(cell) > MaxTextLength {
		return -1
	}
	known := c.headings()
	parts := strings.FieldsFunc(cell, func(r rune) bool { return strings.ContainsRune("()[]/", r) })
	for _, part := range append([]string{cell, strings.Map(only(unicode.Han), cell)}, parts...) {
		if at := slices.Index(known, strings.ToLower(strings.Map(only(unicode.Letter), part))); at >= 0 {
			return at
		}
	}
	return -1
}

func only(kind *unicode.RangeTable) func(rune) rune {
	return func(r rune) rune {
		if unicode.Is(kind, r) {
			return r
		}
		return -1
	}
}

// header says where each column is.
type header struct {
	index, width int
	at           map[column]int
	// repeated is a heading that stands twice.
	repeated string
}

func headerOf(index int, r record) header {
	h, cells := header{index: index, width: len(r.cells), at: map[column]int{}}, tidyAll(r.cells)
	for c := range columnCount {
		best := -1
		for i, cell := range cells {
			switch rank := c.rank(cell); {
			case rank < 0:
			case best < 0 || rank < best:
				best, h.at[c] = rank, i
			case rank == best && c != section:
				h.repeated = cell
			}
		}
	}
	return h
}

func (h header) has(c column) bool {
	_, found := h.at[c]
	return found
}

func (h header) hasName() bool { return h.has(fullName) || h.has(givenName) || h.has(familyName) }

// bestHeader takes the row that names most columns, since a title may hold a word such as "Student".
func bestHeader(records []record) (best header) {
	for i, r := range records[:min(len(records), headerDepth+1)] {
		if h := headerOf(i, r); len(h.at) > len(best.at) && (h.hasName() || h.has(number) || h.has(user)) {
			best = h
		}
	}
	return best
}

func findHeader(records []record) (header, error) {
	h := bestHeader(records)
	switch {
	case len(h.at) == 0:
		return h, refuse("no row of headings was found; put one above the students, with `Student number` and `Name` (or `学号` and `姓名`)",
			"没有找到表头；请在学生上方加一行表头，写上 `学号` 和 `姓名`（或 `Student number` 和 `Name`）")
	case h.repeated != "":
		return h, refuse("row %d has the heading %s twice; put all the students in one column", "第 %d 行有两个“%s”表头；请把所有学生排成一列",
			records[h.index].line, h.repeated)
	}
	return h, nil
}

func (h header) cell(r record, c column) string {
	if at, found := h.at[c]; found && at < len(r.cells) {
		return Tidy(r.cells[at])
	}
	return ""
}

func (h header) rowOf(r record) Row {
	row := Row{Line: r.line, Number: h.cell(r, number), FullName: h.cell(r, fullName), Section: h.cell(r, section), User: h.cell(r, user)}
	if given, family := h.cell(r, givenName), h.cell(r, familyName); row.FullName == "" {
		row.FullName = strings.TrimSpace(given + " " + family)
		if strings.Map(only(unicode.Han), given+family) == given+family {
			row.FullName = family + given
		}
	}
	return row
}

// checked adds the faults that only the file's shape can show.
func (h header) checked(row Row, r record) Row {
	switch {
	case len(r.cells) > h.width && strings.Join(tidyAll(r.cells[h.width:]), "") != "":
		row.Fault = phrase.New("it has more cells than there are headings; if the name holds the separator, put it in double quotes",
			"该行的单元格比表头多；如果姓名中含有分隔符，请用双引号括起来")
	case h.has(number) && row.Number == "" && row.User == "":
		row.Fault = phrase.New("the student number is missing", "缺少学号")
	case h.hasName() && row.FullName == "":
		row.Fault = phrase.New("the name is missing", "缺少姓名")
	}
	return row
}
