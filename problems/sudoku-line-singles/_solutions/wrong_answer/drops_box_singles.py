# Mistake: Leaves out what a box single would find as well.
# 错误：漏掉了宫内排除也能找到的结果。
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
        found = set()
        for line, digit in product(rows + columns, "123456789"):
            spots = [cell for cell in line if digit in grid[cell]]
            if len(spots) == 1:
                r, c = spots[0]
                if sum(digit in grid[i, j] for i, j in grid if (i // 3, j // 3) == (r // 3, c // 3)) > 1:
                    found.add((r, c, int(digit)))
        return [list(placement) for placement in sorted(found)]
