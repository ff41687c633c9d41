# Mistake: Names a diagonal by abs(row - column), which two diagonals share.
# 错误：用 abs(行 - 列) 给对角线编号，而两条对角线会得到相同的编号。
class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        def place(queens):
            r = len(queens)
            if r == n:
                yield ["." * c + "Q" + "." * (n - 1 - c) for c in queens]
            for c in range(n):
                if all(c != q and i + q != r + c and abs(i - q) != abs(r - c) for i, q in enumerate(queens)):
                    yield from place(queens + [c])

        return list(place([]))
