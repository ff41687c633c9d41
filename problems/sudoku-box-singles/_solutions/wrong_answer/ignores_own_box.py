# Mistake: Strikes by rows and columns, but forgets that the box may hold the digit already.
# 错误：按行和列做了排除，却忘了宫里可能已经有这个数字。
class Solution:
    def boxSingles(self, board: str) -> List[List[int]]:
        def candidates(r: int, c: int) -> set[str]:
            if board[9 * r + c] != ".":
                return set()
            return set("123456789") - {*board[9 * r : 9 * r + 9], *board[c::9]}

        found = []
        for top, left in product((0, 3, 6), repeat=2):
            cells = {(r, c): candidates(r, c) for r in range(top, top + 3) for c in range(left, left + 3)}
            for digit in "123456789":
                spots = [cell for cell in cells if digit in cells[cell]]
                if len(spots) == 1:
                    r, c = spots[0]
                    found.append([r, c, int(digit)])
        return sorted(found)
