# Mistake: Takes a base very near 1 for 1, though a large exponent magnifies the difference.
# 错误：把非常接近 1 的底数当成 1，但很大的指数会放大这点差别。
class Solution:
    def myPow(self, x: float, n: int) -> float:
        if n == 0 or abs(x - 1) < 1e-7:
            return 1.0
        if n < 0:
            return self.myPow(1 / x, -n)
        return self.myPow(x * x, n // 2) * (x if n % 2 else 1)
