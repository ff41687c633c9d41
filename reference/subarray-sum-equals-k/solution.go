// Package subarraysum is the reference solution of subarray-sum-equals-k.
package subarraysum

// SubarraySum counts the non-empty subarrays whose sum is k.
func SubarraySum(nums []int, k int) int {
	prefixes := map[int]int{0: 1}
	count, sum := 0, 0
	for _, v := range nums {
		sum += v
		count += prefixes[sum-k]
		prefixes[sum]++
	}
	return count
}
