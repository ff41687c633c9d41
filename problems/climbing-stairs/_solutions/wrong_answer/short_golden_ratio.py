# Mistake: Uses Binet's formula with too few digits of the golden ratio.
# 错误：使用比内公式，但黄金分割比的位数不够。
class Solution:
    def climbStairs(self, n: int) -> int:
        return round(1.6180339 ** (n + 1) / sqrt(5))
