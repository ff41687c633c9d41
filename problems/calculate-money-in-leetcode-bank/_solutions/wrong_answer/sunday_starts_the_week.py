# Mistake: Counts days from 1, so each Sunday falls into the next week.
# 错误：天数从 1 开始计，于是每个周日都被算进了下一周。
class Solution:
    def totalMoney(self, n: int) -> int:
        return sum(day // 7 + day % 7 for day in range(1, n + 1))
