package trainer

import (
	"github.com/duipai-oj/duipai/reference/sudoku"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// fewestClues is the least with which a puzzle can have one solution.
const fewestClues = 17

// Puzzle is a board with empty cells and exactly one solution.
type Puzzle struct {
	Clues sudoku.Board
	// Grade is from 1 to sudoku.TopGrade, or 0 when the five techniques are not enough.
	Grade    int
	solution sudoku.Board
}

func newPuzzle(clues sudoku.Board) (Puzzle, error) {
	refuse := func(en, zh string, args ...any) (Puzzle, error) {
		return Puzzle{}, refusal.New(refusal.Invalid, en, zh, args...).At("puzzle")
	}
	if err := refuseRepeat(clues, "puzzle"); err != nil {
		return Puzzle{}, err
	}
	solution, count := clues.Solve(2)
	switch {
	case count == 0:
		return refuse("this puzzle has no solution, though no digit repeats; look for a digit that is mistyped or in the wrong cell",
			"这道题虽然没有重复的数字，但是无解；请检查是否有数字抄错或放错了位置")
	case count > 1 && clues.Filled() < fewestClues:
		return refuse("this puzzle has more than one solution: a puzzle needs at least %d clues, and it has %d",
			"这道题不止一个解：数独至少需要 %d 个已知数，而它只有 %d 个", fewestClues, clues.Filled())
	case count > 1:
		return refuse("this puzzle has more than one solution; look for a clue that was left out", "这道题不止一个解；请检查是否漏掉了已知数")
	case clues == solution:
		return refuse("this board is already solved; write the cells to fill as `.` or `0`", "这个盘面已经填满了；请把要填的格子写成 `.` 或 `0`")
	}
	return Puzzle{Clues: clues, Grade: clues.Grade(), solution: solution}, nil
}

func refuseRepeat(b sudoku.Board, field string) error {
	unit, digit, found := b.Repeat()
	if !found {
		return nil
	}
	return refusal.New(refusal.Invalid, "there is more than one %d in %s, so the board has no solution", "%[2]s里有不止一个 %[1]d，所以这个盘面无解",
		digit, unitName(unit)).At(field)
}

func readPuzzle(text string) (Puzzle, error) {
	clues, refused := readBoard(text)
	if refused != nil {
		return Puzzle{}, refused.At("puzzle")
	}
	return newPuzzle(clues)
}

// readGrid reads a puzzle, and a grid that keeps its clues.
func readGrid(puzzleText, gridText string) (Puzzle, sudoku.Board, error) {
	puzzle, err := readPuzzle(puzzleText)
	if err != nil {
		return Puzzle{}, sudoku.Board{}, err
	}
	grid, refused := readBoard(gridText)
	if refused != nil {
		return Puzzle{}, grid, refused.At("grid")
	}
	for cell, clue := range puzzle.Clues {
		if clue != 0 && grid[cell] != clue {
			return Puzzle{}, grid, refusal.New(refusal.Invalid, "the grid must keep the puzzle's %d in %s", "盘面必须保留题目在%[2]s给出的 %[1]d",
				clue, cellName(cell)).At("grid")
		}
	}
	return puzzle, grid, nil
}
