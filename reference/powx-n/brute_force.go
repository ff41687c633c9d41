package pow

import "math"

// BruteForce multiplies nothing repeatedly, so it shares no rounding error with the reference.
func BruteForce(x float64, n int) float64 {
	size := math.Exp(float64(n) * math.Log(math.Abs(x)))
	if x < 0 && n%2 != 0 {
		return -size
	}
	return size
}
