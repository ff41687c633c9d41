package roster

import (
	"bytes"
	"strings"

	"github.com/xuri/excelize/v2"
)

// slimSheets drops the empty cells that formatting leaves right of a table and below it. There may be millions,
// and the library takes as long over each as over a student's name.
// It fails on a row that is wider than any spreadsheet's.
func slimSheets(book *excelize.File) error {
	for path, part := range book.Pkg.Range {
		name, _ := path.(string)
		sheet, ok := part.([]byte)
		if !ok || !strings.HasPrefix(name, "xl/worksheets/") {
			continue
		}
		slim, err := slimSheet(sheet)
		if err != nil {
			return err
		}
		book.Pkg.Store(path, slim)
	}
	return nil
}

func slimSheet(sheet []byte) ([]byte, error) {
	const rowEnd = "</row>"
	var kept []byte
	for {
		before, after, found := bytes.Cut(sheet, []byte(rowEnd))
		start := bytes.LastIndex(before, []byte("<row"))
		if !found || start < 0 {
			return append(kept, sheet...), nil
		}
		kept = append(kept, before[:start]...)
		row := filledPart(before[start:])
		if bytes.Count(row, []byte("<c")) > excelize.MaxColumns {
			return nil, unreadableWorkbook()
		}
		if row != nil {
			kept = append(append(kept, row...), rowEnd...)
		}
		sheet = after
	}
}

// filledPart is a row up to its last value. It is nil for an empty row that states its number, since the rows after it do too.
func filledPart(row []byte) []byte {
	const cellEnd = "</c>"
	value := max(lastValueEnd(row), bytes.LastIndex(row, []byte("</is>")))
	if value >= 0 {
		return row[:value+bytes.Index(row[value:], []byte(cellEnd))+len(cellEnd)]
	}
	opening := row[:bytes.IndexByte(row, '>')+1]
	if bytes.Contains(opening, []byte(` r="`)) {
		return nil
	}
	return opening
}

// lastValueEnd passes over empty values, which formulas and some libraries leave.
func lastValueEnd(row []byte) int {
	for {
		end := bytes.LastIndex(row, []byte("</v>"))
		if end < 0 || !bytes.HasSuffix(row[:end], []byte("<v>")) {
			return end
		}
		row = row[:end]
	}
}
