package shufflearray

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
)

// hat draws the values one by one.
type hat struct {
	nums   []int
	random *gen.Rand
}

func (h *hat) Reset() []int { return h.nums }

func (h *hat) Shuffle() (drawn []int) {
	for left := slices.Clone(h.nums); len(left) > 0; {
		i := h.random.IntN(len(left))
		drawn = append(drawn, left[i])
		left = slices.Delete(left, i, i+1)
	}
	return drawn
}

// BruteForce makes a hat.
func BruteForce(nums []int) *hat { return &hat{nums, gen.New(1)} }
