// Package sudokugrade asks which techniques a puzzle takes.
package sudokugrade

import (
	"github.com/duipai-oj/duipai/judge/gen"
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

// Puzzles of grades 4 and 5 take too many tries to find while a counterexample is awaited, so these are disguised instead.
var (
	fourth = []string{
		"927643185..59714624612859375..318.2.2..79451....562.4...912735..52439.7.7..85629.",
		"1..384965953..6487..49..213.3...86.2..6..973171.63.8.4.918.35763.856.149....91328",
		".675..82.81......55238.....2..1583671763942583856721497.8.6..1...17.....6529.17.4",
		"..8...1..5..3.6879..78..65...16..9...83.2941.9.54..7..37926458115.9832.78..15739.",
		"3412768952....4..7....85.421...2.4.9....9127892.84.51...97.2.8..3..5892.8.2..975.",
		"1.68.43.....13..2.3.79...5..38....6.7..3...12612..983...36..2..2.149.6838692.3.45",
	}
	fifth = []string{
		".5..963...3.74825.....53.....3581764516472.3.478639125369814572..79654131453276..",
		"2..5.1..93....271.164...52.42...5.7.7368142959..276...513629847842.5.9..6....8.52",
		"782145369.6.7..2855392867413..56....625.17.93.78..2.5685...19...........2..9....4",
		"....65.8.2......57..3.....1489....16...948.32.326.18...6.5129.39.54361.83.1789.65",
		".29...64..7.9.28.318.......8.5.39...23...74.99.7.2...6.58291..44.2753..879..8...2",
		"6...9.3.....6.21.8..7.......2..5..8.4712.85..5.8.4.217..54.976.7..58.93...9...845",
	}
)

// withBlanks has size empty cells. Its grade is 1 while they are few, and anything when they are many.
func withBlanks(r *gen.Rand, size int) problem.Args {
	return problem.Args{boards.Puzzle(r, size).String()}
}

func ofGrade(grade int) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, _ int) problem.Args { return problem.Args{sudoku.Generate(r.Rand, grade).String()} }
}

// disguised shuffles one of the puzzles, and empties more of it as far as its grade stays.
func disguised(puzzles []string) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		b := sudoku.MustParse(gen.Pick(r, puzzles...)).Shuffled(r.Rand)
		grade := b.Grade()
		return problem.Args{boards.Thin(r, b, sudoku.Cells-size, func(fewer sudoku.Board) bool { return fewer.Grade() == grade }).String()}
	}
}
