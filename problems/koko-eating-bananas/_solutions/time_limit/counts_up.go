// Mistake: Tries every speed from the mean upward.
// 错误：从平均值开始逐个尝试每种速度。
func minEatingSpeed(piles []int, h int) int {
	total := 0
	for _, pile := range piles {
		total += pile
	}
	for speed := max(1, total/h); ; speed++ {
		hours := 0
		for _, pile := range piles {
			hours += (pile + speed - 1) / speed
		}
		if hours <= h {
			return speed
		}
	}
}
