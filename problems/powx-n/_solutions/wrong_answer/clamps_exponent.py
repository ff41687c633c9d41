# Mistake: Replaces the opposite of the least int by the greatest, which is odd.
# 错误：用最大的 int 代替最小 int 的相反数，但前者是奇数。
class Solution:
    def myPow(self, x: float, n: int) -> float:
        if n < 0:
            return self.myPow(1 / x, min(-n, 2**31 - 1))
        if n == 0:
            return 1.0
        half = self.myPow(x, n // 2)
        return half * half * x if n % 2 else half * half
