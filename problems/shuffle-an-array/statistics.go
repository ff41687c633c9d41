package shufflearray

import (
	"math"

	"github.com/duipai-oj/duipai/judge/check"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/problems/internal/chance"
)

func (v view) families() []chance.Family {
	return []chance.Family{v.allMoved, v.eachOrder, v.eachPlace, v.drift, v.variety}
}

func (v view) fault(risk float64) phrase.Text {
	if fault := chance.FirstFault(v.families(), risk); !fault.IsZero() {
		return phrase.New("%s. Frequencies of each value at index 0: %s", "%s。各值出现在下标 0 处的次数：%s", fault, v.frequencies())
	}
	return phrase.Text{}
}

// frequencies lists how often each of the first few values came first.
func (v view) frequencies() phrase.Text {
	const shown = 8
	var entries []phrase.Text
	for from, label := range v.labels[:min(len(v.labels), shown)] {
		count := v.count(func(order []int) bool { return order[0] == from })
		entries = append(entries, phrase.New("%d: %d times", "%d：%d 次", label, count))
	}
	if len(v.labels) > shown {
		entries = append(entries, phrase.New("…", "……"))
	}
	return chance.List(entries)
}

func (v view) count(holds func(order []int) bool) (count int) {
	for _, order := range v.orders {
		if holds(order) {
			count++
		}
	}
	return count
}

// implausible describes the count of shuffles that did something whose probability is p.
func (v view) implausible(count int, p float64, did phrase.Text) phrase.Text {
	return phrase.New("%d of %d shuffles %s, where about %.0f should", "%[2]d 次打乱中有 %[1]d 次%[3]s，而正常应约为 %.0[4]f 次",
		count, len(v.orders), did, p*float64(len(v.orders)))
}

// allMoved sees Sattolo's shuffle, which leaves no value in place, and too few swaps, which leave many.
func (v view) allMoved(risk float64) phrase.Text {
	// The share of orders that move everything is 1 - 1/1! + 1/2! - ... ± 1/n!.
	p, term := 1.0, 1.0
	for i := range v.labels {
		term /= -float64(i + 1)
		p += term
	}
	count := v.count(func(order []int) bool {
		right, left := Moves(order)
		return right+left == len(order)
	})
	if check.Plausible(count, len(v.orders), p, risk) {
		return phrase.Text{}
	}
	return v.implausible(count, p, phrase.New("left no value in its place", "让所有的值都离开了原位"))
}

// Moves counts the values that an order moves to the right, and to the left.
func Moves(order []int) (right, left int) {
	for to, from := range order {
		if from < to {
			right++
		} else if from > to {
			left++
		}
	}
	return right, left
}

// eachOrder sees any bias on an array short enough for all its orders to be counted.
func (v view) eachOrder(risk float64) phrase.Text {
	const longest = 5
	n := len(v.labels)
	if n > longest {
		return phrase.Text{}
	}
	counts := map[[longest]int]int{}
	for _, order := range v.orders {
		var key [longest]int
		copy(key[:], order)
		counts[key]++
	}
	p := 1 / factorial(n)
	// Counting in base n meets the orders that never came up too.
	for code := range int(math.Pow(float64(n), float64(n))) {
		var key [longest]int
		labelled := make([]int, n)
		for to := range n {
			key[to], code = code%n, code/n
			labelled[to] = v.labels[key[to]]
		}
		if orderOf(v.labels, labelled) != nil && !check.Plausible(counts[key], len(v.orders), p, risk*p) {
			return v.implausible(counts[key], p, phrase.New("gave %s", "得到了 %s", show(labelled)))
		}
	}
	return phrase.Text{}
}

func factorial(n int) float64 { return math.Gamma(float64(n + 1)) }

// eachPlace sees a value that favours or avoids an index.
func (v view) eachPlace(risk float64) phrase.Text {
	n := len(v.labels)
	counts := make([]int, n*n)
	for _, order := range v.orders {
		for to, from := range order {
			counts[to*n+from]++
		}
	}
	for i, count := range counts {
		if p := 1 / float64(n); !check.Plausible(count, len(v.orders), p, risk/float64(n*n)) {
			return v.implausible(count, p, phrase.New("put the value %d at index %d", "把值 %d 放在了下标 %d 处", v.labels[i%n], i/n))
		}
	}
	return phrase.Text{}
}

// drift sees swapping each value with any index, whose bias is slight at each place but has one direction.
// An order and its inverse trade left for right, so each shuffle that is no tie is the toss of a fair coin.
func (v view) drift(risk float64) phrase.Text {
	var rightward, leftward int
	for _, order := range v.orders {
		if right, left := Moves(order); right > left {
			rightward++
		} else if left > right {
			leftward++
		}
	}
	if check.Plausible(leftward, leftward+rightward, 0.5, risk) {
		return phrase.Text{}
	}
	return phrase.New("%d shuffles moved more values to the left than to the right, and %d did the opposite, where the two should be about equal",
		"有 %d 次打乱中左移的值多于右移的值，%d 次正相反，而正常情况下两者应大致相等", leftward, rightward)
}

// variety sees a pool of shuffles that is used again. Whatever came before, a shuffle repeats
// an earlier one with probability at most shuffles/n!, and the upper tail bound holds for that.
func (v view) variety(risk float64) phrase.Text {
	different := map[[maxLength]byte]bool{}
	for _, order := range v.orders {
		var key [maxLength]byte
		for to, from := range order {
			key[to] = byte(from)
		}
		different[key] = true
	}
	shuffles := len(v.orders)
	repeats, p := shuffles-len(different), float64(shuffles)/factorial(len(v.labels))
	// A generator that gets a new 32-bit seed for each call repeats now and then, which is forgiven.
	const forgiven = 0.05
	if float64(repeats) <= max(p, forgiven)*float64(shuffles) || check.Plausible(repeats, shuffles, p, risk) {
		return phrase.Text{}
	}
	return phrase.New("%d shuffles gave only %d different orders, which is far too few", "%d 次打乱只得到了 %d 种不同的排列，远少于正常水平", shuffles, len(different))
}
