# Uses Binet's formula with too few digits of the golden ratio.
class Solution:
    def climbStairs(self, n: int) -> int:
        return round(1.6180339 ** (n + 1) / sqrt(5))
