# Mistake: Adds 7 for each later week, though the extra itself grows.
# 错误：之后每周都只多加 7，但多出的部分本身也在增长。
class Solution:
    def totalMoney(self, n: int) -> int:
        weeks, days = divmod(n, 7)
        return 28 * weeks + 7 * max(weeks - 1, 0) + days * weeks + days * (days + 1) // 2
