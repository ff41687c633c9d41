package roster_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/duipai-oj/duipai/server/internal/classroom/roster"
	"github.com/duipai-oj/duipai/server/internal/classroom/sheet"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// outcome is each row as number|name|section|user, or its line with its fault, and then the notes.
func outcome(file string) string {
	read, err := roster.Read(strings.NewReader(file), "")
	if refused, ok := refusal.As(err); ok {
		return "refused: " + refused.Text.En
	}
	var lines []string
	for _, row := range must(read, err).Rows {
		switch clean, err := row.Clean(); {
		case !row.Fault.IsZero():
			lines = append(lines, fmt.Sprintf("row %d: %s", row.Line, row.Fault.En))
		case err != nil:
			lines = append(lines, fmt.Sprintf("row %d: %s", row.Line, err))
		default:
			lines = append(lines, strings.TrimRight(strings.Join([]string{clean.Number, clean.FullName, clean.Section, clean.User}, "|"), "|"))
		}
	}
	for _, note := range read.Notes {
		lines = append(lines, note.En)
	}
	return strings.Join(lines, "\n")
}

func in(e encoding.Encoding, text string) string { return must(e.NewEncoder().String(text)) }

func TestOrdinaryFilesReadAlike(t *testing.T) {
	const clean, want = "学号,姓名\n007,张三\n20240002,李玥\n", "007|张三\n20240002|李玥"
	for name, file := range map[string]string{
		"plain":                  clean,
		"a mark and CRLF":        "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR alone":               strings.ReplaceAll(clean, "\n", "\r"),
		"GBK":                    in(simplifiedchinese.GBK, clean),
		"Excel's Unicode text":   in(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), strings.ReplaceAll(clean, ",", "\t")),
		"UTF-16LE with no mark":  in(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), clean),
		"UTF-16BE with no mark":  in(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), clean),
		"semicolons":             "sep=;\n" + strings.ReplaceAll(clean, ",", ";"),
		"full-width":             "学号，姓名\n００７，张三\n２０２４０００２，李玥",
		"a title and empty rows": "Student\n名单 \"2024\", 一班\n\n,\n学号,姓名\n\n007,张三\n , \n20240002,李玥\n,\n",
		"English, reordered":     "No., Full Name, E-mail, Student ID\n1, 张三, a@b, 007\n2, \"李玥\", , 20240002\n3,,,\n",
		"glosses":                "ID,*姓 名（必填）,Student number / 学号\n1,张三,007\n2,李玥,20240002\n",
		"two name columns":       "ID number,First name,Last name\n007,三,张\n20240002,玥,李\n",
		"guarded numbers":        "学号,姓名\n=\"007\",张三\n'20240002,李玥\n",
		"formatted numbers":      "学号,姓名\n007.0,张三\u00a0\n\"20,240,002\",\u200b李玥\n",
		"a header on each page":  "学号,姓名\n007,张三\n学号,姓名\n20240002,李玥\n",
		"a note of two lines":    "学号,姓名,备注\n007,张三,\"一\n二\"\n20240002,李玥,5\" tall\n",
	} {
		if got := outcome(file); got != want {
			t.Errorf("%s gives %q", name, got)
		}
	}
	if got := outcome(in(charmap.Windows1252, "ID;Name\n1;Jörg Müller\n2;José\n")); got != "1|Jörg Müller\n2|José" {
		t.Errorf("Windows-1252 gives %q", got)
	}
}

