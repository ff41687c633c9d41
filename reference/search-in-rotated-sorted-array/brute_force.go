package rotatedsearch

import "slices"

// BruteForce undoes the rotation, since the reference is itself the plain scan.
func BruteForce(nums []int, target int) int {
	sorted := slices.Sorted(slices.Values(nums))
	rank, found := slices.BinarySearch(sorted, target)
	if !found {
		return -1
	}
	moved, _ := slices.BinarySearch(sorted, nums[0])
	return (rank - moved + len(nums)) % len(nums)
}
