package threesum

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	reference "github.com/duipai-oj/duipai/reference/3sum"
)

func TestReasons(t *testing.T) {
	nums := []int{3, -4, 1, 2, -4, 2}
	for want, actual := range map[string][][]int{
		"<nil>":                             {{2, -4, 2}, {3, 1, -4}},
		"answer[0] has length 2":            {{-4, 4}},
		"[1,2,3], whose sum is 6":           {{1, 2, 3}},
		"[8,-4,-4], but nums does not have": {{8, -4, -4}},
		"same triplet as the answer[0]":     {{-4, 1, 3}, {-4, 2, 2}, {3, 1, -4}},
		"missing the triplet [-4,2,2]":      {{-4, 1, 3}},
	} {
		if got := fmt.Sprint(checkTriplets(nums, reference.ThreeSum(slices.Clone(nums)), actual)); !strings.Contains(got, want) {
			t.Errorf("%v: got %q, want %q", actual, got, want)
		}
	}
}
