// Package randomnode is the reference solution of linked-list-random-node.
package randomnode

import (
	"math/rand/v2"

	"github.com/duipai-oj/duipai/judge/value"
)

// Solution draws nodes of one list.
type Solution struct {
	values []int
	random *rand.Rand
}

// New uses a fixed seed, so that an input always has the same expected answer.
func New(head *value.ListNode) *Solution {
	return &Solution{values: head.Values(), random: rand.New(rand.NewPCG(382, 1))}
}

// GetRandom returns the value of a node chosen uniformly.
func (s *Solution) GetRandom() int { return s.values[s.random.IntN(len(s.values))] }
