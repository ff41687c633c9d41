# Mistake: Prepares the deposits for 52 weeks only.
# 错误：只准备了 52 周的存款。
class Solution:
    def totalMoney(self, n: int) -> int:
        deposits = [week + day for week in range(52) for day in range(1, 8)]
        return sum(deposits[:n])
