# Mistake: Checks only the three boxes on the diagonal.
# 错误：只检查了对角线上的三个宫。
class Solution:
    def isValidSudoku(self, board: List[List[str]]) -> bool:
        boxes = [[board[k + i][k + j] for i in range(3) for j in range(3)] for k in (0, 3, 6)]
        units = board + list(zip(*board, strict=True)) + boxes
        return all(unit.count(digit) < 2 for unit in units for digit in "123456789")
