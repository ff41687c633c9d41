# Mistake: Numbers the boxes i // 3 + j // 3, so different boxes share a number.
# 错误：用 i // 3 + j // 3 给宫编号，不同的宫会得到相同的编号。
class Solution:
    def isValidSudoku(self, board: List[List[str]]) -> bool:
        marks = []
        for i, j in product(range(9), repeat=2):
            if (digit := board[i][j]) != ".":
                marks += [("row", i, digit), ("column", j, digit), ("box", i // 3 + j // 3, digit)]
        return len(marks) == len(set(marks))
