# Mistake: Leaves a failed digit marked as used.
# 错误：尝试失败的数字仍被标记为已使用。
class Solution:
    def solveSudoku(self, board: List[List[str]]) -> None:
        rows, columns, boxes = ([set() for _ in range(9)] for _ in range(3))
        blanks = []
        for r, c in product(range(9), repeat=2):
            units = rows[r], columns[c], boxes[r // 3 * 3 + c // 3]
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
            return False

        fill(0)
