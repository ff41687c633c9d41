package sheet_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"pgregory.net/rapid"

	"github.com/duipai-oj/duipai/server/internal/classroom/sheet"
)

func csvOf(t rapid.TB, cells ...any) string {
	var file strings.Builder
	if err := (sheet.Table{Headings: []string{"姓名"}, Rows: [][]any{cells}}).WriteCSV(&file); err != nil {
		t.Fatalf("%v", err)
	}
	row, ok := strings.CutPrefix(file.String(), "\ufeff姓名\r\n")
	if !ok {
		t.Fatalf("the file starts %q", file.String())
	}
	return strings.TrimSuffix(row, "\r\n")
}

func TestCSVKeepsTextText(t *testing.T) {
	for cell, want := range map[any]string{
		"张三": "张三", "20240001": "20240001", 87.5: "87.5", nil: "",
		"007": `"=""007"""`, "202400010001": `"=""202400010001"""`, "1-2": `"=""1-2"""`, "1E5": `"=""1E5"""`, "Mar 1": `"=""Mar 1"""`, "True": `"=""True"""`,
		"=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@SUM(A1)": "'@SUM(A1)", "a;=1+1": "a;'=1+1", `1"&A1&"`: `"1""&A1&"""`,
	} {
		if got := csvOf(t, cell); got != want {
			t.Errorf("%v is written %s, want %s", cell, got, want)
		}
	}
}

func TestNoTextBecomesAFormula(t *testing.T) {
	formula, literal := regexp.MustCompile(`^\s*[=+\-@]`), regexp.MustCompile(`^="[^"]*"$`)
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(`[=+\-@;,"01a( \t]{1,8}`).Draw(t, "text")
		for _, separator := range ",;" {
			reader := csv.NewReader(strings.NewReader(csvOf(t, "first", text)))
			reader.Comma, reader.LazyQuotes = separator, true
			cells, err := reader.Read()
			if err != nil {
				t.Fatal(err)
			}
			for _, cell := range cells {
				if formula.MatchString(cell) && !literal.MatchString(cell) {
					t.Fatalf("split at %q, it has the cell %q", separator, cell)
				}
			}
		}
	})
}

func TestAWorkbookHasTextAndNumbersAlone(t *testing.T) {
	row := []any{"007", "=1+1", "<b>&张三", nil, 87.5}
	var file bytes.Buffer
	if err := (sheet.Table{Name: "成绩", Headings: []string{"=A", "B", "C", "D", "E"}, Rows: [][]any{row}, Frozen: 2}).WriteXLSX(&file); err != nil {
		t.Fatal(err)
	}
	book, err := excelize.OpenReader(&file)
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range row {
		cell := fmt.Sprintf("%c2", 'A'+i)
		shown, _ := book.GetCellValue("成绩", cell)
		formula, _ := book.GetCellFormula("成绩", cell)
		kind, _ := book.GetCellType("成绩", cell)
		_, isText := want.(string)
		if (want != nil && shown != fmt.Sprint(want)) || (want == nil && shown != "") || formula != "" || isText != (kind == excelize.CellTypeInlineString) {
			t.Errorf("%s shows %q, with the type %v and the formula %q; want %v", cell, shown, kind, formula, want)
		}
	}
}
