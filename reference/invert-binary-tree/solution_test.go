package inverttree_test

import (
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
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

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("invert-binary-tree").Load(), bruteForce, 4<<10)
}
