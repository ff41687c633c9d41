package spiralmatrix

import (
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
)

// Just below the largest matrix, few shapes fit both the size and the longest side.
func TestGeneratorsAreValidAtEveryNumberOfCells(t *testing.T) {
	p := Problem()
	for _, plan := range p.Plans {
		for size := 1; size <= maxSide*maxSide; size++ {
			problemtest.Generate(t, p, plan.Generator, uint64(size), size)
		}
	}
}
