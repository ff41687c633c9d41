package shufflearray_test

import (
	"math"
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/check"
	reference "github.com/duipai-oj/duipai/reference/shuffle-an-array"
)

func TestShufflesAreRepeatableAndEven(t *testing.T) {
	const calls, orders = 24_000, 6
	nums := []int{5, -1, 0}
	first, second := reference.New(slices.Clone(nums)), reference.New(slices.Clone(nums))
	counts := map[[3]int]int{}
	for call := range calls {
		order := first.Shuffle()
		if again := second.Shuffle(); !slices.Equal(again, order) {
			t.Fatalf("call %d gives %v, and then %v", call, order, again)
		}
		counts[[3]int(order)]++
	}
	// Swapping with any index is off by a ninth.
	for order, count := range counts {
		if share := float64(count) * orders / calls; check.AnyOrder(nums, order[:]) != nil || math.Abs(share-1) > 0.05 {
			t.Errorf("%v came up %d times in %d", order, count, calls)
		}
	}
	if got := first.Reset(); !slices.Equal(got, nums) {
		t.Errorf("reset gives %v, want %v", got, nums)
	}
}
