// Package inversions is the reference solution of count-inversions.
package inversions

import "slices"

// Count returns the number of pairs i < j with a[i] > a[j].
func Count(a []int) int64 { return sortAndCount(slices.Clone(a), make([]int, len(a))) }

// sortAndCount is a merge sort. A value taken from the right half passes all that remain of the left.
func sortAndCount(a, spare []int) int64 {
	if len(a) < 2 {
		return 0
	}
	middle := len(a) / 2
	count := sortAndCount(a[:middle], spare) + sortAndCount(a[middle:], spare)
	left, right := append(spare[:0], a[:middle]...), a[middle:]
	for i := 0; len(left) > 0; i++ {
		if len(right) > 0 && right[0] < left[0] {
			a[i], right = right[0], right[1:]
			count += int64(len(left))
		} else {
			a[i], left = left[0], left[1:]
		}
	}
	return count
}
