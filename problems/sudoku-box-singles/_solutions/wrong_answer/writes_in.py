# Mistake: Writes each digit in, which reveals more in later boxes.
# 错误：把找到的数字填了进去，使后面的宫出现了更多结果。
class Solution:
    def boxSingles(self, board: str) -> List[List[int]]:
        def candidates(r: int, c: int) -> set[str]:
            if board[9 * r + c] != ".":
                return set()
            top, left = r - r % 3, c - c % 3
            box = [board[9 * (top + i) + left + j] for i in range(3) for j in range(3)]
            return set("123456789") - {*board[9 * r : 9 * r + 9], *board[c::9], *box}

        found = []
        for top, left in product((0, 3, 6), repeat=2):
            cells = {(r, c): candidates(r, c) for r in range(top, top + 3) for c in range(left, left + 3)}
            for digit in "123456789":
                spots = [cell for cell in cells if digit in cells[cell]]
                if len(spots) == 1:
                    r, c = spots[0]
                    found.append([r, c, int(digit)])
                    board = board[: 9 * r + c] + digit + board[9 * r + c + 1 :]
        return sorted(found)
