// Mistake: Negates the exponent in 32 bits, where the least value stays negative.
// 错误：在 32 位整数中对指数取反，而最小值取反后仍是负数。
func myPow(x float64, n int) float64 {
	exponent, result := int32(n), 1.0
	if exponent < 0 {
		x, exponent = 1/x, -exponent
	}
	for ; exponent > 0; exponent /= 2 {
		if exponent%2 == 1 {
			result *= x
		}
		x *= x
	}
	return result
}
