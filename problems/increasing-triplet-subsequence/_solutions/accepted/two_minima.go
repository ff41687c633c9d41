// Keep the least value, and the least value with a smaller one before it.
func increasingTriplet(nums []int) bool {
	first, second := math.MaxInt, math.MaxInt
	for _, x := range nums {
		if x > second {
			return true
		}
		if x > first {
			second = x
		}
		first = min(first, x)
	}
	return false
}
