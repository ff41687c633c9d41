package movezeroes

// BruteForce bubbles each zero to the right.
func BruteForce(nums []int) {
	for range nums {
		for i := 1; i < len(nums); i++ {
			if nums[i-1] == 0 {
				nums[i-1], nums[i] = nums[i], 0
			}
		}
	}
}
