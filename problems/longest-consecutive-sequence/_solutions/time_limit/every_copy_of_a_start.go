// Mistake: Loops over the array and not the set, so each copy of a start walks its run again.
// 错误：遍历的是数组而不是集合，所以起点的每个副本都会重走整段序列。
func longestConsecutive(nums []int) int {
	present := map[int]bool{}
	for _, x := range nums {
		present[x] = true
	}
	longest := 0
	for _, start := range nums {
		if present[start-1] {
			continue
		}
		end := start
		for present[end] {
			end++
		}
		longest = max(longest, end-start)
	}
	return longest
}
