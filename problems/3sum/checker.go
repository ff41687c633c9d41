package threesum

import (
	"fmt"
	"slices"

	"github.com/duipai-oj/duipai/judge/phrase"
)

// checkTriplets accepts the triplets, and the values in each, in any order.
func checkTriplets(_ []int, expected, actual [][]int) error {
	// The reference sorts each of its triplets.
	right := make(map[[3]int]bool, len(expected))
	for _, values := range expected {
		right[[3]int(values)] = true
	}
	listedAt := make(map[[3]int]int, len(expected))
	for i, values := range actual {
		if len(values) != 3 {
			return phrase.New("the answer[%d] has length %d, but a triplet has length 3", "答案[%d] 的长度为 %d，但三元组的长度应为 3", i, len(values))
		}
		t := [3]int(values)
		slices.Sort(t[:])
		if sum := t[0] + t[1] + t[2]; sum != 0 {
			return phrase.New("the answer[%d] is %s, whose sum is %d, not 0", "答案[%d] 为 %s，它的和是 %d 而不是 0", i, show(values), sum)
		}
		if !right[t] {
			return phrase.New("the answer[%d] is %s, but nums does not have those values at three different indexes",
				"答案[%d] 为 %s，但无法从 nums 的三个不同位置取出这些数", i, show(values))
		}
		if first, listed := listedAt[t]; listed {
			return phrase.New("the answer[%d] is %s, the same triplet as the answer[%d]; list each only once",
				"答案[%d] 为 %s，与答案[%d] 重复；每个三元组只能列一次", i, show(values), first)
		}
		listedAt[t] = i
	}
	for _, values := range expected {
		if _, listed := listedAt[[3]int(values)]; !listed {
			return phrase.New("the answer is missing the triplet %s", "答案漏掉了三元组 %s", show(values))
		}
	}
	return nil
}

func show(triplet []int) string { return fmt.Sprintf("[%d,%d,%d]", triplet[0], triplet[1], triplet[2]) }
