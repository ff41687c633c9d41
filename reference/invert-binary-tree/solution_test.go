package inverttree_test

import (
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	problem "github.com/duipai-oj/duipai/problems/invert-binary-tree"
)

// bruteForce reverses each level of the notation, absent children included.
func bruteForce(slots []*int) []*int {
	mirrored := []*int{}
	for width := min(1, len(slots)); width > 0; {
		level := make([]*int, width)
		slots = slots[copy(level, slots):]
		width = 0
		for _, slot := range slices.Backward(level) {
			mirrored = append(mirrored, slot)
			if slot != nil {
				width += 2
			}
		}
	}
	return mirrored
}

func TestHiddenCases(t *testing.T) { problemtest.Agree(t, problem.Problem(), bruteForce, 4<<10) }
