package shufflearray

import (
	"fmt"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/check"
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/problems/internal/chance"
)

// view is the shuffles of a case, each as an order of some earlier array.
type view struct {
	// labels name the elements of the earlier array, by their places in it.
	labels []int
	// orders[i][to] is the place in the earlier array of what shuffle i put at to.
	orders [][]int
}

// checkShuffles rests on this: right shuffles are uniform and independent as orders of the original array, and so
// also as orders of the array returned just before, whatever that was. Five families of tests look at each of these
// two views. Each of the ten gets a tenth of chance.RiskPerCase and shares it equally among its tests, and each test
// is a tail bound that holds at any number of shuffles.
func checkShuffles(calls problem.Calls, _, actual []any) error {
	original, previous, err := newViews(calls, actual)
	if err != nil || len(original.orders) < chance.MinSample || len(original.labels) == 1 {
		return err
	}
	const risk = chance.RiskPerCase / 2
	if fault := original.fault(risk); !fault.IsZero() {
		return check.Statistical(phrase.New("the shuffles are not uniform and independent. Compared with the original array, %s",
			"各次打乱不是均匀且相互独立的。与原数组相比，%s", fault))
	}
	// A biased shuffle that works on its own last result gives every order equally often in the long run.
	if fault := previous.fault(risk); !fault.IsZero() {
		return check.Statistical(phrase.New("each shuffle depends on the array returned just before it. With that array's values renamed 0 to %d in order, %s",
			"每次打乱的结果与上一次返回的数组有关。把上一次返回的各个值依次记作 0 到 %d，则%s", len(previous.labels)-1, fault))
	}
	return nil
}

// newViews compares each shuffle with the original array, and with the one returned just before. It rejects illegal answers.
func newViews(calls problem.Calls, results []any) (original, previous view, err error) {
	nums := calls.New[0].([]int)
	original.labels, previous.labels = nums, gen.Progression(len(nums), 0, 1)
	before := nums
	for i, call := range calls.Then {
		returned := results[i].([]int)
		order := orderOf(nums, returned)
		switch {
		case call.Method == "reset" && !slices.Equal(returned, nums):
			return view{}, view{}, phrase.New("call %d, of reset, returned %s, but the original array is %s",
				"第 %d 次调用（reset）返回了 %s，但原数组是 %s", i+1, show(returned), show(nums))
		case order == nil:
			return view{}, view{}, phrase.New("call %d, of shuffle, returned %s, which is not an order of the original array: %s",
				"第 %d 次调用（shuffle）返回的 %s 不是原数组的一个排列：%s", i+1, show(returned), phrase.Of(check.AnyOrder(nums, returned)))
		case call.Method == "shuffle":
			original.orders, previous.orders = append(original.orders, order), append(previous.orders, orderOf(before, returned))
		}
		before = returned
	}
	return original, previous, nil
}

// orderOf returns where each value of later stands in earlier, or nil unless they have the same values.
func orderOf(earlier, later []int) []int {
	if len(later) != len(earlier) {
		return nil
	}
	order := make([]int, len(later))
	var met [maxLength]bool
	for to, v := range later {
		from := slices.Index(earlier, v)
		if from < 0 || met[from] {
			return nil
		}
		order[to], met[from] = from, true
	}
	return order
}

func show(nums []int) string { return value.Abbreviate(strings.ReplaceAll(fmt.Sprint(nums), " ", ",")) }

// Families returns the families of tests that the checker puts some shuffles to, so that their risks can be measured.
func Families(calls problem.Calls, results []any) ([]chance.Family, error) {
	original, previous, err := newViews(calls, results)
	return append(original.families(), previous.families()...), err
}
