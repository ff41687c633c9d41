package escapemaze_test

import (
	"testing"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
	reference "github.com/duipai-oj/duipai/reference/escape-a-large-maze"
)

// flood reports whether a plain search meets goal, or more than limit cells.
func flood(side int, blocked [][]int, start, goal []int, limit int) bool {
	closed := map[[2]int]bool{[2]int(start): true}
	for _, cell := range blocked {
		closed[[2]int(cell)] = true
	}
	found := [][2]int{[2]int(start)}
	for next := 0; next < len(found) && len(found) <= limit; next++ {
		x, y := found[next][0], found[next][1]
		for _, c := range [][2]int{{x + 1, y}, {x - 1, y}, {x, y + 1}, {x, y - 1}} {
			if min(c[0], c[1]) >= 0 && max(c[0], c[1]) < side && !closed[c] {
				closed[c] = true
				found = append(found, c)
			}
		}
	}
	return closed[[2]int(goal)] || len(found) > limit
}

func TestSmallGrids(t *testing.T) {
	answers := map[bool]int{}
	for seed := range uint64(5000) {
		r := gen.New(seed)
		side := r.Between(2, 9)
		var cells [][]int
		for _, i := range r.DistinctInts(r.Between(2, 2+side*side/2), 0, side*side-1) {
			cells = append(cells, []int{i / side, i % side})
		}
		got := reference.Joined(side, cells[2:], cells[0], cells[1])
		if got != flood(side, cells[2:], cells[0], cells[1], side*side) {
			t.Fatalf("side %d, from %v to %v past %v gives %v", side, cells[0], cells[1], cells[2:], got)
		}
		answers[got]++
	}
	if min(answers[true], answers[false]) < 500 {
		t.Errorf("the answers are lopsided: %v", answers)
	}
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("escape-a-large-maze").Load(), func(blocked [][]int, source, target []int) bool {
		// Twice what the blocked cells can shut in.
		limit := len(blocked) * len(blocked)
		return flood(1_000_000, blocked, source, target, limit) && flood(1_000_000, blocked, target, source, limit)
	}, 8<<10)
}

func TestRules(t *testing.T) {
	problemtest.Refuse(t, problems.All().Find("escape-a-large-maze").Load(), "[]\n[1,1]\n[1,1]", "[[1,1]]\n[1,1]\n[2,2]", "[[2,2]]\n[1,1]\n[2,2]")
}
