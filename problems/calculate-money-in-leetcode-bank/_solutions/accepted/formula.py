# Full weeks and the days left over are both arithmetic series.
class Solution:
    def totalMoney(self, n: int) -> int:
        weeks, days = divmod(n, 7)
        full_weeks = 21 * weeks + 7 * weeks * (weeks + 1) // 2
        left_over = days * weeks + days * (days + 1) // 2
        return full_weeks + left_over
