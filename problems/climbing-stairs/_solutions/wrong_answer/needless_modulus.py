# Mistake: Reduces modulo 10^9 + 7, as a similar problem asks.
# 错误：像另一道相似的题那样对 10^9 + 7 取了模。
class Solution:
    def climbStairs(self, n: int) -> int:
        ways = [1, 1]
        while len(ways) <= n:
            ways.append((ways[-1] + ways[-2]) % 1_000_000_007)
        return ways[n]
