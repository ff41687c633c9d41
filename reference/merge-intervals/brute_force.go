package mergeintervals

import "slices"

// BruteForce joins any two intervals that meet, until none do.
func BruteForce(intervals [][]int) [][]int {
	for i, a := range intervals {
		for _, b := range intervals[:i] {
			if a[0] <= b[1] && b[0] <= a[1] {
				b[0], b[1] = min(a[0], b[0]), max(a[1], b[1])
				return BruteForce(slices.Delete(intervals, i, i+1))
			}
		}
	}
	return intervals
}
