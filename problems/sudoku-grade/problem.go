// Package sudokugrade asks which techniques a puzzle takes.
package sudokugrade

import (
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/boards"
	"github.com/duipai-oj/duipai/reference/sudoku"
)

// Code returns the Go functions of sudoku-grade.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Rules:     boards.OneSolution(sudoku.MustParse),
		Reference: func(board string) int { return sudoku.MustParse(board).Grade() },
		Edges: boards.Each(boards.AsText,
			boards.Full, "."+boards.Full[1:],
			// Grades 2 and 3 with few empty cells.
			"9.57.682328..536797369825144632957818..67423552783194665.3.7498...5.8367378.69152",
			"684...973713496825925...416452671398136859247897...5613619..752579263184248...639",
			// Grade 5, though pairs alone finish what grade 3 leaves.
			"8.541...2.24..9.51.3..25.6..87....9.413.9.5..9.2..4..3...3..647...6.1...3.69....5",
			"..9.725.32..4.........1..9..6.7.8........1..9.24.6.78.691257..8857134926342..61..",
			// Pointing is needed.
			"9.8..26.7162784935....96.2.43.2.815929..1..8..819.3..2...8.9..46.9......874..129.",
			"9628145377..625...54.7932.64..9867...974513.818.237.....95.2.4...43.895..5.149.7.",
			// Pairs in lines would solve these.
			"42891765313.86.49..96.4.....6413..7.9.12.634.3...5.16.649...5......9.7.6.1.62.984",
			"..2.617.86.78..1.218.27.956.214.786.8...263177.6.18..4.7...2.8..18..5....65.894..",
			// One strike builds on another, with no placement between them.
			".91327.6.8..146.9.....9.71..1.27.3.63.....9...589.347..8...2145.6...1..912..596.7",
			"297.....84..8952735382764198..3..79..7...1.8.65.78932.12.5489.7.85..71427.....8..",
		),
		Generators: problem.Generators{
			"blanks": {Make: withBlanks, Sizes: []int{20, 45, 55, sudoku.Cells}, Times: 5},
			"second": {Make: ofGrade(2), Sizes: []int{55}, Times: 8},
			"third":  {Make: ofGrade(3), Sizes: []int{55}, Times: 8},
			"fourth": {Make: disguised(fourth), Sizes: []int{30, 55}, Times: 5},
			"fifth":  {Make: disguised(fifth), Sizes: []int{30, 55}, Times: 5},
		},
	})
}
