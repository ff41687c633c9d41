package pokerstraight_test

import (
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
	reference "github.com/duipai-oj/duipai/reference/poker-straight"
)

// bruteForce tries each straight, counting the ranks that jokers must supply.
func bruteForce(numbers []int) bool {
	for lowest := 1; lowest <= 9; lowest++ {
		supplied := 0
		for i, card := range numbers {
			if card == 0 {
				supplied++
			}
			if slices.Contains(numbers, lowest+i) {
				supplied++
			}
		}
		if supplied == 5 {
			return true
		}
	}
	return false
}

func TestEveryHand(t *testing.T) {
	for hand := range problemtest.Every(5, 5, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13) {
		if got := reference.IsContinuous(hand); slices.Max(hand) > 0 && got != bruteForce(hand) {
			t.Fatalf("%v gives %v", hand, got)
		}
	}
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("poker-straight").Load(), bruteForce, 1<<10)
}

func TestRules(t *testing.T) {
	problemtest.Refuse(t, problems.All().Find("poker-straight").Load(), "[0,0,0,0,0]")
}
