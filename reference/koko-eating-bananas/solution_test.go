package koko_test

import (
	"math"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
)

// bruteForce raises the speed from 1, each time to the next at which some pile takes an hour less.
// It starts at the mean speed, as nothing slower can do.
func bruteForce(piles []int, h int) int {
	total := 0
	for _, pile := range piles {
		total += pile
	}
	for speed := max(1, total/h); ; {
		hours, next := 0, math.MaxInt
		for _, pile := range piles {
			own := math.Ceil(float64(pile) / float64(speed))
			hours += int(own)
			if own > 1 {
				next = min(next, int(math.Ceil(float64(pile)/(own-1))))
			}
		}
		if hours <= h {
			return speed
		}
		speed = next
	}
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("koko-eating-bananas").Load(), bruteForce, 4<<10)
}

func TestRules(t *testing.T) {
	problemtest.Refuse(t, problems.All().Find("koko-eating-bananas").Load(), "[1,1]\n1")
}
