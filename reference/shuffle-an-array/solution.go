// Package shufflearray is the reference solution of shuffle-an-array.
package shufflearray

import (
	"math/rand/v2"
	"slices"
)

// Solution shuffles one array.
type Solution struct {
	original []int
	random   *rand.Rand
}

// New uses a fixed seed, so that an input always has the same expected answer.
func New(nums []int) *Solution {
	return &Solution{original: nums, random: rand.New(rand.NewPCG(384, 1))}
}

// Reset returns the values in their first order.
func (s *Solution) Reset() []int { return slices.Clone(s.original) }

// Shuffle returns the values in an order chosen uniformly.
func (s *Solution) Shuffle() []int {
	nums := s.Reset()
	s.random.Shuffle(len(nums), func(i, j int) { nums[i], nums[j] = nums[j], nums[i] })
	return nums
}
