package mostwater

// BruteForce tries every pair of lines.
func BruteForce(height []int) (best int) {
	for j, b := range height {
		for i, a := range height[:j] {
			best = max(best, (j-i)*min(a, b))
		}
	}
	return best
}
