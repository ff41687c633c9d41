// Package houserobber is the reference solution of house-robber.
package houserobber

// Rob returns the greatest sum of values of which no two are neighbours.
func Rob(nums []int) int {
	before, best := 0, 0
	for _, coins := range nums {
		before, best = best, max(best, before+coins)
	}
	return best
}
