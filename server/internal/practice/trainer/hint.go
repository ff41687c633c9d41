package trainer

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/reference/sudoku"
)

// Topic is what a hint is about: a technique, by the name of its lesson, or one of these.
type Topic string

// The topics that are no technique.
const (
	Mistake Topic = "mistake" // a digit of the grid is wrong
	Stuck   Topic = "stuck"   // none of the five techniques finds a digit
)

// Hint comes in three stages: Opening, Reasoning and Conclusion.
type Hint struct {
	Topic      Topic
	Opening    phrase.Text
	Reasoning  []Argument
	Conclusion phrase.Text
	// Placement has the digit 0 when its cell is to be emptied.
	sudoku.Placement
}

// Argument is a step of reasoning in words, with what to show on the board.
type Argument struct {
	Text phrase.Text
	// Units are where to look.
	Units []sudoku.Unit
	// Cells are what the step is about, and Digits are confined to them. Neither gives the placement away.
	Cells   []int
	Digits  []uint8
	Reasons []sudoku.Reason
}

func hintFor(grid, solution sudoku.Board) Hint {
	// Reasoning from a wrong digit would lead further astray.
	for cell, digit := range grid {
		if digit != 0 && digit != solution[cell] {
			box := sudoku.Box.Of(cell)
			return Hint{
				Topic:      Mistake,
				Opening:    phrase.New("One of your digits is wrong. Find it before you go on.", "你填的数字里有错误，先把它找出来再继续。"),
				Reasoning:  []Argument{{Text: phrase.New("There is a wrong digit in %s.", "%s里有一个数字填错了。", unitName(box)), Units: []sudoku.Unit{box}}},
				Conclusion: phrase.New("The %d in %s is wrong.", "%[2]s的 %[1]d 填错了。", digit, cellName(cell)),
				Placement:  sudoku.Placement{Cell: cell},
			}
		}
	}
	if e, found := grid.Explain(); found {
		return hintOf(e)
	}
	cell, candidates := fewestCandidates(grid)
	p := sudoku.Placement{Cell: cell, Digit: solution[cell]}
	return Hint{
		Topic:   Stuck,
		Opening: phrase.New("None of the five techniques finds a digit here. It takes a harder one, or a trial.", "这五种技巧在这里都找不到数字，需要更高级的技巧，或者试填。"),
		Reasoning: []Argument{{
			Text: phrase.New("The cell in %s can only be %s. Try one, and see whether it leads to a conflict.",
				"%s只能填 %s。试填一个，看看会不会引出矛盾。", cellName(cell), alternatives(candidates)),
			Cells: []int{cell}, Digits: candidates,
		}},
		Conclusion: phrase.New("The solution has %d in %s.", "答案中，%[2]s是 %[1]d。", p.Digit, cellName(cell)),
		Placement:  p,
	}
}

func fewestCandidates(grid sudoku.Board) (best int, fewest []uint8) {
	for cell := range grid {
		candidates := slices.DeleteFunc([]uint8{1, 2, 3, 4, 5, 6, 7, 8, 9}, func(digit uint8) bool { return !grid.Allows(cell, digit) })
		if len(candidates) > 0 && (fewest == nil || len(candidates) < len(fewest)) {
			best, fewest = cell, candidates
		}
	}
	return best, fewest
}

func hintOf(e sudoku.Explanation) Hint {
	hint := Hint{
		Topic:      lessons[e.Technique].Topic,
		Opening:    lessons[e.Technique].opening,
		Conclusion: phrase.New("So %d goes in %s.", "所以%[2]s填 %[1]d。", e.Digit, cellName(e.Cell)),
		Placement:  e.Placement,
	}
	for _, step := range e.Steps {
		hint.Reasoning = append(hint.Reasoning, argue(step))
	}
	return hint
}

func argue(step sudoku.Step) Argument {
	a := Argument{Units: []sudoku.Unit{step.Unit}, Reasons: step.Reasons}
	unit, digit := unitName(step.Unit), step.Digits[0]
	switch step.Technique {
	case sudoku.Pointing:
		a.Cells, a.Digits = step.Cells, step.Digits
		a.Text = phrase.New("In %[1]s, %[2]d can go only in the marked cells, which all lie in %[3]s. So the rest of %[3]s cannot hold %[2]d.",
			"在%[1]s里，%[2]d 只能填在标出的格子中，而它们都在%[3]s。所以%[3]s的其他格子不能填 %[2]d。", unit, digit, unitName(step.Line))
	case sudoku.HiddenPair:
		a.Cells, a.Digits = step.Cells, step.Digits
		a.Text = phrase.New("In %s, %d and %d can go only in the two marked cells. They need both, so no other digit can go there.",
			"在%s里，%d 和 %d 都只能填在标出的两格中。这两格被它们占据，不能再填别的数字。", unit, digit, step.Digits[1])
	case sudoku.NakedSingle:
		cell := step.Cells[0]
		a.Cells, a.Units = step.Cells, []sudoku.Unit{sudoku.Row.Of(cell), sudoku.Column.Of(cell), sudoku.Box.Of(cell)}
		a.Text = phrase.New("Look at %s. Eight different digits are ruled out by its row, its column and its box. Which is left?",
			"看%s：它所在的行、列、宫一共排除了八个不同的数字。还剩哪一个？", cellName(cell))
	default:
		a.Text = phrase.New("Where can %[2]d go in %[1]s? All its empty cells but one are struck.", "在%s里，%d 能填在哪？除了一格，其余空格都被排除了。", unit, digit)
		if len(step.Reasons) == 0 {
			a.Text = phrase.New("Only one cell of %s is empty. Which digit is missing?", "%s只剩一个空格。还缺哪个数字？", unit)
		}
	}
	return a
}
