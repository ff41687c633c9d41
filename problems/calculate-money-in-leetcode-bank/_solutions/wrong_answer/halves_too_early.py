# Mistake: Divides by two before multiplying, which loses a half when the weeks are odd.
# 错误：先除以 2 再相乘，周数为奇数时会丢掉一半。
class Solution:
    def totalMoney(self, n: int) -> int:
        weeks, days = divmod(n, 7)
        return weeks // 2 * (49 + 7 * weeks) + days * weeks + days * (days + 1) // 2
