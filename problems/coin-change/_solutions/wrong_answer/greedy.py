# Mistake: Always takes the largest coin that fits.
# 错误：总是贪心地选取能用的最大面额。
class Solution:
    def coinChange(self, coins: List[int], amount: int) -> int:
        count = 0
        for coin in sorted(coins, reverse=True):
            count += amount // coin
            amount %= coin
        return -1 if amount else count
