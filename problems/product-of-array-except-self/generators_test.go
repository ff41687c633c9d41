package productexceptself

import (
	"slices"
	"testing"
)

func TestProductsMustFit(t *testing.T) {
	for _, test := range []struct {
		nums []int
		want bool
	}{
		{[]int{-16, 16, 16, 16, 0, 16, 16, 16, 8}, true},
		{[]int{16, 16, 16, 16, 0, 16, 16, 16, 8}, false},
		{[]int{30, 30, 30, 30, 30, 30, 30, 0, 0}, false},
		{[]int{0, 0, 30, 30, 30, 30, 30, 30, 30}, false},
		{[]int{0, 30, 30, 30, 30, 30, 30, 30, 0}, true},
		{slices.Repeat([]int{2}, 70), false},
	} {
		if got := productsFit(test.nums); got != test.want {
			t.Errorf("%v gives %v", test.nums, got)
		}
	}
}
