# Mistake: Adds in floating point, which is inexact beyond 2^53.
# 错误：用浮点数相加，超过 2^53 就不精确了。
class Solution:
    def isAdditiveNumber(self, num: str) -> bool:
        for i, j in combinations(range(1, len(num)), 2):
            if f"{int(num[:i])}{int(num[i:j])}" != num[:j]:
                continue
            a, b = float(num[:i]), float(num[i:j])
            while num.startswith(f"{a + b:.0f}", j):
                a, b = b, a + b
                j += len(f"{b:.0f}")
            if j == len(num):
                return True
        return False
