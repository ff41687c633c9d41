# Full weeks and the days left over are both arithmetic series.
import math


class Solution:
    def totalMoney(self, n: int) -> int:
        weeks, days = divmod(n, 7)
        return 21 * weeks + 7 * math.comb(weeks + 1, 2) + days * weeks + math.comb(days + 1, 2)
