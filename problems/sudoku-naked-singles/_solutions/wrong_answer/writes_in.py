# Mistake: Writes each digit in, which reveals more in later cells.
# 错误：把找到的数字填了进去，使后面的格子出现了更多结果。
class Solution:
    def nakedSingles(self, board: str) -> List[List[int]]:
        def candidates(r: int, c: int) -> set[str]:
            if board[9 * r + c] != ".":
                return set()
            top, left = r - r % 3, c - c % 3
            box = [board[9 * (top + i) + left + j] for i in range(3) for j in range(3)]
            return set("123456789") - {*board[9 * r : 9 * r + 9], *board[c::9], *box}

        found = []
        for r, c in product(range(9), repeat=2):
            digits = candidates(r, c)
            if len(digits) == 1:
                digit = digits.pop()
                found.append([r, c, int(digit)])
                board = board[: 9 * r + c] + digit + board[9 * r + c + 1 :]
        return found
