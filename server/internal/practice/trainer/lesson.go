package trainer

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/reference/sudoku"
)

// Lesson teaches one technique.
type Lesson struct {
	Topic Topic
	// Grade is the first that needs the technique.
	Grade int
	// Problem is the slug of the problem that asks for the technique in code.
	Problem string
	opening phrase.Text
	// On both puzzles, the technique is the easiest that applies.
	example, exercise string
}

var lessons = [...]Lesson{
	sudoku.BoxSingle: {
		Topic: "box-singles", Grade: 1, Problem: "sudoku-box-singles",
		opening:  phrase.New("Look for a box single: a digit with one place left in a box.", "试试宫内排除法：有一个数字在某一宫里只剩一格可填。"),
		example:  ".7....4...9.5.....4.329.....8531.6....4...1....6.4852.....268.5.....9.3...7....6.",
		exercise: "6..92873187.......23.7....8..62...13..2...6..74...98..3....7.89.......76967831..5",
	},
	sudoku.LineSingle: {
		Topic: "line-singles", Grade: 2, Problem: "sudoku-line-singles",
		opening:  phrase.New("Look for a line single: a digit with one place left in a row or a column.", "试试行列排除法：有一个数字在某一行或某一列里只剩一格可填。"),
		example:  "..3.26.5....3..8.6.618..392.......28.2.6.5.7339.......639..428.7.4..8....1.96....",
		exercise: "9....3....1849.....67..5.9....9..34...3...619.96..1....291..864.....9572...2..931",
	},
	sudoku.Pointing: {
		Topic: "pointing", Grade: 2, Problem: "sudoku-pointing",
		opening:  phrase.New("Look for a pointing block: a digit whose places in a box all lie in one line.", "试试区块排除法：有一个数字在某一宫里的位置都在同一行或同一列。"),
		example:  "8724.1.9..6..2.74.....76.....6.8..594985.2.71.5..9.8.....3.9....89....2..1.2.8965",
		exercise: ".5.23.......1....8.1...46..4.5.7..2.3.1.4...7.7..1.4.91.24...3.6...21...5...89.1.",
	},
	sudoku.NakedSingle: {
		Topic: "naked-singles", Grade: 3, Problem: "sudoku-naked-singles",
		opening:  phrase.New("Look for a naked single: a cell with one digit left.", "试试唯余法：有一格只剩一个数字可填。"),
		example:  "3.56...1..1...75....951...3...76.158..61453..15...3.....1.968.5..42...91.....1..6",
		exercise: "5.679.....9.8...76.2..6..9568...1.5...29.67...3.2...6.1...2..3......3.2.2.3..96.8",
	},
	sudoku.HiddenPair: {
		Topic: "hidden-pairs", Grade: 4, Problem: "sudoku-hidden-pairs",
		opening:  phrase.New("Look for a hidden pair: two digits that share the same two places in a box.", "试试数对占位法：有两个数字在某一宫里只能填在相同的两格。"),
		example:  "4....61....7.29..59.......6.793..6....4...8.......723.1........5..21.76.7268...13",
		exercise: "..3..4..1....3.5.8.8.6...3.9263.....8..917.26.....6.95.7...3.4.641....533..4..7..",
	},
}

// Lessons lists them from the easiest.
func Lessons() []Lesson { return slices.Clone(lessons[:]) }

// Worked is a board with the hint that the trainer gives for it.
type Worked struct {
	Board sudoku.Board
	Hint
}

// Example is the board that the lesson explains.
func (l Lesson) Example() Worked { return work(l.example) }

// Exercise is the board that it leaves to the reader.
func (l Lesson) Exercise() Worked { return work(l.exercise) }

func work(text string) Worked {
	b := sudoku.MustParse(text)
	solution, _ := b.Solve(1)
	return Worked{b, hintFor(b, solution)}
}
