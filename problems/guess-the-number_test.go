package problems_test

import (
	"testing"

	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/guess-the-number"
)

func TestGuessesAreTheFewestThatSuffice(t *testing.T) {
	forProblem(t, "guess-the-number", func(t *testing.T, _ *problem.Problem) {
		// fewest[n] comes from trying every first guess.
		fewest := make([]int, 600)
		for n := 1; n < len(fewest); n++ {
			fewest[n] = n
			for guess := 1; guess <= n; guess++ {
				fewest[n] = min(fewest[n], 1+max(fewest[guess-1], fewest[n-guess]))
			}
			if got := reference.Guesses(n); got != fewest[n] {
				t.Fatalf("%d numbers get %d guesses, want %d", n, got, fewest[n])
			}
		}
	})
}

func TestEverySecretIsFoundInTime(t *testing.T) {
	forProblem(t, "guess-the-number", func(t *testing.T, _ *problem.Problem) {
		for n := 1; n <= 300; n++ {
			for secret := 1; secret <= n; secret++ {
				asked := 0
				found := reference.Find(n, func(guess int) int {
					asked++
					return secret - guess
				})
				if found != secret || asked > reference.Guesses(n) {
					t.Fatalf("%d among %d: found %d in %d guesses", secret, n, found, asked)
				}
			}
		}
	})
}
