package trainer

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/duipai-oj/duipai/reference/sudoku"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

const maxPasteBytes = 16 << 10

// blanks are what people write for an empty cell. So is a dash, unless it draws a line.
const blanks = ".0_*?xXoO·•□。"

var (
	longRun = regexp.MustCompile(`[1-9` + blanks + `-]{81,}`)
	// label is what stands before a board on its first line, such as "Input: board =".
	label      = regexp.MustCompile(`^.*\pL.*[:=]`)
	lineBreaks = regexp.MustCompile(`\r\n?|[\n\x{85}\x{2028}\x{2029}]`)
	// nothing is an empty cell in a program's notation.
	nothing = regexp.MustCompile(`\b(null|None)\b|" ?"|' ?'`)
)

// readBoard takes 81 cells in a line, or rows of them among any separators, rules and lines of words.
func readBoard(text string) (sudoku.Board, *refusal.Error) {
	if len(text) > maxPasteBytes {
		return sudoku.Board{}, refusal.New(refusal.TooLarge, "this is more than the %d KiB that a board may take; paste one puzzle alone",
			"内容超过了 %d KiB 的上限；请只粘贴一道题", maxPasteBytes>>10)
	}
	// This makes full-width digits, odd spaces and an ellipsis plain.
	text = norm.NFKC.String(text)
	runs := slices.DeleteFunc(longRun.FindAllString(text, -1), func(run string) bool { return !hasDigit(run) || len([]rune(run)) != sudoku.Cells })
	if len(runs) > 1 {
		return sudoku.Board{}, refusal.New(refusal.Invalid, "this holds %d boards; paste one at a time", "这里有 %d 个盘面；请一次只粘贴一个", len(runs))
	}
	if len(runs) == 1 {
		return boardOf([]rune(runs[0])), nil
	}
	lines := linesWithoutWords(text)
	marked := rowsOf(lines, markedCells)
	for _, rows := range [][][]rune{marked, rowsOf(lines, dashedCells), rowsOf(lines, fields), spacedRows(lines)} {
		if cells := slices.Concat(rows...); len(cells) == sudoku.Cells && unevenRow(rows) < 0 {
			return boardOf(cells), nil
		}
	}
	if i := unevenRow(marked); i >= 0 {
		return sudoku.Board{}, refusal.New(refusal.Invalid, "row %d must have 9 cells, but has %d; write each empty cell as `.` or `0`",
			"第 %d 行有 %d 格，但每行必须有 9 格；空白格请写成 `.` 或 `0`", i+1, len(marked[i]))
	}
	return sudoku.Board{}, refusal.New(refusal.Invalid,
		"a board has 81 cells, but this has %d outside lines of words; write the digits row by row, with `.` or `0` for an empty cell",
		"盘面必须有 81 格，但这里只读到 %d 格（含有文字的行不计）；请逐行写出数字，空白格写成 `.` 或 `0`", len(slices.Concat(marked...)))
}

func isDigit(r rune) bool       { return '1' <= r && r <= '9' }
func isCell(r rune) bool        { return isDigit(r) || strings.ContainsRune(blanks, r) }
func isCellOrDash(r rune) bool  { return isCell(r) || unicode.Is(unicode.Dash, r) }
func hasDigit(text string) bool { return strings.ContainsFunc(text, isDigit) }

func boardOf(cells []rune) (b sudoku.Board) {
	for i, r := range cells {
		if isDigit(r) {
			b[i] = uint8(r - '0')
		}
	}
	return b
}

func linesWithoutWords(text string) (lines []string) {
	for _, line := range lineBreaks.Split(nothing.ReplaceAllString(text, "."), -1) {
		line = string(keep(label.ReplaceAllString(line, ""), func(r rune) bool { return !unicode.Is(unicode.Cf, r) }))
		if !strings.ContainsFunc(line, func(r rune) bool { return unicode.IsLetter(r) && !isCell(r) }) {
			lines = append(lines, line)
		}
	}
	return lines
}

func keep(line string, wanted func(rune) bool) []rune {
	return slices.DeleteFunc([]rune(line), func(r rune) bool { return !wanted(r) })
}

func rowsOf(lines []string, cellsOf func(line string) []rune) (rows [][]rune) {
	for _, line := range lines {
		if cells := cellsOf(line); len(cells) > 0 {
			rows = append(rows, cells)
		}
	}
	return rows
}

// unevenRow finds a wrong length among nine rows, where a short and a long one could hide each other. It is -1 if there is none.
func unevenRow(rows [][]rune) int {
	if len(rows) != sudoku.Side {
		return -1
	}
	return slices.IndexFunc(rows, func(row []rune) bool { return len(row) != sudoku.Side })
}

// markedCells passes over a rule, whose corners may be dots or stars.
func markedCells(line string) []rune {
	if strings.Contains(line, "--") && !hasDigit(line) {
		return nil
	}
	return keep(line, isCell)
}

// dashedCells takes dashes for empty cells, and for a rule if they are not nine.
func dashedCells(line string) []rune {
	if cells := keep(line, isCellOrDash); hasDigit(line) || len(cells) == sudoku.Side {
		return cells
	}
	return nil
}

// fields reads a row of a spreadsheet or a table, in which an empty cell holds nothing at all.
func fields(line string) (cells []rune) {
	parts := strings.Split(strings.NewReplacer("\t", ",", ";", ",", "|", ",", "│", ",", "┃", ",", "║", ",").Replace(line), ",")
	// A separator may close the row, and then one may open it too.
	if n := len(parts); n > sudoku.Side && len(keep(parts[n-1], isCell)) == 0 {
		parts = parts[:n-1]
	}
	if len(parts) > sudoku.Side && len(keep(parts[0], isCell)) == 0 {
		parts = parts[1:]
	}
	for _, part := range parts {
		held := keep(part, isCellOrDash)
		if len(held) > 1 || len(parts) != sudoku.Side {
			return nil
		}
		cells = append(cells, append(held, '.')[0])
	}
	return cells
}

// spacedRows reads lines in which a space is an empty cell, and those at the end may be missing.
func spacedRows(lines []string) (rows [][]rune) {
	for _, line := range strings.Split(strings.Trim(strings.Join(lines, "\n"), "\n"), "\n") {
		if len(line) > sudoku.Side || strings.Trim(line, " 123456789") != "" {
			return nil
		}
		rows = append(rows, []rune(line+strings.Repeat(" ", sudoku.Side-len(line))))
	}
	return rows
}
