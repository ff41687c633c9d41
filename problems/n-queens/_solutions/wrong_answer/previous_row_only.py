# Mistake: Looks for diagonal attacks from the row just above, and no further.
# 错误：只检查了来自上一行的斜向攻击，没有看更远的行。
class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        return [
            ["".join("Q" if c == queen else "." for c in range(n)) for queen in queens]
            for queens in permutations(range(n))
            if all(abs(a - b) != 1 for a, b in pairwise(queens))
        ]
