package guessnumber_test

import (
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
	reference "github.com/duipai-oj/duipai/reference/guess-the-number"
)

func TestGuessesAreTheFewestThatSuffice(t *testing.T) {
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
}

func TestEverySecretIsFoundInTime(t *testing.T) {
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
}

func TestRules(t *testing.T) {
	problemtest.Refuse(t, problems.All().Find("guess-the-number").Load(), "0 0", "5 0", "5 6", "2000000001 1")
}
