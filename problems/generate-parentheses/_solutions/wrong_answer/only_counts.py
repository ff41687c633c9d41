# Mistake: Fixes the two ends and the number of each character, but not their order.
# 错误：固定了两端的字符和两种括号的数量，却没有保证顺序合法。
class Solution:
    def generateParenthesis(self, n: int) -> List[str]:
        return [
            "(" + "".join("(" if i in opens else ")" for i in range(2 * n - 2)) + ")"
            for opens in combinations(range(2 * n - 2), n - 1)
        ]
