// Mistake: Finds the largest by a recursion that solves the rest twice, which takes 2^n steps.
// 错误：求最大值的递归把剩余部分算了两遍，需要 2^n 步。
func largest(nums []int, from int) int {
	if from == len(nums)-1 || nums[from] > nums[largest(nums, from+1)] {
		return from
	}
	return largest(nums, from+1)
}

func dominantIndex(nums []int) int {
	best := largest(nums, 0)
	for i, n := range nums {
		if i != best && 2*n > nums[best] {
			return -1
		}
	}
	return best
}
