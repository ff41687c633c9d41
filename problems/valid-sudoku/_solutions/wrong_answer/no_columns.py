# Mistake: Checks the rows twice and the columns never.
# 错误：把行检查了两遍，却从未检查列。
class Solution:
    def isValidSudoku(self, board: List[List[str]]) -> bool:
        marks = []
        for i, j in product(range(9), repeat=2):
            if (digit := board[i][j]) != ".":
                marks += [("row", i, digit), ("column", i, digit), ("box", i // 3, j // 3, digit)]
        return len(marks) == len(set(marks))
