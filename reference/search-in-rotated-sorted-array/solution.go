// Package rotatedsearch is the reference solution of search-in-rotated-sorted-array.
package rotatedsearch

import "slices"

// Search returns the index of target, or -1.
func Search(nums []int, target int) int { return slices.Index(nums, target) }
