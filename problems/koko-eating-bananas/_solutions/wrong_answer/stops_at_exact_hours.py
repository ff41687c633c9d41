# Mistake: Returns any speed that takes exactly h hours, though a lower one may too.
# 错误：只要某个速度恰好用 h 小时就返回，但更慢的速度可能也可以。
class Solution:
    def minEatingSpeed(self, piles: List[int], h: int) -> int:
        low, high = 1, max(piles)
        while low < high:
            speed = (low + high) // 2
            hours = sum((pile + speed - 1) // speed for pile in piles)
            if hours == h:
                return speed
            low, high = (low, speed) if hours < h else (speed + 1, high)
        return low
