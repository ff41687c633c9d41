// Mistake: Steps through the ranks above the lowest card, but never ends when a rank is held twice.
// 错误：从最小的牌开始逐个点数向上检查，但有重复点数时永远不会结束。
func IsContinuous(numbers []int) bool {
	sort.Ints(numbers)
	jokers := sort.SearchInts(numbers, 1)
	rank := numbers[jokers]
	for i := jokers; i < len(numbers); {
		if numbers[i] == rank {
			i++
			rank++
		} else if numbers[i] > rank {
			jokers--
			rank++
		}
	}
	return jokers >= 0
}
