package escapemaze

// Joined lets the tests use grids that are small enough to search whole.
func Joined(side int, blocked [][]int, source, target []int) bool {
	return joined(side, blocked, source, target)
}
