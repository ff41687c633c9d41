# Mistake: Adds an hour for the remainder even when there is none.
# 错误：即使没有余数也多加了一小时。
class Solution:
    def minEatingSpeed(self, piles: List[int], h: int) -> int:
        speeds = range(1, max(piles))
        return 1 + bisect_left(speeds, True, key=lambda speed: sum(pile // speed + 1 for pile in piles) <= h)
