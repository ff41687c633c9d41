# Bound the speed by the total number of bananas, and search between the bounds.
class Solution:
    def minEatingSpeed(self, piles: List[int], h: int) -> int:
        def divide_up(a: int, b: int) -> int:
            return (a + b - 1) // b

        total = sum(piles)
        low = divide_up(total, h)
        high = min(max(piles), divide_up(total, h - len(piles) + 1))
        while low < high:
            speed = (low + high) // 2
            if sum(divide_up(pile, speed) for pile in piles) <= h:
                high = speed
            else:
                low = speed + 1
        return low
