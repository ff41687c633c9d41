# Mistake: Never checks the first term for a leading zero.
# 错误：从未检查第一项是否有前导零。
class Solution:
    def isAdditiveNumber(self, num: str) -> bool:
        for i, j in combinations(range(1, len(num)), 2):
            if num[i] == "0" and j > i + 1:
                continue
            a, b = int(num[:i]), int(num[i:j])
            while num.startswith(str(a + b), j):
                a, b = b, a + b
                j += len(str(b))
            if j == len(num):
                return True
        return False
