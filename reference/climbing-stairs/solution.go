// Package climbingstairs is the reference solution of climbing-stairs.
package climbingstairs

// ClimbStairs counts the sequences of ones and twos that add up to n.
func ClimbStairs(n int) int {
	below, here := 0, 1
	for range n {
		below, here = here, below+here
	}
	return here
}
