package spiralmatrix_test

import (
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
	reference "github.com/duipai-oj/duipai/reference/spiral-matrix"
)

// bruteForce takes the top row, and turns the rest anticlockwise.
func bruteForce(matrix [][]int) []int {
	if len(matrix) == 1 {
		return matrix[0]
	}
	turned := make([][]int, len(matrix[0]))
	for _, row := range matrix[1:] {
		for i := range turned {
			turned[i] = append(turned[i], row[len(row)-1-i])
		}
	}
	return slices.Concat(matrix[0], bruteForce(turned))
}

func TestEveryShape(t *testing.T) {
	for rows := 1; rows <= 10; rows++ {
		for columns := 1; columns <= 10; columns++ {
			matrix := slices.Collect(slices.Chunk(gen.Progression(rows*columns, 0, 1), columns))
			if got := reference.SpiralOrder(matrix); !slices.Equal(got, bruteForce(matrix)) {
				t.Fatalf("%d by %d gives %v", rows, columns, got)
			}
		}
	}
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("spiral-matrix").Load(), bruteForce, 4<<10)
}

// Just below the largest matrix, few shapes fit both the size and the longest side.
func TestGeneratorsAreValidAtEveryNumberOfCells(t *testing.T) {
	p := problems.All().Find("spiral-matrix").Load()
	for _, plan := range p.Plans {
		for size := 1; size <= 10*10; size++ {
			problemtest.Generate(t, p, plan.Generator, uint64(size), size)
		}
	}
}

func TestRules(t *testing.T) {
	problemtest.Refuse(t, problems.All().Find("spiral-matrix").Load(), "[[1,2],[3]]")
}
