package sudoku_test

import (
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/reference/internal/naive"
	"github.com/duipai-oj/duipai/reference/sudoku"
)

func TestExplanationsSolveEveryGradeAndHoldUp(t *testing.T) {
	hardestAllowed := []sudoku.Technique{1: sudoku.BoxSingle, sudoku.Pointing, sudoku.NakedSingle, sudoku.HiddenPair, sudoku.HiddenPair}
	used := map[sudoku.Technique]bool{}
	for seed := range 15 {
		grade := 1 + seed%sudoku.TopGrade
		b := sudoku.Generate(seeded(seed), grade)
		solution, _ := b.Solve(1)
		for b != solution {
			e, found := b.Explain()
			if !found || e.Digit != solution[e.Cell] || b[e.Cell] != 0 || e.Technique > hardestAllowed[grade] {
				t.Fatalf("%s, of grade %d, is explained by %+v", b, grade, e)
			}
			for _, easier := range []sudoku.Technique{sudoku.BoxSingle, sudoku.LineSingle, sudoku.Pointing, sudoku.NakedSingle} {
				if easier < e.Technique && len(b.Placements(easier)) > 0 {
					t.Fatalf("%s is explained by technique %d, though %d applies", b, e.Technique, easier)
				}
			}
			checkReasoning(t, b, e)
			b[e.Cell], used[e.Technique] = e.Digit, true
		}
		if e, found := b.Explain(); found {
			t.Fatalf("a full board is explained by %+v", e)
		}
	}
	if len(used) != 5 {
		t.Errorf("only these techniques came up: %v", used)
	}
}

// checkReasoning demands that each reason is true, and that together they leave nothing else.
func checkReasoning(t *testing.T, b sudoku.Board, e sudoku.Explanation) {
	t.Helper()
	hardest := sudoku.BoxSingle
	for i, step := range e.Steps {
		hardest = max(hardest, step.Technique)
		struck := map[sudoku.Placement]bool{}
		for _, reason := range step.Reasons {
			for _, cell := range reason.Struck {
				if !strikes(b, e.Steps[:i], reason, cell) {
					t.Fatalf("in %s, %+v does not strike cell %d", b, reason, cell)
				}
				struck[sudoku.Placement{Cell: cell, Digit: reason.Digit}] = true
			}
		}
		unit := step.Unit.Cells()
		for cell := range sudoku.Cells {
			for digit := uint8(1); digit <= 9; digit++ {
				named, confined := slices.Contains(step.Digits, digit), slices.Contains(step.Cells, cell)
				rival := named && !confined && slices.Contains(unit[:], cell) && b[cell] == 0
				switch step.Technique {
				case sudoku.NakedSingle:
					rival = confined && !named
				case sudoku.Pointing:
					rival = rival && step.Line.Kind().Of(cell) != step.Line
				}
				if rival && !struck[sudoku.Placement{Cell: cell, Digit: digit}] {
					t.Fatalf("in %s, %+v leaves %d in cell %d", b, step, digit, cell)
				}
			}
		}
	}
	if last := e.Steps[len(e.Steps)-1]; hardest != e.Technique || !slices.Equal(last.Cells, []int{e.Cell}) || !slices.Equal(last.Digits, []uint8{e.Digit}) {
		t.Fatalf("in %s, the steps of %+v lead elsewhere", b, e)
	}
}

func strikes(b sudoku.Board, earlier []sudoku.Step, reason sudoku.Reason, cell int) bool {
	seesAll := !slices.ContainsFunc(reason.Sources, func(source int) bool { return source == cell || !naive.See(source, cell) })
	if len(reason.Sources) == 1 {
		return seesAll && b[reason.Sources[0]] == reason.Digit
	}
	return slices.ContainsFunc(earlier, func(step sudoku.Step) bool {
		named := slices.Contains(step.Digits, reason.Digit)
		return slices.Equal(step.Cells, reason.Sources) &&
			(step.Technique == sudoku.Pointing && named && seesAll || step.Technique == sudoku.HiddenPair && !named && slices.Contains(step.Cells, cell))
	})
}
