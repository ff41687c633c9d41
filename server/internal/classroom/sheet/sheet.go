// Package sheet writes tables that a spreadsheet opens as they were meant: text stays text, and keeps its zeros.
package sheet

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"strconv"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/width"
)

// Table is a row of headings, and rows whose cells are each a string, a float64, or nil for an empty one.
type Table struct {
	// Name is that of the workbook's one sheet, and so must not come from a user.
	Name     string
	Headings []string
	Rows     [][]any
	// Frozen is how many columns stay in sight.
	Frozen int
}

var (
	// formula also matches after a semicolon, where Excel starts a new cell in much of Europe, whatever the quotes say.
	formula = regexp.MustCompile(`(^|[;\t\r\n])([\s"]*[=+\-@＝＋－＠])`)
	// convertible matches what Excel might take for a number, a date or a truth value. It has nothing that could end a quotation.
	convertible = regexp.MustCompile(`(?i)^(?:[\d(.$][\w .,:/%()年月日-]*|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ ./-]?\d+|true|false)$`)
	// smallNumber is shown as it is written even when it is taken for a number.
	smallNumber = regexp.MustCompile(`^[1-9]\d{0,10}$`)
)

// asText guards a cell of CSV, which has no types. Only ="007" shows in Excel as exactly 007.
func asText(text string) string {
	if convertible.MatchString(text) && !smallNumber.MatchString(text) {
		return `="` + text + `"`
	}
	return formula.ReplaceAllString(text, "$1'$2")
}

// WriteCSV writes UTF-8 with a byte order mark, without which Excel takes it for the local encoding.
func (t Table) WriteCSV(w io.Writer) error {
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	var records [][]string
	for _, row := range t.withHeadings() {
		cells := make([]string, len(row))
		for i, cell := range row {
			switch cell := cell.(type) {
			case string:
				cells[i] = asText(cell)
			case float64:
				cells[i] = strconv.FormatFloat(cell, 'f', -1, 64)
			}
		}
		records = append(records, cells)
	}
	writer := csv.NewWriter(w)
	writer.UseCRLF = true
	return writer.WriteAll(records)
}

func (t Table) withHeadings() [][]any {
	headings := make([]any, len(t.Headings))
	for i, heading := range t.Headings {
		headings[i] = heading
	}
	return append([][]any{headings}, t.Rows...)
}

// textFormat is Excel's "@", under which a cell stays text even when it is edited.
const textFormat = 49

// WriteXLSX writes a workbook that has no formula.
func (t Table) WriteXLSX(w io.Writer) error {
	book := excelize.NewFile()
	defer func() { _ = book.Close() }()
	text, textErr := book.NewStyle(&excelize.Style{NumFmt: textFormat})
	heading, headingErr := book.NewStyle(&excelize.Style{
		NumFmt: textFormat, Font: &excelize.Font{Bold: true}, Alignment: &excelize.Alignment{WrapText: true, Vertical: "top"},
	})
	renameErr := book.SetSheetName(book.GetSheetName(0), t.Name)
	stream, err := book.NewStreamWriter(t.Name)
	if err := errors.Join(textErr, headingErr, renameErr, err); err != nil {
		return err
	}
	if err := t.layOut(stream); err != nil {
		return err
	}
	for y, row := range t.withHeadings() {
		cells := make([]any, len(row))
		for x, cell := range row {
			cells[x] = cell
			if _, isText := cell.(string); y == 0 {
				cells[x] = excelize.Cell{StyleID: heading, Value: cell}
			} else if isText {
				cells[x] = excelize.Cell{StyleID: text, Value: cell}
			}
		}
		if err := stream.SetRow("A"+strconv.Itoa(y+1), cells); err != nil {
			return err
		}
	}
	if err := stream.Flush(); err != nil {
		return err
	}
	return book.Write(w)
}

func (t Table) layOut(stream *excelize.StreamWriter) error {
	const narrowest, widest = 14, 40
	corner, err := excelize.CoordinatesToCellName(t.Frozen+1, 2)
	if err == nil {
		err = stream.SetPanes(&excelize.Panes{Freeze: true, XSplit: t.Frozen, YSplit: 1, TopLeftCell: corner, ActivePane: "bottomRight"})
	}
	for x := 0; err == nil && x < len(t.Headings); x++ {
		needed := narrowest
		for _, row := range t.Rows {
			text, _ := row[x].(string)
			needed = max(needed, shownWidth(text))
		}
		err = stream.SetColWidth(x+1, x+1, float64(min(needed, widest)+2))
	}
	return err
}

func shownWidth(text string) (columns int) {
	for _, r := range text {
		if columns++; width.LookupRune(r).Kind() == width.EastAsianWide {
			columns++
		}
	}
	return columns
}
