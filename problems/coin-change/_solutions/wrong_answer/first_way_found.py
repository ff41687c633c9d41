# Mistake: Tries large coins first and backs out of dead ends, but stops at the first way that works.
# 错误：优先尝试大面额并回溯，但找到第一种可行方案就停了。
class Solution:
    def coinChange(self, coins: List[int], amount: int) -> int:
        @cache
        def pay(owed):
            for coin in sorted(coins, reverse=True):
                if coin <= owed and pay(owed - coin) >= 0:
                    return pay(owed - coin) + 1
            return -1 if owed else 0

        return pay(amount)
