package randomnode

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/value"
)

// walker goes a random number of steps from the head.
type walker struct {
	head   *value.ListNode
	nodes  int
	random *gen.Rand
}

func (w *walker) GetRandom() int {
	node := w.head
	for range w.random.IntN(w.nodes) {
		node = node.Next
	}
	return node.Val
}

// BruteForce makes a walker.
func BruteForce(head *value.ListNode) *walker { return &walker{head, len(head.Values()), gen.New(1)} }
