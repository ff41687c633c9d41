package sudokugrade

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/boards"
	"github.com/duipai-oj/duipai/reference/sudoku"
)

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
