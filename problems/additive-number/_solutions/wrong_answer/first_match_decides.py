# Mistake: Gives up once three terms that add up lead nowhere.
# 错误：一旦某三项满足求和却走不通，就直接放弃。
class Solution:
    def isAdditiveNumber(self, num: str) -> bool:
        for i, j in combinations(range(1, len(num)), 2):
            a, b = int(num[:i]), int(num[i:j])
            if f"{a}{b}" != num[:j] or not num.startswith(str(a + b), j):
                continue
            while num.startswith(str(a + b), j):
                a, b = b, a + b
                j += len(str(b))
            return j == len(num)
        return False
