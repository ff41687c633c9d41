package problems_test

import (
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/spiral-matrix"
)

func TestSpiralOfEveryShape(t *testing.T) {
	forProblem(t, "spiral-matrix", func(t *testing.T, _ *problem.Problem) {
		for rows := 1; rows <= 10; rows++ {
			for columns := 1; columns <= 10; columns++ {
				matrix := slices.Collect(slices.Chunk(gen.Progression(rows*columns, 0, 1), columns))
				if got := reference.SpiralOrder(matrix); !slices.Equal(got, reference.BruteForce(matrix)) {
					t.Fatalf("%d by %d gives %v", rows, columns, got)
				}
			}
		}
	})
}
