// Package pow is the reference solution of powx-n.
package pow

import "math"

// MyPow returns x to the power n.
func MyPow(x float64, n int) float64 {
	power := math.Pow(x, float64(n))
	if power == 0 {
		return 0 // Not the negative zero of a negative base, which would be shown with its sign.
	}
	return power
}
