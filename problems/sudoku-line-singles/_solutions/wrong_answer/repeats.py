# Mistake: Reports a placement twice when both its row and its column find it.
# 错误：某个结果在行和列中都能找到时，报告了两次。
class Solution:
    def lineSingles(self, board: str) -> List[List[int]]:
        def candidates(r: int, c: int) -> set[str]:
            if board[9 * r + c] != ".":
                return set()
            top, left = r - r % 3, c - c % 3
            box = [board[9 * (top + i) + left + j] for i in range(3) for j in range(3)]
            return set("123456789") - {*board[9 * r : 9 * r + 9], *board[c::9], *box}

        grid = {(r, c): candidates(r, c) for r, c in product(range(9), repeat=2)}
        rows = [[(r, c) for c in range(9)] for r in range(9)]
        columns = [[(r, c) for r in range(9)] for c in range(9)]
        found = []
        for line, digit in product(rows + columns, "123456789"):
            spots = [cell for cell in line if digit in grid[cell]]
            if len(spots) == 1:
                found.append((*spots[0], int(digit)))
        return [list(placement) for placement in sorted(found)]
