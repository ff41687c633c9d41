// Mistake: Compares by subtracting, which overflows in 32 bits.
// 错误：用相减来比较大小，在 32 位整数中会溢出。
func increasingTriplet(nums []int) bool {
	var tails []int32
	for _, x := range nums {
		i := 0
		for i < len(tails) && int32(x)-tails[i] > 0 {
			i++
		}
		if i == 2 {
			return true
		}
		if i == len(tails) {
			tails = append(tails, 0)
		}
		tails[i] = int32(x)
	}
	return false
}
