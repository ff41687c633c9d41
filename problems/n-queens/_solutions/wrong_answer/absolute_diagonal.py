# Names a diagonal by abs(row - column), which two diagonals share.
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
