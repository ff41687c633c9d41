# Mistake: Also demands that every empty cell can still hold a digit.
# 错误：还额外要求每个空格都仍有数字可填。
class Solution:
    def isValidSudoku(self, board: List[List[str]]) -> bool:
        cells = list(product(range(9), repeat=2))
        for i, j in cells:
            peers = {
                board[r][c]
                for r, c in cells
                if (r, c) != (i, j) and (r == i or c == j or (r // 3, c // 3) == (i // 3, j // 3))
            } - {"."}
            if board[i][j] in peers or len(peers) == 9:
                return False
        return True
