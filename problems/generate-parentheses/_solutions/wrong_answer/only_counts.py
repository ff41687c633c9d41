# Fixes the two ends and the number of each character, but not their order.
class Solution:
    def generateParenthesis(self, n: int) -> List[str]:
        return [
            "(" + "".join("(" if i in opens else ")" for i in range(2 * n - 2)) + ")"
            for opens in combinations(range(2 * n - 2), n - 1)
        ]
