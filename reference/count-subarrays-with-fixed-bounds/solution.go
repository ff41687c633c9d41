// Package fixedbounds is the reference solution of count-subarrays-with-fixed-bounds.
package fixedbounds

// CountSubarrays counts the subarrays whose minimum is minK and whose maximum is maxK.
func CountSubarrays(nums []int, minK, maxK int) int64 {
	var count int64
	lastMin, lastMax, lastOutside := -1, -1, -1
	for i, v := range nums {
		if v < minK || v > maxK {
			lastOutside = i
		}
		if v == minK {
			lastMin = i
		}
		if v == maxK {
			lastMax = i
		}
		count += int64(max(0, min(lastMin, lastMax)-lastOutside))
	}
	return count
}
