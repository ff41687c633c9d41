// Finds the longest increasing subsequence that ends at each index by trying every earlier one.
func increasingTriplet(nums []int) bool {
	longest := make([]int, len(nums))
	for i, x := range nums {
		longest[i] = 1
		for j, earlier := range nums[:i] {
			if earlier < x {
				longest[i] = max(longest[i], longest[j]+1)
			}
		}
		if longest[i] == 3 {
			return true
		}
	}
	return false
}
