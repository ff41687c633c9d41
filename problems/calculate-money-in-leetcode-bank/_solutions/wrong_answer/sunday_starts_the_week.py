# Counts days from 1, so each Sunday falls into the next week.
class Solution:
    def totalMoney(self, n: int) -> int:
        return sum(day // 7 + day % 7 for day in range(1, n + 1))
