package courseorder

import (
	"fmt"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem/problemtest"
)

func TestReasons(t *testing.T) {
	pairs, order := [][]int{{0, 2}}, []int{1, 2, 0}
	for want, actual := range map[string][]int{
		"form no cycle":                                {},
		"answer[1] is 3":                               {2, 3, 0},
		"answer[0] is -1":                              {-1, 2, 0},
		"course 2 more than once":                      {2, 2, 0},
		"leaves out course 1":                          {2, 0},
		"course 0 before course 2, but the pair [0,2]": {0, 1, 2},
	} {
		if err := checkOrder(3, pairs, order, actual); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(phrase.Of(err).Zh, "%!") {
			t.Errorf("%v: got %#v, want %q", actual, err, want)
		}
	}
	if err := checkOrder(3, [][]int{{1, 2}, {2, 1}}, nil, []int{0}); err == nil || !strings.Contains(err.Error(), "form a cycle") {
		t.Errorf("a partial order gives %v", err)
	}
}

func TestAcceptsExactlyTheRightOrders(t *testing.T) {
	var accepted [][]int
	for actual := range problemtest.Every(0, 4, 0, 1, 2, 3) {
		if checkOrder(3, [][]int{{0, 2}}, []int{1, 2, 0}, actual) == nil {
			accepted = append(accepted, actual)
		}
	}
	if got, want := fmt.Sprint(accepted), "[[1 2 0] [2 0 1] [2 1 0]]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
