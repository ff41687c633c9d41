package problems_test

import (
	"testing"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/escape-a-large-maze"
)

func TestSmallMazes(t *testing.T) {
	forProblem(t, "escape-a-large-maze", func(t *testing.T, _ *problem.Problem) {
		answers := map[bool]int{}
		for seed := range uint64(5000) {
			r := gen.New(seed)
			side := r.Between(2, 9)
			var cells [][]int
			for _, i := range r.DistinctInts(r.Between(2, 2+side*side/2), 0, side*side-1) {
				cells = append(cells, []int{i / side, i % side})
			}
			got := reference.Joined(side, cells[2:], cells[0], cells[1])
			if got != reference.Flood(side, cells[2:], cells[0], cells[1], side*side) {
				t.Fatalf("side %d, from %v to %v past %v gives %v", side, cells[0], cells[1], cells[2:], got)
			}
			answers[got]++
		}
		if min(answers[true], answers[false]) < 500 {
			t.Errorf("the answers are lopsided: %v", answers)
		}
	})
}
