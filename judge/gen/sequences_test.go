package gen_test

import (
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/gen"
)

func TestProgression(t *testing.T) {
	if got := gen.Progression(4, 3, -2); !slices.Equal(got, []int{3, 1, -1, -3}) {
		t.Errorf("got %v", got)
	}
}

func TestPicksUseEveryChoiceAndNoOther(t *testing.T) {
	picks := gen.Picks(gen.New(1), 100, 7, -1, 4)
	if got := slices.Compact(slices.Sorted(slices.Values(picks))); len(picks) != 100 || !slices.Equal(got, []int{-1, 4, 7}) {
		t.Errorf("%d picks use %v", len(picks), got)
	}
}

func TestWalkKeepsItsRangeAndItsStep(t *testing.T) {
	walk := gen.New(1).Walk(2000, -5, 5, 2)
	var steps []int
	for i := 1; i < len(walk); i++ {
		steps = append(steps, walk[i]-walk[i-1])
	}
	if got := []int{slices.Min(walk), slices.Max(walk), slices.Min(steps), slices.Max(steps)}; !slices.Equal(got, []int{-5, 5, -2, 2}) {
		t.Errorf("the extreme values and steps are %v", got)
	}
}

func TestWordsAreEveryTextOfTheirLengths(t *testing.T) {
	words := gen.New(1).Words(200, 0, 2, "ab")
	slices.Sort(words)
	if got := slices.Compact(words); !slices.Equal(got, []string{"", "a", "aa", "ab", "b", "ba", "bb"}) {
		t.Errorf("got %q", got)
	}
}
