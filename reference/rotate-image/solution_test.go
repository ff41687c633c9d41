package rotateimage_test

import (
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
)

// bruteForce reads each column from the bottom up.
func bruteForce(matrix [][]int) [][]int {
	turned := make([][]int, len(matrix))
	for _, row := range slices.Backward(matrix) {
		for column, v := range row {
			turned[column] = append(turned[column], v)
		}
	}
	return turned
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("rotate-image").Load(), bruteForce, 4<<10)
}

func TestRules(t *testing.T) {
	problemtest.Refuse(t, problems.All().Find("rotate-image").Load(), "[[1,2]]", "[[1],[2]]", "[[1,2],[3]]")
}
