package roster_test

import (
	"archive/zip"
	"bytes"
	"io"
	"runtime"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

// workbookWith is a roster of one student, with more XML at the end of that row and below it.
func workbookWith(right, below string) string {
	book := excelize.NewFile()
	must(0, book.SetSheetRow("Sheet1", "A1", &[]any{"ID", "Name"}))
	must(0, book.SetSheetRow("Sheet1", "A2", &[]any{1, "A"}))
	saved := must(book.WriteToBuffer()).Bytes()
	var changed bytes.Buffer
	w := zip.NewWriter(&changed)
	for _, f := range must(zip.NewReader(bytes.NewReader(saved), int64(len(saved)))).File {
		part := string(must(io.ReadAll(must(f.Open()))))
		must(io.WriteString(must(w.Create(f.Name)), strings.Replace(part, "</row></sheetData>", right+"</row>"+below+"</sheetData>", 1)))
	}
	must(0, w.Close())
	return changed.String()
}

func TestEmptyCellsCostLittle(t *testing.T) {
	emptyRow := "<row>" + strings.Repeat("<c/>", 5000) + "</row>"
	lastRow := `<row><c><v>2</v></c><c t="inlineStr"><is><t>B</t></is></c><c/></row>`
	for _, c := range []struct{ name, file, want string }{
		{"a line of commas", "ID,Name\n1,A\n" + strings.Repeat(",", 4_000_000) + "\n2,\n", "1|A\nrow 4: the name is missing"},
		{"commas after a student", "ID,Name\n1,A" + strings.Repeat(",", 4_000_000), "1|A"},
		{"commas before a cell", "ID,Name\n1,A" + strings.Repeat(",", 4_000_000) + "x", "refused: row 2 is longer than 64 KiB"},
		{"empty rows", workbookWith("", strings.Repeat(emptyRow, 1000)+lastRow), "1|A\n2|B"},
		{"empty columns", workbookWith(strings.Repeat("<c/>", 5_000_000), lastRow), "1|A\n2|B"},
		{"empty values", workbookWith(strings.Repeat("<c><v></v></c>", 1_000_000), lastRow), "1|A\n2|B"},
		{"cells before a value", workbookWith(strings.Repeat("<c/>", 5_000_000)+"<c><v>1</v></c>", ""), "refused: this is not"},
		{"far cells", workbookWith("", strings.Repeat(`<row><c r="XFD3"><v>1</v></c></row>`, 4000)), "refused: the sheet Sheet1 spans"},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		got := outcome(c.file)
		runtime.ReadMemStats(&after)
		if !strings.HasPrefix(got, c.want) {
			t.Errorf("%s gives %.200q, want %q", c.name, got, c.want)
		}
		bytes, objects := after.TotalAlloc-before.TotalAlloc, after.Mallocs-before.Mallocs
		t.Logf("%s: %d MiB in %d objects", c.name, bytes>>20, objects)
		if objects > 100_000 || c.name != "far cells" && bytes > 64<<20 {
			t.Errorf("%s allocates too much", c.name)
		}
	}
}
