package roster

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/charset"
	"github.com/duipai-oj/duipai/judge/phrase"
)

// These bound the work on a file that is no roster.
const (
	maxColumns   = 256
	maxRecords   = 2 * MaxRows
	maxLineBytes = 64 << 10
)

const separators = ",;\t，；|"

func readText(data []byte, stated charset.Encoding) (Roster, error) {
	text, from, err := charset.Decode(phrase.New("the file", "该文件"), data, stated)
	if err != nil && bytes.IndexByte(data, 0) >= 0 || bytes.HasPrefix(data, []byte("%PDF")) {
		return Roster{}, refuse("this is neither CSV nor .xlsx; save the list as one of those", "该文件既不是 CSV 也不是 .xlsx；请另存为其中一种格式")
	}
	if err != nil {
		return Roster{}, refuse("%s", "%s", phrase.Of(err))
	}
	text, err = withoutEmptyCells(strings.ReplaceAll(text, "\x1a", ""))
	if err != nil {
		return Roster{}, err
	}
	read, err := readCSV(text)
	read.Encoding = from
	return read, err
}

// withoutEmptyCells drops the cells that a spreadsheet saves for formatting alone, far to the right and below.
// Every line keeps its number.
func withoutEmptyCells(text string) (string, error) {
	var kept strings.Builder
	number := 0
	for line := range strings.SplitSeq(text, "\n") {
		number++
		filled := len(strings.TrimRight(line, separators+" "))
		if filled > maxLineBytes {
			return "", refuse("row %d is longer than %d KiB, so this is no roster", "第 %d 行超过了 %d KiB，该文件不像是名单",
				number, maxLineBytes>>10)
		}
		if filled > 0 {
			// A header's last columns may be unnamed, so some stay.
			kept.WriteString(strings.ToValidUTF8(line[:min(len(line), filled+maxColumns)], ""))
		}
		kept.WriteByte('\n')
	}
	return kept.String(), nil
}

func readCSV(text string) (Roster, error) {
	separator, most := ',', 0
	for _, candidate := range separators {
		top, _ := split(text, candidate, true, headerDepth+1)
		if named := len(bestHeader(top).at); named > most {
			separator, most = candidate, named
		}
	}
	records, err := split(text, separator, true, maxRecords+1)
	if len(records) > maxRecords {
		return Roster{}, TooLong()
	}
	// Leniency about quotes must not let one that is never closed swallow the students below it.
	spansLines := func(r record) bool { return strings.Contains(strings.Join(r.cells, ""), "\n") }
	if err == nil && slices.ContainsFunc(records, spansLines) {
		_, err = split(text, separator, false, maxRecords)
	}
	if broken, ok := errors.AsType[*csv.ParseError](err); ok {
		return Roster{}, refuse("row %d has a double quote that is not closed, or is out of place", "第 %d 行的双引号没有闭合，或位置不对", broken.StartLine)
	}
	return interpret(records)
}

// split returns the first records that are not empty.
func split(text string, separator rune, lenient bool, most int) (records []record, err error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, lenient, separator != '\t'
	reader.ReuseRecord = true
	for len(records) < most {
		cells, err := reader.Read()
		switch {
		case errors.Is(err, io.EOF):
			return records, nil
		case errors.Is(err, csv.ErrBareQuote): // It swallows nothing.
		case err != nil:
			return records, err
		case strings.TrimSpace(strings.Join(cells, "")) != "":
			line, _ := reader.FieldPos(0)
			records = append(records, record{line: line, cells: slices.Clone(cells[:min(len(cells), maxColumns)])})
		}
	}
	return records, nil
}
