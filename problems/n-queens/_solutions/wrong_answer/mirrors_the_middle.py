# Mistake: Searches half of the first row and mirrors the boards, which repeats those that start in the middle.
# 错误：只搜索第一行的一半再镜像，从正中间开始的解因此重复了。
class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        partial = [[c] for c in range((n + 1) // 2)]
        for row in range(1, n):
            partial = [
                queens + [c]
                for queens in partial
                for c in range(n)
                if all(abs(c - q) not in (0, row - i) for i, q in enumerate(queens))
            ]
        boards = [[("." * c + "Q").ljust(n, ".") for c in queens] for queens in partial]
        return boards if n == 1 else boards + [[row[::-1] for row in board] for board in boards]
