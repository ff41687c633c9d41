// Mistake: Adds the hours in 32 bits.
// 错误：用 32 位整数累加小时数。
func minEatingSpeed(piles []int, h int) int {
	low, high := 1, slices.Max(piles)
	for low <= high {
		speed := (low + high) / 2
		var hours int32
		for _, pile := range piles {
			hours += int32((pile + speed - 1) / speed)
		}
		if int(hours) <= h {
			high = speed - 1
		} else {
			low = speed + 1
		}
	}
	return low
}
