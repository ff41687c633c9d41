// Mistake: Computes the power for half of the exponent twice.
// 错误：把一半指数的幂计算了两遍。
func myPow(x float64, n int) float64 {
	switch {
	case n < 0:
		return myPow(1/x, -n)
	case n == 0:
		return 1
	case n%2 == 1:
		return myPow(x, n/2) * myPow(x, n/2) * x
	}
	return myPow(x, n/2) * myPow(x, n/2)
}
