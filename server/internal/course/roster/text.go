package roster

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxColumns and maxRecords bound the work on a file that is no roster.
const (
	maxColumns = 256
	maxRecords = 2 * MaxRows
)

func readText(data []byte) (Roster, error) {
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(encodingOf(data).NewDecoder()), data) // These decoders replace what they cannot read.
	if bytes.IndexByte(decoded, 0) >= 0 || bytes.HasPrefix(decoded, []byte("%PDF")) {
		return Roster{}, refuse("this is neither CSV nor .xlsx; save the list as one of those", "该文件既不是 CSV 也不是 .xlsx；请另存为其中一种格式")
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x1a", "").Replace(string(decoded))
	separator, most := ',', 0
	for _, candidate := range ",;\t，；|" {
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

// encodingOf is for a file with no byte order mark. Windows saves "ANSI", which is GBK in China and Windows-1252 in the West.
func encodingOf(data []byte) encoding.Encoding {
	if zero := bytes.IndexByte(data, 0); zero >= 0 {
		// In UTF-16 a line's end has a zero byte, on the side that tells the order.
		if at := bytes.Index(data, []byte("\n\x00")); at%2 == 0 {
			return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
		} else if at = bytes.Index(data, []byte("\x00\n")); at%2 == 0 {
			return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
		}
	}
	if utf8.Valid(data) {
		return unicode.UTF8
	}
	// Müller is valid GBK too, but there nearly every high byte is followed by another.
	paired := 0
	for i := 0; i+1 < len(data); i++ {
		if data[i] < utf8.RuneSelf {
			continue
		}
		if i++; data[i] < utf8.RuneSelf {
			paired--
		} else {
			paired++
		}
	}
	if paired > 0 {
		return simplifiedchinese.GB18030
	}
	return charmap.Windows1252
}

// split returns the first records that are not empty.
func split(text string, separator rune, lenient bool, most int) (records []record, err error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, lenient, separator != '\t'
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
			records = append(records, record{line: line, cells: cells[:min(len(cells), maxColumns)]})
		}
	}
	return records, nil
}
