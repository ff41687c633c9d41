// Package kpairs is the reference solution of find-k-pairs-with-smallest-sums.
package kpairs

import "container/heap"

// KSmallestPairs returns the k pairs with the smallest sums, or all if there are fewer, in order of sum.
func KSmallestPairs(nums1, nums2 []int, k int) [][]int {
	var pairs [][]int
	next := &frontier{{sum: nums1[0] + nums2[0]}}
	for len(pairs) < k && next.Len() > 0 {
		c := heap.Pop(next).(candidate)
		pairs = append(pairs, []int{nums1[c.i], nums2[c.j]})
		if c.j+1 < len(nums2) {
			heap.Push(next, candidate{nums1[c.i] + nums2[c.j+1], c.i, c.j + 1})
		}
		// A row joins only through its first pair, so no pair is pushed twice.
		if c.j == 0 && c.i+1 < len(nums1) {
			heap.Push(next, candidate{nums1[c.i+1] + nums2[0], c.i + 1, 0})
		}
	}
	return pairs
}

type candidate struct{ sum, i, j int }

type frontier []candidate

func (f *frontier) Len() int           { return len(*f) }
func (f *frontier) Less(a, b int) bool { return (*f)[a].sum < (*f)[b].sum }
func (f *frontier) Swap(a, b int)      { (*f)[a], (*f)[b] = (*f)[b], (*f)[a] }
func (f *frontier) Push(c any)         { *f = append(*f, c.(candidate)) }

func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}
