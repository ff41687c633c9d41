// Loops over the array and not the set, so each copy of a start walks its run again.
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
