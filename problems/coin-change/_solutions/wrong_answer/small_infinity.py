# Mistake: Lets 10000 mean "impossible", although it can be the answer.
# 错误：用 10000 表示“无解”，但它本身可能就是答案。
class Solution:
    def coinChange(self, coins: List[int], amount: int) -> int:
        fewest = [0] + [10000] * amount
        for coin in coins:
            for total in range(coin, amount + 1):
                fewest[total] = min(fewest[total], fewest[total - coin] + 1)
        return fewest[amount] if fewest[amount] < 10000 else -1
