// Mistake: Tries every pair of walls.
// 错误：枚举了每一对垂线。
func maxArea(height []int) int {
	best := 0
	for j, b := range height {
		for i, a := range height[:j] {
			best = max(best, (j-i)*min(a, b))
		}
	}
	return best
}
