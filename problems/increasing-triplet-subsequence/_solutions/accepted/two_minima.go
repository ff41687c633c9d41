// Keep the least value, and the least value with a smaller one before it.
func increasingTriplet(nums []int) bool {
	first, second := math.MaxInt, math.MaxInt
	for _, x := range nums {
		switch {
		case x <= first:
			first = x
		case x <= second:
			second = x
		default:
			return true
		}
	}
	return false
}
