// Package mergeintervals is the reference solution of merge-intervals.
package mergeintervals

import "slices"

// Merge returns the union of closed intervals, as disjoint ones in increasing order.
func Merge(intervals [][]int) [][]int {
	slices.SortFunc(intervals, slices.Compare)
	merged := [][]int{intervals[0]}
	for _, next := range intervals[1:] {
		if last := merged[len(merged)-1]; next[0] <= last[1] {
			last[1] = max(last[1], next[1])
		} else {
			merged = append(merged, next)
		}
	}
	return merged
}
