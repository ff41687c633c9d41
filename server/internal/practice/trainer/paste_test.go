package trainer

import (
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/width"
)

// Its first row is empty and its second starts with blanks, which readers that trim get wrong.
const clues = "..........5..9...2..5.4....2....7..16.....587.431.6.....89.1......67.8......5437."

// layOut writes each row with a format whose nine # stand for its cells.
func layOut(format, blank, between string) string {
	var rows []string
	for row := range 9 {
		line := format
		for _, cell := range clues[9*row : 9*row+9] {
			line = strings.Replace(line, "#", strings.ReplaceAll(string(cell), ".", blank), 1)
		}
		rows = append(rows, line)
	}
	return strings.Join(rows, between)
}

func joined(separator string) string { return strings.Repeat("#"+separator, 8) + "#" }

func ruled(rule, rows string) string {
	return regexp.MustCompile(`(.*\n){3}`).ReplaceAllString(rows+"\n", rule+"\n$0") + rule
}

func TestPastedForms(t *testing.T) {
	plain, quoted := joined(""), `["`+joined(`","`)+`"]`
	forms := map[string]string{
		"quoted":          `board = "` + clues + `"`,
		"with a rating":   clues + " # 7.2 stars",
		"a link":          "http://127.0.0.1:8080/sudoku/puzzles/" + layOut(plain, "0", ""),
		"Windows":         "\ufeff" + layOut(plain, ".", "\r\n") + "\r\n\r\n",
		"a title":         "Grid 01\n" + layOut(plain, "0", "\n") + "\nfrom page 12",
		"rows by spaces":  layOut(plain, ".", " "),
		"rows by slashes": layOut(plain, ".", "/"),
		"named rows":      layOut("row a: "+plain, ".", "\n"),
		"rules":           ruled("+-------+-------+-------+", layOut("| # # # | # # # | # # # |", ".", "\n")),
		"dotted rules":    ruled(".-------.-------.-------.", layOut("| # # # | # # # | # # # |", "0", "\n")),
		"rules and dash":  ruled("------+-------+------", layOut("# # # | # # # | # # #", "-", "\n")),
		"box drawing":     ruled("├───┼───┼───┤", layOut("│###│###│###│", "·", "\n")),
		"an example":      "输入：board = \n[" + layOut(quoted, ".", "\n\u00a0\u00a0,") + "]\n输出：true",
		"numbers":         "[" + layOut("["+joined(", ")+"]", "0", ",\n ") + "]",
		"nulls":           "[" + layOut("["+joined(",")+"]", "null", ",") + "]",
		"empty strings":   "[" + layOut(quoted, "", ",") + "]",
		"a spreadsheet":   layOut(joined("\t"), "", "\r\n") + "\r\n",
		"commas":          layOut(joined(","), "", "\n"),
		"semicolons":      layOut(joined(";")+";", "", "\n"),
		"a table":         layOut("| "+joined(" | ")+" |", " ", "\n"),
		"spaces":          regexp.MustCompile(`(\d) +`+"\n").ReplaceAllString(layOut(plain, " ", "\n"), "$1\n"),
		"full width":      width.Widen.String(layOut(joined(" "), "0", "\n")),
		"an ellipsis":     strings.ReplaceAll(clues, "...", "…"),
		"invisible marks": layOut("\u200b"+plain, ".", "\n"),
	}
	for _, blank := range ".0_*?xX-" {
		forms["a line with "+string(blank)] = layOut(plain, string(blank), "")
		forms["rows with "+string(blank)] = layOut(plain, string(blank), "\n")
	}
	for name, text := range forms {
		if b, refused := readBoard(text); refused != nil || b.String() != clues {
			t.Errorf("%s gives %s (%v):\n%s", name, b, refused, text)
		}
	}
}

func TestPuzzlesAreRefusedWithTheirCause(t *testing.T) {
	proper := lessons[0].example
	puzzle, _ := readPuzzle(proper)
	rows := layOut(joined(""), ".", "\n")
	for text, want := range map[string]string{
		"":                                    "this has 0",
		"hello":                               "this has 0",
		"12345":                               "this has 5",
		clues[1:]:                             "this has 80",
		clues + "1":                           "this has 82",
		clues + "\n" + proper:                 "holds 2 boards",
		rows[1:] + ".":                        "row 1 must have 9 cells, but has 8",
		strings.Repeat(" ", 1<<14+1):          "16 KiB",
		"7" + proper[1:]:                      "more than one 7 in row 1",
		"4" + proper[1:]:                      "more than one 4 in row 1",
		"9" + proper[1:]:                      "more than one 9 in the top left box",
		"2" + proper[1:]:                      "no solution, though no digit repeats",
		strings.Repeat(".", 81):               "at least 17 clues, and it has 0",
		proper[:54] + strings.Repeat(".", 27): "more than one solution; look for a clue",
		puzzle.solution.String():              "already solved",
	} {
		if _, err := readPuzzle(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.90q gives %v, want %q", text, err, want)
		}
	}
}
