# Mistake: Stops at the first coin that is too large, without having sorted them.
# 错误：遇到第一个过大的面额就停止，但面额并没有排序。
class Solution:
    def coinChange(self, coins: List[int], amount: int) -> int:
        fewest = [0]
        for total in range(1, amount + 1):
            fitting = takewhile(lambda coin: coin <= total, coins)
            fewest.append(min((fewest[total - coin] + 1 for coin in fitting), default=inf))
        return -1 if fewest[-1] == inf else fewest[-1]
