# Mistake: Checks the rows and the columns, but not the boxes.
# 错误：检查了行和列，却没有检查宫。
class Solution:
    def solveSudoku(self, board: List[List[str]]) -> None:
        rows, columns = ([set() for _ in range(9)] for _ in range(2))
        blanks = []
        for r, c in product(range(9), repeat=2):
            units = rows[r], columns[c]
            if board[r][c] == ".":
                blanks.append((r, c, units))
            else:
                for unit in units:
                    unit.add(board[r][c])

        def fill(index: int) -> bool:
            if index == len(blanks):
                return True
            r, c, units = blanks[index]
            for digit in sorted(set("123456789").difference(*units)):
                board[r][c] = digit
                for unit in units:
                    unit.add(digit)
                if fill(index + 1):
                    return True
                for unit in units:
                    unit.remove(digit)
            return False

        fill(0)
