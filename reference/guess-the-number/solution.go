// Package guessnumber is the reference solution of guess-the-number.
package guessnumber

import "math/bits"

// Guesses returns how many guesses are needed to be sure of a secret from 1 to n: k of them can cover 2^k - 1 numbers.
func Guesses(n int) int { return bits.Len(uint(n)) }

// Find returns the secret. ask is positive if the secret is above the guess, and negative if it is below.
func Find(n int, ask func(guess int) int) int {
	for lo, hi := 1, n; ; {
		guess := lo + (hi-lo)/2
		switch reply := ask(guess); {
		case reply > 0:
			lo = guess + 1
		case reply < 0:
			hi = guess - 1
		default:
			return guess
		}
	}
}
