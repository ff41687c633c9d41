// Package roster reads a list of students from CSV or xlsx, as people save them.
package roster

import (
	"bytes"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/charset"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// The limits on a roster.
const (
	MaxBytes = 4 << 20
	MaxRows  = 2000
)

// Row is one student. Any of its texts may be empty.
type Row struct {
	// Line is the row's number as a spreadsheet or an editor shows it.
	Line     int    `json:"line,omitempty"`
	Number   string `json:"number,omitempty"`
	FullName string `json:"full_name,omitempty"`
	Section  string `json:"section,omitempty"`
	User     string `json:"user,omitempty"`
	// Fault says why the row cannot be taken as it stands.
	Fault phrase.Text `json:"-"`
}

// Roster is what a file holds.
type Roster struct {
	Rows []Row
	// Notes say what was passed over.
	Notes []phrase.Text
	// Encoding is what a CSV file was read as.
	Encoding charset.Encoding
}

// record is a row of cells, before their meaning is known.
type record struct {
	line  int
	cells []string
}

// Read tells the format by the content, whatever the file is called. stated, if any, is the encoding of a CSV file.
// Refusals have Field "file".
func Read(file io.Reader, stated charset.Encoding) (Roster, error) {
	data, err := io.ReadAll(io.LimitReader(file, MaxBytes+1))
	if refused, ok := refusal.As(err); ok {
		return Roster{}, refused
	}
	switch start := bytes.TrimLeft(data, "\ufeff \t\r\n"); {
	case len(data) > MaxBytes:
		return Roster{}, refusal.New(refusal.TooLarge, "the file is larger than the %d MiB that a roster may be", "文件超过了名单 %d MiB 的上限", MaxBytes>>20).At("file")
	case err != nil:
		return Roster{}, refuse("the upload broke off before its end; send it again", "上传中途中断，请重新上传")
	case len(start) == 0:
		return Roster{}, refuse("the file is empty", "文件为空")
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return readWorkbook(data)
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return Roster{}, refuse("this is an old .xls workbook, or one with a password; save it as .xlsx or CSV, with no password",
			"这是旧版 .xls 工作簿，或带有密码的工作簿；请另存为不带密码的 .xlsx 或 CSV")
	case start[0] == '<':
		return Roster{}, refuse("this is a web page or XML, whatever its name says; open it in a spreadsheet, and save it as .xlsx or CSV",
			"该文件实际上是网页或 XML；请用表格软件打开，再另存为 .xlsx 或 CSV")
	}
	return readText(data, stated)
}

func refuse(en, zh string, args ...any) error {
	return refusal.New(refusal.Invalid, en, zh, args...).At("file")
}

// remark matches the start of what stands below a table: a total, a signature, a comment.
var remark = regexp.MustCompile(`(?i)^(#|(grand |sub)?total\b|合计|总计|小计|共\s*\d|[^:]+:)`)

// interpret reads the records below the header.
func interpret(records []record) (read Roster, err error) {
	h, err := findHeader(records)
	if err != nil {
		return read, err
	}
	if !h.has(number) && !h.has(user) {
		read.Notes = append(read.Notes, phrase.New("no column is headed Student number, so the names will be the user names", "没有“学号”这一列，因此将以姓名作为用户名"))
	}
	if !h.hasName() {
		read.Notes = append(read.Notes, phrase.New("no column is headed Name, so no names are read", "没有“姓名”这一列，因此不会导入姓名"))
	}
	for _, r := range records[h.index+1:] {
		row := h.rowOf(r)
		filled := slices.DeleteFunc(tidyAll(r.cells), func(cell string) bool { return cell == "" })
		switch {
		case len(filled) == 0, slices.Equal(tidyAll(r.cells), tidyAll(records[h.index].cells)): // A list made for printing repeats its header.
		case row.Number+row.FullName+row.User == "" && len(filled) == 1 && digits.MatchString(filled[0]): // A form's spare rows are numbered.
		case row.Number+row.FullName+row.User == "", remark.MatchString(filled[0]) && (len(filled) == 1 || !row.hasPlainNumber()):
			read.Notes = append(read.Notes, phrase.New("row %d names no student, and is left out: %s", "第 %d 行不是学生，已略过：%s",
				r.line, value.Abbreviate(strings.Join(filled, " "))))
		default:
			read.Rows = append(read.Rows, h.checked(row, r))
		}
		if len(read.Rows) > MaxRows {
			return Roster{}, TooLong()
		}
	}
	if len(read.Rows) == 0 {
		return Roster{}, refuse("there are no students below the headings in row %d", "第 %d 行的表头下面没有学生", records[h.index].line)
	}
	return read, nil
}

func (r Row) hasPlainNumber() bool { return digits.MatchString(r.Number) && r.FullName != "" }

// TooLong refuses more than MaxRows.
func TooLong() error {
	return refusal.New(refusal.TooLarge, "a roster may have %d rows; split it into classes", "名单最多 %d 行；请拆分为多个班级", MaxRows).At("file")
}
