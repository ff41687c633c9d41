# Mistake: Refuses every term that starts with zero, even zero itself.
# 错误：拒绝了所有以 0 开头的项，连 0 本身也不例外。
class Solution:
    def isAdditiveNumber(self, num: str) -> bool:
        for i, j in combinations(range(1, len(num)), 2):
            if "0" in (num[0], num[i]):
                continue
            a, b = int(num[:i]), int(num[i:j])
            while num.startswith(str(a + b), j):
                a, b = b, a + b
                j += len(str(b))
            if j == len(num):
                return True
        return False
