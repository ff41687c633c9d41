class Solution:
    def minEatingSpeed(self, piles: List[int], h: int) -> int:
        def hours(speed):
            return sum((p + speed - 1) // speed for p in piles)  # wrong: (p + speed - 1) => p

        lo, hi = 1, max(piles)  # wrong: max(piles) => min(piles)
        while lo < hi:  # endless: < => <=
            mid = (lo + hi) // 2
            if hours(mid) <= h:  # wrong: <= => <
                hi = mid  # wrong: mid => mid - 1
            else:
                lo = mid + 1  # endless@7: mid + 1 => mid
        return lo
