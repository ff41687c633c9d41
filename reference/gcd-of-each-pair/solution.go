// Package gcdpairs is the reference solution of gcd-of-each-pair.
package gcdpairs

// GCD is Euclid's algorithm, for numbers that are not negative.
func GCD(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
