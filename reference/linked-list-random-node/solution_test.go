package randomnode_test

import (
	"math"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/problems"
	reference "github.com/duipai-oj/duipai/reference/linked-list-random-node"
)

func TestDrawsAreRepeatableAndFollowTheNodes(t *testing.T) {
	const calls = 40_000
	list := []int{5, -1, 5, 0}
	first, second := reference.New(value.NewList(list)), reference.New(value.NewList(list))
	surplus := map[int]float64{}
	for _, v := range list {
		surplus[v] -= calls / float64(len(list))
	}
	for call := range calls {
		v := first.GetRandom()
		if again := second.GetRandom(); again != v {
			t.Fatalf("call %d gives %d, and then %d", call, v, again)
		}
		surplus[v]++
	}
	if len(surplus) != 3 {
		t.Errorf("values outside the list were drawn: %v", surplus)
	}
	for v, by := range surplus {
		if math.Abs(by) > calls/100 {
			t.Errorf("%d was drawn %+.0f times beyond its share", v, by)
		}
	}
}

func TestRules(t *testing.T) {
	problemtest.Refuse(t, problems.All().Find("linked-list-random-node").Load(),
		`["Solution"`+strings.Repeat(`,"getRandom"`, 1001)+"]\n[[[0"+strings.Repeat(",0", 9999)+"]]"+strings.Repeat(",[]", 1001)+"]")
}
