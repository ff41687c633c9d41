package twosum

import "github.com/duipai-oj/duipai/judge/phrase"

// checkIndexes accepts the two indexes in either order.
func checkIndexes(nums []int, target int, _, actual []int) error {
	if len(actual) != 2 {
		return phrase.New("the answer has length %d, but should hold two indexes", "答案的长度为 %d，但应包含两个下标", len(actual))
	}
	for _, index := range actual {
		if index < 0 || index >= len(nums) {
			return phrase.New("%d is not an index of nums; return indexes from 0 to %d, not values",
				"%d 不是 nums 的下标；应返回 0 到 %d 之间的下标，而不是元素的值", index, len(nums)-1)
		}
	}
	i, j := actual[0], actual[1]
	if i == j {
		return phrase.New("the answer uses index %d twice, but needs two different elements", "答案把下标 %d 用了两次，但必须是两个不同的元素", i)
	}
	if sum := nums[i] + nums[j]; sum != target {
		return phrase.New("nums[%d] + nums[%d] is %d, but target is %d", "nums[%d] + nums[%d] 等于 %d，但 target 为 %d", i, j, sum, target)
	}
	return nil
}
