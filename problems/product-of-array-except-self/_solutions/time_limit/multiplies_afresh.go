// Multiplies all the other elements afresh for each index.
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