func TestWhatCannotBeReadIsNamed(t *testing.T) {
	for _, c := range []struct{ file, want string }{
		{"学号,姓名\n1,甲\n,乙\n", "row 3: the student number is missing"},
		{"学号,姓名\n\n\n1,\n", "row 4: the name is missing"},
		{"学号,姓名\n2.02401E+11,甲\n", "row 2: a spreadsheet has rounded"},
		{"ID,Name\n1,Lee, Mei\n", "row 2: it has more cells"},
		{"ID,Name\n1,M\ufffdller\n", "row 2: \"M\ufffdller\" holds a character"},
		{"ID,Name\n1," + strings.Repeat("n", 101), "is longer than 100"},
		{"学号,姓名\n1,甲\n合计：1 人,\n", "1|甲\nrow 3 names no student"},
		{"ID,Called\n1,A\n", "1\nno column is headed Name"},
		{"Matrikel,Name\n1,A\n", "|A\nno column is headed Student number"},
		{"ID,Name,Note\n1,A,\"open\n2,B,\n", "refused: row 2 has a double quote"},
		{"学号,姓名,学号,姓名\n1,甲,2,乙\n", "refused: row 1 has the heading"},
		{"1,甲\n2,乙\n", "refused: no row of headings"},
		{"学号,姓名\n", "refused: there are no students"},
		{"\ufeff\r\n", "refused: the file is empty"},
		{"\xd0\xcf\x11\xe0rest", "old .xls"},
		{"<html><table>", "web page"},
		{"PK\x03\x04cut", "not an .xlsx"},
		{"\x89PNG\x00\x00\x00\x00", "neither CSV"},
		{"ID\n" + strings.Repeat("1\n", roster.MaxRows+1), "may have 2000 rows"},
		{strings.Repeat("x", roster.MaxBytes+1), "larger than the 4 MiB"},
	} {
		if got := outcome(c.file); !strings.Contains(got, c.want) {
			t.Errorf("%.40q gives %.200q, want %q", c.file, got, c.want)
		}
	}
}

func TestAWorkbookKeepsNumbersAsTheyWereMeant(t *testing.T) {
	book := excelize.NewFile()
	check := func(err error) { must(0, err) }
	check(book.SetCellStr("Sheet1", "A1", "How to fill this in"))
	for _, name := range []string{"一班", "二班"} {
		must(book.NewSheet(name))
		check(book.SetSheetRow(name, "B1", &[]any{"2024 级名单"}))
		check(book.SetSheetRow(name, "B3", &[]any{"学号", "姓名"}))
	}
	for i, c := range []struct {
		number any
		format string
	}{
		{"007", "@"}, {42, "000000"}, {202400010001, ""}, {202400010002, "0.00E+00"}, {2024003, "#,##0.00"}, {5, `"S"000`},
		{"110101200001010019", ""}, {1.10101200001010e17, ""},
	} {
		cell := fmt.Sprint("B", 5+i)
		check(book.SetSheetRow("一班", cell, &[]any{c.number, "甲", "a note beside the table"}))
		if c.format != "" {
			check(book.SetCellStyle("一班", cell, cell, must(book.NewStyle(&excelize.Style{CustomNumFmt: &c.format}))))
		}
	}
	got := strings.Split(outcome(must(book.WriteToBuffer()).String()), "\n")
	want := []string{
		"007|甲", "000042|甲", "202400010001|甲", "202400010002|甲", "2024003|甲", "S005|甲", "110101200001010019|甲",
		"row 12: a spreadsheet has rounded", "the sheet 二班 is left out",
	}
	if !slices.EqualFunc(got, want, strings.HasPrefix) {
		t.Errorf("got %q", got)
	}
}

func TestAnyWayOfSavingGivesTheSameStudents(t *testing.T) {
	encodings := []encoding.Encoding{unicode.UTF8, unicode.UTF8BOM, simplifiedchinese.GBK, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)}
	rapid.Check(t, func(t *rapid.T) {
		table := sheet.Table{Name: "Grades", Headings: []string{"学号", "姓名"}}
		records, want := [][]string{{"名单"}, table.Headings}, []string{}
		for range rapid.IntRange(1, 6).Draw(t, "students") {
			number := rapid.StringMatching(`[0-9]{1,18}`).Draw(t, "number")
			name := rapid.StringMatching(`[张李王][玥三伟]{1,2}|[=@+]?[A-Z][a-z]{1,4}([,;"] [A-Z]é)?`).Draw(t, "name")
			records, want, table.Rows = append(records, []string{number, name}), append(want, number+"|"+name), append(table.Rows, []any{number, name})
		}
		var saved, exported, workbook bytes.Buffer
		w := csv.NewWriter(&saved)
		w.Comma, w.UseCRLF = rapid.SampledFrom([]rune(",;\t")).Draw(t, "separator"), rapid.Bool().Draw(t, "crlf")
		must(0, w.WriteAll(records))
		must(0, table.WriteCSV(&exported))
		must(0, table.WriteXLSX(&workbook))
		for _, file := range []string{in(rapid.SampledFrom(encodings).Draw(t, "encoding"), saved.String()), exported.String(), workbook.String()} {
			if got := outcome(file); got != strings.Join(want, "\n") {
				t.Fatalf("%.300q gives %q, want %q", file, got, want)
			}
		}
	})
}
