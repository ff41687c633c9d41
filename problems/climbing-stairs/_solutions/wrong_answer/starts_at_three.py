# Mistake: Starts from the answers for one and two stairs, and returns the second even when n is 1.
# 错误：从一级和两级台阶的答案开始递推，n 为 1 时也返回了后者。
class Solution:
    def climbStairs(self, n: int) -> int:
        below, here = 1, 2
        for _ in range(3, n + 1):
            below, here = here, below + here
        return here
