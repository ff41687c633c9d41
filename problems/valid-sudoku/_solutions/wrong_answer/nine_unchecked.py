# Mistake: Stops at the digit 8.
# 错误：只检查到数字 8。
class Solution:
    def isValidSudoku(self, board: List[List[str]]) -> bool:
        boxes = [[board[b // 3 * 3 + p // 3][b % 3 * 3 + p % 3] for p in range(9)] for b in range(9)]
        units = board + list(zip(*board, strict=True)) + boxes
        return all(unit.count(str(digit)) < 2 for unit in units for digit in range(1, 9))
