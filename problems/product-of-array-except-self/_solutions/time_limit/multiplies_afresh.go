// Mistake: Multiplies all the other elements afresh for each index.
// 错误：对每个下标都把其余元素重新乘一遍。
func productExceptSelf(nums []int) []int {
	answer := make([]int, len(nums))
	for i := range nums {
		answer[i] = 1
		for j, x := range nums {
			if j != i {
				answer[i] *= x
			}
		}
	}
	return answer
}
