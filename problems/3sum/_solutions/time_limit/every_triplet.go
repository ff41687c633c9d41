// Mistake: Tries every three indexes, and removes repeats with a set.
// 错误：枚举所有的三个下标，再用集合去重。
func threeSum(nums []int) (triplets [][]int) {
	sort.Ints(nums)
	found := map[[3]int]bool{}
	for i, c := range nums {
		for j, b := range nums[:i] {
			for _, a := range nums[:j] {
				if a+b+c == 0 && !found[[3]int{a, b, c}] {
					found[[3]int{a, b, c}] = true
					triplets = append(triplets, []int{a, b, c})
				}
			}
		}
	}
	return triplets
}
