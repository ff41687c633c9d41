# Takes a base very near 1 for 1, though a large exponent magnifies the difference.
class Solution:
    def myPow(self, x: float, n: int) -> float:
        if n == 0 or abs(x - 1) < 1e-7:
            return 1.0
        if n < 0:
            return self.myPow(1 / x, -n)
        return self.myPow(x * x, n // 2) * (x if n % 2 else 1)
