package inverttree

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/value"
)

// BruteForce reverses each level of the notation, absent children included.
func BruteForce(root *value.TreeNode) *value.TreeNode {
	slots := root.LevelOrder()
	var mirrored []value.Value
	for width := min(1, len(slots)); width > 0; {
		level := make([]value.Value, width)
		slots = slots[copy(level, slots):]
		width = 0
		for _, slot := range slices.Backward(level) {
			mirrored = append(mirrored, slot)
			if slot != nil {
				width += 2
			}
		}
	}
	return value.NewTree(mirrored)
}
