package roster

import (
	"bytes"
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

const (
	maxUnpackedBytes = 32 << 20
	maxCells         = 1_000_000
	// exactBelow is where a spreadsheet starts to drop the last digits of a number.
	exactBelow = 1e15
)

// readWorkbook takes the sheet that was open when it was saved or, if that is no roster, the first that is.
func readWorkbook(data []byte) (Roster, error) {
	// With the two limits equal, nothing is unpacked to disk.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnpackedBytes, UnzipXMLSizeLimit: maxUnpackedBytes})
	if err != nil {
		return Roster{}, unreadableWorkbook()
	}
	defer func() { _ = book.Close() }()
	if book.SheetCount == 0 {
		return Roster{}, unreadableWorkbook()
	}
	if err := slimSheets(book); err != nil {
		return Roster{}, err
	}
	var chosen []record
	var notes []phrase.Text
	active := book.GetSheetName(book.GetActiveSheetIndex())
	for i, name := range append([]string{active}, book.GetSheetList()...) {
		if visible, _ := book.GetSheetVisible(name); !visible || (i > 0 && name == active) {
			continue
		}
		most := maxRecords + 1
		if chosen != nil {
			most = headerDepth + 1 // Enough to tell whether it is another roster.
		}
		records, err := readSheet(book, name, most)
		switch _, refused := refusal.As(err); {
		case err != nil && !refused:
			return Roster{}, unreadableWorkbook()
		case len(bestHeader(records).at) == 0:
		case chosen != nil:
			notes = append(notes, phrase.New("the sheet %s is left out; to import it, save the workbook with that sheet open",
				"已略过工作表“%s”；如需导入，请切换到该工作表后再保存", name))
		case err != nil:
			return Roster{}, err
		case len(records) > maxRecords:
			return Roster{}, TooLong()
		default:
			chosen = records
		}
	}
	read, err := interpret(chosen)
	read.Notes = append(read.Notes, notes...)
	return read, err
}

func unreadableWorkbook() error {
	return refuse("this is not an .xlsx workbook, or it is damaged, or it unpacks to more than %d MiB; save the list as .xlsx or CSV",
		"该文件不是 .xlsx 工作簿，或已损坏，或解压后超过 %d MiB；请把名单另存为 .xlsx 或 CSV", maxUnpackedBytes>>20)
}

// readSheet returns the first records that are not empty. It reads each cell both as it is shown and as it is stored.
func readSheet(book *excelize.File, name string, most int) (records []record, err error) {
	shown, shownErr := book.Rows(name)
	stored, storedErr := book.Rows(name)
	if err := errors.Join(shownErr, storedErr); err != nil {
		return nil, err
	}
	defer func() { _, _ = shown.Close(), stored.Close() }()
	spanned := 0
	for line := 1; len(records) < most && line <= excelize.TotalRows && shown.Next() && stored.Next(); line++ {
		texts, shownErr := shown.Columns()
		values, storedErr := stored.Columns(excelize.Options{RawCellValue: true})
		if err := errors.Join(shownErr, storedErr); err != nil {
			return nil, err
		}
		spanned += len(texts)
		if spanned > maxCells {
			return records, refuse("the sheet %s spans more than %d cells; delete the columns far to the right, or save it as CSV",
				"工作表“%s”的范围超过了 %d 个单元格；请删除最右侧的多余列，或另存为 CSV", name, maxCells)
		}
		if strings.TrimSpace(strings.Join(texts, "")) == "" {
			continue
		}
		// Every row gets one width, since a note beside the table shifts no cell, as a stray separator does in CSV.
		cells := make([]string, maxColumns)
		for i := range min(len(texts), len(values), maxColumns) {
			cells[i] = cellText(texts[i], values[i], func() bool { return isNumber(book, name, i+1, line) })
		}
		records = append(records, record{line: line, cells: cells})
	}
	return records, errors.Join(shown.Error(), stored.Error())
}

func isNumber(book *excelize.File, sheet string, column, line int) bool {
	cell, _ := excelize.CoordinatesToCellName(column, line) // Both were read from the sheet.
	kind, _ := book.GetCellType(sheet, cell)
	return kind == excelize.CellTypeNumber || kind == excelize.CellTypeUnset
}

var numeral = regexp.MustCompile(`^[\d.,]+(?:[eE][+-]?\d+)?$`)

// cellText keeps the zeros that a format such as 000000 shows, and the digits that one such as 2.02E+11 hides.
func cellText(shown, stored string, isNumber func() bool) string {
	amount, err := strconv.ParseFloat(stored, 64)
	switch {
	case err != nil, amount != math.Trunc(amount), !numeral.MatchString(strings.TrimSpace(shown)):
		return shown
	case digits.MatchString(shown) && amount < exactBelow, !isNumber():
		return shown
	case amount >= exactBelow:
		return strconv.FormatFloat(amount, 'E', -1, 64) // Row.Clean refuses it by this form.
	}
	return strconv.FormatFloat(amount, 'f', 0, 64)
}
