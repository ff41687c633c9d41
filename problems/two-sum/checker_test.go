package twosum

import (
	"fmt"
	"strings"
	"testing"
)

func TestReasons(t *testing.T) {
	for want, actual := range map[string][]int{
		"<nil>":                  {2, 1},
		"has length 1":           {1},
		"3 is not an index":      {1, 3},
		"-1 is not an index":     {-1, 1},
		"uses index 0 twice":     {0, 0},
		"is 3, but target is 10": {0, 1},
	} {
		if got := fmt.Sprint(checkIndexes([]int{5, -2, 12}, 10, []int{1, 2}, actual)); !strings.Contains(got, want) {
			t.Errorf("%v: got %q, want %q", actual, got, want)
		}
	}
}
