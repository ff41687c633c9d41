// Mistake: Keeps the count in 32 bits.
// 错误：用 32 位整数保存计数。
func countSubarrays(nums []int, minK int, maxK int) int64 {
	var count int32
	last, lastOutside := map[int]int{minK: -1, maxK: -1}, -1
	for i, x := range nums {
		if x < minK || x > maxK {
			lastOutside = i
		}
		last[x] = i
		count += int32(max(0, min(last[minK], last[maxK])-lastOutside))
	}
	return int64(count)
}
