# Each level holds the amounts left to pay after one more coin.
class Solution:
    def coinChange(self, coins: List[int], amount: int) -> int:
        level, seen = {amount}, {amount}
        count = 0
        while level:
            if 0 in level:
                return count
            level = {owed - coin for owed in level for coin in coins if coin <= owed} - seen
            seen |= level
            count += 1
        return -1
