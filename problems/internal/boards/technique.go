package boards

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/reference/sudoku"
)

// Technique is the code of a problem that asks for all that one look with a technique finds.
// The edges are boards as AsText takes them.
func Technique(t sudoku.Technique, edges ...string) problem.Code {
	return problem.Function(problem.Spec{
		Rules: problem.Rules{{
			En: "`board` has at least one solution.", Zh: "`board` 至少有一个解。",
			Holds: func(board string) bool {
				_, count := sudoku.MustParse(board).Solve(1)
				return count > 0
			},
		}},
		Reference: func(board string) [][]int {
			triples := [][]int{}
			for _, p := range sudoku.MustParse(board).Placements(t) {
				triples = append(triples, []int{p.Cell / sudoku.Side, p.Cell % sudoku.Side, int(p.Digit)})
			}
			return triples
		},
		Edges: Each(AsText, append([]string{"", Full, "." + Full[1:], Full[:len(Full)-1]}, edges...)...),
		Generators: problem.Generators{
			"bare-pattern": {Make: barePattern(t), Sizes: []int{1, 10, 16}, Times: 10},
			"busy":         {Make: busy(t), Sizes: []int{24, 30, 36, 44}, Times: 8},
			"any-clues":    {Make: anyClues, Sizes: []int{8, 20, 28, 40, 60, 76}, Times: 3},
		},
	})
}

// barePattern leaves little but the clues that one placement rests on, so that a failure can be traced by hand.
func barePattern(t sudoku.Technique) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		findsSome := func(b sudoku.Board) bool { return len(b.Placements(t)) > 0 }
		for {
			if b := Keep(r, sudoku.Solved(r.Rand), 32); findsSome(b) {
				return problem.Args{Thin(r, b, size, findsSome).String()}
			}
		}
	}
}

// busy is the board with the most placements of several, where one is likely to disturb another.
func busy(t sudoku.Technique) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		solved, best, most := sudoku.Solved(r.Rand), sudoku.Board{}, -1
		for range 20 {
			b := Keep(r, solved, size)
			if count := len(b.Placements(t)); count > most {
				best, most = b, count
			}
		}
		return problem.Args{best.String()}
	}
}

func anyClues(r *gen.Rand, size int) problem.Args {
	return problem.Args{Keep(r, sudoku.Solved(r.Rand), size).String()}
}
